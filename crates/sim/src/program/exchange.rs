//! One round of talking to the program: taking its events, keeping its time limits, and sending it new lines.

use std::time::Duration;

use triad_camera::rotation;
use triad_check::checker::flying::CorrectCamera;
use triad_check::checker::{Check, RunEvent, Task, script_text};

use super::{
    CheckSettings, Checking, DebugLog, FlownRun, Problem, ProgramEvent, ProgramFlight, RunId, Runs, Sight,
};

/// A program that floods its output must not keep the window from drawing.
const MAX_EVENTS_AT_ONCE: usize = 4096;

impl ProgramFlight {
    /// Returns true if anything that is shown has changed.
    pub(crate) fn exchange(&mut self, runs: &mut Runs, settings: CheckSettings, now: Duration) -> bool {
        runs.stop_all_but(&self.run_ids());
        for _ in 0..MAX_EVENTS_AT_ONCE {
            match runs.programs.take_event() {
                Some(ProgramEvent::Run(id, event)) => self.handle(id, event, now),
                Some(ProgramEvent::SourceChanged) => self.must_restart = true,
                None => break,
            }
        }
        self.watch_clocks(settings.time_limit, now);
        runs.stop_all_but(&self.run_ids());
        if std::mem::take(&mut self.must_restart) {
            self.restart(runs, settings, now);
        }
        self.send_lines(runs, now);
        if let Some(checking) = self.checking.take_if(|checking| checking.start_next_run(runs)) {
            let (report, crash) = checking.finish();
            self.sight = self.sight.map(|sight| sight.read_again(report.order, &self.assignment));
            self.report = Some(report);
            self.crash_in_check = crash;
            self.has_changed = true;
        }
        std::mem::take(&mut self.has_changed)
    }

    fn run_ids(&self) -> [Option<RunId>; 2] {
        [self.run.as_ref().map(|run| run.id), self.checking.as_ref().and_then(Checking::run_id)]
    }

    fn handle(&mut self, id: RunId, event: RunEvent, now: Duration) {
        let name = self.name.as_deref().unwrap_or_default();
        if let Some(checking) = self.checking.as_mut().filter(|checking| checking.run_id() == Some(id)) {
            let had_crashed = checking.crash.is_some();
            checking.handle(event, name, now);
            self.has_changed |= checking.crash.is_some() != had_crashed;
            return;
        }
        let Some(run) = self.run.as_mut().filter(|run| run.id == id) else { return };
        self.has_changed = true;
        let is_first_answer = !run.has_answered;
        let result = run.handle(event, name, &mut self.debug_log, now);
        if let Some((batch, numbers)) = run.answer.take()
            && let Some(&line) = batch.lines.last()
        {
            let order =
                self.report.as_ref().filter(|_| self.checking.is_none()).and_then(|report| report.order);
            let sight = Sight::new(line, numbers, order, batch.correct, self.steering.lens, &self.assignment);
            self.starts_right |= is_first_answer && sight.is_right();
            self.sight = Some(sight);
            self.placing_of_sight = batch.placing;
        }
        if let Err(problem) = result {
            self.end_run(problem);
        }
    }

    fn end_run(&mut self, problem: Problem) {
        self.run = None;
        self.run_problem = Some(problem);
        self.has_changed = true;
    }

    fn watch_clocks(&mut self, time_limit: Duration, now: Duration) {
        if let Some(checking) = &mut self.checking {
            checking.watch_clock(self.name.as_deref().unwrap_or_default(), now);
        }
        let answers_the_check =
            !self.is_checking() && self.report.as_ref().is_some_and(|report| report.order.is_some());
        match self.run.as_mut().map(|run| run.watch_clock(now, time_limit, answers_the_check)) {
            Some(Ok(warning)) => {
                self.has_changed |= warning != self.run_problem;
                self.run_problem = warning;
            }
            Some(Err(problem)) => self.end_run(problem),
            None => {}
        }
    }

    fn restart(&mut self, runs: &mut Runs, settings: CheckSettings, now: Duration) {
        runs.stop_all_but(&[]);
        self.has_changed = true;
        self.run = None;
        self.checking = None;
        self.offer = runs.programs.offer(self.file).filter(|_| !self.is_offer_accepted);
        if self.offer.is_some() {
            return;
        }
        match runs.programs.select(self.file) {
            Ok(name) => self.name = Some(name),
            Err(cause) => return self.end_run(Problem::CannotStart(format!("{cause:#}"))),
        }
        self.steering.place(self.where_it_was());
        self.starts_right = false;
        self.run_problem = None;
        self.crash_in_check = None;
        self.debug_log = DebugLog::default();
        self.run = Some(FlownRun::new(runs.start()));
        let seed = settings.seed.unwrap_or(now.as_micros() as u64 % 1_000_000_000);
        self.checking = Some(Checking::new(Check::new(self.assignment.clone(), seed), settings.time_limit));
    }

    /// Returns the camera that the user has been looking through, if it is sound, and otherwise the correct one.
    /// A wrong `lookat` would move the picture further with each restart, so its camera is not used.
    fn where_it_was(&self) -> CorrectCamera {
        let mut camera = self.steering.camera;
        if let Some(sight) = self.sight.filter(|sight| self.starts_right && !sight.is_right())
            && let Some(picture) = sight.picture.filter(|_| self.assignment.task != Task::Lens)
            && rotation::error(&picture.pose.m) < 0.05
            && picture.pose.m.determinant() > 0.0
        {
            camera.pose = picture.pose;
            camera.pose.repair();
        }
        camera
    }

    fn send_lines(&mut self, runs: &mut Runs, now: Duration) {
        let Some(run) = &mut self.run else {
            self.stop_cruising();
            return self.steering.forget_motion();
        };
        let measured = self.report.as_ref().map_or(&[][..], |report| &report.diagnosis.measured);
        if run.is_waiting() {
            return;
        }
        let Some(batch) = self.steering.next_batch(&self.assignment, measured) else { return };
        if !batch.lines.is_empty() {
            runs.programs.write(run.id, &script_text(&batch.lines));
            run.ask(batch, now);
        } else if let Some(sight) = self.sight.filter(|sight| sight.correct != batch.correct) {
            // A lens is carried by the correct camera, so flying it needs no new answer.
            self.sight = Some(sight.carried_to(batch.correct, &self.assignment));
            self.has_changed = true;
        }
    }
}
