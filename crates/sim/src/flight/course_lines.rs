//! Reads and writes the flight lines that lay out a course and start a race.

use std::fmt::{self, Formatter};
use std::ops::RangeInclusive;
use std::sync::Arc;

use triad_camera::convention::Convention;
use triad_camera::rotation::Vec3;
use triad_text::{INVISIBLE, NOT_UTF_8, quoted};

use super::error::LineError;
use super::words::{self, angle, number, one_of, within};
use super::write::triple;
use crate::input::{CRUISE_SPEEDS, USUAL_CRUISE_SPEED};
use crate::landscape::surface_height;
use crate::race::{Course, Gate};

/// With these limits, a whole course fits in the room that a recording keeps free for one command.
const MAX_RINGS: usize = 64;
const MAX_NAME_CHARS: usize = 30;
const MAX_TITLE_CHARS: usize = 40;
const MAX_TEACHES_CHARS: usize = 300;
const COORDINATES: RangeInclusive<f64> = -5000.0..=5000.0;
const WIDTHS: RangeInclusive<f64> = 2.0..=60.0;
const MIN_SPACING: f64 = 5.0;
const OPTIONS: [&str; 4] = ["yaw", "pitch", "roll", "width"];

/// The names of the lines that [`Draft::read`] takes.
pub(super) const NAMES: [&str; 5] = ["title", "teaches", "pace", "ring", "slot"];

/// A course whose lines are being read.
pub(super) struct Draft {
    course: Course,
    /// The yaw and the pitch of each ring, where its line gives them.
    given_angles: Vec<[Option<f64>; 2]>,
}

impl Draft {
    pub(super) fn new(word: &str) -> Result<Self, LineError> {
        let name = word.to_lowercase();
        let is_plain = name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        if !is_plain || name.chars().count() > MAX_NAME_CHARS || name == "off" {
            let fix =
                format!("use up to {MAX_NAME_CHARS} letters, digits and hyphens, and not the word `off`");
            return Err(LineError::new(format!("{} cannot be the name of a course", quoted(word)), fix));
        }
        let title = name.clone();
        let course =
            Course { name, title, teaches: String::new(), pace: USUAL_CRUISE_SPEED, gates: Vec::new() };
        Ok(Self { course, given_angles: Vec::new() })
    }

    /// The error for a course that has no `race` line after it.
    pub(super) fn never_raced(&self) -> LineError {
        let name = &self.course.name;
        LineError::new(
            format!("the course `{name}` is never started"),
            format!("put the line `race {name}` after its last ring"),
        )
    }

