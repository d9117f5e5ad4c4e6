//! Describes turns and moves in words, in symbols and in code.

use triad_camera::rotation::Axis;
use triad_sim::any_camera::Camera;
use triad_sim::flight::Line;
use triad_sim::input::{Command, Key, RigId};
use triad_sim::world::{TICK, Turn};
use triad_text::numbers::short;

/// The names of the two cameras in `triad check --show`.
pub const REPLAY_NAMES: [&str; 2] = ["expected", "yours"];

/// Describes a turn about one axis, such as "Roll right 15°".
pub fn turn(axis: Axis, degrees: f64) -> String {
    let (positive, negative) = match axis {
        Axis::Right => ("Pitch up", "Pitch down"),
        Axis::Up => ("Yaw right", "Yaw left"),
        Axis::Front => ("Roll right", "Roll left"),
    };
    let direction = if degrees < 0.0 { negative } else { positive };
    format!("{direction} {}°", short(degrees.abs(), 1))
}

/// Describes a turn like [`turn`] does. Turns that were made together are only named, such as "Pitch + roll".
pub fn any_turn(turn: &Turn) -> String {
    let axes: Vec<Axis> = Axis::ALL.into_iter().filter(|&axis| turn.degrees[axis as usize] != 0.0).collect();
    match axes[..] {
        [axis] => self::turn(axis, turn.degrees[axis as usize]),
        _ => capitalised(&axes.iter().map(|axis| axis.turn_name()).collect::<Vec<_>>().join(" + ")),
    }
}

pub fn capitalised(name: &str) -> String {
    name.get(..1).map_or_else(String::new, |first| first.to_uppercase() + &name[1..])
}

/// Names a camera in a comparison, such as "Second: Matrix, mirrored".
pub fn rig_title(rig_id: RigId, camera: &Camera) -> String {
    format!("{}: {}", capitalised(rig_id.name()), camera.with_fault_ids(camera.kind().title()))
}

/// Returns the axis letter and the angle of the turn's matrix R. A yaw to the right is a negative turn about y.
fn letter_and_angle(axis: Axis, degrees: f64) -> (char, String) {
    match axis {
        Axis::Right => ('x', short(degrees, 1)),
        Axis::Up => ('y', short(-degrees, 1)),
        Axis::Front => ('z', short(degrees, 1)),
    }
}

/// Writes a turn as a matrix, such as "Rz(15°)".
pub fn symbol(axis: Axis, degrees: f64) -> String {
    let (letter, angle) = letter_and_angle(axis, degrees);
    format!("R{letter}({angle}°)")
}

/// Writes a turn as a line of code, such as `M = Rz(radians(15)) * M;`.
pub fn turn_code(axis: Axis, degrees: f64) -> String {
    let (letter, angle) = letter_and_angle(axis, degrees);
    format!("M = R{letter}(radians({})) * M;", angle.replace('−', "-"))
}

/// Writes a line of code for turns that were made together, a little of each at a time.
pub fn mixed_turn_code(turn: &Turn) -> String {
    let factors = ["Rx(p) * ", "Ry(-y) * ", "Rz(r) * "]
        .into_iter()
        .zip(turn.degrees.as_slice())
        .rev()
        .filter(|(_, degrees)| **degrees != 0.0);
    format!("M = {}M; // bit by bit", factors.map(|(factor, _)| factor).collect::<String>())
}

/// Describes one line of a flight for the list of steps, such as "Forward 1 m".
pub fn step(line: &Line) -> String {
    match *line {
        Line::Do(Command::Turn { axis, degrees }) => turn(axis, degrees),
        Line::Do(Command::Move { axis, metres }) => {
            let (positive, negative) = match axis {
                Axis::Right => ("Slide right", "Slide left"),
                Axis::Up => ("Rise", "Sink"),
                Axis::Front => ("Forward", "Back"),
            };
            let direction = if metres < 0.0 { negative } else { positive };
            format!("{direction} {} m", short(metres.abs(), 2))
        }
        Line::Do(Command::Only(rig_id, ref command)) => {
            format!("{}: {}", capitalised(rig_id.name()), step(&Line::Do(*command.clone())))
        }
        Line::Do(Command::Blend(_)) => "Blend to another attitude".into(),
        Line::Do(Command::Angles(_)) => "Set the angles".into(),
        Line::Do(Command::Home) => "Back to the start".into(),
        Line::Do(Command::Level) => "Level the wings".into(),
        Line::Do(Command::Matrix(_)) => "Set M".into(),
        Line::Do(Command::Eye(_)) => "Set the eye".into(),
        Line::Do(Command::LookAt(_)) => "Place by look-at".into(),
        Line::Do(Command::Dent { .. }) => "Splash".into(),
        Line::Hold { keys, ticks } => format!(
            "Hold {} for {} s",
            keys.iter().map(Key::name).collect::<Vec<_>>().join(" + "),
            short(f64::from(ticks) * TICK, 2)
        ),
        Line::Do(_) => capitalised(&line.to_string()),
    }
}
