//! The user's best run on each course.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Race;

/// A longer flight is not kept, because a browser has little storage. Its time still is.
const MAX_FLIGHT_BYTES: usize = 256 << 10;

#[derive(Clone, Debug, PartialEq)]
pub struct BestRun {
    pub seconds: f64,
    /// The text of a flight file that replays the run. It is empty if it was too long to keep.
    pub flight: Arc<str>,
}

/// The keys come from [`Course::key`](super::Course::key).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BestRuns(pub BTreeMap<String, BestRun>);

impl BestRuns {
    /// Keeps `race` if it has a time, and that is the best on its course.
    pub(crate) fn add_race(&mut self, race: &Race) {
        if let Some(seconds) = race.final_seconds() {
            let text = race.flight_text();
            let flight = if text.len() <= MAX_FLIGHT_BYTES { &text } else { "" };
            self.add(&race.course.key(), &BestRun { seconds, flight: flight.into() });
        }
    }

    /// Takes each of `other`'s runs that is faster.
    pub fn merge_from(&mut self, other: &Self) {
        for (key, run) in &other.0 {
            self.add(key, run);
        }
    }

    fn add(&mut self, key: &str, run: &BestRun) {
        if self.0.get(key).is_none_or(|best| run.seconds < best.seconds) {
            self.0.insert(key.into(), run.clone());
        }
    }
}
