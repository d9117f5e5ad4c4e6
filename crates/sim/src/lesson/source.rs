//! Prepares the text of a lesson file for the TOML parser, and finds typing mistakes that TOML would accept.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;
use triad_text::NOT_UTF_8;

pub(super) const BACKSLASH_FIX: &str =
    "put this text between ''' marks instead of double quotes, so that a backslash stays a backslash";

/// LaTeX commands that begin with `n`. Any other `\n` is taken to be a line break.
const LATEX_WITH_N: [&str; 12] =
    ["nabla", "ne", "neg", "neq", "newline", "ni", "nmid", "norm", "not", "notin", "nparallel", "nu"];

/// Returns the text with its keys and unquoted words, such as `True`, in lower case. Every byte keeps its position.
/// An error holds the byte offset and the cause.
pub(super) fn normalise(text: &str) -> Result<String, (usize, String)> {
    let mut normalised = text.to_owned();
    for token in Source::new(text).lex() {
        let (start, end) = (token.span().start(), token.span().end());
        let raw = &text[start..end];
        if token.kind() != TokenKind::Comment
            && let Some(offset) = raw.find('\u{fffd}')
        {
            return Err((start + offset, NOT_UTF_8.into()));
        }
        match token.kind() {
            TokenKind::Atom => normalised[start..end].make_ascii_lowercase(),
            TokenKind::BasicString | TokenKind::MlBasicString => {
                if let Some((offset, command)) = find_latex_command(raw) {
                    let cause = format!(
                        "TOML reads the start of `\\{command}` as a control character\n  fix: {BACKSLASH_FIX}"
                    );
                    return Err((start + offset, cause));
                }
            }
            _ => {}
        }
    }
    Ok(normalised)
}

/// Finds a command such as `\theta` in a double-quoted string, where it would become a tab and "heta".
fn find_latex_command(string: &str) -> Option<(usize, &str)> {
    let mut chars = string.char_indices();
    while let Some((offset, c)) = chars.next() {
        if c != '\\' {
            continue;
        }
        // Skipping the escaped character keeps the second half of `\\` from being read as another escape.
        chars.next();
        let before = &string[..offset];
        let after = &string[offset + 1..];
        let word = after.split(|c: char| !c.is_ascii_lowercase()).next().unwrap_or_default();
        let is_indent = before.ends_with("\\n") || before.ends_with("\\t");
        let is_command = match word.chars().next() {
            Some('b' | 'e' | 'f' | 'r') => word.len() > 1,
            Some('t') => word.len() > 1 && !is_indent,
            Some('n') => LATEX_WITH_N.contains(&word),
            _ => false,
        };
        if is_command {
            return Some((offset, word));
        }
    }
    None
}

/// Suggests a fix for a `line` that TOML has refused, if the line shows a common mistake.
pub(super) fn likely_fix(line: &str) -> Option<&'static str> {
    let is_decimal_comma =
        |three: &[u8]| three[0].is_ascii_digit() && three[1] == b',' && three[2].is_ascii_digit();
    if line.contains(['“', '”', '‘', '’']) {
        Some("TOML needs straight quotes")
    } else if line.replace("\\n", "").contains('\\') {
        Some(BACKSLASH_FIX)
    } else if line.as_bytes().windows(3).any(is_decimal_comma) {
        Some("write decimals with a point, as in 0.9")
    } else {
        None
    }
}
