//! Commands: the changes to the world that take no time.

use std::ops::RangeInclusive;
use std::sync::Arc;

use nalgebra::Vector2;
use triad_camera::arithmetic::Arithmetic;
use triad_camera::camera::Pose;
use triad_camera::convention::Convention;
use triad_camera::look_at_steps::LookAtVectors;
use triad_camera::rotation::{Axis, Mat3, Vec3};
use triad_check::fault::Fault;

use crate::any_camera::CameraKind;
use crate::display::DisplayChange;
use crate::race::Course;

/// An instant change to the world. Keys, the mouse, panels and flight files all send these.
///
/// Angles stay in degrees, as they were typed, so that a recording reads back to exactly the same numbers.
/// The large variants are boxed to keep the enum small, because a flight may hold millions of commands.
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
    /// Turns a fraction of the way to a yaw, pitch and roll. Each kind of camera interpolates in its own way.
    Blend(Box<(Vec3, f64)>),
    LookAt(Box<LookAtVectors>),
    Eye(Box<Vec3>),
    Target(Box<Vec3>),
    /// Sets the yaw, pitch and roll.
    Angles(Box<Vec3>),
    /// Sets all nine cells of the matrix. A matrix that is not a rotation switches repair off.
    Matrix(Box<Mat3>),
    /// Places the chase camera. The numbers are the player's x, z and facing, and then the camera's heading.
    Player(Box<[f64; 4]>),
    /// The pose that a student's program has answered. Unlike `Eye` and `Matrix`, it counts as flying in a race.
    Answer(Box<Pose>),
    Level,
    Home,

    Camera(CameraKind),
    Fault(Fault, bool),
    NoFaults,
    Repair(bool),
    /// Repairs one row of the matrix, which is one step of Gram-Schmidt.
    RepairRow(Axis),
    Arithmetic(Arithmetic),
    /// Speeds up drift by making many turns in each tick that should cancel out.
    Shake(bool),
    /// Sets whether the Euler camera applies its pitch and yaw in the opposite order.
    Swap(bool),
    /// Sets the distance from the chase camera to its player.
    Range(f64),
    /// Sets the distance from the eye to the target.
    Distance(f64),
    FieldOfView {
        degrees: f64,
    },
    /// Changes to an orthographic lens that is this many metres high.
    Ortho(f64),
    Clip {
        near: f64,
        far: f64,
    },
    Speeds(Speeds),
    /// Flies forward at this many metres per second with no key held. Zero stops that.
    Cruise(f64),
    /// Starts a race on this course, or ends the race.
    Race(Option<Arc<Course>>),

    /// Starts a second camera where the first is, or ends the comparison.
    Compare(Option<CameraKind>),
    /// Sends a command to only one of the two cameras that are being compared.
    Only(RigId, Box<Command>),

    /// Presses a hollow into the water.
    Dent {
        x: f64,
        z: f64,
    },
    Calm,
    Breeze(bool),
    Pause(bool),

    /// Changes how the world is shown.
    Display(Box<DisplayChange>),
}

