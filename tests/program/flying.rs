//! Keys and mouse in the real window.

use crate::desktop::{Desktop, eventually};
use crate::pictures::pixels_that_differ;
use crate::{Blob, printed, state_after};

const SMALL: &str = "--bare --size 640x360";

/// Waits until `is_wanted` accepts the picture, and returns where the sphere and the cube are in it.
fn bodies_when(desktop: &Desktop, what: &str, is_wanted: impl Fn(&[f64; 4]) -> bool) -> [f64; 4] {
    eventually(what, || {
        let picture = desktop.picture();
        let (sphere, cube) = (Blob::sphere(&picture), Blob::cube(&picture));
        Some([sphere.x, sphere.y, cube.x, cube.y]).filter(&is_wanted)
    })
}

/// Holds `key` and checks the sign of the sphere's and the cube's x and y movement, where y is down. A zero accepts both signs.
fn assert_picture_moves(key: &str, signs: [i8; 4]) {
    let mut desktop = Desktop::new();
    // The speed is low, so that the bodies stay in view on a busy machine.
    desktop.write("triad/settings.toml", "degrees_per_second = 6\nmetres_per_second = 0.5");
    desktop.write("calm.triad", "calm");
    desktop.open(&format!("play calm.triad {SMALL}"), &[]);
    let before =
        bodies_when(&desktop, "both bodies show", |places| places.iter().all(|place| place.is_finite()));
    desktop.xdotool(&format!("keydown {key}"));
    let moved = |places: &[f64; 4]| std::array::from_fn::<_, 4, _>(|index| places[index] - before[index]);
    let after = bodies_when(&desktop, "the picture moves", |places| {
        moved(places).iter().zip(signs).all(|(way, sign)| sign == 0 || way.abs() > 3.0)
    });
    assert!(
        moved(&after).iter().zip(signs).all(|(way, sign)| way * f64::from(sign) >= 0.0),
        "{key}: {:?}",
        moved(&after)
    );
}

macro_rules! picture_moves {
    ($($name:ident: $key:literal => $signs:expr;)*) => {$(
        #[test]
        #[ignore = "needs Xvfb, xdotool and OpenGL: run scripts/test"]
        fn $name() {
            assert_picture_moves($key, $signs);
        }
    )*};
}

picture_moves! {
    up_moves_the_picture_down: "Up" => [0, 1, 0, 1];
    down_moves_the_picture_up: "Down" => [0, -1, 0, -1];
    left_moves_the_picture_right: "Left" => [1, 0, 1, 0];
    right_moves_the_picture_left: "Right" => [-1, 0, -1, 0];
    q_turns_the_picture_clockwise: "q" => [0, 1, 0, -1];
    e_turns_the_picture_anticlockwise: "e" => [0, -1, 0, 1];
    page_up_spreads_the_picture: "Prior" => [1, 1, -1, 1];
    r_spreads_the_picture: "r" => [1, 1, -1, 1];
    page_down_shrinks_the_picture: "Next" => [-1, -1, 1, -1];
    f_shrinks_the_picture: "f" => [-1, -1, 1, -1];
    w_moves_the_picture_down: "w" => [0, 1, 0, 1];
    s_moves_the_picture_up: "s" => [0, -1, 0, -1];
    a_moves_the_picture_right: "a" => [1, 0, 1, 0];
    d_moves_the_picture_left: "d" => [-1, 0, -1, 0];
}

