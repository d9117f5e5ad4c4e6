//! The outside view: each camera as a paper aircraft, with its axes, frustum, target and trail.

mod aircraft;
mod construction;
mod orbit;

use aircraft::Aircraft;
use egui::Color32;
pub use orbit::Orbit;

use super::panel::Pointed;
use super::sketch::Sketch;
use super::theme::LIGHT;
use crate::input::Seat;
use crate::simulator::Moment;

const ARROW_METRES: f64 = 2.5;
const INK: Color32 = LIGHT.text;

/// `aspect` is that of a pilot's view. A turn's sweep shows while it is under way, or if it is `kept`.
pub fn draw(
    sketch: &Sketch,
    moment: &Moment,
    names: [&str; 2],
    aspect: f64,
    pointed: Option<Pointed>,
    kept: bool,
) {
    let is_alone = moment.fleet.second.is_none();
    let mut taken = Vec::new();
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
                &mut taken,
            );
        } else {
            aircraft.draw_beside_another(names[aircraft.seat as usize], &mut taken);
        }
    }
}