/// Says which of the two cameras in a comparison is meant.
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
    /// The largest absolute value that a number in a command may have.
    pub const MAX_NUMBER: f64 = 1e9;
    /// The allowed range for the distance to the target, and for the near and far planes.
    pub const DEPTHS: RangeInclusive<f64> = 0.001..=Self::MAX_NUMBER;
    pub const DEFAULT_DISTANCE: f64 = 5.0;
    pub const FIELDS_OF_VIEW: RangeInclusive<f64> = 1.0..=170.0;
    pub const ORTHO_HEIGHTS: RangeInclusive<f64> = 0.1..=10_000.0;

    /// Returns the commands that bring back a single, correct matrix camera at the starting pose, from any state.
    pub fn fresh_start() -> Vec<Self> {
        vec![
            Self::Compare(None),
            Self::Camera(CameraKind::Matrix),
            Self::NoFaults,
            Self::Arithmetic(Arithmetic::F64),
            Self::Distance(Self::DEFAULT_DISTANCE),
            Self::Home,
        ]
    }

    pub fn is_for_the_water(&self) -> bool {
        matches!(self, Self::Dent { .. } | Self::Calm | Self::Breeze(_) | Self::Pause(_))
    }

    /// Whether the command gives the camera's pose, or a part of it, in numbers.
    pub fn sets_pose(&self) -> bool {
        matches!(
            self,
            Self::LookAt(_)
                | Self::Eye(_)
                | Self::Target(_)
                | Self::Angles(_)
                | Self::Matrix(_)
                | Self::Player(_)
        )
    }

    pub fn is_for_the_display(&self) -> bool {
        matches!(self, Self::Display(_))
    }

    /// Returns the convention in which the flight lines after this one are written, if this command sets it.
    pub fn convention_of_later_lines(&self) -> Option<Convention> {
        let Self::Display(change) = self else { return None };
        let DisplayChange::Convention(convention) = **change else { return None };
        Some(convention.unwrap_or(Convention::DirectX))
    }

    /// Converts the command's coordinates from `convention` to Triad's, or back again.
    #[must_use]
    pub fn converted(self, convention: Convention) -> Self {
        let on_ground = |x: f64, z: f64| convention.convert_ground(Vector2::new(x, z));
        match self {
            _ if convention == Convention::DirectX => self,
            Self::LookAt(vectors) => Self::LookAt(Box::new(vectors.converted(convention))),
            Self::Eye(eye) => Self::Eye(Box::new(convention.convert_point(*eye))),
            Self::Target(target) => Self::Target(Box::new(convention.convert_point(*target))),
            Self::Matrix(m) => Self::Matrix(Box::new(convention.convert_axes(&m))),
            Self::Answer(pose) => Self::Answer(Box::new(Pose {
                eye: convention.convert_point(pose.eye),
                m: convention.convert_axes(&pose.m),
            })),
            Self::Race(Some(course)) if !course.is_built_in() => {
                Self::Race(Some(Arc::new(Arc::unwrap_or_clone(course).converted(convention))))
            }
            Self::Player(player) => {
                let [x, z, facing, heading] = *player;
                Self::Player(Box::new([x, on_ground(x, z).y, facing, heading]))
            }
            Self::Dent { x, z } => Self::Dent { x, z: on_ground(x, z).y },
            Self::Only(rig_id, command) => command.converted(convention).only_for(rig_id),
            Self::Display(ref change) if let DisplayChange::Point(Some(point)) = **change => {
                DisplayChange::Point(Some(convention.convert_point(point))).into()
            }
            _ => self,
        }
    }

    /// Whether the command changes how the camera works: its kind, faults, repair or arithmetic.
    /// In a comparison, only the first camera receives such a command.
    pub fn configures_camera(&self) -> bool {
        matches!(
            self,
            Self::Camera(_)
                | Self::Fault(..)
                | Self::NoFaults
                | Self::Repair(_)
                | Self::RepairRow(_)
                | Self::Arithmetic(_)
                | Self::Answer(_)
        )
    }

    /// Whether this command just replaces the value that `earlier` set. Dragging a number does that in every frame.
    pub fn overwrites(&self, earlier: &Self) -> bool {
        let is_pose = matches!(self, Self::Eye(_) | Self::Angles(_) | Self::Matrix(_));
        let is_setting = matches!(
            self,
            Self::Range(_)
                | Self::Distance(_)
                | Self::FieldOfView { .. }
                | Self::Ortho(_)
                | Self::Clip { .. }
        );
        (is_pose || is_setting) && std::mem::discriminant(self) == std::mem::discriminant(earlier)
    }

    /// Returns the first `fraction` of a turn, a move or a blend. Other commands cannot be split, and return `None`.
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

    /// Returns the command inside a [`Command::Only`], or else the command itself.
    pub fn inner(&self) -> &Self {
        if let Self::Only(_, command) = self { command } else { self }
    }
}

/// How fast the camera turns and moves while keys are held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speeds {
    pub degrees_per_second: f64,
    pub metres_per_second: f64,
}

impl Speeds {
    /// The allowed range for both speeds.
    pub const RANGE: RangeInclusive<f64> = 0.1..=1000.0;
}

impl Default for Speeds {
    fn default() -> Self {
        Self { degrees_per_second: 60.0, metres_per_second: 5.0 }
    }
}
