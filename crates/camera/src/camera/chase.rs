//! The chase camera: it follows a player, who moves relative to it and turns to face the way.
//!
//! A cross product gives the axis of the player's turn, a dot product gives its angle, and a quaternion makes it.

use std::ops::RangeInclusive;

use nalgebra::UnitQuaternion;

use super::Pose;
use crate::attitude::{Angles, wrapped};
use crate::rotation::{Vec3, ry};

/// A player on the ground, and a camera that follows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChaseCamera {
    /// The player's feet.
    pub player: Vec3,
    /// Carries +z onto the way that the player faces.
    pub facing: UnitQuaternion<f64>,
    /// The camera's own, in radians clockwise from north.
    pub heading: f64,
    /// How far behind the player it is, along the ground. At 0 it looks straight down.
    pub range: f64,
    /// The latest turn that the player had to make.
    pub steering: Option<Steering>,
}

/// One tick of turning from one unit vector toward another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Steering {
    /// The way that the player faced.
    pub from: Vec3,
    /// The way that it travelled.
    pub toward: Vec3,
    /// In radians.
    pub limit: f64,
}

impl Steering {
    /// In an exact about-turn the cross product is zero, and up will do.
    pub fn axis(&self) -> Vec3 {
        self.from.cross(&self.toward).try_normalize(1e-12).unwrap_or_else(Vec3::y)
    }

    /// The arccosine of the dot product, in a form that is exact near 0 and π too.
    pub fn angle(&self) -> f64 {
        self.from.cross(&self.toward).norm().atan2(self.from.dot(&self.toward))
    }

    /// It never overshoots, so the player stops exactly on the way.
    pub fn turn(&self) -> UnitQuaternion<f64> {
        UnitQuaternion::from_scaled_axis(self.axis() * self.angle().min(self.limit))
    }
}

impl ChaseCamera {
    /// Of the eye above the player, in metres.
    pub const HEIGHT: f64 = 5.0;
    /// From the player, in metres along the ground.
    pub const USUAL_RANGE: f64 = 10.0;
    /// Those that the wheel can reach.
    pub const RANGES: RangeInclusive<f64> = 0.0..=30.0;
    /// The player's, in radians a second.
    pub const TURNING_SPEED: f64 = 10.0;

    /// Puts the player ahead of `pose`, facing the same way.
    pub fn at(pose: &Pose, range: f64) -> Self {
        let heading = Angles::of(&pose.m).yaw;
        Self::behind(pose.eye + ry(heading) * Vec3::z() * range, heading, heading, range)
    }

    /// Puts the player on the ground under `place`. Both angles are in radians clockwise from north.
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

    /// The way that the player faces.
    pub fn player_front(&self) -> Vec3 {
        self.facing * Vec3::z()
    }

    /// The camera goes round the player, who does not turn.
    pub fn swing(&mut self, angle: f64) {
        self.heading = wrapped(self.heading + angle);
    }

    /// Moves the player by so many metres of the camera's level right and forward, over so many `seconds`.
    pub fn run(&mut self, right: f64, forward: f64, seconds: f64) {
        let step = ry(self.heading) * Vec3::new(right, 0.0, forward);
        let Some(toward) = step.try_normalize(1e-100) else { return };
        let steering = Steering { from: self.player_front(), toward, limit: Self::TURNING_SPEED * seconds };
        self.facing = steering.turn() * self.facing;
        self.facing.renormalize();
        self.steering = Some(steering);
        self.player += step;
    }

    /// Built from the heading and not by a look-at, so that straight above is no special case.
    pub fn pose(&self) -> Pose {
        let eye = self.player + ry(self.heading) * Vec3::new(0.0, Self::HEIGHT, -self.range);
        Pose {
            eye,
            m: Angles { yaw: self.heading, pitch: -Self::HEIGHT.atan2(self.range), roll: 0.0 }.matrix(),
        }
    }
}
