//! A camera's recent history: where its eye has been, and how far its matrix has drifted from a rotation.

use std::collections::VecDeque;

use triad_camera::rotation::{self, Vec3};

use super::Rig;

/// The least distance between two points of a trail, in metres.
const SPACING: f64 = 0.25;
const MAX_POINTS: usize = 240;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trail {
    points: VecDeque<Vec3>,
    errors: VecDeque<f64>,
    ticks_since_sample: u32,
}

impl Trail {
    const TICKS_PER_SAMPLE: u32 = 12;
    pub const MAX_ERRORS: usize = 200;

    /// Returns the recent positions of the eye, oldest first.
    pub fn points(&self) -> impl Iterator<Item = Vec3> {
        self.points.iter().copied()
    }

    /// Returns the samples of [`rotation::error`] that were taken while repair was off, oldest first.
    pub fn errors(&self) -> impl Iterator<Item = f64> {
        self.errors.iter().copied()
    }

    pub(super) fn restart_at(&mut self, eye: Vec3) {
        self.points = [eye].into();
    }

    pub(super) fn extend_to(&mut self, eye: Vec3) {
        if self.points.back().is_none_or(|last| (eye - last).norm_squared() >= SPACING * SPACING) {
            push_bounded(&mut self.points, eye, MAX_POINTS);
        }
    }

    pub(super) fn tick(&mut self, rig: &Rig) {
        if rig.repair {
            self.errors.clear();
            self.ticks_since_sample = 0;
            return;
        }
        if self.ticks_since_sample == 0 {
            push_bounded(&mut self.errors, rotation::error(&rig.pose().m), Self::MAX_ERRORS);
        }
        self.ticks_since_sample = (self.ticks_since_sample + 1) % Self::TICKS_PER_SAMPLE;
    }
}

/// Appends `value`, and drops the oldest value if the queue is full.
fn push_bounded<T>(queue: &mut VecDeque<T>, value: T, max_len: usize) {
    if queue.len() == max_len {
        queue.pop_front();
    }
    queue.push_back(value);
}
