//! The matrix camera as a student would write it, with any of the catalogue's mistakes. It runs in four stages:
//! turn, move, basis and view. The window flies it, and the checker matches programs against it.

mod implementation;
mod travel;
mod turn;
mod view;

use triad_camera::attitude::{Angles, wrapped};
use triad_camera::camera::Pose;
use triad_camera::rotation::{Mat3, Vec3, rx, ry};

use crate::fault::{Fault, Faults};

pub use implementation::{Implementation, Repair, SmallAngle, UpHint, WrongSide};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FaultyCamera {
    pub faults: Faults,
    /// What it believes. The picture is [`FaultyCamera::seen`].
    pub pose: Pose,
    pub target: Vec3,
    /// Kept only by a camera that adds angles up.
    pub angles: Angles,
    /// The axes that its look-at gave it, and the up that it was given.
    placed: (Mat3, Vec3),
}

impl FaultyCamera {
    pub fn at(pose: Pose, distance: f64, faults: Faults) -> Self {
        let placed = (Mat3::identity(), Vec3::y());
        Self { faults, pose, target: pose.target(distance), angles: Angles::of(&pose.m), placed }
    }

    /// Placed by its own look-at, whose mistakes may then stay in what it stores.
    pub(crate) fn look_at(
        eye: Vec3,
        target: Vec3,
        up: Vec3,
        faults: Faults,
        implementation: &Implementation,
    ) -> Self {
        let up =
            if implementation.drops_roll && faults.contains(Fault::SummedAngles) { Vec3::y() } else { up };
        let (stored, distance) = (faults & implementation.stored, (target - eye).norm());
        let axes = view::basis(eye, (target - eye) / distance, distance, up, stored, implementation);
        let pose = view::assemble(axes, eye, stored, implementation).pose_or(eye);
        let mut camera = Self {
            faults,
            pose,
            target: pose.eye + pose.front() * implementation.fixed_distance.unwrap_or(distance),
            angles: Angles { yaw: 0.0, pitch: 0.0, roll: 0.0 },
            placed: (pose.m, up),
        };
        if camera.adds_angles(implementation) && implementation.sum_order.is_none() {
            camera.angles = Angles::of(&pose.m);
        }
        if let Some(zero) = camera.zero_of_stored_degrees(implementation) {
            let misread = if implementation.places_in_radians { f64::to_radians } else { f64::to_degrees };
            camera.angles.yaw = misread(wrapped(camera.angles.yaw - zero)) + zero;
            camera.angles.pitch = misread(camera.angles.pitch);
        }
        if camera.swaps_angles(implementation) || camera.zero_of_stored_degrees(implementation).is_some() {
            camera.pose.m = camera.matrix_of_angles(implementation);
        }
        camera
    }

    fn has(&self, fault: Fault) -> bool {
        self.faults.contains(fault)
    }

    fn adds_angles(&self, implementation: &Implementation) -> bool {
        self.has(Fault::SummedAngles)
            || self.swaps_angles(implementation)
            || self.zero_of_stored_degrees(implementation).is_some()
    }

    /// That puts the yaw about its own up and the pitch about the world's x, so it answers to both names.
    fn swaps_angles(&self, implementation: &Implementation) -> bool {
        implementation.swaps_angles && (self.has(Fault::UnwantedRoll) || self.has(Fault::WorldAxisTurn))
    }

    fn matrix_of_angles(&self, implementation: &Implementation) -> Mat3 {
        if self.swaps_angles(implementation) {
            ry(-self.angles.yaw) * rx(self.angles.pitch)
        } else {
            self.angles.matrix()
        }
    }

    fn zero_of_stored_degrees(&self, implementation: &Implementation) -> Option<f64> {
        implementation.stores_degrees_from.filter(|_| self.has(Fault::DegreesAsRadians))
    }
}
