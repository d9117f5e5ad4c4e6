//! Flies imitations of students' programs, on a clock that the test controls.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use nalgebra::{Matrix4, Point3, Rotation3};
use triad_camera::convention::Convention;
use triad_camera::rotation::Vec3;
use triad_check::checker::flying::Crash;
use triad_check::checker::{Assignment, RunEvent, Stream, Task};
use triad_check::starter::SourceFile;
use triad_sim::input::{Command, Key};
use triad_sim::lesson::{Lesson, Outcome};
use triad_sim::program::{Problem, ProgramAction, ProgramEvent, ProgramFlight, Programs, RunId, StandIn};
use triad_sim::race::{Course, SetbackCause};
use triad_sim::simulator::{Action, LessonAction, Simulator, Tab, verify};

use crate::autopilot::Autopilot;
use crate::{assert_near, fly};

/// Gives the events that answer one line. It is given the line's words, and the view matrix that the run keeps.
type Behaviour = fn(&str, &[f64], &mut Matrix4<f64>) -> Vec<RunEvent>;

struct Imitation {
    behaviour: Behaviour,
    /// Whether its answers wait until its input ends.
    is_buffered: bool,
    runs: BTreeMap<RunId, (Matrix4<f64>, Vec<RunEvent>)>,
    events: VecDeque<ProgramEvent>,
}

impl Programs for Imitation {
    fn select(&mut self, _: SourceFile) -> anyhow::Result<String> {
        Ok("camera.py".into())
    }

    fn start(&mut self, run: RunId) {
        self.runs.insert(run, (Matrix4::identity(), Vec::new()));
        assert!(self.runs.len() <= 2);
        self.events.push_back(ProgramEvent::Run(run, RunEvent::Started));
    }

    fn write(&mut self, run: RunId, lines: &str) {
        let (view, waiting) = self.runs.get_mut(&run).unwrap();
        for (word, rest) in lines.lines().map(|line| line.split_once(' ').unwrap()) {
            let numbers: Vec<f64> = rest.split(' ').map(|number| number.parse().unwrap()).collect();
            waiting.extend((self.behaviour)(word, &numbers, view));
        }
        if !self.is_buffered {
            self.events.extend(waiting.drain(..).map(|event| ProgramEvent::Run(run, event)));
        }
    }

    fn end_input(&mut self, run: RunId) {
        let waiting = self.runs.get_mut(&run).unwrap().1.drain(..);
        let events = waiting.chain([RunEvent::Ended { crash: None }]);
        self.events.extend(events.map(|event| ProgramEvent::Run(run, event)));
    }

    fn stop(&mut self, run: RunId) {
        self.runs.remove(&run);
    }

    fn take_event(&mut self) -> Option<ProgramEvent> {
        self.events.pop_front()
    }
}

fn printed(text: &str) -> Vec<RunEvent> {
    vec![RunEvent::Printed(Stream::Output, text.into())]
}

/// An OpenGL camera that is made from nalgebra's functions. It prints by columns.
fn correct(word: &str, n: &[f64], view: &mut Matrix4<f64>) -> Vec<RunEvent> {
    let turn = |axis: Vec3| Rotation3::new(axis * n[0].to_radians()).to_homogeneous();
    let shift = |axis: Vec3| Matrix4::new_translation(&(axis * n[0]));
    let point = |at: usize| Point3::from_slice(&n[at..at + 3]);
    *view = match word {
        "lookat" => Matrix4::look_at_rh(&point(0), &point(3), &point(6).coords),
        "perspective" => Matrix4::new_perspective(n[1], n[0].to_radians(), n[2], n[3]),
        "ortho" => Matrix4::new_orthographic(n[0], n[1], n[2], n[3], n[4], n[5]),
        "pitch" => turn(-Vec3::x()) * *view,
        "yaw" => turn(Vec3::y()) * *view,
        "roll" => turn(Vec3::z()) * *view,
        "forward" => shift(Vec3::z()) * *view,
        "right" => shift(-Vec3::x()) * *view,
        _ => shift(-Vec3::y()) * *view,
    };
    printed(&format!("{:.6?}\n", view.as_slice()))
}

