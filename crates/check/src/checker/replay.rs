//! A finding as a short film: the program's own output beside the right camera's, frame by frame.

use triad_camera::rotation::{Axis, Mat4};

use super::fault_variants::correct_implementations;
use super::hypothesis::Hypothesis;
use super::search::Evidence;
use super::{Answers, Diagnosis, Finding, Input, Rules, Stage};
use crate::fault::Fault;

const FRAMES_PER_LINE: usize = 60;

/// The two views at one point of the input, in the student's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReplayFrame {
    /// Which line is being obeyed, and the part of it that has been.
    pub line: (usize, Input),
    pub expected: Mat4,
    pub actual: Mat4,
    /// By columns.
    pub differences: [bool; 16],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub rules: Rules,
    /// Every named mistake, whether or not this input shows it.
    pub faults: Vec<Fault>,
    pub observation: Option<String>,
    pub is_right: bool,
    pub lines: Vec<Input>,
    /// At least one for each line.
    pub frames: Vec<ReplayFrame>,
}

impl Replay {
    /// Frames between the lines are the program's own too: `ask` gives its answers to each part of a turn or a move.
    /// Without those there is one frame for each line.
    pub fn of(
        diagnosis: &Diagnosis,
        answers: &Answers,
        ask: impl FnOnce(&[Input]) -> Option<Answers>,
    ) -> Self {
        let finding =
            diagnosis.shortest_finding().cloned().unwrap_or_else(|| sample(diagnosis.rules, answers));
        let Finding { lines, expected, actual, .. } = &finding;
        let parts = |at: usize| match lines[at] {
            Input::LookAt(_) => vec![lines[at]],
            line => {
                (1..=FRAMES_PER_LINE).map(|frame| line.part(frame as f64 / FRAMES_PER_LINE as f64)).collect()
            }
        };
        let inputs: Vec<Vec<Input>> = (0..lines.len())
            .flat_map(|at| parts(at).into_iter().map(move |part| [&lines[..at], &[part]].concat()))
            .collect();
        let replay_frame = |line: (usize, Input), expected: Mat4, actual: Mat4| ReplayFrame {
            line,
            expected,
            actual,
            differences: answers.differences(&actual, &expected),
        };
        // A program that does not reset cannot be asked the same thing over and over.
        let frame_answers = (inputs.len() > lines.len() && finding.stage != Stage::Reset)
            .then(|| ask(&inputs.concat()))
            .flatten();
        let frames = match frame_answers {
            None => {
                (0..lines.len()).map(|at| replay_frame((at, lines[at]), expected[at], actual[at])).collect()
            }
            Some(frame_answers) => {
                let (right, mut asked) = (right_camera(diagnosis.rules, &finding), 0);
                let frame = |take: &Vec<Input>| {
                    asked += take.len();
                    let expected = right.last_view(take, diagnosis.rules.convention)?;
                    Some(replay_frame(
                        (take.len() - 1, *take.last()?),
                        expected,
                        frame_answers.views[asked - 1],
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

/// The right camera that gave the finding's expected views: a first-person one may or may not stay level.
fn right_camera(rules: Rules, finding: &Finding) -> Hypothesis<'static> {
    let usual = Hypothesis::correct(correct_implementations(rules.task)[0]);
    let is_same = |camera: &Hypothesis| {
        camera
            .views(&finding.lines, rules.convention)
            .zip(&finding.expected)
            .all(|(view, expected)| (view - expected).amax() < 1e-9)
    };
    usual.free_variations(Stage::Move(Axis::Front)).into_iter().find(is_same).unwrap_or(usual)
}

/// A right camera has nothing to show, so it shows its longest run of turns.
fn sample(rules: Rules, answers: &Answers) -> Finding {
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
