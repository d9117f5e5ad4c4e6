//! Scans the printout of any library. It extracts the numbers, and records the words and brackets around them.

use logos::Logos;
use triad_text::{INVISIBLE, MINUS_SIGNS};

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(subpattern digits = r"([0-9]+\.?[0-9]*|\.[0-9]+)([eED][-+]?[0-9]+)?")]
#[logos(subpattern name = r"[A-Za-z_][A-Za-z0-9_]*")]
enum Kind {
    #[regex(r"[-+]?(?&digits)([fF]|_?f32|_?f64)?", priority = 9)]
    Number,
    #[regex(r"([-+] ?)?(?&digits)[ijk]", priority = 9)]
    Imaginary,
    #[regex(r"[-+]?[0-9]+/[0-9]+")]
    Fraction,
    #[regex(r"[-+]?((?i:nan|inf|infinity)|∞|1\.#[A-Z]+0*)", priority = 9)]
    NotFinite,
    /// The common scale factor that MATLAB prints above a matrix.
    #[regex(r"1\.0e[-+][0-9][0-9] \*")]
    Factor,
    #[regex(r"(?&name)")]
    Word,
    #[regex(r"[(\[{<]")]
    Open,
    #[regex(r"[)\]}>]")]
    Close,
    #[regex(r";|\\\\|│")]
    RowEnd,
    #[regex(r"[\r\n]")]
    LineEnd,
    #[token(",")]
    Comma,
    /// A minus sign that is not attached to a number.
    #[token("-")]
    Minus,
    #[token("&")]
    Ampersand,

    /// Text to ignore, mostly digits that are not part of the matrix.
    /// Sizes: `4x4`, `4-element`, `(16)`, `Matrix<float, 3, 3>`.
    #[regex(r"[0-9]+(?&name)|[0-9]+×[0-9]+|[34] [x×] [34]|[0-9]+-element|\((3|4|9|12|16)\)")]
    #[regex(r"(?&name)<[A-Za-z0-9_:, ]*>|rows: [34]\s+cols: [34]|length: [0-9]+")]
    // Indices: `[0]`, `[1,]`, `(0, 1)`, `2:`, and MATLAB's headings.
    #[regex(r"\[[0-9]+\]|\[,[0-9]\]|[(\[][0-9], ?[0-9]?[)\]]|[0-9]+ ?[:=]")]
    #[regex(r"Columns? [0-9]+( through [0-9]+)?")]
    // Text that consoles add: times, source locations, device names and colour codes.
    #[regex(r"[0-9]+:[0-9]+:[0-9]+(\.[0-9]+)?|(?&name)\.[a-z]+(:[0-9]+)+|cuda:[0-9]|\x1b\[[0-9;]*m")]
    // These characters begin longer tokens.
    // They must also match alone, or a failed match of the longer token would consume the digits that follow.
    #[regex(r"[+.\\\x1b]")]
    Noise,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    /// The number as it was printed, without a suffix such as `f`. It is empty for fractions, NaN and infinity.
    pub digits: String,
    /// The word just before the number, or the `i`, `j` or `k` just after it.
    pub label: Option<String>,
}

/// The numbers in a text, and facts about their layout.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scan {
    pub numbers: Vec<Number>,
    pub words: Vec<String>,
    /// The words that come just before an opening bracket, such as the name of a type or a function.
    pub types: Vec<String>,
    /// The count of numbers in each group. Brackets and row separators divide the groups.
    pub groups: Vec<usize>,
    /// The count of numbers on each line, leaving out lines with none.
    pub lines: Vec<usize>,
    pub has_commas: bool,
    pub has_brackets: bool,
    /// Whether a row separator, such as a semicolon, comes between two numbers.
    pub has_row_ends: bool,
}

