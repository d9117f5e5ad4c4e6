//! Tests the checker against a correct camera that is built from nalgebra's isometries.

use nalgebra::{Isometry3, Point3, Translation3, UnitQuaternion};
use triad_camera::convention::Convention;
use triad_camera::rotation::{Axis, Mat4, Vec3};
use triad_check::checker::{
    Answers, Diagnosis, Input, MAX_FAULTS, Outcome, Replay, Rules, Stage, Task, Verdict,
};

use crate::mutated;

const FLY: Rules = Rules { task: Task::Fly, convention: Convention::OpenGl };

fn right_views(lines: &[Input], Rules { task, convention }: Rules) -> Vec<Mat4> {
    let ahead = if convention == Convention::OpenGl { -1.0 } else { 1.0 };
    let step = |camera: &mut Isometry3<f64>, line: &Input| {
        *camera = match *line {
            Input::LookAt(n) => {
                let look_at = if ahead < 0.0 { Isometry3::look_at_rh } else { Isometry3::look_at_lh };
                look_at(
                    &Point3::from_slice(&n[..3]),
                    &Point3::from_slice(&n[3..6]),
                    &Vec3::from_row_slice(&n[6..]),
                )
                .inverse()
            }
            Input::Turn(axis, degrees) => {
                let turn = UnitQuaternion::new(Vec3::ith(
                    axis as usize,
                    [-ahead, ahead, -1.0][axis as usize] * degrees.to_radians(),
                ));
                let is_level = task == Task::Fps && axis == Axis::Up;
                Isometry3::from_parts(
                    camera.translation,
                    if is_level { turn * camera.rotation } else { camera.rotation * turn },
                )
            }
            Input::Move(axis, metres) => {
                *camera
                    * Translation3::from(Vec3::ith(axis as usize, [1.0, 1.0, ahead][axis as usize] * metres))
            }
        };
        Some(camera.inverse().to_homogeneous())
    };
    lines.iter().scan(Isometry3::identity(), step).collect()
}

fn plainly(views: &[Mat4]) -> String {
    views.iter().map(|view| format!("{:?}\n", view.as_slice())).collect()
}

/// Diagnoses the correct camera, after `tamper` has changed each line of its input.
fn diagnose(tamper: impl Fn(Input) -> Input) -> Diagnosis {
    let obeyed: Vec<Input> = FLY.task.script().into_iter().map(tamper).collect();
    Diagnosis::of(
        &Answers::read(&plainly(&right_views(&obeyed, FLY)), &FLY.task.script()).unwrap(),
        FLY,
        MAX_FAULTS,
    )
}

#[test]
fn a_right_camera_is_right_however_it_prints() {
    let cells = |view: &Mat4, print: &dyn Fn(f64) -> String| {
        view.iter().map(|&cell| print(cell) + " ").collect::<String>()
    };
    type Style = Box<dyn Fn(&Mat4) -> String>;
    let mut styles: Vec<Style> = vec![
        Box::new(|view| format!("{view}")),
        Box::new(|view| format!("view: {:?}", view.cast::<f32>())),
        Box::new(|view| format!("debug: step 3 of 7\n{view:.3}ready")),
        Box::new(move |view| cells(view, &|cell| format!("{cell:.3e}"))),
        Box::new(move |view| cells(view, &|cell| format!("{cell:.4}").replace('.', ","))),
        Box::new(move |view| {
            cells(view, &|cell| f64::from(((cell * 100.0).trunc() / 100.0) as f32).to_string())
        }),
    ];
    for decimals in 2..=17 {
        styles.push(Box::new(move |view| {
            cells(&view.transpose(), &|cell| format!("{:.decimals$}", cell as f32))
        }));
    }
    for rules in
        Task::ALL.into_iter().flat_map(|task| Rules::CONVENTIONS.map(|convention| Rules { task, convention }))
    {
        let script = rules.task.script();
        for style in &styles {
            let output: String =
                right_views(&script, rules).iter().map(|view| style(view) + "\r\n").collect();
            let answers = Answers::read(&output, &script).unwrap();
            assert!(Diagnosis::of(&answers, rules, MAX_FAULTS).is_right(), "{rules:?}\n{output}");
            assert_eq!(answers.ignored_lines.is_some(), output.contains("debug"));
        }
    }
}

#[test]
fn the_first_person_script_keeps_its_promises() {
    let (rules, script) = (Rules { task: Task::Fps, ..FLY }, Task::Fps.script());
    assert!(right_views(&script, rules).iter().all(|view| view.m32.asin().abs() <= 80_f64.to_radians()));
    let text = triad_check::checker::script_text(&script);
    assert!(text.lines().all(|line| line.ends_with(" 0 1 0")
        || ["pitch", "yaw", "forward", "right"].iter().any(|name| line.starts_with(name))));
}

