//! Diagnoses a student's camera from the matrices that it prints. `docs/checking.md` describes the protocol.

mod answers;
mod diagnosis;
mod fault_variants;
mod hints;
mod hypothesis;
mod observation;
mod replay;
mod script;
mod search;

use triad_camera::convention::Convention;
use triad_camera::rotation::Axis;

use crate::fault::Fault;

pub use answers::{Answers, BadOutput};
pub use diagnosis::{Diagnosis, Finding, Outcome};
pub use hints::hint;
pub use replay::{Replay, ReplayFrame};
pub use script::{Input, Stage, script_text};

/// The largest number of mistakes that one diagnosis can name.
pub const MAX_FAULTS: usize = 5;

/// The kind of camera that the student was asked to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// A flying camera, which turns about its own axes.
    Fly,
    /// A first-person camera, which yaws about the world's up. It has no `roll` or `up` command.
    Fps,
    /// Only the `lookat` command.
    LookAt,
}

impl Task {
    pub const ALL: [Self; 3] = [Self::Fly, Self::Fps, Self::LookAt];

    /// Returns the name that the `--task` option accepts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fly => "fly",
            Self::Fps => "fps",
            Self::LookAt => "lookat",
        }
    }

    /// Returns every line of input that a program is sent for this task.
    pub fn script(self) -> Vec<Input> {
        script::probes(self).into_iter().flat_map(|probe| probe.lines).collect()
    }

    /// Returns true if a program for this task must be able to handle `line`.
    fn sends(self, line: Input) -> bool {
        match (self, line) {
            (Self::Fps, Input::Turn(Axis::Front, _) | Input::Move(Axis::Up, _)) => false,
            (Self::Fps, Input::LookAt([.., x, y, z])) => [x, y, z] == [0.0, 1.0, 0.0],
            (Self::LookAt, _) => matches!(line, Input::LookAt(_)),
            _ => true,
        }
    }
}

/// The task and the convention that a program is checked against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub task: Task,
    pub convention: Convention,
}

impl Rules {
    pub const CONVENTIONS: [Convention; 2] = [Convention::OpenGl, Convention::DirectX];
    const DEFAULT: Self = Self { task: Task::Fly, convention: Convention::OpenGl };

    /// Returns the command-line flags that select these rules, for a user who ran the check with `given`.
    /// A flag is left out if its value is the default and is the same in `given`.
    pub fn flags_in_place_of(self, given: Self) -> String {
        let mut flags = Vec::new();
        if self.task != given.task || self.task != Self::DEFAULT.task {
            flags.push(format!("--task {}", self.task.name()));
        }
        if self.convention != given.convention || self.convention != Self::DEFAULT.convention {
            flags.push(format!("--convention {}", self.convention.name()));
        }
        flags.join(" ")
    }
}

/// The complete result of a check.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The diagnosis under the given rules, or `None` if the program's output could not be read.
    pub diagnosis: Option<Diagnosis>,
    /// A diagnosis under other rules, if the program is right under them or one mistake explains all its output.
    pub better: Option<Diagnosis>,
}

impl Verdict {
    /// Diagnoses a program under `rules`. If it is not right, the other tasks and conventions are tried too.
    ///
    /// `answers` is the program's output for the script of `rules.task`.
    /// `ask` returns its output for another task, and is called at most once for each.
    pub fn of(rules: Rules, answers: Option<&Answers>, mut ask: impl FnMut(Task) -> Option<Answers>) -> Self {
        let mut diagnosis = answers.map(|answers| Diagnosis::of(answers, rules, MAX_FAULTS));
        if diagnosis.as_ref().is_some_and(Diagnosis::is_right) {
            return Self { diagnosis, better: None };
        }
        let is_doubtful =
            diagnosis.as_ref().is_some_and(|found| !found.is_complete() || found.findings.len() > 1);
        let max_faults = usize::from(is_doubtful);
        let mut others = Vec::new();
        let mut turns_or_moves = false;
        for task in
            std::iter::once(rules.task).chain(Task::ALL.into_iter().filter(|&task| task != rules.task))
        {
            // Every camera with a correct look-at passes the look-at task, so that task is only worth suggesting for a
            // program that never turns or moves.
            if others.iter().any(Diagnosis::is_right) || task == Task::LookAt && turns_or_moves {
                break;
            }
            let Some(answers) = (if task == rules.task { answers.cloned() } else { ask(task) }) else {
                continue;
            };
            let mut steps = task.script().into_iter().skip(1).zip(answers.views.windows(2));
            turns_or_moves |=
                steps.any(|(line, views)| line.stage() != Stage::LookAt && views[0] != views[1]);
            let both_conventions =
                Rules::CONVENTIONS.map(|convention| Rules { task, convention }).into_iter();
            others.extend(
                both_conventions
                    .filter(|&other| other != rules)
                    .map(|other| Diagnosis::of(&answers, other, max_faults)),
            );
        }
        let is_worth_reporting = |other: &Diagnosis| {
            other.is_right()
                || other.rules.convention != rules.convention
                || other.rules.task == Task::Fps && other.ids() != [Fault::UnwantedRoll.id()]
        };
        let better = others
            .into_iter()
            .filter(|other| other.is_complete() && is_worth_reporting(other))
            .min_by_key(|other| other.findings.len());

        // A correct camera of the opposite handedness differs in many signs.
        // Naming some of them as mistakes would mislead the student, so none are named.
        let has_other_handedness = better
            .as_ref()
            .is_some_and(|other| other.is_right() && other.rules.convention != rules.convention);
        if has_other_handedness && is_doubtful {
            diagnosis = answers.map(|answers| Diagnosis::of(answers, rules, 0));
        }
        Self { diagnosis, better }
    }

    /// Returns the other rules under which the program is right, if there are any.
    pub fn right_with(&self) -> Option<Rules> {
        self.better.as_ref().filter(|other| other.is_right()).map(|other| other.rules)
    }
}
