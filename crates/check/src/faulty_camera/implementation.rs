//! The different ways in which a student might write the same camera.
//! These choices are not mistakes in themselves, but each changes the effect that a mistake has.

use triad_camera::rotation::Axis;

use crate::fault::Faults;

/// The choices that were made in writing a camera.
///
/// The simulator flies the default implementation. It never repairs its matrix, so nothing hides its mistakes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Implementation {
    /// The camera yaws about the world's up.
    pub is_first_person: bool,
    /// Moving forward ignores the pitch, so the height does not change.
    pub stays_level: bool,
    /// A turn rotates the axes about one of them, instead of mixing two rows as most cameras do.
    /// The two methods differ only when an axis is already wrong.
    pub turns_about_axes: bool,
    /// Each view is built with a look-at, which makes the stored axes perpendicular unit vectors again.
    pub view_repairs: bool,
    /// The view is built by putting the axes into the camera's transform, and taking its general inverse.
    pub inverts_transform: bool,
    pub up_hint: UpHint,
    /// The repair that is applied to the matrix after each turn, if any.
    pub repair: Option<Repair>,

    /// The mistakes that the `lookat` command makes. They stay in the stored pose.
    pub stored: Faults,
    /// The mistakes that are not made when the view matrix is built.
    pub faults_not_in_view: Faults,
    /// The mistakes that affect the axes along which the camera moves.
    pub faults_in_moves: Faults,
    /// The mistakes that affect the axes from which a turn starts.
    pub faults_in_turns: Faults,

    /// The look-at uses `target - eye` as its front without normalising it.
    pub front_is_unnormalized: bool,
    /// Whether the given up is normalised: first for the cross product, and second for use as a row of the view.
    pub normalizes_given_up: [bool; 2],
    /// The up that is computed as `front × right` is normalised.
    pub normalizes_made_up: bool,
    /// With `FixedUp`: the fixed up is the one that `lookat` was given, not the world's up.
    pub fixes_given_up: bool,
    /// With `CameraAsView`: the camera's transform is found with a general inverse, not with a transpose.
    pub inverts_view: bool,
    /// With `TransposedRotation`: the translation is computed from the axes after they are transposed.
    pub translates_transposed: bool,
    /// With `TranslationSign`: which of the translation's x, y and z still have the right sign.
    pub keeps_signs: [bool; 3],

    pub wrong_side: WrongSide,
    pub small_angle: SmallAngle,
    /// With `OverwrittenRow`: the rows are written from last to first.
    pub overwrites_upward: bool,
    /// With `SummedAngles`: the angles are measured from the pose that `lookat` set, and applied in this order.
    pub sum_order: Option<[Axis; 3]>,
    /// The camera stores yaw and pitch, and applies them in the wrong order.
    pub swaps_angles: bool,
    /// With `DirectionAsTarget`: each turn makes the mistake, by setting the target without adding the eye.
    pub turn_sets_direction_as_target: bool,
    /// With `SummedAngles`: `lookat` keeps only the yaw and pitch, and drops the roll.
    pub drops_roll: bool,
    /// With `DegreesAsRadians`: the camera stores yaw and pitch in degrees.
    /// The value is the heading, in radians, at which its yaw is zero.
    pub stores_degrees_from: Option<f64>,
    /// With `DegreesAsRadians`: only `lookat` leaves out the conversion, so it stores radians where degrees belong.
    pub places_in_radians: bool,

    /// With `WorldAxisMove`: forward moves along -z instead of +z.
    pub forward_is_south: bool,
    /// A fixed distance from the eye to the target, which replaces the distance that `lookat` was given.
    pub fixed_distance: Option<f64>,
    /// With `TargetLeftBehind`: the old target changes only the view, and the stored axes stay as they were.
    pub only_view_aims: bool,
}

/// Which up vector is passed to the look-at that builds the view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum UpHint {
    /// The camera's up, tilted so that it equals the usual (0, 1, 0) when the camera has no roll.
    /// An up that is already perpendicular to front would hide `RightNotNormalized` and `UpNotRecomputed`.
    #[default]
    Tilted,
    /// The camera's own up, which is perpendicular to front.
    Own,
    /// The up that `lookat` was given, rotated by every turn since then.
    Carried,
    /// The up that `lookat` was given, unchanged.
    Given,
}

/// How a camera corrects its matrix after a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repair {
    /// Each row is normalised, but the rows are not made perpendicular.
    Lengths,
    /// Gram-Schmidt is applied to the rows in this order.
    Squaring([Axis; 3]),
}

/// The forms of `WorldAxisTurn`, which multiplies a turn on the wrong side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WrongSide {
    /// The camera computes `M × R` instead of `R × M`.
    #[default]
    Matrix,
    /// The same mistake in a world of the opposite handedness, where pitch and yaw also come out reversed.
    OtherHand,
    /// The turn's axis is the camera's own, but it is given in world coordinates.
    OwnAxis,
    /// The turn is applied to the whole view matrix, so the eye also rotates around the origin.
    View,
}

/// The forms of the small-angle shortcut, which takes `cos a` as 1 and `sin a` as `a`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SmallAngle {
    /// The shortcut is used in the rotation matrix.
    #[default]
    Matrix,
    /// The shortcut is used in a quaternion, which is converted to a matrix as if its length were 1.
    Quaternion,
    /// The shortcut is used in a quaternion, which is then normalised.
    UnitQuaternion,
    /// The shortcut is used in a quaternion, which is applied as `q × v × conjugate(q)` without being normalised.
    Sandwich,
}
