//! Where the trees stand. The island is divided into square plots, and each plot has at most one tree.
//! So the trees near a point can be found without a search.

use nalgebra::{Vector2, vector};
use triad_camera::rotation::Vec3;

use super::ground::{FLAT_RADIUS, HALF_WIDTH, ground_height, ground_slope, plateau_share};
use super::landmarks::{Bridge, bridge};
use super::noise::{mix, noise, random_fractions, smoothstep};

const PLOT: f64 = 16.0;
/// Strips with no trees, so that there is room to fly. Each has two ends and a half-width.
const CLEARINGS: [(Vector2<f64>, Vector2<f64>, f64); 5] = [
    (vector![17.0, 30.0], vector![60.0, 170.0], 22.0),
    (vector![50.0, 135.0], vector![108.0, 130.0], 26.0),
    (vector![108.0, 130.0], vector![136.0, -110.0], 26.0),
    (vector![-FLAT_RADIUS, 0.0], vector![FLAT_RADIUS, 0.0], 30.0),
    (vector![0.0, -FLAT_RADIUS], vector![0.0, FLAT_RADIUS], 30.0),
];

/// A tree. Its crown is an ellipsoid.
#[derive(Clone, Copy, Debug)]
pub struct Tree {
    pub foot: Vec3,
    pub crown_centre: Vec3,
    pub crown_radius: f64,
    pub crown_half_height: f64,
    /// A random number from 0 to 1, which varies the tree's colour and branches.
    pub variety: f64,
}

impl Tree {
    pub fn is_cypress(&self) -> bool {
        self.crown_half_height > 2.0 * self.crown_radius
    }

    pub(super) fn contains(&self, point: Vec3) -> bool {
        let radii = Vec3::new(self.crown_radius, self.crown_half_height, self.crown_radius);
        let is_in_trunk = (point - self.foot).xz().norm() < 0.3 && point.y < self.crown_centre.y;
        is_in_trunk || (point - self.crown_centre).component_div(&radii).norm() < 1.0
    }
}

pub fn all() -> Vec<Tree> {
    let plots = -(HALF_WIDTH / PLOT) as i32..(HALF_WIDTH / PLOT) as i32;
    plots.clone().flat_map(|row| plots.clone().filter_map(move |column| in_plot(column, row))).collect()
}

/// Returns the tree of the plot that `place` is in. No tree reaches out of its plot.
pub(super) fn near(place: Vector2<f64>) -> Option<Tree> {
    in_plot((place.x / PLOT).floor() as i32, (place.y / PLOT).floor() as i32)
}

/// Returns 1 in a wood, 0 in the open, and values between at the edge of a wood.
pub fn woodland(place: Vector2<f64>) -> f64 {
    smoothstep(0.12, 0.34, noise(place, 140.0, 21))
}

fn in_plot(column: i32, row: i32) -> Option<Tree> {
    let [chance, x, z, variety] = random_fractions(column, row, 20);
    let place = vector![f64::from(column) + mix(0.27, 0.73, x), f64::from(row) + mix(0.27, 0.73, z)] * PLOT;
    let is_by_pool = place.norm() < 0.7 * FLAT_RADIUS;
    let density = match plateau_share(place) {
        _ if is_by_pool => 0.45,
        0.0 => mix(0.03, 0.8, woodland(place)),
        _ if (place - bridge().centre.xz()).norm() < 1.2 * Bridge::HALF_LENGTH => 0.0,
        _ => mix(0.02, 0.25, woodland(place)),
    };
    let is_in_clearing = |&(from, to, half_width): &(Vector2<f64>, Vector2<f64>, f64)| {
        let share = ((place - from).dot(&(to - from)) / (to - from).norm_squared()).clamp(0.0, 1.0);
        (place - from.lerp(&to, share)).norm() < half_width
    };
    if chance >= density || CLEARINGS.iter().any(is_in_clearing) {
        return None;
    }
    let height = ground_height(place);
    if !(0.0..85.0).contains(&height) || ground_slope(place) > 0.55 {
        return None;
    }
    let size = mix(0.75, 1.1, (7.0 * variety).fract()) * if is_by_pool { 0.85 } else { 1.2 };
    let [crown_height, crown_radius, crown_half_height] =
        if variety < 0.35 { [5.0, 1.3, 4.6] } else { [4.6, 3.0, 2.6] }.map(|metres| metres * size);
    let foot = Vec3::new(place.x, height, place.y);
    Some(Tree {
        foot,
        crown_centre: foot + Vec3::y() * crown_height,
        crown_radius,
        crown_half_height,
        variety,
    })
}
