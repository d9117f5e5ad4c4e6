//! Taking a lesson: turning its pages, setting up the world for each, and watching for its goal.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Simulator;
use super::activity::Activity;
use super::lesson_session::{LessonSession, Motion};
use super::playback::Playback;
use crate::flight::{Flight, Line};
use crate::input::{Command, Speeds};
use crate::lesson::{Attempt, Feedback, Lesson, Outcome, Page, PageTask, as_learner};
use crate::program::ProgramFlight;

#[derive(Clone, Debug, PartialEq)]
pub enum LessonAction {
    /// Opens the lesson at the page that was last open.
    Open(Arc<Lesson>),
    /// Opens the lesson at its first page, in presenter mode.
    OpenToPresent(Arc<Lesson>),
    Leave,
    /// Dismisses the offer of the course for good.
    DeclineOffer,
    /// Turns the page, whether or not it is done. After the last page it opens the next lesson.
    Next,
    /// What a clicker does: shows the answer if that is still to come, and otherwise turns the page.
    Continue,
    Previous,
    Restart,
    /// Answers the page's question with the choice that has this index.
    Choose(usize),
    /// Answers the page's question with the text of each of its boxes.
    Answer(Vec<String>),
    Hint,
    ShowMe,
    Present(bool),
}

impl Simulator {
    pub fn apply_lesson_action(&mut self, action: LessonAction) {
        match action {
            LessonAction::Open(lesson) => {
                let page_number = self.progress.of(&lesson.name).page.clamp(1, lesson.pages.len());
                self.open_page(lesson, page_number - 1);
            }
            LessonAction::OpenToPresent(lesson) => {
                self.open_page(lesson, 0);
                self.apply_to_open_page(LessonAction::Present(true));
            }
            LessonAction::DeclineOffer => self.progress.offer_answered = true,
            _ => self.apply_to_open_page(action),
        }
    }

    fn apply_to_open_page(&mut self, action: LessonAction) {
        let Activity::TakingLesson(session) = &mut self.activity else { return };
        let (lesson, index) = (session.lesson.clone(), session.index);
        let page = lesson.pages[index].version(session.version);
        match (action, &page.task) {
            (LessonAction::Leave, _) => self.switch_to(Activity::ChoosingLesson),
            (LessonAction::Present(on), _) => session.is_presented = on,
            (LessonAction::Restart, _) => self.open_page(lesson.clone(), index),
            (LessonAction::Previous, _) => self.open_page(lesson.clone(), index.saturating_sub(1)),
            (LessonAction::Hint, PageTask::Reach(exercise)) => {
                session.attempt.feedback = Some(Feedback::Hint(exercise.hint.clone()));
            }
            (LessonAction::Hint, PageTask::Write { hint }) => {
                session.attempt.feedback = Some(Feedback::Hint(hint.clone()));
            }
            (action @ (LessonAction::ShowMe | LessonAction::Continue), PageTask::Write { .. })
                if !session.attempt.is_done =>
            {
                session.attempt.outcome = Outcome::Shown;
                session.choice_outcomes.insert(index, Outcome::Shown);
                self.progress.record(&lesson, index, Outcome::Shown);
                // A learner still has to type the code, but a lecturer with a clicker goes on.
                if action == LessonAction::Continue {
                    session.attempt.finish(page);
                }
            }
            (LessonAction::Hint, PageTask::Ask(question)) => {
                session.attempt.feedback = Some(Feedback::Hint(question.hint.clone()));
            }
            (LessonAction::Choose(choice), PageTask::Predict { reveal, .. }) => {
                let is_right = session.attempt.choose(page, choice);
                session.choice_outcomes.insert(index, session.attempt.outcome);
                if is_right {
                    self.reveal_answer(page, reveal);
                }
            }
            (LessonAction::Answer(typed), PageTask::Ask(question)) => {
                let is_right = session.attempt.answer(page, &typed);
                if is_right {
                    self.reveal_answer(page, &question.reveal);
                }
            }
            (LessonAction::ShowMe | LessonAction::Continue, PageTask::Ask(question))
                if !session.attempt.is_done =>
            {
                session.attempt.outcome = Outcome::Shown;
                session.attempt.finish(page);
                self.reveal_answer(page, &question.reveal);
            }
            (LessonAction::Continue, PageTask::Predict { choices, .. }) if !session.attempt.is_done => {
                session.attempt.outcome = Outcome::Shown;
                let right_choice = choices.iter().position(|choice| choice.is_right).unwrap_or_default();
                self.apply_to_open_page(LessonAction::Choose(right_choice));
            }
            (LessonAction::Continue, PageTask::Reach(_))
                if !session.attempt.is_done && session.playback().is_none() =>
            {
                self.apply_to_open_page(LessonAction::ShowMe);
            }
            (LessonAction::ShowMe, PageTask::Reach(exercise)) => {
                let (presses, _) = as_learner(page, &exercise.solution);
                session.attempt = Attempt::at(page);
                session.attempt.outcome = Outcome::Shown;
                self.progress.record(&lesson, index, Outcome::Shown);
                session.attempt.turns =
                    presses.iter().filter(|line| matches!(line, Line::Do(Command::Turn { .. }))).count();
                self.play_on_page(page, &exercise.solution);
            }
            // One click too many must not take the lesson off the screen.
            (LessonAction::Continue, _) if session.is_last_page() && session.is_presented => {}
            (LessonAction::Next | LessonAction::Continue, _) if session.is_last_page() => {
                self.progress.rewind(&lesson);
                match session.next_lesson() {
                    Some(next) => self.open_page(next.clone(), 0),
                    None => self.switch_to(Activity::ChoosingLesson),
                }
            }
            (LessonAction::Next | LessonAction::Continue, _) => self.open_page(lesson.clone(), index + 1),
            _ => {}
        }
    }

