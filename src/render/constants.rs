//! Constants that are shared by several render passes, or by a pass and its shader.

use triad_sim::water::CELLS;

/// The width of the sunlight map. Caustics are thin lines, so it has twice the resolution of the water's grid.
pub const SUNLIGHT_TEXELS: usize = 2 * CELLS;
/// The fraction of the water's slope that distorts the reflections and refractions of the sphere and the cube. Using
/// less than the whole slope keeps each image in one piece, and close to its body.
pub const BODY_RIPPLE: f64 = 0.4;
/// The largest slope, along x or along z, that distorts those images.
pub const BODY_SLOPE: f64 = 0.05;
/// The refractive index for rays that are tested against the bodies. The true index bends rays down so steeply that
/// they pass in front of the sphere, and its submerged half almost disappears.
pub const BODY_INDEX: f64 = 1.08;
/// The lawn is a square that reaches this far from the pool's centre.
pub const LAWN_HALF_WIDTH: f64 = 64.0;
/// The ground's small patterns have faded out where a pixel is this many metres wide.
pub const MAX_DETAIL_PIXEL: f64 = 0.75;
/// The sea's large waves repeat after this many metres.
pub const SEA_TILE: f64 = 200.0;
/// The height of the stone rim around the pool, in metres.
pub const KERB_HEIGHT: f64 = 0.3;
