//! What the user asks for in the overlay, and the overlay cannot do itself.

use triad_sim::display::DisplayChange;
use triad_sim::input::Command;
use triad_sim::program::ProgramAction;
use triad_sim::simulator::{Action, LessonAction, StepAction};

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Action(Action),
    /// Puts `code` on the clipboard. `what` names its format.
    Copy {
        what: &'static str,
        code: String,
    },
    /// Explains the text that is on the clipboard.
    Paste,
    CopyLink,
    OpenFile,
    ShowGlossary,
    /// Opens or saves the printable page of formulas.
    OpenFormulas,
    PresentExampleTalk,
    FullScreen,
    /// Saves the settings, the steps, the lesson progress, the best runs and the code in one file.
    SaveBackup,
    SaveFlight,
    /// Saves the run of the present race as a flight file.
    SaveRun,
    SaveSteps,
    SavePicture,
    /// Saves the outside view as a diagram, in an SVG file.
    SaveDiagram,
}

impl From<Action> for Request {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

impl From<Command> for Request {
    fn from(command: Command) -> Self {
        Self::Action(Action::Command(command))
    }
}

impl From<DisplayChange> for Request {
    fn from(change: DisplayChange) -> Self {
        Command::from(change).into()
    }
}

impl From<StepAction> for Request {
    fn from(action: StepAction) -> Self {
        Self::Action(Action::Step(action))
    }
}

impl From<LessonAction> for Request {
    fn from(action: LessonAction) -> Self {
        Self::Action(Action::Lesson(action))
    }
}

impl From<ProgramAction> for Request {
    fn from(action: ProgramAction) -> Self {
        Self::Action(Action::Program(action))
    }
}
