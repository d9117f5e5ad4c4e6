//! Tests the simulator in real time: frame rates, key presses, recording and playback.

use triad_camera::rotation::Axis;
use triad_check::fault::Fault;
use triad_sim::any_camera::CameraKind;
use triad_sim::flight::{Flight, Line, MAX_HOURS};
use triad_sim::input::{Command, Key};
use triad_sim::simulator::{Simulator, StepAction};

use crate::flight_files::EVERY_COMMAND;
use crate::{assert_near, fly};

fn pitch_of(simulator: &Simulator) -> f64 {
    simulator.render_state().rigs.first.pose().front().y.asin().to_degrees()
}

#[test]
fn every_frame_rate_gives_the_same_state_and_even_motion() {
    for rate in [30, 60, 144] {
        let mut simulator = Simulator::default();
        simulator.press(Key::Up);
        for frame in 1..=rate {
            simulator.advance(1.0 / f64::from(rate));
            assert!((pitch_of(&simulator) - 60.0 * f64::from(frame) / f64::from(rate)).abs() < 1e-6);
        }
        assert_eq!(simulator.world(), &fly("hold Up 1"));
    }
}

#[test]
fn the_shortest_tap_lasts_a_tick_and_shows_at_once() {
    let mut simulator = Simulator::default();
    simulator.advance(0.004);
    simulator.press(Key::Up);
    simulator.release(Key::Up);
    assert!(pitch_of(&simulator) > 0.2);
    simulator.advance(0.1);
    assert!((pitch_of(&simulator) - 0.5).abs() < 1e-9);
}

#[test]
fn a_frame_of_an_hour_advances_a_quarter_of_a_second() {
    let mut simulator = Simulator::default();
    simulator.press(Key::Up);
    simulator.advance(3600.0);
    assert!((pitch_of(&simulator) - 15.0).abs() < 1e-6);
}

#[test]
fn a_repeating_key_acts_once() {
    let mut simulator = Simulator::default();
    (0..4).for_each(|_| simulator.press(Key::B));
    assert!(!simulator.world().pool().has_breeze());
}

#[test]
fn it_stops_moving_once_calm_with_no_key_held() {
    let mut simulator = Simulator::default();
    [Key::C, Key::E].into_iter().for_each(|key| simulator.press(key));
    simulator.advance(0.1);
    assert!(simulator.is_moving());
    simulator.release_all();
    simulator.advance(0.2);
    assert!(!simulator.is_moving());
}

fn random_flying(seed: u64, events: usize) -> Simulator {
    let mut random = fastrand::Rng::with_seed(seed);
    let keys: Vec<Key> = triad_sim::input::Keys::all().iter().collect();
    let mut simulator = Simulator::default();
    for _ in 0..events {
        let key = keys[random.usize(..keys.len())];
        match random.u8(0..8) {
            0 => simulator.command(&Command::Drag { pitch: random.f64(), yaw: -random.f64() }),
            1 => simulator.command(&Command::Dent { x: random.f64(), z: -6.0 * random.f64() }),
            2 => simulator.command(&Command::Turn { axis: Axis::Up, degrees: 1e-7 * random.f64() }),
            3 | 4 => simulator.press(key),
            _ => simulator.release(key),
        }
        simulator.advance(0.05 * random.f64());
    }
    simulator
}

#[test]
fn a_recording_replays_to_the_very_same_world() {
    for seed in 0..5 {
        let simulator = random_flying(seed, 600);
        assert!(&fly(&simulator.recording().text()) == simulator.world(), "seed {seed}");
    }
}

#[test]
fn whatever_is_done_in_any_mode_the_recording_and_the_steps_open_again() {
    let cameras = CameraKind::ALL.map(|kind| format!("camera {}\n", kind.name())).concat();
    let faults: String = Fault::all().map(|fault| format!("fault {}\n", fault.id())).collect();
    let lines =
        Flight::parse(&format!("{EVERY_COMMAND}{cameras}{faults}compare off\nshake off")).unwrap().lines;
    let orders = [
        StepAction::Next,
        StepAction::Previous,
        StepAction::Undo,
        StepAction::Seek(1),
        StepAction::Swap(0),
        StepAction::Remove(1),
        StepAction::Predict(true),
        StepAction::Predict(false),
    ];
    for seed in 0..30 {
        let (mut random, mut simulator) = (fastrand::Rng::with_seed(seed), Simulator::default());
        for _ in 0..400 {
            let key = random.choice((!Key::ONE_SHOT).iter().collect::<Vec<_>>()).unwrap();
            match (random.u8(0..20), random.choice(&lines).unwrap()) {
                (0, _) => random
                    .choice([Simulator::stop, Simulator::start_stepping, Simulator::start_presenting])
                    .unwrap()(&mut simulator),
                (1..5, _) => simulator.apply_step_action(random.choice(orders).unwrap()),
                (5..8, _) => simulator.press(key),
                (8, _) => simulator.release_all(),
                (_, Line::Do(command)) => simulator.command(command),
                _ => {}
            }
            simulator.advance(0.02 * random.f64());
            assert!(
                simulator.render_state().rigs.iter().all(|rig| rig
                    .camera
                    .rendered_pose()
                    .view()
                    .sum()
                    .is_finite()),
                "seed {seed}"
            );
        }
        assert!(&fly(&simulator.recording().text()) == simulator.world(), "seed {seed}");
        assert!(Flight::parse(&simulator.own_steps().flight().text()).is_ok(), "seed {seed}");
    }
}