#[test]
#[ignore = "needs Xvfb, xdotool and OpenGL: run scripts/test"]
fn a_click_dents_under_the_pointer_and_a_drag_takes_the_scene_along() {
    let desktop = Desktop::with(SMALL);
    desktop.xdotool("key c mousemove 320 336 mousedown 1 mousemove 323 336 mouseup 1");
    desktop.await_recorded("dent ");
    // That pixel looks down a slope of one in two, from 2.5 m up and 8 m back.
    let recording = desktop.recording();
    let z: f64 = recording.lines().find_map(|line| line.strip_prefix("dent 0 ")).unwrap().parse().unwrap();
    assert!((z + 3.0).abs() < 0.1 && !recording.contains("drag"), "{recording}");

    desktop.xdotool("key c");
    desktop.sync();
    let before = Blob::sphere(&desktop.picture());
    desktop.xdotool("mousemove 320 300 mousedown 1 mousemove 280 270 mouseup 1");
    bodies_when(&desktop, "the sphere follows", |places| {
        (places[0] - before.x + 40.0).hypot(places[1] - before.y + 30.0) < 12.0
    });
    assert_eq!(desktop.recording().matches("dent").count(), 1);
}

#[test]
#[ignore = "needs Xvfb, xdotool and OpenGL: run scripts/test"]
fn losing_focus_lets_go_and_neither_a_held_key_nor_the_focusing_click_splashes() {
    let desktop = Desktop::with(SMALL);
    desktop.xdotool("keydown e");
    desktop.await_recorded("hold E");
    desktop.xdotool(
        "windowfocus --sync ROOT keydown space mousemove 320 330 click 1 windowfocus --sync WINDOW sleep 0.8",
    );
    let recording = desktop.recording();
    assert!(!recording.contains("dent"), "{recording}");
    assert_eq!(state_after(&recording)["up"], desktop.state()["up"]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and OpenGL: run scripts/test"]
fn repeats_chords_and_shift_leave_nothing_stuck() {
    let desktop = Desktop::with(SMALL);
    desktop.xdotool("keydown space sleep 1 keyup space key ctrl+c super+c alt+c");
    desktop.xdotool("keydown w keydown Shift_L sleep 0.2 keyup w keyup Shift_L");
    let recording = desktop.recording();
    assert!(
        recording.matches("dent 0 0").count() == 1
            && !recording.contains("calm")
            && recording.contains("hold W Shift"),
        "{recording}"
    );
    assert_eq!(desktop.state()["eye"], desktop.state()["eye"]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and OpenGL: run scripts/test"]
fn azerty_and_cyrillic_fly_with_the_same_fingers() {
    // X numbers the key at the US layout's Q as 24. On AZERTY the letter Q is at 38.
    for (layout, letter_q) in [("fr", 38), ("ru", 24)] {
        let mut desktop = Desktop::new();
        desktop.xdotool("key 50");
        printed(desktop.tool("setxkbmap").arg(layout), "");
        desktop.open(SMALL, &[]);
        desktop.xdotool("key 24 sleep 0.1 key 25");
        let recording = desktop.recording();
        assert!(recording.contains("hold Q") && recording.contains(" W "), "{layout}: {recording}");
        desktop.xdotool(&format!("keydown 37 key {letter_q} keyup 37"));
        eventually("Ctrl+Q quits", || {
            (!desktop.tool("xdotool").args(["search", "--name", "^Triad$"]).output().ok()?.status.success())
                .then_some(())
        });
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and OpenGL: run scripts/test"]
fn only_a_text_box_takes_keys_from_the_flight() {
    let desktop = Desktop::with("");
    desktop.click(1000, 641);
    desktop.xdotool("key space keydown w");
    desktop.await_recorded("hold W");
    desktop.click(1120, 245);
    desktop.xdotool("keyup w sleep 0.3 key 2 e 0 sleep 0.1 key Return");
    desktop.await_recorded("matrix 1 2 0  0 1 0  0 0 1");
    let recording = desktop.recording();
    assert!(recording.contains("dent 0 0") && !recording.contains("hold E"), "{recording}");
    assert_eq!(desktop.state()["eye"], desktop.state()["eye"]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and OpenGL: run scripts/test"]
fn a_still_window_draws_nothing_until_a_key_is_pressed() {
    let desktop = Desktop::with("");
    let is_scribbled = || desktop.picture()[(1, 1)].0 == [0, 0, 0];
    desktop.xdotool("key c");
    eventually("frames stop", || {
        desktop.scribble();
        desktop.xdotool("sleep 1");
        is_scribbled().then_some(())
    });
    desktop.xdotool("key e");
    eventually("a frame", || (!is_scribbled()).then_some(()));
}

#[test]
#[ignore = "needs Xvfb, xdotool and OpenGL: run scripts/test"]
fn it_survives_any_size_on_gl_and_gles() {
    for environment in [&[][..], &[("MESA_GL_VERSION_OVERRIDE", "2.1")]] {
        let mut desktop = Desktop::new();
        desktop.open("--verbose", environment);
        assert_eq!(desktop.read("messages").contains("OpenGL ES"), !environment.is_empty());
        for size in ["1 1", "800 1", "361 700", "430 250", "900 500"] {
            desktop.xdotool(&format!("windowsize --sync WINDOW {size} key v F1"));
            desktop.sync();
        }
        assert!(desktop.quit().success());
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and OpenGL: run scripts/test"]
fn at_any_scale_factor_the_scene_fills_its_area_and_the_sphere_is_round() {
    for factor in ["1", "1.25", "2"] {
        let mut desktop = Desktop::new();
        desktop.write("above.triad", "calm\nlookat 1.9 8 0.3  1.9 0 0.3");
        desktop.open("play above.triad --size 1280x800", &[("WINIT_X11_SCALE_FACTOR", factor)]);
        let picture = desktop.picture();
        let panel = (0..1280).find(|&x| picture[(x, 400)] == picture[(1279, 1)]).unwrap();
        let sphere = Blob::sphere(&image::imageops::crop_imm(&picture, 0, 0, panel, 800).to_image());
        assert!(
            sphere.width.abs_diff(sphere.height) <= 4 && (sphere.x - f64::from(panel) / 2.0).abs() < 6.0,
            "{factor}: {sphere:?}"
        );
        assert!([920, 830, 776].contains(&panel), "{factor}: the panel starts at {panel}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and OpenGL: run scripts/test"]
fn a_clicker_alone_presents_a_flight() {
    let mut desktop = Desktop::new();
    desktop.write("lecture.triad", "wait 600\npitch 30\nyaw 90\nforward 2");
    desktop.open("play lecture.triad --present", &[]);
    desktop.xdotool("key Next Next b Next Prior");
    let state = desktop.state();
    assert_eq!(
        (&state["view"], &state["water"]["breeze"]),
        (&state_after("pitch 30\nyaw 90")["view"], &true.into())
    );
    desktop.xdotool("key F5 Prior");
    desktop.await_recorded("hold PageUp");
    desktop.xdotool("key F5 Prior Prior");
    assert_eq!(desktop.state()["view"], state_after("")["view"]);
}

#[test]
#[ignore = "needs Xvfb, xdotool and OpenGL: run scripts/test"]
fn each_camera_obeys_its_own_keys() {
    /// A key, a number of the state, and the sign of its change.
    type Effect = (&'static str, &'static str, f64);
    let cameras: [(&str, &[Effect]); 5] = [
        ("quaternion", &[("Up", "/front/1", 1.0), ("e", "/right/1", -1.0), ("r", "/eye/2", 1.0)]),
        ("euler", &[("Down", "/front/1", -1.0), ("Right", "/front/0", 1.0), ("q", "/right/1", 1.0)]),
        (
            "lookat",
            &[
                ("Up", "/target/2", 1.0),
                ("s", "/eye/2", -1.0),
                ("Left", "/eye/0", -1.0),
                ("d", "/target/0", 1.0),
            ],
        ),
        (
            "walker",
            &[
                ("Up", "/eye/2", 1.0),
                ("Right", "/eye/0", 1.0),
                ("x", "/front/0", 1.0),
                ("z", "/front/0", -1.0),
            ],
        ),
        (
            "chase",
            &[("w", "/player/position/2", 1.0), ("Left", "/player/front/0", -1.0), ("e", "/front/0", 1.0)],
        ),
    ];
    for (camera, keys) in cameras {
        let mut desktop = Desktop::new();
        // It must leave alone the arrows that do not pitch.
        desktop.write(
            "triad/settings.toml",
            &format!("invert_pitch = {}", !["quaternion", "euler"].contains(&camera)),
        );
        desktop.open(&format!("--camera {camera} {SMALL}"), &[]);
        desktop.xdotool("key c");
        let mut before = desktop.state();
        assert_eq!(before["camera"], camera);
        for &(key, number, sign) in keys {
            let picture = desktop.picture();
            desktop.xdotool(&format!("key {key} sleep 0.1"));
            let after = desktop.state();
            let change = after.pointer(number).unwrap().as_f64().unwrap()
                - before.pointer(number).unwrap().as_f64().unwrap();
            assert!(
                change * sign > 0.0 && desktop.picture() != picture,
                "{camera}: {key} changed {number} by {change}"
            );
            before = after;
        }
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and OpenGL: run scripts/test"]
fn the_wheel_brings_the_chase_camera_over_a_player_who_can_be_seen() {
    let desktop = Desktop::with(&format!("--camera chase {SMALL}"));
    desktop.xdotool("mousemove 100 100 click --repeat 25 --delay 20 4");
    desktop.await_recorded("range 0\n");
    assert_eq!(desktop.state()["eye"], serde_json::json!([0.0, 5.0, -24.0]));
    let pack = Blob::find(&desktop.picture(), |[red, green, blue]| red > 190 && green < 120 && blue < 100);
    assert!(pack.pixels > 50 && (pack.x - 320.0).abs() < 5.0 && (190.0..240.0).contains(&pack.y), "{pack:?}");
}

#[test]
#[ignore = "needs Xvfb, xdotool and OpenGL: run scripts/test"]
fn a_driver_that_claims_a_gpu_draws_the_window_as_a_saved_picture_is_drawn() {
    for version in ["3.3", "2.1"] {
        let mut desktop = Desktop::new();
        desktop.write("banked.triad", "calm\nangles 0 0 12");
        desktop.open(
            &format!("play banked.triad {SMALL}"),
            &[("force_gl_renderer", "Pretend GPU"), ("MESA_GL_VERSION_OVERRIDE", version)],
        );
        desktop.xdotool("key F12");
        let saved =
            eventually("a screenshot", || image::open(desktop.path("triad-001.png")).ok()).into_rgb8();
        // This waits until the notice has gone. The window has no multisampling, so some thousands of bytes differ.
        let differing = |shown: image::RgbImage| {
            shown.iter().zip(saved.iter()).filter(|(a, b)| a.abs_diff(**b) > 8).count()
        };
        eventually("the same picture", || (differing(desktop.picture()) < 100).then_some(()));
    }
}

/// With no GPU, a frame draws only the parts of the overlay that have changed, and may leave the panel for later.
#[test]
#[ignore = "needs Xvfb, xdotool and OpenGL: run scripts/test"]
fn nothing_is_left_out_of_date_when_the_camera_stops() {
    let desktop = Desktop::with("--size 800x500");
    let still_picture = || {
        eventually("a still picture", || {
            let earlier = desktop.picture();
            desktop.xdotool("sleep 0.7");
            Some(desktop.picture()).filter(|picture| *picture == earlier)
        })
    };
    desktop.xdotool("key c keydown e keydown Up sleep 0.3 keyup e sleep 0.1 keyup Up");
    let after_flying = still_picture();
    // Hiding the overlay and showing it again draws all of it afresh.
    desktop.xdotool("key h");
    eventually("no overlay", || (desktop.picture() != after_flying).then_some(()));
    desktop.xdotool("key h");
    eventually("the same picture", || {
        (pixels_that_differ(&desktop.picture(), &after_flying) <= 3).then_some(())
    });
}
