//! Taking a lesson: turning its pages, setting the world up for each, and watching for its goal.

use std::sync::Arc;

use super::Simulator;
use super::animation::Animation;
use super::playback::Playback;
use crate::flight::{Flight, Line};
use crate::input::{Command, Speeds};
use crate::lesson::{Attempt, Feedback, Lesson, Page, Task, as_learner, course};
use crate::world::Fleet;

#[derive(Clone, Debug, PartialEq)]
pub enum LessonOrder {
    /// At the page that was last open.
    Open(Arc<Lesson>),
    /// At the first page, for a clicker.
    OpenToPresent(Arc<Lesson>),
    Leave,
    DeclineOffer,
    /// Turns the page, done or not. After the last it opens the next lesson.
    Next,
    /// As a clicker needs: shows the answer if that is still to come, and otherwise turns the page.
    GoOn,
    Previous,
    Restart,
    Choose(usize),
    Hint,
    ShowMe,
    Present(bool),
}

#[derive(Debug)]
pub struct Sitting {
    pub lesson: Arc<Lesson>,
    pub index: usize,
    pub attempt: Attempt,
    pub is_presented: bool,
    /// What to go back to on leaving.
    pub before: Fleet,
}

impl Sitting {
    pub fn page(&self) -> &Page {
        &self.lesson.pages[self.index]
    }

    pub fn is_last_page(&self) -> bool {
        self.index + 1 == self.lesson.pages.len()
    }

    /// In the course.
    pub fn next_lesson(&self) -> Option<&'static Arc<Lesson>> {
        course().get(self.lesson.number()?)
    }
}

impl Simulator {
    pub fn sitting(&self) -> Option<&Sitting> {
        self.sitting.as_ref()
    }

    /// The degrees of one press, on a page where keys step.
    pub(super) fn lesson_step(&self) -> Option<f64> {
        self.sitting.as_ref()?.page().step
    }

    pub fn study(&mut self, order: LessonOrder) {
        self.progress.offer_answered |= order != LessonOrder::Leave;
        if let LessonOrder::Open(lesson) = order {
            let index = self.progress.of(&lesson.name).page.clamp(1, lesson.pages.len()) - 1;
            return self.open(lesson, index);
        }
        if let LessonOrder::OpenToPresent(lesson) = order {
            self.open(lesson, 0);
            return self.study(LessonOrder::Present(true));
        }
        let Some(sitting) = &mut self.sitting else { return };
        let (lesson, index) = (sitting.lesson.clone(), sitting.index);
        let page = &lesson.pages[index];
        if sitting.attempt.is_done || matches!(order, LessonOrder::ShowMe) {
            self.progress.solve(&lesson, index);
        }
        match (order, &page.task) {
            (LessonOrder::Leave, _) => self.leave_lesson(),
            (LessonOrder::Present(on), _) => sitting.is_presented = on,
            (LessonOrder::Restart, _) => self.open(lesson.clone(), index),
            (LessonOrder::Previous, _) => self.open(lesson.clone(), index.saturating_sub(1)),
            (LessonOrder::Hint, Task::Reach(exercise)) => {
                sitting.attempt.feedback = Some(Feedback::Hint(exercise.hint.clone()))
            }
            (LessonOrder::Choose(choice), Task::Predict { reveal, .. }) => {
                let is_right = sitting.attempt.choose(page, choice);
                if is_right && !reveal.lines.is_empty() {
                    self.demonstrate(&page.setup, reveal);
                }
            }
            (LessonOrder::GoOn, Task::Predict { choices, .. }) if !sitting.attempt.is_done => {
                self.study(LessonOrder::Choose(
                    choices.iter().position(|choice| choice.is_right).unwrap_or_default(),
                ));
            }
            (LessonOrder::GoOn, Task::Reach(_)) if !sitting.attempt.is_done && self.playback.is_none() => {
                self.study(LessonOrder::ShowMe)
            }
            (LessonOrder::ShowMe, Task::Reach(exercise)) => {
                sitting.attempt = Attempt::at(page);
                let (presses, _) = as_learner(page, &exercise.solution);
                sitting.attempt.turns =
                    presses.iter().filter(|line| matches!(line, Line::Do(Command::Turn { .. }))).count();
                self.demonstrate(&page.setup, &exercise.solution);
            }
            // One click too many must not take the lesson off the screen.
            (LessonOrder::GoOn, _) if sitting.is_last_page() && sitting.is_presented => {}
            (LessonOrder::Next | LessonOrder::GoOn, _) if sitting.is_last_page() => {
                self.progress.lessons.entry(lesson.name.clone()).or_default().page = 1;
                match sitting.next_lesson() {
                    Some(next) => self.open(next.clone(), 0),
                    None => self.leave_lesson(),
                }
            }
            (LessonOrder::Next | LessonOrder::GoOn, _) => self.open(lesson.clone(), index + 1),
            _ => {}
        }
    }

