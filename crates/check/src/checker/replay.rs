//! Animates a finding, so that the program's output can be compared with the correct camera frame by frame.

use triad_camera::rotation::{Axis, Mat4};

use super::fault_variants::correct_implementations;
use super::hypothesis::Hypothesis;
use super::search::Evidence;
use super::{Answers, Diagnosis, Finding, Input, Rules, Stage};
use crate::fault::Fault;

const FRAMES_PER_LINE: usize = 60;

/// The correct view and the program's view at one point of the input, in the student's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReplayFrame {
    /// The index of the current line, and that line with only the amount that has been applied so far.
    pub line: (usize, Input),
    pub expected: Mat4,
    pub actual: Mat4,
    /// Which cells differ between the two views, in column-major order.
    pub differences: [bool; 16],
}

/// An animation of one short input, with the diagnosis that goes with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub rules: Rules,
    /// Every known mistake that was found, including those that this input does not show.
    pub faults: Vec<Fault>,
    pub observation: Option<String>,
    pub is_right: bool,
    pub lines: Vec<Input>,
    /// The frames in order. There is at least one for each line.
    pub frames: Vec<ReplayFrame>,
}

impl Replay {
    /// Builds the replay of the diagnosis's shortest finding.
    ///
    /// The frames in the middle of a turn or a move also come from the program: `ask` returns its output for partial
    /// turns and moves. If `ask` returns `None`, there is only one frame for each line.
    pub fn of(
        diagnosis: &Diagnosis,
        answers: &Answers,
        ask: impl FnOnce(&[Input]) -> Option<Answers>,
    ) -> Self {
        let finding = diagnosis
            .shortest_finding()
            .cloned()
            .unwrap_or_else(|| example_finding(diagnosis.rules, answers));
        let Finding { lines, expected, actual, .. } = &finding;
        let partial_lines = |at: usize| match lines[at] {
            Input::LookAt(_) => vec![lines[at]],
            line => (1..=FRAMES_PER_LINE)
                .map(|frame| line.scaled(frame as f64 / FRAMES_PER_LINE as f64))
                .collect(),
        };
        let inputs: Vec<Vec<Input>> = (0..lines.len())
            .flat_map(|at| {
                partial_lines(at).into_iter().map(move |partial| [&lines[..at], &[partial]].concat())
            })
            .collect();
        let replay_frame = |line: (usize, Input), expected: Mat4, actual: Mat4| ReplayFrame {
            line,
            expected,
            actual,
            differences: answers.differences(&actual, &expected),
        };
        // Each frame's input starts with a `lookat`, so this cannot work if `lookat` does not reset the camera.
        let frame_answers = (inputs.len() > lines.len() && finding.stage != Stage::Reset)
            .then(|| ask(&inputs.concat()))
            .flatten();
        let frames = match frame_answers {
            None => {
                (0..lines.len()).map(|at| replay_frame((at, lines[at]), expected[at], actual[at])).collect()
            }
            Some(frame_answers) => {
                let correct = correct_camera(diagnosis.rules, &finding);
                let mut lines_sent = 0;
                let frame = |input: &Vec<Input>| {
                    lines_sent += input.len();
                    let expected = correct.last_view(input, diagnosis.rules.convention)?;
                    Some(replay_frame(
                        (input.len() - 1, *input.last()?),
                        expected,
                        frame_answers.views[lines_sent - 1],
                    ))
                };
                inputs.iter().filter_map(frame).collect()
            }
        };
        Self {
            rules: diagnosis.rules,
            faults: diagnosis.named(),
            is_right: diagnosis.is_right(),
            observation: finding.observation,
            lines: finding.lines,
            frames,
        }
    }
}

/// Returns the correct camera that produced the finding's expected views.
/// There is a choice, because a first-person camera may or may not stay level when it moves forward.
fn correct_camera(rules: Rules, finding: &Finding) -> Hypothesis<'static> {
    let usual = Hypothesis::correct(correct_implementations(rules.task)[0]);
    let is_same = |camera: &Hypothesis| {
        camera
            .views(&finding.lines, rules.convention)
            .zip(&finding.expected)
            .all(|(view, expected)| (view - expected).amax() < 1e-9)
    };
    usual.free_variations(Stage::Move(Axis::Front)).into_iter().find(is_same).unwrap_or(usual)
}

/// Returns something to replay for a camera with no findings: the probe with the most turns.
fn example_finding(rules: Rules, answers: &Answers) -> Finding {
    let evidence = Evidence::new(rules, answers);
    let turns = |lines: &[Input]| lines.iter().filter(|line| matches!(line, Input::Turn(..))).count();
    let (first, probe) = evidence.probes.iter().fold(&evidence.probes[0], |best, next| {
        if turns(&next.1.lines) > turns(&best.1.lines) { next } else { best }
    });
    let views = answers.views[*first..first + probe.lines.len()].to_vec();
    Finding {
        fault: None,
        stage: probe.stage,
        lines: probe.lines.clone(),
        expected: views.clone(),
        actual: views,
        differences: [false; 16],
        observation: None,
    }
}
