//! Errors in a flight file. Each says what is wrong with a line and how to fix it.

use triad_text::printable;

/// An error in a flight file. Print it after the file's name and a colon, and it reads like a compiler's message.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{line}: {}", self.without_line_number())]
pub struct FlightError {
    /// The line number, counted from 1.
    pub line: usize,
    /// The text of the line, made safe to print.
    pub text: String,
    pub cause: String,
    pub fix: String,
}

impl FlightError {
    /// Returns the message without the line number in front.
    pub fn without_line_number(&self) -> String {
        format!("{}\n  | {}\n  fix: {}", self.cause, self.text, self.fix)
    }
}

/// A [`FlightError`] that does not have its line's number and text yet.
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
