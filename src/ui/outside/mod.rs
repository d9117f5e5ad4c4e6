//! The outside view: each camera as a paper aircraft, with its axes, frustum, target and trail.

mod aircraft;
mod construction;
mod orbit;

use aircraft::Aircraft;
use egui::{Color32, Rect};
pub use orbit::Orbit;

use super::panel::Pointed;
use super::sketch::Sketch;
use super::theme::LIGHT;
use crate::camera::Pose;
use crate::input::Seat;
use crate::rotation::Axis;
use crate::simulator::Moment;

const ARROW_METRES: f64 = 2.5;
const INK: Color32 = LIGHT.text;

/// `aspect` is that of a pilot's view. A turn's sweep shows while it is under way, or if it is `kept`.
/// Labels keep clear of what is `taken`.
pub fn draw(
    sketch: &Sketch,
    moment: &Moment,
    names: [&str; 2],
    aspect: f64,
    pointed: Option<Pointed>,
    kept: bool,
    taken: &mut Vec<Rect>,
) {
    let is_alone = moment.fleet.second.is_none();
    let aircraft: Vec<Aircraft> = Seat::BOTH
        .into_iter()
        .zip(moment.fleet.rigs())
        .map(|(seat, rig)| Aircraft { sketch, rig, pose: rig.pose(), seat })
        .collect();
    for aircraft in &aircraft {
        aircraft.trail(moment.world.trail(aircraft.seat));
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
            aircraft.draw_beside_another(names[aircraft.seat as usize], taken);
        }
    }
}

/// A see-through aircraft, a little larger than the real one so that it shows when the two coincide.
pub fn ghost(sketch: &Sketch, pose: Pose, ink: Color32, taken: &mut Vec<Rect>) {
    let larger = Pose { m: pose.m * 1.5, ..pose };
    aircraft::airframe(sketch, &larger, ink.gamma_multiply(0.25), ink);
    for axis in Axis::ALL {
        let tip = pose.eye + axis.of(&pose.m) * 1.25 * ARROW_METRES;
        sketch.dashed(pose.eye, tip, 2.0, LIGHT.axis(axis));
        sketch.arrow(pose.eye.lerp(&tip, 0.93), tip, 2.0, LIGHT.axis(axis).gamma_multiply(0.6));
    }
    sketch.label(pose.eye, pose.eye - larger.front() * 1.9, "ghost", ink, taken);
}
