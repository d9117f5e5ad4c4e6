//! A camera in flight, with its switches and a memory of its latest turn.

use triad_camera::arithmetic::{Arithmetic, bounded};
use triad_camera::attitude::{self, Angles, radians};
use triad_camera::camera::{ChaseCamera, Pose};
use triad_camera::projection::{Lens, Viewpoint};
use triad_camera::rotation::{self, Axis, Health, Vec3};
use triad_check::fault::Faults;
use triad_check::faulty_camera::FaultyCamera;

use super::TICK;
use super::turn::{Turn, TurnCause};
use crate::any_camera::{Camera, CameraKind};
use crate::input::{Command, Controls, Placement, Speeds};
use crate::kerb;

/// In each tick of [`Command::Shake`].
pub const SHAKES_PER_TICK: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rig {
    pub camera: Camera,
    /// Whether the matrix camera is made a rotation again after each turn.
    pub repair: bool,
    /// Of the matrix camera's turns.
    pub arithmetic: Arithmetic,
    /// While drift is being fast-forwarded, how many turns that has made.
    pub shaken: Option<u64>,
    /// From the eye to the target, in metres.
    pub distance: f64,
    pub lens: Lens,
    pub speeds: Speeds,
    /// The turn that led to the present matrix, if one did.
    pub turn: Option<Turn>,
    /// What it was last asked to do, if this camera has no such turn or move.
    pub ignored: Option<&'static str>,
}

impl Default for Rig {
    fn default() -> Self {
        Self {
            camera: Camera::Matrix(Pose::default()),
            repair: true,
            arithmetic: Arithmetic::F64,
            shaken: None,
            distance: Command::USUAL_DISTANCE,
            lens: Lens::default(),
            speeds: Speeds::default(),
            turn: None,
            ignored: None,
        }
    }
}

impl Rig {
    pub fn pose(&self) -> Pose {
        self.camera.pose()
    }

    pub fn target(&self) -> Vec3 {
        self.camera.own_target().unwrap_or_else(|| self.pose().target(self.distance))
    }

    pub fn viewpoint(&self, aspect: f64) -> Viewpoint {
        let Pose { eye, m } = self.camera.seen();
        Viewpoint { eye, axes: m, lens: self.lens, aspect }
    }

    /// Obeys the commands that mean something to its camera, and ignores the rest.
    pub fn apply(&mut self, command: &Command) {
        let along = |axis: Axis, amount: f64| Vec3::ith(axis as usize, amount);
        self.ignored = None;
        match *command {
            Command::Turn { axis, degrees } => self.turn_by(along(axis, degrees), TurnCause::Exact),
            Command::Drag { pitch, yaw } => self.turn_by(Vec3::new(pitch, yaw, 0.0), TurnCause::Drag),
            Command::Move { axis, metres } => {
                self.travel(along(axis, metres), metres.abs() / Speeds::default().metres_per_second)
            }
            Command::Camera(kind) if kind != self.camera.kind() => self.rebuild(kind, Faults::empty()),
            Command::Fault(fault, on) if self.camera.faults().contains(fault) != on => {
                self.rebuild(CameraKind::Matrix, self.camera.faults() ^ fault)
            }
            Command::NoFaults if !self.camera.faults().is_empty() => {
                self.rebuild(CameraKind::Matrix, Faults::empty())
            }
            Command::FieldOfView { degrees } => self.lens.field_of_view = degrees.to_radians(),
            Command::Clip { near, far } => self.lens = Lens { near, far, ..self.lens },
            Command::Speeds(speeds) => self.speeds = speeds,
            _ => {
                let before = self.pose().m;
                self.adjust(command);
                self.place_by(command);
                self.turn.take_if(|_| (self.camera.pose().m - before).amax() > 1e-12);
            }
        }
    }

