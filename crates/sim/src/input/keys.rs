//! The keys that act on the world, named for their places on a US keyboard.

use enumset::{EnumSet, EnumSetType, enum_set};
use triad_camera::rotation::Vec3;

use crate::any_camera::CameraKind;

#[derive(Debug, EnumSetType)]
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

/// A set of keys.
pub type Keys = EnumSet<Key>;

impl Key {
    /// The keys that act once, when they go down. The others act for as long as they are held.
    pub const ONE_SHOT: Keys = enum_set!(Key::Space | Key::C | Key::B | Key::P | Key::L | Key::Home);
}

/// The motion that the held keys ask for. Opposite keys cancel each other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Controls {
    /// The directions of pitch, yaw and roll. Each is -1, 0 or 1.
    pub turn: Vec3,
    /// The direction to move along right, up and front. Its length is 0 or 1, so moving diagonally is no faster.
    pub travel: Vec3,
    /// A factor for both the turning speed and the moving speed.
    pub boost: f64,
}

impl Controls {
    /// Returns what `keys` mean to this kind of camera.
    pub fn of(keys: Keys, camera: CameraKind) -> Self {
        use Key::{A, D, Down, E, F, Left, PageDown, PageUp, Q, R, Right, S, Up, W, X, Z};
        let held = |any_of: &[Key]| f64::from(any_of.iter().any(|&key| keys.contains(key)));
        let axis = |plus: &[Key], minus: &[Key]| held(plus) - held(minus);
        let letters_or_arrows = || [axis(&[D, Right], &[A, Left]), 0.0, axis(&[W, Up], &[S, Down])];
        let (turn, travel) = match camera {
            CameraKind::Matrix | CameraKind::Quaternion | CameraKind::Euler => (
                [axis(&[Up], &[Down]), axis(&[Right], &[Left]), axis(&[E], &[Q])],
                [axis(&[D], &[A]), axis(&[W], &[S]), axis(&[PageUp, R], &[PageDown, F])],
            ),
            CameraKind::LookAt => ([0.0; 3], letters_or_arrows()),
            CameraKind::Walker => {
                ([0.0, axis(&[X], &[Z]), 0.0], [axis(&[Right], &[Left]), 0.0, axis(&[Up], &[Down])])
            }
            CameraKind::Chase => ([0.0, axis(&[E], &[Q]), 0.0], letters_or_arrows()),
        };
        Controls {
            turn: turn.into(),
            travel: Vec3::from(travel).try_normalize(0.0).unwrap_or_default(),
            boost: if keys.contains(Key::Shift) { 3.0 } else { 1.0 },
        }
    }

    pub fn is_idle(&self) -> bool {
        self.turn == Vec3::zeros() && self.travel == Vec3::zeros()
    }
}
