//! A turn or a move shown happening. The world has already done it.

use crate::flight::Line;
use crate::input::{Command, Speeds};
use crate::world::{Rigs, TICK};

/// However large the turn or the move, showing it takes no longer.
const LONGEST_SECONDS: f64 = 6.0;
const STEP_SECONDS: f64 = 1.2;
const BLEND_SECONDS: f64 = 4.0;
const UNDO_SECONDS: f64 = 0.35;

#[derive(Clone, Debug)]
pub(super) struct Animation {
    from: Rigs,
    line: Line,
    seconds: f64,
    elapsed: f64,
    /// From the share of the time gone to the share of the line done.
    curve: fn(f64) -> f64,
}

impl Animation {
    /// Gives `None` for a line that happens all at once.
    pub(super) fn at_flying_pace(from: Rigs, line: &Line) -> Option<Self> {
        let pace = Speeds::default();
        let seconds = match line {
            Line::Do(command) => match *command.unaddressed() {
                Command::Turn { degrees, .. } => degrees.abs() / pace.degrees_per_second,
                Command::Move { metres, .. } => metres.abs() / pace.metres_per_second,
                Command::Blend(ref blend) => BLEND_SECONDS * blend.1,
                _ => return None,
            },
            Line::Hold { ticks, .. } => f64::from(*ticks) * TICK,
        };
        Some(Self {
            from,
            line: line.clone(),
            seconds: seconds.min(LONGEST_SECONDS),
            elapsed: 0.0,
            curve: |time| time,
        })
    }

    /// Slow enough to follow, with a gentle start and stop.
    pub(super) fn of_step(from: Rigs, line: &Line) -> Option<Self> {
        let flown = Self::at_flying_pace(from, line)?;
        Some(Self { seconds: flown.seconds.max(STEP_SECONDS), curve: ease, ..flown })
    }

    pub(super) fn of_undoing(from: Rigs, line: &Line) -> Option<Self> {
        Some(Self {
            seconds: UNDO_SECONDS,
            curve: |time| ease(1.0 - time),
            ..Self::at_flying_pace(from, line)?
        })
    }

    /// Gives the time left over once it has ended.
    pub(super) fn advance(&mut self, seconds: f64) -> Option<f64> {
        self.elapsed += seconds;
        (self.elapsed >= self.seconds).then_some(self.elapsed - self.seconds)
    }

    /// The share of its time that has gone.
    pub(super) fn progress(&self) -> f64 {
        (self.elapsed / self.seconds.max(1e-9)).min(1.0)
    }

    pub(super) fn rigs(&self) -> Rigs {
        let (mut rigs, share) = (self.from, (self.curve)(self.progress()));
        match self.line {
            Line::Do(ref command) => command.part(share).iter().for_each(|part| rigs.apply(part)),
            Line::Hold { keys, ticks } => {
                let ticks = f64::from(ticks) * share;
                rigs.hold(keys, ticks as u32);
                rigs.look_ahead(keys, ticks.fract() * TICK);
            }
        }
        rigs
    }
}

pub(super) fn ease(time: f64) -> f64 {
    time * time * (3.0 - 2.0 * time)
}
