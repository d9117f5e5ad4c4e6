//! Lighting constants that the shaders, the shadows and the island's colour map must all agree on.

use triad_camera::rotation::Vec3;

/// The unit vector toward the sun, which is 25° up and 24° east of north. That puts the sun and its reflection in view
/// when the program starts.
pub const SUN: Vec3 = Vec3::new(0.368_629, 0.422_618, 0.827_953);
/// The colour that things fade to in the distance.
pub const HAZE: Vec3 = Vec3::new(0.70, 0.81, 0.90);
/// The colour of the sky at the horizon.
pub const HORIZON: Vec3 = Vec3::new(0.84, 0.90, 0.94);
pub const LAWN: Vec3 = Vec3::new(0.49, 0.67, 0.35);
pub const UNDERGROUND_HAZE: Vec3 = Vec3::new(0.15, 0.23, 0.32);
pub const REFRACTIVE_INDEX: f64 = 1.333;

/// Refracts a unit direction in air through a flat water surface, by Snell's law, and returns the direction in the
/// water.
pub fn in_water(in_air: Vec3) -> Vec3 {
    let horizontal = in_air.xz() / REFRACTIVE_INDEX;
    Vec3::new(horizontal.x, (1.0 - horizontal.norm_squared()).sqrt().copysign(in_air.y), horizontal.y)
}
