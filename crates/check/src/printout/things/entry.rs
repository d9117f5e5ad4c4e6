//! A list of numbers that belong together, with the words around it.

use triad_camera::rotation::Vec3;

use super::field::Field;
use crate::printout::syntax::{Gap, Number};
use crate::printout::words::Words;

/// What the names of an entry's parts say about their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Naming {
    #[default]
    None,
    /// The numbers were named x, y, z and perhaps w. They are now in that order.
    Parts,
    /// Each vector had parts named x, y and z. Libraries with such vectors store columns.
    Vectors,
    /// The vectors were named as axes or columns.
    Axes,
    /// The cells were named as in .NET and Direct3D: `M11` or `_11`.
    RowVectorCells,
}

/// A number, a vector or a matrix.
#[derive(Clone, Debug, Default)]
pub(super) struct Entry {
    /// Whether this is an argument whose label comes from an unusual order that suits the values of its call.
    pub is_label_guessed: bool,
    pub label: String,
    pub heading: String,
    /// The names of the types and fields that were wrapped around the numbers.
    pub types: String,
    /// The names of the records that hold this entry.
    pub context: String,
    /// The function that this entry is an argument of, if that function is one that Triad knows.
    pub call: String,
    /// The numbers. A cell that has no value is NaN here, and is named in `unknown`.
    pub numbers: Vec<Number>,
    pub unknown: Vec<String>,
    /// How many of the cells have a value.
    pub known: usize,
    /// Whether this is one word, which may be part of a sentence and not a variable.
    pub is_word: bool,
    /// How many numbers each line or inner bracket has.
    pub rows: Vec<usize>,
    pub has_row_ends: bool,
    pub is_bracketed: bool,
    pub naming: Naming,
    pub gap: Gap,
    /// Entries with the same scope were in the same pair of brackets.
    pub scope: usize,
    /// What the entry's name says that it is. This is set once the entry is complete.
    pub field: Option<Field>,
}

impl Entry {
    pub fn of_number(number: Number) -> Self {
        Self { numbers: vec![number], known: 1, rows: vec![1], ..Self::default() }
    }

    pub fn of_unknown(names: &[String]) -> Self {
        Self { unknown: names.to_vec(), known: 0, ..Self::of_number(Number::exact(f64::NAN)) }
    }

    /// Joins `parts` into one entry that has the first part's names. Each part becomes one row.
    pub fn of_rows(parts: Vec<Self>) -> Self {
        let mut parts = parts.into_iter();
        let mut whole = parts.next().unwrap_or_default();
        if parts.len() > 0 {
            whole.rows = vec![whole.len()];
            whole.naming = if whole.naming == Naming::Parts { Naming::Vectors } else { Naming::None };
            whole.is_word = false;
        }
        for mut part in parts {
            whole.rows.push(part.len());
            whole.has_row_ends |= part.gap == Gap::Row;
            whole.known += part.known;
            if part.len() == 1 && !part.types.is_empty() {
                whole.types = joined(&whole.types, &part.types);
            }
            whole.numbers.append(&mut part.numbers);
            whole.unknown.append(&mut part.unknown);
        }
        whole
    }

    /// Like [`Self::of_rows`], but the result is one row.
    pub fn of_cells(parts: Vec<Self>) -> Self {
        let mut whole = Self::of_rows(parts);
        whole.rows = vec![whole.len()];
        whole.has_row_ends = false;
        whole
    }

    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    pub fn is_complete(&self) -> bool {
        self.unknown.is_empty()
    }

    pub fn is_unnamed(&self) -> bool {
        self.label.is_empty() && self.heading.is_empty()
    }

    /// Returns the nearest words that name the entry.
    pub fn name(&self) -> &str {
        [&self.label, &self.heading].into_iter().find(|name| !name.is_empty()).map_or("", String::as_str)
    }

    /// Returns the last word of the label.
    pub fn key(&self) -> &str {
        last_word(&self.label)
    }

    /// Returns every word that describes the entry.
    pub fn words(&self) -> Words {
        Words::of(
            &[&self.heading, &self.label, &self.types, &self.context, &self.call]
                .map(String::as_str)
                .join(" "),
        )
    }

    pub fn values(&self) -> Vec<f64> {
        self.numbers.iter().map(|number| number.value).collect()
    }

    /// Returns the first three numbers. The entry must have them.
    pub fn vector(&self) -> Vec3 {
        Vec3::new(self.numbers[0].value, self.numbers[1].value, self.numbers[2].value)
    }
}

pub(super) fn last_word(label: &str) -> &str {
    label.rsplit(' ').next().unwrap_or(label)
}

/// Joins two lists of words. The result is kept short, because every level of brackets adds to it.
pub(super) fn joined(first: &str, second: &str) -> String {
    const MAX_BYTES: usize = 240;
    let mut text = format!("{first} {second}").trim().to_owned();
    if text.len() > MAX_BYTES {
        text.replace_range(
            text.floor_char_boundary(MAX_BYTES / 2)..text.ceil_char_boundary(text.len() - MAX_BYTES / 2),
            " ",
        );
    }
    text
}
