//! The menu of races, the clock, and the cards that lead through a race.

use triad::ui::Request;
use triad_sim::flight::Flight;

use crate::{Screen, assert_shows, click, labels, sized_after};

const SIZES: [[f32; 2]; 2] = [[1280.0, 720.0], [390.0, 664.0]];

fn let_time_pass(screen: &mut Screen, seconds: f64) {
    screen.state_mut().simulator.advance_in_full(seconds);
    screen.run();
}

#[test]
fn a_race_is_chosen_started_and_left_with_buttons() {
    for size in SIZES {
        let mut screen = sized_after(size, "calm");
        click(&mut screen, "Races ▼");
        assert_shows(
            &screen,
            &["Slalom", "Slots", "Canyon", "Loop", "Pitch turns you about your own right axis"],
        );
        click(&mut screen, "Slalom");
        assert_shows(&screen, &["clock 0.00, 0 of 12 rings", "The clock starts at the first ring"]);
        click(&mut screen, "Go  G");
        let_time_pass(&mut screen, 2.0);
        assert_shows(&screen, &["1 of 12 rings", "speed 16 m/s"]);
        let_time_pass(&mut screen, 4.0);
        assert_shows(&screen, &["You missed ring 2", "You are back at the last ring"]);
        click(&mut screen, "Leave  Esc");
        assert!(!labels(&screen).iter().any(|label| label.contains("clock")));
    }
}

#[test]
fn the_screen_says_what_went_wrong_and_where_the_next_ring_is() {
    for (flight, expected) in [
        ("race slalom\nhold Right 2", &["ring 1"][..]),
        ("race slalom\nforward 5", &["clock no time", "the camera was placed by a command"]),
        ("race slots\nhold G 7", &["Your wings did not fit slot 2", "Roll with Q and E"]),
        (
            concat!("camera euler\n", include_str!("../../assets/flights/race-loop.triad")),
            &["The Euler camera adds"],
        ),
    ] {
        assert_shows(&sized_after(SIZES[0], flight), expected);
    }
}

#[test]
fn a_finished_run_can_be_saved_and_is_then_the_time_to_beat() {
    let mut screen = sized_after(SIZES[0], "calm");
    screen.state_mut().simulator.play(Flight::parse("course a\nring 0 40 0\nring 0 40 41\nrace a").unwrap());
    let_time_pass(&mut screen, 0.0);
    click(&mut screen, "Go  G");
    let_time_pass(&mut screen, 6.0);
    assert_shows(&screen, &["a: 2.05 s · your best"]);
    click(&mut screen, "Save the run");
    assert_eq!(screen.state().requests, [Request::SaveRun]);
    click(&mut screen, "Race again  Enter");
    assert_shows(&screen, &["a · best 2.05 s"]);
    click(&mut screen, "Leave  Esc");
    click(&mut screen, "Races ▼");
    assert_shows(&screen, &["a best 2.05 s"]);
}

#[test]
fn the_clock_is_shown_on_any_screen_and_with_any_view() {
    for size in [[1.0, 1.0], [320.0, 330.0], [844.0, 340.0]] {
        for line in ["view split", "view outside", "compare euler", "ortho 9", "matrix 0 0 0 0 0 0 0 0 0"] {
            assert_shows(&sized_after(size, &format!("race slots\nhold G 2.1\n{line}")), &["1 of 8 rings"]);
        }
    }
}

#[test]
fn the_key_strip_follows_the_setting_that_puts_forward_on_w() {
    let mut screen = sized_after(SIZES[0], "calm");
    screen.state_mut().simulator.has_forward_on_w = true;
    screen.run();
    let keys: Vec<String> = labels(&screen).into_iter().filter(|label| label.starts_with("key ")).collect();
    assert!(keys.join(", ").contains("key W, key S, key G, key R, key F"), "{keys:?}");
}
