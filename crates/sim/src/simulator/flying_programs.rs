//! Starting and steering the flight of a student's program.

use std::time::Duration;

use triad_camera::camera::Pose;
use triad_check::starter::SourceFile;

use super::Simulator;
use super::activity::Activity;
use crate::any_camera::Camera;
use crate::input::{Command, Controls, Keys};
use crate::lesson::PageTask;
use crate::program::{ProgramAction, ProgramFlight, Programs, Runs};
use crate::world::{Rig, Rigs};

impl Simulator {
    /// The program that is being flown, in the Code tab or on a lesson's page.
    pub fn program(&self) -> Option<&ProgramFlight> {
        self.activity.program()
    }

    /// Takes the program's answers, and sends it the keys. It also stops any run that is no longer wanted, so call it
    /// in every frame. `now` may be on any clock. Returns true if anything that is shown has changed.
    pub fn exchange(&mut self, programs: &mut dyn Programs, now: Duration) -> bool {
        let is_playing = self.playing().is_some();
        let mut runs = Runs { programs, list: &mut self.runs };
        let Some(flight) = self.activity.program_mut() else {
            runs.stop_all_but(&[]);
            return false;
        };
        let has_changed = flight.exchange(&mut runs, self.check_settings, now);
        if has_changed && !is_playing && !flight.is_sight_outdated() {
            let rigs = flight.rigs(self.recorded.world.rigs());
            self.show_answer(rigs);
            self.watch_race();
            self.watch_goal();
        }
        has_changed
    }

    /// The answers become ordinary commands, so a recording replays them without the program.
    fn show_answer(&mut self, mut rigs: Rigs) {
        if self.world().race().is_some() && rigs.first.camera != self.world().pilot().camera {
            // Four decimals are finer than a pixel, and keep a run short enough for a link.
            let round = |number: f64| (number * 1e4).round() / 1e4 + 0.0;
            let Pose { eye, m } = rigs.first.pose();
            let answer = Pose { eye: eye.map(round), m: m.map(round) };
            if answer != self.world().pilot().pose() {
                self.recorded.apply(&Command::Answer(Box::new(answer)));
            }
            // The race may have put the camera back at a ring.
            rigs.first.camera = self.world().pilot().camera;
        }
        self.recorded.jump_to(&rigs);
    }

    /// Gives `command` to the program that is being flown. Returns false if it is not for a program.
    pub(super) fn steer_program(&mut self, command: &Command) -> bool {
        // In a lesson, Home starts the page again.
        let restarts_page = *command == Command::Home && self.lesson_session().is_some();
        if restarts_page || self.is_camera_locked() || self.playing().is_some() {
            return false;
        }
        self.activity.program_mut().map(|flight| flight.command(command)).is_some()
    }

    /// The held keys that go to a program.
    pub(super) fn program_controls(&self) -> Controls {
        let is_steered = self.program().is_some() && !self.is_camera_locked() && self.playing().is_none();
        self.world().rigs().controls(if is_steered { self.keys() } else { Keys::empty() })
    }

    /// Finishes a lesson's page whose code has passed its check.
    pub(super) fn watch_check(&mut self) {
        let Activity::TakingLesson(session) = &mut self.activity else { return };
        let page = &session.lesson.pages[session.index];
        let has_passed = session.program.as_ref().is_some_and(ProgramFlight::has_passed);
        if has_passed && !session.attempt.is_done && matches!(page.task, PageTask::Write { .. }) {
            session.attempt.finish(page);
            self.progress.record(&session.lesson, session.index, session.attempt.outcome);
        }
    }

    pub(super) fn fly_own_program(&mut self) {
        self.switch_to(Activity::Flying);
        self.jump_by(&Command::fresh_start());
        let flight = ProgramFlight::new(SourceFile::Own, self.own_assignment.clone(), &Rig::default());
        self.activity = Activity::FlyingProgram(Box::new(flight));
    }

    /// Replaces the program's camera with a correct one, so that its mistakes do not follow the user to other tabs.
    pub(super) fn leave_program(&mut self, flight: &ProgramFlight) {
        let first = Rig { camera: Camera::Matrix(flight.correct_pose()), ..Rig::default() };
        self.recorded.jump_to(&Rigs { first, second: None });
    }

    pub(super) fn apply_program_action(&mut self, action: ProgramAction) {
        if let ProgramAction::Assign(assignment) = action {
            self.own_assignment = *assignment;
            if matches!(self.activity, Activity::FlyingProgram(_)) {
                self.fly_own_program();
            }
        } else if let Some(flight) = self.activity.program_mut() {
            flight.apply(&action);
        }
    }
}
