//! The keys that act on the world, named for their places on a US keyboard.

use std::ops::RangeInclusive;

use enumset::{EnumSet, EnumSetType, enum_set};
use triad_camera::rotation::Vec3;

use super::Speeds;
use crate::any_camera::CameraKind;

/// The speeds that the throttle can set, in metres per second.
pub const CRUISE_SPEEDS: RangeInclusive<f64> = 5.0..=60.0;
pub const USUAL_CRUISE_SPEED: f64 = 20.0;
/// How fast the throttle changes the speed, in metres per second each second.
const THROTTLE_RATE: f64 = 12.0;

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
    G,
}

/// A set of keys.
pub type Keys = EnumSet<Key>;

impl Key {
    /// The keys that act once, when they go down. The others act for as long as they are held.
    pub const ONE_SHOT: Keys = enum_set!(Key::Space | Key::C | Key::B | Key::P | Key::L | Key::Home | Key::G);

    /// Swaps W with R, and S with F, for a user who has put forward and back on W and S.
    #[must_use]
    pub fn swapped_if(self, is_forward_on_w: bool) -> Self {
        match self {
            _ if !is_forward_on_w => self,
            Self::W => Self::R,
            Self::R => Self::W,
            Self::S => Self::F,
            Self::F => Self::S,
            _ => self,
        }
    }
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

    /// Returns the metres to move along right, up and front in `seconds`.
    /// While `cruise` is above zero it is the forward speed, and the forward and back keys are its throttle.
    pub fn step(&self, speeds: Speeds, cruise: &mut f64, seconds: f64) -> Vec3 {
        let mut step = self.travel * speeds.metres_per_second * (seconds * self.boost);
        if *cruise > 0.0 {
            if self.travel.z != 0.0 {
                let change = THROTTLE_RATE * self.travel.z * self.boost * seconds;
                *cruise = (*cruise + change).clamp(*CRUISE_SPEEDS.start(), *CRUISE_SPEEDS.end());
            }
            step.z = *cruise * seconds;
        }
        step
    }

    pub fn is_idle(&self) -> bool {
        self.turn == Vec3::zeros() && self.travel == Vec3::zeros()
    }
}
