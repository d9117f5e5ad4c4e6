//! A flight file that is written while it is flown.

use super::write::hold_or_wait;
use super::{MAX_BYTES, MAX_TICKS, VERSION};
use crate::input::{Command, Keys};
use crate::world::TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    settled: String,
    settled_ticks: u32,
    /// The keys of the last line, which grows for as long as they stay the same.
    holding: Keys,
    ticks: u32,
}

impl Default for Recording {
    fn default() -> Self {
        Self {
            settled: format!("{}\ntriad {VERSION}\n", Self::FIRST_LINE),
            settled_ticks: 0,
            holding: Keys::empty(),
            ticks: 0,
        }
    }
}

impl Recording {
    /// Tells the reader that a broken last line was cut off, not mistyped.
    pub const FIRST_LINE: &str = "# Recorded by Triad";

    pub fn add_command(&mut self, command: &Command) {
        self.settle();
        self.settled += &format!("{command}\n");
    }

    pub fn add_tick(&mut self, keys: Keys) {
        if keys != self.holding {
            self.settle();
            self.holding = keys;
        }
        self.ticks += 1;
    }

    /// The text that will never change.
    pub fn settled(&self) -> &str {
        &self.settled
    }

    /// The line that follows [`Recording::settled`], if any. It may yet grow, but never gets shorter.
    pub fn last_line(&self) -> String {
        // Differences of rounded times add up to the rounded total, so rounding never builds up.
        let millis = |ticks: u32| u64::from(ticks) * 1000 / u64::from(TICKS_PER_SECOND);
        let seconds = (millis(self.ticks) - millis(self.settled_ticks)) as f64 / 1000.0;
        if self.ticks == self.settled_ticks {
            String::new()
        } else {
            format!("{} {seconds:.3}\n", hold_or_wait(self.holding))
        }
    }

    pub fn text(&self) -> String {
        self.settled.clone() + &self.last_line()
    }

    /// Whether one more tick, or one more line, might pass the limits of a flight file.
    pub fn is_full(&self, adding_time: bool) -> bool {
        const LONGEST_LINES: usize = 8192;
        (adding_time && self.ticks == MAX_TICKS) || self.settled.len() + LONGEST_LINES > MAX_BYTES
    }

    fn settle(&mut self) {
        self.settled += &self.last_line();
        self.settled_ticks = self.ticks;
    }
}
