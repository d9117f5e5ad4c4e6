//! Flight files: plain text with one command on each line. `docs/flight-files.md` describes the format.

mod commands;
mod course_lines;
mod display_lines;
mod error;
mod read;
mod recording;
mod words;
mod write;

use std::ops::RangeInclusive;

use triad_camera::convention::Convention;

use crate::input::{Command, Keys};
use crate::world::{Rigs, TICKS_PER_SECOND, World};
use error::LineError;

pub use error::FlightError;
pub use recording::Recording;
pub use write::line_texts;

/// The newest version of the format that this program reads, and the one that it writes.
pub const VERSION: u32 = 1;
pub const MAX_BYTES: usize = 64 << 20;
pub const MAX_HOURS: u32 = 24;
pub const MAX_TICKS: u32 = MAX_HOURS * 3600 * TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Do(Command),
    /// Lets time pass with some keys held. The commands `press` and `wait` are stored like this too.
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

/// A flight that has been parsed completely, so running it cannot fail.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Flight {
    pub lines: Vec<Line>,
    /// The line number of a recording's last line, if that line was incomplete and has been left out.
    pub cut_off_at: Option<usize>,
}

impl Flight {
    /// Parses the whole text, or returns its first error.
    pub fn parse(text: &str) -> Result<Self, FlightError> {
        read::flight(text, false, Convention::DirectX)
    }

    /// Parses a flight that starts from `start`. If that has two cameras, it may use `first` and `second` at once.
    /// Its coordinates are in `convention`, until it has a `convention` line of its own.
    pub fn parse_after(start: &Rigs, convention: Convention, text: &str) -> Result<Self, FlightError> {
        read::flight(text, start.second.is_some(), convention)
    }

    /// What to tell the user if the last line was cut off. It begins with the line's number.
    pub fn cut_off_warning(&self) -> Option<String> {
        let line = self.cut_off_at?;
        Some(format!(
            "{line}: the recording was cut off in this line, so the flight ends at the line before it"
        ))
    }

    /// Returns the flight as the text of a flight file.
    pub fn text(&self) -> String {
        let lines: String = line_texts(&self.lines).into_iter().map(|line| line + "\n").collect();
        format!("triad {VERSION}\n{lines}")
    }

    /// Returns how many ticks the flight lasts.
    pub fn ticks(&self) -> u64 {
        self.lines
            .iter()
            .map(|line| if let Line::Hold { ticks, .. } = line { u64::from(*ticks) } else { 0 })
            .sum()
    }

    /// Returns the amount of work in a replay, for showing progress. Each line and each tick counts as one unit.
    pub fn work(&self) -> u64 {
        self.lines.len() as u64 + self.ticks()
    }

    /// Runs the flight in a new world as fast as possible, and returns that world.
    /// From time to time it calls `progress` with the units of [`Flight::work`] done since the last call.
    pub fn replay(&self, mut progress: impl FnMut(u64)) -> World {
        const TICKS_PER_REPORT: u32 = 4096;
        let mut world = World::default();
        for lines in self.lines.chunks(256) {
            for line in lines {
                match *line {
                    Line::Do(ref command) => world.apply(command),
                    Line::Hold { keys, ticks } => {
                        for command in world.commands_for(keys) {
                            world.apply(&command);
                        }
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

/// Parses a number from a text box by the rules of a flight file. An error holds the cause and the fix.
pub fn typed_number(text: &str, range: RangeInclusive<f64>) -> Result<f64, String> {
    words::angle(text.trim())
        .and_then(|value| words::within(value, range, "that"))
        .map_err(|LineError { cause, fix }| format!("{cause}; {fix}"))
}
