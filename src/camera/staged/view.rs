//! The last two stages: building three axes with a look-at, and putting them into a view matrix.

use super::{Habits, StagedCamera, UpHint};
use crate::camera::Pose;
use crate::fault::{Fault, Faults};
use crate::rotation::{self, Axis, Mat3, Mat4, Vec3};

/// The top three rows of a view matrix.
pub(super) struct View {
    m: Mat3,
    shift: Vec3,
}

impl View {
    /// The pose that it really stands for, which is at `eye` unless a mistake has moved it.
    pub(super) fn pose_or(&self, eye: Vec3) -> Pose {
        let moved = (self.shift != -self.m * eye).then(|| rotation::eye_of_view(&self.m, self.shift));
        Pose { eye: moved.flatten().unwrap_or(eye), m: self.m }
    }
}

impl StagedCamera {
    /// Where the window takes its picture from.
    pub fn seen(&self) -> Pose {
        self.assembled(&Habits::default()).pose_or(self.pose.eye)
    }

    pub(crate) fn view(&self, habits: &Habits) -> Mat4 {
        let View { m, shift } = self.assembled(habits);
        m.to_homogeneous().append_translation(&shift)
    }

    fn assembled(&self, habits: &Habits) -> View {
        let shown = self.faults & !habits.unseen;
        let basis = self.basis(shown, habits);
        let inverted = habits.inverts_transform.then(|| basis.transpose().try_inverse()).flatten();
        assemble(inverted.unwrap_or(basis), self.pose.eye, shown, habits)
    }

    /// Those that it stores, unless it works them out afresh with some of these `faults`.
    pub(super) fn axes(&self, faults: Faults, habits: &Habits) -> Mat3 {
        match self.faults & faults {
            Faults::NONE => self.pose.m,
            faults => self.basis(faults, habits),
        }
    }

    /// The axes that its look-at builds from what it stores.
    fn basis(&self, faults: Faults, habits: &Habits) -> Mat3 {
        let Pose { eye, m } = self.pose;
        let (square, (placed, given_up)) = (Pose { eye, m: rotation::repair(&m) }, self.placed);
        let climb = square.front().y;
        let up = match habits.up_hint {
            _ if habits.fixes_given_up && faults.has(Fault::FixedUp) => given_up,
            UpHint::Leaning => square.up() * (1.0 - climb * climb).max(1e-4).sqrt() + square.front() * climb,
            UpHint::Own => square.up(),
            UpHint::Carried => square.m.tr_mul(&(rotation::repair(&placed) * given_up)),
            UpHint::Given => given_up,
        };
        let to_target = self.target - eye;
        let is_held = habits.only_view_aims && faults.has(Fault::TargetLeftBehind);
        let front = if is_held { to_target.normalize() } else { square.front() };
        let axes = basis(eye, front, to_target.norm(), up, faults, habits);
        // What the turns have done to M besides rotating it shows too.
        if habits.view_repairs { axes } else { m * square.m.transpose() * axes }
    }
}

/// A look-at's three axes, as rows, for a target that is `distance` along `front`.
pub(super) fn basis(
    eye: Vec3,
    front: Vec3,
    distance: f64,
    up: Vec3,
    faults: Faults,
    habits: &Habits,
) -> Mat3 {
    let has = |fault: Fault| faults.has(fault);
    let given_up = if has(Fault::FixedUp) && !habits.fixes_given_up { Vec3::y() } else { up };
    let [given_up, row_up] =
        habits.normalizes_given_up.map(|does| if does { given_up.normalize() } else { given_up });
    let aim = if habits.has_long_aim { front * distance } else { front };
    let aim = if has(Fault::DirectionAsTarget) { aim - eye } else { aim };
    let aim = if has(Fault::LooksBackwards) { -aim } else { aim };
    let proper = rotation::aim_along(aim, given_up);

    let front = Axis::Front.of(&proper);
    let right = match (has(Fault::RightNotNormalized), habits.has_long_aim && !has(Fault::DirectionAsTarget))
    {
        (false, _) => Axis::Right.of(&proper),
        (true, false) => given_up.cross(&front),
        (true, true) => given_up.cross(&aim),
    };
    let right = if has(Fault::UpsideDown) { -right } else { right };
    let made_up =
        if habits.normalizes_made_up { front.cross(&right).normalize() } else { front.cross(&right) };
    let up = if has(Fault::UpNotRecomputed) { row_up } else { made_up };
    let right = if has(Fault::Mirrored) { -right } else { right };
    Mat3::from_columns(&[right, up, front]).transpose()
}

pub(super) fn assemble(basis: Mat3, eye: Vec3, faults: Faults, habits: &Habits) -> View {
    let has = |fault: Fault| faults.has(fault);
    let m = match (has(Fault::CameraAsView), habits.inverts_view) {
        (false, _) => basis,
        (true, false) => basis.transpose(),
        (true, true) => basis.try_inverse().unwrap_or(basis),
    };
    let m = if has(Fault::TransposedRotation) { m.transpose() } else { m };
    let shift = match () {
        () if has(Fault::CameraAsView) => eye,
        () if has(Fault::TranslationNotRotated) => -eye,
        () if habits.translates_transposed => -m * eye,
        () => -basis * eye,
    };
    let sign =
        |part: usize| if has(Fault::TranslationSign) && !habits.keeps_signs[part] { -1.0 } else { 1.0 };
    View { m, shift: Vec3::from_fn(|part, _| sign(part) * shift[part]) }
}
