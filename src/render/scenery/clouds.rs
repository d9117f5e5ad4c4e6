//! Builds the clouds from soft balls. Their pattern repeats, so there are clouds to pass however far one flies.

use triad_camera::rotation::Vec3;
use triad_sim::landscape::noise::{mix, random_fractions, smoothstep};

use super::rounds::{Ball, Paint, Rounds};
use crate::render::shapes::bearing;

/// The width of the square plots of sky, in metres. A plot has at most one cloud.
const PLOT: f64 = 520.0;
/// The pattern repeats after this many plots.
const PERIOD: f64 = 64.0;
/// Clouds have faded out at this distance, in plots.
const REACH: i32 = 4;
/// The balls of one cloud. Each has a distance along the cloud, a distance across it, and a radius.
const PUFFS: [[f64; 3]; 7] = [
    [-0.05, 0.0, 0.46],
    [0.38, 0.1, 0.36],
    [-0.48, -0.08, 0.31],
    [0.76, -0.04, 0.23],
    [-0.82, 0.06, 0.19],
    [0.15, -0.36, 0.28],
    [-0.22, 0.36, 0.26],
];

pub fn add(rounds: &mut Rounds) {
    let eye = rounds.volume.eye;
    let eye_plot = eye.xz().map(|metres| (metres / PLOT).floor());
    for (across, along) in (-REACH..=REACH).flat_map(|x| (-REACH..=REACH).map(move |z| (x, z))) {
        let (column, row) = (eye_plot.x + f64::from(across), eye_plot.y + f64::from(along));
        let [x, z, height, variety] =
            random_fractions(column.rem_euclid(PERIOD) as i32, row.rem_euclid(PERIOD) as i32, 53);
        let base = Vec3::new((column + x) * PLOT, mix(190.0, 360.0, height), (row + z) * PLOT);
        let half_length = mix(50.0, 105.0, (5.0 * variety).fract());
        let opacity = smoothstep(f64::from(REACH), 0.75 * f64::from(REACH), (base - eye).xz().norm() / PLOT);
        if variety < 0.35 || opacity == 0.0 || rounds.pixels(base, 1.3 * half_length) < 2.0 {
            continue;
        }
        let heading = 7.0 * variety;
        for [along, across, radius] in PUFFS.map(|puff| puff.map(|share| share * half_length)) {
            // The balls all rest on the same level, so the cloud has a flat bottom.
            let half_height = 0.78 * radius;
            let centre =
                base + bearing(heading) * along + bearing(heading + 0.25) * across + Vec3::y() * half_height;
            let paint = Paint { colour: Vec3::new(0.97, 0.97, 0.99), opacity, contrast: 0.1, softness: 0.2 };
            rounds.add_ball(Ball::upright(centre, radius, half_height), paint);
        }
    }
}
