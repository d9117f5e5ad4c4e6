//! The chase camera follows a player. The player moves relative to the camera, and turns to face where it is going.
//!
//! The player's turn is a quaternion. Its axis comes from a cross product, and its angle comes from a dot product.

use std::ops::RangeInclusive;

use nalgebra::UnitQuaternion;

use super::Pose;
use crate::attitude::{Angles, wrapped};
use crate::rotation::{Vec3, ry};

/// A player on the ground, and a camera that follows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChaseCamera {
    /// The position of the player's feet, in metres.
    pub player: Vec3,
    /// The rotation that takes +z to the direction that the player faces.
    pub facing: UnitQuaternion<f64>,
    /// The camera's heading, in radians clockwise from north. The player may face another way.
    pub heading: f64,
    /// The horizontal distance from the camera to the player, in metres. At 0 the camera looks straight down.
    pub range: f64,
    /// The player's most recent turn, or `None` if the player has not moved yet.
    pub steering: Option<Steering>,
}

/// One time step of turning from one unit vector toward another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Steering {
    /// The direction that the player faced before the step.
    pub from: Vec3,
    /// The direction in which the player moved.
    pub toward: Vec3,
    /// The largest turn that is allowed in this step, in radians.
    pub limit: f64,
}

impl Steering {
    /// Returns the unit axis of the turn.
    /// If the two directions are equal or opposite, their cross product is zero, so the world's up is returned.
    pub fn axis(&self) -> Vec3 {
        self.from.cross(&self.toward).try_normalize(1e-12).unwrap_or_else(Vec3::y)
    }

    /// Returns the angle between the two directions.
    /// This equals the arccosine of their dot product, but `atan2` stays accurate near 0 and π.
    pub fn angle(&self) -> f64 {
        self.from.cross(&self.toward).norm().atan2(self.from.dot(&self.toward))
    }

    /// Returns the rotation for this step. It turns by at most `limit`, and never turns past `toward`.
    pub fn turn(&self) -> UnitQuaternion<f64> {
        UnitQuaternion::from_scaled_axis(self.axis() * self.angle().min(self.limit))
    }
}

impl ChaseCamera {
    /// The height of the eye above the player, in metres.
    pub const HEIGHT: f64 = 5.0;
    /// The default horizontal distance from the camera to the player, in metres.
    pub const USUAL_RANGE: f64 = 10.0;
    /// The values of `range` that the user can choose, for example with the mouse wheel.
    pub const RANGES: RangeInclusive<f64> = 0.0..=30.0;
    /// How fast the player turns, in radians per second.
    pub const TURNING_SPEED: f64 = 10.0;

    /// Creates a chase camera whose player stands `range` metres ahead of `pose` and has the same heading.
    pub fn at(pose: &Pose, range: f64) -> Self {
        let heading = Angles::of(&pose.m).yaw;
        Self::behind(pose.eye + ry(heading) * Vec3::z() * range, heading, heading, range)
    }

    /// Creates a chase camera whose player stands on the ground under `place`.
    /// The player's `facing` and the camera's `heading` are in radians clockwise from north.
    pub fn behind(place: Vec3, facing: f64, heading: f64, range: f64) -> Self {
        let player = Vec3::new(place.x, 0.0, place.z);
        Self {
            player,
            facing: UnitQuaternion::from_scaled_axis(Vec3::y() * facing),
            heading,
            range,
            steering: None,
        }
    }

    /// Returns the direction that the player faces.
    pub fn player_front(&self) -> Vec3 {
        self.facing * Vec3::z()
    }

    /// Moves the camera around the player by `angle` radians. The player does not turn.
    pub fn swing(&mut self, angle: f64) {
        self.heading = wrapped(self.heading + angle);
    }

    /// Moves the player `right` and `forward` metres along the ground, relative to the camera's heading.
    /// The player also turns toward that direction, as far as it can in `seconds`.
    pub fn run(&mut self, right: f64, forward: f64, seconds: f64) {
        let step = ry(self.heading) * Vec3::new(right, 0.0, forward);
        let Some(toward) = step.try_normalize(1e-100) else { return };
        let steering = Steering { from: self.player_front(), toward, limit: Self::TURNING_SPEED * seconds };
        self.facing = steering.turn() * self.facing;
        self.facing.renormalize();
        self.steering = Some(steering);
        self.player += step;
    }

    /// Returns the camera's eye and axes.
    /// The matrix is built from angles, not by a look-at, so looking straight down needs no special case.
    pub fn pose(&self) -> Pose {
        let eye = self.player + ry(self.heading) * Vec3::new(0.0, Self::HEIGHT, -self.range);
        Pose {
            eye,
            m: Angles { yaw: self.heading, pitch: -Self::HEIGHT.atan2(self.range), roll: 0.0 }.matrix(),
        }
    }
}