    /// Records that the open page's question has been answered, and plays `reveal`.
    fn reveal_answer(&mut self, page: &Page, reveal: &Flight) {
        if let Activity::TakingLesson(session) = &self.activity {
            self.progress.record(&session.lesson, session.index, session.attempt.outcome);
        }
        if !reveal.lines.is_empty() {
            self.play_on_page(page, reveal);
        }
    }

    /// Opens the page that has this index. It must be a page of the lesson.
    pub fn open_page(&mut self, lesson: Arc<Lesson>, index: usize) {
        if matches!(self.activity, Activity::FlyingProgram(_)) {
            self.switch_to(Activity::Flying);
        }
        self.leave_race();
        let (rigs_before, display_before, is_presented) = match self.lesson_session() {
            Some(session) => (session.rigs_before, session.display_before.clone(), session.is_presented),
            None => (*self.world().rigs(), self.world().display().clone(), false),
        };
        let same_lesson = self.lesson_session().filter(|open| open.lesson == lesson);
        let is_restart = same_lesson.is_some_and(|open| open.index == index);
        let choice_outcomes = same_lesson.map_or_else(BTreeMap::new, |open| open.choice_outcomes.clone());
        let mut unanswered_versions =
            same_lesson.map_or_else(BTreeMap::new, |open| open.unanswered_versions.clone());
        if let Some(open) = same_lesson.filter(|open| open.attempt.is_done || is_restart) {
            unanswered_versions.remove(&open.index);
        }
        let version = *unanswered_versions.entry(index).or_insert(self.question_count);
        if !lesson.pages[index].other_versions.is_empty() {
            self.question_count += 1;
        }
        let page = lesson.pages[index].version(version);
        self.glide_by(&page.setup);
        self.show_page(page, is_restart);
        self.progress.offer_answered = true;
        self.progress.lessons.entry(lesson.name.clone()).or_default().page = index + 1;
        let mut attempt = Attempt::at(page);
        attempt.outcome = choice_outcomes.get(&index).copied().unwrap_or_default();
        let motion = page.animation.clone().map(|flight| Motion::Playback(Box::new(Playback::new(flight))));
        let start = self.world().pilot();
        let program =
            page.program.as_ref().map(|code| ProgramFlight::new(code.file, code.assignment.clone(), start));
        let session = LessonSession {
            lesson,
            index,
            visit: self.page_visits,
            version,
            attempt,
            choice_outcomes,
            unanswered_versions,
            is_presented,
            rigs_before,
            display_before,
            motion,
            program,
        };
        self.page_visits += 1;
        self.activity = Activity::TakingLesson(Box::new(session));
    }

    /// Sets the display as `page` starts. With `keeps_views`, the views stay where the learner has put them.
    fn show_page(&mut self, page: &Page, keeps_views: bool) {
        let mut display = page.display.clone();
        if keeps_views && page.animation.is_none() {
            display.arrangement = self.world().display().arrangement;
            display.outside = self.world().display().outside;
        }
        self.recorded.set_display(&display);
    }

    /// Plays `flight` from the page's start, at the default speeds, which its `hold` lines were written for.
    pub(super) fn play_on_page(&mut self, page: &Page, flight: &Flight) {
        self.jump_by(&[&page.setup[..], &[Command::Speeds(Speeds::default())]].concat());
        self.show_page(page, true);
        if let Activity::TakingLesson(session) = &mut self.activity {
            session.motion = Some(Motion::Playback(Box::new(Playback::new(flight.clone()))));
        }
    }

    /// Checks the goal. A step or a solution is checked only when it ends, unless there are rings to pass on the way.
    pub(super) fn watch_goal(&mut self) {
        self.watch_check();
        let Some(session) = self.lesson_session() else { return };
        let PageTask::Reach(exercise) = &session.page().task else { return };
        let has_rings = !exercise.goal.rings.is_empty();
        if self.glide.is_some()
            || session.animation().is_some()
            || (session.playback().is_some() && !has_rings)
        {
            return;
        }
        let (rigs, figure) = (self.render_state().rigs, self.world().display().figure);
        let is_still = !self.is_dragging && rigs.controls(self.flying_keys()).is_idle();
        if let Activity::TakingLesson(session) = &mut self.activity {
            let page = &session.lesson.pages[session.index];
            session.attempt.observe(page, &rigs, figure, is_still);
            if session.attempt.is_done {
                self.progress.record(&session.lesson, session.index, session.attempt.outcome);
            }
        }
    }
}