fn reversed_yaw(word: &str, n: &[f64], view: &mut Matrix4<f64>) -> Vec<RunEvent> {
    if word == "yaw" { correct(word, &[-n[0]], view) } else { correct(word, n, view) }
}

struct Cockpit {
    simulator: Simulator,
    program: Imitation,
    now: Duration,
}

impl Cockpit {
    fn new(task: Task, behaviour: Behaviour) -> Self {
        let mut simulator = Simulator::default();
        simulator.own_assignment = Assignment::of(task);
        simulator.open_tab(Tab::Code);
        let program =
            Imitation { behaviour, is_buffered: false, runs: BTreeMap::new(), events: VecDeque::new() };
        let mut cockpit = Self { simulator, program, now: Duration::ZERO };
        cockpit.frames(30);
        cockpit
    }

    /// There are 30 frames in a second.
    fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.now += Duration::from_secs(1) / 30;
            self.simulator.advance(1.0 / 30.0);
            self.simulator.exchange(&mut self.program, self.now);
        }
    }

    fn hold(&mut self, key: Key, frames: u32) {
        self.simulator.press(key);
        self.frames(frames);
        self.simulator.release_all();
        // The key counts until the next tick.
        self.simulator.advance(1.0 / 120.0);
        self.frames(3);
    }

    fn save(&mut self, behaviour: Behaviour) {
        self.program.behaviour = behaviour;
        self.program.events.push_back(ProgramEvent::SourceChanged);
        self.frames(30);
    }

    fn flight(&self) -> &ProgramFlight {
        self.simulator.program().unwrap()
    }

    fn front(&self) -> Vec3 {
        self.simulator.world().pilot().pose().front()
    }
}

#[test]
fn a_key_shows_in_the_second_frame() {
    let mut cockpit = Cockpit::new(Task::Fly, correct);
    assert!(cockpit.flight().has_passed());
    cockpit.simulator.press(Key::Right);
    cockpit.frames(2);
    assert_near(cockpit.front(), [2_f64.to_radians().sin(), 0.0, 2_f64.to_radians().cos()], 1e-5);
    assert_eq!(cockpit.flight().ghost(), None);
}

#[test]
fn a_mistake_is_drawn_and_recorded_and_a_save_restarts_where_the_picture_was() {
    let mut cockpit = Cockpit::new(Task::Fly, reversed_yaw);
    cockpit.hold(Key::Right, 45);
    cockpit.hold(Key::R, 30);
    assert_near(cockpit.front(), [-1.0, 0.0, 0.0], 0.02);
    assert_near(cockpit.flight().ghost().unwrap().front(), [1.0, 0.0, 0.0], 0.02);
    cockpit.simulator.apply(Action::Program(ProgramAction::SideBySide(true)));
    cockpit.hold(Key::Up, 5);
    let seen = *cockpit.simulator.world().rigs();
    assert!(seen.second.is_some() && fly(&cockpit.simulator.recording().text()).rigs().looks_like(&seen));

    assert!(!cockpit.flight().has_passed());
    cockpit.save(correct);
    assert!(cockpit.flight().has_passed());
    assert!((cockpit.simulator.world().pilot().pose().view() - seen.first.pose().view()).amax() < 1e-4);
    cockpit.simulator.open_tab(Tab::Fly);
    cockpit.frames(1);
    assert!(cockpit.program.runs.is_empty());
}

