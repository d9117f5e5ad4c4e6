//! A whole turn, gathered from the many small ones that make it, so that its numbers can be read.

use triad_camera::attitude::radians;
use triad_camera::rotation::{Axis, Mat3, Vec3};

/// A mouse that rests for longer than this has begun another drag.
const DRAG_PAUSE_SECONDS: f64 = 0.24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TurnCause {
    Exact,
    Drag,
    /// With the signs of the pitch, yaw and roll that are held.
    Keys(Vec3),
}

/// The camera's matrix is now `r × before`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub before: Mat3,
    pub r: Mat3,
    /// The pitch, yaw and roll that went into `r`.
    pub degrees: Vec3,
    cause: TurnCause,
    idle_seconds: f64,
}

impl Turn {
    /// The row that stays and the degrees turned about it, unless several turns were mixed.
    pub fn about_one_axis(&self) -> Option<(Axis, f64)> {
        let mut turned = Axis::ALL.into_iter().filter(|&axis| self.degrees[axis as usize] != 0.0);
        let (axis, another) = (turned.next()?, turned.next());
        let degrees = self.degrees[axis as usize];
        // A drag that goes up, across and back down has no net pitch, but it has left a roll.
        let is_pure = (axis.rotation(radians(degrees)) - self.r).amax() < 1e-6;
        (another.is_none() && is_pure).then_some((axis, degrees))
    }

    pub fn is_under_way(&self) -> bool {
        self.idle_seconds < DRAG_PAUSE_SECONDS / 2.0
    }

    pub(super) fn continue_or_begin(latest: Option<Self>, cause: TurnCause, m: Mat3) -> Self {
        let goes_on = |turn: &Self| match cause {
            TurnCause::Exact => false,
            TurnCause::Drag => turn.cause == cause && turn.idle_seconds < DRAG_PAUSE_SECONDS,
            // Fingers never leave two keys at the same moment, so only a new key begins a new turn.
            TurnCause::Keys(now) => {
                let only_let_go =
                    |held: Vec3| now.iter().zip(&held).all(|(now, held)| now == held || *now == 0.0);
                matches!(turn.cause, TurnCause::Keys(held) if only_let_go(held)) && turn.idle_seconds == 0.0
            }
        };
        let fresh = Self { before: m, r: Mat3::identity(), degrees: Vec3::zeros(), cause, idle_seconds: 0.0 };
        Self { cause, idle_seconds: 0.0, ..latest.filter(goes_on).unwrap_or(fresh) }
    }

    pub(super) fn add(&mut self, axis: Axis, degrees: f64) {
        self.r = axis.rotation(radians(degrees)) * self.r;
        self.degrees[axis as usize] += degrees;
    }

    /// For a camera that does not turn by multiplying: the R that would have done the same.
    pub(super) fn take_r_from(&mut self, after: &Mat3) {
        let r = self.before.try_inverse().map(|inverse| after * inverse);
        self.r = r.filter(|r| r.amax() < 1e6).unwrap_or_else(Mat3::identity);
    }

    pub(super) fn idle(&mut self, seconds: f64) {
        self.idle_seconds = (self.idle_seconds + seconds).min(DRAG_PAUSE_SECONDS);
    }
}
