//! A learner's progress through the lessons, which is stored between runs.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Lesson, PageTask};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// Whether the user has accepted or dismissed the offer to start lesson 1.
    pub offer_answered: bool,
    /// The progress in each lesson, keyed by the lesson's name.
    pub lessons: BTreeMap<String, LessonProgress>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LessonProgress {
    /// The page that was last open, counted from 1.
    pub page: usize,
    /// The pages, counted from 1, whose question has been answered or whose goal has been met or shown.
    pub solved: BTreeSet<usize>,
    pub done: bool,
}

impl Progress {
    pub fn of(&self, lesson: &str) -> LessonProgress {
        self.lessons.get(lesson).cloned().unwrap_or_default()
    }

    /// Marks the page at `index` as solved. The lesson is done once all its questions and goals are solved.
    pub fn solve(&mut self, lesson: &Lesson, index: usize) {
        let lesson_progress = self.lessons.entry(lesson.name.clone()).or_default();
        lesson_progress.solved.insert(index + 1);
        lesson_progress.done |= (1..)
            .zip(&lesson.pages)
            .all(|(number, page)| page.task == PageTask::Read || lesson_progress.solved.contains(&number));
    }

    /// Merges in the progress that another window has stored. A lesson that was finished in either stays finished.
    pub fn merge_from(&mut self, other: Self) {
        self.offer_answered |= other.offer_answered;
        for (name, lesson_progress) in other.lessons {
            let ours = self.lessons.entry(name).or_insert_with(|| lesson_progress.clone());
            ours.done |= lesson_progress.done;
            ours.solved.extend(lesson_progress.solved);
        }
    }
}
