//! Turns and moves in words, in symbols and in code.

use super::numbers::short;
use crate::flight::Line;
use crate::input::Command;
use crate::rotation::{Axis, Vec3};

/// "Roll right 15°".
pub fn turn(axis: Axis, degrees: f64) -> String {
    let ways = [["Pitch up", "Pitch down"], ["Yaw right", "Yaw left"], ["Roll right", "Roll left"]];
    format!("{} {}°", ways[axis as usize][usize::from(degrees < 0.0)], short(degrees.abs(), 1))
}

/// "Pitch + roll", for turns that were made together.
pub fn mixed_turn(degrees: Vec3) -> String {
    let turned = Axis::ALL.into_iter().filter(|&axis| degrees[axis as usize] != 0.0);
    let names = turned.map(Axis::turn_name).collect::<Vec<_>>().join(" + ");
    names.get(..1).map_or("No turn".into(), |first| first.to_uppercase() + &names[1..])
}

/// The letter and the angle of R. A yaw to the right is a negative turn about y.
fn elementary(axis: Axis, degrees: f64) -> (char, String) {
    (['x', 'y', 'z'][axis as usize], short(if axis == Axis::Up { -degrees } else { degrees }, 1))
}

/// "Rz(15°)".
pub fn symbol(axis: Axis, degrees: f64) -> String {
    let (letter, angle) = elementary(axis, degrees);
    format!("R{letter}({angle}°)")
}

pub fn turn_code(axis: Axis, degrees: f64) -> String {
    let (letter, angle) = elementary(axis, degrees);
    format!("M = R{letter}(radians({})) * M;", angle.replace('−', "-"))
}

pub fn step(line: &Line) -> String {
    match *line {
        Line::Do(Command::Turn { axis, degrees }) => turn(axis, degrees),
        Line::Do(Command::Move { axis, metres }) => {
            let ways = [["Slide right", "Slide left"], ["Rise", "Sink"], ["Forward", "Back"]];
            format!("{} {} m", ways[axis as usize][usize::from(metres < 0.0)], short(metres.abs(), 2))
        }
        Line::Do(Command::Home) => "Back to the start".into(),
        Line::Do(Command::Level) => "Level the wings".into(),
        Line::Do(Command::Matrix(_)) => "Set M".into(),
        Line::Do(Command::Eye(_)) => "Set the eye".into(),
        Line::Do(Command::LookAt(_)) => "Place by look-at".into(),
        Line::Do(Command::Dent { .. }) => "Splash".into(),
        _ => line.to_string(),
    }
}
