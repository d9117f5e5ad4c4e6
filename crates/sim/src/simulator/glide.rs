//! A jump of the camera, shown as a short flight. The world has already made it.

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
    pub(super) fn leaving(from: Pose) -> Self {
        Self { from, elapsed: 0.0 }
    }

    /// Gives whether it is over.
    pub(super) fn advance(&mut self, seconds: f64) -> bool {
        self.elapsed += seconds;
        self.elapsed >= SECONDS
    }

    /// Draws `camera` back toward where it was. There is no way between a rotation and a mirror, so that stays a jump.
    pub(super) fn hold_back(&self, camera: &mut Camera) {
        if let Camera::Matrix(to) = camera
            && [self.from.m, to.m].iter().all(|m| Health::of(m).is_rotation())
        {
            let share = super::animation::ease(self.elapsed / SECONDS);
            let turned = quaternion(&self.from.m).slerp(&quaternion(&to.m), share);
            *to = Pose {
                eye: self.from.eye.lerp(&to.eye, share),
                m: turned.to_rotation_matrix().matrix().transpose(),
            };
        }
    }
}
