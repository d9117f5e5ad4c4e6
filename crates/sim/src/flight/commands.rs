//! Parses the words of one line into a command.

use triad_camera::arithmetic::Arithmetic;
use triad_camera::camera::{ChaseCamera, Pose};
use triad_camera::convention::Convention;
use triad_camera::look_at_steps::LookAtVectors;
use triad_camera::rotation::{Axis, Mat3, Vec3};
use triad_check::fault::Fault;
use triad_text::{nearest, quoted};

use super::display_lines;
use super::error::LineError;
use super::words::{angle, number, one_of, switch, within};
use super::write::triple;
use crate::any_camera::CameraKind;
use crate::input::{CRUISE_SPEEDS, Command, Speeds};
use crate::water::HALF_WIDTH;

/// For each command: its name, a description of its arguments, and example arguments.
const USAGE: [(&str, &str, &str); 58] = [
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
    ("target", "three numbers", " 0 0 0"),
    ("angles", "three angles: yaw, pitch and roll", " 90 30 0"),
    ("blend", "yaw, pitch and roll and, if you like, a share of the way", " 90 30 0 0.5"),
    (
        "player",
        "four numbers: a place on the ground, the player's facing and the camera's heading",
        " 0 -24 0 0",
    ),
    ("fault", "a mistake's name and, if you like, on or off; or none", " mirrored"),
    ("compare", "a camera's name, or off", " euler"),
    ("first", "a camera's command", " pitch 30"),
    ("second", "a camera's command", " fault mirrored"),
    ("swap", "on or off", " on"),
    ("range", "one distance", " 10"),
    ("arithmetic", "f64, f32, or a number of decimals", " 3 decimals"),
    ("shake", "on or off", " on"),
    ("repair", "on, off, or the name of a row", " off"),
    ("level", "nothing more", ""),
    ("home", "nothing more", ""),
    ("distance", "one distance", " 5"),
    ("fov", "one angle", " 60"),
    ("ortho", "one distance: the height of the picture", " 10"),
    ("clip", "two distances: near and far", " 0.1 1000"),
    ("speed", "two numbers: degrees and metres a second", " 60 5"),
    ("cruise", "the metres a second, or off", " 20"),
    ("race", "the name of a course, or off", " slalom"),
    ("course", "one name", " harbour"),
    ("title", "the course's title", " Round the harbour"),
    ("teaches", "a sentence about the course", " Yaw turns the nose."),
    ("pace", "the metres a second at which cruising starts", " 20"),
    (
        "ring",
        "three numbers and, if you like, yaw, pitch, roll or width, each with a number",
        " 0 10 50 width 8",
    ),
    (
        "slot",
        "three numbers and, if you like, yaw, pitch, roll or width, each with a number",
        " 0 10 50 roll 45",
    ),
    ("answer", "twelve numbers: an eye, and a matrix by rows", " 0 5 0  1 0 0  0 1 0  0 0 1"),
    ("dent", "two numbers: a place along the two axes of the ground", " 2 -1"),
    ("calm", "nothing more", ""),
    ("breeze", "on or off", " off"),
    ("pause", "on or off", " on"),
    ("convention", "one name: directx, opengl or z-up", " opengl"),
    ("caption", "the text to show", " The camera turns."),
    ("point", "three numbers, or off", " 2 1 0"),
    ("view", "one name: pilot, outside or split", " outside"),
    ("show", "the names of one or more parts of the panel", " matrix turn"),
    ("outside", "a yaw, a pitch and, if you like, a distance", " -60 -20 15"),
    ("style", "one name: scene or diagram", " diagram"),
    ("space", "one name: world, camera or ndc", " camera"),
    ("construct", "one name: given, front, back, right, up or off", " right"),
    ("figure", "a figure's name and its numbers, or off", " dot 3 1  1 2"),
];

