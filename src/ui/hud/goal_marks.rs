//! Draws a lesson's goal in a view: a ghost aircraft to match, points to reach, and rings to fly through.

use std::f64::consts::TAU;

use egui::Color32;
use triad_camera::camera::Pose;
use triad_camera::rotation::Vec3;
use triad_sim::lesson::{Goal, RING_RADIUS};

use super::outside;
use super::scene_painter::ScenePainter;
use crate::ui::widgets::theme::{DARK, LIGHT};

pub const VIOLET: Color32 = Color32::from_rgb(170, 50, 220);

/// Draws `goal` in one view. The ghost is placed at `eye`, the pilot's position. The first `rings_passed` rings are
/// left out.
pub fn draw(scene_painter: &ScenePainter, goal: &Goal, eye: Vec3, rings_passed: usize, is_outside: bool) {
    if let Some(ghost) = goal.ghost.map(|m| Pose { eye, m }) {
        draw_ghost(scene_painter, ghost, "ghost", is_outside);
    }
    for point in goal.eye.into_iter().chain(goal.target) {
        scene_painter.dashed(point, Vec3::new(point.x, 0.0, point.z), 1.2, VIOLET);
        scene_painter.dot(point, 6.0, VIOLET, Color32::WHITE);
        scene_painter.label(point - Vec3::y(), point + Vec3::y() * 0.25, "mark", VIOLET);
    }
    for (index, ring) in goal.rings.iter().enumerate().skip(rings_passed).rev() {
        let at = |x: f64, y: f64| ring.eye + ring.m.tr_mul(&Vec3::new(x, y, 0.0)) * RING_RADIUS;
        let circle: Vec<Vec3> =
            (0..=48).map(|step| (f64::from(step) * TAU / 48.0).sin_cos()).map(|(x, y)| at(x, y)).collect();
        let (width, colour) = if index == rings_passed { (4.0, VIOLET) } else { (2.0, DARK.faint) };
        outlined_path(scene_painter, &circle, width, colour);
        scene_painter.arrow(at(0.0, 1.0), at(0.0, 1.55), 0.6 * width + 0.6, LIGHT.axes[1]);
        // The number of a later ring could be mistaken for that of a nearer one.
        if index == rings_passed {
            scene_painter.label(ring.eye, at(0.0, -1.05), &(index + 1).to_string(), VIOLET);
        }
    }
}

/// Draws a camera that is not really there.
pub fn draw_ghost(scene_painter: &ScenePainter, ghost: Pose, name: &str, is_outside: bool) {
    const MIN_DISTANCE_FOR_AIRCRAFT: f64 = 5.0;
    if is_outside || (ghost.eye - scene_painter.viewpoint.eye).norm() > MIN_DISTANCE_FOR_AIRCRAFT {
        return outside::ghost(scene_painter, ghost, name, VIOLET);
    }
    // From close by, the pilot sees only the ghost's wings symbol. The learner lines up their own symbol with it.
    let at = |x: f64, y: f64| ghost.eye + ghost.m.tr_mul(&Vec3::new(x, y, 6.0));
    let wings = [at(-1.0, 0.0), at(-0.36, 0.0), at(0.0, -0.24), at(0.36, 0.0), at(1.0, 0.0)];
    outlined_path(scene_painter, &wings, 2.5, VIOLET);
    scene_painter.label(at(0.0, 1.0), at(0.0, -0.4), name, VIOLET);
}

/// Draws a path with a white outline.
fn outlined_path(scene_painter: &ScenePainter, points: &[Vec3], width: f32, colour: Color32) {
    scene_painter.path(points, width + 1.6, Color32::WHITE);
    scene_painter.path(points, width, colour);
}
