//! How far a learner has got.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// Whether the offer of a first lesson has been taken or declined.
    pub offer_answered: bool,
    /// By each lesson's name.
    pub lessons: BTreeMap<String, Standing>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Standing {
    /// The one that was last open, counted from 1.
    pub page: usize,
    pub done: bool,
}

impl Progress {
    pub fn of(&self, lesson: &str) -> Standing {
        self.lessons.get(lesson).copied().unwrap_or_default()
    }

    /// Takes in what another window has stored. A lesson that was finished in either stays finished.
    pub fn absorb(&mut self, other: Self) {
        self.offer_answered |= other.offer_answered;
        for (name, standing) in other.lessons {
            self.lessons.entry(name).or_insert(standing).done |= standing.done;
        }
    }
}