#[test]
fn a_finding_is_flown_to_the_matrix_that_the_check_saw() {
    let mut cockpit = Cockpit::new(Task::Fly, reversed_yaw);
    let finding = cockpit.flight().report.as_ref().unwrap().diagnosis.findings[0].clone();
    cockpit.simulator.apply(Action::Program(ProgramAction::FlyFinding(0)));
    cockpit.frames(120);
    for (rig, views) in cockpit.simulator.world().rigs().iter().zip([finding.actual, finding.expected]) {
        let shown = Convention::OpenGl.convert_view(&rig.pose().view());
        assert!((shown - views.last().unwrap()).amax() < 1e-4);
    }
}

#[test]
fn every_task_flies_within_its_limits() {
    for (task, convention) in
        Task::ALL.into_iter().flat_map(|task| Convention::OF_PROGRAMS.map(|axes| (task, axes)))
    {
        let mut simulator = Simulator::default();
        simulator.own_assignment = Assignment::of(task).in_convention(convention);
        let mut program = StandIn::new(Some(simulator.own_assignment.clone()));
        simulator.open_tab(Tab::Code);
        for key in [Key::Up, Key::R] {
            simulator.press(key);
            for _ in 0..50 {
                simulator.advance(0.04);
                simulator.exchange(&mut program, Duration::ZERO);
            }
            simulator.release(key);
        }
        let (flight, pose) = (simulator.program().unwrap(), simulator.world().pilot().pose());
        assert!(flight.has_passed() && flight.sight.unwrap().is_right(), "{task:?} {convention:?}");
        // Two seconds of pitch pass the vertical, unless the task stops at 80°.
        assert_eq!(pose.front().z > 0.0, task.yaws_about_world_up(), "{task:?} {convention:?}");
        assert!(pose.front().y > 0.8);
        if task.turns_about_target() {
            assert_near(pose.eye, [0.0, 2.5, 0.0], 0.75);
        }
    }
}

#[test]
fn a_wrong_projection_puts_each_point_where_its_matrix_does() {
    let behaviours: [Behaviour; 3] = [
        correct,
        |word, n, p| correct(word, &[&[2.0 * n[0], 1.0 / n[1]], &n[2..]].concat(), p),
        |word, n, p| {
            correct(word, n, p);
            p.m44 = 1.0;
            printed(&format!("{:.6?}\n", p.as_slice()))
        },
    ];
    for behaviour in behaviours {
        let mut cockpit = Cockpit::new(Task::Lens, behaviour);
        cockpit.hold(Key::Right, 5);
        let (flight, point) = (cockpit.flight(), Vec3::new(3.0, 1.0, 2.0));
        let in_camera = (flight.correct_pose().view() * point.push(1.0)).xyz();
        let wanted = flight.sight.unwrap().printed.transform_point(&Point3::new(
            in_camera.x,
            in_camera.y,
            -in_camera.z,
        ));
        let clip = cockpit.simulator.world().pilot().viewpoint(1.6).clip(point);
        assert_near(clip.xyz() / clip.w, wanted.coords.into(), 1e-3);
    }
}