    /// The commands that only some cameras have.
    fn adjust(&mut self, command: &Command) {
        match (command, &mut self.camera) {
            (&Command::Repair(on), Camera::Matrix(camera)) => {
                self.repair = on;
                if on && !Health::of(&camera.m).is_rotation() {
                    camera.repair();
                }
            }
            (&Command::RepairRow(axis), Camera::Matrix(camera)) => {
                camera.m.set_row(axis as usize, &rotation::repair(&camera.m).row(axis as usize))
            }
            (&Command::Arithmetic(arithmetic), Camera::Matrix(_)) => self.arithmetic = arithmetic,
            (&Command::Shake(on), Camera::Matrix(_)) => self.shaken = on.then_some(0),
            (&Command::Swap(on), Camera::Euler(camera)) => camera.swapped = on,
            (&Command::Range(metres), Camera::Chase(camera)) => camera.range = metres,
            (Command::Player(player), Camera::Chase(camera)) => {
                let [x, z, facing, heading] = **player;
                *camera = kerb::place_outside(ChaseCamera::behind(
                    Vec3::new(x, 0.0, z),
                    radians(facing),
                    radians(heading),
                    camera.range,
                ));
            }
            (Command::Target(target), Camera::LookAt(camera)) => camera.target = **target,
            (Command::Target(target), Camera::Faulty(camera)) => camera.target = **target,
            (&Command::Distance(metres), camera) => {
                self.distance = metres;
                if matches!(camera, Camera::LookAt(_) | Camera::Faulty(_)) {
                    camera.place(camera.pose(), metres);
                }
            }
            _ => {}
        }
    }

    /// The commands that put the camera somewhere. It keeps as much of that as it can hold.
    fn place_by(&mut self, command: &Command) {
        let mut pose = self.pose();
        match (command, &mut self.camera) {
            (Command::LookAt(place), _) => return self.look_at(place),
            (Command::Eye(eye), Camera::Euler(camera)) => return camera.eye = **eye,
            (Command::Eye(eye), _) => pose.eye = **eye,
            (Command::Matrix(m), _) => pose.m = **m,
            (Command::Angles(degrees), Camera::Euler(camera)) => {
                return camera.angles = Angles::from_degrees(**degrees);
            }
            (Command::Angles(degrees), _) => pose.m = Angles::from_degrees(**degrees).matrix(),
            (Command::Blend(blend), camera) => {
                let (goal, share) = (Angles::from_degrees(blend.0), blend.1);
                match camera {
                    Camera::Euler(camera) => return camera.blend(goal, share),
                    Camera::Quaternion(camera) => {
                        return camera.blend(attitude::quaternion(&goal.matrix()), share);
                    }
                    _ => pose.m = pose.m * (1.0 - share) + goal.matrix() * share,
                }
            }
            (Command::Level, Camera::LookAt(_) | Camera::Walker(_) | Camera::Chase(_)) => return,
            (Command::Level, _) => pose.level(),
            (Command::Home, camera) => {
                (pose, self.lens, self.repair, self.shaken) = (Pose::default(), Lens::default(), true, None);
                if let Camera::Chase(camera) = camera {
                    camera.range = ChaseCamera::USUAL_RANGE;
                }
            }
            _ => return,
        }
        self.place(pose);
        if let (Command::Angles(degrees), Camera::Faulty(camera)) = (command, &mut self.camera) {
            camera.angles = Angles::from_degrees(**degrees);
        }
    }

    fn look_at(&mut self, &Placement { eye, target, up }: &Placement) {
        self.place(Pose::look_at(eye, target, up));
        match &mut self.camera {
            Camera::Chase(camera) => {
                *camera = kerb::place_outside(ChaseCamera::behind(
                    target,
                    camera.heading,
                    camera.heading,
                    camera.range,
                ))
            }
            _ => self.adjust(&Command::Target(Box::new(target))),
        }
    }

    fn place(&mut self, mut pose: Pose) {
        match self.camera {
            Camera::Matrix(_) => self.repair &= Health::of(&pose.m).is_rotation(),
            Camera::Faulty(_) => {}
            _ => pose.repair(),
        }
        self.camera.place(pose, self.distance);
    }

