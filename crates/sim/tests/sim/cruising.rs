//! Cruising, its throttle, and the setting that puts forward and back on W and S.

use triad_sim::flight::Flight;
use triad_sim::input::{Command, Key};
use triad_sim::simulator::{Simulator, StepAction, Tab};

use crate::{assert_near, fly};

#[test]
fn cruising_flies_forward_with_no_key_held_and_the_throttle_has_limits() {
    assert_near(fly("cruise 20\nwait 2").pilot().pose().eye, [0.0, 2.5, 32.0], 1e-9);
    assert_near(fly("yaw 90\nhold G 1\nhold G 1").pilot().pose().eye, [20.0, 2.5, -8.0], 1e-9);
    // From 20 m/s at 12 m/s², one second covers 26 m.
    assert_near(fly("cruise 20\nhold R 1").pilot().pose().eye, [0.0, 2.5, 18.0], 0.06);
    assert_eq!(fly("cruise 20\nhold PageUp 9").pilot().cruise, 60.0);
    assert_eq!(fly("cruise 20\nhold F 9").pilot().cruise, 5.0);
    assert_eq!(fly("cruise 20\nhome").pilot().cruise, 0.0);
}

#[test]
fn a_steady_yaw_while_cruising_flies_a_circle() {
    let diameter = 2.0 * 20.0 / 60_f64.to_radians();
    assert_near(fly("cruise 20\nhold Right 3").pilot().pose().eye, [diameter, 2.5, -8.0], 0.2);
}

#[test]
fn frames_are_needed_only_while_cruising_or_while_a_clock_runs() {
    let is_moving = |flight: &str| Simulator::from(fly(&format!("calm\n{flight}"))).is_moving();
    assert!(is_moving("press G"));
    assert!(!is_moving("press G\npress G"));
    assert!(!is_moving("race slalom\nwait 1"));
    assert!(is_moving("race slalom\nhold G 2\nhold G 2"));
    assert!(!is_moving("race slalom\nhold G 2\nhold G 2\nup 1"));
    assert!(!is_moving(include_str!("../../../../assets/flights/race-slalom.triad")));
}

#[test]
fn forward_on_w_changes_the_keys_but_not_what_a_recording_means() {
    for (camera, is_swapped, expected) in [
        ("matrix", false, [0.0, 7.5, -8.0]),
        ("matrix", true, [0.0, 2.5, -3.0]),
        ("lookat", true, [0.0, 2.5, -3.0]),
    ] {
        let mut simulator = Simulator::default();
        simulator.play(Flight::parse(&format!("camera {camera}")).unwrap());
        simulator.advance(0.0);
        simulator.has_forward_on_w = is_swapped;
        simulator.press(Key::W);
        for _ in 0..4 {
            simulator.advance(0.25);
        }
        assert_near(simulator.world().pilot().pose().eye, expected, 1e-9);

        let mut other = Simulator::default();
        other.has_forward_on_w = true;
        other.play(Flight::parse(&simulator.recording().text()).unwrap());
        other.advance_in_full(1.001);
        assert_near(other.world().pilot().pose().eye, expected, 1e-9);
    }
}

#[test]
fn a_presented_flight_cruises_only_within_its_steps() {
    let text = "race slalom\ncruise 16\nwait 1\nhold Right 0.5";
    let mut simulator = Simulator::default();
    simulator.play(Flight::parse(text).unwrap());
    simulator.open_tab(Tab::Present);
    for _ in 0..10 {
        simulator.apply_step_action(StepAction::Next);
        simulator.advance(0.25);
    }
    simulator.command(&Command::Cruise(20.0));
    simulator.advance(0.25);
    assert_near(simulator.world().pilot().pose().eye, fly(text).pilot().pose().eye.into(), 1e-9);
}
