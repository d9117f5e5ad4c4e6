//! The many ways of writing one camera. None is a mistake, but each changes how a mistake shows.

use triad_camera::rotation::Axis;

use crate::fault::Faults;

/// The default is the camera that the window flies. It is never repaired, so nothing hides its mistakes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Implementation {
    /// It yaws about the world's up.
    pub is_first_person: bool,
    /// Forward ignores the pitch.
    pub stays_level: bool,
    /// It turns each axis about another, where most mix two rows. The two differ once an axis is wrong.
    pub turns_about_axes: bool,
    /// It builds each view with a look-at, which squares up whatever it stores.
    pub view_repairs: bool,
    /// It sets its axes up as the camera's transform, and inverts that in full.
    pub inverts_transform: bool,
    pub up_hint: UpHint,
    /// Made after each turn.
    pub repair: Option<Repair>,

    /// Mistakes that are made when it is placed, and so stay in what it stores.
    pub stored: Faults,
    /// Mistakes that are not made when the view is built.
    pub unseen: Faults,
    /// Mistakes in the axes that moves follow.
    pub moved_by: Faults,
    /// Mistakes in the axes that turns start from.
    pub turned_by: Faults,

    /// Its front is `target - eye`, at full length.
    pub has_long_aim: bool,
    /// The up that it is given is made a unit vector for the cross product, and for use as a row.
    pub normalizes_given_up: [bool; 2],
    pub normalizes_made_up: bool,
    /// Its fixed up is the one that it was placed with, and not the world's.
    pub fixes_given_up: bool,
    /// It gets the camera's transform by a true inverse, and not by a transpose.
    pub inverts_view: bool,
    /// It works out the translation from the axes after transposing them.
    pub translates_transposed: bool,
    /// The parts of the translation whose sign is still right.
    pub keeps_signs: [bool; 3],

    pub wrong_side: WrongSide,
    pub small_angle: SmallAngle,
    pub overwrites_upward: bool,
    /// Its angles count from where it was placed, and are applied in this order.
    pub sum_order: Option<[Axis; 3]>,
    /// It stores yaw and pitch, and applies them in the wrong order.
    pub swaps_angles: bool,
    /// It is each turn that makes a direction the target.
    pub turn_loses_eye: bool,
    /// It takes only yaw and pitch from a look-at.
    pub drops_roll: bool,
    /// It stores yaw and pitch in degrees, with yaw counted from this heading in radians.
    pub stores_degrees_from: Option<f64>,
    /// It is only its look-at that leaves out the conversion, and so puts radians there.
    pub places_in_radians: bool,

    /// It takes the world's forward to be the other way along z.
    pub forward_is_south: bool,
    /// To its target, in place of the look-at's own distance.
    pub fixed_distance: Option<f64>,
    /// A target that is left behind aims the view, while the stored axes stay as they were.
    pub only_view_aims: bool,
}

/// The up that the view's look-at is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum UpHint {
    /// With level wings, the (0, 1, 0) that tutorials pass. An up already square to front would hide two mistakes.
    #[default]
    Leaning,
    Own,
    /// The one that it was placed with, turned along with it.
    Carried,
    Given,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repair {
    Lengths,
    /// Gram-Schmidt, in this order.
    Squaring([Axis; 3]),
}

/// What is multiplied on the wrong side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WrongSide {
    #[default]
    Matrix,
    /// Rows of right, up and front in a world of the other hand, where pitch and yaw come out reversed.
    OtherHand,
    /// A turn about its own axis, given in the world's coordinates.
    OwnAxis,
    /// The whole view matrix, so that the eye swings round the origin too.
    View,
}

/// Where the shortcut is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SmallAngle {
    #[default]
    Matrix,
    Quaternion,
    UnitQuaternion,
    /// A quaternion of the wrong length, applied as `q × v × conjugate(q)`.
    Sandwich,
}
