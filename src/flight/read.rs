//! From text to lines.

use super::error::{FlightError, Mistake, nearest, quoted};
use super::words::{self, angle, number, switch, within};
use super::{Flight, Line, MOST_HOURS, MOST_TICKS, Recording, VERSION};
use crate::camera::CameraKind;
use crate::input::{Command, Keys, Placement, Speeds};
use crate::rotation::{Axis, Mat3, Vec3};
use crate::water::HALF_WIDTH;
use crate::world::{TICK, TICKS_PER_SECOND};

/// Every command, with what follows it and an example of that.
const USAGE: [(&str, &str, &str); 26] = [
    ("triad", "the format's version", " 1"),
    ("camera", "one name", " matrix"),
    ("lookat", "six or nine numbers: eye, target and, if you like, up", " 0 5 -8  0 0 0"),
    ("pitch", "one angle", " 30"),
    ("yaw", "one angle", " 90"),
    ("roll", "one angle", " -15"),
    ("forward", "one distance", " 5"),
    ("right", "one distance", " -2"),
    ("up", "one distance", " 1.5"),
    ("hold", "one or more keys and then the seconds", " Up E 1.5"),
    ("press", "one key", " Space"),
    ("wait", "the seconds", " 2"),
    ("drag", "two angles: pitch and yaw", " 1.5 -4"),
    ("eye", "three numbers", " 0 2.5 -8"),
    ("matrix", "nine numbers, by rows", " 1 0 0  0 1 0  0 0 1"),
    ("repair", "on or off", " off"),
    ("level", "nothing more", ""),
    ("home", "nothing more", ""),
    ("distance", "one distance", " 5"),
    ("fov", "one angle", " 60"),
    ("clip", "two distances: near and far", " 0.1 1000"),
    ("speed", "two numbers: degrees and metres a second", " 60 5"),
    ("dent", "two numbers: x and z", " 2 -1"),
    ("calm", "nothing more", ""),
    ("breeze", "on or off", " off"),
    ("pause", "on or off", " on"),
];
/// No line has more words than this, so a huge one is refused without being taken apart.
const MOST_WORDS: usize = 32;
/// Those of every system, and the soft break that slides use.
const LINE_ENDS: [char; 6] = ['\n', '\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}'];

