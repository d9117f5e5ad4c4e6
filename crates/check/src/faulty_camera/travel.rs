//! The second stage: moving.

use triad_camera::arithmetic::bounded;
use triad_camera::attitude::Angles;
use triad_camera::rotation::{self, Axis, Vec3};

use super::{FaultyCamera, Implementation};
use crate::fault::Fault;

impl FaultyCamera {
    /// Along its right, up and front.
    pub fn travel(&mut self, step: Vec3, implementation: &Implementation) {
        let shift = self.shift(step, implementation);
        self.pose.eye += shift;
        if !self.has(Fault::TargetLeftBehind) {
            self.target += shift;
        } else if let Some(m) = rotation::try_aim_along(self.target - self.pose.eye, self.pose.up())
            && !implementation.only_view_aims
        {
            let distortion = self.pose.m * rotation::repair(&self.pose.m).transpose();
            self.pose.m = bounded(distortion * m);
            self.angles = Angles::of(&m);
        }
    }

    fn shift(&self, step: Vec3, implementation: &Implementation) -> Vec3 {
        if self.has(Fault::WorldAxisMove) {
            return Vec3::new(step.x, step.y, if implementation.forward_is_south { -step.z } else { step.z });
        }
        let mut axes = self.axes(implementation.moved_by, implementation);
        if implementation.stays_level {
            let front = Axis::Front.of(&axes);
            axes.set_row(2, &Vec3::new(front.x, 0.0, front.z).normalize().transpose());
        }
        axes.tr_mul(&step)
    }
}
