//! From commands to text. Rust prints the shortest digits that read back exactly.

use std::fmt::{self, Display, Formatter};

use super::VERSION;
use crate::input::Command;
use crate::rotation::{Axis, Vec3};

/// A whole flight file that gives `commands` in order.
pub fn script<'a>(commands: impl IntoIterator<Item = &'a Command>) -> String {
    let lines: String = commands.into_iter().map(|command| format!("{command}\n")).collect();
    format!("triad {VERSION}\n{lines}")
}

/// As a line of a flight file.
impl Display for Command {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let switch = |on: bool| if on { "on" } else { "off" };
        let triple = |v: Vec3| format!("{} {} {}", v.x, v.y, v.z);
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
            Self::Matrix(ref m) => {
                write!(f, "matrix {}", Axis::ALL.map(|axis| triple(axis.of(m))).join("  "))
            }
            Self::Repair(on) => write!(f, "repair {}", switch(on)),
            Self::Level => write!(f, "level"),
            Self::Home => write!(f, "home"),
            Self::Distance(metres) => write!(f, "distance {metres}"),
            Self::FieldOfView { degrees } => write!(f, "fov {degrees}"),
            Self::Clip { near, far } => write!(f, "clip {near} {far}"),
            Self::Speeds(speeds) => {
                write!(f, "speed {} {}", speeds.degrees_per_second, speeds.metres_per_second)
            }
            Self::Dent { x, z } => write!(f, "dent {x} {z}"),
            Self::Calm => write!(f, "calm"),
            Self::Breeze(on) => write!(f, "breeze {}", switch(on)),
            Self::Pause(on) => write!(f, "pause {}", switch(on)),
        }
    }
}
