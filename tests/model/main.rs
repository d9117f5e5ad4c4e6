//! The maths, the physics and the flight files. None of it needs a display.

mod camera;
mod flight_files;
mod floating;
mod real_time;
mod stepping;
mod waves;

use triad::flight::Flight;
use triad::rotation::{Mat3, Vec3};
use triad::world::World;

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
