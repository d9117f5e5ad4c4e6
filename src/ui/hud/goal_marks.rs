//! What a goal puts in the scene: a ghost, marks and rings.

use std::f64::consts::TAU;

use egui::Color32;
use triad_camera::camera::Pose;
use triad_camera::rotation::Vec3;
use triad_sim::lesson::{Goal, RING_RADIUS};

use super::outside;
use super::scene_painter::ScenePainter;
use crate::ui::widgets::theme::{DARK, LIGHT};

const VIOLET: Color32 = Color32::from_rgb(170, 50, 220);

/// `eye` is the pilot's, where a ghost stands. `rings_passed` are no longer drawn.
pub fn draw(
    scene: &ScenePainter,
    goal: &Goal,
    eye: Vec3,
    rings_passed: usize,
    is_outside: bool,
    taken: &mut Vec<egui::Rect>,
) {
    if let Some(ghost) = goal.ghost.map(|m| Pose { eye, m }) {
        if is_outside {
            outside::ghost(scene, ghost, VIOLET, taken);
        } else {
            // Its wings on the windscreen, to lay the pilot's own over.
            let at = |x: f64, y: f64| eye + ghost.m.tr_mul(&Vec3::new(x, y, 6.0));
            let wings = [at(-1.0, 0.0), at(-0.36, 0.0), at(0.0, -0.24), at(0.36, 0.0), at(1.0, 0.0)];
            outlined(scene, &wings, 2.5, VIOLET);
            scene.label(at(0.0, 1.0), at(0.0, -0.4), "ghost", VIOLET, taken);
        }
    }
    for point in goal.eye.into_iter().chain(goal.target) {
        scene.dashed(point, Vec3::new(point.x, 0.0, point.z), 1.2, VIOLET);
        if let Some(place) = scene.place(point) {
            scene.painter.circle(place, 6.0 * scene.weight, VIOLET, (2.0, Color32::WHITE));
            scene.label(point - Vec3::y(), point + Vec3::y() * 0.25, "mark", VIOLET, taken);
        }
    }
    for (index, ring) in goal.rings.iter().enumerate().skip(rings_passed).rev() {
        let at = |x: f64, y: f64| ring.eye + ring.m.tr_mul(&Vec3::new(x, y, 0.0)) * RING_RADIUS;
        let circle: Vec<Vec3> =
            (0..=48).map(|step| (f64::from(step) * TAU / 48.0).sin_cos()).map(|(x, y)| at(x, y)).collect();
        let (width, colour) = if index == rings_passed { (4.0, VIOLET) } else { (2.0, DARK.faint) };
        outlined(scene, &circle, width, colour);
        scene.arrow(at(0.0, 1.0), at(0.0, 1.55), 0.6 * width + 0.6, LIGHT.axes[1]);
        scene.label(ring.eye, at(0.0, -1.05), &(index + 1).to_string(), VIOLET, taken);
    }
}

fn outlined(scene: &ScenePainter, points: &[Vec3], width: f32, colour: Color32) {
    scene.path(points, width + 1.6, Color32::WHITE);
    scene.path(points, width, colour);
}