#[test]
fn a_recording_opens_wherever_it_was_cut_off() {
    let text = random_flying(9, 60).recording().text();
    for end in 0..text.len() {
        let whole_lines = text[..end].matches('\n').count();
        let flight = Flight::parse(&text[..end]).unwrap();
        assert!(flight.lines.len() + 2 >= whole_lines);
    }
    assert_eq!(Flight::parse(&format!("{text}hol\0\0")).unwrap().cut_off_at, Some(text.lines().count() + 1));
    assert!(Flight::parse(&format!("{text}hol\n")).is_err());
}

#[test]
fn a_recording_longer_than_the_limit_goes_on_in_a_second_part() {
    let mut simulator = Simulator::default();
    for command in [Command::Calm, Command::Distance(2.0), Command::Turn { axis: Axis::Up, degrees: 50.0 }] {
        simulator.command(&command);
    }
    (0..4 * 3600 * MAX_HOURS - 4).for_each(|_| simulator.advance(0.25));
    [Key::B, Key::R, Key::E].into_iter().for_each(|key| simulator.press(key));
    (0..8).for_each(|_| simulator.advance(0.25));

    let [first] = simulator.take_full_recordings().try_into().unwrap();
    assert!(Flight::parse(&first.text()).is_ok());
    let replayed = fly(&simulator.recording().text());
    assert_eq!((replayed.pilot().pose(), replayed.pilot().distance), (simulator.world().pilot().pose(), 2.0));
    assert_eq!(replayed.pool(), simulator.world().pool());
}

#[test]
fn playing_animates_turns_and_ends_as_a_replay_does() {
    let text = "pitch 30\npress Space\nhold E R 0.5\nforward 2\nwait 0.3";
    let mut simulator = Simulator::default();
    simulator.play(Flight::parse(text).unwrap());
    simulator.advance(0.25);
    assert!((pitch_of(&simulator) - 15.0).abs() < 1e-9);
    simulator.press(Key::C);
    while simulator.playing().is_some() {
        simulator.advance(1.0 / 75.0);
    }
    assert!(simulator.world() == &fly(text));
    assert!(&fly(&simulator.recording().text()) == simulator.world());

    simulator.press(Key::Home);
    assert_near(simulator.world().pilot().pose().eye, [0.0, 2.5, -8.0], 0.0);
}

#[test]
fn between_ticks_the_chase_camera_still_shows_a_whole_ticks_limit() {
    let mut simulator = Simulator::from(fly("camera chase"));
    simulator.press(Key::D);
    simulator.advance(0.02);
    let triad_sim::any_camera::Camera::Chase(camera) = simulator.render_state().rigs.first.camera else {
        panic!("not the chase camera")
    };
    assert!((camera.steering.unwrap().limit - 10.0 / 120.0).abs() < 1e-12);
}

#[test]
fn a_long_run_of_instant_lines_does_not_draw_the_water_ahead() {
    let mut simulator = Simulator::default();
    simulator.play(triad_sim::flight::Flight::parse(&"level\n".repeat(9000)).unwrap());
    (0..3).for_each(|_| simulator.advance(0.2));
    assert!(simulator.playing().is_some() && simulator.render_state().seconds_ahead == 0.0);
}

#[test]
fn with_pitch_inverted_releasing_one_arrow_leaves_the_other_held() {
    let mut simulator = Simulator::default();
    simulator.inverts_pitch = true;
    simulator.press(Key::Up);
    simulator.press(Key::Down);
    simulator.release(Key::Up);
    (0..4).for_each(|_| simulator.advance(0.125));
    assert!((simulator.world().pilot().pose().front().y - 0.5).abs() < 0.01);
}
