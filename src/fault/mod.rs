//! The mistakes that people make in cameras. `camera::StagedCamera` makes them on purpose.

mod catalogue;

pub use catalogue::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub enum Stage {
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

/// A set of faults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faults(u32);

impl Faults {
    pub const NONE: Self = Self(0);

    pub fn has(self, fault: Fault) -> bool {
        self.0 & (1 << fault as u32) != 0
    }

    #[must_use]
    pub fn switched(self, fault: Fault, on: bool) -> Self {
        Self(self.0 & !(1 << fault as u32) | (u32::from(on) << fault as u32))
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Fault> {
        Fault::all().filter(move |&fault| self.has(fault))
    }
}

impl std::ops::BitAnd for Faults {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl std::ops::Not for Faults {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}
