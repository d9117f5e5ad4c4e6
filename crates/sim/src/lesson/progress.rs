//! How far a learner has got.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Lesson, PageTask};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// Whether the offer of a first lesson has been taken or declined.
    pub offer_answered: bool,
    /// By each lesson's name.
    pub lessons: BTreeMap<String, LessonProgress>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LessonProgress {
    /// The one that was last open, counted from 1.
    pub page: usize,
    /// Those whose question has been answered, or whose goal has been met or shown.
    pub solved: BTreeSet<usize>,
    pub done: bool,
}

impl Progress {
    pub fn of(&self, lesson: &str) -> LessonProgress {
        self.lessons.get(lesson).cloned().unwrap_or_default()
    }

    /// The lesson is done once none of its questions and goals is left.
    pub fn solve(&mut self, lesson: &Lesson, index: usize) {
        let lesson_progress = self.lessons.entry(lesson.name.clone()).or_default();
        lesson_progress.solved.insert(index + 1);
        lesson_progress.done |= (1..)
            .zip(&lesson.pages)
            .all(|(number, page)| page.task == PageTask::Read || lesson_progress.solved.contains(&number));
    }

    /// Takes in what another window has stored. A lesson that was finished in either stays finished.
    pub fn absorb(&mut self, other: Self) {
        self.offer_answered |= other.offer_answered;
        for (name, lesson_progress) in other.lessons {
            let ours = self.lessons.entry(name).or_insert_with(|| lesson_progress.clone());
            ours.done |= lesson_progress.done;
            ours.solved.extend(lesson_progress.solved);
        }
    }
}
