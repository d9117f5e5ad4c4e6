//! Where an eye has been lately.

use std::collections::VecDeque;

use crate::rotation::Vec3;

const SPACING: f64 = 0.25;
const MOST_POINTS: usize = 240;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trail(VecDeque<Vec3>);

impl Trail {
    /// Oldest first.
    pub fn points(&self) -> impl ExactSizeIterator<Item = Vec3> {
        self.0.iter().copied()
    }

    pub(super) fn restart_at(&mut self, eye: Vec3) {
        self.0.clear();
        self.0.push_back(eye);
    }

    pub(super) fn extend_to(&mut self, eye: Vec3) {
        if self.0.back().is_none_or(|last| (eye - last).norm_squared() >= SPACING * SPACING) {
            if self.0.len() == MOST_POINTS {
                self.0.pop_front();
            }
            self.0.push_back(eye);
        }
    }
}
