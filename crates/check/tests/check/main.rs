//! Tests the checker against cameras that are written independently of it.

mod diagnosing;
mod fuzzing;
mod naming;

use fuzzing::{fuzz_rounds, mutated};
