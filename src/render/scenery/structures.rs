//! The round parts of the landmarks: the bridge's ribs and rods, the signs' posts, and the shadows.

use triad_camera::rotation::Vec3;
use triad_sim::landscape::landmarks::{
    BALLOONS, Bridge, SIGN_DISTANCE, SIGN_HALF_WIDTH, SIGN_HEIGHT, TOWERS, bridge,
};

use super::models::SLATE;
use super::rounds::{Ball, Paint, Rounds};
use super::signs::DIRECTIONS;
use crate::render::shapes::bearing;

const STEEL: Paint = Paint::solid(Vec3::new(0.16, 0.5, 0.56));

pub fn add(rounds: &mut Rounds) {
    for (foot, height) in TOWERS {
        rounds.add_shadow(Ball::upright(foot + Vec3::y() * 0.47 * height, 0.12 * height, 0.5 * height));
    }
    for (centre, radius) in BALLOONS {
        rounds.add_shadow(Ball::upright(centre, radius, radius));
    }
    for (turns, side) in DIRECTIONS.into_iter().flat_map(|turns| [(turns, -1.0), (turns, 1.0)]) {
        let foot = bearing(turns) * SIGN_DISTANCE + bearing(turns + 0.25) * side * (SIGN_HALF_WIDTH + 0.05);
        let top = foot + Vec3::y() * (SIGN_HEIGHT + 1.6);
        if rounds.pixels(foot.lerp(&top, 0.5), SIGN_HEIGHT) > 4.0 {
            rounds.add_tube(&[foot, top], 0.14, Paint::solid(SLATE));
            rounds.add_ball(Ball::upright(top, 0.2, 0.2), Paint::solid(SLATE));
        }
    }
    add_bridge(rounds, &bridge());
}

fn add_bridge(rounds: &mut Rounds, bridge: &Bridge) {
    if rounds.pixels(bridge.centre, 1.2 * Bridge::HALF_LENGTH) < 8.0 {
        return;
    }
    for side in [-1.0, 1.0] {
        let rib: Vec<Vec3> =
            (-16..=16).map(|joint| bridge.rib_point(f64::from(joint) / 20.0, side)).collect();
        rounds.add_tube(&rib, Bridge::RIB_RADIUS, STEEL);
        for share in (-6..=6).map(|rod| f64::from(rod) / 9.0) {
            rounds.add_tube(&[bridge.deck_point(share, side), bridge.rib_point(share, side)], 0.25, STEEL);
        }
    }
    for share in [-2.0 / 9.0, 0.0, 2.0 / 9.0] {
        rounds.add_tube(&[bridge.rib_point(share, -1.0), bridge.rib_point(share, 1.0)], 0.4, STEEL);
    }
}