/// Looks up the command called `word`, in any letter case.
/// Returns its lower-case name, and a function that makes the error for wrong arguments.
pub(super) fn usage(word: &str) -> Result<(&'static str, impl Fn() -> LineError), LineError> {
    let &(name, needs, example) =
        USAGE.iter().find(|usage| usage.0.eq_ignore_ascii_case(word)).ok_or_else(|| unknown_command(word))?;
    Ok((name, move || {
        LineError::new(format!("`{name}` takes {needs}"), format!("write it like `{name}{example}`"))
    }))
}

/// Parses the arguments of the command `name`, whose coordinates are in `convention`.
/// Returns `Ok(None)` if the number of arguments is wrong, or if `name` is one that the caller handles, such as `hold`.
pub(super) fn command(
    name: &str,
    arguments: &[&str],
    convention: Convention,
) -> Result<Option<Command>, LineError> {
    let turn = |axis: Axis, word: &str| angle(word).map(|degrees| Command::Turn { axis, degrees });
    let travel = |axis: Axis, word: &str| number(word).map(|metres| Command::Move { axis, metres });
    let numbers = || arguments.iter().copied().map(number).collect::<Result<Vec<f64>, _>>();
    let angles =
        || arguments[..3].iter().copied().map(angle).collect::<Result<Vec<f64>, _>>().map(Vec3::from_vec);
    let is = |word: &str, name: &str| word.eq_ignore_ascii_case(name);
    let camera = |word: &str| one_of(word, "camera", CameraKind::ALL.into_iter(), CameraKind::name);
    let fault = |word: &str| one_of(word, "mistake", Fault::all(), Fault::id);
    let depth = |word: &str, what: &str| within(number(word)?, Command::DEPTHS, what);
    let speed = |value: f64| within(value, Speeds::RANGE, "a speed");
    let in_pool =
        |word: &str| within(number(word)?, -HALF_WIDTH..=HALF_WIDTH, "the dent's place in the pool");
    let command = match (name, arguments) {
        ("camera", [name]) => Command::Camera(camera(name)?),
        ("pitch", [word]) => turn(Axis::Right, word)?,
        ("yaw", [word]) => turn(Axis::Up, word)?,
        ("roll", [word]) => turn(Axis::Front, word)?,
        ("right", [word]) => travel(Axis::Right, word)?,
        ("up", [word]) => travel(Axis::Up, word)?,
        ("forward", [word]) => travel(Axis::Front, word)?,
        ("drag", [pitch, yaw]) => Command::Drag { pitch: angle(pitch)?, yaw: angle(yaw)? },
        ("lookat", _) if matches!(arguments.len(), 6 | 9) => look_at(&numbers()?, convention.world_up())?,
        ("eye", [_, _, _]) => Command::Eye(Box::new(Vec3::from_row_slice(&numbers()?))),
        ("matrix", _) if arguments.len() == 9 => Command::Matrix(Box::new(Mat3::from_row_slice(&numbers()?))),
        ("target", [_, _, _]) => Command::Target(Box::new(Vec3::from_row_slice(&numbers()?))),
        ("angles", [_, _, _]) => Command::Angles(Box::new(angles()?)),
        ("blend", [_, _, _]) => Command::Blend(Box::new((angles()?, 1.0))),
        ("blend", [_, _, _, share]) => {
            Command::Blend(Box::new((angles()?, within(number(share)?, 0.0..=1.0, "the share")?)))
        }
        ("player", [x, z, facing, heading]) => {
            Command::Player(Box::new([number(x)?, number(z)?, angle(facing)?, angle(heading)?]))
        }
        ("fault", [word]) if is(word, "none") => Command::NoFaults,
        ("fault", [id]) => Command::Fault(fault(id)?, true),
        ("fault", [id, word]) => Command::Fault(fault(id)?, switch(word)?),
        ("compare", [word]) if is(word, "off") => Command::Compare(None),
        ("compare", [name]) => Command::Compare(Some(camera(name)?)),
        ("swap", [word]) => Command::Swap(switch(word)?),
        ("range", [word]) => Command::Range(within(number(word)?, ChaseCamera::RANGES, "the range")?),
        ("arithmetic", [word]) => Command::Arithmetic(arithmetic(word)?),
        ("arithmetic", [word, unit]) if is(unit, "decimals") => Command::Arithmetic(arithmetic(word)?),
        ("shake", [word]) => Command::Shake(switch(word)?),
        ("repair", [word]) => match Axis::ALL.into_iter().find(|axis| is(word, axis.name())) {
            Some(axis) => Command::RepairRow(axis),
            None => Command::Repair(switch(word)?),
        },
        ("level", []) => Command::Level,
        ("home", []) => Command::Home,
        ("distance", [word]) => Command::Distance(depth(word, "the distance")?),
        ("fov", [word]) => Command::FieldOfView {
            degrees: within(angle(word)?, Command::FIELDS_OF_VIEW, "the field of view")?,
        },
        ("ortho", [word]) => Command::Ortho(within(number(word)?, Command::ORTHO_HEIGHTS, "the height")?),
        ("clip", [near, _]) if number(near)? <= 0.0 => {
            let cause = "the near plane must be in front of the eye, also with an orthographic lens";
            return Err(LineError::new(cause, format!("give at least {} for near", Command::DEPTHS.start())));
        }
        ("clip", [near, far]) => clip(depth(near, "near")?, depth(far, "far")?)?,
        ("speed", [turning, moving]) => Command::Speeds(Speeds {
            degrees_per_second: speed(angle(turning)?)?,
            metres_per_second: speed(number(moving)?)?,
        }),
        ("cruise", [word]) if is(word, "off") || number(word)? == 0.0 => Command::Cruise(0.0),
        ("cruise", [word]) => Command::Cruise(within(number(word)?, CRUISE_SPEEDS, "the speed")?),
        ("answer", _) if arguments.len() == 12 => {
            let numbers = numbers()?;
            let (eye, m) = numbers.split_at(3);
            Command::Answer(Box::new(Pose { eye: Vec3::from_row_slice(eye), m: Mat3::from_row_slice(m) }))
        }
        ("dent", [x, z]) => Command::Dent { x: in_pool(x)?, z: in_pool(z)? },
        ("calm", []) => Command::Calm,
        ("breeze", [word]) => Command::Breeze(switch(word)?),
        ("pause", [word]) => Command::Pause(switch(word)?),
        _ => match display_lines::read(name, arguments)? {
            Some(change) => change.into(),
            None => return Ok(None),
        },
    };
    Ok(Some(command.converted(convention)))
}

