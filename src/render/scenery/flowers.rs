//! Builds the flowers and stones on the ground near the eye. They show how low and how fast one is flying.

use nalgebra::vector;
use triad_camera::rotation::Vec3;
use triad_sim::landscape::noise::{mix, random_fractions, smoothstep};
use triad_sim::landscape::{HALF_WIDTH, SEA_LEVEL, ground_height, ground_slope};

use super::rounds::{Ball, Paint, Rounds};
use crate::render::constants::LAWN_HALF_WIDTH;

/// The width of the square plots of ground, in metres. Each has one clump of flowers or one stone.
const PLOT: f64 = 4.5;
/// They have shrunk to nothing at this distance, in plots.
const REACH: i32 = 9;
const LEAVES: Paint = Paint::solid(Vec3::new(0.33, 0.55, 0.25));
const STONE: Paint = Paint::solid(Vec3::new(0.72, 0.62, 0.54));
const PETALS: [Vec3; 3] = [Vec3::new(1.0, 1.0, 0.96), Vec3::new(1.0, 0.85, 0.2), Vec3::new(0.93, 0.35, 0.3)];

pub fn add(rounds: &mut Rounds) {
    let eye = rounds.volume.eye;
    let reach = PLOT * f64::from(REACH);
    let is_near_wild_ground = (LAWN_HALF_WIDTH - reach..HALF_WIDTH).contains(&eye.xz().amax());
    if !is_near_wild_ground || eye.y - ground_height(eye.xz()) > reach {
        return;
    }
    let eye_plot = eye.xz().map(|metres| (metres / PLOT).floor() as i32);
    for (across, along) in (-REACH..=REACH).flat_map(|x| (-REACH..=REACH).map(move |z| (x, z))) {
        let (column, row) = (eye_plot.x + across, eye_plot.y + along);
        let [x, z, size, variety] = random_fractions(column, row, 70);
        let place = vector![f64::from(column) + x, f64::from(row) + z] * PLOT;
        let foot = Vec3::new(place.x, ground_height(place), place.y);
        let radius = mix(0.16, 0.34, size) * smoothstep(reach, 0.6 * reach, (foot - eye).norm());
        if place.amax() < LAWN_HALF_WIDTH || foot.y < SEA_LEVEL + 0.3 || rounds.pixels(foot, radius) < 1.0 {
            continue;
        }
        // On a steep slope they would float, because the ground's mesh is not exact.
        if ground_slope(place) > 0.5 {
            continue;
        }
        let has_soil = (-0.5..110.0).contains(&foot.y);
        let centre = foot + Vec3::y() * 0.45 * radius;
        rounds.add_ball(Ball::upright(centre, radius, 0.6 * radius), if has_soil { LEAVES } else { STONE });
        if has_soil && rounds.pixels(foot, radius) > 4.0 {
            let paint = Paint::solid(PETALS[(2.5 * variety) as usize]);
            for offset in [vector![0.55, 0.7, 0.1], vector![-0.4, 0.8, 0.4], vector![-0.1, 0.95, -0.5]] {
                rounds.add_ball(Ball::upright(centre + offset * radius, 0.17 * radius, 0.14 * radius), paint);
            }
        }
    }
}
