//! The sun and the air, on which the shaders, the shadows and the painted hills agree.

use triad_camera::rotation::Vec3;

/// Toward the sun: 25° up, 24° east of north, so that it and its glitter show from the start.
pub const SUN: Vec3 = Vec3::new(0.368_629, 0.422_618, 0.827_953);
/// The colour that things fade to in the distance.
pub const HAZE: Vec3 = Vec3::new(0.70, 0.80, 0.82);
pub const UNDERGROUND_HAZE: Vec3 = Vec3::new(0.15, 0.23, 0.32);
pub const REFRACTIVE_INDEX: f64 = 1.333;

/// Snell's law, for a unit direction that crosses flat water.
pub fn in_water(in_air: Vec3) -> Vec3 {
    let level = in_air.xz() / REFRACTIVE_INDEX;
    Vec3::new(level.x, (1.0 - level.norm_squared()).sqrt().copysign(in_air.y), level.y)
}
