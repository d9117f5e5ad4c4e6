//! The island around the pool: the shape of its ground, its trees and its landmarks.
//!
//! All of it is computed from fixed seeds, so it is the same on every computer. The renderer draws it, and a race
//! asks it what the camera has hit. Saved races depend on its shape, so a change here changes how they replay.

mod collision;
mod ground;
pub mod landmarks;
pub mod noise;
pub mod trees;

pub use collision::{Obstacle, collision};
pub use ground::{
    FLAT_RADIUS, HALF_WIDTH, SEA_LEVEL, canyon_centre, depth_under_surface, ground_height, ground_slope,
    plateau_share, surface_height,
};
pub use landmarks::{ARCH, bridge};
