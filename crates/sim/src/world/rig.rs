//! A rig: one camera together with its settings and its latest turn.

use triad_camera::arithmetic::{Arithmetic, bounded};
use triad_camera::attitude::{self, Angles, radians};
use triad_camera::camera::{ChaseCamera, Pose};
use triad_camera::look_at_steps::LookAtVectors;
use triad_camera::projection::{Lens, Viewpoint};
use triad_camera::rotation::{self, Axis, Health, Vec3};
use triad_check::fault::Faults;
use triad_check::faulty_camera::FaultyCamera;

use super::TICK;
use super::turn::{Turn, TurnCause};
use crate::any_camera::{Camera, CameraKind};
use crate::input::{Command, Controls, Speeds};
use crate::kerb;

/// The number of turns that [`Command::Shake`] makes in each tick.
pub const SHAKES_PER_TICK: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rig {
    pub camera: Camera,
    /// Whether the matrix camera's matrix is corrected to an exact rotation after each turn.
    pub repair: bool,
    /// The precision with which the matrix camera multiplies its turns.
    pub arithmetic: Arithmetic,
    /// The number of turns that [`Command::Shake`] has made so far, or `None` if shaking is off.
    pub shake_turns: Option<u64>,
    /// The distance from the eye to the target, in metres.
    pub distance: f64,
    pub lens: Lens,
    pub speeds: Speeds,
    /// The speed at which the camera flies forward with no key held, in metres per second. It is 0 unless cruising.
    pub cruise: f64,
    /// The turn that produced the current matrix, or `None` if the matrix was set in another way.
    pub turn: Option<Turn>,
    /// The latest look-at that placed the camera. Use [`Rig::look_at`], because the camera may have moved since.
    pub latest_look_at: Option<LookAtVectors>,
    /// The name of the last turn or move, such as "roll", if this camera could not make it.
    pub ignored: Option<&'static str>,
}

