//! Flies a student's program, and checks it each time it changes.
//!
//! The program is a stream of views, not a camera: it cannot be copied or run ahead. `steering` turns the keys into
//! lines, `flown_run` waits for the answers, and `sight` turns the latest answer into cameras for the world to show.
//! `exchange` does all that once in each frame.

mod checking;
mod debug_log;
mod exchange;
mod flown_run;
mod interface;
mod problem;
mod sight;
mod stand_in;
mod steering;

use triad_camera::camera::Pose;
use triad_camera::projection::Lens;
use triad_check::checker::flying::Crash;
use triad_check::checker::{self, Assignment, Report, Verdict};
use triad_check::starter::SourceFile;

use crate::input::{Command, Controls, Speeds};
use crate::race::Placing;
use crate::world::Rig;
use checking::Checking;
use debug_log::DebugLog;
use flown_run::FlownRun;
use steering::Steering;

pub use checking::CheckSettings;
pub use interface::{ProgramEvent, Programs, RunId};
pub(crate) use interface::{RunList, Runs};
pub use problem::Problem;
pub use sight::Sight;
pub use stand_in::StandIn;

#[derive(Clone, Debug, PartialEq)]
pub enum ProgramAction {
    /// Changes what the program in the Code tab is asked to do.
    Assign(Box<Assignment>),
    /// Agrees to the file that the platform has offered to write.
    AcceptOffer,
    Restart,
    /// Flies the input of the finding that has this index.
    FlyFinding(usize),
    SideBySide(bool),
}

#[derive(Debug)]
pub struct ProgramFlight {
    pub file: SourceFile,
    pub assignment: Assignment,
    /// The name of the program. It is `None` until the platform has found or made the file.
    pub name: Option<String>,
    /// The path of a file that the platform will write once the user agrees.
    pub offer: Option<String>,
    /// The result of the latest check that has ended.
    pub report: Option<Report>,
    /// The program's latest answer.
    pub sight: Option<Sight>,
    pub debug_log: DebugLog,
    /// Whether the correct camera has a view of its own. Otherwise it is a ghost.
    pub is_side_by_side: bool,
    placing_of_sight: Option<Placing>,
    is_offer_accepted: bool,
    must_restart: bool,
    steering: Steering,
    run: Option<FlownRun>,
    checking: Option<Checking>,
    /// Why the run is late, or why it has ended.
    run_problem: Option<Problem>,
    crash_in_check: Option<Crash>,
    /// Whether the program's first answer was right, so that a restart can begin where its picture is.
    starts_right: bool,
    /// Whether anything that is shown has changed since the last exchange.
    has_changed: bool,
}

impl ProgramFlight {
    pub(crate) fn new(file: SourceFile, assignment: Assignment, start: &Rig) -> Self {
        Self {
            file,
            steering: Steering::new(&assignment, start),
            assignment,
            name: None,
            offer: None,
            report: None,
            sight: None,
            debug_log: DebugLog::default(),
            is_side_by_side: false,
            placing_of_sight: None,
            is_offer_accepted: false,
            must_restart: true,
            run: None,
            checking: None,
            run_problem: None,
            crash_in_check: None,
            starts_right: false,
            has_changed: true,
        }
    }

    pub fn is_checking(&self) -> bool {
        self.checking.is_some()
    }

    pub fn has_passed(&self) -> bool {
        !self.is_checking() && self.report.as_ref().is_some_and(|report| report.verdict == Verdict::Right)
    }

    /// Whether the program has been started, and has not answered yet.
    pub fn is_starting(&self) -> bool {
        self.run.as_ref().is_some_and(|run| !run.has_answered)
    }

    /// The most urgent thing that is wrong, apart from the findings of the check.
    pub fn problem(&self) -> Option<Problem> {
        let crash = self.checking.as_ref().map_or(&self.crash_in_check, |checking| &checking.crash);
        let not_drawn = self.sight.filter(|sight| sight.picture.is_none() && !self.is_starting());
        (self.run_problem.clone())
            .or_else(|| not_drawn.map(|sight| Problem::NotANumber(sight.line)))
            .or_else(|| crash.clone().map(Problem::Crashed))
    }

    /// The line of the student's file in which the program has crashed, counted from 1.
    pub fn crash_line(&self) -> Option<usize> {
        if let Some(Problem::Crashed(crash)) = self.problem() { crash.line } else { None }
    }

    /// Whether the keys for `command` do anything.
    pub fn has_key_for(&self, command: checker::Command) -> bool {
        self.steering.has_key_for(command)
    }

    /// The lens that the user has asked for.
    pub fn lens(&self) -> Lens {
        self.steering.lens
    }

    /// Where a correct camera would be.
    pub fn correct_pose(&self) -> Pose {
        self.steering.camera.pose
    }

    /// Whether the next frame is likely to show something new, even if no key is held.
    pub(crate) fn is_moving(&self) -> bool {
        self.run
            .as_ref()
            .is_some_and(|run| run.expects_answer_soon() || (self.steering.is_busy() && !run.is_waiting()))
    }

    pub(crate) fn cruise(&self) -> f64 {
        self.steering.cruise
    }

    pub(crate) fn stop_cruising(&mut self) {
        self.steering.cruise = 0.0;
    }

    /// Sends the program to `pose`, if a race has placed the camera since the last call.
    pub(crate) fn follow_race(&mut self, placing: Placing, pose: Pose) {
        if self.steering.placing.replace(placing) != Some(placing) {
            self.steering.stop_at(pose);
        }
    }

    /// Whether the latest answer is to lines that were sent before a race placed the camera.
    pub(crate) fn is_sight_outdated(&self) -> bool {
        self.placing_of_sight != self.steering.placing
    }

    pub(crate) fn advance(&mut self, controls: &Controls, speeds: Speeds, seconds: f64) {
        self.steering.advance(controls, speeds, seconds);
    }

    pub(crate) fn command(&mut self, command: &Command) {
        self.steering.command(command, &self.assignment);
        if *command == Command::Home {
            self.starts_right = false;
            self.must_restart |= self.run.is_none();
        }
    }

    pub(crate) fn apply(&mut self, action: &ProgramAction) {
        self.has_changed = true;
        match *action {
            ProgramAction::Assign(_) => {}
            ProgramAction::AcceptOffer => {
                self.is_offer_accepted = true;
                self.must_restart = true;
            }
            ProgramAction::Restart => self.must_restart = true,
            ProgramAction::SideBySide(on) => self.is_side_by_side = on,
            ProgramAction::FlyFinding(index) => {
                if let Some(finding) =
                    self.report.as_ref().and_then(|report| report.diagnosis.findings.get(index))
                {
                    self.steering.fly_input(finding.lines.clone());
                    self.is_side_by_side = true;
                }
            }
        }
    }
}