    /// Reads one line. Returns false if it has the wrong number of arguments.
    pub(super) fn read(
        &mut self,
        line: &str,
        name: &str,
        arguments: &[&str],
        convention: Convention,
    ) -> Result<bool, LineError> {
        match (name, arguments) {
            ("title", [_, ..]) => self.course.title = text_of(line, MAX_TITLE_CHARS)?,
            ("teaches", _) => self.course.teaches = text_of(line, MAX_TEACHES_CHARS)?,
            ("pace", [speed]) => {
                self.course.pace = rounded(within(number(speed)?, CRUISE_SPEEDS, "the pace")?)
            }
            ("ring" | "slot", [x, y, z, options @ ..]) if options.len().is_multiple_of(2) => {
                let coordinate =
                    |word: &str| within(number(word)?, COORDINATES, "the ring's place").map(rounded);
                let centre = Vec3::new(coordinate(x)?, coordinate(y)?, coordinate(z)?);
                self.add_gate(convention.convert_point(centre), name == "slot", options)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn add_gate(&mut self, centre: Vec3, is_slot: bool, options: &[&str]) -> Result<(), LineError> {
        let mut values = [None; OPTIONS.len()];
        for [name, value] in options.as_chunks().0 {
            let (index, name) = one_of(name, "option", OPTIONS.into_iter().enumerate(), |(_, name)| name)?;
            let range = if name == "width" { WIDTHS } else { -360.0..=360.0 };
            if values[index].replace(rounded(within(angle(value)?, range, &format!("the {name}"))?)).is_some()
            {
                return Err(LineError::new(format!("`{name}` is given twice"), "delete one of them"));
            }
        }
        let gates = &mut self.course.gates;
        if gates.len() == MAX_RINGS {
            let cause = format!("the course passes the limit of {MAX_RINGS} rings here");
            return Err(LineError::new(cause, "split it into two courses"));
        }
        if gates.last().is_some_and(|last| (last.centre - centre).norm() < MIN_SPACING) {
            let fix = format!("put them at least {MIN_SPACING} m apart");
            return Err(LineError::new("this ring is too close to the one before it", fix));
        }
        check_above_ground(centre, "this ring's centre")?;
        let [yaw, pitch, roll, width] = values;
        let width = width.unwrap_or(if is_slot { 18.0 } else { 12.0 });
        gates.push(Gate { centre, degrees: Vec3::z() * roll.unwrap_or(0.0), width, is_slot });
        self.given_angles.push([yaw, pitch]);
        Ok(())
    }

    /// Returns the course, for the line `race NAME`.
    pub(super) fn finish(self, name: &str) -> Result<Arc<Course>, LineError> {
        if name.to_lowercase() != self.course.name {
            return Err(self.never_raced());
        }
        let Self { mut course, given_angles } = self;
        if course.gates.len() < 2 {
            let fix = "put lines like `ring 0 10 50` before this one";
            return Err(LineError::new("a course needs at least two rings", fix));
        }
        let legs: Vec<Vec3> =
            course.gates.array_windows().map(|[from, to]| (to.centre - from.centre).normalize()).collect();
        for (index, (gate, [yaw, pitch])) in course.gates.iter_mut().zip(given_angles).enumerate() {
            // Unless its line says otherwise, a ring faces halfway between the way in and the way out.
            let way_in = legs[index.saturating_sub(1)];
            let front = (way_in + legs.get(index).unwrap_or(&way_in)).try_normalize(1e-6).unwrap_or(way_in);
            gate.degrees.x = yaw.unwrap_or(rounded(front.x.atan2(front.z).to_degrees()));
            gate.degrees.y = pitch.unwrap_or(rounded(front.y.atan2(front.xz().norm()).to_degrees()));
        }
        let start = format!("the start, {} m before the first ring,", Course::RUN_UP);
        check_above_ground(course.start().eye, &start)?;
        Ok(Arc::new(course))
    }
}

/// Returns the course that `name` means: the one that the flight has laid out last, or else a built-in one.
pub(super) fn named(name: &str, own: Option<&Arc<Course>>) -> Result<Arc<Course>, LineError> {
    if let Some(course) = own.filter(|course| course.name == name.to_lowercase()) {
        return Ok(course.clone());
    }
    Course::named(name).map_err(|error| LineError::new(error.cause, error.fix))
}

/// Writes the lines that start a race on `course`. They lay the course out first, unless it is built in.
pub(super) fn write(f: &mut Formatter<'_>, course: &Course) -> fmt::Result {
    let Course { name, title, teaches, pace, gates } = course;
    if !course.is_built_in() {
        writeln!(f, "course {name}\ntitle {title}\nteaches {teaches}\npace {pace}")?;
        for Gate { centre, degrees, width, is_slot } in gates {
            let [yaw, pitch, roll] = (*degrees).into();
            let kind = if *is_slot { "slot" } else { "ring" };
            writeln!(f, "{kind} {} yaw {yaw} pitch {pitch} roll {roll} width {width}", triple(*centre))?;
        }
    }
    write!(f, "race {name}")
}

/// Rounds to thousandths, which keeps a written course short. Adding zero turns -0 into 0.
fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0 + 0.0
}

fn check_above_ground(point: Vec3, what: &str) -> Result<(), LineError> {
    let ground = surface_height(point.xz());
    if point.y > ground {
        return Ok(());
    }
    let fix = format!("raise the ring; the surface there is at a height of {:.0} m", ground.ceil() + 0.0);
    Err(LineError::new(format!("{what} is under the ground or the sea"), fix))
}

fn text_of(line: &str, max_chars: usize) -> Result<String, LineError> {
    let text = words::after_name(line).replace(INVISIBLE, "").replace('\t', " ");
    if text.chars().count() > max_chars {
        return Err(LineError::new(
            format!("the text is over the limit of {max_chars} characters"),
            "shorten it",
        ));
    }
    if text.contains(|c: char| c.is_control() || c == '\u{fffd}') {
        return Err(LineError::new("the text has a character that cannot be read", NOT_UTF_8));
    }
    Ok(text)
}
