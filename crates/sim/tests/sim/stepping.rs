//! Tests step mode, undo and presenting.

use triad_sim::flight::Flight;
use triad_sim::input::{Command, Key};
use triad_sim::simulator::{Simulator, StepAction};
use triad_sim::steps::{MAX_STEPS, TooManySteps};

use crate::{assert_near, fly};

fn tap(simulator: &mut Simulator, keys: &[Key]) {
    for &key in keys {
        simulator.press(key);
        simulator.advance(0.1);
        simulator.release(key);
    }
}

fn stepping(keys: &[Key]) -> Simulator {
    let mut simulator = Simulator::default();
    simulator.start_stepping();
    tap(&mut simulator, keys);
    simulator
}

#[track_caller]
fn assert_at(simulator: &Simulator, flight: &str) {
    assert!(
        (simulator.world().pilot().pose().view() - fly(flight).pilot().pose().view()).amax() < 1e-12,
        "{flight}"
    );
}

#[test]
fn one_press_is_one_turn_or_one_metre() {
    let mut simulator = stepping(&[Key::Up, Key::Left, Key::R]);
    simulator.apply_step_action(StepAction::Angle(90.0));
    tap(&mut simulator, &[Key::E, Key::S, Key::Space]);
    assert_at(&simulator, "pitch 30\nyaw -30\nforward 1\nroll 90\nup -1");
    assert_eq!(
        simulator.own_steps().flight().text(),
        "triad 1\npitch 30\nyaw -30\nforward 1\nroll 90\nup -1\n"
    );
}

#[test]
fn a_step_is_animated_from_where_it_began() {
    let mut simulator = stepping(&[Key::Up]);
    let mut climbs = Vec::new();
    for _ in 0..15 {
        climbs.push(simulator.render_state().rigs.first.pose().front().y);
        simulator.advance(0.1);
    }
    assert!(climbs.is_sorted() && climbs[0] < 0.05 && (0.1..0.4).contains(&climbs[5]));
    assert!((climbs[14] - 0.5).abs() < 1e-12);
}

#[test]
fn steps_are_undone_redone_scrubbed_and_reordered() {
    let mut simulator = stepping(&[Key::Up, Key::Right, Key::Home]);
    for (order, flight) in [
        (StepAction::Previous, "pitch 30\nyaw 30"),
        (StepAction::Swap(0), "yaw 30\npitch 30"),
        (StepAction::Seek(0), ""),
        (StepAction::Previous, ""),
        (StepAction::Next, "yaw 30"),
        (StepAction::Seek(2), "yaw 30\npitch 30"),
        (StepAction::Remove(0), "pitch 30"),
        (StepAction::Clear, "pitch 30"),
    ] {
        simulator.apply_step_action(order);
        assert_at(&simulator, flight);

        assert_at(&simulator, &simulator.recording().text());
    }
}

#[test]
fn no_edit_of_the_list_loses_a_step_for_good() {
    let mut simulator = stepping(&[Key::Up, Key::Right, Key::E]);
    let whole = simulator.own_steps().clone();
    [StepAction::Swap(0), StepAction::Remove(2), StepAction::Clear]
        .into_iter()
        .for_each(|order| simulator.apply_step_action(order));
    (0..3).for_each(|_| simulator.apply_step_action(StepAction::Undo));
    assert_eq!(simulator.own_steps(), &whole);

    simulator.apply_step_action(StepAction::Seek(0));
    tap(&mut simulator, &[Key::Home, Key::Q]);
    (0..2).for_each(|_| simulator.apply_step_action(StepAction::Undo));
    assert_eq!(simulator.own_steps().lines(), whole.lines());
}

#[test]
fn predict_holds_the_camera_until_the_result_is_revealed() {
    let mut simulator = stepping(&[]);
    simulator.apply_step_action(StepAction::Predict(true));
    tap(&mut simulator, &[Key::Up, Key::E]);
    assert_at(&simulator, "");
    simulator.apply_step_action(StepAction::Next);
    assert_at(&simulator, "roll 30");
}