#[test]
fn each_kind_of_failure_has_its_own_message_and_a_save_mends_it() {
    macro_rules! on_yaw {
        ($events:expr) => {
            |word, n, view| if word == "yaw" { $events } else { correct(word, n, view) }
        };
    }
    const TRACEBACK: &str =
        "  File \"camera.py\", line 40, in main\n  File \"camera.py\", line 7, in yaw\nNameError: no c\n";
    let cases: [(Behaviour, &str, bool); 7] = [
        (on_yaw!(Vec::new()), "does not answer: It has printed no matrix for `yaw", false),
        (on_yaw!(printed("1 0 0 0\n".repeat(140_000).as_str())), "prints too much", false),
        (on_yaw!(printed(&("1 ".repeat(16) + "\n").repeat(2))), "too many matrices", false),
        (on_yaw!(printed(&("nan ".repeat(16) + "\n"))), "cannot be drawn", true),
        (on_yaw!(vec![RunEvent::Ended { crash: None }]), "ended too early", false),
        (on_yaw!(vec![RunEvent::CannotStart("no Python".into())]), "no Python", false),
        (
            on_yaw!(vec![
                RunEvent::Printed(Stream::Error, TRACEBACK.into()),
                RunEvent::Ended { crash: Some("1".into()) }
            ]),
            "line 7: NameError: no c",
            false,
        ),
    ];
    for (behaviour, words, goes_on) in cases {
        let mut cockpit = Cockpit::new(Task::Fly, behaviour);
        cockpit.hold(Key::Right, 2);
        cockpit.frames(330);
        let problem = cockpit.flight().problem().unwrap();
        assert!(format!("{}: {}", problem.title(), problem.text()).contains(words), "{problem:?}");
        assert_eq!(cockpit.program.runs.len(), usize::from(goes_on), "{words}");
        assert_near(cockpit.front(), [0.0, 0.0, 1.0], if words.contains("many") { 1.0 } else { 1e-6 });
        cockpit.save(correct);
        assert!(cockpit.flight().problem().is_none() && cockpit.flight().has_passed(), "{words}");
    }
}

#[test]
fn a_program_that_never_flushes_or_is_slow_is_told_so() {
    let mut cockpit = Cockpit::new(Task::Fly, correct);
    cockpit.simulator.press(Key::Right);
    cockpit.frames(1);
    for _ in 0..4 {
        let held_back = std::mem::take(&mut cockpit.program.events);
        cockpit.frames(6);
        assert!(cockpit.program.events.is_empty(), "nothing more is sent to a busy program");
        cockpit.program.events = held_back;
        cockpit.frames(1);
    }
    assert!(matches!(cockpit.flight().problem(), Some(Problem::Slow(_))));
    cockpit.program.is_buffered = true;
    cockpit.save(correct);
    cockpit.frames(30);
    assert_eq!(cockpit.flight().problem(), Some(Problem::NeverFlushes));
}

#[test]
fn matrices_are_read_in_pieces_and_among_debug_lines() {
    let mut cockpit = Cockpit::new(Task::Fly, |word, n, view| {
        correct(word, n, view);
        let rows: String = view
            .row_iter()
            .map(|row| format!("[{:.4} {:.4} {:.4} {:.4}]\r\n", row[0], row[1], row[2], row[3]))
            .collect();
        format!("after {word}\n{rows}")
            .chars()
            .flat_map(|character| printed(&character.to_string()))
            .collect()
    });
    cockpit.hold(Key::Up, 15);
    assert_near(cockpit.front(), [0.0, 0.5, 0.866], 0.02);
    assert!(cockpit.flight().debug_log.text().ends_with("after pitch\n"));
}

#[test]
fn a_crash_is_found_in_each_languages_words() {
    for (file, errors, message, line) in [
        (
            "camera.mjs",
            "file:///a/camera.mjs:9\n  f();\n  ^\n\nReferenceError: f is not defined\n    at Camera.yaw (file:///a/camera.mjs:9:3)\n\nNode.js v26.0.0\n",
            "ReferenceError: f is not defined",
            Some(9),
        ),
        (
            "./camera",
            "\nthread 'main' panicked at camera.rs:12:5:\nindex out of bounds\nnote: run with\n",
            "index out of bounds",
            Some(12),
        ),
        ("./camera", "", "signal: 11", None),
        (
            "camera.py",
            "  File \"camera.py\", line 29, in move_up\n  File \"camera.py\", line 75, in scale\nTypeError: no",
            "TypeError: no\nIt happened inside `scale`. Check the values that this line gives to it.",
            Some(29),
        ),
        (
            "camera.py",
            "  File \"camera.py\", line 9, in <module>\n  File \"camera.py\", line 31, in Camera\nNameError: add",
            "NameError: add\nThis line is outside every method. Check the spaces at its start.",
            Some(31),
        ),
    ] {
        assert_eq!(Crash::find(errors, file, "signal: 11"), Crash { message: message.into(), line });
    }
}

