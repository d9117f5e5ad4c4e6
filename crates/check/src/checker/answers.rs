//! Reads a program's output as one view matrix for each line of input.

use triad_camera::rotation::Mat4;
use triad_text::{counted, printable};

use super::{Input, Task};
use crate::printout::{Order, Precision, is_affine, scan, with_decimal_points};

/// The error allowed in a cell for f32 arithmetic and a rounded π. Every known mistake causes a far larger error.
const ARITHMETIC_TOLERANCE: f64 = 2e-4;

/// A message that says why the output cannot be read as matrices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadOutput(String);

/// The view matrices that a program printed.
#[derive(Clone, Debug, PartialEq)]
pub struct Answers {
    /// One view matrix for each line of input, in the student's coordinates.
    pub views: Vec<Mat4>,
    precision: Precision,
    /// The allowed error in each cell of each view. It is computed once, because the search compares views often.
    tolerances: Vec<Mat4>,
    /// Whether the program printed its matrices by rows or by columns.
    pub order: Order,
    /// A description of the debug lines that were ignored, if there were any.
    pub ignored_lines: Option<String>,
}

impl Answers {
    /// Reads one matrix for each line in `asked`. If that fails, it tries again with commas read as decimal points.
    pub fn read(output: &str, asked: &[Input]) -> Result<Self, BadOutput> {
        let read = |output: &str| Self::read_lines(&OutputLine::all(output), asked);
        read(output)
            .or_else(|error| with_decimal_points(output).and_then(|output| read(&output).ok()).ok_or(error))
    }

    /// Returns the number of complete matrices in the output of a program that did not finish.
    pub fn count_in(output: &str) -> usize {
        let lines = OutputLine::all(output);
        let count = |group: usize| {
            lines
                .iter()
                .filter(|line| !line.is_debug_output(group))
                .map(|line| line.numbers.len())
                .sum::<usize>()
                / 16
        };
        match count(4) {
            0 => count(1),
            matrices => matrices,
        }
    }

    /// A line with words in it may be part of a matrix (with a label or a type name), or it may be debug output.
    /// This tries three ways of telling them apart, and uses one that leaves exactly 16 numbers per line of input.
    fn read_lines(lines: &[OutputLine], asked: &[Input]) -> Result<Self, BadOutput> {
        // Each group size drops every line that the smaller one dropped, so equal counts mean equal splits.
        let mut splits: Vec<(Vec<&OutputLine>, Vec<&OutputLine>)> =
            [1, 4, 16].map(|group| lines.iter().partition(|line| line.is_debug_output(group))).into();
        splits.dedup_by_key(|(debug_lines, _)| debug_lines.len());
        let read_kept_lines = |(debug_lines, kept): (Vec<&OutputLine>, Vec<&OutputLine>)| {
            let numbers: Vec<f64> = kept.iter().flat_map(|line| &line.numbers).copied().collect();
            (numbers.len() == 16 * asked.len())
                .then(|| Self::of_numbers(&numbers, describe_debug_lines(&debug_lines)))
        };
        let readings: Vec<(Self, usize)> = splits.into_iter().filter_map(read_kept_lines).collect();
        let (answers, _) = readings
            .into_iter()
            .min_by_key(|reading| reading.1)
            .ok_or_else(|| wrong_count_error(lines, asked))?;
        if precision(answers.views.iter().flatten()).decimals == 1 {
            return Err(BadOutput(
                "it prints one decimal, which is too few to check; print at least two".into(),
            ));
        }
        Ok(answers)
    }

    /// Reads `numbers` by rows or by columns, whichever makes more of the matrices end in the row 0 0 0 1.
    /// Also returns the number of matrices that still do not.
    fn of_numbers(numbers: &[f64], ignored_lines: Option<String>) -> (Self, usize) {
        let precision = precision(numbers).at_least(2);
        let [rows, columns] = [Order::Rows, Order::Columns].map(|order| {
            let views: Vec<Mat4> = numbers.chunks(16).map(|numbers| order.matrix(numbers)).collect();
            let mismatches = views.iter().filter(|view| !is_affine(view, precision)).count();
            (order, views, mismatches)
        });
        let (order, views, mismatches) = if columns.2 < rows.2 { columns } else { rows };
        let tolerances = views.iter().map(|view| tolerance(view, precision)).collect();
        (Self { views, precision, tolerances, order, ignored_lines }, mismatches)
    }

    /// Returns which cells of `printed` differ from `view` by more than the tolerance, in column-major order.
    pub(super) fn differences(&self, printed: &Mat4, view: &Mat4) -> [bool; 16] {
        let tolerance = tolerance(printed, self.precision);
        std::array::from_fn(|cell| !is_within(printed[cell], view[cell], tolerance[cell]))
    }

