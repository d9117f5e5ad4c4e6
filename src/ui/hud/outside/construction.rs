//! What the outside view adds for a camera that builds its axes in a way of its own.

use egui::{Color32, Rect, Stroke};
use triad_camera::camera::{EulerCamera, Pose};
use triad_camera::rotation::{Axis, Vec3, aim_along};
use triad_sim::any_camera::Camera;

use super::{ARROW_METRES, INK};
use crate::ui::hud::scene_painter::ScenePainter;
use crate::ui::widgets::theme::LIGHT;

pub fn draw(scene: &ScenePainter, camera: &Camera, taken: &mut Vec<Rect>) {
    match camera {
        Camera::Euler(euler) => gimbal_rings(scene, euler),
        Camera::LookAt(look_at) => cross_product(scene, &look_at.pose(), taken),
        _ => {}
    }
}

/// Each ring turns about its axle, and has the colour of the row that such a turn would leave alone.
fn gimbal_rings(scene: &ScenePainter, camera: &EulerCamera) {
    let radii = if camera.swapped { [2.2, 1.9, 1.6] } else { [1.9, 2.2, 1.6] };
    for ((axis, axle), radius) in Axis::ALL.into_iter().zip(camera.gimbal_axes()).zip(radii) {
        let plane = aim_along(axle, Vec3::y());
        let point = |step: u8| {
            let (sine, cosine) = (std::f64::consts::TAU * f64::from(step) / 32.0).sin_cos();
            camera.eye + plane.tr_mul(&Vec3::new(cosine, sine, 0.0)) * radius
        };
        scene.path(&(0..=32).map(point).collect::<Vec<_>>(), 2.4, LIGHT.axis(axis).gamma_multiply(0.75));
    }
}

/// The parallelogram of the world's up and front. Its area is the length of their cross product, and right stands square to it.
fn cross_product(scene: &ScenePainter, pose: &Pose, taken: &mut Vec<Rect>) {
    let (eye, up, front) = (pose.eye, Vec3::y() * 1.2 * ARROW_METRES, pose.front() * ARROW_METRES);
    let tint = LIGHT.axis(Axis::Right);
    scene.polygon(
        &[Vec3::zeros(), up, up + front, front].map(|corner| eye + corner * 0.5),
        tint.gamma_multiply(0.25),
        Stroke::new(1.0, tint),
    );
    scene.arrow(eye, eye + up, 1.8, Color32::from_gray(70));
    scene.label(eye + front, eye + up, "(0, 1, 0)", INK, taken);
}
