//! Writes commands as the text of a flight file. Rust prints each number with the fewest digits that read back exactly.

use std::fmt::{self, Display, Formatter};

use triad_camera::convention::Convention;
use triad_camera::rotation::{Axis, Mat3, Vec3};

use super::{Line, course_lines};
use crate::any_camera::CameraKind;
use crate::input::{Command, Keys};
use crate::world::TICKS_PER_SECOND;

/// Returns the part of a `hold` or `wait` line that comes before its seconds.
pub(super) fn hold_or_wait(keys: Keys) -> String {
    let names: String = keys.iter().map(|key| format!(" {}", key.name())).collect();
    if keys.is_empty() { "wait".to_owned() } else { format!("hold{names}") }
}

/// Adding zero turns -0 into 0.
pub(super) fn triple(v: Vec3) -> String {
    format!("{} {} {}", v.x + 0.0, v.y + 0.0, v.z + 0.0)
}

fn rows(m: &Mat3) -> String {
    Axis::ALL.map(|axis| triple(axis.of(m))).join("  ")
}

/// Writes each line in the convention that the lines before it have set, so that the text reads back the same.
pub fn line_texts(lines: &[Line]) -> Vec<String> {
    let mut convention = Convention::DirectX;
    let text = |line: &Line| match line {
        Line::Do(command) => {
            convention = command.convention_of_later_lines().unwrap_or(convention);
            command.clone().converted(convention).to_string()
        }
        Line::Hold { .. } => line.to_string(),
    };
    lines.iter().map(text).collect()
}

impl Display for Line {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Do(ref command) => command.fmt(f),
            Self::Hold { keys, ticks } => {
                write!(f, "{} {}", hold_or_wait(keys), f64::from(ticks) / f64::from(TICKS_PER_SECOND))
            }
        }
    }
}

/// Formats the command as a line of a flight file.
impl Display for Command {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let switch = |on: bool| if on { "on" } else { "off" };
        match *self {
            Self::Camera(kind) => write!(f, "camera {}", kind.name()),
            Self::Turn { axis, degrees } => write!(f, "{} {degrees}", axis.turn_name()),
            Self::Move { axis: Axis::Front, metres } => write!(f, "forward {metres}"),
            Self::Move { axis, metres } => write!(f, "{} {metres}", axis.name()),
            Self::Drag { pitch, yaw } => write!(f, "drag {pitch} {yaw}"),
            Self::LookAt(ref place) => {
                write!(f, "lookat {}", [place.eye, place.target, place.up].map(triple).join("  "))
            }
            Self::Eye(ref eye) => write!(f, "eye {}", triple(**eye)),
            Self::Matrix(ref m) => write!(f, "matrix {}", rows(m)),
            Self::Repair(on) => write!(f, "repair {}", switch(on)),
            Self::Target(ref target) => write!(f, "target {}", triple(**target)),
            Self::Angles(ref degrees) => write!(f, "angles {}", triple(**degrees)),
            Self::Blend(ref blend) => write!(f, "blend {} {}", triple(blend.0), blend.1),
            Self::Player(ref player) => {
                write!(f, "player {}", player.map(|number| (number + 0.0).to_string()).join(" "))
            }
            Self::Fault(fault, on) => write!(f, "fault {}{}", fault.id(), if on { "" } else { " off" }),
            Self::NoFaults => write!(f, "fault none"),
            Self::Compare(kind) => write!(f, "compare {}", kind.map_or("off", CameraKind::name)),
            Self::Only(rig_id, ref command) => write!(f, "{} {command}", rig_id.name()),
            Self::Swap(on) => write!(f, "swap {}", switch(on)),
            Self::Range(metres) => write!(f, "range {metres}"),
            Self::Arithmetic(arithmetic) => write!(f, "arithmetic {arithmetic}"),
            Self::Shake(on) => write!(f, "shake {}", switch(on)),
            Self::RepairRow(axis) => write!(f, "repair {}", axis.name()),
            Self::Level => write!(f, "level"),
            Self::Home => write!(f, "home"),
            Self::Distance(metres) => write!(f, "distance {metres}"),
            Self::FieldOfView { degrees } => write!(f, "fov {degrees}"),
            Self::Ortho(metres) => write!(f, "ortho {metres}"),
            Self::Display(ref change) => change.fmt(f),
            Self::Clip { near, far } => write!(f, "clip {near} {far}"),
            Self::Speeds(speeds) => {
                write!(f, "speed {} {}", speeds.degrees_per_second, speeds.metres_per_second)
            }
            Self::Cruise(0.0) => write!(f, "cruise off"),
            Self::Cruise(speed) => write!(f, "cruise {speed}"),
            Self::Race(None) => write!(f, "race off"),
            Self::Race(Some(ref course)) => course_lines::write(f, course),
            Self::Answer(ref pose) => write!(f, "answer {}  {}", triple(pose.eye), rows(&pose.m)),
            Self::Dent { x, z } => write!(f, "dent {x} {}", z + 0.0),
            Self::Calm => write!(f, "calm"),
            Self::Breeze(on) => write!(f, "breeze {}", switch(on)),
            Self::Pause(on) => write!(f, "pause {}", switch(on)),
        }
    }
}
