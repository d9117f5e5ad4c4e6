//! Adds up the many small turns of a drag or a held key into one turn, so that its numbers are large enough to read.

use triad_camera::attitude::radians;
use triad_camera::rotation::{Axis, Mat3, Vec3};

/// If the mouse rests for this long, its next movement starts a new turn.
const DRAG_PAUSE_SECONDS: f64 = 0.24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TurnCause {
    /// A single command that turns by a given angle.
    Exact,
    Drag,
    /// Held keys. The vector holds the signs of their pitch, yaw and roll.
    Keys(Vec3),
}

/// A camera's latest turn. The camera's matrix is now `r × before`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    /// The camera's matrix before the turn.
    pub before: Mat3,
    /// The rotation matrix of the whole turn.
    pub r: Mat3,
    /// The total pitch, yaw and roll that were multiplied into `r`.
    pub degrees: Vec3,
    cause: TurnCause,
    idle_seconds: f64,
}

impl Turn {
    /// Returns the axis and the angle in degrees, or `None` if the turn was not about a single axis.
    pub fn about_one_axis(&self) -> Option<(Axis, f64)> {
        let mut turned = Axis::ALL.into_iter().filter(|&axis| self.degrees[axis as usize] != 0.0);
        let (axis, another) = (turned.next()?, turned.next());
        let degrees = self.degrees[axis as usize];
        // A drag that goes up, across and back down has a total pitch of zero, but it leaves a roll behind.
        // So the totals are not enough, and `r` must be checked too.
        let is_pure = (axis.rotation(radians(degrees)) - self.r).amax() < 1e-6;
        (another.is_none() && is_pure).then_some((axis, degrees))
    }

    /// Whether the camera turned so recently that the turn is probably still going on.
    pub fn is_under_way(&self) -> bool {
        self.idle_seconds < DRAG_PAUSE_SECONDS / 2.0
    }

    /// Returns `latest` if input from `cause` continues it. Otherwise it returns a new turn that starts from `m`.
    pub(super) fn continue_or_begin(latest: Option<Self>, cause: TurnCause, m: Mat3) -> Self {
        let continues = |turn: &Self| match cause {
            TurnCause::Exact => false,
            TurnCause::Drag => turn.cause == cause && turn.idle_seconds < DRAG_PAUSE_SECONDS,
            // Nobody releases two keys at exactly the same time, so releasing one does not start a new turn.
            // Pressing a new key does.
            TurnCause::Keys(now) => {
                let only_released =
                    |held: Vec3| now.iter().zip(&held).all(|(now, held)| now == held || *now == 0.0);
                matches!(turn.cause, TurnCause::Keys(held) if only_released(held)) && turn.idle_seconds == 0.0
            }
        };
        let fresh = Self { before: m, r: Mat3::identity(), degrees: Vec3::zeros(), cause, idle_seconds: 0.0 };
        Self { cause, idle_seconds: 0.0, ..latest.filter(continues).unwrap_or(fresh) }
    }

    pub(super) fn add(&mut self, axis: Axis, degrees: f64) {
        self.r = axis.rotation(radians(degrees)) * self.r;
        self.degrees[axis as usize] += degrees;
    }

    /// Sets `r` to the matrix that takes `before` to `after`. This is for cameras that do not turn by multiplying.
    pub(super) fn take_r_from(&mut self, after: &Mat3) {
        let r = self.before.try_inverse().map(|inverse| after * inverse);
        self.r = r.filter(|r| r.amax() < 1e6).unwrap_or_else(Mat3::identity);
    }

    pub(super) fn idle(&mut self, seconds: f64) {
        self.idle_seconds = (self.idle_seconds + seconds).min(DRAG_PAUSE_SECONDS);
    }
}
