//! What a goal puts in the scene: a ghost, marks and rings.

use std::f64::consts::TAU;

use egui::Color32;

use crate::camera::Pose;
use crate::lesson::{Goal, RING_RADIUS};
use crate::rotation::Vec3;
use crate::ui::outside;
use crate::ui::sketch::Sketch;
use crate::ui::theme::{DARK, LIGHT};

const VIOLET: Color32 = Color32::from_rgb(170, 50, 220);

/// `eye` is the pilot's, where a ghost stands. `rings_passed` are no longer drawn.
pub fn draw(
    sketch: &Sketch,
    goal: &Goal,
    eye: Vec3,
    rings_passed: usize,
    is_outside: bool,
    taken: &mut Vec<egui::Rect>,
) {
    if let Some(ghost) = goal.ghost.map(|m| Pose { eye, m }) {
        if is_outside {
            outside::ghost(sketch, ghost, VIOLET, taken);
        } else {
            // Its wings on the windscreen, to lay the pilot's own over.
            let at = |x: f64, y: f64| eye + ghost.m.tr_mul(&Vec3::new(x, y, 6.0));
            let wings = [at(-1.0, 0.0), at(-0.36, 0.0), at(0.0, -0.24), at(0.36, 0.0), at(1.0, 0.0)];
            outlined(sketch, &wings, 2.5, VIOLET);
            sketch.label(at(0.0, 1.0), at(0.0, -0.4), "ghost", VIOLET, taken);
        }
    }
    for point in goal.eye.into_iter().chain(goal.target) {
        sketch.dashed(point, Vec3::new(point.x, 0.0, point.z), 1.2, VIOLET);
        if let Some(place) = sketch.place(point) {
            sketch.painter.circle(place, 6.0 * sketch.weight, VIOLET, (2.0, Color32::WHITE));
            sketch.label(point - Vec3::y(), point + Vec3::y() * 0.25, "mark", VIOLET, taken);
        }
    }
    for (index, ring) in goal.rings.iter().enumerate().skip(rings_passed).rev() {
        let at = |x: f64, y: f64| ring.eye + ring.m.tr_mul(&Vec3::new(x, y, 0.0)) * RING_RADIUS;
        let circle: Vec<Vec3> =
            (0..=48).map(|step| (f64::from(step) * TAU / 48.0).sin_cos()).map(|(x, y)| at(x, y)).collect();
        let (width, colour) = if index == rings_passed { (4.0, VIOLET) } else { (2.0, DARK.faint) };
        outlined(sketch, &circle, width, colour);
        sketch.arrow(at(0.0, 1.0), at(0.0, 1.55), 0.6 * width + 0.6, LIGHT.axes[1]);
        sketch.label(ring.eye, at(0.0, -1.05), &(index + 1).to_string(), VIOLET, taken);
    }
}

fn outlined(sketch: &Sketch, points: &[Vec3], width: f32, colour: Color32) {
    sketch.path(points, width + 1.6, Color32::WHITE);
    sketch.path(points, width, colour);
}
