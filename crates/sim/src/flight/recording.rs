//! Records a flight file while the user flies.

use super::write::hold_or_wait;
use super::{MAX_BYTES, MAX_TICKS, VERSION};
use crate::input::{Command, Keys};
use crate::world::TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    /// The finished lines, which will never change.
    finished_text: String,
    /// The number of ticks in the finished lines.
    settled_ticks: u32,
    /// The keys that the last line holds. That line's time grows for as long as the same keys stay held.
    holding: Keys,
    /// The number of ticks in the whole recording.
    ticks: u32,
}

impl Default for Recording {
    fn default() -> Self {
        Self { finished_text: format!("{}\ntriad {VERSION}\n", Self::FIRST_LINE), ..Self::without_heading() }
    }
}

impl Recording {
    /// Marks a file as a recording. The parser then treats a broken last line as cut off, not as a typing mistake.
    pub const FIRST_LINE: &str = "# Recorded by Triad";

    /// An empty recording whose lines will follow other lines.
    pub(crate) fn without_heading() -> Self {
        Self { finished_text: String::new(), settled_ticks: 0, holding: Keys::empty(), ticks: 0 }
    }

    pub fn add_command(&mut self, command: &Command) {
        self.finish_last_line();
        self.finished_text += &format!("{command}\n");
    }

    pub fn add_tick(&mut self, keys: Keys) {
        if keys != self.holding {
            self.finish_last_line();
            self.holding = keys;
        }
        self.ticks += 1;
    }

    /// Returns the finished lines, which will never change.
    pub fn finished_text(&self) -> &str {
        &self.finished_text
    }

    /// Returns the unfinished line that follows [`Recording::finished_text`], or an empty string if there is none.
    /// Its time may still grow, but its text never gets shorter.
    pub fn last_line(&self) -> String {
        // Subtracting rounded totals, instead of rounding each line's time, keeps rounding errors from adding up.
        let millis = |ticks: u32| u64::from(ticks) * 1000 / u64::from(TICKS_PER_SECOND);
        let seconds = (millis(self.ticks) - millis(self.settled_ticks)) as f64 / 1000.0;
        if self.ticks == self.settled_ticks {
            String::new()
        } else {
            format!("{} {seconds:.3}\n", hold_or_wait(self.holding))
        }
    }

    pub fn text(&self) -> String {
        self.finished_text.clone() + &self.last_line()
    }

    /// Whether one more line might exceed the limits of a flight file. If `adding_time`, one more tick counts too.
    pub fn is_full(&self, adding_time: bool) -> bool {
        const SPARE_BYTES: usize = 8192;
        (adding_time && self.ticks == MAX_TICKS) || self.finished_text.len() + SPARE_BYTES > MAX_BYTES
    }

    fn finish_last_line(&mut self) {
        self.finished_text += &self.last_line();
        self.settled_ticks = self.ticks;
    }
}
