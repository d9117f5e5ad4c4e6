//! The walker: a place on the ground and one angle. Sine and cosine do the rest.
//!
//! ```text
//! ahead = (sin h, cos h)     sideways = (cos h, -sin h)     target = position + 5 × ahead
//! ```

use nalgebra::Vector2;

use super::Pose;
use crate::attitude::{Angles, wrapped};
use crate::rotation::Vec3;

/// A camera on the ground, with one heading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker {
    /// x and z.
    pub position: Vector2<f64>,
    /// Radians clockwise from north.
    pub heading: f64,
}

impl Walker {
    /// In metres.
    pub const EYE_HEIGHT: f64 = 1.2;
    /// To the target, along the ground.
    pub const REACH: f64 = 5.0;

    /// Under `pose`, and with its heading.
    pub fn at(pose: &Pose) -> Self {
        Self { position: pose.eye.xz(), heading: Angles::of(&pose.m).yaw }
    }

    /// Forward along the ground, as x and z.
    pub fn ahead(&self) -> Vector2<f64> {
        Vector2::new(self.heading.sin(), self.heading.cos())
    }

    /// To its right, as x and z.
    pub fn sideways(&self) -> Vector2<f64> {
        Vector2::new(self.heading.cos(), -self.heading.sin())
    }

    /// To the right, by `angle` radians.
    pub fn turn(&mut self, angle: f64) {
        self.heading = wrapped(self.heading + angle);
    }

    /// By so many metres each way.
    pub fn walk(&mut self, right: f64, forward: f64) {
        self.position += self.sideways() * right + self.ahead() * forward;
    }

    /// The spot on the ground that it looks at.
    pub fn target(&self) -> Vec3 {
        (self.position + self.ahead() * Self::REACH).insert_row(1, 0.0)
    }

    /// Its eye and its three axes.
    pub fn pose(&self) -> Pose {
        let aim = (self.ahead() * Self::REACH).insert_row(1, -Self::EYE_HEIGHT);
        Pose {
            eye: self.position.insert_row(1, Self::EYE_HEIGHT),
            ..Pose::look_at(Vec3::zeros(), aim, Vec3::y())
        }
    }
}
