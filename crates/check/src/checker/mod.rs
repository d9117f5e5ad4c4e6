//! Diagnosing a student's camera from the matrices that it prints. `docs/checking.md` gives the protocol.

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
pub use script::{Input, Stage, text_of};

/// More mistakes than this at once are not all named.
pub const MAX_FAULTS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Fly,
    Fps,
    LookAt,
}

impl Task {
    pub const ALL: [Self; 3] = [Self::Fly, Self::Fps, Self::LookAt];

    /// As `--task` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fly => "fly",
            Self::Fps => "fps",
            Self::LookAt => "lookat",
        }
    }

    /// Every line that a program is given for this task.
    pub fn script(self) -> Vec<Input> {
        script::probes(self).into_iter().flat_map(|probe| probe.lines).collect()
    }

    fn sends(self, line: Input) -> bool {
        match (self, line) {
            (Self::Fps, Input::Turn(Axis::Front, _) | Input::Move(Axis::Up, _)) => false,
            (Self::Fps, Input::LookAt([.., x, y, z])) => [x, y, z] == [0.0, 1.0, 0.0],
            (Self::LookAt, _) => matches!(line, Input::LookAt(_)),
            _ => true,
        }
    }
}

/// What a program is held to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub task: Task,
    pub convention: Convention,
}

impl Rules {
    pub const CONVENTIONS: [Convention; 2] = [Convention::OpenGl, Convention::DirectX];
    const DEFAULT: Self = Self { task: Task::Fly, convention: Convention::OpenGl };

    /// The flags to pass in place of those of `given`.
    pub fn flags_in_place_of(self, given: Self) -> String {
        let task = [given, Self::DEFAULT].iter().any(|other| other.task != self.task);
        let convention = [given, Self::DEFAULT].iter().any(|other| other.convention != self.convention);
        let flags = [
            task.then(|| format!("--task {}", self.task.name())),
            convention.then(|| format!("--convention {}", self.convention.name())),
        ];
        flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

/// All that a check finds.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// `None` where the program's output could not be judged under the given rules.
    pub diagnosis: Option<Diagnosis>,
    /// Under other rules, where it is right or has one mistake that accounts for everything.
    pub better: Option<Diagnosis>,
}

impl Verdict {
    /// `answers` are to the script of `rules`. Unless they are right, `ask` is called at most once for each other task.
    pub fn reach(
        rules: Rules,
        answers: Option<&Answers>,
        mut ask: impl FnMut(Task) -> Option<Answers>,
    ) -> Self {
        let mut diagnosis = answers.map(|answers| Diagnosis::of(answers, rules, MAX_FAULTS));
        if diagnosis.as_ref().is_some_and(Diagnosis::is_right) {
            return Self { diagnosis, better: None };
        }
        let is_doubtful =
            diagnosis.as_ref().is_some_and(|found| !found.is_complete() || found.findings.len() > 1);
        let max_faults = usize::from(is_doubtful);
        let (mut others, mut ever_flies) = (Vec::new(), false);
        for task in
            std::iter::once(rules.task).chain(Task::ALL.into_iter().filter(|&task| task != rules.task))
        {
            // Any camera whose look-at is right passes that task, which is news only if it does nothing else.
            if others.iter().any(Diagnosis::is_right) || task == Task::LookAt && ever_flies {
                break;
            }
            let Some(answers) = (if task == rules.task { answers.cloned() } else { ask(task) }) else {
                continue;
            };
            let mut steps = task.script().into_iter().skip(1).zip(answers.views.windows(2));
            ever_flies |= steps.any(|(line, views)| line.stage() != Stage::LookAt && views[0] != views[1]);
            let other_fits = Rules::CONVENTIONS.map(|convention| Rules { task, convention }).into_iter();
            others.extend(
                other_fits
                    .filter(|&other| other != rules)
                    .map(|other| Diagnosis::of(&answers, other, max_faults)),
            );
        }
        let is_news = |other: &Diagnosis| {
            other.is_right()
                || other.rules.convention != rules.convention
                || other.rules.task == Task::Fps && other.ids() != [Fault::UnwantedRoll.id()]
        };
        let better = others
            .into_iter()
            .filter(|other| other.is_complete() && is_news(other))
            .min_by_key(|other| other.findings.len());

        // A right camera of the other hand differs in many signs, and naming some of those would mislead.
        let is_other_hand = better
            .as_ref()
            .is_some_and(|other| other.is_right() && other.rules.convention != rules.convention);
        if is_other_hand && is_doubtful {
            diagnosis = answers.map(|answers| Diagnosis::of(answers, rules, 0));
        }
        Self { diagnosis, better }
    }

    /// The other rules under which the program is right.
    pub fn right_with(&self) -> Option<Rules> {
        self.better.as_ref().filter(|other| other.is_right()).map(|other| other.rules)
    }
}
