//! Tests the quaternion, Euler, look-at, walker and chase cameras.

use nalgebra::{Matrix4, Point3, Rotation3};
use triad_camera::camera::ChaseCamera;
use triad_camera::rotation::Vec3;
use triad_sim::any_camera::{Camera, CameraKind};

use crate::{assert_near, assert_rotation, fly, random_flight};

fn front_after(flight: &str) -> Vec3 {
    fly(flight).pilot().pose().front()
}

fn chase_after(lines: &str) -> ChaseCamera {
    let Camera::Chase(camera) = fly(&format!("calm\ncamera chase\n{lines}")).pilot().camera else {
        panic!("not the chase camera")
    };
    camera
}

#[test]
fn each_starts_facing_north_and_stays_a_rotation_whatever_it_is_asked() {
    for kind in CameraKind::ALL {
        let start = format!("calm\ncamera {}\n", kind.name());
        let front = front_after(&start);
        assert!(front.x == 0.0 && front.z > 0.8);
        for seed in 0..20 {
            let pose = fly(&(start.clone() + &random_flight(seed))).pilot().pose();
            assert_rotation(&pose.m);
            assert!(pose.eye.sum().is_finite());
        }
    }
}

#[test]
fn the_quaternion_flies_exactly_as_the_matrix_does() {
    for seed in 0..20 {
        let [matrix, quaternion] = ["matrix", "quaternion"]
            .map(|name| fly(&format!("calm\ncamera {name}\n{}", random_flight(seed))).pilot().pose().view());
        assert!((matrix - quaternion).amax() < 1e-9);
    }
}

#[test]
fn euler_angles_add_up_in_any_order() {
    let (yaw, pitch, roll) = (50_f64.to_radians(), 110_f64.to_radians(), -20_f64.to_radians());
    let turn = |axis: Vec3, angle: f64| Rotation3::new(axis * angle);
    let (yawing, pitching, rolling) = (turn(Vec3::y(), yaw), turn(Vec3::x(), -pitch), turn(Vec3::z(), -roll));
    for (swap, world_from_camera) in
        [("off", yawing * pitching * rolling), ("on", pitching * yawing * rolling)]
    {
        let m =
            fly(&format!("camera euler\nswap {swap}\nroll -20\npitch 60\nyaw 50\npitch 50")).pilot().pose().m;
        assert!((m - world_from_camera.matrix().transpose()).amax() < 1e-12);
        let placed =
            fly(&format!("camera euler\nswap {swap}\nlookat 2 3 5  -1 0.5 1  0.3 1 0")).pilot().pose().view();
        assert!((placed - fly("lookat 2 3 5  -1 0.5 1  0.3 1 0").pilot().pose().view()).amax() < 1e-12);
    }
    assert_near(front_after("camera euler\nswap on\nyaw 90\npitch 40"), [1.0, 0.0, 0.0], 1e-12);
}

#[test]
fn at_gimbal_lock_yaw_and_roll_are_one_turn() {
    let [yawed, rolled] =
        ["yaw 25", "roll -25"].map(|turn| fly(&format!("camera euler\npitch 90\n{turn}")).pilot().pose().m);
    assert!((yawed - rolled).amax() < 1e-12);
}

#[test]
fn the_look_at_camera_moves_both_points_and_flips_over_the_pole() {
    let rig = *fly("camera lookat\nlookat 2 3 5  -1 0.5 1  1 0 0\nroll 40\nhold W Right 0.5").pilot();
    let (eye, aim) = (Vec3::new(2.0, 3.0, 5.0), Vec3::new(-3.0, -2.5, -4.0));
    let shift = (aim.normalize() + Vec3::new(-0.8, 0.0, 0.6)) * 2.5 / 2_f64.sqrt();
    let expected =
        Matrix4::look_at_lh(&Point3::from(eye + shift), &Point3::from(eye + aim + shift), &Vec3::y());
    assert!((rig.pose().view() - expected).amax() < 1e-12);
    assert_near(rig.target(), (eye + aim + shift).into(), 1e-12);

    assert_near(front_after("camera lookat\npitch 30\nyaw 90"), [0.75_f64.sqrt(), 0.5, 0.0], 1e-12);
    assert_near(fly("camera lookat\npitch 89").pilot().pose().right(), [1.0, 0.0, 0.0], 1e-12);
    assert_near(fly("camera lookat\npitch 91").pilot().pose().right(), [-1.0, 0.0, 0.0], 1e-12);
}

