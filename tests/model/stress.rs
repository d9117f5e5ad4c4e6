//! Everything at once, at random, and what a released version gave.

use serde_json::Value;
use triad::demonstrations::Demonstration;
use triad::flight::{Flight, Line};
use triad::input::{Command, Key};
use triad::lesson::course;
use triad::simulator::{LessonOrder, Mode, Simulator, StepOrder};
use triad::ui::Request;

use crate::{fly, fuzz_rounds};

#[test]
fn every_camera_and_mistake_ends_where_the_first_release_did() {
    let released: Value = serde_json::from_str(include_str!("released/views.json")).unwrap();
    for end in released["ends"].as_array().unwrap() {
        let world = fly(&format!("{}\n{}", end[0].as_str().unwrap(), released["flight"].as_str().unwrap()));
        let (view, then) = (world.pilot().camera.seen().view().transpose(), end[1].as_array().unwrap());
        assert!(
            then.iter().zip(&view).all(|(then, now)| (then.as_f64().unwrap() - now).abs() < 1e-9),
            "{end}"
        );
    }
}

/// Any line that a flight may have, with numbers from the ordinary to the extreme.
fn random_command(random: &mut fastrand::Rng) -> Option<Command> {
    const FORMS: [&str; 30] = [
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
    ];
    const NUMBERS: [f64; 12] = [0.0, 0.0, 1.0, -1.0, 3.0, 5.0, 30.0, 90.0, -90.0, 180.0, 1e9, -1e-300];
    let form =
        format!("{} {}", ["", "", "first", "second"][random.usize(..4)], FORMS[random.usize(..FORMS.len())]);
    let word = |word: &str| match word {
        "#" => NUMBERS[random.usize(..NUMBERS.len())].to_string() + " ",
        "CAMERA" => triad::camera::CameraKind::ALL[random.usize(..6)].name().into(),
        "FAULT" => triad::fault::Fault::all().nth(random.usize(..22)).unwrap().id().into(),
        _ => format!("{word} "),
    };
    let line: String = form.split(' ').map(word).collect();
    match Flight::parse(&format!("compare matrix\n{line}")).ok()?.lines.pop()? {
        Line::Do(command) => Some(command),
        Line::Hold { .. } => None,
    }
}

fn random_request(random: &mut fastrand::Rng, simulator: &Simulator) -> Option<Request> {
    use LessonOrder::*;
    let (small, is_comparing) = (random.usize(..5), simulator.world().fleet().second.is_some());
    Some(match random.u8(..40) {
        0 => Request::Mode([Mode::Fly, Mode::Fly, Mode::Fly, Mode::Step, Mode::Present][small]),
        1 if small == 0 => Request::Demonstrate(Demonstration::ALL[random.usize(..5)]),
        1 => Request::FlyTo(Command::fresh_start()),
        2 => Request::Study(Open(course()[random.usize(..12)].clone())),
        3..=6 => Request::Study(random.choice([
            Leave,
            Next,
            Next,
            GoOn,
            Previous,
            Restart,
            Choose(small),
            Hint,
            ShowMe,
            Present(small > 2),
        ])?),
        7..=9 => {
            use StepOrder::*;
            Request::Order(random.choice([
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
        // The panel offers a seat only in a comparison.
        _ => Request::Command(
            random_command(random).filter(|command| is_comparing || !matches!(command, Command::Only(..)))?,
        ),
    })
}

#[test]
fn random_requests_in_every_mode_and_lesson_show_no_nan_and_replay() {
    let (mut random, mut simulator) = (fastrand::Rng::with_seed(12), Simulator::default());
    let keys: Vec<Key> = Key::all().collect();
    for round in 1..=fuzz_rounds() {
        let request = random_request(&mut random, &simulator);
        request.clone().and_then(|request| request.offer_to(&mut simulator));
        match (random.u8(..8), keys[random.usize(..keys.len())]) {
            (0, key) => simulator.press(key),
            (1, _) => simulator.release_all(),
            (2..=4, _) => simulator.advance(0.03 * random.f64()),
            _ => {}
        }
        for rig in simulator.moment().fleet.rigs() {
            let numbers = rig.camera.seen().view().sum() + rig.pose().view().sum() + rig.target().sum();
            assert!(numbers.is_finite(), "round {round}, after {request:?}: {rig:?}");
        }
        if round % 5000 == 0 {
            assert_eq!(
                fly(&simulator.recording().text()).fleet().first.camera,
                simulator.world().pilot().camera
            );
            simulator = Simulator::default();
        }
    }
}
