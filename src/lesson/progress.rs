//! How far a learner has got.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Lesson, Task};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// Whether the offer of a first lesson has been taken or declined.
    pub offer_answered: bool,
    /// By each lesson's name.
    pub lessons: BTreeMap<String, Standing>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Standing {
    /// The one that was last open, counted from 1.
    pub page: usize,
    /// Those whose question has been answered, or whose goal has been met or shown.
    pub solved: BTreeSet<usize>,
    pub done: bool,
}

impl Progress {
    pub fn of(&self, lesson: &str) -> Standing {
        self.lessons.get(lesson).cloned().unwrap_or_default()
    }

    /// The lesson is done once none of its questions and goals is left.
    pub fn solve(&mut self, lesson: &Lesson, index: usize) {
        let standing = self.lessons.entry(lesson.name.clone()).or_default();
        standing.solved.insert(index + 1);
        standing.done |= (1..)
            .zip(&lesson.pages)
            .all(|(number, page)| page.task == Task::Read || standing.solved.contains(&number));
    }

    /// Takes in what another window has stored. A lesson that was finished in either stays finished.
    pub fn absorb(&mut self, other: Self) {
        self.offer_answered |= other.offer_answered;
        for (name, standing) in other.lessons {
            let ours = self.lessons.entry(name).or_insert_with(|| standing.clone());
            ours.done |= standing.done;
            ours.solved.extend(standing.solved);
        }
    }
}
