//! The outside view: each camera as a paper aircraft, with its axes, frustum, target and trail.

mod aircraft;
mod construction;
mod orbit;

use egui::{Color32, Rect};
use triad_camera::camera::Pose;
use triad_camera::rotation::Axis;
use triad_sim::input::RigId;
use triad_sim::simulator::RenderState;

use super::scene_painter::ScenePainter;
use crate::ui::hud::highlight::Pointed;
use crate::ui::widgets::theme::LIGHT;
use aircraft::Aircraft;

pub use orbit::Orbit;

const ARROW_METRES: f64 = 2.5;
const INK: Color32 = LIGHT.text;

/// `aspect` is that of a pilot's view. A turn's sweep shows while it is under way, or if it is `kept`.
/// Labels keep clear of what is `taken`.
pub fn draw(
    scene: &ScenePainter,
    render_state: &RenderState,
    names: [&str; 2],
    aspect: f64,
    pointed: Option<Pointed>,
    kept: bool,
    taken: &mut Vec<Rect>,
) {
    let is_alone = render_state.rigs.second.is_none();
    let aircraft: Vec<Aircraft> = RigId::BOTH
        .into_iter()
        .zip(render_state.rigs.iter())
        .map(|(rig_id, rig)| Aircraft { scene, rig, pose: rig.pose(), rig_id })
        .collect();
    for aircraft in &aircraft {
        aircraft.trail(render_state.world.trail(aircraft.rig_id));
    }
    for aircraft in aircraft.iter().rev() {
        if is_alone {
            aircraft.draw_in_full(
                aspect,
                pointed,
                aircraft.rig.turn.filter(|turn| kept || turn.is_under_way()),
                taken,
            );
        } else {
            aircraft.draw_beside_another(names[aircraft.rig_id as usize], taken);
        }
    }
}

/// A see-through aircraft, a little larger than the real one so that it shows when the two coincide.
pub fn ghost(scene: &ScenePainter, pose: Pose, ink: Color32, taken: &mut Vec<Rect>) {
    let larger = Pose { m: pose.m * 1.5, ..pose };
    aircraft::airframe(scene, &larger, ink.gamma_multiply(0.25), ink);
    for axis in Axis::ALL {
        let tip = pose.eye + axis.of(&pose.m) * 1.25 * ARROW_METRES;
        scene.dashed(pose.eye, tip, 2.0, LIGHT.axis(axis));
        scene.arrow(pose.eye.lerp(&tip, 0.93), tip, 2.0, LIGHT.axis(axis).gamma_multiply(0.6));
    }
    scene.label(pose.eye, pose.eye - larger.front() * 1.9, "ghost", ink, taken);
}
