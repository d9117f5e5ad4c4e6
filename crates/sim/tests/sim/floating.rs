//! Tests the physics of the floating sphere and cube.

use nalgebra::UnitQuaternion;
use triad_camera::rotation::Vec3;
use triad_sim::bodies::{Body, DENSITY, keep_apart};
use triad_sim::input::{Command, Keys};
use triad_sim::water::{HALF_WIDTH, Water};
use triad_sim::world::{TICK, World};

use crate::random_vector;

fn settle(mut body: Body) -> Body {
    let mut water = Water::default();
    for _ in 0..(40.0 / TICK) as u32 {
        body.float(&mut water, TICK);
        water.step(TICK as f32);
    }
    body
}

#[test]
fn a_dropped_sphere_settles_at_archimedes_draught() {
    let mut sphere = Body::sphere();
    sphere.position.y += 1.0;
    let sphere = settle(sphere);
    // This sums thin discs, as an independent check of the simulation's formula for a spherical cap.
    let heights = (0..10_000).map(|slice| (f64::from(slice) + 0.5) / 5000.0 - 1.0);
    let waterline = -sphere.position.y / sphere.shape.inner_radius();
    let wet: f64 = heights.clone().filter(|&y| y < waterline).map(|y| 1.0 - y * y).sum();
    let whole: f64 = heights.map(|y| 1.0 - y * y).sum();
    assert!((wet / whole - DENSITY).abs() < 2e-3);
}

#[test]
fn a_capsized_cube_rights_itself_at_archimedes_draught() {
    let mut cube = Body::cube();
    cube.attitude = UnitQuaternion::from_scaled_axis(Vec3::new(2.0, 0.0, 1.0));
    let cube = settle(cube);
    let side = 2.0 * cube.shape.inner_radius();
    assert!((side / 2.0 - cube.position.y - DENSITY * side).abs() < 2e-3);
    assert!(cube.up().y > 0.9999);
}

#[test]
fn a_bobbing_body_makes_ripples_and_no_water() {
    let (mut sphere, mut water) = (Body::sphere(), Water::default());
    sphere.position.y += 0.3;
    for _ in 0..120 {
        sphere.float(&mut water, TICK);
        water.step(TICK as f32);
    }
    assert!(water.tallest_wave() > 0.01 && water.mean_height().abs() < 1e-7);
}

/// Returns the sphere's largest rise or fall, the cube's largest rise or fall, and the cube's largest tilt.
fn liveliness(mut world: World, seconds: f64) -> Vec3 {
    let sample = |_| {
        world.run(Keys::empty(), 1);
        let (sphere, cube) = (world.pool().sphere, world.pool().cube);
        Vec3::new(
            sphere.position.y - Body::sphere().position.y,
            cube.position.y - Body::cube().position.y,
            cube.up().angle(&Vec3::y()),
        )
        .abs()
    };
    (0..(seconds / TICK) as u32).map(sample).fold(Vec3::zeros(), |most, now| most.sup(&now))
}

#[test]
fn both_answer_a_dent_within_two_seconds_far_above_the_breeze() {
    let mut dented = World::default();
    dented.apply(&Command::Dent { x: 0.0, z: 0.0 });
    let (answer, breeze) = (liveliness(dented, 2.0), liveliness(World::default(), 20.0));
    assert!(answer.x > 0.15 && answer.y > 0.15 && answer.z > 10_f64.to_radians(), "{answer:?}");
    assert!(answer.component_div(&breeze).min() > 8.0, "{answer:?} against {breeze:?}");
}

#[test]
fn wherever_they_are_thrown_they_end_in_the_pool_and_apart() {
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..5000 {
        let (mut sphere, mut cube) = (Body::sphere(), Body::cube());
        sphere.position = random_vector(&mut random, 7.0);
        cube.position = sphere.position + random_vector(&mut random, 1.5);
        keep_apart(&mut sphere, &mut cube);
        let radii = [sphere, cube].map(|body| body.shape.outer_radius());
        assert!((sphere.position - cube.position).norm() > radii[0] + radii[1] - 1e-9);
        assert!(sphere.position.xz().amax() + radii[0] < HALF_WIDTH + 1e-9);
        assert!(cube.position.xz().amax() + radii[1] < HALF_WIDTH + 1e-9);
    }
}
