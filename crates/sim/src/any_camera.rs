//! Any one of the cameras, behind the one set of controls that the world uses.

use triad_camera::camera::{
    ChaseCamera, EulerCamera, LookAtCamera, MatrixCamera, Pose, QuaternionCamera, Walker,
};
use triad_camera::rotation::{Axis, Vec3};
use triad_check::fault::{Fault, Faults};
use triad_check::faulty_camera::{FaultyCamera, Implementation};

use crate::kerb;

/// A kind of camera, as flight files and `--camera` name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraKind {
    Matrix,
    Quaternion,
    Euler,
    LookAt,
    Walker,
    Chase,
}

impl CameraKind {
    pub const ALL: [Self; 6] =
        [Self::Matrix, Self::Quaternion, Self::Euler, Self::LookAt, Self::Walker, Self::Chase];

    pub fn name(self) -> &'static str {
        match self {
            Self::Matrix => "matrix",
            Self::Quaternion => "quaternion",
            Self::Euler => "euler",
            Self::LookAt => "lookat",
            Self::Walker => "walker",
            Self::Chase => "chase",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Matrix => "Matrix",
            Self::Quaternion => "Quaternion",
            Self::Euler => "Euler",
            Self::LookAt => "Look-at",
            Self::Walker => "Walker",
            Self::Chase => "Chase",
        }
    }

    pub fn is_on_the_ground(self) -> bool {
        matches!(self, Self::Walker | Self::Chase)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Camera {
    Matrix(MatrixCamera),
    Quaternion(QuaternionCamera),
    Euler(EulerCamera),
    LookAt(LookAtCamera),
    Walker(Walker),
    Chase(ChaseCamera),
    /// Flies in the matrix camera's place while any mistake is on.
    Faulty(FaultyCamera),
}

impl Camera {
    /// A camera that keeps as much of `pose` as it can hold. `distance` is to its target.
    pub fn new(kind: CameraKind, pose: Pose, distance: f64) -> Self {
        match kind {
            CameraKind::Matrix => Self::Matrix(pose),
            CameraKind::Quaternion => Self::Quaternion(QuaternionCamera::at(&pose)),
            CameraKind::Euler => Self::Euler(EulerCamera::at(&pose, false)),
            CameraKind::LookAt => Self::LookAt(LookAtCamera { eye: pose.eye, target: pose.target(distance) }),
            CameraKind::Walker => Self::Walker(Walker::at(&pose)),
            CameraKind::Chase => {
                Self::Chase(kerb::place_outside(ChaseCamera::at(&pose, ChaseCamera::USUAL_RANGE)))
            }
        }
    }

    /// Like [`Camera::new`], but its switches stay as they are.
    pub fn place(&mut self, pose: Pose, distance: f64) {
        *self = match *self {
            Self::Euler(euler) => Self::Euler(EulerCamera::at(&pose, euler.swapped)),
            Self::Chase(chase) => Self::Chase(kerb::place_outside(ChaseCamera::at(&pose, chase.range))),
            Self::Faulty(faulty) => Self::Faulty(FaultyCamera::at(pose, distance, faulty.faults)),
            _ => Self::new(self.kind(), pose, distance),
        };
    }

    pub fn kind(&self) -> CameraKind {
        match self {
            Self::Matrix(_) | Self::Faulty(_) => CameraKind::Matrix,
            Self::Quaternion(_) => CameraKind::Quaternion,
            Self::Euler(_) => CameraKind::Euler,
            Self::LookAt(_) => CameraKind::LookAt,
            Self::Walker(_) => CameraKind::Walker,
            Self::Chase(_) => CameraKind::Chase,
        }
    }

    pub fn faults(&self) -> Faults {
        if let Self::Faulty(faulty) = self { faulty.faults } else { Faults::empty() }
    }

    /// `name`, and then the ID of each mistake that is on: "matrix, mirrored".
    pub fn with_fault_ids(&self, name: &str) -> String {
        self.faults().iter().fold(name.to_owned(), |text, fault| text + ", " + fault.id())
    }

    /// Where it believes that it is.
    pub fn pose(&self) -> Pose {
        match self {
            Self::Matrix(camera) => *camera,
            Self::Quaternion(camera) => camera.pose(),
            Self::Euler(camera) => camera.pose(),
            Self::LookAt(camera) => camera.pose(),
            Self::Walker(camera) => camera.pose(),
            Self::Chase(camera) => camera.pose(),
            Self::Faulty(camera) => camera.pose,
        }
    }

    /// Where its picture is taken from. Only a mistake makes this differ from [`Camera::pose`].
    pub fn seen(&self) -> Pose {
        if let Self::Faulty(faulty) = self { faulty.seen() } else { self.pose() }
    }

    /// The target that it stores or stands by, where that is not just a point along front.
    pub fn own_target(&self) -> Option<Vec3> {
        match self {
            Self::LookAt(camera) => Some(camera.target),
            Self::Walker(camera) => Some(camera.target()),
            Self::Chase(camera) => Some(camera.player),
            Self::Faulty(camera) => camera.faults.contains(Fault::TargetLeftBehind).then_some(camera.target),
            _ => None,
        }
    }

    /// Gives whether it has such a turn.
    pub fn turn(&mut self, axis: Axis, degrees: f64) -> bool {
        let angle = triad_camera::attitude::radians(degrees);
        match (self, axis) {
            (Self::Faulty(camera), _) => return camera.turn(axis, degrees, &Implementation::default()),
            (Self::Matrix(camera), _) => camera.turn(axis, angle),
            (Self::Quaternion(camera), _) => camera.turn(axis, angle),
            (Self::Euler(camera), _) => camera.turn(axis, angle),
            (Self::LookAt(camera), Axis::Right) => camera.pitch(angle),
            (Self::LookAt(camera), Axis::Up) => camera.yaw(angle),
            (Self::Walker(camera), Axis::Up) => camera.turn(angle),
            (Self::Chase(camera), Axis::Up) => camera.swing(angle),
            _ => return false,
        }
        true
    }

    /// Along its right, up and front, over so many `seconds`. A camera on the ground does not rise.
    pub fn travel(&mut self, step: Vec3, seconds: f64) {
        match self {
            Self::Matrix(camera) => camera.travel(step),
            Self::Quaternion(camera) => camera.travel(step),
            Self::Euler(camera) => camera.travel(step),
            Self::LookAt(camera) => camera.travel(step),
            Self::Walker(camera) => camera.walk(step.x, step.z),
            Self::Chase(camera) => {
                let before = camera.player;
                camera.run(step.x, step.z, seconds);
                kerb::stop_at_edge(camera, before);
            }
            Self::Faulty(camera) => camera.travel(step, &Implementation::default()),
        }
    }
}
