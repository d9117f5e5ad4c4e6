//! The maths, the physics and the flight files. None of it needs a display.

mod camera;
mod comparing;
mod diagnosing;
mod drift;
mod flight_files;
mod floating;
mod lessons;
mod mistakes;
mod naming;
mod other_cameras;
mod printouts;
mod real_time;
mod stepping;
mod stress;
mod waves;

use triad::flight::Flight;
use triad::input::Key;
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

/// Turns, moves and held keys that suit any camera. Its right angles find the poles.
fn random_flight(seed: u64) -> String {
    let mut random = fastrand::Rng::with_seed(seed);
    let keys: Vec<&str> = Key::FLYING.map(Key::name).into();
    let line = |_| match random.u8(0..4) {
        0 => format!("{} {}\n", ["pitch", "yaw", "roll"][random.usize(..3)], 45 * random.i32(-4..=4)),
        1 => format!("{} {}\n", ["forward", "right", "up"][random.usize(..3)], random.i32(-5..=5)),
        2 => format!("drag {} {}\n", random.f64(), 9.0 * random.f64()),
        _ => format!("hold {} {} 0.25\n", keys[random.usize(..keys.len())], keys[random.usize(..keys.len())]),
    };
    (0..40).map(line).collect()
}

/// Set `FUZZ_ROUNDS` for a longer run.
fn fuzz_rounds() -> usize {
    std::env::var("FUZZ_ROUNDS").map_or(10_000, |rounds| rounds.parse().unwrap())
}

/// With a few characters dropped, doubled, or replaced by something awkward.
fn mutated(text: &str, random: &mut fastrand::Rng) -> String {
    const AWKWARD: [&str; 24] = [
        "0",
        "9",
        "-",
        ".",
        ",",
        " ",
        "\n",
        "e308",
        "e-320",
        "e99999999999",
        "nan",
        "-inf",
        "/0",
        "i",
        "[",
        ")",
        "\"",
        "=",
        "#",
        "\u{2212}",
        "\u{1b}[2J",
        "\0",
        "\u{1f600}",
        "000000000",
    ];
    let mut pieces: Vec<String> = text.chars().map(String::from).collect();
    for _ in 0..random.usize(1..4) {
        let at = random.usize(..pieces.len());
        pieces[at] = match random.u8(..4) {
            0 => String::new(),
            1 => pieces[at].repeat(2),
            2 => pieces[at].clone() + AWKWARD[random.usize(..AWKWARD.len())],
            _ => AWKWARD[random.usize(..AWKWARD.len())].into(),
        };
    }
    pieces.concat()
}