#[test]
fn the_walker_follows_sine_and_cosine() {
    let rig = *fly("camera walker\nhold X 0.5\nhold Up 1\nhold Right 0.4\npitch 20\nup 3").pilot();
    let (sine, cosine) = 30_f64.to_radians().sin_cos();
    let (x, z) = (5.0 * sine + 2.0 * cosine, -8.0 + 5.0 * cosine - 2.0 * sine);
    let (eye, target) = (Point3::new(x, 1.2, z), Point3::new(x + 5.0 * sine, 0.0, z + 5.0 * cosine));
    assert!((rig.pose().view() - Matrix4::look_at_lh(&eye, &target, &Vec3::y())).amax() < 1e-9);
    assert_near(rig.target(), target.into(), 1e-9);
    assert_eq!(rig.ignored, Some("up"));
    assert!(front_after("camera walker\nhold Z 0.5").x < -0.4);
}

#[test]
fn the_player_moves_relative_to_the_camera_and_no_faster_on_a_diagonal() {
    let camera = chase_after("hold E 1.5\nhold W Right 1");
    let step = 5.0 / 2_f64.sqrt();
    assert_near(camera.player, [step, 0.0, -24.0 - step], 1e-9);
    assert_near(camera.player_front(), [step / 5.0, 0.0, -step / 5.0], 1e-12);
    let eye = Point3::from(camera.player + Vec3::new(-10.0, 5.0, 0.0));
    assert!(
        (camera.pose().view() - Matrix4::look_at_lh(&eye, &camera.player.into(), &Vec3::y())).amax() < 1e-9
    );
}

#[test]
fn the_player_turns_the_shorter_way_at_ten_radians_a_second_and_stops_exactly() {
    for range in [10, 0] {
        let facing_after = |keys: &str| chase_after(&format!("range {range}\n{keys}")).player_front();
        assert_near(facing_after("hold A 0.1"), [-1_f64.sin(), 0.0, 1_f64.cos()], 1e-12);
        assert_near(facing_after("hold A 0.2"), [-1.0, 0.0, 0.0], 1e-12);
        assert!((facing_after("hold S 0.25").z - 2.5_f64.cos()).abs() < 1e-12);
        assert_near(facing_after("hold S 0.35"), [0.0, 0.0, -1.0], 1e-12);
        assert_near(facing_after("hold D 1\nhold A 1\nhold Q 1"), [-1.0, 0.0, 0.0], 1e-12);
    }
}

#[test]
fn the_kerb_keeps_the_player_on_the_ground() {
    assert_near(chase_after("hold W 9").player, [0.0, 0.0, -7.0], 1e-9);
    assert_near(chase_after("player 20 1 0 -90\nforward 20").player, [7.0, 0.0, 1.0], 1e-9);
    for seed in 0..30 {
        let player = chase_after(&format!("forward 16\n{}", random_flight(seed))).player;
        assert!(player.y == 0.0 && player.xz().amax() >= 7.0);
    }
}

#[test]
fn switching_keeps_as_much_of_the_pose_as_the_new_camera_can_hold() {
    let flown = "eye 30 9 20\nyaw 40\npitch -25\nroll 70";
    let before = fly(flown).pilot().pose();
    let after = |name: &str| fly(&format!("{flown}\ncamera {name}\ncamera matrix")).pilot().pose();
    assert!(["quaternion", "euler"].iter().all(|name| (after(name).view() - before.view()).amax() < 1e-12));
    assert_near(after("lookat").front(), before.front().into(), 1e-12);
    for (name, height) in [("lookat", 9.0), ("walker", 1.2), ("chase", 5.0)] {
        assert_near(after(name).eye, [30.0, height, 20.0], 1e-12);
        assert_near(after(name).right(), fly("yaw 40").pilot().pose().right().into(), 1e-12);
    }
}

#[test]
fn a_look_at_camera_whose_target_is_on_its_eye_still_turns() {
    for (eye, target) in [("0 2.5 -8", "0 2.5 -8"), ("0 0 0", "0 0 1e-300"), ("1e9 0 0", "1e9 0 0")] {
        let world = fly(&format!("camera lookat\neye {eye}\ntarget {target}\nyaw 90"));
        assert_near(world.pilot().pose().front(), [1.0, 0.0, 0.0], 1e-6);
    }
}
