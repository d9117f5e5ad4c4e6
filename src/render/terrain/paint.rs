//! Paints the colour map of the island, and the noise map of the sea. The light never changes, so it is painted in.

use std::array;

use nalgebra::{Vector2, vector};
use triad_camera::rotation::Vec3;
use triad_sim::landscape::noise::{noise, repeating_noise, smoothstep};
use triad_sim::landscape::trees::{self, Tree};
use triad_sim::landscape::{FLAT_RADIUS, HALF_WIDTH, SEA_LEVEL, plateau_share};

use super::heights::{self, POINTS, SPACING, SQUARES};
use crate::render::constants::LAWN_HALF_WIDTH;
use crate::render::light::{LAWN, SUN};

pub const NOISE_TEXELS: usize = 128;
/// The hills are lit from the east, and from higher up than the sun. The true sun would leave every slope that faces
/// the pool in shadow.
const HILL_LIGHT: Vec3 = Vec3::new(0.64, 0.768, 0.0);

const GRASS: Vec3 = Vec3::new(0.42, 0.63, 0.30);
const DRY_GRASS: Vec3 = Vec3::new(0.69, 0.72, 0.36);
const WOODLAND: Vec3 = Vec3::new(0.27, 0.49, 0.27);
const SAND: Vec3 = Vec3::new(0.95, 0.87, 0.68);
const GRANITE: Vec3 = Vec3::new(0.58, 0.55, 0.53);
const SNOW: Vec3 = Vec3::new(0.98, 0.98, 1.0);
const RED_SANDSTONE: Vec3 = Vec3::new(0.80, 0.40, 0.26);
const PALE_SANDSTONE: Vec3 = Vec3::new(0.95, 0.70, 0.46);

/// Returns one RGBA texel for each point of the grid. Its alpha says how strongly the layers of the rock show.
pub fn colour_map(heights: &[f32], trees: &[Tree]) -> Vec<[u8; 4]> {
    let sunlight = sunlight(heights, trees);
    let texel = |point: usize| {
        let height = f64::from(heights[point]);
        if height < SEA_LEVEL - 2.0 {
            return to_bytes(SAND, 0.0);
        }
        // Only the sea reaches the edge of the grid, so this point has four neighbours.
        let slope = |step: usize| f64::from(heights[point + step] - heights[point - step]) / (2.0 * SPACING);
        let normal = Vec3::new(-slope(1), 1.0, -slope(POINTS)).normalize();
        let (colour, layers) = material(heights::place(point), height, normal);
        let direct = f64::from(sunlight[point]) * (normal.dot(&HILL_LIGHT) / HILL_LIGHT.y).max(0.0);
        // Level ground in full sunlight gets a light of exactly 1, so that it matches the lawn.
        let from_sky = Vec3::new(0.66, 0.66, 0.78) * (0.86 + 0.14 * normal.y - 0.14 * normal.z);
        to_bytes(colour.component_mul(&(from_sky + Vec3::new(0.34, 0.34, 0.22) * direct)), layers)
    };
    (0..heights.len()).map(texel).collect()
}

