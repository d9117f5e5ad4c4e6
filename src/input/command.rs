//! Changes to the world that take no time.

use std::ops::RangeInclusive;

use crate::camera::CameraKind;
use crate::rotation::{Axis, Mat3, Vec3};

/// Keys, mouse, panels and flight files all act through these.
///
/// Angles stay in degrees, as typed, so that a recording reads back to the same bits.
/// The large variants are boxed because a flight may hold millions of small ones.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Camera(CameraKind),
    Turn {
        axis: Axis,
        degrees: f64,
    },
    Move {
        axis: Axis,
        metres: f64,
    },
    /// One frame of a mouse drag: a pitch and then a yaw, in degrees.
    Drag {
        pitch: f64,
        yaw: f64,
    },
    LookAt(Box<Placement>),
    Eye(Box<Vec3>),
    /// Sets all nine cells. Anything but a rotation switches repair off.
    Matrix(Box<Mat3>),
    Repair(bool),
    Level,
    Home,
    Distance(f64),
    FieldOfView {
        degrees: f64,
    },
    Clip {
        near: f64,
        far: f64,
    },
    Speeds(Speeds),
    Dent {
        x: f64,
        z: f64,
    },
    Calm,
    Breeze(bool),
    Pause(bool),
}

impl Command {
    /// No number in a command is larger than this.
    pub const LARGEST_NUMBER: f64 = 1e9;
    /// For the distance to the target, and for near and far.
    pub const DEPTHS: RangeInclusive<f64> = 0.001..=Self::LARGEST_NUMBER;
    pub const FIELDS_OF_VIEW: RangeInclusive<f64> = 1.0..=170.0;

    pub fn is_for_the_water(&self) -> bool {
        matches!(self, Self::Dent { .. } | Self::Calm | Self::Breeze(_) | Self::Pause(_))
    }

    /// Whether it only sets again what `earlier` set, as each frame of dragging a number does.
    pub fn overwrites(&self, earlier: &Self) -> bool {
        let is_setting = matches!(
            self,
            Self::Eye(_) | Self::Matrix(_) | Self::Distance(_) | Self::FieldOfView { .. } | Self::Clip { .. }
        );
        is_setting && std::mem::discriminant(self) == std::mem::discriminant(earlier)
    }

    /// The first `fraction` of a turn or a move. Other commands have no parts.
    pub fn part(&self, fraction: f64) -> Option<Self> {
        match *self {
            Self::Turn { axis, degrees } => Some(Self::Turn { axis, degrees: degrees * fraction }),
            Self::Move { axis, metres } => Some(Self::Move { axis, metres: metres * fraction }),
            _ => None,
        }
    }
}

/// The three vectors of a look-at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub eye: Vec3,
    pub target: Vec3,
    pub up: Vec3,
}

/// How fast held keys act.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speeds {
    pub degrees_per_second: f64,
    pub metres_per_second: f64,
}

impl Speeds {
    /// For either speed.
    pub const RANGE: RangeInclusive<f64> = 0.1..=1000.0;
}

impl Default for Speeds {
    fn default() -> Self {
        Self { degrees_per_second: 60.0, metres_per_second: 5.0 }
    }
}
