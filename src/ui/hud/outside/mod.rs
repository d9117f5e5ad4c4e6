//! The outside view. It draws each camera as a paper aircraft, with its axes, frustum, target and trail.

mod aircraft;
mod construction;
mod orbit;

use egui::{Color32, Rect};
use triad_camera::camera::Pose;
use triad_camera::rotation::Axis;
use triad_sim::input::RigId;
use triad_sim::simulator::RenderState;

use super::scene_painter::ScenePainter;
use crate::ui::hud::highlight::Hovered;
use crate::ui::widgets::theme::LIGHT;
use aircraft::Aircraft;

pub use orbit::Orbit;

const ARROW_METRES: f64 = 2.5;
const LINE_COLOUR: Color32 = LIGHT.text;

/// Draws the cameras and their trails.
///
/// `aspect` is the aspect ratio of a pilot's view. The arcs of a turn are drawn while the turn is under way, and also
/// afterwards if `shows_finished_turn` is set. Labels avoid the rectangles in `occupied`.
pub fn draw(
    scene_painter: &ScenePainter,
    render_state: &RenderState,
    names: [&str; 2],
    aspect: f64,
    hovered_part: Option<Hovered>,
    shows_finished_turn: bool,
    occupied: &mut Vec<Rect>,
) {
    let is_alone = render_state.rigs.second.is_none();
    let aircraft: Vec<Aircraft> = RigId::BOTH
        .into_iter()
        .zip(render_state.rigs.iter())
        .map(|(rig_id, rig)| Aircraft { scene_painter, rig, pose: rig.pose(), rig_id })
        .collect();
    for aircraft in &aircraft {
        aircraft.trail(render_state.world.trail(aircraft.rig_id));
    }
    for aircraft in aircraft.iter().rev() {
        if is_alone {
            aircraft.draw_alone(
                aspect,
                hovered_part,
                aircraft.rig.turn.filter(|turn| shows_finished_turn || turn.is_under_way()),
                occupied,
            );
        } else {
            aircraft.draw_beside_another(names[aircraft.rig_id as usize], occupied);
        }
    }
}

/// Draws a translucent aircraft. It is larger than the real one, so that it is still visible when the two coincide.
pub fn ghost(scene_painter: &ScenePainter, pose: Pose, colour: Color32, occupied: &mut Vec<Rect>) {
    let larger = Pose { m: pose.m * 1.5, ..pose };
    aircraft::airframe(scene_painter, &larger, colour.gamma_multiply(0.25), colour);
    for axis in Axis::ALL {
        let tip = pose.eye + axis.of(&pose.m) * 1.25 * ARROW_METRES;
        scene_painter.dashed(pose.eye, tip, 2.0, LIGHT.axis(axis));
        scene_painter.arrow(pose.eye.lerp(&tip, 0.93), tip, 2.0, LIGHT.axis(axis).gamma_multiply(0.6));
    }
    scene_painter.label(pose.eye, pose.eye - larger.front() * 1.9, "ghost", colour, occupied);
}
