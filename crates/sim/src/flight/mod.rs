//! Flight files: plain text, one command to a line. `docs/flight-files.md` gives the format.

mod commands;
mod error;
mod read;
mod recording;
mod words;
mod write;

use std::ops::RangeInclusive;

use crate::input::{Command, Keys};
use crate::world::{TICKS_PER_SECOND, World};
use error::LineError;

pub use error::FlightError;
pub use recording::Recording;

/// The newest version of the format that this program reads, and the one that it writes.
pub const VERSION: u32 = 1;
pub const MAX_BYTES: usize = 64 << 20;
pub const MAX_HOURS: u32 = 24;
pub const MAX_TICKS: u32 = MAX_HOURS * 3600 * TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Do(Command),
    /// Also stands for `press` and `wait`.
    Hold {
        keys: Keys,
        ticks: u32,
    },
}

impl From<Vec<Line>> for Flight {
    fn from(lines: Vec<Line>) -> Self {
        Self { lines, cut_off_at: None }
    }
}

/// A flight that has been read in full, so running it cannot fail.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Flight {
    pub lines: Vec<Line>,
    /// The number of a recording's last line, where that was cut off and has been left out.
    pub cut_off_at: Option<usize>,
}

impl Flight {
    /// Reads the whole text, or gives its first mistake.
    pub fn parse(text: &str) -> Result<Self, FlightError> {
        read::flight(text)
    }

    /// As a file would hold it.
    pub fn text(&self) -> String {
        let lines: String = self.lines.iter().map(|line| format!("{line}\n")).collect();
        format!("triad {VERSION}\n{lines}")
    }

    /// How many pass in the world.
    pub fn ticks(&self) -> u64 {
        self.lines
            .iter()
            .map(|line| if let Line::Hold { ticks, .. } = line { u64::from(*ticks) } else { 0 })
            .sum()
    }

    /// The work of a replay: one for each line and one for each tick.
    pub fn work(&self) -> u64 {
        self.lines.len() as u64 + self.ticks()
    }

    /// Flies it from the start as fast as it will go, telling `progress` of each piece of [`Flight::work`] done.
    pub fn replay(&self, mut progress: impl FnMut(u64)) -> World {
        const TICKS_PER_REPORT: u32 = 4096;
        let mut world = World::default();
        for lines in self.lines.chunks(256) {
            for line in lines {
                match *line {
                    Line::Do(ref command) => world.apply(command),
                    Line::Hold { keys, ticks } => {
                        world.commands_for(keys).iter().for_each(|command| world.apply(command));
                        for done in (0..ticks).step_by(TICKS_PER_REPORT as usize) {
                            let batch = TICKS_PER_REPORT.min(ticks - done);
                            world.run(keys, batch);
                            progress(batch.into());
                        }
                    }
                }
            }
            progress(lines.len() as u64);
        }
        world
    }
}

/// Reads a number typed into a box as a flight file would, or gives the cause and the fix.
pub fn typed_number(text: &str, range: RangeInclusive<f64>) -> Result<f64, String> {
    words::angle(text.trim())
        .and_then(|value| words::within(value, range, "that"))
        .map_err(|LineError { cause, fix }| format!("{cause}; {fix}"))
}