fn look_at(numbers: &[f64], world_up: Vec3) -> Result<Command, LineError> {
    let vector = |first: usize| numbers.get(first..first + 3).map_or(world_up, Vec3::from_row_slice);
    let place = LookAtVectors { eye: vector(0), target: vector(3), up: vector(6) };
    if place.eye == place.target {
        return Err(LineError::new(
            "the eye and the target are the same point, so there is no direction to look in",
            "move one of them",
        ));
    }
    if place.up == Vec3::zeros() {
        let fix = format!("leave it out, or write {}", triple(world_up));
        return Err(LineError::new("an up of 0 0 0 has no direction", fix));
    }
    Ok(Command::LookAt(Box::new(place)))
}

fn clip(near: f64, far: f64) -> Result<Command, LineError> {
    if near < far {
        Ok(Command::Clip { near, far })
    } else {
        Err(LineError::new("far is not beyond near", "give the smaller distance first"))
    }
}

fn arithmetic(word: &str) -> Result<Arithmetic, LineError> {
    let (fewest, most) = Arithmetic::DECIMALS.into_inner();
    match word.to_ascii_lowercase().as_str() {
        "f64" => Some(Arithmetic::F64),
        "f32" => Some(Arithmetic::F32),
        digits => digits
            .parse()
            .ok()
            .filter(|decimals| Arithmetic::DECIMALS.contains(decimals))
            .map(Arithmetic::Decimals),
    }
    .ok_or_else(|| {
        LineError::new(
            format!("there is no arithmetic called {}", quoted(word)),
            format!("write f64, f32, or {fewest} to {most} decimals"),
        )
    })
}

fn unknown_command(word: &str) -> LineError {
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
    LineError::new(format!("{} is not a command", quoted(word)), fix)
}
