//! Runs random actions in every mode, and checks that flights still end where they did in the first release.

use serde_json::Value;
use triad_sim::demonstrations::Demonstration;
use triad_sim::flight::{Flight, Line};
use triad_sim::input::{Command, Key};
use triad_sim::lesson::course;
use triad_sim::simulator::{Action, LessonAction, Simulator, StepAction, Tab};

use crate::{fly, fuzz_rounds};

#[test]
fn every_camera_and_mistake_ends_where_the_first_release_did() {
    let released: Value = serde_json::from_str(include_str!("released/views.json")).unwrap();
    for end in released["ends"].as_array().unwrap() {
        let world = fly(&format!("{}\n{}", end[0].as_str().unwrap(), released["flight"].as_str().unwrap()));
        let (view, then) =
            (world.pilot().camera.rendered_pose().view().transpose(), end[1].as_array().unwrap());
        assert!(
            then.iter().zip(&view).all(|(then, now)| (then.as_f64().unwrap() - now).abs() < 1e-9),
            "{end}"
        );
    }
}

/// Returns a random command that a flight may contain, with numbers that range from ordinary to extreme.
fn random_command(random: &mut fastrand::Rng) -> Option<Command> {
    const FORMS: [&str; 45] = [
        "pitch #",
        "yaw #",
        "roll #",
        "forward #",
        "right #",
        "up #",
        "drag # #",
        "eye # # #",
        "target # # #",
        "lookat # # # # # # # # #",
        "matrix # # # # # # # # #",
        "angles # # #",
        "blend # # # 0.5",
        "player # # # #",
        "camera CAMERA",
        "compare CAMERA",
        "compare off",
        "fault FAULT",
        "fault none",
        "swap on",
        "range #",
        "arithmetic 3",
        "repair off",
        "repair up",
        "level",
        "home",
        "distance #",
        "fov #",
        "clip # #",
        "dent # #",
        "ortho #",
        "convention opengl",
        "convention z-up",
        "convention default",
        "caption a // b",
        "point # # #",
        "outside # # #",
        "space #",
        "construct right",
        "cruise #",
        "cruise off",
        "race slalom",
        "race loop",
        "race off",
        "answer # # # # # # # # # # # #",
    ];
    const NUMBERS: [f64; 12] = [0.0, 0.0, 1.0, -1.0, 3.0, 5.0, 30.0, 90.0, -90.0, 180.0, 1e9, -1e-300];
    let form =
        format!("{} {}", ["", "", "first", "second"][random.usize(..4)], FORMS[random.usize(..FORMS.len())]);
    let word = |word: &str| match word {
        "#" => NUMBERS[random.usize(..NUMBERS.len())].to_string() + " ",
        "CAMERA" => random.choice(triad_sim::any_camera::CameraKind::ALL).unwrap().name().into(),
        "FAULT" => random.choice(triad_check::fault::Faults::all()).unwrap().id().into(),
        _ => format!("{word} "),
    };
    let line: String = form.split(' ').map(word).collect();
    match Flight::parse(&format!("compare matrix\n{line}")).ok()?.lines.pop()? {
        Line::Do(command) => Some(command),
        Line::Hold { .. } => None,
    }
}

fn random_action(random: &mut fastrand::Rng, simulator: &Simulator) -> Option<Action> {
    use LessonAction::*;
    let (small, is_comparing) = (random.usize(..5), simulator.world().rigs().second.is_some());
    Some(match random.u8(..40) {
        0 if small < 2 => Action::OpenTab(Tab::ALL[random.usize(..Tab::ALL.len())]),
        0 if small == 2 => Action::TogglePresenting,
        0 => Action::Escape,
        1 if small == 0 => Action::Demonstrate(Demonstration::ALL[random.usize(..5)]),
        1 => Action::FlyTo(Command::fresh_start()),
        2 => Action::Lesson(Open(course()[random.usize(..course().len())].clone())),
        3..=6 => Action::Lesson(random.choice([
            Leave,
            Next,
            Next,
            Continue,
            Previous,
            Restart,
            Choose(small),
            Answer(vec![small.to_string(); small]),
            Hint,
            ShowMe,
            Present(small > 2),
        ])?),
        7..=9 => {
            use StepAction::*;
            Action::Step(random.choice([
                Next,
                Previous,
                Undo,
                Seek(small),
                Swap(small),
                Remove(small),
                Clear,
                Predict(small > 2),
            ])?)
        }
        // The panel lets the user choose which camera gets a command only during a comparison.
        _ => Action::Command(
            random_command(random).filter(|command| is_comparing || !matches!(command, Command::Only(..)))?,
        ),
    })
}

#[test]
fn random_requests_in_every_mode_and_lesson_show_no_nan_and_replay() {
    let (mut random, mut simulator) = (fastrand::Rng::with_seed(12), Simulator::default());
    let keys: Vec<Key> = triad_sim::input::Keys::all().iter().collect();
    for round in 1..=fuzz_rounds() {
        let action = random_action(&mut random, &simulator);
        if let Some(action) = action.clone() {
            simulator.apply(action);
        }
        match (random.u8(..8), keys[random.usize(..keys.len())]) {
            (0, key) => simulator.press(key),
            (1, _) => simulator.release_all(),
            (2..=4, _) => simulator.advance(0.03 * random.f64()),
            _ => {}
        }
        for rig in simulator.render_state().rigs.iter() {
            let numbers =
                rig.camera.rendered_pose().view().sum() + rig.pose().view().sum() + rig.target().sum();
            assert!(numbers.is_finite(), "round {round}, after {action:?}: {rig:?}");
        }
        assert!(simulator.render_state().gates().iter().all(|gate| gate.pose.view().sum().is_finite()));
        assert!(
            simulator.activity().can_race() || simulator.cruise() == 0.0,
            "round {round}, after {action:?}"
        );
        if round % 5000 == 0 {
            let replayed = fly(&simulator.recording().text());
            assert_eq!(replayed.pilot().camera, simulator.world().pilot().camera);
            assert_eq!(replayed.race(), simulator.world().race());
            simulator = Simulator::default();
        }
    }
}
