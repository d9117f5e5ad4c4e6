//! Tests the water: wave speed, volume, stability, the breeze and sleeping.

use std::f64::consts::PI;

use triad_camera::rotation::Vec3;
use triad_sim::input::{Command, Keys};
use triad_sim::water::{HALF_WIDTH, Place, TALLEST_WAVE, WAVE_SPEED, Water};
use triad_sim::world::{TICK, World};

use crate::{fly, random_vector};

/// Returns the water's height at `place` after each tick.
fn gauge(mut water: Water, place: Place, seconds: f64) -> Vec<f64> {
    let reading = |_| {
        water.step(TICK as f32);
        water.height_at(place)
    };
    (0..(seconds / TICK) as usize).map(reading).collect()
}

fn time_of_crest(readings: &[f64], after: f64) -> f64 {
    let later = (after / TICK) as usize..readings.len();
    (later.max_by(|&a, &b| readings[a].total_cmp(&readings[b])).unwrap() + 1) as f64 * TICK
}

#[test]
fn a_ridge_travels_at_the_wave_speed_and_comes_back_from_the_wall() {
    let ridge = Water::shaped(|place| 0.1 * (-(place.x / 0.5).powi(2)).exp());
    let readings = gauge(ridge, Place::new(4.0, 1.0), 6.5);
    assert!((4.0 / time_of_crest(&readings, 0.0) / WAVE_SPEED - 1.0).abs() < 0.02);
    assert!((8.0 / time_of_crest(&readings, 4.0) / WAVE_SPEED - 1.0).abs() < 0.02);
}

#[test]
fn a_standing_wave_has_the_period_of_theory() {
    for (across, along) in [(4.0, 0.0), (3.0, 5.0)] {
        let k = Place::new(across, along) * PI / (2.0 * HALF_WIDTH);
        let mode = Water::shaped(|place| {
            0.1 * (k.x * (place.x + HALF_WIDTH)).cos() * (k.y * (place.y + HALF_WIDTH)).cos()
        });
        let readings = gauge(mode, Place::new(-5.9, -5.9), 10.0);
        let falls: Vec<usize> =
            (1..readings.len()).filter(|&n| readings[n - 1] > 0.0 && readings[n] <= 0.0).collect();
        let period = (falls[2] - falls[0]) as f64 * TICK / 2.0;
        assert!((period * WAVE_SPEED * k.norm() / (2.0 * PI) - 1.0).abs() < 0.01, "{period}");
    }
}

#[test]
fn a_dent_is_deep_where_it_was_asked_for_and_keeps_the_volume() {
    for (x, z) in [(0.0, 0.0), (3.0, -2.0), (6.0, 6.0), (-5.9, 0.0)] {
        for wait in [0.0, 3.0] {
            let world = fly(&format!("calm\ndent {x} {z}\nwait {wait}"));
            let water = &world.pool().water;
            assert!(water.mean_height().abs() < 1e-7);
            assert!(wait > 0.0 || water.height_at(Place::new(x, z)) < -0.6);
        }
    }
}

#[test]
fn a_thousand_dents_leave_it_stable() {
    let mut random = fastrand::Rng::with_seed(5);
    for (scatter, ticks_between) in [(0.0, 0), (0.0, 1), (0.0, 5), (6.0, 0), (6.0, 3)] {
        let mut world = World::default();
        for _ in 0..1000 {
            let place = random_vector(&mut random, scatter);
            world.apply(&Command::Dent { x: place.x, z: place.z });
            world.run(Keys::empty(), ticks_between);
            let pool = world.pool();
            assert!(pool.water.tallest_wave() < 1.6 * TALLEST_WAVE);
            let apart = (pool.sphere.position - pool.cube.position).norm();
            assert!(apart >= pool.sphere.shape.outer_radius() + pool.cube.shape.outer_radius() - 1e-9);
        }
        assert!(world.pool().water.mean_height().abs() < 1e-5);
        world.apply(&Command::Breeze(false));
        world.run(Keys::empty(), (90.0 / TICK) as u32);
        assert!(!world.pool().is_moving());
    }
}

#[test]
fn waves_fade_and_then_sleep_exactly() {
    assert!(fly("calm\npress Space\nwait 15").pool().water.tallest_wave() > 0.005);
    let faded = fly("calm\npress Space\nwait 65");
    assert!(!faded.pool().is_moving());
    assert_eq!(faded.pool(), fly("press C").pool());
    assert!(faded.pool().water.heights().iter().all(|&height| height == 0.0));
}

#[test]
fn the_breeze_is_light_and_there_from_the_start() {
    for flight in ["", "wait 60", "press C\npress B\nwait 5"] {
        let tallest = fly(flight).pool().water.tallest_wave();
        assert!((0.005..0.06).contains(&tallest), "{flight}: {tallest}");
    }
}

#[test]
fn pausing_holds_the_water_but_not_the_camera() {
    let (paused, later) = (fly("press Space\npress P"), fly("press Space\npress P\nhold W 1"));
    assert_eq!(paused.pool(), later.pool());
    assert!(later.pilot().pose().eye.y > 7.0);
}

#[test]
fn a_ray_finds_the_surface() {
    let world = fly("calm");
    let hit = |origin: [f64; 3], toward: [f64; 3]| {
        world.pool().place_hit_by(origin.into(), Vec3::from(toward) - Vec3::from(origin))
    };
    for origin in [[0.0, 2.5, -8.0], [1.0, -1.0, 0.0], [3000.0, 9000.0, 0.0], [0.0, -5.0, -9.0]] {
        assert!((hit(origin, [2.0, 0.0, -3.0]).unwrap() - Place::new(2.0, -3.0)).norm() < 0.06, "{origin:?}");
    }
    for miss in [[0.0, 0.0, -6.5], [0.0, 0.0, 7.0], [0.0, 3.0, 0.0], [0.0, 0.0, -20.0]] {
        assert_eq!(hit([0.0, 2.5, -8.0], miss), None);
    }
}
