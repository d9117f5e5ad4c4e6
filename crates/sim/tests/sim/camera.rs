//! Tests the matrix camera's maths, and how keys turn and move it.

use nalgebra::{Matrix4, Point3, Unit, UnitQuaternion, Vector2, matrix};
use triad_camera::attitude::{Angles, axis_and_angle, quaternion};
use triad_camera::camera::MatrixCamera;
use triad_camera::rotation::{self, Axis, Health, Mat3, Vec3};
use triad_sim::input::Command;
use triad_sim::world::Rig;

use crate::{assert_near, assert_rotation, fly, random_vector};

#[test]
fn the_worked_example() {
    let camera = fly("pitch 30\nyaw 90").pilot().pose();
    let cos_30 = 0.75_f64.sqrt();
    assert_near(camera.right(), [0.0, -0.5, -cos_30], 1e-12);
    assert_near(camera.up(), [0.0, cos_30, -0.5], 1e-12);
    assert_near(camera.front(), [1.0, 0.0, 0.0], 1e-12);
    assert_near(camera.target(5.0), [5.0, 2.5, -8.0], 1e-12);
}

#[test]
fn random_flights_agree_with_quaternions_and_with_nalgebras_look_at() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut rig = Rig::default();
    let (mut eye, mut attitude) = (rig.pose().eye, UnitQuaternion::identity());
    for _ in 0..5000 {
        let (row, amount) = (random.usize(0..3), 400.0 * random.f64() - 200.0);
        let own_axis = attitude * Vec3::ith(row, 1.0);
        if random.bool() {
            rig.apply(&Command::Turn { axis: Axis::ALL[row], degrees: amount });
            let sign = [-1.0, 1.0, -1.0][row];
            attitude =
                UnitQuaternion::from_axis_angle(&Unit::new_normalize(own_axis), sign * amount.to_radians())
                    * attitude;
        } else {
            rig.apply(&Command::Move { axis: Axis::ALL[row], metres: amount / 100.0 });
            eye += own_axis * amount / 100.0;
        }
        let expected = Matrix4::look_at_lh(
            &Point3::from(eye),
            &Point3::from(eye + attitude * Vec3::z()),
            &(attitude * Vec3::y()),
        );
        assert!((rig.pose().view() - expected).amax() < 1e-9);
        assert!(quaternion(&rig.pose().m).angle_to(&attitude) < 1e-6);
    }
}

#[test]
fn a_million_turns_leave_a_rotation() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut rig = Rig::default();
    for _ in 0..1_000_000 {
        rig.apply(&Command::Turn { axis: Axis::ALL[random.usize(0..3)], degrees: 3.0 * random.f64() - 1.0 });
    }
    assert_rotation(&rig.pose().m);
}

#[test]
fn a_loop_is_continuous_and_comes_back() {
    let mut camera = MatrixCamera::default();
    for _ in 0..720 {
        let before = camera.view();
        camera.turn(Axis::Right, 0.5_f64.to_radians());
        camera.repair();
        assert!((camera.view() - before).amax() < 0.1);
    }
    assert!((camera.m - Mat3::identity()).amax() < 1e-12);
}

#[test]
fn repair_makes_a_rotation_of_anything() {
    let mirrored = Mat3::from_diagonal(&Vec3::new(-1.0, 1.0, 1.0));
    let half_turn = Mat3::from_diagonal(&Vec3::new(-1.0, 1.0, -1.0));
    let broken = [0.0, 1.0, f64::NAN, f64::INFINITY, 1e-320, 1e300].map(Mat3::repeat);
    for m in broken.iter().chain(&[mirrored, matrix![0.0, 0.0, 0.0; 2.0, 0.0, 0.0; 1.0, 0.0, 0.0]]) {
        assert_rotation(&rotation::repair(m));
    }
    assert_eq!(rotation::repair(&half_turn), half_turn);
}

#[test]
fn look_at_copes_with_a_vertical_aim_and_with_none() {
    let down = fly("lookat 0 10 0  0 0 0").pilot().pose();
    assert!((down.m - fly("pitch -90").pilot().pose().m).amax() < 1e-12);
    for (target, up) in
        [(Vec3::zeros(), Vec3::y()), (Vec3::x(), Vec3::x()), (Vec3::new(1e-8, 1.0, 3e-9), Vec3::y())]
    {
        assert_rotation(&MatrixCamera::look_at(Vec3::zeros(), target, up).m);
    }
}

#[test]
fn levelling_keeps_the_aim() {
    for turns in ["yaw 40\npitch 25\nroll 130", "pitch 90\nroll 20", "pitch -90", "pitch 150"] {
        let (before, after) = (fly(turns).pilot().pose(), fly(&format!("{turns}\npress L")).pilot().pose());
        assert_near(after.front(), before.front().into(), 1e-12);
        assert!(after.right().y.abs() < 1e-12 && after.up().y > -1e-12);
        assert_rotation(&after.m);
    }
}

