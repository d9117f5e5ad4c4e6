//! Tests of the screen as a whole: the bars, the help, the settings, and the layout at different sizes.

use egui_kittest::kittest::Queryable;
use triad::ui::settings::Theme;
use triad_sim::display::Arrangement;
use triad_sim::input::Key;
use triad_sim::simulator::Simulator;

use crate::{after, assert_shows, click, labels, sized_after};

#[test]
fn a_key_lights_while_it_is_held_even_with_pitch_inverted() {
    let mut screen = after("");
    screen.state_mut().simulator.inverts_pitch = true;
    [Key::R, Key::Up].into_iter().for_each(|key| screen.state_mut().simulator.press(key));
    screen.run();
    let lit: Vec<String> = labels(&screen).into_iter().filter(|label| label.ends_with(", held")).collect();
    assert_eq!(lit, ["key ↑, held", "key PgUp, held"]);
}

#[test]
fn help_lists_every_key() {
    let mut screen = after("");
    screen.state_mut().overlay.shows_help = true;
    screen.run();
    let labels = labels(&screen);
    let words: Vec<&str> =
        labels.iter().filter(|label| !label.starts_with("key ")).flat_map(|label| label.split(' ')).collect();
    for key in "↑ ↓ ← → Q E PgUp PgDn R F W S A D Z X Shift Space C B P L Home V H Enter Ctrl+Z F1 F5 F11 F12 Ctrl+S Ctrl+Q".split(' ') {
        assert!(words.contains(&key), "{key}");
    }
}

#[test]
fn the_settings_menu_changes_the_settings() {
    let mut screen = after("");
    for label in ["More ▼", "Light", "Larger", "↑ pushes the nose down"] {
        click(&mut screen, label);
    }
    let settings = screen.state().overlay.settings;
    assert_eq!((settings.theme, settings.scale, settings.invert_pitch), (Theme::Light, 1.1, true));
}

#[test]
fn a_signpost_shows_the_way_only_when_the_pool_cannot_be_seen() {
    assert!(sized_after([1280.0, 720.0], "").query_by_label_contains("pool ").is_none());
    let signpost =
        |flight: &str, label: &str| sized_after([1280.0, 720.0], flight).get_by_label(label).rect().center();
    assert!(signpost("yaw 125", "pool 8 m").x < 150.0);
    assert!(signpost("pitch 90", "pool 8 m").y > 550.0);
    assert!(signpost("lookat 6000 0 8000  0 0 0", "pool 10 km").distance([460.0, 340.0].into()) < 30.0);
}

#[test]
fn no_size_or_matrix_breaks_the_screen() {
    let flights = [
        "matrix 0 0 0 0 0 0 0 0 0",
        "matrix 1e9 0 0 1e9 1 0 0 0 -1e-300\nforward 1e9\nhold Up E 1",
        "eye 1e9 -1e9 1e9\npitch -1e9",
        "pitch 90\nroll -1e-9",
    ];
    for size in [[1.0, 1.0], [800.0, 0.0], [361.0, 700.0], [600.0, 340.0], [1024.0, 600.0], [3840.0, 2160.0]]
    {
        for (index, flight) in flights.into_iter().enumerate() {
            let mut screen = sized_after(size, flight);
            for (arrangement, start) in Arrangement::ALL.into_iter().zip([
                Simulator::start_stepping,
                Simulator::start_presenting,
                Simulator::stop,
            ]) {
                screen.state_mut().overlay.fixed_arrangement = Some(arrangement);
                screen.state_mut().overlay.shows_help = index == 0;
                start(&mut screen.state_mut().simulator);
                screen.run_steps(2);
                for label in labels(&screen) {
                    assert!(
                        !["NaN", "inf", "−0.00 ", "−0.000"].iter().any(|bad| label.contains(bad)),
                        "{flight}: {label}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_whole_default_screen_fits_without_scrolling() {
    let screen = sized_after([1280.0, 720.0], "hold Up E Left 1");
    assert!(screen.get_by_label_contains("Copy as code").rect().bottom() <= 720.0);
    assert_shows(&screen, &["key Home", "key F1", "Camera: Matrix", "Mistakes"]);
}

#[test]
fn every_control_is_on_screen_at_every_scale_and_larger_text_is_never_smaller() {
    for window in [[640.0, 480.0], [1024.0, 576.0], [1280.0, 720.0], [1920.0, 1200.0]] {
        let mut product_height = 0.0;
        for tenths in 5..=20_u8 {
            let zoom = triad::ui::window_zoom(window.into(), f32::from(tenths) / 10.0, false);
            let mut screen = sized_after(window.map(|side| side / zoom), "camera quaternion");
            screen.state_mut().overlay.is_recording = true;
            click(&mut screen, "Step");
            let bar = ["Fly", "Present", "Quaternion ▼", "Mistakes ▼", "More ▼"]
                .map(|label| screen.get_by_label_contains(label).rect());
            let whole = screen.ctx.content_rect();
            assert!(bar.is_sorted_by(|a, b| a.right() <= b.left()), "{window:?} at {tenths}: {bar:?}");
            assert!(bar.iter().all(|rect| whole.contains_rect(*rect)));

            let height = screen.get_by_label_contains("R × M:").rect().height() * zoom;
            assert!(height > product_height - 2.0, "{window:?} at {tenths}: {height} after {product_height}");
            product_height = height;
            for (menu, last_control) in
                [("Mistakes ▼", "The translation has the wrong sign"), ("More ▼", "Moving")]
            {
                click(&mut screen, menu);
                assert!(screen.get_all_by_label(last_control).all(|node| whole.contains_rect(node.rect())));
                click(&mut screen, menu);
            }
        }
    }
}

#[test]
fn the_home_key_in_the_strip_is_a_button() {
    let mut screen = sized_after([800.0, 420.0], "yaw 40");
    click(&mut screen, "key Home");
    assert!(screen.state().simulator.world().pilot().pose().m.is_identity(0.0));
}

#[test]
fn an_eye_under_the_surface_is_told_where_it_is() {
    for (eye, words) in [
        ("-290 20 640", "You are inside a hill"),
        ("30 -4 0", "You are under the ground, 4"),
        ("3000 -9 0", "You are under the sea, 6"),
    ] {
        assert_shows(
            &sized_after([1280.0, 720.0], &format!("calm\neye {eye}")),
            &[words, "Fly up to get out"],
        );
    }
}