#[test]
fn a_code_page_records_that_its_solution_was_shown() {
    let (lesson, mut simulator) = (Lesson::built_in("build-roll").unwrap(), Simulator::default());
    simulator.open_page(lesson.clone(), 1);
    simulator.apply_lesson_action(LessonAction::ShowMe);
    assert!(!simulator.lesson_session().unwrap().attempt.is_done);
    simulator.apply_lesson_action(LessonAction::Restart);
    let mut program = StandIn::new(Some(simulator.program().unwrap().assignment.clone()));
    for _ in 0..3 {
        simulator.exchange(&mut program, Duration::ZERO);
    }
    assert!(simulator.lesson_session().unwrap().attempt.is_done);
    assert_eq!(simulator.progress.of("build-roll").outcome(2), Some(Outcome::Shown));
}

#[test]
fn a_code_page_that_cannot_be_passed_does_not_verify() {
    let page = r#"
        version = 2
        title = "Rings"
        [[page]]
        title = "One ring"
        text = "Fly through it."
        hint = "Turn first."
        goal = { rings = ["yaw 90\nforward 9"] }
        solution = "yaw 90\nforward 10"
        code = { commands = [COMMANDS] }"#;
    let failures = |commands| verify(&Arc::new(Lesson::parse(&page.replace("COMMANDS", commands)).unwrap()));
    assert_eq!(failures("'yaw', 'forward'"), []);
    assert!(failures("'forward'")[0].cause.contains("a correct camera does not pass it"));
    assert!(
        Lesson::parse(&page.replace("COMMANDS", "'yew'")).unwrap_err().cause.contains("did you mean `yaw`")
    );
}

impl Cockpit {
    fn start_race(&mut self, name: &str) {
        self.simulator.command(&Command::Race(Course::named(name).ok()));
        self.frames(3);
    }
}

#[test]
fn a_program_finishes_a_race_and_its_run_replays_without_it() {
    let mut cockpit = Cockpit::new(Task::Fly, correct);
    cockpit.start_race("loop");
    let mut autopilot = Autopilot::exact();
    for _ in 0..30 * 60 {
        autopilot.steer(&mut cockpit.simulator);
        cockpit.frames(1);
    }
    let race = cockpit.simulator.world().race().unwrap();
    assert_eq!((race.is_finished(), race.void_reason), (true, None));
    assert_eq!(fly(&race.flight_text()).race().unwrap().final_seconds(), race.final_seconds());
    assert_eq!(Some(cockpit.simulator.best_runs.0["loop"].seconds), race.final_seconds());
    assert_eq!(cockpit.simulator.cruise(), 0.0);
}

#[test]
fn a_program_that_crashes_into_the_ground_is_put_back_and_keeps_its_time() {
    let mut cockpit = Cockpit::new(Task::Fps, correct);
    cockpit.start_race("slalom");
    cockpit.hold(Key::G, 60);
    cockpit.hold(Key::Down, 20);
    cockpit.frames(30);
    let race = cockpit.simulator.world().race().unwrap();
    assert!(matches!(race.setback.unwrap().cause, SetbackCause::Hit(_)));
    assert_eq!((race.rings_passed(), race.placing.setbacks, race.void_reason), (1, 1, None));
    assert_near(cockpit.simulator.world().pilot().pose().eye, [17.0, 5.0, 30.0], 1e-3);
}

#[test]
fn a_program_that_moves_too_far_gets_no_time() {
    let mut cockpit = Cockpit::new(Task::Fly, |word, n, view| {
        if word == "forward" { correct(word, &[30.0 * n[0]], view) } else { correct(word, n, view) }
    });
    cockpit.start_race("slots");
    cockpit.hold(Key::G, 10);
    assert_eq!(cockpit.simulator.world().race().unwrap().seconds(), None);
}
