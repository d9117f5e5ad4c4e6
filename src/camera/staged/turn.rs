//! The first stage: turning.

use super::{Habits, Repair, SmallAngle, StagedCamera, WrongSide};
use crate::arithmetic::bounded;
use crate::camera::Pose;
use crate::fault::Fault;
use crate::rotation::{self, Axis, Mat3, Vec3};

impl StagedCamera {
    /// Gives whether it has such a turn.
    pub(crate) fn turn(&mut self, axis: Axis, degrees: f64, habits: &Habits) -> bool {
        if axis == Axis::Front && self.has(Fault::UnwantedRoll) {
            return false;
        }
        let angle = self.angle(axis, degrees, habits);
        let m = if self.adds_angles(habits) {
            match habits.sum_order {
                None => self.angles.add(axis, angle),
                // Whole circles matter to the small-angle shortcut.
                Some(_) => *self.angles.about(axis) += angle,
            }
            let mut totals = self.angles;
            let turn_by_total = |m: Mat3, axis: Axis| self.turned(m, axis, *totals.about(axis), habits);
            habits.sum_order.map_or_else(
                || self.matrix_of_angles(habits),
                |order| order.into_iter().fold(self.placed.0, turn_by_total),
            )
        } else {
            self.turned(self.axes(habits.turned_by, habits), axis, angle, habits)
        };
        let distance = (self.target - self.pose.eye).norm();
        if self.has(Fault::WorldAxisTurn) && habits.wrong_side == WrongSide::View {
            let r = self.turned(Mat3::identity(), axis, angle, habits);
            let back = r.try_inverse().filter(|_| !habits.inverts_transform).unwrap_or(r.transpose());
            self.pose.eye = back * self.pose.eye;
        }
        self.pose.m = bounded(habits.repair.map_or(m, |repair| repaired(m, repair)));
        if self.has(Fault::DirectionAsTarget) && habits.turn_loses_eye {
            let target = self.pose.front() * if habits.has_long_aim { distance } else { 1.0 };
            self.pose = Pose::look_at(self.pose.eye, target, self.pose.up());
        }
        self.target = self.pose.eye + Axis::Front.of(&rotation::repair(&self.pose.m)) * distance;
        true
    }

    /// The radians that it turns by when asked for `degrees`.
    pub(crate) fn angle(&self, axis: Axis, degrees: f64, habits: &Habits) -> f64 {
        let degrees = if self.has(Fault::REVERSED[axis as usize]) { -degrees } else { degrees };
        if self.has(Fault::DegreesAsRadians) && !habits.places_in_radians {
            degrees
        } else {
            degrees.to_radians()
        }
    }

    fn turned(&self, m: Mat3, axis: Axis, angle: f64, habits: &Habits) -> Mat3 {
        let r = |angle: f64| {
            if self.has(Fault::SmallAngle) {
                self.spin(axis.pivot(), angle, habits)
            } else {
                axis.rotation(angle)
            }
        };
        let about_own_axis = || self.spin(m.tr_mul(&axis.pivot()).normalize(), angle, habits);
        let on_the_right = |r: Mat3| self.multiply(&r.transpose(), m.transpose(), habits).transpose();
        let yaws_about_the_world =
            habits.is_first_person && axis == Axis::Up && !self.has(Fault::UnwantedRoll);
        match (self.has(Fault::WorldAxisTurn).then_some(habits.wrong_side), axis) {
            _ if yaws_about_the_world => on_the_right(r(angle)),
            (Some(WrongSide::OwnAxis), _) => about_own_axis() * m,
            (Some(WrongSide::OtherHand), Axis::Right | Axis::Up) => on_the_right(r(-angle)),
            (Some(_), _) => on_the_right(r(angle)),
            (None, _) if habits.turns_about_axes && !self.has(Fault::OverwrittenRow) => m * about_own_axis(),
            (None, _) => self.multiply(&r(angle), m, habits),
        }
    }

    /// Rodrigues' formula for a turn about any unit `pivot`.
    fn spin(&self, pivot: Vec3, angle: f64, habits: &Habits) -> Mat3 {
        let squared_length = 1.0 + angle * angle / 4.0;
        let (whole, sine, versine) = match self.has(Fault::SmallAngle).then_some(habits.small_angle) {
            None => (1.0, angle.sin(), 1.0 - angle.cos()),
            Some(SmallAngle::Matrix) => (1.0, angle, 0.0),
            Some(SmallAngle::Quaternion) => (1.0, angle, angle * angle / 2.0),
            Some(SmallAngle::Sandwich) => (squared_length, angle, angle * angle / 2.0),
            Some(SmallAngle::UnitQuaternion) => {
                (1.0, angle / squared_length, angle * angle / 2.0 / squared_length)
            }
        };
        let cross = pivot.cross_matrix();
        Mat3::identity() * whole - cross * sine + cross * cross * versine
    }

    fn multiply(&self, r: &Mat3, mut m: Mat3, habits: &Habits) -> Mat3 {
        if !self.has(Fault::OverwrittenRow) {
            return r * m;
        }
        for row in if habits.overwrites_upward { [2, 1, 0] } else { [0, 1, 2] } {
            m.set_row(row, &(r.row(row) * m));
        }
        m
    }
}

fn repaired(mut m: Mat3, repair: Repair) -> Mat3 {
    let order = if let Repair::Squaring(order) = repair { order } else { Axis::ALL };
    for (done, axis) in order.into_iter().enumerate() {
        let squared_to = if repair == Repair::Lengths { &[] } else { &order[..done] };
        let row = squared_to
            .iter()
            .map(|other| other.of(&m))
            .fold(axis.of(&m), |row, other| row - other * row.dot(&other));
        m.set_row(axis as usize, &row.normalize().transpose());
    }
    m
}
