//! What is wrong with a line, and what to do about it.

/// Shown after a file's name and a colon, it reads like a compiler's message.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{line}: {cause}\n  | {text}\n  fix: {fix}")]
pub struct FlightError {
    /// Counted from 1.
    pub line: usize,
    /// The line itself, made safe to print.
    pub text: String,
    pub cause: String,
    pub fix: String,
}

/// A [`FlightError`] that does not know its line yet.
pub(super) struct Mistake {
    pub cause: String,
    pub fix: String,
}

impl Mistake {
    pub(super) fn new(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { cause: cause.into(), fix: fix.into() }
    }

    pub(super) fn on_line(self, line: usize, text: &str) -> FlightError {
        FlightError { line, text: printable(text.trim(), 100), cause: self.cause, fix: self.fix }
    }
}

/// A word of the user's, in backticks.
pub(super) fn quoted(word: &str) -> String {
    format!("`{}`", printable(word, 30))
}

/// Cuts long text short, and spells out whatever would act on a terminal.
fn printable(text: &str, most_chars: usize) -> String {
    let mut chars = text.chars();
    let spell = |c: char| match c {
        '\t' => " ".to_owned(),
        '\'' | '"' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let shown: String = chars.by_ref().take(most_chars).map(spell).collect();
    if chars.next().is_some() { shown + "…" } else { shown }
}

/// The known word that `word` is most likely a slip for.
pub(super) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(30).flat_map(char::to_lowercase).collect();
    let slips =
        |candidate: &'a str| (strsim::damerau_levenshtein(&word, &candidate.to_lowercase()), candidate);
    let (count, best) = known.into_iter().map(slips).min()?;
    (count <= 2 && 2 * count <= best.len()).then_some(best)
}
