//! How a faulty camera moves.

use triad_camera::arithmetic::bounded;
use triad_camera::attitude::Angles;
use triad_camera::rotation::{self, Axis, Vec3};

use super::{FaultyCamera, Implementation};
use crate::fault::Fault;

impl FaultyCamera {
    /// Moves `step.x` metres along right, `step.y` along up and `step.z` along front, with this camera's mistakes.
    pub fn travel(&mut self, step: Vec3, implementation: &Implementation) {
        let shift = self.world_step(step, implementation);
        self.pose.eye += shift;
        if !self.has(Fault::TargetLeftBehind) {
            self.target += shift;
        } else if let Some(m) = rotation::try_aim_along(self.target - self.pose.eye, self.pose.up())
            && !implementation.only_view_aims
        {
            // The camera turns to face the old target, but keeps any scale or skew that its matrix had.
            let distortion = self.pose.m * rotation::repair(&self.pose.m).transpose();
            self.pose.m = bounded(distortion * m);
            self.angles = Angles::of(&m);
        }
    }

    /// Converts `step` from the camera's coordinates to the world's, with this camera's mistakes.
    fn world_step(&self, step: Vec3, implementation: &Implementation) -> Vec3 {
        if self.has(Fault::WorldAxisMove) {
            return Vec3::new(step.x, step.y, if implementation.forward_is_south { -step.z } else { step.z });
        }
        let mut axes = self.axes(implementation.faults_in_moves, implementation);
        if implementation.stays_level {
            let front = Axis::Front.of(&axes);
            axes.set_row(2, &Vec3::new(front.x, 0.0, front.z).normalize().transpose());
        }
        axes.tr_mul(&step)
    }
}
