//! Extra drawings in the outside view that show how an Euler camera or a look-at camera builds its axes.

use egui::{Color32, Rect, Stroke};
use triad_camera::camera::{EulerCamera, Pose};
use triad_camera::rotation::{Axis, Vec3, aim_along};
use triad_sim::any_camera::Camera;

use super::{ARROW_METRES, LINE_COLOUR};
use crate::ui::hud::scene_painter::ScenePainter;
use crate::ui::widgets::theme::LIGHT;

pub fn draw(scene_painter: &ScenePainter, camera: &Camera, occupied: &mut Vec<Rect>) {
    match camera {
        Camera::Euler(euler) => gimbal_rings(scene_painter, euler),
        Camera::LookAt(look_at) => cross_product(scene_painter, &look_at.pose(), occupied),
        _ => {}
    }
}

/// Draws one ring for each of pitch, yaw and roll. A ring has the colour of the row that its turn leaves unchanged.
fn gimbal_rings(scene_painter: &ScenePainter, camera: &EulerCamera) {
    let radii = if camera.swapped { [2.2, 1.9, 1.6] } else { [1.9, 2.2, 1.6] };
    for ((axis, ring_axis), radius) in Axis::ALL.into_iter().zip(camera.gimbal_axes()).zip(radii) {
        let plane = aim_along(ring_axis, Vec3::y());
        let point = |step: u8| {
            let (sine, cosine) = (std::f64::consts::TAU * f64::from(step) / 32.0).sin_cos();
            camera.eye + plane.tr_mul(&Vec3::new(cosine, sine, 0.0)) * radius
        };
        scene_painter.path(
            &(0..=32).map(point).collect::<Vec<_>>(),
            2.4,
            LIGHT.axis(axis).gamma_multiply(0.75),
        );
    }
}

/// Draws the parallelogram formed by the world's up and the camera's front. Its area is the length of their cross
/// product, and the camera's right is perpendicular to it.
fn cross_product(scene_painter: &ScenePainter, pose: &Pose, occupied: &mut Vec<Rect>) {
    let eye = pose.eye;
    let up = Vec3::y() * 1.2 * ARROW_METRES;
    let front = pose.front() * ARROW_METRES;
    let tint = LIGHT.axis(Axis::Right);
    scene_painter.polygon(
        &[Vec3::zeros(), up, up + front, front].map(|corner| eye + corner * 0.5),
        tint.gamma_multiply(0.25),
        Stroke::new(1.0, tint),
    );
    scene_painter.arrow(eye, eye + up, 1.8, Color32::from_gray(70));
    scene_painter.label(eye + front, eye + up, "(0, 1, 0)", LINE_COLOUR, occupied);
}
