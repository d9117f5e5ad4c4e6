//! Numbers that several passes, or a pass and its shader, must agree on.

use triad_sim::water::CELLS;

/// Caustics are thin lines, so their map has two texels to a cell.
pub const SUNLIGHT_TEXELS: usize = 2 * CELLS;
/// The bodies' images feel only this share of the slope. That keeps them in one piece, and near the body.
pub const BODY_RIPPLE: f64 = 0.4;
/// And no more slope than this, along x or z.
pub const BODY_SLOPE: f64 = 0.05;
/// The refractive index for rays that look for bodies. The true one bends them so steeply
/// that they pass in front of the sphere, and its drowned half all but vanishes.
pub const BODY_INDEX: f64 = 1.08;
/// See `shaders/ground.vert`.
pub const SHADOW_REACH: f64 = 1.8;
pub const KERB_HEIGHT: f64 = 0.3;
