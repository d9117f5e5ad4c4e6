//! How a faulty camera turns.

use triad_camera::arithmetic::bounded;
use triad_camera::camera::Pose;
use triad_camera::rotation::{self, Axis, Mat3, Vec3};

use super::{FaultyCamera, Implementation, Repair, SmallAngle, WrongSide};
use crate::fault::Fault;

impl FaultyCamera {
    /// Turns by `degrees` about `axis`, with this camera's mistakes.
    /// Returns false if the camera cannot turn about that axis: a camera with `UnwantedRoll` has no roll command.
    pub fn turn(&mut self, axis: Axis, degrees: f64, implementation: &Implementation) -> bool {
        if axis == Axis::Front && self.has(Fault::UnwantedRoll) {
            return false;
        }
        let angle = self.angle(axis, degrees, implementation);
        let m = if self.adds_angles(implementation) {
            match implementation.sum_order {
                None => self.angles.add(axis, angle),
                // The total is not wrapped, because whole circles change the result of the small-angle shortcut.
                Some(_) => *self.angles.about(axis) += angle,
            }
            let mut totals = self.angles;
            let turn_by_total =
                |m: Mat3, axis: Axis| self.turned(m, axis, *totals.about(axis), implementation);
            match implementation.sum_order {
                None => self.matrix_of_angles(implementation),
                Some(order) => order.into_iter().fold(self.initial_axes, turn_by_total),
            }
        } else {
            self.turned(
                self.axes(implementation.faults_in_turns, implementation),
                axis,
                angle,
                implementation,
            )
        };
        let distance = (self.target - self.pose.eye).norm();
        if self.has(Fault::WorldAxisTurn) && implementation.wrong_side == WrongSide::View {
            let r = self.turned(Mat3::identity(), axis, angle, implementation);
            let inverse =
                r.try_inverse().filter(|_| !implementation.inverts_transform).unwrap_or(r.transpose());
            self.pose.eye = inverse * self.pose.eye;
        }
        self.pose.m = bounded(implementation.repair.map_or(m, |repair| repaired(m, repair)));
        if self.has(Fault::DirectionAsTarget) && implementation.turn_sets_direction_as_target {
            let target =
                self.pose.front() * if implementation.front_is_unnormalized { distance } else { 1.0 };
            self.pose = Pose::look_at(self.pose.eye, target, self.pose.up());
        }
        self.target = self.pose.eye + Axis::Front.of(&rotation::repair(&self.pose.m)) * distance;
        true
    }

    /// Returns the angle in radians that the camera really turns by when it is asked for `degrees`.
    pub(crate) fn angle(&self, axis: Axis, degrees: f64, implementation: &Implementation) -> f64 {
        let degrees = if self.has(Fault::REVERSED[axis as usize]) { -degrees } else { degrees };
        if self.has(Fault::DegreesAsRadians) && !implementation.places_in_radians {
            degrees
        } else {
            degrees.to_radians()
        }
    }

    /// Returns `m` after a turn of `angle` radians about `axis`, with this camera's mistakes.
    fn turned(&self, m: Mat3, axis: Axis, angle: f64, implementation: &Implementation) -> Mat3 {
        let r = |angle: f64| {
            if self.has(Fault::SmallAngle) {
                self.rotation_about(axis.pivot(), angle, implementation)
            } else {
                axis.rotation(angle)
            }
        };
        let about_own_axis =
            || self.rotation_about(m.tr_mul(&axis.pivot()).normalize(), angle, implementation);
        let multiply_on_right =
            |r: Mat3| self.multiply(&r.transpose(), m.transpose(), implementation).transpose();
        let yaws_about_the_world =
            implementation.is_first_person && axis == Axis::Up && !self.has(Fault::UnwantedRoll);
        match (self.has(Fault::WorldAxisTurn).then_some(implementation.wrong_side), axis) {
            _ if yaws_about_the_world => multiply_on_right(r(angle)),
            (Some(WrongSide::OwnAxis), _) => about_own_axis() * m,
            (Some(WrongSide::OtherHand), Axis::Right | Axis::Up) => multiply_on_right(r(-angle)),
            (Some(_), _) => multiply_on_right(r(angle)),
            (None, _) if implementation.turns_about_axes && !self.has(Fault::OverwrittenRow) => {
                m * about_own_axis()
            }
            (None, _) => self.multiply(&r(angle), m, implementation),
        }
    }

    /// Returns the rotation about the unit vector `pivot`, using Rodrigues' formula.
    /// With the `SmallAngle` mistake, the formula's coefficients are replaced by approximations.
    fn rotation_about(&self, pivot: Vec3, angle: f64, implementation: &Implementation) -> Mat3 {
        let squared_length = 1.0 + angle * angle / 4.0;
        let (scale, sine, versine) = match self.has(Fault::SmallAngle).then_some(implementation.small_angle) {
            None => (1.0, angle.sin(), 1.0 - angle.cos()),
            Some(SmallAngle::Matrix) => (1.0, angle, 0.0),
            Some(SmallAngle::Quaternion) => (1.0, angle, angle * angle / 2.0),
            Some(SmallAngle::Sandwich) => (squared_length, angle, angle * angle / 2.0),
            Some(SmallAngle::UnitQuaternion) => {
                (1.0, angle / squared_length, angle * angle / 2.0 / squared_length)
            }
        };
        let cross = pivot.cross_matrix();
        Mat3::identity() * scale - cross * sine + cross * cross * versine
    }

    /// Returns `r × m`. With `OverwrittenRow` it works in place, so later rows read rows that have already changed.
    fn multiply(&self, r: &Mat3, mut m: Mat3, implementation: &Implementation) -> Mat3 {
        if !self.has(Fault::OverwrittenRow) {
            return r * m;
        }
        for row in if implementation.overwrites_upward { [2, 1, 0] } else { [0, 1, 2] } {
            m.set_row(row, &(r.row(row) * m));
        }
        m
    }
}

/// Returns `m` with its rows normalised. For Gram-Schmidt, each row is first made perpendicular to the earlier ones.
fn repaired(mut m: Mat3, repair: Repair) -> Mat3 {
    let order = if let Repair::Squaring(order) = repair { order } else { Axis::ALL };
    for (index, axis) in order.into_iter().enumerate() {
        let earlier_axes = if repair == Repair::Lengths { &[] } else { &order[..index] };
        let row = earlier_axes
            .iter()
            .map(|other| other.of(&m))
            .fold(axis.of(&m), |row, other| row - other * row.dot(&other));
        m.set_row(axis as usize, &row.normalize().transpose());
    }
    m
}
