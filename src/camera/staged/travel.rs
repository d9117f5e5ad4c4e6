//! The second stage: moving.

use super::{Habits, StagedCamera};
use crate::arithmetic::bounded;
use crate::attitude::Angles;
use crate::fault::Fault;
use crate::rotation::{self, Axis, Vec3};

impl StagedCamera {
    /// Along its right, up and front.
    pub(crate) fn travel(&mut self, step: Vec3, habits: &Habits) {
        let shift = self.shift(step, habits);
        self.pose.eye += shift;
        if !self.has(Fault::TargetLeftBehind) {
            self.target += shift;
        } else if let Some(m) = rotation::try_aim_along(self.target - self.pose.eye, self.pose.up())
            && !habits.only_view_aims
        {
            let distortion = self.pose.m * rotation::repair(&self.pose.m).transpose();
            self.pose.m = bounded(distortion * m);
            self.angles = Angles::of(&m);
        }
    }

    fn shift(&self, step: Vec3, habits: &Habits) -> Vec3 {
        if self.has(Fault::WorldAxisMove) {
            return Vec3::new(step.x, step.y, if habits.forward_is_south { -step.z } else { step.z });
        }
        let mut axes = self.axes(habits.moved_by, habits);
        if habits.stays_level {
            let front = Axis::Front.of(&axes);
            axes.set_row(2, &Vec3::new(front.x, 0.0, front.z).normalize().transpose());
        }
        axes.tr_mul(&step)
    }
}
