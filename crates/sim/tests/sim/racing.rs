//! The rules of a race, and what the simulator keeps of it.

use triad_check::fault::Fault;
use triad_sim::any_camera::CameraKind;
use triad_sim::flight::Flight;
use triad_sim::input::{Command, Key, Speeds};
use triad_sim::race::{Course, GateState, Race};
use triad_sim::simulator::{Action, Simulator, StepAction, Tab};

use crate::autopilot::Autopilot;
use crate::{assert_near, fly, random_flight};

/// Three rings in a line, high over the meadow, and a slot on its side.
const LINE: &str = "course line\nring 0 40 0\nring 0 40 40\nring 0 40 80\nslot 0 40 120 roll 90\nrace line\n";
const LOOP_RUN: &str = include_str!("../../../../assets/flights/race-loop.triad");
const SLALOM_RUN: &str = include_str!("../../../../assets/flights/race-slalom.triad");

fn race_after(flight: &str) -> Race {
    fly(&format!("calm\n{flight}")).race().unwrap().clone()
}

fn race_of(simulator: &Simulator) -> &Race {
    simulator.world().race().unwrap()
}

fn play(simulator: &mut Simulator, flight: &str) {
    simulator.play(Flight::parse(flight).unwrap());
    while simulator.playing().is_some() {
        simulator.advance(0.25);
    }
}

#[test]
fn a_slow_and_rough_pilot_finishes_every_course_with_few_setbacks() {
    for course in Course::built_in() {
        let mut setbacks = 0;
        for seed in 0..6 {
            let mut simulator = Simulator::default();
            Autopilot::beginner(seed).race(&mut simulator, &course.name);
            let race = race_of(&simulator);
            assert!(race.final_seconds().is_some(), "{} with seed {seed}: {:?}", course.name, race.setback);
            assert_eq!(race_after(&race.flight_text()).final_seconds(), race.final_seconds());
            setbacks += race.placing.setbacks;
        }
        assert!(setbacks <= 12, "{} had {setbacks} setbacks in six runs", course.name);
    }
}

#[test]
fn a_crash_or_a_miss_puts_the_camera_back_at_the_last_ring_and_the_clock_runs_on() {
    for (keys, what) in
        [("hold Down 1.5\nwait 3", "You hit the ground"), ("hold Right 0.5\nwait 4", "You missed ring 3")]
    {
        let world = fly(&format!("{LINE}hold G 3.6\n{keys}"));
        let race = world.race().unwrap();
        assert_eq!((race.setback.unwrap().what_happened().as_str(), race.rings_passed()), (what, 2));
        assert_eq!(race.setback.unwrap().explanation(), None);
        assert_near(world.pilot().pose().eye, [0.0, 40.0, 40.0], 1e-9);
        assert!((race.seconds().unwrap() - (3.6 + 4.5 - 1.5)).abs() < 0.01);
    }
}

#[test]
fn outside_a_race_nothing_is_hit() {
    for start in ["", "race slalom\nrace off\nhome\n"] {
        assert_near(fly(&format!("{start}hold S 2")).pilot().pose().eye, [0.0, -7.5, -8.0], 1e-9);
    }
}

#[test]
fn a_slot_needs_the_wings_within_25_degrees_of_it_either_way_up() {
    for (degrees, fits) in [(0, false), (64, false), (66, true), (114, true), (116, false), (270, true)] {
        let race = race_after(&format!("{LINE}hold E {}\nhold G 9", f64::from(degrees) / 60.0));
        assert_eq!(race.is_finished(), fits, "{degrees}");
    }
}

#[test]
fn only_flying_earns_a_time() {
    let has_time = |line: &str| race_after(&format!("{LINE}hold G 2\n{line}\nwait 1")).seconds().is_some();
    for line in [
        "forward 500",
        "forward 0.1",
        "yaw 1",
        "eye 0 40 39",
        "matrix 2 0 0  0 2 0  0 0 2",
        "lookat 0 40 39  0 40 50",
        "home",
        "speed 60 50",
        "cruise 60",
        "camera euler",
        "fault mirrored",
        "answer 0 40 39  1 0 0  0 1 0  0 0 1",
        "compare euler\nfirst forward 1",
        "cruise off\nwait 600",
    ] {
        assert!(!has_time(line), "{line}");
    }
    for line in
        ["drag 1 1", "level", "press G", "fov 90", "pause on", "dent 0 0", "view outside", "speed 60 5"]
    {
        assert!(has_time(line), "{line}");
    }
    assert_eq!(race_after(&format!("{LINE}forward 500")).rings_passed(), 0);
    let [paused, running] =
        ["pause on", ""].map(|line| race_after(&format!("{LINE}{line}\nhold G 3")).seconds());
    assert_eq!(paused, running);
}

