//! The numbers of the world that a goal can ask about, by name.

use crate::attitude::Angles;
use crate::camera::Camera;
use crate::rotation::{self, Vec3};
use crate::world::Fleet;

type Reader<T> = (&'static str, fn(&Fleet) -> Option<T>);

/// Each has an `.x`, a `.y` and a `.z`.
const VECTORS: [Reader<Vec3>; 7] = [
    ("right", |fleet| Some(fleet.first.pose().right())),
    ("up", |fleet| Some(fleet.first.pose().up())),
    ("front", |fleet| Some(fleet.first.pose().front())),
    ("eye", |fleet| Some(fleet.first.pose().eye)),
    ("target", |fleet| Some(fleet.first.target())),
    ("player", |fleet| if let Camera::Chase(chase) = fleet.first.camera { Some(chase.player) } else { None }),
    (
        "facing",
        |fleet| if let Camera::Chase(chase) = fleet.first.camera { Some(chase.player_front()) } else { None },
    ),
];

const NUMBERS: [Reader<f64>; 9] = [
    ("yaw", |fleet| Some(Angles::of(&fleet.first.pose().m).degrees().x)),
    ("pitch", |fleet| Some(Angles::of(&fleet.first.pose().m).degrees().y)),
    ("roll", |fleet| Some(Angles::of(&fleet.first.pose().m).degrees().z)),
    ("between", |fleet| fleet.angle_between().map(f64::to_degrees)),
    ("error", |fleet| Some(rotation::error(&fleet.first.pose().m))),
    ("determinant", |fleet| Some(fleet.first.pose().m.determinant())),
    ("fov", |fleet| Some(fleet.first.lens.field_of_view.to_degrees())),
    ("near", |fleet| Some(fleet.first.lens.near)),
    ("far", |fleet| Some(fleet.first.lens.far)),
];

/// `None` for a name that is unknown, or that these cameras do not have.
pub(super) fn measure(name: &str, fleet: &Fleet) -> Option<f64> {
    let Some((vector, part)) = name.split_once('.') else {
        return NUMBERS.iter().find(|number| number.0 == name)?.1(fleet);
    };
    let part = ["x", "y", "z"].iter().position(|&letter| letter == part)?;
    Some(VECTORS.iter().find(|known| known.0 == vector)?.1(fleet)?[part])
}

/// Those that these cameras have.
pub(super) fn names(fleet: &Fleet) -> String {
    let vectors = VECTORS
        .iter()
        .filter(|vector| vector.1(fleet).is_some())
        .map(|vector| format!("{}.x (or y, z)", vector.0));
    let numbers = NUMBERS.iter().filter(|number| number.1(fleet).is_some()).map(|number| number.0.to_owned());
    vectors.chain(numbers).collect::<Vec<_>>().join(", ")
}
