//! Races through rings.

mod shown_gate;

pub use shown_gate::{GateState, ShownGate};
