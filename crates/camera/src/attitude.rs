//! Other ways to represent a rotation: three angles, an axis and an angle, or a quaternion.

use std::f64::consts::TAU;

use nalgebra::{Rotation3, UnitQuaternion};

use crate::rotation::{Axis, Mat3, Vec3, repair, rx, ry, rz};

/// Yaw, pitch and roll in radians, such that `M = Rz(roll) × Rx(pitch) × Ry(-yaw)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Angles {
    /// The heading, measured from north. A positive yaw turns the nose right.
    pub yaw: f64,
    /// A positive pitch lifts the nose.
    pub pitch: f64,
    /// A positive roll lowers the right wing.
    pub roll: f64,
}

impl Angles {
    /// Returns the angles of `m`, after repairing it to a rotation.
    ///
    /// When the camera looks straight up or down, yaw and roll turn about the same line.
    /// In that case the whole turn is returned as yaw, and roll is zero.
    pub fn of(m: &Mat3) -> Self {
        let m = repair(m);
        let (right, front) = (Axis::Right.of(&m), Axis::Front.of(&m));
        let horizontal_length = front.x.hypot(front.z);
        let pitch = front.y.atan2(horizontal_length);
        let yaw = if horizontal_length > 1e-9 { front.x.atan2(front.z) } else { (-right.z).atan2(right.x) };
        let roll_alone = m * (rx(pitch) * ry(-yaw)).transpose();
        let roll = roll_alone.m21.atan2(roll_alone.m11);
        Self { yaw, pitch, roll }
    }

    /// Creates the angles from (yaw, pitch, roll) in degrees.
    pub fn from_degrees(degrees: Vec3) -> Self {
        let [yaw, pitch, roll] = degrees.map(radians).into();
        Self { yaw, pitch, roll }
    }

    /// Returns (yaw, pitch, roll) in degrees.
    pub fn degrees(self) -> Vec3 {
        Vec3::new(self.yaw, self.pitch, self.roll).map(f64::to_degrees)
    }

    /// Returns the angle that turns about `axis`: pitch for right, yaw for up and roll for front.
    pub fn about(&mut self, axis: Axis) -> &mut f64 {
        match axis {
            Axis::Right => &mut self.pitch,
            Axis::Up => &mut self.yaw,
            Axis::Front => &mut self.roll,
        }
    }

    /// Adds `angle` to the angle about `axis`, and keeps the total between -π and π.
    pub fn add(&mut self, axis: Axis, angle: f64) {
        let total = self.about(axis);
        *total = wrapped(*total + angle);
    }

    /// Returns the rotation matrix, with right, up and front as its rows.
    pub fn matrix(self) -> Mat3 {
        rz(self.roll) * rx(self.pitch) * ry(-self.yaw)
    }
}

/// Converts degrees to radians. Whole circles are removed first, because that is exact in degrees but not in radians.
pub fn radians(degrees: f64) -> f64 {
    (degrees % 360.0).to_radians()
}

/// Returns the equivalent angle between -π and π.
pub fn wrapped(angle: f64) -> f64 {
    angle - TAU * (angle / TAU).round_ties_even()
}

/// Returns the quaternion that rotates the world's x, y and z axes onto the rows of `m`. Its w is never negative.
pub fn quaternion(m: &Mat3) -> UnitQuaternion<f64> {
    let world_from_camera = Rotation3::from_matrix_unchecked(repair(m).transpose());
    let q = UnitQuaternion::from_rotation_matrix(&world_from_camera).into_inner();
    UnitQuaternion::new_normalize(if q.w < 0.0 { -q } else { q })
}

/// Returns the same rotation as [`quaternion`], as a unit axis and an angle from 0 to π.
/// A rotation by zero has no axis, so the y axis is returned for it.
pub fn axis_and_angle(m: &Mat3) -> (Vec3, f64) {
    let q = quaternion(m);
    let axis = q.imag().try_normalize(1e-12).unwrap_or_else(Vec3::y);
    (axis, 2.0 * q.imag().norm().atan2(q.w))
}

/// Returns the angle of the single rotation that takes `from` to `to`. Skew and mirroring are ignored.
pub fn angle_between(from: &Mat3, to: &Mat3) -> f64 {
    axis_and_angle(&(repair(to) * repair(from).transpose())).1
}
