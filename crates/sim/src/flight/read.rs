//! From text to lines.

use triad_text::quoted;

use super::commands::{command, usage};
use super::error::{FlightError, LineError};
use super::words::{self, number};
use super::{Flight, Line, MAX_HOURS, MAX_TICKS, Recording, VERSION};
use crate::input::{Command, Keys, RigId};
use crate::world::{TICK, TICKS_PER_SECOND};

/// No line has more words than this, so a huge one is refused without being taken apart.
const MAX_WORDS: usize = 32;
/// Those of every system, and the soft break that slides use.
const LINE_ENDS: [char; 6] = ['\n', '\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}'];

pub(super) fn flight(text: &str) -> Result<Flight, FlightError> {
    let mut reader = Reader::default();
    let mut lines = text.split("\r\n").flat_map(|piece| piece.split(LINE_ENDS)).zip(1..).peekable();
    let mut line_words = Vec::new();
    while let Some((line, number)) = lines.next() {
        line_words.clear();
        line_words.extend(words::split(line).take(MAX_WORDS + 1));
        let Some((name, arguments)) = line_words.split_first() else { continue };
        if let Err(error) = reader.read(name, arguments) {
            let was_cut_off = lines.peek().is_none() && text.starts_with(Recording::FIRST_LINE);
            if !was_cut_off {
                return Err(error.on_line(number, line));
            }
            reader.flight.cut_off_at = Some(number);
        }
    }
    Ok(reader.flight)
}

#[derive(Default)]
struct Reader {
    flight: Flight,
    seconds: f64,
    ticks: u32,
    is_comparing: bool,
}

impl Reader {
    fn read(&mut self, name: &str, arguments: &[&str]) -> Result<(), LineError> {
        let (name, misuse) = usage(name)?;
        // Commas and brackets glue words together, and a count of those would not say what is wrong.
        if let Some(glued) = arguments.iter().find(|word| word.contains([',', '(', '['])) {
            number(glued)?;
        }
        let line = match (name, arguments) {
            _ if arguments.len() >= MAX_WORDS => return Err(misuse()),
            ("triad", [version]) => return check_version(version),
            ("wait", [seconds]) => self.hold(&[], number(seconds)?)?,
            ("press", [key]) => self.hold(&[key], TICK)?,
            ("hold", [.., last]) if words::key(last).is_ok() => return Err(misuse()),
            ("hold", [keys @ .., seconds]) if !keys.is_empty() => self.hold(keys, number(seconds)?)?,
            ("first", [name, arguments @ ..]) => self.only(RigId::First, name, arguments)?,
            ("second", [name, arguments @ ..]) => self.only(RigId::Second, name, arguments)?,
            _ => Line::Do(command(name, arguments)?.ok_or_else(misuse)?),
        };
        if let Line::Do(Command::Compare(kind)) = line {
            self.is_comparing = kind.is_some();
        }
        self.flight.lines.push(line);
        Ok(())
    }

    fn only(&self, rig_id: RigId, name: &str, arguments: &[&str]) -> Result<Line, LineError> {
        if !self.is_comparing {
            return Err(LineError::new(
                "there is only one camera here",
                "put a line like `compare euler` before this one",
            ));
        }
        let (name, misuse) = usage(name)?;
        let shared = || {
            LineError::new(
                format!("`{name}` is not for one camera alone"),
                format!("take out `{}`", rig_id.name()),
            )
        };
        match command(name, arguments)? {
            Some(command)
                if command.is_for_the_water()
                    || matches!(command, Command::Compare(_) | Command::Speeds(_)) =>
            {
                Err(shared())
            }
            Some(command) => Ok(Line::Do(command.only_for(rig_id))),
            None if ["triad", "wait", "press", "hold", "first", "second"].contains(&name) => Err(shared()),
            None => Err(misuse()),
        }
    }

    /// Rounds the running time and not each line's, so that short lines add up.
    fn hold(&mut self, keys: &[&str], seconds: f64) -> Result<Line, LineError> {
        let keys = keys.iter().copied().map(words::key).collect::<Result<Keys, _>>()?;
        if seconds < 0.0 {
            return Err(LineError::new("time cannot run backwards", "give zero or more seconds"));
        }
        let end = ((self.seconds + seconds) * f64::from(TICKS_PER_SECOND)).round();
        if end > f64::from(MAX_TICKS) {
            let cause = format!("the flight passes the limit of {MAX_HOURS} hours here");
            return Err(LineError::new(cause, "shorten it or split it; times are in seconds"));
        }
        let ticks = end as u32 - self.ticks;
        (self.seconds, self.ticks) = (self.seconds + seconds, end as u32);
        Ok(Line::Hold { keys, ticks })
    }
}

fn check_version(word: &str) -> Result<(), LineError> {
    match number(word)? {
        version if version == f64::from(VERSION) => Ok(()),
        version if version > f64::from(VERSION) => Err(LineError::new(
            format!("this file has format {version}, and this Triad reads up to {VERSION}"),
            "install a newer Triad",
        )),
        _ => Err(LineError::new(
            format!("there is no format {}", quoted(word)),
            format!("write `triad {VERSION}`"),
        )),
    }
}
