//! What is wrong with a line, and what to do about it.

use triad_text::printable;

/// Shown after a file's name and a colon, it reads like a compiler's message.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{line}: {}", self.without_its_line())]
pub struct FlightError {
    /// Counted from 1.
    pub line: usize,
    /// The line itself, made safe to print.
    pub text: String,
    pub cause: String,
    pub fix: String,
}

impl FlightError {
    pub fn without_its_line(&self) -> String {
        format!("{}\n  | {}\n  fix: {}", self.cause, self.text, self.fix)
    }
}

/// A [`FlightError`] that does not know its line yet.
pub(super) struct LineError {
    pub cause: String,
    pub fix: String,
}

impl LineError {
    pub(super) fn new(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { cause: cause.into(), fix: fix.into() }
    }

    pub(super) fn on_line(self, line: usize, text: &str) -> FlightError {
        FlightError { line, text: printable(text.trim(), 100), cause: self.cause, fix: self.fix }
    }
}