    /// Returns true if the matrix printed for input line `line` equals `view`, to within the tolerance.
    pub(super) fn matches(&self, line: usize, view: &Mat4) -> bool {
        (0..16).all(|cell| is_within(self.views[line][cell], view[cell], self.tolerances[line][cell]))
    }
}

/// Returns the allowed error in each cell of `view`.
///
/// It allows a whole unit in the last printed digit, because some programs truncate instead of rounding.
/// It allows more in a long translation, because the translation multiplies any error in the axes.
fn tolerance(view: &Mat4, precision: Precision) -> Mat4 {
    let sizes = [view.columns(0, 3).amax(), view.column(3).norm()]
        .map(|size| if size.is_finite() { size.max(1.0) } else { 1.0 });
    view.map_with_location(|_, column, cell| {
        2.0 * precision.slack(cell) + ARITHMETIC_TOLERANCE * sizes[column / 3]
    })
}

/// Returns true if `printed` is within `tolerance` of `wanted`. NaN and infinity never match.
fn is_within(printed: f64, wanted: f64, tolerance: f64) -> bool {
    printed.is_finite() && (printed - wanted).abs() <= tolerance
}

/// One line of output that is not blank.
struct OutputLine<'a> {
    text: &'a str,
    numbers: Vec<f64>,
    has_words: bool,
    has_brackets: bool,
}

impl<'a> OutputLine<'a> {
    fn all(output: &'a str) -> Vec<Self> {
        let read = |text: &'a str| {
            let scan = scan(text);
            let numbers = scan.numbers.iter().map(|number| number.value).collect();
            Self { text, numbers, has_words: !scan.words.is_empty(), has_brackets: scan.has_brackets }
        };
        output.split(['\n', '\r']).filter(|line| !line.trim().is_empty()).map(read).collect()
    }

    /// Returns true if this line is debug output. It must have words, and either no numbers and no brackets, or a count
    /// of numbers that is not a multiple of `group`.
    fn is_debug_output(&self, group: usize) -> bool {
        let is_prose = self.numbers.is_empty() && !self.has_brackets;
        self.has_words && (is_prose || !self.numbers.len().is_multiple_of(group))
    }
}

fn describe_debug_lines(debug_lines: &[&OutputLine]) -> Option<String> {
    let example = printable(debug_lines.first()?.text.trim(), 60);
    Some(format!("{} of chatter, such as `{example}`", counted(debug_lines.len(), "line")))
}

/// Finds the precision from the values, not from their text.
/// A program may round a number to two decimals and still print it with seventeen.
fn precision<'a>(numbers: impl IntoIterator<Item = &'a f64>) -> Precision {
    Precision::of(
        numbers.into_iter().filter(|number| number.is_finite()).map(|&number| format!("{:e}", number as f32)),
    )
}

/// Builds the error for output with too few or too many numbers, with a guess at the cause.
fn wrong_count_error(lines: &[OutputLine], asked: &[Input]) -> BadOutput {
    let count = |lines: &[&OutputLine]| lines.iter().map(|line| line.numbers.len()).sum::<usize>();
    let (debug_lines, kept): (Vec<&OutputLine>, Vec<&OutputLine>) =
        lines.iter().partition(|line| line.is_debug_output(4));
    let found = count(&kept) + count(&debug_lines);
    let wanted = 16 * asked.len();
    let Some(first_line) = lines.first() else {
        return BadOutput(
            "it printed nothing; print the 16 numbers of the view matrix after each line".into(),
        );
    };
    let amount = if found < wanted { "too little" } else { "too much" };
    let clue = match describe_debug_lines(&debug_lines) {
        _ if let Some(task) = Task::ALL.into_iter().find(|task| 16 * task.script().len() == count(&kept))
            && task != Task::LookAt =>
        {
            format!("That is as many matrices as `--task {}` asks for", task.name())
        }
        note if count(&kept) % 16 == 0 && (1..wanted).contains(&count(&kept)) => format!(
            "That is {} of {} matrices{}; print one after every line, even a line that your camera ignores",
            count(&kept) / 16,
            asked.len(),
            note.map_or_else(String::new, |note| format!(", and {note}"))
        ),
        Some(note) if !(9 * asked.len()..wanted).contains(&found) => {
            format!("It printed {note}; send debugging to standard error")
        }
        _ if found % asked.len() == 0 => format!(
            "That is {} for each line; print one whole 4×4 matrix, and send anything else to standard error",
            found / asked.len()
        ),
        _ => {
            format!(
                "It began `{}`; send any debugging to standard error",
                printable(first_line.text.trim(), 60)
            )
        }
    };
    BadOutput(format!(
        "it printed {amount}: {}, where {} need {wanted}\n  {clue}",
        counted(found, "number"),
        counted(asked.len(), "line")
    ))
}
