//! A camera in flight, with its repair switch and a memory of its latest turn.

use super::TICK;
use super::turn::{Turn, TurnCause};
use crate::camera::{CameraKind, MatrixCamera};
use crate::input::{Command, Controls, Keys, Speeds};
use crate::projection::{Lens, Viewpoint};
use crate::rotation::{Axis, Health, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rig {
    pub kind: CameraKind,
    pub camera: MatrixCamera,
    /// Whether the matrix is made a rotation again after each turn.
    pub repair: bool,
    /// From the eye to the target, in metres.
    pub distance: f64,
    pub lens: Lens,
    pub speeds: Speeds,
    /// The turn that led to the present matrix, if one did.
    pub turn: Option<Turn>,
}

impl Default for Rig {
    fn default() -> Self {
        Self {
            kind: CameraKind::default(),
            camera: MatrixCamera::default(),
            repair: true,
            distance: 5.0,
            lens: Lens::default(),
            speeds: Speeds::default(),
            turn: None,
        }
    }
}

impl Rig {
    pub fn target(&self) -> Vec3 {
        self.camera.target(self.distance)
    }

    pub fn viewpoint(&self, aspect: f64) -> Viewpoint {
        Viewpoint { eye: self.camera.eye, axes: self.camera.m, lens: self.lens, aspect }
    }

    /// Obeys the commands that are a camera's, and ignores the rest.
    pub fn apply(&mut self, command: &Command) {
        let along = |axis: Axis, amount: f64| Vec3::ith(axis as usize, amount);
        match *command {
            Command::Camera(kind) => self.kind = kind,
            Command::Turn { axis, degrees } => self.turn_by(along(axis, degrees), TurnCause::Exact),
            Command::Drag { pitch, yaw } => self.turn_by(Vec3::new(pitch, yaw, 0.0), TurnCause::Drag),
            Command::Move { axis, metres } => self.camera.travel(along(axis, metres)),
            Command::LookAt(ref place) => {
                self.place(MatrixCamera::look_at(place.eye, place.target, place.up))
            }
            Command::Eye(ref eye) => self.camera.eye = **eye,
            Command::Matrix(ref m) => {
                self.repair &= Health::of(m).is_rotation();
                self.place(MatrixCamera { m: **m, ..self.camera });
            }
            Command::Repair(on) => {
                self.repair = on;
                if on && !Health::of(&self.camera.m).is_rotation() {
                    self.camera.repair();
                    self.turn = None;
                }
            }
            Command::Level => {
                self.camera.level();
                self.turn = None;
            }
            Command::Home => {
                self.repair = true;
                self.place(MatrixCamera::default());
            }
            Command::Distance(metres) => self.distance = metres,
            Command::FieldOfView { degrees } => self.lens.field_of_view = degrees.to_radians(),
            Command::Clip { near, far } => self.lens = Lens { near, far, ..self.lens },
            Command::Speeds(speeds) => self.speeds = speeds,
            Command::Dent { .. } | Command::Calm | Command::Breeze(_) | Command::Pause(_) => {}
        }
    }

    /// Obeys held keys for whole ticks, exactly as it would in the world.
    pub fn hold(&mut self, keys: Keys, ticks: u32) {
        let controls = keys.controls();
        (0..ticks).for_each(|_| self.fly(&controls, TICK));
    }

    /// Obeys held keys for a short time: pitch, yaw, roll, and then the move.
    pub fn fly(&mut self, controls: &Controls, seconds: f64) {
        let seconds_at_speed = seconds * controls.boost;
        if controls.turn == Vec3::zeros() {
            self.turn.iter_mut().for_each(|turn| turn.idle(seconds));
        } else {
            let degrees = controls.turn * self.speeds.degrees_per_second * seconds_at_speed;
            self.turn_by(degrees, TurnCause::Keys(controls.turn));
        }
        self.camera.travel(controls.travel * self.speeds.metres_per_second * seconds_at_speed);
    }

    /// The fewest commands that make `other` show what this rig shows.
    pub fn commands_from(&self, other: &Self) -> Vec<Command> {
        let writable = |number: f64| number.clamp(-Command::LARGEST_NUMBER, Command::LARGEST_NUMBER);
        let (MatrixCamera { eye, m }, Lens { field_of_view, near, far }) = (self.camera, self.lens);
        // Rounding undoes the trip through radians.
        let degrees = (field_of_view.to_degrees() * 1e9).round() / 1e9;
        let commands = [
            (self.kind != other.kind).then_some(Command::Camera(self.kind)),
            (eye != other.camera.eye).then(|| Command::Eye(Box::new(eye.map(writable)))),
            (m != other.camera.m).then(|| Command::Matrix(Box::new(m.map(writable)))),
            (self.repair != other.repair).then_some(Command::Repair(self.repair)),
            (self.distance != other.distance).then_some(Command::Distance(self.distance)),
            (field_of_view != other.lens.field_of_view).then_some(Command::FieldOfView { degrees }),
            ((near, far) != (other.lens.near, other.lens.far)).then_some(Command::Clip { near, far }),
        ];
        commands.into_iter().flatten().collect()
    }

    fn place(&mut self, camera: MatrixCamera) {
        self.camera = camera;
        self.turn = None;
    }

    fn turn_by(&mut self, degrees: Vec3, cause: TurnCause) {
        let mut turn = Turn::continue_or_begin(self.turn, cause, self.camera.m);
        for axis in Axis::ALL.into_iter().filter(|&axis| degrees[axis as usize] != 0.0) {
            let degrees = degrees[axis as usize];
            // Whole circles are taken off while that is still exact.
            let angle = (degrees % 360.0).to_radians();
            self.camera.turn(axis, angle);
            turn.add(axis, degrees, angle);
        }
        if self.repair {
            self.camera.repair();
        }
        self.turn = Some(turn);
    }
}