pub(super) fn flight(text: &str) -> Result<Flight, FlightError> {
    let mut reader = Reader::default();
    let mut lines = text.split("\r\n").flat_map(|piece| piece.split(LINE_ENDS)).zip(1..).peekable();
    let mut line_words = Vec::new();
    while let Some((line, number)) = lines.next() {
        line_words.clear();
        line_words.extend(words::split(line).take(MOST_WORDS + 1));
        let Some((name, arguments)) = line_words.split_first() else { continue };
        if let Err(mistake) = reader.read(name, arguments) {
            let was_cut_off = lines.peek().is_none() && text.starts_with(Recording::FIRST_LINE);
            if !was_cut_off {
                return Err(mistake.on_line(number, line));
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
}

impl Reader {
    fn read(&mut self, name: &str, arguments: &[&str]) -> Result<(), Mistake> {
        let Some(&(name, needs, example)) = USAGE.iter().find(|usage| usage.0.eq_ignore_ascii_case(name))
        else {
            return Err(unknown_command(name));
        };
        let misuse =
            || Mistake::new(format!("`{name}` takes {needs}"), format!("write it like `{name}{example}`"));
        let line = match (name, arguments) {
            _ if arguments.len() >= MOST_WORDS => return Err(misuse()),
            ("triad", [version]) => return check_version(version),
            ("wait", [seconds]) => self.hold(&[], number(seconds)?)?,
            ("press", [key]) => self.hold(&[key], TICK)?,
            ("hold", [.., last]) if words::key(last).is_ok() => return Err(misuse()),
            ("hold", [keys @ .., seconds]) if !keys.is_empty() => self.hold(keys, number(seconds)?)?,
            _ => Line::Do(command(name, arguments)?.ok_or_else(misuse)?),
        };
        self.flight.lines.push(line);
        Ok(())
    }

    /// Rounds the running time and not each line's, so that short lines add up.
    fn hold(&mut self, keys: &[&str], seconds: f64) -> Result<Line, Mistake> {
        let keys = keys.iter().copied().map(words::key).collect::<Result<Keys, _>>()?;
        if seconds < 0.0 {
            return Err(Mistake::new("time cannot run backwards", "give zero or more seconds"));
        }
        let end = ((self.seconds + seconds) * f64::from(TICKS_PER_SECOND)).round();
        if end > f64::from(MOST_TICKS) {
            let cause = format!("the flight passes the limit of {MOST_HOURS} hours here");
            return Err(Mistake::new(cause, "shorten it or split it; times are in seconds"));
        }
        let ticks = end as u32 - self.ticks;
        (self.seconds, self.ticks) = (self.seconds + seconds, end as u32);
        Ok(Line::Hold { keys, ticks })
    }
}

/// Gives `None` for the wrong number of arguments.
fn command(name: &str, arguments: &[&str]) -> Result<Option<Command>, Mistake> {
    let turn = |axis: Axis, word: &str| angle(word).map(|degrees| Command::Turn { axis, degrees });
    let travel = |axis: Axis, word: &str| number(word).map(|metres| Command::Move { axis, metres });
    let numbers = || arguments.iter().copied().map(number).collect::<Result<Vec<f64>, _>>();
    let depth = |word: &str, what: &str| within(number(word)?, Command::DEPTHS, what);
    let speed = |value: f64| within(value, Speeds::RANGE, "a speed");
    let in_pool =
        |word: &str| within(number(word)?, -HALF_WIDTH..=HALF_WIDTH, "the dent's place in the pool");
    Ok(Some(match (name, arguments) {
        ("camera", [name]) => Command::Camera(camera(name)?),
        ("pitch", [word]) => turn(Axis::Right, word)?,
        ("yaw", [word]) => turn(Axis::Up, word)?,
        ("roll", [word]) => turn(Axis::Front, word)?,
        ("right", [word]) => travel(Axis::Right, word)?,
        ("up", [word]) => travel(Axis::Up, word)?,
        ("forward", [word]) => travel(Axis::Front, word)?,
        ("drag", [pitch, yaw]) => Command::Drag { pitch: angle(pitch)?, yaw: angle(yaw)? },
        ("lookat", _) if matches!(arguments.len(), 6 | 9) => look_at(&numbers()?)?,
        ("eye", [_, _, _]) => Command::Eye(Box::new(Vec3::from_row_slice(&numbers()?))),
        ("matrix", _) if arguments.len() == 9 => Command::Matrix(Box::new(Mat3::from_row_slice(&numbers()?))),
        ("repair", [word]) => Command::Repair(switch(word)?),
        ("level", []) => Command::Level,
        ("home", []) => Command::Home,
        ("distance", [word]) => Command::Distance(depth(word, "the distance")?),
        ("fov", [word]) => Command::FieldOfView {
            degrees: within(angle(word)?, Command::FIELDS_OF_VIEW, "the field of view")?,
        },
        ("clip", [near, far]) => clip(depth(near, "near")?, depth(far, "far")?)?,
        ("speed", [turning, moving]) => Command::Speeds(Speeds {
            degrees_per_second: speed(angle(turning)?)?,
            metres_per_second: speed(number(moving)?)?,
        }),
        ("dent", [x, z]) => Command::Dent { x: in_pool(x)?, z: in_pool(z)? },
        ("calm", []) => Command::Calm,
        ("breeze", [word]) => Command::Breeze(switch(word)?),
        ("pause", [word]) => Command::Pause(switch(word)?),
        _ => return Ok(None),
    }))
}

fn look_at(numbers: &[f64]) -> Result<Command, Mistake> {
    let vector = |first: usize| numbers.get(first..first + 3).map_or_else(Vec3::y, Vec3::from_row_slice);
    let place = Placement { eye: vector(0), target: vector(3), up: vector(6) };
    if place.eye == place.target {
        return Err(Mistake::new(
            "the eye and the target are the same point, so there is no way to look",
            "move one of them",
        ));
    }
    if place.up == Vec3::zeros() {
        return Err(Mistake::new("an up of 0 0 0 has no direction", "leave it out, or write 0 1 0"));
    }
    Ok(Command::LookAt(Box::new(place)))
}

fn clip(near: f64, far: f64) -> Result<Command, Mistake> {
    let mistake = || Mistake::new("far is not beyond near", "give the smaller distance first");
    (near < far).then_some(Command::Clip { near, far }).ok_or_else(mistake)
}

fn camera(name: &str) -> Result<CameraKind, Mistake> {
    CameraKind::named(name).ok_or_else(|| {
        let known = CameraKind::ALL.map(CameraKind::name).join(", ");
        Mistake::new(format!("there is no camera called {}", quoted(name)), format!("choose from: {known}"))
    })
}

fn check_version(word: &str) -> Result<(), Mistake> {
    match number(word)? {
        version if version == f64::from(VERSION) => Ok(()),
        version if version > f64::from(VERSION) => Err(Mistake::new(
            format!("this file has format {version}, and this Triad reads up to {VERSION}"),
            "install a newer Triad",
        )),
        _ => Err(Mistake::new(
            format!("there is no format {}", quoted(word)),
            format!("write `triad {VERSION}`"),
        )),
    }
}

fn unknown_command(word: &str) -> Mistake {
    const OPPOSITES: [(&str, &str); 4] =
        [("back", "forward"), ("backward", "forward"), ("left", "right"), ("down", "up")];
    let names = || USAGE.iter().map(|usage| usage.0);
    let fix = if word.contains(['\u{fffd}', '\0']) {
        "a flight is plain text; save it as UTF-8".to_owned()
    } else if let Some((_, opposite)) = OPPOSITES.iter().find(|pair| pair.0.eq_ignore_ascii_case(word)) {
        format!("use `{opposite}` with a negative distance")
    } else if let Some(name) = nearest(word, names()) {
        format!("did you mean `{name}`?")
    } else {
        format!("start a comment with #, or use one of: {}", names().collect::<Vec<_>>().join(" "))
    };
    Mistake::new(format!("{} is not a command", quoted(word)), fix)
}
