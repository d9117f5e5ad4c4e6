//! The viewpoint of the outside view.
//!
//! It follows the aircraft's position but not its attitude, so that the aircraft can be seen to turn.

use triad_camera::attitude::{Angles, radians};
use triad_camera::projection::{Lens, Viewpoint};
use triad_camera::rotation::Axis;
use triad_sim::any_camera::Camera;
use triad_sim::world::Rigs;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    angles: Angles,
    distance: f64,
}

impl Default for Orbit {
    /// Starts behind the aircraft, above it and to its right, with the pool in the background.
    fn default() -> Self {
        Self { angles: Angles { yaw: -0.98, pitch: -0.36, roll: 0.0 }, distance: 9.0 }
    }
}

const MAX_PITCH: f64 = 1.55;
const MIN_DISTANCE: f64 = 4.0;
const MAX_DISTANCE: f64 = 300.0;

impl Orbit {
    /// Takes the yaw and the pitch in degrees, and the distance in metres.
    pub fn from_numbers([yaw, pitch, distance]: [f64; 3]) -> Self {
        let angles =
            Angles { yaw: radians(yaw), pitch: radians(pitch).clamp(-MAX_PITCH, MAX_PITCH), roll: 0.0 };
        Self { angles, distance: distance.clamp(MIN_DISTANCE, MAX_DISTANCE) }
    }

    /// Returns what [`Orbit::from_numbers`] takes.
    pub fn numbers(&self) -> [f64; 3] {
        [self.angles.yaw.to_degrees(), self.angles.pitch.to_degrees(), self.distance]
    }

    /// Returns a viewpoint that is far enough away to show both cameras, or a chase camera and its player.
    pub fn viewpoint(&self, rigs: &Rigs, aspect: f64) -> Viewpoint {
        let eye = rigs.first.pose().eye;
        let player = matches!(rigs.first.camera, Camera::Chase(_)).then(|| rigs.first.target());
        let other = rigs.second.map(|second| second.pose().eye).or(player).unwrap_or(eye);
        let centre = eye.lerp(&other, 0.5);
        let distance = self.distance + 1.1 * (other - eye).norm();
        let axes = self.angles.matrix();
        // A narrow view gets a larger field of view, so that the target stays visible.
        let field_of_view = 2.0 * (0.62 / aspect).max(0.4).atan();
        Viewpoint {
            eye: centre - Axis::Front.of(&axes) * distance,
            axes,
            lens: Lens { field_of_view, ..Lens::default() },
            aspect,
        }
    }

    /// Moves the viewpoint around the aircraft. `drag` is how far the pointer moved, in points.
    pub fn rotate(&mut self, drag: egui::Vec2) {
        const RADIANS_PER_POINT: f64 = 0.008;
        self.angles.yaw += f64::from(drag.x) * RADIANS_PER_POINT;
        self.angles.pitch =
            (self.angles.pitch - f64::from(drag.y) * RADIANS_PER_POINT).clamp(-MAX_PITCH, MAX_PITCH);
    }

    /// Moves the viewpoint nearer or farther. `scroll` is how far the wheel scrolled, in points.
    pub fn zoom(&mut self, scroll: f32) {
        self.distance = (self.distance * f64::from(-0.003 * scroll).exp()).clamp(MIN_DISTANCE, MAX_DISTANCE);
    }
}