/// Returns the colour of the ground, and how strongly it is layered.
fn material(place: Vector2<f64>, height: f64, normal: Vec3) -> (Vec3, f64) {
    let patches = noise(place, 47.0, 30);
    let steepness = 1.0 - normal.y;
    let is_sandstone = smoothstep(0.0, 0.25, plateau_share(place));
    let dryness = 0.3 + 0.55 * noise(place, 120.0, 31) + 0.35 * patches + 0.55 * is_sandstone;
    let mut colour = GRASS.lerp(&DRY_GRASS, smoothstep(0.0, 1.0, dryness));
    let is_wild = smoothstep(LAWN_HALF_WIDTH + SPACING, 0.7 * FLAT_RADIUS, place.amax());
    let is_wooded = trees::woodland(place) * (1.0 - is_sandstone) * smoothstep(100.0, 70.0, height);
    colour = LAWN.lerp(&colour.lerp(&WOODLAND, 0.75 * is_wooded), is_wild);

    // On the plateau the rock depends on the height too, so that no grass grows halfway up a wall.
    let is_wall = is_sandstone * smoothstep(-2.5, 2.0, height) * smoothstep(56.0, 50.0, height);
    let is_rock = smoothstep(0.15, 0.26, steepness + 0.05 * patches + smoothstep(70.0, 260.0, height) * 0.6)
        .max(is_wall);
    let is_sand = smoothstep(-0.5, -1.4, height + 0.4 * patches - 4.0 * is_sandstone);
    let sandstone = RED_SANDSTONE.lerp(&PALE_SANDSTONE, 0.35 + 0.35 * (height / 4.5).sin() + height / 200.0);
    colour = colour.lerp(&SAND.lerp(&PALE_SANDSTONE, 0.7 * is_sandstone), is_sand);
    colour = colour.lerp(&GRANITE.lerp(&sandstone, is_sandstone), is_rock);
    let is_snow = smoothstep(126.0, 138.0, height + 22.0 * patches - 60.0 * steepness + 20.0);
    (colour.lerp(&SNOW, is_snow), is_rock * (1.0 - is_snow) * (0.3 + 0.7 * is_sandstone))
}

/// Returns how much of the direct light reaches each point, from 0 to 1.
fn sunlight(heights: &[f32], trees: &[Tree]) -> Vec<f32> {
    let drop_per_point = (SPACING * HILL_LIGHT.y / HILL_LIGHT.x) as f32;
    let mut sunlight = vec![1.0; heights.len()];
    for (lights, heights) in sunlight.chunks_mut(POINTS).zip(heights.chunks(POINTS)) {
        // The light comes along the row, so one pass from the east finds the height of the shadow at every point.
        let mut shadow_top = f32::MIN;
        for (light, &height) in lights.iter_mut().zip(heights).rev() {
            shadow_top = height.max(shadow_top - drop_per_point);
            *light = (1.0 - (shadow_top - height) / 9.0).max(0.0);
        }
    }
    // Trees on level ground get sharper shadows, which are drawn separately.
    for tree in trees.iter().filter(|tree| tree.foot.xz().norm() > FLAT_RADIUS) {
        let line = |metres: f64| (((metres + HALF_WIDTH) / SPACING).round() as usize).clamp(1, SQUARES - 1);
        let shadow = tree.foot - SUN * tree.crown_radius;
        let centre = line(shadow.z) * POINTS + line(shadow.x);
        sunlight[centre] *= 0.2;
        for neighbour in [centre - 1, centre + 1, centre - POINTS, centre + POINTS] {
            sunlight[neighbour] *= 0.7;
        }
    }
    sunlight
}

/// Returns a texture that repeats, with two unrelated patterns of noise in red and green.
pub fn noise_map() -> Vec<[u8; 4]> {
    let texel = |index: usize| {
        let place = vector![index % NOISE_TEXELS, index / NOISE_TEXELS].cast::<f64>() / NOISE_TEXELS as f64;
        let [red, green] = array::from_fn(|channel| {
            let octave = |&(bumps, strength): &(i32, f64)| {
                let place = place * f64::from(bumps);
                strength * repeating_noise(place.x, place.y, bumps, 40 + channel as u32)
            };
            0.5 + [(8, 0.2), (16, 0.2), (32, 0.17)].iter().map(octave).sum::<f64>()
        });
        to_bytes(Vec3::new(red, green, 0.0), 0.0)
    };
    (0..NOISE_TEXELS * NOISE_TEXELS).map(texel).collect()
}

fn to_bytes(colour: Vec3, alpha: f64) -> [u8; 4] {
    [colour.x, colour.y, colour.z, alpha].map(|channel| (255.0 * channel + 0.5) as u8)
}
