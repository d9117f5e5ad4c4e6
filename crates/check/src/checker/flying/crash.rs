//! Finds the message and the line of a crash in what a program wrote to standard error.

use triad_text::printable;

/// The small functions that the course gives to the student. An error inside one comes from the line that called it.
const VECTOR_FUNCTIONS: [&str; 8] =
    ["add", "subtract", "scale", "dot", "cross", "unit", "multiply", "<listcomp>"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    pub message: String,
    /// The line of the student's file, counted from 1.
    pub line: Option<usize>,
}

impl Crash {
    /// `file` is the name or the path of the student's source or executable.
    /// `status` says how the program ended. It is the message if the program left none.
    pub fn find(errors: &str, file: &str, status: &str) -> Self {
        let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let (line, advice) = match python_line(errors, stem) {
            Some((line, advice)) => (Some(line), advice),
            None => (errors.lines().find_map(|text| line_number(text, stem, ":")), String::new()),
        };

        // Quoted source code and lists of calls are indented, and messages are not.
        let names_error = |text: &&str| {
            !text.starts_with(' ')
                && ["Error", "Exception", "Assertion"].iter().any(|word| text.contains(word))
        };
        let after_panic = errors.lines().skip_while(|text| !text.contains("panicked at")).nth(1);
        let last_words = errors.lines().rfind(|text| !text.trim().is_empty());
        let message = match after_panic.or_else(|| errors.lines().rfind(names_error)) {
            Some(message) => message.into(),
            None => last_words.map_or(status.into(), |words| format!("{status}, after: {}", words.trim())),
        };
        Self { message: printable(&message, 300) + &advice, line }
    }
}

/// Returns the number that follows the file's name and `separator` in `text`. `stem` is the name without its extension.
fn line_number(text: &str, stem: &str, separator: &str) -> Option<usize> {
    text.match_indices(&format!("{stem}.")).find_map(|(start, found)| {
        let after_name = text[start + found.len()..].trim_start_matches(char::is_alphanumeric);
        let number = after_name.strip_prefix(separator)?;
        number.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}

/// Reads a Python traceback. Returns the student's own line, and any advice to add to the message.
fn python_line(errors: &str, stem: &str) -> Option<(usize, String)> {
    // Python lists the innermost call last. The other languages list it first.
    let calls: Vec<(usize, &str)> = (errors.lines().rev())
        .filter_map(|text| Some((line_number(text, stem, "\", line ")?, text.rsplit(", in ").next()?.trim())))
        .collect();
    let own_call = calls.iter().position(|call| !VECTOR_FUNCTIONS.contains(&call.1)).unwrap_or(0);
    let &(line, function) = calls.get(own_call)?;
    let advice = if own_call > 0 {
        format!(
            "\nIt happened inside `{}`. Check the values that this line gives to it.",
            calls[own_call - 1].1
        )
    } else if function == "Camera" {
        "\nThis line is outside every method. Check the spaces at its start.".into()
    } else {
        String::new()
    };
    Some((line, advice))
}
