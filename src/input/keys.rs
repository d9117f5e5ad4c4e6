//! The keys that act on the world, named for their places on a US keyboard.

use crate::camera::CameraKind;
use crate::rotation::Vec3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    Q,
    E,
    PageUp,
    PageDown,
    R,
    F,
    W,
    S,
    A,
    D,
    Z,
    X,
    Shift,
    Space,
    C,
    B,
    P,
    L,
    Home,
}

impl Key {
    /// The keys that act for as long as they are held.
    #[rustfmt::skip]
    pub const FLYING: [Self; 17] = [
        Self::Up, Self::Down, Self::Left, Self::Right, Self::Q, Self::E, Self::PageUp, Self::PageDown,
        Self::R, Self::F, Self::W, Self::S, Self::A, Self::D, Self::Z, Self::X, Self::Shift,
    ];
    /// The keys that act once, when they go down.
    const ACTING: [Self; 6] = [Self::Space, Self::C, Self::B, Self::P, Self::L, Self::Home];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::FLYING.into_iter().chain(Self::ACTING)
    }

    /// As a flight file spells it.
    #[rustfmt::skip]
    pub fn name(self) -> &'static str {
        [
            "Up", "Down", "Left", "Right", "Q", "E", "PageUp", "PageDown", "R", "F", "W", "S", "A", "D",
            "Z", "X", "Shift", "Space", "C", "B", "P", "L", "Home",
        ][self as usize]
    }
}

/// A set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys(u32);

impl Keys {
    pub const NONE: Self = Self(0);

    pub fn has(self, key: Key) -> bool {
        self.0 & (1 << key as u32) != 0
    }

    #[must_use]
    pub fn with(self, key: Key) -> Self {
        Self(self.0 | (1 << key as u32))
    }

    #[must_use]
    pub fn without(self, key: Key) -> Self {
        Self(self.0 & !(1 << key as u32))
    }

    pub fn iter(self) -> impl Iterator<Item = Key> {
        Key::all().filter(move |&key| self.has(key))
    }

    /// Only those that act while held.
    #[must_use]
    pub fn flying(self) -> Self {
        Key::ACTING.into_iter().fold(self, Self::without)
    }

    /// With the keys that `camera` has of its own.
    pub fn controls(self, camera: CameraKind) -> Controls {
        use Key::{A, D, Down, E, F, Left, PageDown, PageUp, Q, R, Right, S, Up, W, X, Z};
        let pull = |keys: &[Key]| f64::from(keys.iter().any(|&key| self.has(key)));
        let stick = |plus: &[Key], minus: &[Key]| pull(plus) - pull(minus);
        let either_hand = || [stick(&[D, Right], &[A, Left]), 0.0, stick(&[W, Up], &[S, Down])];
        let (turn, travel) = match camera {
            CameraKind::Matrix | CameraKind::Quaternion | CameraKind::Euler => (
                [stick(&[Up], &[Down]), stick(&[Right], &[Left]), stick(&[E], &[Q])],
                [stick(&[D], &[A]), stick(&[W], &[S]), stick(&[PageUp, R], &[PageDown, F])],
            ),
            CameraKind::LookAt => ([0.0; 3], either_hand()),
            CameraKind::Walker => {
                ([0.0, stick(&[X], &[Z]), 0.0], [stick(&[Right], &[Left]), 0.0, stick(&[Up], &[Down])])
            }
            CameraKind::Chase => ([0.0, stick(&[E], &[Q]), 0.0], either_hand()),
        };
        Controls {
            turn: turn.into(),
            travel: Vec3::from(travel).try_normalize(0.0).unwrap_or_default(),
            boost: if self.has(Key::Shift) { 3.0 } else { 1.0 },
        }
    }
}

impl FromIterator<Key> for Keys {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        keys.into_iter().fold(Self::NONE, Self::with)
    }
}

/// What the held keys ask of the camera. Opposite keys have cancelled.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Controls {
    /// Pitch, yaw and roll, each -1, 0 or 1.
    pub turn: Vec3,
    /// Along right, up and front. It is zero or of unit length, so a diagonal is no faster.
    pub travel: Vec3,
    /// Multiplies both speeds.
    pub boost: f64,
}

impl Controls {
    pub fn is_idle(&self) -> bool {
        self.turn == Vec3::zeros() && self.travel == Vec3::zeros()
    }
}
