//! The numbers of the world that a goal can ask about, by name.

use triad_camera::attitude::Angles;
use triad_camera::rotation::{self, Vec3};

use crate::any_camera::Camera;
use crate::world::Rigs;

type Reader<T> = (&'static str, fn(&Rigs) -> Option<T>);

/// Each has an `.x`, a `.y` and a `.z`.
const VECTORS: [Reader<Vec3>; 7] = [
    ("right", |rigs| Some(rigs.first.pose().right())),
    ("up", |rigs| Some(rigs.first.pose().up())),
    ("front", |rigs| Some(rigs.first.pose().front())),
    ("eye", |rigs| Some(rigs.first.pose().eye)),
    ("target", |rigs| Some(rigs.first.target())),
    ("player", |rigs| if let Camera::Chase(chase) = rigs.first.camera { Some(chase.player) } else { None }),
    (
        "facing",
        |rigs| if let Camera::Chase(chase) = rigs.first.camera { Some(chase.player_front()) } else { None },
    ),
];

const NUMBERS: [Reader<f64>; 9] = [
    ("yaw", |rigs| Some(Angles::of(&rigs.first.pose().m).degrees().x)),
    ("pitch", |rigs| Some(Angles::of(&rigs.first.pose().m).degrees().y)),
    ("roll", |rigs| Some(Angles::of(&rigs.first.pose().m).degrees().z)),
    ("between", |rigs| rigs.angle_between().map(f64::to_degrees)),
    ("error", |rigs| Some(rotation::error(&rigs.first.pose().m))),
    ("determinant", |rigs| Some(rigs.first.pose().m.determinant())),
    ("fov", |rigs| Some(rigs.first.lens.field_of_view.to_degrees())),
    ("near", |rigs| Some(rigs.first.lens.near)),
    ("far", |rigs| Some(rigs.first.lens.far)),
];

/// `None` for a name that is unknown, or that these cameras do not have.
pub(super) fn measure(name: &str, rigs: &Rigs) -> Option<f64> {
    let Some((vector, part)) = name.split_once('.') else {
        return NUMBERS.iter().find(|number| number.0 == name)?.1(rigs);
    };
    let part = ["x", "y", "z"].iter().position(|&letter| letter == part)?;
    Some(VECTORS.iter().find(|known| known.0 == vector)?.1(rigs)?[part])
}

/// Those that these cameras have.
pub(super) fn names(rigs: &Rigs) -> String {
    let vectors = VECTORS
        .iter()
        .filter(|vector| vector.1(rigs).is_some())
        .map(|vector| format!("{}.x (or y, z)", vector.0));
    let numbers = NUMBERS.iter().filter(|number| number.1(rigs).is_some()).map(|number| number.0.to_owned());
    vectors.chain(numbers).collect::<Vec<_>>().join(", ")
}
