//! A program's output, read as one view matrix for each line of input.

use triad_camera::rotation::Mat4;
use triad_text::{counted, printable};

use super::{Input, Task};
use crate::printout::{Order, Precision, is_affine, scan, with_decimal_points};

/// What f32 and a short π leave in a cell, and far less than any mistake does.
const ARITHMETIC_TOLERANCE: f64 = 2e-4;

/// Why the output cannot be judged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadOutput(String);

#[derive(Clone, Debug, PartialEq)]
pub struct Answers {
    /// In the student's coordinates.
    pub views: Vec<Mat4>,
    precision: Precision,
    /// Of each view, worked out once.
    tolerances: Vec<Mat4>,
    pub order: Order,
    /// What was passed over, in words.
    pub chatter: Option<String>,
}

impl Answers {
    pub fn read(output: &str, asked: &[Input]) -> Result<Self, BadOutput> {
        let read = |output: &str| Self::read_lines(&OutputLine::all(output), asked);
        read(output).or_else(|refusal| {
            with_decimal_points(output).and_then(|output| read(&output).ok()).ok_or(refusal)
        })
    }

    /// How many matrices an unfinished output holds.
    pub fn count_in(output: &str) -> usize {
        let lines = OutputLine::all(output);
        let count = |group: usize| {
            lines.iter().filter(|line| !line.is_chatter(group)).map(|line| line.numbers.len()).sum::<usize>()
                / 16
        };
        Some(count(4)).filter(|&matrices| matrices > 0).unwrap_or_else(|| count(1))
    }

    /// A line with words in it may be a label, a type's name or chatter. The count of numbers decides.
    fn read_lines(lines: &[OutputLine], asked: &[Input]) -> Result<Self, BadOutput> {
        // Each group drops the lines that the one before did, so as much chatter means the same chatter.
        let mut splits: Vec<(Vec<&OutputLine>, Vec<&OutputLine>)> =
            [1, 4, 16].map(|group| lines.iter().partition(|line| line.is_chatter(group))).into();
        splits.dedup_by_key(|(chatter, _)| chatter.len());
        let without_chatter = |(chatter, kept): (Vec<&OutputLine>, Vec<&OutputLine>)| {
            let numbers: Vec<f64> = kept.iter().flat_map(|line| &line.numbers).copied().collect();
            (numbers.len() == 16 * asked.len()).then(|| Self::of_numbers(&numbers, chatter_note(&chatter)))
        };
        let readings: Vec<(Self, usize)> = splits.into_iter().filter_map(without_chatter).collect();
        let (answers, _) =
            readings.into_iter().min_by_key(|reading| reading.1).ok_or_else(|| miscount(lines, asked))?;
        if precision(answers.views.iter().flatten()).decimals == 1 {
            return Err(BadOutput("it prints one decimal, which hides too much; print at least two".into()));
        }
        Ok(answers)
    }

    /// Also gives how many of the matrices do not end in 0 0 0 1.
    fn of_numbers(numbers: &[f64], chatter: Option<String>) -> (Self, usize) {
        let precision = precision(numbers).at_least(2);
        let [rows, columns] = [Order::Rows, Order::Columns].map(|order| {
            let views: Vec<Mat4> = numbers.chunks(16).map(|numbers| order.matrix(numbers)).collect();
            let mismatches = views.iter().filter(|view| !is_affine(view, precision)).count();
            (order, views, mismatches)
        });
        let (order, views, mismatches) = if columns.2 < rows.2 { columns } else { rows };
        let tolerances = views.iter().map(|view| tolerance(view, precision)).collect();
        (Self { views, precision, tolerances, order, chatter }, mismatches)
    }

    /// Which cells of a view that this program `printed` are not those of `view`, by columns.
    pub(super) fn differences(&self, printed: &Mat4, view: &Mat4) -> [bool; 16] {
        let tolerance = tolerance(printed, self.precision);
        std::array::from_fn(|cell| !is_within(printed[cell], view[cell], tolerance[cell]))
    }

    /// Whether the answer to `line` is `view`.
    pub(super) fn matches(&self, line: usize, view: &Mat4) -> bool {
        (0..16).all(|cell| is_within(self.views[line][cell], view[cell], self.tolerances[line][cell]))
    }
}

/// A whole unit of the last place, as some programs cut digits off. A translation multiplies any error in the axes.
fn tolerance(view: &Mat4, precision: Precision) -> Mat4 {
    let sizes = [view.columns(0, 3).amax(), view.column(3).norm()]
        .map(|size| if size.is_finite() { size.max(1.0) } else { 1.0 });
    view.map_with_location(|_, column, cell| {
        2.0 * precision.slack(cell) + ARITHMETIC_TOLERANCE * sizes[column / 3]
    })
}

/// NaN and infinity match nothing.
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

    /// Whether it is words with no matrix among them, where a matrix's lines hold multiples of `group` numbers.
    fn is_chatter(&self, group: usize) -> bool {
        let is_prose = self.numbers.is_empty() && !self.has_brackets;
        self.has_words && (is_prose || !self.numbers.len().is_multiple_of(group))
    }
}

fn chatter_note(chatter: &[&OutputLine]) -> Option<String> {
    let example = printable(chatter.first()?.text.trim(), 60);
    Some(format!("{} of chatter, such as `{example}`", counted(chatter.len(), "line")))
}

/// From the values, as a number rounded to two decimals may still be printed to seventeen.
fn precision<'a>(numbers: impl IntoIterator<Item = &'a f64>) -> Precision {
    Precision::of(
        numbers.into_iter().filter(|number| number.is_finite()).map(|&number| format!("{:e}", number as f32)),
    )
}

fn miscount(lines: &[OutputLine], asked: &[Input]) -> BadOutput {
    let count = |lines: &[&OutputLine]| lines.iter().map(|line| line.numbers.len()).sum::<usize>();
    let (chatter, kept): (Vec<&OutputLine>, Vec<&OutputLine>) =
        lines.iter().partition(|line| line.is_chatter(4));
    let (found, wanted) = (count(&kept) + count(&chatter), 16 * asked.len());
    let Some(first_line) = lines.first() else {
        return BadOutput(
            "it printed nothing; print the 16 numbers of the view matrix after each line".into(),
        );
    };
    let amount = if found < wanted { "too little" } else { "too much" };
    let clue = match chatter_note(&chatter) {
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
