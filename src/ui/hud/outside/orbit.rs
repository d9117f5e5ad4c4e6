//! Where the outside view stands. It follows the aircraft's place but not its attitude, so that turns show.

use triad_camera::attitude::Angles;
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
    /// Behind, above and to the right, with the pool beyond the aircraft.
    fn default() -> Self {
        Self { angles: Angles { yaw: -0.98, pitch: -0.36, roll: 0.0 }, distance: 9.0 }
    }
}

impl Orbit {
    /// It backs off to take in both cameras, or a camera and its player.
    pub fn viewpoint(&self, rigs: &Rigs, aspect: f64) -> Viewpoint {
        let (eye, player) = (
            rigs.first.pose().eye,
            matches!(rigs.first.camera, Camera::Chase(_)).then(|| rigs.first.target()),
        );
        let other = rigs.second.map(|second| second.pose().eye).or(player).unwrap_or(eye);
        let (centre, distance) = (eye.lerp(&other, 0.5), self.distance + 1.1 * (other - eye).norm());
        let axes = self.angles.matrix();
        // A tall view widens, so that the target stays in it.
        let field_of_view = 2.0 * (0.62 / aspect).max(0.4).atan();
        Viewpoint {
            eye: centre - Axis::Front.of(&axes) * distance,
            axes,
            lens: Lens { field_of_view, ..Lens::default() },
            aspect,
        }
    }

    /// By a drag of so many points.
    pub fn swing(&mut self, drag: egui::Vec2) {
        const RADIANS_PER_POINT: f64 = 0.008;
        self.angles.yaw += f64::from(drag.x) * RADIANS_PER_POINT;
        self.angles.pitch = (self.angles.pitch - f64::from(drag.y) * RADIANS_PER_POINT).clamp(-1.55, 1.55);
    }

    /// By so many points of the wheel.
    pub fn zoom(&mut self, scroll: f32) {
        self.distance = (self.distance * f64::from(-0.003 * scroll).exp()).clamp(4.0, 300.0);
    }
}