impl Default for Rig {
    fn default() -> Self {
        Self {
            camera: Camera::Matrix(Pose::default()),
            repair: true,
            arithmetic: Arithmetic::F64,
            shake_turns: None,
            distance: Command::DEFAULT_DISTANCE,
            lens: Lens::default(),
            speeds: Speeds::default(),
            cruise: 0.0,
            turn: None,
            latest_look_at: None,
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
        let Pose { eye, m } = self.camera.rendered_pose();
        Viewpoint { eye, axes: m, lens: self.lens, aspect }
    }

    /// Returns the look-at that placed the camera, if the camera still has exactly the pose that it gave.
    pub fn look_at(&self) -> Option<LookAtVectors> {
        self.latest_look_at.filter(|&LookAtVectors { eye, target, up }| {
            let (given, pose) = (Pose::look_at(eye, target, up), self.pose());
            given.eye == pose.eye && (given.m - pose.m).amax() < 1e-9
        })
    }

    /// Returns vectors for which a look-at gives the camera's pose. They are the ones that placed it, if any did.
    pub fn equivalent_look_at(&self) -> LookAtVectors {
        let pose = self.pose();
        let is_level = pose.right().y.abs() < 1e-9 && pose.up().y > 1e-6;
        let up = if is_level { Vec3::y() } else { pose.up() };
        let target = pose.target((self.target() - pose.eye).norm());
        self.look_at().unwrap_or(LookAtVectors { eye: pose.eye, target, up })
    }

    /// Applies `command`, or ignores it if it means nothing to this kind of camera.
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
            Command::FieldOfView { degrees } => {
                self.lens = Lens { field_of_view: degrees.to_radians(), ortho_height: None, ..self.lens }
            }
            Command::Ortho(metres) => self.lens.ortho_height = Some(metres),
            Command::Clip { near, far } => self.lens = Lens { near, far, ..self.lens },
            Command::Speeds(speeds) => self.speeds = speeds,
            Command::Cruise(speed) => self.cruise = speed,
            _ => {
                let before = self.pose().m;
                self.apply_camera_setting(command);
                self.apply_pose_command(command);
                // The latest turn no longer explains a matrix that was changed in another way.
                if self.turn.is_some() && (self.pose().m - before).amax() > 1e-12 {
                    self.turn = None;
                }
            }
        }
    }

    /// Applies the commands whose effect depends on the kind of camera, and ignores all others.
    fn apply_camera_setting(&mut self, command: &Command) {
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
            (&Command::Shake(on), Camera::Matrix(_)) => self.shake_turns = on.then_some(0),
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

    /// Applies the commands that set the pose, and ignores all others.
    /// A camera drops any part of the pose that it cannot store.
    fn apply_pose_command(&mut self, command: &Command) {
        let mut pose = self.pose();
        match (command, &mut self.camera) {
            (Command::LookAt(placement), _) => {
                self.place_by_look_at(**placement);
                return;
            }
            (Command::Eye(eye), Camera::Euler(camera)) => {
                camera.eye = **eye;
                return;
            }
            (Command::Eye(eye), _) => pose.eye = **eye,
            (Command::Matrix(m), _) => pose.m = **m,
            (Command::Answer(answer), _) => pose = **answer,
            (Command::Angles(degrees), Camera::Euler(camera)) => {
                camera.angles = Angles::from_degrees(**degrees);
                return;
            }
            (Command::Angles(degrees), _) => pose.m = Angles::from_degrees(**degrees).matrix(),
            (Command::Blend(blend), camera) => {
                let goal = Angles::from_degrees(blend.0);
                let fraction = blend.1;
                match camera {
                    Camera::Euler(camera) => {
                        camera.blend(goal, fraction);
                        return;
                    }
                    Camera::Quaternion(camera) => {
                        camera.blend(attitude::quaternion(&goal.matrix()), fraction);
                        return;
                    }
                    _ => pose.m = pose.m * (1.0 - fraction) + goal.matrix() * fraction,
                }
            }
            (Command::Level, Camera::LookAt(_) | Camera::Walker(_) | Camera::Chase(_)) => return,
            (Command::Level, _) => pose.level(),
            (Command::Home, camera) => {
                pose = Pose::default();
                self.lens = Lens::default();
                self.repair = true;
                self.shake_turns = None;
                self.cruise = 0.0;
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

    fn place_by_look_at(&mut self, vectors: LookAtVectors) {
        let LookAtVectors { eye, target, up } = vectors;
        self.latest_look_at = Some(vectors);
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
            _ => self.apply_camera_setting(&Command::Target(Box::new(target))),
        }
    }

    /// Moves the camera to `pose`. If the pose is not a rotation, the matrix camera keeps it and switches repair off.
    /// A faulty camera keeps it too. Other cameras get a repaired copy.
    pub(super) fn place(&mut self, mut pose: Pose) {
        match self.camera {
            Camera::Matrix(_) => self.repair &= Health::of(&pose.m).is_rotation(),
            Camera::Faulty(_) => {}
            _ => pose.repair(),
        }
        self.camera.place(pose, self.distance);
    }

    /// Replaces the camera with a new one at the same pose. Drift and the settings that cause it are not carried over.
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
        let Self { distance, lens, speeds, cruise, .. } = *self;
        *self = Self { camera, distance, lens, speeds, cruise, ..Self::default() };
    }

    /// Flies with `controls` for a short time. The order is pitch, yaw, roll, and then the move.
    pub fn fly(&mut self, controls: &Controls, seconds: f64) {
        let seconds_at_speed = seconds * controls.boost;
        if !controls.is_idle() {
            self.ignored = None;
        }
        if controls.turn == Vec3::zeros() {
            if let Some(turn) = &mut self.turn {
                turn.idle(seconds);
            }
        } else {
            self.turn_by(
                controls.turn * self.speeds.degrees_per_second * seconds_at_speed,
                TurnCause::Keys(controls.turn),
            );
        }
        let step = controls.step(self.speeds, &mut self.cruise, seconds);
        if step != Vec3::zeros() {
            self.travel(step, seconds);
        }
    }

    pub(super) fn tick(&mut self, controls: &Controls) {
        self.fly(controls, TICK);
        let Some(done) = self.shake_turns else { return };
        for round in done / 6..(done + u64::from(SHAKES_PER_TICK)) / 6 {
            // Each round makes two irregular pitches and undoes them, so only the rounding error is left.
            // The camera is rolled first, so that the error shows in the picture as a skew.
            // The sine and cosine of that roll are 0.6 and 0.8, which need no rounding.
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
        self.shake_turns = Some(done + u64::from(SHAKES_PER_TICK));
        self.turn = None;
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

    /// Turns with the rig's arithmetic. Returns false if this kind of camera cannot turn about `axis`.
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
        if self.repair
            && let Camera::Matrix(camera) = &mut self.camera
        {
            camera.repair();
        }
    }
}
