//! The Euler camera: three angles, each with a running total.
//!
//! `M = Rz(roll) × Rx(pitch) × Ry(-yaw)`, so the aim is pitched first and then yawed about the world's up.
//! At a pitch of ±90° yaw and roll turn about the same line, and one freedom is lost: gimbal lock.

use super::Pose;
use crate::attitude::Angles;
use crate::rotation::{Axis, Mat3, Vec3, rx, ry, rz};

/// A camera that adds each turn to one of three angles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EulerCamera {
    /// Where it is, in metres.
    pub eye: Vec3,
    /// The running totals.
    pub angles: Angles,
    /// Yaws the aim first and then pitches it about the world's x, which sends it astray.
    pub swapped: bool,
}

impl EulerCamera {
    /// With the angles that give `pose`.
    pub fn at(pose: &Pose, swapped: bool) -> Self {
        let mut camera = Self { eye: pose.eye, angles: Angles::of(&pose.m), swapped };
        if swapped {
            let front = pose.front();
            camera.angles = Angles {
                yaw: front.x.atan2(front.y.hypot(front.z)),
                pitch: front.y.atan2(front.z),
                roll: 0.0,
            };
            camera.angles.roll = Angles::of(&(pose.m * camera.matrix().transpose())).roll;
        }
        camera
    }

    /// Adds `angle` radians to the total for `axis`.
    pub fn turn(&mut self, axis: Axis, angle: f64) {
        self.angles.add(axis, angle);
    }

    /// Moves `step.x` metres along right, `step.y` along up and `step.z` along front.
    pub fn travel(&mut self, step: Vec3) {
        self.eye += self.matrix().tr_mul(&step);
    }

    /// Each angle goes a `share` of its own way, so the aim takes a detour.
    pub fn blend(&mut self, goal: Angles, share: f64) {
        self.angles = Angles::from_degrees(self.angles.degrees().lerp(&goal.degrees(), share));
    }

    /// Worked out afresh from the angles.
    pub fn matrix(&self) -> Mat3 {
        let Angles { yaw, pitch, roll } = self.angles;
        if self.swapped { rz(roll) * ry(-yaw) * rx(pitch) } else { self.angles.matrix() }
    }

    /// The lines in the world about which pitch, yaw and roll now turn.
    pub fn gimbal_axes(&self) -> [Vec3; 3] {
        let Angles { yaw, pitch, .. } = self.angles;
        let front = Axis::Front.of(&self.matrix());
        if self.swapped {
            [Vec3::x(), Axis::Up.of(&rx(pitch)), front]
        } else {
            [Axis::Right.of(&ry(-yaw)), Vec3::y(), front]
        }
    }

    /// The turn whose axis is about to line up with roll's, and the radians still between them.
    pub fn nearness_to_lock(&self) -> (Axis, f64) {
        let (outer, axes) = (if self.swapped { Axis::Right } else { Axis::Up }, self.gimbal_axes());
        (outer, axes[outer as usize].cross(&axes[2]).norm().min(1.0).asin())
    }

    /// Its eye and its three axes.
    pub fn pose(&self) -> Pose {
        Pose { eye: self.eye, m: self.matrix() }
    }
}