#[test]
fn in_free_flight_home_and_edits_can_be_undone() {
    let mut simulator = Simulator::default();
    tap(&mut simulator, &[Key::Up, Key::R]);
    simulator.advance(0.1);
    let flown = simulator.world().pilot().pose();
    tap(&mut simulator, &[Key::Home]);
    (1..50).for_each(|x| simulator.command(&Command::Eye(Box::new([f64::from(x), 1.0, 1.0].into()))));
    simulator.apply_step_action(StepAction::Undo);
    assert_near(simulator.world().pilot().pose().eye, [0.0, 2.5, -8.0], 0.0);
    simulator.apply_step_action(StepAction::Undo);
    assert_eq!(simulator.world().pilot().pose(), flown);
}

#[test]
fn a_played_flight_is_presented_without_touching_the_users_steps() {
    let lecture = "lookat 1 2 3 0 0 0\nwait 5\npitch 30\nhold E R L 0.5\ndistance 2";
    let mut simulator = stepping(&[Key::Q]);
    simulator.play(Flight::parse(lecture).unwrap());
    simulator.advance(0.2);
    simulator.start_presenting();
    assert_at(&simulator, "roll -30");
    for _ in 0..9 {
        tap(&mut simulator, &[Key::F]);
        simulator.advance(0.1);
        simulator.apply_step_action(StepAction::Next);
    }
    simulator.apply_step_action(StepAction::Previous);
    assert_at(&simulator, lecture);
    assert_eq!(simulator.own_steps().lines().len(), 1);
    simulator.start_stepping();
    assert_at(&simulator, "roll -30");
}

#[test]
fn a_full_list_refuses_more_and_loses_nothing() {
    let mut simulator = stepping(&[]);
    for _ in 0..=MAX_STEPS {
        simulator.press(Key::W);
        simulator.release(Key::W);
    }
    assert_eq!(simulator.take_refusal(), Some(TooManySteps));
    assert_at(&simulator, &format!("up {MAX_STEPS}"));
}

#[test]
fn undo_while_presenting_leaves_edits_of_the_users_own_list_alone() {
    let mut simulator = stepping(&[Key::Up]);
    simulator.apply_step_action(StepAction::Clear);
    simulator.play(Flight::parse("yaw 90").unwrap());
    simulator.start_presenting();
    simulator.apply_step_action(StepAction::Undo);
    assert_eq!(simulator.stepper().steps.flight().lines.last().unwrap().to_string(), "yaw 90");
    simulator.start_stepping();
    simulator.apply_step_action(StepAction::Undo);
    assert_at(&simulator, "pitch 30");
}

#[test]
fn predict_also_hides_a_turn_that_is_for_one_of_two_cameras() {
    let mut simulator = Simulator::from(fly("compare matrix"));
    simulator.play(Flight::parse("compare matrix\nfirst pitch 30").unwrap());
    simulator.start_presenting();
    [StepAction::Predict(true), StepAction::Next, StepAction::Next]
        .into_iter()
        .for_each(|order| simulator.apply_step_action(order));
    assert_at(&simulator, "");
}

#[test]
fn a_demonstration_is_presented_only_while_it_plays() {
    let flight = |text: &str| Flight::parse(text).unwrap();
    let presented = |simulator: &mut Simulator| {
        simulator.start_presenting();
        let steps = &simulator.stepper().steps;
        let shown = (steps.lines()[0].to_string(), steps.done());
        simulator.stop();
        shown
    };
    let mut simulator = Simulator::default();
    simulator.start_stepping();
    simulator.press(Key::E);
    for (talk, expected) in [(None, ("roll 30", 0)), (Some("pitch 10\npitch 20"), ("pitch 10", 1))] {
        if let Some(talk) = talk {
            simulator.play(flight(talk));
            simulator.start_presenting();
            simulator.apply_step_action(StepAction::Next);
        }
        simulator.play_demonstration(&[], flight("yaw 6"));
        assert_eq!(presented(&mut simulator), ("yaw 6".into(), 0));
        assert_eq!(presented(&mut simulator), (expected.0.into(), expected.1));
        simulator.play_demonstration(&[], flight("yaw 6"));
        simulator.advance(0.2);
        assert_eq!(presented(&mut simulator), (expected.0.into(), expected.1));
    }
}
