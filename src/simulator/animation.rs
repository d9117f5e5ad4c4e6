//! A turn or a move shown happening. The world has already done it.

use crate::input::{Command, Speeds};
use crate::world::Rig;

/// However large the turn or the move, showing it takes no longer.
const LONGEST_SECONDS: f64 = 6.0;

#[derive(Clone, Debug)]
pub(super) struct Animation {
    from: Rig,
    command: Command,
    seconds: f64,
    elapsed: f64,
}

impl Animation {
    /// At the pace of the flight keys. Gives `None` for a command that is neither turn nor move.
    pub(super) fn at_flying_pace(from: Rig, command: &Command) -> Option<Self> {
        let pace = Speeds::default();
        let seconds = match *command {
            Command::Turn { degrees, .. } => degrees.abs() / pace.degrees_per_second,
            Command::Move { metres, .. } => metres.abs() / pace.metres_per_second,
            _ => return None,
        };
        Some(Self { from, command: command.clone(), seconds: seconds.min(LONGEST_SECONDS), elapsed: 0.0 })
    }

    /// Gives the time left over once it has ended.
    pub(super) fn advance(&mut self, seconds: f64) -> Option<f64> {
        self.elapsed += seconds;
        (self.elapsed >= self.seconds).then_some(self.elapsed - self.seconds)
    }

    pub(super) fn progress(&self) -> f64 {
        (self.elapsed / self.seconds.max(1e-9)).min(1.0)
    }

    pub(super) fn rig(&self) -> Rig {
        let mut rig = self.from;
        self.command.part(self.progress()).iter().for_each(|part| rig.apply(part));
        rig
    }
}
