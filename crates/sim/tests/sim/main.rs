//! Tests of the maths, the physics and the flight files. None of them needs a display.

mod autopilot;
mod camera;
mod comparing;
mod conventions;
mod courses;
mod cruising;
mod drift;
mod flight_files;
mod floating;
mod flying_programs;
#[path = "../../../check/tests/check/fuzzing.rs"]
mod fuzzing;
mod key_table;
mod landscape;
mod lesson_outcomes;
mod lessons;
mod mistakes;
mod other_cameras;
mod printouts;
mod racing;
mod real_time;
mod reference;
mod stepping;
mod stress;
mod talks;
mod typed_answers;
mod waves;

use triad_camera::rotation::{Mat3, Vec3};
use triad_sim::flight::Flight;
use triad_sim::input::Key;
use triad_sim::world::World;

use fuzzing::{fuzz_rounds, mutated};

fn fly(text: &str) -> World {
    Flight::parse(text).unwrap().replay(|_| {})
}

#[track_caller]
fn assert_near(actual: Vec3, expected: [f64; 3], tolerance: f64) {
    assert!((actual - Vec3::from(expected)).amax() <= tolerance, "{actual:?} is not {expected:?}");
}

#[track_caller]
fn assert_rotation(m: &Mat3) {
    assert!((m * m.transpose() - Mat3::identity()).amax() < 1e-12 && m.determinant() > 0.0, "{m}");
}

fn random_vector(random: &mut fastrand::Rng, size: f64) -> Vec3 {
    Vec3::from_fn(|_, _| (2.0 * random.f64() - 1.0) * size)
}

/// Returns a random flight of turns, moves and held keys that any camera accepts.
/// Its turns are multiples of 45°, so that it often points straight up or down.
fn random_flight(seed: u64) -> String {
    let mut random = fastrand::Rng::with_seed(seed);
    let keys: Vec<&str> = (!Key::ONE_SHOT).iter().map(Key::name).collect();
    let line = |_| match random.u8(0..4) {
        0 => format!("{} {}\n", ["pitch", "yaw", "roll"][random.usize(..3)], 45 * random.i32(-4..=4)),
        1 => format!("{} {}\n", ["forward", "right", "up"][random.usize(..3)], random.i32(-5..=5)),
        2 => format!("drag {} {}\n", random.f64(), 9.0 * random.f64()),
        _ => format!("hold {} {} 0.25\n", keys[random.usize(..keys.len())], keys[random.usize(..keys.len())]),
    };
    (0..40).map(line).collect()
}
