//! The words for an eye that is under the ground or the sea.

use triad_camera::rotation::Vec3;
use triad_sim::landscape::{SEA_LEVEL, depth_under_surface, ground_height};
use triad_text::numbers::distance;

/// Returns words that complete the sentence "You are …", or `None` if the eye is in the air or in the pool.
pub fn place(eye: Vec3) -> Option<&'static str> {
    depth_under_surface(eye).map(|_| match ground_height(eye.xz()) {
        ..SEA_LEVEL => "under the sea",
        _ if eye.y > 0.0 => "inside a hill",
        _ => "under the ground",
    })
}

/// Says where the eye is. If flying up would bring it out, the message says so.
pub fn message(eye: Vec3, can_fly_out: bool) -> Option<String> {
    let (place, depth) = (place(eye)?, distance(depth_under_surface(eye)?.ceil()));
    let advice = if can_fly_out { " Fly up to get out, or press Home." } else { "" };
    Some(format!("You are {place}, {depth} below the surface.{advice}"))
}
