//! A matrix camera as a student might write it, with any of the mistakes in the catalogue.
//!
//! Its code has four parts: turn, move, basis and view.
//! The user can fly it in the simulator, and the checker compares students' programs with it.

mod implementation;
mod travel;
mod turn;
mod view;

use triad_camera::attitude::{Angles, wrapped};
use triad_camera::camera::Pose;
use triad_camera::rotation::{Mat3, Vec3, rx, ry};

use crate::fault::{Fault, Faults};

pub use implementation::{Implementation, Repair, SmallAngle, UpHint, WrongSide};

/// A camera that makes the mistakes in `faults` on purpose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FaultyCamera {
    pub faults: Faults,
    /// The pose that the camera stores. Mistakes can make the picture differ from it: see [`FaultyCamera::rendered_pose`].
    pub pose: Pose,
    pub target: Vec3,
    /// The total yaw, pitch and roll. Only a camera that adds up angles uses them.
    pub angles: Angles,
    /// The axes that the camera had right after its look-at.
    initial_axes: Mat3,
    /// The up vector that was passed to the look-at.
    given_up: Vec3,
}

impl FaultyCamera {
    /// Creates a faulty camera at `pose`, with its target `distance` metres ahead.
    pub fn at(pose: Pose, distance: f64, faults: Faults) -> Self {
        Self {
            faults,
            pose,
            target: pose.target(distance),
            angles: Angles::of(&pose.m),
            initial_axes: Mat3::identity(),
            given_up: Vec3::y(),
        }
    }

    /// Creates a camera with its own faulty look-at. The mistakes in `implementation.stored` affect the stored pose.
    pub(crate) fn look_at(
        eye: Vec3,
        target: Vec3,
        up: Vec3,
        faults: Faults,
        implementation: &Implementation,
    ) -> Self {
        let up =
            if implementation.drops_roll && faults.contains(Fault::SummedAngles) { Vec3::y() } else { up };
        let stored = faults & implementation.stored;
        let distance = (target - eye).norm();
        let axes = view::basis(eye, (target - eye) / distance, distance, up, stored, implementation);
        let pose = view::assemble(axes, eye, stored, implementation).pose_or(eye);
        let mut camera = Self {
            faults,
            pose,
            target: pose.eye + pose.front() * implementation.fixed_distance.unwrap_or(distance),
            angles: Angles { yaw: 0.0, pitch: 0.0, roll: 0.0 },
            initial_axes: pose.m,
            given_up: up,
        };
        if camera.adds_angles(implementation) && implementation.sum_order.is_none() {
            camera.angles = Angles::of(&pose.m);
        }
        if let Some(zero) = camera.zero_of_stored_degrees(implementation) {
            let wrong_conversion =
                if implementation.places_in_radians { f64::to_radians } else { f64::to_degrees };
            camera.angles.yaw = wrong_conversion(wrapped(camera.angles.yaw - zero)) + zero;
            camera.angles.pitch = wrong_conversion(camera.angles.pitch);
        }
        if camera.swaps_angles(implementation) || camera.zero_of_stored_degrees(implementation).is_some() {
            camera.pose.m = camera.matrix_of_angles(implementation);
        }
        camera
    }

    fn has(&self, fault: Fault) -> bool {
        self.faults.contains(fault)
    }

    /// Returns true if the camera stores angles and rebuilds its matrix from them after each turn.
    fn adds_angles(&self, implementation: &Implementation) -> bool {
        self.has(Fault::SummedAngles)
            || self.swaps_angles(implementation)
            || self.zero_of_stored_degrees(implementation).is_some()
    }

    /// Returns true if the camera applies its stored yaw and pitch in the wrong order.
    /// It then yaws about its own up and pitches about the world's x axis, so either mistake describes it.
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

    /// If the camera stores degrees and uses them as radians, returns the heading at which its yaw is zero.
    fn zero_of_stored_degrees(&self, implementation: &Implementation) -> Option<f64> {
        implementation.stores_degrees_from.filter(|_| self.has(Fault::DegreesAsRadians))
    }
}
