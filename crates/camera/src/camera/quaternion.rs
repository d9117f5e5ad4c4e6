//! The quaternion camera: the matrix camera's rotation, in four numbers instead of nine.
//!
//! It flies exactly as the matrix does. A quaternion is no cure for unwanted roll,
//! which comes from turning about your own axes, however the turn is stored.

use nalgebra::UnitQuaternion;

use super::Pose;
use crate::attitude;
use crate::rotation::{Axis, Vec3};

/// A camera that flies as the matrix camera does, on four numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct QuaternionCamera {
    /// Where it is, in metres.
    pub eye: Vec3,
    /// Carries the world's x, y and z onto right, up and front.
    pub q: UnitQuaternion<f64>,
}

impl QuaternionCamera {
    /// Standing and facing as `pose` does.
    pub fn at(pose: &Pose) -> Self {
        Self { eye: pose.eye, q: attitude::quaternion(&pose.m) }
    }

    /// On the right of `q`, the small turn is about one of the camera's own axes.
    pub fn turn(&mut self, axis: Axis, angle: f64) {
        self.q *= UnitQuaternion::from_scaled_axis(axis.pivot() * angle);
        self.q.renormalize();
    }

    /// Moves `step.x` metres along right, `step.y` along up and `step.z` along front.
    pub fn travel(&mut self, step: Vec3) {
        self.eye += self.q * step;
    }

    /// Slerp: a `share` of the one shortest turn to `goal`, at an even pace.
    pub fn blend(&mut self, goal: UnitQuaternion<f64>, share: f64) {
        self.q *= (self.q.inverse() * goal).powf(share);
    }

    /// Its eye and its three axes.
    pub fn pose(&self) -> Pose {
        Pose { eye: self.eye, m: self.q.to_rotation_matrix().matrix().transpose() }
    }
}
