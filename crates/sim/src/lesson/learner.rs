//! Rewrites a page's solution as the things that a learner can really do on that page.

use triad_camera::rotation::{Axis, Health};

use super::Page;
use crate::any_camera::CameraKind;
use crate::display::{DisplayChange, PanelPart};
use crate::flight::{Flight, Line};
use crate::input::{Command, Controls, Speeds};
use crate::world::TICK;

/// No learner would press a key more often than this to follow a solution.
const MAX_PRESSES: usize = 500;

/// Returns the lines that a learner can do, and a description of the first line that had to be changed or left out.
/// On a page with a `step`, each turn and move becomes the nearest whole number of key presses.
pub fn as_learner(page: &Page, solution: &Flight) -> (Vec<Line>, Option<String>) {
    let (mut lines, mut obstacles) = (Vec::new(), Vec::new());
    for line in &solution.lines {
        match (line, page.step) {
            (Line::Do(command), _) if !has_control_for(page, command) => {
                obstacles.push(format!("this page has no key or panel for `{command}`"));
            }
            (_, None) => lines.push(line.clone()),
            (_, Some(step)) => {
                for command in without_holding(line) {
                    if let Some(obstacle) = add_presses(&mut lines, page, step, command) {
                        obstacles.push(obstacle);
                    }
                }
            }
        }
    }
    (lines, obstacles.into_iter().next())
}

/// Adds the key presses for one command. If they do not do exactly what the command does, it returns the reason.
fn add_presses(lines: &mut Vec<Line>, page: &Page, step: f64, command: Command) -> Option<String> {
    let (presses, press, unit) = match command {
        Command::Turn { axis, .. } if !page.turns.contains(&axis) => {
            return Some(format!("`only` does not allow `{command}`"));
        }
        Command::Turn { axis, degrees } => (
            degrees.abs() / step,
            Command::Turn { axis, degrees: step.copysign(degrees) },
            format!("{step}°"),
        ),
        Command::Move { axis, metres } => {
            (metres.abs(), Command::Move { axis, metres: metres.signum() }, "1 m".into())
        }
        _ => {
            lines.push(Line::Do(command));
            return None;
        }
    };
    if lines.len() as f64 + presses > MAX_PRESSES as f64 {
        return Some(format!("it takes more than {MAX_PRESSES} key presses"));
    }
    lines.extend(std::iter::repeat_n(Line::Do(press), presses.round() as usize));
    let is_whole = (presses - presses.round()).abs() < 1e-6;
    (!is_whole).then(|| format!("`{command}` is not a whole number of presses of {unit}"))
}

/// Returns the commands that do what `line` does.
/// Held keys become turns and moves, because keys cannot be held on a page with a `step`.
fn without_holding(line: &Line) -> Vec<Command> {
    match *line {
        Line::Do(ref command) => vec![command.clone()],
        Line::Hold { keys, ticks } => {
            let controls = Controls::of(keys, CameraKind::Matrix);
            let speeds = Speeds::default();
            let seconds = f64::from(ticks) * TICK * controls.boost;
            let degrees = controls.turn * speeds.degrees_per_second * seconds;
            let metres = controls.travel * speeds.metres_per_second * seconds;
            let turned = Axis::ALL.into_iter().filter(|&axis| degrees[axis as usize] != 0.0);
            let turns = turned.map(|axis| Command::Turn { axis, degrees: degrees[axis as usize] });
            turns.chain(Axis::ALL.map(|axis| Command::Move { axis, metres: metres[axis as usize] })).collect()
        }
    }
}

/// Whether the page's keys or panels can do what `command` does.
fn has_control_for(page: &Page, command: &Command) -> bool {
    let shows = |panel: PanelPart| page.display.shows(panel);
    let can_fly_freely = page.step.is_none();
    match command {
        // A figure hides the camera, so its keys are off.
        _ if page.display.figure.is_some() && !command.is_for_the_display() => false,
        Command::Turn { .. } | Command::Move { .. } | Command::Range(_) | Command::Speeds(_) => true,
        Command::Dent { .. } | Command::Calm | Command::Breeze(_) | Command::Pause(_) => true,
        Command::Drag { .. } | Command::Level | Command::Blend(_) => can_fly_freely,
        Command::LookAt(_) | Command::Target(_) | Command::Player(_) | Command::Home => can_fly_freely,
        Command::Eye(_) | Command::Angles(_) => can_fly_freely || shows(PanelPart::Angles),
        Command::Matrix(m) => shows(PanelPart::Matrix) || (can_fly_freely && Health::of(m).is_rotation()),
        Command::FieldOfView { .. } | Command::Ortho(_) | Command::Clip { .. } => {
            shows(PanelPart::Lens) || shows(PanelPart::Projection) || shows(PanelPart::Spaces)
        }
        Command::Display(change) if matches!(**change, DisplayChange::Figure(_)) => shows(PanelPart::Figure),
        Command::Display(_) => true,
        Command::Distance(_) => shows(PanelPart::Target) || shows(PanelPart::Camera),
        Command::Swap(_) => shows(PanelPart::Camera),
        Command::Repair(true) => shows(PanelPart::Matrix) || shows(PanelPart::Health),
        Command::Repair(false) | Command::RepairRow(_) | Command::Arithmetic(_) | Command::Shake(_) => {
            shows(PanelPart::Health)
        }
        Command::Camera(_)
        | Command::Fault(..)
        | Command::NoFaults
        | Command::Compare(_)
        | Command::Only(..)
        | Command::Answer(_)
        | Command::Cruise(_)
        | Command::Race(_) => false,
    }
}
