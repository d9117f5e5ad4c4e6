//! Builds the trees from round shapes. A nearer tree gets more of them.

use triad_camera::rotation::Vec3;
use triad_sim::landscape::FLAT_RADIUS;
use triad_sim::landscape::noise::smoothstep;
use triad_sim::landscape::trees::Tree;

use super::rounds::{Ball, Paint, Rounds};
use crate::render::shapes::bearing;

const TRUNK: Paint = Paint::solid(Vec3::new(0.42, 0.31, 0.23));
/// The turn between one branch and the next, as a fraction of a full turn. The golden angle never forms rows.
const GOLDEN_ANGLE: f64 = 0.381_966;

pub fn add(rounds: &mut Rounds, tree: &Tree) {
    let Tree { foot, crown_centre, crown_radius, crown_half_height, variety } = *tree;
    let crown = Ball::upright(crown_centre, crown_radius, crown_half_height);
    if foot.xz().norm() <= FLAT_RADIUS {
        rounds.add_shadow(crown);
    }
    let size = crown_radius.max(crown_half_height);
    let pixels = rounds.pixels(crown_centre, 2.0 * size) / 2.0;
    if pixels < 2.0 {
        return;
    }
    let tint = (13.0 * variety).fract();
    let colour = if tree.is_cypress() {
        Vec3::new(0.14, 0.37, 0.27).lerp(&Vec3::new(0.21, 0.45, 0.27), tint)
    } else {
        Vec3::new(0.27, 0.52, 0.24).lerp(&Vec3::new(0.55, 0.63, 0.22), tint * tint)
    };
    let leaves = Paint { opacity: smoothstep(2.0, 3.0, pixels), ..Paint::solid(colour) };
    if pixels > 6.0 {
        let trunk = [foot - Vec3::y() * 0.5, crown_centre - Vec3::y() * 0.75 * crown_half_height];
        rounds.add_tube(
            &trunk,
            0.09 * crown_radius + 0.05,
            Paint { opacity: smoothstep(6.0, 9.0, pixels), ..TRUNK },
        );
    }
    // As the tree comes closer, clumps of leaves grow out of its crown.
    let growth = smoothstep(9.0, 18.0, pixels);
    if growth == 0.0 {
        return rounds.add_ball(crown, leaves);
    }
    let clump = |offset: Vec3, scale: f64| {
        let scale = 1.0 + (scale - 1.0) * growth;
        Ball::upright(crown_centre + offset * growth, crown_radius * scale, crown_half_height * scale)
    };
    if tree.is_cypress() {
        for (rise, scale) in [(-0.2, 0.82), (0.25, 0.68), (0.65, 0.42)] {
            let paint = Paint { colour: colour * (1.0 + 0.1 * rise * growth), ..leaves };
            rounds.add_ball(clump(Vec3::y() * rise * crown_half_height, scale), paint);
        }
        return;
    }
    for (index, rise) in (0..).zip([-0.34, -0.28, -0.16, 0.1, 0.45]) {
        let outward = bearing(variety + GOLDEN_ANGLE * f64::from(index)) * (0.5 - rise * rise * 1.6);
        let offset = outward * crown_radius + Vec3::y() * rise * crown_half_height;
        let paint = Paint { colour: colour * (1.0 + 0.2 * rise * growth), ..leaves };
        rounds.add_ball(clump(offset, 0.63), paint);
    }
}
