//! The look-at camera: two points, and the world's up.
//!
//! ```text
//! front = unit(target - eye)     right = unit((0, 1, 0) × front)     up = front × right
//! ```
//!
//! It cannot roll. Over the pole the cross product passes through zero and comes out reversed, so the picture flips.

use super::Pose;
use crate::rotation::{Axis, Vec3, rx, ry};

/// A camera that stores two points, and takes its up from the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LookAtCamera {
    /// Where it is, in metres.
    pub eye: Vec3,
    /// The point that it looks at.
    pub target: Vec3,
}

impl LookAtCamera {
    /// Swings the target about right.
    pub fn pitch(&mut self, angle: f64) {
        self.aim(Axis::Front.of(&(rx(angle) * self.pose().m)), self.swing_radius());
    }

    /// Swings the target about the world's up.
    pub fn yaw(&mut self, angle: f64) {
        self.aim(ry(angle) * self.pose().front(), self.swing_radius());
    }

    /// Both points move together, so the aim holds.
    pub fn travel(&mut self, step: Vec3) {
        let shift = self.pose().m.tr_mul(&step);
        self.eye += shift;
        self.target += shift;
    }

    /// Puts the target `distance` metres along `front`.
    pub fn aim(&mut self, front: Vec3, distance: f64) {
        self.target = self.eye + front * distance;
    }

    /// From the eye to the target.
    pub fn distance(&self) -> f64 {
        (self.target - self.eye).norm()
    }

    /// A target that lies on the eye, to within rounding, has no direction to swing. A turn moves it out to 5 m.
    fn swing_radius(&self) -> f64 {
        let is_on_the_eye = self.distance() <= 1e-13 * (1.0 + self.eye.amax());
        if is_on_the_eye { 5.0 } else { self.distance() }
    }

    /// Its eye and its three axes.
    pub fn pose(&self) -> Pose {
        Pose::look_at(self.eye, self.target, Vec3::y())
    }
}
