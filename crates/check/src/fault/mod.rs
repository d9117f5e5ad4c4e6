//! The mistakes that people make when they write a camera.
//! [`FaultyCamera`](crate::faulty_camera::FaultyCamera) makes them on purpose.

mod catalogue;

use enumset::{EnumSet, EnumSetType};

pub use catalogue::Entry;

/// One known mistake. [`Fault::entry`] returns its description.
#[derive(Debug, EnumSetType)]
pub enum Fault {
    ReversedPitch,
    ReversedYaw,
    ReversedRoll,
    DegreesAsRadians,
    WorldAxisTurn,
    SummedAngles,
    UnwantedRoll,
    OverwrittenRow,
    SmallAngle,
    WorldAxisMove,
    TargetLeftBehind,
    DirectionAsTarget,
    LooksBackwards,
    FixedUp,
    UpsideDown,
    Mirrored,
    RightNotNormalized,
    UpNotRecomputed,
    CameraAsView,
    TransposedRotation,
    TranslationNotRotated,
    TranslationSign,
}

/// The parts of a camera's code, in the order in which they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraPart {
    /// Changing the orientation.
    Turn,
    /// Changing the position.
    Move,
    /// Building right, up and front with a look-at.
    Basis,
    /// Building the view matrix from those axes and the eye.
    View,
}

impl Fault {
    /// The mistake that reverses the turn about each axis, in the order of the axes: right, up, front.
    pub const REVERSED: [Self; 3] = [Self::ReversedPitch, Self::ReversedYaw, Self::ReversedRoll];

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        catalogue::ENTRIES.iter().map(|entry| entry.fault)
    }

    pub fn entry(self) -> &'static Entry {
        &catalogue::ENTRIES[self as usize]
    }

    /// Returns the name that flight files and the checker's reports use for this mistake.
    pub fn id(self) -> &'static str {
        self.entry().id
    }
}

/// A set of mistakes.
pub type Faults = EnumSet<Fault>;