#[test]
fn a_square_of_turns_does_not_close() {
    let m = fly("pitch 30\nyaw 30\npitch -30\nyaw -30").pilot().pose().m;
    assert!((axis_and_angle(&m).1.to_degrees() - 15.36).abs() < 0.005);
}

#[test]
fn angles_round_trip_even_at_the_poles() {
    for pitch in [0.0, 35.0, 89.999, -89.999, 90.0, -90.0] {
        let m = fly(&format!("yaw -140\npitch {pitch}\nroll 70")).pilot().pose().m;
        let angles = Angles::of(&m);
        assert!((angles.matrix() - m).amax() < 1e-9, "{pitch}");
        assert!((angles.pitch.to_degrees() - pitch).abs() < 1e-9);
        assert!(pitch.abs() == 90.0 || (angles.yaw.to_degrees() + 140.0).abs() < 1e-6);
    }
}

#[test]
fn keys_turn_and_move_at_the_stated_speeds() {
    for (keys, same) in [
        ("Up 0.5", "pitch 30"),
        ("Down 0.5", "pitch -30"),
        ("Right 0.5", "yaw 30"),
        ("Left 0.5", "yaw -30"),
        ("E 0.5", "roll 30"),
        ("Q Shift 0.5", "roll -90"),
        ("PageUp 1", "forward 5"),
        ("R PageUp 1", "forward 5"),
        ("PageDown 1", "forward -5"),
        ("F Shift 1", "forward -15"),
        ("W 1", "up 5"),
        ("S 1", "up -5"),
        ("D 1", "right 5"),
        ("A 1", "right -5"),
        ("Up Down A D Q E R PageDown 1", ""),
    ] {
        let view = |lines: &str| {
            fly(&format!("calm\nlookat 2 3 5  -1 0.5 1  0.3 1 0\n{lines}")).pilot().pose().view()
        };
        assert!((view(&format!("hold {keys}")) - view(same)).amax() < 1e-9, "{keys}");
    }
}

#[test]
fn a_tick_pitches_then_yaws_then_rolls_then_moves() {
    let held = fly("speed 600 120\nhold R E Right Up 0.008").pilot().pose();
    let typed = fly("pitch 5\nyaw 5\nroll 5\nforward 1").pilot().pose();
    assert!((held.view() - typed.view()).amax() < 1e-12);
}

#[test]
fn a_diagonal_is_no_faster() {
    let travelled = fly("hold W D R 1").pilot().pose().eye - MatrixCamera::default().eye;
    assert!((travelled.norm() - 5.0).abs() < 1e-9);
}

#[test]
fn a_held_key_is_shown_as_one_whole_turn() {
    let rig = *fly("yaw 20\nhold Up 0.2\nwait 0.1\nhold Up 0.25\nhold Up 0.25\nwait 1").pilot();
    let turn = rig.turn.unwrap();
    assert_eq!(turn.about_one_axis(), Some((Axis::Right, 30.0)));
    assert!((turn.r * turn.before - rig.pose().m).amax() < 1e-12);
    assert_eq!(fly("hold Up E 1\nhold E 0.02").pilot().turn.unwrap().about_one_axis(), None);
}

#[test]
fn a_matrix_that_is_no_rotation_stays_until_it_is_repaired() {
    let skewed = "matrix 1 0.5 0  0 1 0  0 0 2\nroll 360";
    let rig = *fly(skewed).pilot();
    let health = Health::of(&rig.pose().m);
    assert!(!rig.repair && !health.is_rotation());
    assert_eq!((health.lengths[2], health.dot_products[0], health.determinant), (2.0, 0.5, 2.0));
    assert_eq!(fly(&format!("{skewed}\nrepair on")).pilot().pose().m, Mat3::identity());
}

#[test]
fn a_ray_through_a_points_pixel_meets_the_point() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut viewpoint = Rig::default().viewpoint(1.5);
    let top_right = Vec3::new(1.5, 1.0, 3_f64.sqrt()) + viewpoint.eye;
    assert!((viewpoint.project(top_right).unwrap() - Vector2::new(1.0, 1.0)).amax() < 1e-12);
    for _ in 0..200 {
        viewpoint.axes = Mat3::from_columns(&[(); 3].map(|()| random_vector(&mut random, 1.0)));
        let offset = random_vector(&mut random, 20.0);
        match viewpoint.project(viewpoint.eye + offset) {
            Some(place) => assert!(viewpoint.ray_through(place).unwrap().angle(&offset) < 1e-6),
            None => assert!((viewpoint.axes * offset).z <= 0.0),
        }
    }
}