pub fn scan(text: &str) -> Scan {
    let text = text.replace(MINUS_SIGNS, "-").replace(INVISIBLE, "");
    let mut scan = Scan { groups: vec![0], lines: vec![0], ..Scan::default() };
    let mut label = None;
    let mut is_after_row_end = false;
    let mut last_two = [Kind::Noise; 2];
    let mut exponent = "";
    for (kind, span) in Kind::lexer(&text).spanned() {
        let Ok(kind) = kind else { continue };
        let slice = text.get(span).unwrap_or_default();
        match kind {
            Kind::Number | Kind::Imaginary | Kind::Fraction | Kind::NotFinite => {
                scan.has_row_ends |= is_after_row_end;
                let scaled =
                    (!exponent.is_empty() && kind == Kind::Number).then(|| format!("{slice}{exponent}"));
                let mut number = number(kind, scaled.as_deref().unwrap_or(slice), label.take());
                if scan.numbers.last().is_some_and(|last| is_another_name_for(&number, last)) {
                    continue;
                }
                // A separate minus sign negates the number, unless it comes right after another number.
                // There it is only a dash, such as the one that Godot 3 prints before the origin.
                if last_two[1] == Kind::Minus && last_two[0] != Kind::Number {
                    number.value = -number.value;
                }
                scan.numbers.push(number);
                for count in [scan.groups.last_mut(), scan.lines.last_mut()].into_iter().flatten() {
                    *count += 1;
                }
            }
            Kind::Word => {
                label = Some(slice);
                scan.words.push(slice.into());
            }
            Kind::Open | Kind::Close | Kind::RowEnd => {
                if let Some(word) = label.take()
                    && kind == Kind::Open
                {
                    scan.types.push(word.into());
                }
                scan.has_brackets |= kind != Kind::RowEnd;
                is_after_row_end |= kind == Kind::RowEnd && !scan.numbers.is_empty();
                scan.groups.push(0);
            }
            Kind::Factor => exponent = slice.trim_start_matches("1.0").trim_end_matches([' ', '*']),
            Kind::LineEnd => scan.lines.push(0),
            Kind::Comma => scan.has_commas = true,
            Kind::Minus | Kind::Ampersand | Kind::Noise => {}
        }
        last_two = [last_two[1], kind];
    }
    scan.groups.retain(|&count| count > 0);
    scan.lines.retain(|&count| count > 0);
    scan
}

/// Returns true if `number` only repeats `last` under another name.
/// A debugger shows each component of a GLM vector three times, for example as `x`, `r` and `s`.
fn is_another_name_for(number: &Number, last: &Number) -> bool {
    let (Some(name), Some(first)) = (&number.label, &last.label) else { return false };
    let is_alias = |names: [&str; 3]| first == names[0] && names[1..].contains(&name.as_str());
    number.digits == last.digits
        && [["x", "r", "s"], ["y", "g", "t"], ["z", "b", "p"], ["w", "a", "q"]].into_iter().any(is_alias)
}

fn number(kind: Kind, text: &str, label: Option<&str>) -> Number {
    let parse = |digits: &str| digits.parse().unwrap_or(f64::NAN);
    let (digits, suffix) = text.split_at(text.find(['f', 'F', '_', 'i', 'j', 'k']).unwrap_or(text.len()));
    let digits = digits.replace(' ', "").replace('D', "e");
    let label = if kind == Kind::Imaginary { Some(suffix) } else { label }.map(Into::into);
    match (kind, text.split_once('/')) {
        (Kind::NotFinite, _) => Number { value: parse(text), digits: String::new(), label },
        (_, Some((numerator, denominator))) => {
            Number { value: parse(numerator) / parse(denominator), digits: String::new(), label }
        }
        _ => Number { value: parse(&digits), digits, label },
    }
}

/// Returns the text with its decimal commas replaced by points.
/// Returns `None` unless there are commas between digits and all of them could be decimal commas.
pub fn with_decimal_points(text: &str) -> Option<String> {
    let is_digit = |at: Option<&u8>| at.is_some_and(u8::is_ascii_digit);
    let is_between_digits = |text: &str, at: usize| {
        is_digit(text.as_bytes()[..at].last()) && is_digit(text.as_bytes().get(at + 1))
    };
    let count_between_digits = |text: &str, mark: char| {
        text.match_indices(mark).filter(|found| is_between_digits(text, found.0)).count()
    };
    let is_plausible = count_between_digits(text, '.') == 0
        && count_between_digits(text, ',') > 0
        && text.split([' ', '\t', '\n', '\r', ';']).all(|word| count_between_digits(word, ',') <= 1);
    let comma_to_point =
        |(at, c): (usize, char)| if c == ',' && is_between_digits(text, at) { '.' } else { c };
    is_plausible.then(|| text.char_indices().map(comma_to_point).collect())
}