#[test]
fn any_camera_with_any_mistake_races_and_its_run_replays_exactly() {
    let cameras = CameraKind::ALL.map(|kind| format!("camera {}", kind.name()));
    let setups = cameras.into_iter().chain(Fault::all().map(|fault| format!("fault {}", fault.id())));
    for (seed, setup) in (0..).zip(setups) {
        let flown: String = random_flight(seed)
            .lines()
            .filter(|line| line.starts_with("hold") || line.starts_with("drag"))
            .map(|line| format!("cruise 16\n{line}\n"))
            .collect();
        let before = random_flight(seed + 100);
        let world = fly(&format!("calm\n{setup}\nspeed 9 9\n{before}race slalom\nwait 5\nhold G 2\n{flown}"));
        let (race, replayed) = (world.race().unwrap(), fly(&world.race().unwrap().flight_text()));
        assert_eq!(race.void_reason, None, "{setup}");
        assert_eq!(replayed.pilot().camera, world.pilot().camera, "{setup}");
        assert_eq!(replayed.race().unwrap().seconds(), race.seconds(), "{setup}");
    }
}

#[test]
fn the_keys_that_fly_the_loop_fail_with_a_camera_that_cannot_and_it_says_why() {
    for camera in ["matrix", "quaternion"] {
        assert!(race_after(&format!("camera {camera}\n{LOOP_RUN}")).final_seconds().is_some());
    }
    for (setup, flight, why) in [
        ("camera euler", LOOP_RUN, "adds each turn to one of three angles"),
        ("camera lookat", "race loop\nhold G 9", "cannot roll"),
        ("camera walker", "race loop\nhold G 9", "cannot pitch or climb"),
        ("fault reversed-yaw", SLALOM_RUN, "Yaw runs backwards"),
    ] {
        let race = race_after(&format!("{setup}\n{flight}"));
        assert!(race.setback.unwrap().explanation().unwrap().contains(why), "{setup}");
    }
}

#[test]
fn the_walker_can_finish_the_slalom() {
    let turns = SLALOM_RUN.replace("Left", "Z").replace("Right", "X");
    assert!(race_after(&format!("camera walker\n{turns}")).final_seconds().is_some());
}

#[test]
fn choosing_a_camera_before_the_first_ring_starts_the_race_afresh() {
    let world = fly("race slalom\nhold G 1\ncamera euler");
    assert_eq!(world.race().unwrap().seconds(), Some(0.0));
    assert_near(world.pilot().pose().eye, fly("race slalom").pilot().pose().eye.into(), 1e-9);
}

#[test]
fn the_best_run_is_kept_and_becomes_a_ghost() {
    let mut simulator = Simulator::default();
    Autopilot::exact().race(&mut simulator, "slalom");
    let best = simulator.best_runs.clone();
    assert_eq!(Some(best.0["slalom"].seconds), race_of(&simulator).final_seconds());

    simulator.apply_step_action(StepAction::Next);
    let ghost = simulator.ghosts().next().unwrap().1.clone();
    assert_near(ghost.pose_at(0.0).unwrap().eye, [17.0, 5.0, 30.0], 0.2);
    assert_near(ghost.pose_at(best.0["slalom"].seconds - 0.1).unwrap().eye, [140.0, 5.0, -88.0], 3.0);

    simulator.press(Key::G);
    simulator.command(&Command::Cruise(0.0));
    Autopilot::beginner(1).finish(&mut simulator);
    assert!(race_of(&simulator).seconds_behind(&ghost).unwrap() > 0.0);
    assert_eq!(simulator.best_runs, best);
}

#[test]
fn a_played_run_is_a_rival_and_never_the_users_best() {
    let mut simulator = Simulator::default();
    play(&mut simulator, SLALOM_RUN);
    simulator.command(&Command::Home);
    assert_eq!(simulator.ghosts().map(|(name, _)| name).collect::<Vec<_>>(), ["rival"]);

    play(&mut simulator, "race slalom\nhold G 3");
    Autopilot::exact().finish(&mut simulator);
    assert!(race_of(&simulator).is_finished() && simulator.best_runs.0.is_empty());

    play(&mut simulator, LINE);
    Autopilot::exact().finish(&mut simulator);
    assert_eq!(simulator.best_runs.0.len(), 1);
}

#[test]
fn settings_do_not_reach_a_race_and_undo_voids_it() {
    let mut simulator = Simulator::default();
    simulator.command(&Command::Race(Course::named("slalom").ok()));
    simulator.command(&Command::Speeds(Speeds { degrees_per_second: 500.0, metres_per_second: 500.0 }));
    assert_eq!(
        (simulator.world().pilot().speeds, race_of(&simulator).void_reason),
        (Speeds::default(), None)
    );
    simulator.press(Key::PageUp);
    assert_eq!(simulator.cruise(), 16.0);
    simulator.apply_step_action(StepAction::Undo);
    assert_eq!(race_of(&simulator).seconds(), None);
    simulator.apply(Action::Escape);
    assert_eq!((simulator.world().race(), simulator.cruise()), (None, 0.0));
}

#[test]
fn flying_through_a_first_ring_offers_its_race_but_not_in_a_lesson() {
    for (tab, has_offer) in [(Tab::Fly, true), (Tab::Lessons, false)] {
        let mut simulator = Simulator::from(fly("eye 17 5 28"));
        simulator.open_tab(tab);
        let gates = simulator.render_state().gates();
        assert_eq!(
            gates.iter().filter(|gate| gate.state == GateState::Start).count(),
            if has_offer { 4 } else { 0 }
        );
        simulator.press(Key::R);
        for _ in 0..4 {
            simulator.advance(0.25);
        }
        simulator.apply_step_action(StepAction::Next);
        assert_eq!(simulator.world().race().map(|race| &*race.course.name), has_offer.then_some("slalom"));
    }
}