    pub(super) fn open(&mut self, lesson: Arc<Lesson>, index: usize) {
        let (before, is_presented) = self
            .sitting
            .take()
            .map_or((*self.world().fleet(), false), |sitting| (sitting.before, sitting.is_presented));
        self.fly_to(&lesson.pages[index].setup);
        self.progress.lessons.entry(lesson.name.clone()).or_default().page = index + 1;
        let attempt = Attempt::at(&lesson.pages[index]);
        self.sitting = Some(Sitting { lesson, index, attempt, is_presented, before });
    }

    pub(super) fn leave_lesson(&mut self) {
        if let Some(sitting) = self.sitting.take() {
            self.fly_to(&sitting.before.commands_from(self.world().fleet()));
        }
    }

    /// From the page's start, at the speeds that its `hold` lines were written for.
    pub(super) fn demonstrate(&mut self, setup: &[Command], flight: &Flight) {
        self.jump_by(&[setup, &[Command::Speeds(Speeds::default())]].concat());
        self.playback = Some(Playback::new(flight.clone()));
    }

    /// Takes a command from the learner, and gives whether the lesson has dealt with it.
    pub(super) fn obey_in_lesson(&mut self, command: &Command) -> bool {
        let Some(sitting) = &mut self.sitting else { return false };
        if !matches!(command, Command::Speeds(_)) {
            sitting.attempt.feedback.take_if(|feedback| {
                matches!(feedback, Feedback::Hint(_)) && sitting.lesson.pages[sitting.index].step.is_some()
            });
        }
        match (command, sitting.page().step) {
            (Command::Home, _) => self.study(LessonOrder::Restart),
            (Command::Turn { axis, .. }, Some(_)) if !sitting.page().turns.contains(axis) => {
                if !sitting.attempt.is_done {
                    let refusal = format!(
                        "That key is a {}, and this page is to be done without one.",
                        axis.turn_name()
                    );
                    sitting.attempt.feedback = Some(Feedback::Wrong(refusal));
                }
            }
            (Command::Turn { .. } | Command::Move { .. }, Some(_)) => {
                sitting.attempt.turns += usize::from(matches!(command, Command::Turn { .. }));
                sitting.attempt.feedback.take_if(|feedback| matches!(feedback, Feedback::Wrong(_)));
                self.glide = None;
                self.stepper.animation =
                    Animation::of_step(*self.log.world.fleet(), &Line::Do(command.clone()));
                self.log.apply(command);
            }
            (Command::Drag { .. } | Command::Level, Some(_)) => {}
            _ => return false,
        }
        true
    }

    /// A step counts where it lands. So does a solution, unless it has rings to pass on the way.
    pub(super) fn watch_goal(&mut self) {
        let Some(sitting) = &self.sitting else { return };
        let has_rings =
            matches!(&sitting.page().task, Task::Reach(exercise) if !exercise.goal.rings.is_empty());
        if self.glide.is_some() || self.stepper.animation.is_some() || self.playback.is_some() && !has_rings {
            return;
        }
        let fleet = self.moment().fleet;
        if let Some(Sitting { lesson, index, attempt, .. }) = &mut self.sitting {
            attempt.observe(&lesson.pages[*index], &fleet);
            if attempt.is_done && lesson.pages[*index].task != Task::Read {
                self.progress.solve(lesson, *index);
            }
        }
    }
}
