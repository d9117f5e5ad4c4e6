//! Draws what helps a racer in a view: the marker of the next ring, the ghosts, and the names of the races.
//! The renderer draws the rings themselves.

use egui::{Color32, Shape, Ui, vec2};
use triad_camera::camera::Pose;
use triad_camera::rotation::Vec3;
use triad_sim::race::{Course, Gate, Race};
use triad_sim::simulator::Simulator;

use super::goal_marks::VIOLET;
use super::scene_painter::ScenePainter;
use super::{instruments, outside};
use crate::ui::widgets::theme::{DARK, LIGHT};

const PULSE_SECONDS: f64 = 0.4;

/// Marks the next ring in a pilot's view, and shows that a ring has just been passed.
pub fn guide(ui: &Ui, scene_painter: &ScenePainter, race: &Race) {
    if let Some(seconds) = race.seconds_since_ring().filter(|&seconds| seconds < PULSE_SECONDS) {
        pulse(scene_painter, (seconds / PULSE_SECONDS) as f32);
    }
    let camera = Pose { eye: scene_painter.viewpoint.eye, m: scene_painter.viewpoint.axes };
    // The centre of a ring leaves the view just before the ring is passed. An arrow to it would then mislead.
    let is_as_good_as_passed = race.next_gate().is_some_and(|gate| {
        gate.fits_wings(&camera)
            && gate.missed_by(camera.eye, camera.target(0.6 * gate.width)).is_some_and(|metres| metres <= 0.0)
    });
    let index = race.rings_passed() + usize::from(is_as_good_as_passed);
    let Some(gate) = race.course.gates.get(index) else { return };
    let Some(place) = scene_painter.place(gate.centre).filter(|&place| scene_painter.rect.contains(place))
    else {
        return instruments::arrow_to(ui, scene_painter, gate.centre, &format!("ring {}", index + 1), 1.8);
    };
    if gate.is_slot {
        wing_line(scene_painter, gate, if gate.fits_wings(&camera) { DARK.axes[1] } else { DARK.warning });
    }
    let corners =
        [vec2(0.0, -8.0), vec2(8.0, 0.0), vec2(0.0, 8.0), vec2(-8.0, 0.0)].map(|corner| place + corner);
    scene_painter.painter.add(Shape::convex_polygon(corners.into(), DARK.target, (1.5, DARK.background)));
}

/// Draws the line along which the wings have to lie.
fn wing_line(scene_painter: &ScenePainter, gate: &Gate, colour: Color32) {
    // The line is as long on the screen from any distance.
    let half = gate.pose().right() * 0.12 * (gate.centre - scene_painter.viewpoint.eye).norm();
    scene_painter.line(gate.centre - half, gate.centre + half, 3.4, DARK.background);
    scene_painter.line(gate.centre - half, gate.centre + half, 2.0, colour);
}

/// Draws a circle that spreads from the middle of the view and fades, as `progress` goes from 0 to 1.
fn pulse(scene_painter: &ScenePainter, progress: f32) {
    let rect = scene_painter.rect;
    let radius = rect.size().min_elem() * (0.15 + 0.5 * progress.sqrt());
    let colour = DARK.axes[1].gamma_multiply(1.0 - progress * progress);
    let point = |step: u8| {
        rect.center() + egui::Vec2::angled(f32::from(step) * std::f32::consts::TAU / 48.0) * radius
    };
    scene_painter
        .painter
        .add(Shape::closed_line((0..48).map(point).collect(), (9.0 - 6.0 * progress, colour)));
}

/// Draws each ghost where it was when its clock showed what this race's clock shows.
pub fn ghosts(scene_painter: &ScenePainter, simulator: &Simulator, race: &Race, seconds_ahead: f64) {
    let Some(seconds) = race.seconds().filter(|_| race.has_started() && !race.is_finished()) else { return };
    for (name, run) in simulator.ghosts() {
        // A ghost that is nearer would fill the view.
        let pose = run.pose_at(seconds + seconds_ahead);
        if let Some(pose) = pose.filter(|pose| (pose.eye - scene_painter.viewpoint.eye).norm() > 5.0) {
            outside::plain_ghost(scene_painter, pose, name, VIOLET);
        }
    }
}

/// Names the race that each first ring starts. The higher the camera is, the more distant rings it names.
pub fn name_first_rings(scene_painter: &ScenePainter) {
    let eye = scene_painter.viewpoint.eye;
    for course in Course::built_in() {
        let gate = &course.gates[0];
        if (gate.centre - eye).norm() < 100.0 + 8.0 * eye.y.clamp(0.0, 150.0) {
            let top = gate.centre + Vec3::y() * (gate.half_height() + 0.5);
            scene_painter.label(gate.centre, top, &format!("{} race", course.title), LIGHT.target);
        }
    }
}
