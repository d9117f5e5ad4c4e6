//! What a camera has done lately: where its eye has been, and how far its matrix has drifted.

use std::collections::VecDeque;

use triad_camera::rotation::{self, Vec3};

use super::Rig;

const SPACING: f64 = 0.25;
const MAX_POINTS: usize = 240;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trail {
    points: VecDeque<Vec3>,
    errors: VecDeque<f64>,
    ticks_adrift: u32,
}

impl Trail {
    const TICKS_PER_ERROR: u32 = 12;
    pub const MAX_ERRORS: usize = 200;

    /// Oldest first.
    pub fn points(&self) -> impl Iterator<Item = Vec3> {
        self.points.iter().copied()
    }

    /// Of [`rotation::error`] while repair is off, oldest first.
    pub fn errors(&self) -> impl Iterator<Item = f64> {
        self.errors.iter().copied()
    }

    pub(super) fn restart_at(&mut self, eye: Vec3) {
        self.points = [eye].into();
    }

    pub(super) fn extend_to(&mut self, eye: Vec3) {
        if self.points.back().is_none_or(|last| (eye - last).norm_squared() >= SPACING * SPACING) {
            push_latest(&mut self.points, eye, MAX_POINTS);
        }
    }

    pub(super) fn tick(&mut self, rig: &Rig) {
        if rig.repair {
            self.errors.clear();
            self.ticks_adrift = 0;
            return;
        }
        if self.ticks_adrift == 0 {
            push_latest(&mut self.errors, rotation::error(&rig.pose().m), Self::MAX_ERRORS);
        }
        self.ticks_adrift = (self.ticks_adrift + 1) % Self::TICKS_PER_ERROR;
    }
}

fn push_latest<T>(latest: &mut VecDeque<T>, value: T, most: usize) {
    if latest.len() == most {
        latest.pop_front();
    }
    latest.push_back(value);
}
