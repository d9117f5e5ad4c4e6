//! The kerb round the pool, which keeps the chase camera's player out of the water.

use triad_camera::camera::ChaseCamera;
use triad_camera::rotation::Vec3;

use crate::water::HALF_WIDTH;

/// Where the player starts, on the open ground south of the pool.
const START: Vec3 = Vec3::new(0.0, 0.0, -24.0);
/// The player stays at least this far from the pool's centre, along x or along z.
const MIN_DISTANCE: f64 = HALF_WIDTH + 1.0;

fn is_inside(point: Vec3) -> bool {
    point.xz().amax() < MIN_DISTANCE
}

/// Moves a player who has been placed in the pool to the starting place.
pub fn place_outside(camera: ChaseCamera) -> ChaseCamera {
    if is_inside(camera.player) { ChaseCamera { player: START, ..camera } } else { camera }
}

/// Stops a player who has run from `before` into the pool, at the side that the player crossed.
pub fn stop_at_edge(camera: &mut ChaseCamera, before: Vec3) {
    if !is_inside(camera.player) {
        return;
    }
    if before.x.abs() >= MIN_DISTANCE {
        camera.player.x = MIN_DISTANCE.copysign(before.x);
    } else {
        camera.player.z = MIN_DISTANCE.copysign(before.z);
    }
}