#[test]
fn what_is_not_in_the_catalogue_is_unknown_with_its_evidence() {
    let seen = |found: Diagnosis| {
        assert_eq!(found.ids(), ["unknown"]);
        found.findings[0].observation.clone().unwrap()
    };
    let scaled = |wanted: Axis, by: f64| {
        move |line| match line {
            Input::Turn(axis, degrees) if axis == wanted => Input::Turn(axis, degrees * by),
            line => line,
        }
    };
    assert_eq!(seen(diagnose(scaled(Axis::Up, 2.0))), "On the last line it turned by 100° of yaw.");
    assert_eq!(seen(diagnose(scaled(Axis::Right, 1.01))), "On the last line it turned by 40.4° of pitch.");
    assert_eq!(seen(diagnose(scaled(Axis::Front, 0.0))), "The last line changed nothing.");
    for wanted in Axis::ALL {
        let backwards = |line| {
            if let Input::Move(axis, metres) = line
                && axis == wanted
            {
                Input::Move(axis, -metres)
            } else {
                line
            }
        };
        assert!(seen(diagnose(backwards)).starts_with("On the last line it moved −"));
    }
    let both = diagnose(|line| {
        if let Input::Move(axis, metres) = line {
            Input::Move(axis, 2.0 * metres)
        } else {
            scaled(Axis::Up, -1.0)(line)
        }
    });
    assert_eq!(both.ids(), ["reversed-yaw", "unknown"]);
    let outcome = |stage: Stage| both.stages.iter().find(|entry| entry.0 == stage).unwrap().1;
    let stages = [Stage::Turn(Axis::Front), Stage::Turn(Axis::Up), Stage::TwoTurns, Stage::Together];
    assert_eq!(stages.map(outcome), [Outcome::Right, Outcome::Wrong, Outcome::Follows, Outcome::Blocked]);
}

#[test]
fn a_lookat_that_does_not_reset_is_shown_by_an_input_that_needs_no_more() {
    let leaky = |lines: &[Input]| {
        let mut roll = 0.0;
        let keep_roll = |(line, view): (&Input, Mat4)| {
            roll += if let Input::Turn(Axis::Front, degrees) = line { degrees.to_radians() } else { 0.0 };
            if matches!(line, Input::LookAt(_)) { Mat4::new_rotation(Vec3::z() * roll) * view } else { view }
        };
        lines.iter().zip(right_views(lines, FLY)).map(keep_roll).collect::<Vec<_>>()
    };
    let script = FLY.task.script();
    let found = Diagnosis::of(&Answers::read(&plainly(&leaky(&script)), &script).unwrap(), FLY, MAX_FAULTS);
    let finding = found.shortest_finding().unwrap();
    assert_eq!((finding.stage, finding.lines.len()), (Stage::Reset, 3));
    assert!((leaky(&finding.lines)[2] - right_views(&finding.lines, FLY)[2]).amax() > 0.1);
}

#[test]
fn a_camera_for_other_flags_is_given_them() {
    let every = || {
        Task::ALL[..2]
            .iter()
            .flat_map(|&task| Rules::CONVENTIONS.map(|convention| Rules { task, convention }))
    };
    for (written_for, given) in every().flat_map(|one| every().map(move |other| (one, other))) {
        let ask = |task: Task| {
            Answers::read(&plainly(&right_views(&task.script(), written_for)), &task.script()).ok()
        };
        let verdict = Verdict::of(given, ask(given.task).as_ref(), ask);
        assert_eq!(verdict.right_with(), Some(written_for).filter(|&rules| rules != given));
    }
}

#[test]
fn a_replay_shows_the_programs_own_answers() {
    let tamper = |line| {
        if let Input::Turn(Axis::Up, degrees) = line { Input::Turn(Axis::Up, 3.0 * degrees) } else { line }
    };
    let views = |lines: &[Input]| right_views(&lines.iter().copied().map(tamper).collect::<Vec<_>>(), FLY);
    let ask = |lines: &[Input]| Answers::read(&plainly(&views(lines)), lines).ok();
    let replay = Replay::of(&diagnose(tamper), &ask(&FLY.task.script()).unwrap(), ask);
    let halfway = replay.frames.iter().find(|still| still.line == (1, Input::Turn(Axis::Up, 25.0))).unwrap();
    let lines = [replay.lines[0], halfway.line.1];
    assert!(
        (halfway.actual - views(&lines)[1]).amax() + (halfway.expected - right_views(&lines, FLY)[1]).amax()
            < 1e-9
    );
    assert!(halfway.differences[0] && !halfway.differences[1]);
}

#[test]
fn mangled_output_is_refused_or_judged_but_never_panics() {
    let (mut random, mut judged) = (fastrand::Rng::with_seed(9), 0);
    for round in 0..crate::fuzz_rounds() / 40 {
        let rules = Rules { task: Task::ALL[[0, 1, 2, 2, 2, 2, 2, 2][round % 8]], ..FLY };
        let script = rules.task.script();
        match Answers::read(&mutated(&plainly(&right_views(&script, rules)), &mut random), &script) {
            Err(refusal) => assert!(!refusal.to_string().contains(|c: char| c.is_control() && c != '\n')),
            Ok(answers) => {
                let found = Diagnosis::of(&answers, rules, MAX_FAULTS);
                assert_eq!(found.is_right(), found.findings.is_empty(), "{found:?}");
                assert!(!Replay::of(&found, &answers, |_| None).frames.is_empty());
                judged += 1;
            }
        }
    }
    assert!(judged > 20);
}
