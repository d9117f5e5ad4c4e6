//! An enum of all the kinds of camera, so that the world can control each of them through the same methods.

use triad_camera::camera::{
    ChaseCamera, EulerCamera, LookAtCamera, MatrixCamera, Pose, QuaternionCamera, Walker,
};
use triad_camera::rotation::{Axis, Vec3};
use triad_check::fault::{Fault, Faults};
use triad_check::faulty_camera::FaultyCamera;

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
        match self {
            Self::Walker | Self::Chase => true,
            Self::Matrix | Self::Quaternion | Self::Euler | Self::LookAt => false,
        }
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
    /// Replaces the matrix camera while any mistake is switched on.
    Faulty(FaultyCamera),
}

impl Camera {
    /// Creates a camera at `pose`, with its target `distance` metres ahead.
    /// A camera ignores what it cannot store: for example, the walker drops pitch and roll.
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

    /// Moves the camera to `pose` as [`Camera::new`] does, but keeps its Euler order, chase range and faults.
    pub fn place(&mut self, pose: Pose, distance: f64) {
        *self = match *self {
            Self::Euler(euler) => Self::Euler(EulerCamera::at(&pose, euler.swapped)),
            Self::Chase(chase) => Self::Chase(kerb::place_outside(ChaseCamera::at(&pose, chase.range))),
            Self::Faulty(faulty) => Self::Faulty(FaultyCamera::at(pose, distance, faulty.faults)),
            Self::Matrix(_) | Self::Quaternion(_) | Self::LookAt(_) | Self::Walker(_) => {
                Self::new(self.kind(), pose, distance)
            }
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

    /// Whether `other` is the same kind of camera, with the same mistakes.
    pub fn is_same_kind_as(&self, other: &Self) -> bool {
        self.kind() == other.kind() && self.faults() == other.faults()
    }

    /// Returns `name` followed by the ID of each mistake that is on, as in "matrix, mirrored".
    pub fn with_fault_ids(&self, name: &str) -> String {
        self.faults().iter().fold(name.to_owned(), |text, fault| text + ", " + fault.id())
    }

    /// Returns the pose that the camera's own numbers describe.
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

    /// Returns the pose that the picture is drawn from. It differs from [`Camera::pose`] only if a mistake is on.
    pub fn rendered_pose(&self) -> Pose {
        if let Self::Faulty(faulty) = self { faulty.rendered_pose() } else { self.pose() }
    }

    /// Returns the camera's own target, or `None` if its target is simply a point along its front axis.
    pub fn own_target(&self) -> Option<Vec3> {
        match self {
            Self::LookAt(camera) => Some(camera.target),
            Self::Walker(camera) => Some(camera.target()),
            Self::Chase(camera) => Some(camera.player),
            Self::Faulty(camera) => camera.faults.contains(Fault::TargetLeftBehind).then_some(camera.target),
            Self::Matrix(_) | Self::Quaternion(_) | Self::Euler(_) => None,
        }
    }

    /// Turns about `axis`. Returns false if this kind of camera cannot turn about that axis.
    pub fn turn(&mut self, axis: Axis, degrees: f64) -> bool {
        let angle = triad_camera::attitude::radians(degrees);
        match (self, axis) {
            (Self::Faulty(camera), _) => return camera.turn(axis, degrees),
            (Self::Matrix(camera), _) => camera.turn(axis, angle),
            (Self::Quaternion(camera), _) => camera.turn(axis, angle),
            (Self::Euler(camera), _) => camera.turn(axis, angle),
            (Self::LookAt(camera), Axis::Right) => camera.pitch(angle),
            (Self::LookAt(camera), Axis::Up) => camera.yaw(angle),
            (Self::Walker(camera), Axis::Up) => camera.turn(angle),
            (Self::Chase(camera), Axis::Up) => camera.swing(angle),
            (Self::LookAt(_) | Self::Walker(_) | Self::Chase(_), _) => return false,
        }
        true
    }

    /// Moves by `step` along the camera's right, up and front. A camera on the ground ignores the up part.
    /// Only the chase camera uses `seconds`, to limit how far its player turns.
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
            Self::Faulty(camera) => camera.travel(step),
        }
    }
}
