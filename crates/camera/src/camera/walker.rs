//! The walker stores a position on the ground and a heading `h`. Its directions come from the sine and cosine of `h`.
//!
//! ```text
//! ahead = (sin h, cos h)     sideways = (cos h, -sin h)     target = position + 5 × ahead
//! ```

use nalgebra::Vector2;

use super::Pose;
use crate::attitude::{Angles, wrapped};
use crate::rotation::Vec3;

/// A camera that stays on the ground, and can only turn left and right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker {
    /// The position on the ground, as (x, z) in metres.
    pub position: Vector2<f64>,
    /// The heading, in radians clockwise from north.
    pub heading: f64,
}

impl Walker {
    /// The height of the eye above the ground, in metres.
    pub const EYE_HEIGHT: f64 = 1.2;
    /// The horizontal distance from the walker to its target, in metres.
    pub const REACH: f64 = 5.0;

    /// Creates a walker that stands on the ground under `pose` and has the same heading.
    pub fn at(pose: &Pose) -> Self {
        Self { position: pose.eye.xz(), heading: Angles::of(&pose.m).yaw }
    }

    /// Returns the forward direction along the ground, as (x, z).
    pub fn ahead(&self) -> Vector2<f64> {
        Vector2::new(self.heading.sin(), self.heading.cos())
    }

    /// Returns the direction to the walker's right, as (x, z).
    pub fn sideways(&self) -> Vector2<f64> {
        Vector2::new(self.heading.cos(), -self.heading.sin())
    }

    /// Turns right by `angle` radians.
    pub fn turn(&mut self, angle: f64) {
        self.heading = wrapped(self.heading + angle);
    }

    /// Walks `right` metres to the right and `forward` metres ahead.
    pub fn walk(&mut self, right: f64, forward: f64) {
        self.position += self.sideways() * right + self.ahead() * forward;
    }

    /// Returns the point on the ground that the walker looks at.
    pub fn target(&self) -> Vec3 {
        (self.position + self.ahead() * Self::REACH).insert_row(1, 0.0)
    }

    /// Returns the camera's eye and axes.
    pub fn pose(&self) -> Pose {
        let aim = (self.ahead() * Self::REACH).insert_row(1, -Self::EYE_HEIGHT);
        Pose {
            eye: self.position.insert_row(1, Self::EYE_HEIGHT),
            ..Pose::look_at(Vec3::zeros(), aim, Vec3::y())
        }
    }
}
