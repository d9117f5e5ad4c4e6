//! Parses the text of a flight file into lines.

use std::sync::Arc;

use triad_camera::convention::Convention;
use triad_text::quoted;

use super::commands::{command, usage};
use super::course_lines::{self, Draft};
use super::display_lines::read_caption;
use super::error::{FlightError, LineError};
use super::words::{self, number};
use super::{Flight, Line, MAX_HOURS, MAX_TICKS, Recording, VERSION};
use crate::input::{Command, Keys, RigId};
use crate::race::Course;
use crate::world::{TICK, TICKS_PER_SECOND};

/// No valid line has more words than this, so a huge line is refused without splitting all of it.
const MAX_WORDS: usize = 32;
/// The line endings of every operating system, and the soft line break that slide programs use.
const LINE_ENDS: [char; 6] = ['\n', '\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}'];

pub(super) fn flight(text: &str, is_comparing: bool, convention: Convention) -> Result<Flight, FlightError> {
    let mut reader = Reader {
        flight: Flight::default(),
        seconds: 0.0,
        ticks: 0,
        is_comparing,
        convention,
        draft: None,
        own_course: None,
    };
    let mut lines = text.split("\r\n").flat_map(|piece| piece.split(LINE_ENDS)).zip(1..).peekable();
    let mut line_words = Vec::new();
    let is_recording = text.starts_with(Recording::FIRST_LINE);
    let mut last_line = ("", 1);
    while let Some((line, number)) = lines.next() {
        line_words.clear();
        line_words.extend(words::split(line).take(MAX_WORDS + 1));
        let Some((name, arguments)) = line_words.split_first() else { continue };
        last_line = (line, number);
        if let Err(error) = reader.read(line, name, arguments) {
            let was_cut_off = lines.peek().is_none() && is_recording;
            if !was_cut_off {
                return Err(error.on_line(number, line));
            }
            reader.flight.cut_off_at = Some(number);
        }
    }
    if let Some(draft) = reader.draft {
        let (line, number) = last_line;
        if !is_recording {
            return Err(draft.never_raced().on_line(number, line));
        }
        reader.flight.cut_off_at = Some(number);
    }
    Ok(reader.flight)
}

struct Reader {
    flight: Flight,
    seconds: f64,
    ticks: u32,
    is_comparing: bool,
    /// The convention of the next line's coordinates.
    convention: Convention,
    /// The course that is being laid out, until its `race` line.
    draft: Option<Draft>,
    /// The course that was laid out last.
    own_course: Option<Arc<Course>>,
}

impl Reader {
    /// Parses one line, whose words are `name` and `arguments`, and adds it to the flight.
    fn read(&mut self, text: &str, name: &str, arguments: &[&str]) -> Result<(), LineError> {
        let (name, usage_error) = usage(name)?;
        if name == "caption" {
            self.flight.lines.push(Line::Do(read_caption(text)?.into()));
            return Ok(());
        }
        if course_lines::NAMES.contains(&name) {
            let draft = self.draft.as_mut().ok_or_else(|| {
                LineError::new(
                    format!("`{name}` is not inside a course"),
                    "put it after a line like `course harbour`, and before `race harbour`",
                )
            })?;
            return draft.read(text, name, arguments, self.convention)?.then_some(()).ok_or_else(usage_error);
        }
        // Commas and brackets join several numbers into one word.
        // Report that first, because an error about the number of arguments would hide the real cause.
        if let Some(joined) = arguments.iter().find(|word| word.contains([',', '(', '['])) {
            number(joined)?;
        }
        let line = match (name, arguments) {
            _ if arguments.len() >= MAX_WORDS => return Err(usage_error()),
            ("triad", [version]) => return check_version(version),
            ("course", [name]) => {
                return self.draft.replace(Draft::new(name)?).map_or(Ok(()), |old| Err(old.never_raced()));
            }
            ("race", [word]) if word.eq_ignore_ascii_case("off") => Line::Do(Command::Race(None)),
            ("race", [name]) => {
                if let Some(draft) = self.draft.take() {
                    self.own_course = Some(draft.finish(name)?);
                }
                Line::Do(Command::Race(Some(course_lines::named(name, self.own_course.as_ref())?)))
            }
            ("wait", [seconds]) => self.hold(&[], number(seconds)?)?,
            ("press", [key]) => self.hold(&[key], TICK)?,
            ("hold", [.., last]) if words::key(last).is_ok() => return Err(usage_error()),
            ("hold", [keys @ .., seconds]) if !keys.is_empty() => self.hold(keys, number(seconds)?)?,
            ("first", [name, arguments @ ..]) => self.only(RigId::First, name, arguments)?,
            ("second", [name, arguments @ ..]) => self.only(RigId::Second, name, arguments)?,
            _ => Line::Do(command(name, arguments, self.convention)?.ok_or_else(usage_error)?),
        };
        if let Line::Do(Command::Compare(kind)) = line {
            self.is_comparing = kind.is_some();
        }
        if let Line::Do(command) = &line {
            self.convention = command.convention_of_later_lines().unwrap_or(self.convention);
        }
        self.flight.lines.push(line);
        Ok(())
    }

    /// Parses the command that follows `first` or `second`.
    fn only(&self, rig_id: RigId, name: &str, arguments: &[&str]) -> Result<Line, LineError> {
        if !self.is_comparing {
            return Err(LineError::new(
                "there is only one camera here",
                "put a line like `compare euler` before this one",
            ));
        }
        let (name, usage_error) = usage(name)?;
        let shared_error = || {
            LineError::new(
                format!("`{name}` is not for one camera alone"),
                format!("take out `{}`", rig_id.name()),
            )
        };
        match command(name, arguments, self.convention)? {
            Some(command)
                if command.is_for_the_water()
                    || command.is_for_the_display()
                    || matches!(command, Command::Compare(_) | Command::Speeds(_) | Command::Cruise(_)) =>
            {
                Err(shared_error())
            }
            Some(command) => Ok(Line::Do(command.only_for(rig_id))),
            None if ["triad", "wait", "press", "hold", "caption", "first", "second", "course", "race"]
                .contains(&name)
                || course_lines::NAMES.contains(&name) =>
            {
                Err(shared_error())
            }
            None => Err(usage_error()),
        }
    }

    /// Makes a line that lets time pass. It rounds the total time to ticks, rather than each line's time, so that
    /// rounding errors do not add up over many short lines.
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
        self.seconds += seconds;
        self.ticks = end as u32;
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
