//! Other people's text: what typing and pasting do to it, and how to quote it safely.

pub mod numbers;

/// Characters that editors and slides leave behind and nobody can see.
pub const INVISIBLE: [char; 6] = ['\u{feff}', '\u{200b}', '\u{200c}', '\u{200d}', '\u{200e}', '\u{2060}'];
pub const MINUS_SIGNS: [char; 6] = ['−', '–', '—', '‐', '‑', '‒'];

pub const NOT_UTF_8: &str = "the file is not UTF-8 here; save it as UTF-8, or delete that character";

/// A word of the user's, in backticks.
pub fn quoted(word: &str) -> String {
    format!("`{}`", printable(word, 30))
}

/// Cuts long text short, and spells out whatever would act on a terminal.
pub fn printable(text: &str, max_chars: usize) -> String {
    let mut chars = text.chars();
    let spell = |c: char| match c {
        '\t' => " ".to_owned(),
        '\'' | '"' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let shown: String = chars.by_ref().take(max_chars).map(spell).collect();
    if chars.next().is_some() { shown + "…" } else { shown }
}

/// Spells out the characters that would act on a terminal or reorder its text. Line breaks are kept.
pub fn escape_controls(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.replace("\r\n", "\n").chars() {
        let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if (c.is_control() && c != '\n') || reorders_text {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    escaped
}

/// The known word that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(30).flat_map(char::to_lowercase).collect();
    let slips =
        |candidate: &'a str| (strsim::damerau_levenshtein(&word, &candidate.to_lowercase()), candidate);
    let (count, best) = known.into_iter().map(slips).min()?;
    (count <= 2 && 2 * count <= best.len()).then_some(best)
}

/// "1 number", "16 numbers".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a, b and c".
pub fn listed(items: &[impl AsRef<str>]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
