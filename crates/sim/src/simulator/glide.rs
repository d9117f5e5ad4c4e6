//! Animates a jump of the camera as a short flight. The world has already made the jump, so only the drawing changes.

use triad_camera::attitude::quaternion;
use triad_camera::camera::Pose;
use triad_camera::rotation::Health;

use crate::any_camera::Camera;

const SECONDS: f64 = 0.9;

#[derive(Clone, Copy, Debug)]
pub(super) struct Glide {
    from: Pose,
    elapsed: f64,
}

impl Glide {
    pub(super) fn starting_at(from: Pose) -> Self {
        Self { from, elapsed: 0.0 }
    }

    /// Lets `seconds` pass. Returns true once the glide has ended.
    pub(super) fn advance(&mut self, seconds: f64) -> bool {
        self.elapsed += seconds;
        self.elapsed >= SECONDS
    }

    /// Moves `camera` back to the pose that the glide has reached between its start and the camera's real pose.
    /// Only a matrix camera glides, and only between two rotations: no smooth path leads to a mirrored matrix.
    pub(super) fn interpolate(&self, camera: &mut Camera) {
        if let Camera::Matrix(to) = camera
            && [self.from.m, to.m].iter().all(|m| Health::of(m).is_rotation())
        {
            let fraction = super::animation::ease(self.elapsed / SECONDS);
            let turned = quaternion(&self.from.m).slerp(&quaternion(&to.m), fraction);
            *to = Pose {
                eye: self.from.eye.lerp(&to.eye, fraction),
                m: turned.to_rotation_matrix().matrix().transpose(),
            };
        }
    }
}