    /// Another camera in the same place. Drift stays behind with the old one.
    pub(super) fn rebuild(&mut self, kind: CameraKind, faults: Faults) {
        let mut pose = self.pose();
        if !Health::of(&pose.m).is_rotation() {
            pose.repair();
        }
        let camera = if faults.is_empty() {
            Camera::new(kind, pose, self.distance)
        } else {
            Camera::Faulty(FaultyCamera::at(pose, self.distance, faults))
        };
        *self =
            Self { camera, distance: self.distance, lens: self.lens, speeds: self.speeds, ..Self::default() };
    }

    /// Obeys held keys for a short time: pitch, yaw, roll, and then the move.
    pub fn fly(&mut self, controls: &Controls, seconds: f64) {
        let seconds_at_speed = seconds * controls.boost;
        if !controls.is_idle() {
            self.ignored = None;
        }
        if controls.turn == Vec3::zeros() {
            self.turn.iter_mut().for_each(|turn| turn.idle(seconds));
        } else {
            self.turn_by(
                controls.turn * self.speeds.degrees_per_second * seconds_at_speed,
                TurnCause::Keys(controls.turn),
            );
        }
        if controls.travel != Vec3::zeros() {
            self.travel(controls.travel * self.speeds.metres_per_second * seconds_at_speed, seconds);
        }
    }

    pub(super) fn tick(&mut self, controls: &Controls) {
        self.fly(controls, TICK);
        let Some(done) = self.shaken else { return };
        for round in done / 6..(done + u64::from(SHAKES_PER_TICK)) / 6 {
            // Uneven pitches, each undone, so that only the rounding is left. Made with the wings banked, its stretch
            // runs across the picture as a skew. The bank's sine and cosine are 0.6 and 0.8, which add no rounding.
            let bank = 0.75_f64.atan().to_degrees();
            let [first, second] =
                [0.618_034, 0.414_214].map(|stride| 40.0 * ((round as f64 * stride).fract() - 0.5));
            let pitches = [first, second, -first, -second].map(|degrees| (Axis::Right, degrees));
            for (axis, degrees) in
                [(Axis::Front, bank)].into_iter().chain(pitches).chain([(Axis::Front, -bank)])
            {
                self.turn_once(axis, degrees);
            }
        }
        self.keep_repaired();
        (self.shaken, self.turn) = (Some(done + u64::from(SHAKES_PER_TICK)), None);
    }

    fn travel(&mut self, step: Vec3, seconds: f64) {
        if step.y != 0.0 && self.camera.kind().is_on_the_ground() {
            self.ignored = Some("up");
        }
        self.camera.travel(step, seconds);
    }

    fn turn_by(&mut self, degrees: Vec3, cause: TurnCause) {
        let mut turn = Turn::continue_or_begin(self.turn, cause, self.pose().m);
        for axis in Axis::ALL.into_iter().filter(|&axis| degrees[axis as usize] != 0.0) {
            if self.turn_once(axis, degrees[axis as usize]) {
                turn.add(axis, degrees[axis as usize]);
            } else {
                self.ignored = Some(axis.turn_name());
            }
        }
        self.keep_repaired();
        if !matches!(self.camera, Camera::Matrix(_) | Camera::Quaternion(_)) {
            turn.take_r_from(&self.pose().m);
        }
        self.turn = Some(turn).filter(|turn| turn.degrees != Vec3::zeros());
    }

    fn turn_once(&mut self, axis: Axis, degrees: f64) -> bool {
        match &mut self.camera {
            Camera::Matrix(camera) if self.arithmetic != Arithmetic::F64 => {
                camera.m = bounded(self.arithmetic.multiply(&axis.rotation(radians(degrees)), &camera.m));
                true
            }
            camera => camera.turn(axis, degrees),
        }
    }

    fn keep_repaired(&mut self) {
        if let (true, Camera::Matrix(camera)) = (self.repair, &mut self.camera) {
            camera.repair();
        }
    }
}
