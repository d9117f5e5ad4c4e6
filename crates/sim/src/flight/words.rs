//! Splits a line into words, and parses them as numbers, switches and keys.

use std::ops::RangeInclusive;

use triad_text::{INVISIBLE, MINUS_SIGNS, NOT_UTF_8, nearest, quoted};

use super::error::LineError;
use crate::input::{Command, Key, Keys, is_shortcut_key};

/// The degree sign, and two similar characters that people often type instead: the ordinal sign and the ring.
const DEGREE_SIGNS: [char; 3] = ['°', 'º', '˚'];

/// Splits a line into words and drops its comment. A comma at the end of a word is ignored.
pub(super) fn split(line: &str) -> impl Iterator<Item = &str> {
    let code = line.split_once('#').map_or(line, |(code, _)| code);
    code.split_whitespace()
        .map(|word| word.trim_matches(INVISIBLE).trim_end_matches(','))
        .filter(|word| !word.trim_matches(DEGREE_SIGNS).is_empty())
}

/// Returns the text after a line's first word. It is not split into words, so `#` and commas are part of it.
pub(super) fn after_name(line: &str) -> &str {
    let is_blank = |c: char| c.is_whitespace() || INVISIBLE.contains(&c);
    line.trim_start_matches(is_blank).trim_start_matches(|c: char| !c.is_whitespace()).trim_matches(is_blank)
}

pub(super) fn number(word: &str) -> Result<f64, LineError> {
    let parsed =
        word.parse::<f64>().or_else(|_| word.replace(MINUS_SIGNS, "-").replace(INVISIBLE, "").parse());
    match parsed {
        Ok(value) if value.abs() <= Command::MAX_NUMBER => Ok(value),
        Ok(value) if !value.is_nan() => {
            Err(LineError::new(format!("{} is too large", quoted(word)), "keep numbers between -1e9 and 1e9"))
        }
        _ => Err(LineError::new(format!("{} is not a number", quoted(word)), number_fix(word))),
    }
}

/// Suggests how to fix a `word` that is not a number.
fn number_fix(word: &str) -> String {
    let without_unit = word.trim_end_matches(|c: char| !c.is_ascii_digit());
    if word.contains('\u{fffd}') {
        NOT_UTF_8.into()
    } else if word.contains(['(', ')', '[', ']']) {
        "leave out the brackets, and put spaces between numbers".into()
    } else if word.contains(',') {
        "write decimals with a point, as in 1.5, with no commas inside a number and spaces between numbers"
            .into()
    } else if without_unit.parse::<f64>().is_ok() {
        format!(
            "write just {}; angles are in degrees, distances in metres and times in seconds",
            quoted(without_unit)
        )
    } else {
        "write a plain number, such as 30, -2.5 or 1e3".into()
    }
}

/// Parses a number that may end with a degree sign.
pub(super) fn angle(word: &str) -> Result<f64, LineError> {
    number(word.trim_end_matches(DEGREE_SIGNS))
}

/// Checks that `value` is in `range`. `what` names the value in the error.
pub(super) fn within(value: f64, range: RangeInclusive<f64>, what: &str) -> Result<f64, LineError> {
    let fix = || format!("give a number from {} to {}", range.start(), range.end());
    if range.contains(&value) {
        Ok(value)
    } else {
        Err(LineError::new(format!("{what} is out of range"), fix()))
    }
}

pub(super) fn switch(word: &str) -> Result<bool, LineError> {
    match word.to_ascii_lowercase().as_str() {
        "on" => Ok(true),
        "off" => Ok(false),
        _ => Err(LineError::new(format!("{} is neither on nor off", quoted(word)), "write `on` or `off`")),
    }
}

/// Returns the choice that `word` names.
pub(super) fn one_of<T: Copy>(
    word: &str,
    what: &str,
    choices: impl Iterator<Item = T> + Clone,
    name: fn(T) -> &'static str,
) -> Result<T, LineError> {
    triad_text::one_of(word, what, choices, name).map_err(|error| LineError::new(error.cause, error.fix))
}

pub(super) fn key(word: &str) -> Result<Key, LineError> {
    if let Some(key) = Key::named(word) {
        return Ok(key);
    }
    let names = || Keys::all().iter().map(Key::name);
    let every_key = format!("the keys are {}", names().collect::<Vec<_>>().join(" "));
    if is_shortcut_key(word) {
        let cause =
            format!("{} acts on the window, not on the world, so a flight cannot press it", quoted(word));
        return Err(LineError::new(cause, format!("delete it; {every_key}")));
    }
    let fix = nearest(word, names()).map_or(every_key, |name| format!("did you mean `{name}`?"));
    Err(LineError::new(format!("{} is not a key", quoted(word)), fix))
}
