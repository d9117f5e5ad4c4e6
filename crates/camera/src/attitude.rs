//! Other ways to write down a rotation: three angles, an axis and an angle, a quaternion.

use std::f64::consts::TAU;

use nalgebra::{Rotation3, UnitQuaternion};

use crate::rotation::{Axis, Mat3, Vec3, repair, rx, ry, rz};

/// Radians, such that `M = Rz(roll) × Rx(pitch) × Ry(-yaw)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Angles {
    /// Nose right, from north.
    pub yaw: f64,
    /// Nose up.
    pub pitch: f64,
    /// Right wing down.
    pub roll: f64,
}

impl Angles {
    /// The angles of `m`, repaired first. Straight up or down, yaw and roll are the same turn,
    /// and it is all given to yaw.
    pub fn of(m: &Mat3) -> Self {
        let m = repair(m);
        let (right, front) = (Axis::Right.of(&m), Axis::Front.of(&m));
        let level_length = front.x.hypot(front.z);
        let pitch = front.y.atan2(level_length);
        let yaw = if level_length > 1e-9 { front.x.atan2(front.z) } else { (-right.z).atan2(right.x) };
        let roll_alone = m * (rx(pitch) * ry(-yaw)).transpose();
        let roll = roll_alone.m21.atan2(roll_alone.m11);
        Self { yaw, pitch, roll }
    }

    /// From yaw, pitch and roll.
    pub fn from_degrees(degrees: Vec3) -> Self {
        let [yaw, pitch, roll] = degrees.map(radians).into();
        Self { yaw, pitch, roll }
    }

    /// Yaw, pitch and roll.
    pub fn degrees(self) -> Vec3 {
        Vec3::new(self.yaw, self.pitch, self.roll).map(f64::to_degrees)
    }

    /// The running total of the turn about `axis`.
    pub fn about(&mut self, axis: Axis) -> &mut f64 {
        match axis {
            Axis::Right => &mut self.pitch,
            Axis::Up => &mut self.yaw,
            Axis::Front => &mut self.roll,
        }
    }

    /// Adds to the running total of the turn about `axis`.
    pub fn add(&mut self, axis: Axis, angle: f64) {
        let total = self.about(axis);
        *total = wrapped(*total + angle);
    }

    /// The rotation, with right, up and front as its rows.
    pub fn matrix(self) -> Mat3 {
        rz(self.roll) * rx(self.pitch) * ry(-self.yaw)
    }
}

/// Whole circles are taken off first, while that is still exact.
pub fn radians(degrees: f64) -> f64 {
    (degrees % 360.0).to_radians()
}

/// The same angle, from -π to π.
pub fn wrapped(angle: f64) -> f64 {
    angle - TAU * (angle / TAU).round_ties_even()
}

/// The quaternion that carries the world's x, y and z onto the rows of `m`, with w ≥ 0.
pub fn quaternion(m: &Mat3) -> UnitQuaternion<f64> {
    let world_from_camera = Rotation3::from_matrix_unchecked(repair(m).transpose());
    let q = UnitQuaternion::from_rotation_matrix(&world_from_camera).into_inner();
    UnitQuaternion::new_normalize(if q.w < 0.0 { -q } else { q })
}

/// The same turn as [`quaternion`], as a unit axis and radians from 0 to π.
/// No turn has no axis, so there it gives y.
pub fn axis_and_angle(m: &Mat3) -> (Vec3, f64) {
    let q = quaternion(m);
    let axis = q.imag().try_normalize(1e-12).unwrap_or_else(Vec3::y);
    (axis, 2.0 * q.imag().norm().atan2(q.w))
}

/// The radians of the one turn that carries `from` onto `to`. Skew and mirroring do not count.
pub fn angle_between(from: &Mat3, to: &Mat3) -> f64 {
    axis_and_angle(&(repair(to) * repair(from).transpose())).1
}
