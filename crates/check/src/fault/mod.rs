//! The mistakes that people make in cameras. `camera::FaultyCamera` makes them on purpose.

mod catalogue;

use enumset::{EnumSet, EnumSetType};

pub use catalogue::Entry;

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

/// The parts of a camera, in the order in which they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraPart {
    Turn,
    Move,
    Basis,
    View,
}

impl Fault {
    /// Of the turn about each axis.
    pub const REVERSED: [Self; 3] = [Self::ReversedPitch, Self::ReversedYaw, Self::ReversedRoll];

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        catalogue::ENTRIES.iter().map(|entry| entry.fault)
    }

    pub fn entry(self) -> &'static Entry {
        &catalogue::ENTRIES[self as usize]
    }

    /// As flight files name it.
    pub fn id(self) -> &'static str {
        self.entry().id
    }
}

/// A set of mistakes.
pub type Faults = EnumSet<Fault>;
