//! Changes to the world that take no time.

use std::ops::RangeInclusive;

use triad_camera::arithmetic::Arithmetic;
use triad_camera::rotation::{Axis, Mat3, Vec3};
use triad_check::fault::Fault;

use crate::any_camera::CameraKind;

/// Keys, mouse, panels and flight files all act through these.
///
/// Angles stay in degrees, as typed, so that a recording reads back to the same bits.
/// The large variants are boxed because a flight may hold millions of small ones.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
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
    /// Goes a share of the way to a yaw, pitch and roll, each camera in its own manner.
    Blend(Box<(Vec3, f64)>),
    LookAt(Box<Placement>),
    Eye(Box<Vec3>),
    Target(Box<Vec3>),
    /// Yaw, pitch and roll.
    Angles(Box<Vec3>),
    /// Sets all nine cells. Anything but a rotation switches repair off.
    Matrix(Box<Mat3>),
    /// The chase camera's player's x, z and facing, and the camera's heading.
    Player(Box<[f64; 4]>),
    Level,
    Home,

    Camera(CameraKind),
    Fault(Fault, bool),
    NoFaults,
    Repair(bool),
    /// One step of Gram-Schmidt.
    RepairRow(Axis),
    Arithmetic(Arithmetic),
    /// Fast-forwards drift, with many turns a tick that should cancel.
    Shake(bool),
    /// The Euler camera's order.
    Swap(bool),
    /// From the chase camera to its player.
    Range(f64),
    Distance(f64),
    FieldOfView {
        degrees: f64,
    },
    Clip {
        near: f64,
        far: f64,
    },
    Speeds(Speeds),

    /// Starts a second camera where the first is, or ends the comparison.
    Compare(Option<CameraKind>),
    /// A camera's command, for one of two that are being compared.
    Only(RigId, Box<Command>),

    Dent {
        x: f64,
        z: f64,
    },
    Calm,
    Breeze(bool),
    Pause(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RigId {
    First,
    Second,
}

impl RigId {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
    }
}

impl Command {
    /// No number in a command is larger than this.
    pub const MAX_NUMBER: f64 = 1e9;
    /// For the distance to the target, and for near and far.
    pub const DEPTHS: RangeInclusive<f64> = 0.001..=Self::MAX_NUMBER;
    pub const USUAL_DISTANCE: f64 = 5.0;
    pub const FIELDS_OF_VIEW: RangeInclusive<f64> = 1.0..=170.0;

    /// What brings back the one plain matrix camera at the start, whatever the user was doing.
    pub fn fresh_start() -> Vec<Self> {
        vec![
            Self::Compare(None),
            Self::Camera(CameraKind::Matrix),
            Self::NoFaults,
            Self::Arithmetic(Arithmetic::F64),
            Self::Distance(Self::USUAL_DISTANCE),
            Self::Home,
        ]
    }

    pub fn is_for_the_water(&self) -> bool {
        matches!(self, Self::Dent { .. } | Self::Calm | Self::Breeze(_) | Self::Pause(_))
    }

    /// Whether it says what a camera is, and not what it does. In a comparison only the first camera takes these.
    pub fn builds_the_camera(&self) -> bool {
        matches!(
            self,
            Self::Camera(_)
                | Self::Fault(..)
                | Self::NoFaults
                | Self::Repair(_)
                | Self::RepairRow(_)
                | Self::Arithmetic(_)
        )
    }

    /// Whether it only sets again what `earlier` set, as each frame of dragging a number does.
    pub fn overwrites(&self, earlier: &Self) -> bool {
        let is_pose = matches!(self, Self::Eye(_) | Self::Angles(_) | Self::Matrix(_));
        let is_setting =
            matches!(self, Self::Range(_) | Self::Distance(_) | Self::FieldOfView { .. } | Self::Clip { .. });
        (is_pose || is_setting) && std::mem::discriminant(self) == std::mem::discriminant(earlier)
    }

    /// The first `fraction` of a turn, a move or a blend. Other commands have no parts.
    pub fn part(&self, fraction: f64) -> Option<Self> {
        match *self {
            Self::Turn { axis, degrees } => Some(Self::Turn { axis, degrees: degrees * fraction }),
            Self::Move { axis, metres } => Some(Self::Move { axis, metres: metres * fraction }),
            Self::Blend(ref blend) => Some(Self::Blend(Box::new((blend.0, blend.1 * fraction)))),
            Self::Only(rig_id, ref command) => Some(command.part(fraction)?.only_for(rig_id)),
            _ => None,
        }
    }

    #[must_use]
    pub fn only_for(self, rig_id: RigId) -> Self {
        Self::Only(rig_id, Box::new(self))
    }

    /// What it asks of a camera, whichever that is.
    pub fn unaddressed(&self) -> &Self {
        if let Self::Only(_, command) = self { command } else { self }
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
