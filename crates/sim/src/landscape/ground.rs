//! The height of the ground. A place is a point's x and z, in metres from the pool.

use nalgebra::{Vector2, vector};
use triad_camera::rotation::Vec3;

use super::landmarks::ARCH;
use super::noise::{mix, noise, smooth_min, smoothstep};
use crate::water;

/// The island and its shallow water fit in a square that reaches this far from the pool.
pub const HALF_WIDTH: f64 = 1024.0;
/// The ground is level, at y = 0, within this distance of the pool.
pub const FLAT_RADIUS: f64 = 170.0;
pub const SEA_LEVEL: f64 = -3.0;
const SEA_FLOOR: f64 = SEA_LEVEL - 8.0;
const PLATEAU_HEIGHT: f64 = 58.0;

/// Each mountain's x, z, radius and height.
const MOUNTAINS: [[f64; 4]; 5] = [
    [-290.0, 640.0, 380.0, 205.0],
    [-590.0, 440.0, 280.0, 120.0],
    [30.0, 760.0, 250.0, 90.0],
    [470.0, 560.0, 330.0, 135.0],
    [20.0, -620.0, 300.0, 75.0],
];

/// Returns the height of the ground, or of the sea where that is higher.
pub fn surface_height(place: Vector2<f64>) -> f64 {
    ground_height(place).max(SEA_LEVEL)
}

/// Returns how far a point is below the ground or the sea. Returns `None` if it is in the air or in the pool.
pub fn depth_under_surface(point: Vec3) -> Option<f64> {
    let is_in_pool = point.xz().amax() <= water::HALF_WIDTH && point.y >= -water::DEPTH;
    Some(surface_height(point.xz()) - point.y).filter(|&depth| depth > 0.0 && !is_in_pool)
}

/// Returns the height of the ground, which may be under the sea.
pub fn ground_height(place: Vector2<f64>) -> f64 {
    let from_pool = place.norm();
    if from_pool <= FLAT_RADIUS {
        return 0.0;
    }
    if from_pool >= HALF_WIDTH {
        return SEA_FLOOR;
    }
    let inland = distance_inland(place);
    let beach = (SEA_LEVEL + 0.09 * inland).clamp(SEA_FLOOR, 0.0);
    if inland <= 0.0 {
        return beach;
    }
    let hills = hills(place) * smoothstep(FLAT_RADIUS, 360.0, from_pool) * smoothstep(10.0, 150.0, inland);
    let on_plateau = plateau_share(place);
    let land = if on_plateau > 0.0 {
        let plateau = (PLATEAU_HEIGHT + 3.0 * noise(place, 90.0, 9)) * cliff(inland / 45.0);
        mix(hills, plateau, cliff(on_plateau))
    } else {
        hills
    };
    with_canyon(place, beach + land)
}

/// Returns how far the ground rises or falls in one metre along x or along z, whichever is more.
pub fn ground_slope(place: Vector2<f64>) -> f64 {
    let height = ground_height(place);
    let rise = |step: Vector2<f64>| (ground_height(place + step) - height).abs();
    rise(Vector2::x()).max(rise(Vector2::y()))
}

/// Returns the x of the river that runs south along the bottom of the canyon.
pub fn canyon_centre(z: f64) -> f64 {
    -480.0 + 55.0 * (z / 62.0).sin() + 22.0 * (z / 150.0 + 1.0).sin()
}

/// Returns the change in [`canyon_centre`] for each metre along z.
pub(super) fn canyon_slant(z: f64) -> f64 {
    canyon_centre(z + 0.5) - canyon_centre(z - 0.5)
}

/// Returns 1 on the plateau that the canyon cuts through, 0 away from it, and values between on its edge.
pub fn plateau_share(place: Vector2<f64>) -> f64 {
    let inside = smooth_min(-285.0 - place.x, 215.0 - place.y, 90.0);
    if inside < -110.0 {
        return 0.0;
    }
    let inside = inside + 30.0 * noise(place, 310.0, 11);
    ((inside + 34.0 * noise(place, 130.0, 7) + 9.0 * noise(place, 33.0, 8)) / 55.0).clamp(0.0, 1.0)
}

/// Returns roughly how far a place is from the coast. It is negative in the sea.
fn distance_inland(place: Vector2<f64>) -> f64 {
    const BAY_CENTRE: Vector2<f64> = vector![730.0, -300.0];
    let smooth_coast = smooth_min(865.0 - place.norm(), (place - BAY_CENTRE).norm() - 500.0, 130.0);
    let island = smooth_coast + 62.0 * noise(place, 210.0, 1) + 20.0 * noise(place, 70.0, 2);
    // Each leg of the arch stands on a bank of sand.
    let from_arch = (place - ARCH.foot.xz()).abs();
    island.max(1.5 * (19.0 - (from_arch - vector![0.0, ARCH.half_span + 4.0]).norm()))
}

fn hills(place: Vector2<f64>) -> f64 {
    let rolling = 17.0 + 20.0 * noise(place, 230.0, 3) + 7.0 * noise(place, 85.0, 4);
    let mut mountains = 0.0;
    for [x, z, radius, height] in MOUNTAINS {
        let nearness = (1.0 - (place - vector![x, z]).norm() / radius).max(0.0);
        mountains += height * nearness * nearness * (2.0 - nearness);
    }
    if mountains > 0.0 {
        // The absolute value of noise has sharp creases, which become ridges when it is subtracted.
        let ridges = [(170.0, 0.42), (75.0, 0.2), (31.0, 0.07)];
        let gullies: f64 = ridges.iter().map(|&(size, depth)| depth * noise(place, size, 5).abs()).sum();
        mountains *= 1.15 - gullies;
    }
    rolling.max(0.0) + mountains
}

/// Rises from 0 to 1 as `share` does, in two steep steps with a gentler slope between them.
fn cliff(share: f64) -> f64 {
    0.5 * smoothstep(0.0, 0.62, share) + 0.5 * smoothstep(0.38, 1.0, share)
}

/// Cuts the canyon into ground that is `height` high.
fn with_canyon(place: Vector2<f64>, height: f64) -> f64 {
    if !(-650.0..-310.0).contains(&place.x) || place.y > 260.0 {
        return height;
    }
    let from_river = (place.x - canyon_centre(place.y)).abs() / (1.0 + canyon_slant(place.y).powi(2)).sqrt();
    if from_river > 52.0 {
        return height;
    }
    let floor = mix(SEA_LEVEL - 1.2, SEA_LEVEL + 1.2, smoothstep(3.0, 13.0, from_river));
    let wall = cliff((from_river - 15.0 + 4.0 * noise(place, 30.0, 10)) / 31.0);
    mix(height, floor.min(height), (1.0 - wall) * smoothstep(260.0, 140.0, place.y))
}
