//! Races through rings: the courses, the judging of a run, and the best times. `docs/racing.md` gives the rules.
//!
//! A [`Race`] is part of the world, so a flight file replays it exactly.

mod best_runs;
mod course;
mod gate;
mod run;
mod setback;
mod shown_gate;

pub use best_runs::{BestRun, BestRuns};
pub use course::{COURSE_FILES, Course};
pub use gate::Gate;
pub use run::{Placing, Race};
pub use setback::{Setback, SetbackCause};
pub use shown_gate::{GateState, ShownGate};
