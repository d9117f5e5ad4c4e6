//! Formats the verdict of `triad check`, as text or as JSON.

use anstyle::{AnsiColor, Style};
use serde_json::{Value, json};
use triad_camera::rotation::Mat4;
use triad_check::checker::{Answers, Diagnosis, Finding, Input, Outcome, Rules, Verdict, hint};
use triad_check::fault::{Fault, Faults};
use triad_text::listed;
use triad_text::numbers::fitted;

use crate::app::state_json::rows;

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const MARGIN: Style = AnsiColor::Blue.on_default().bold();
const STRONG: Style = Style::new().bold();
const CELL_WIDTH: usize = 7;

pub fn text(rules: Rules, verdict: &Verdict, answers: Option<&Answers>) -> String {
    let mut text = match (&verdict.better, &verdict.diagnosis) {
        (Some(other), _) if other.is_right() => format!(
            "{STRONG}This camera is right with `{}`.{STRONG:#} If that is what you were asked for, pass those flags.\n\n",
            other.rules.flags_in_place_of(rules)
        ),
        (Some(other), _) => format!(
            "{STRONG}This camera fits `{}` better:{STRONG:#} there its one mistake is {}.\n\n",
            other.rules.flags_in_place_of(rules),
            listed(&other.ids())
        ),
        (None, _) => String::new(),
    };
    let asked = format!("--task {} --convention {}", rules.task.name(), rules.convention.name());
    let Some(diagnosis) = &verdict.diagnosis else {
        return text + &format!("{BAD}wrong{BAD:#} for {asked}: it does not answer every line\n");
    };
    text += &match diagnosis.ids()[..] {
        [] => format!("{GOOD}right{GOOD:#} for {asked}\n"),
        ref ids => format!("{BAD}wrong{BAD:#} for {asked}: {STRONG}{}{STRONG:#}\n", listed(ids)),
    };
    text += &stages(diagnosis);
    let named = diagnosis.named();
    // If the camera is correct with other flags, one example of the difference is enough.
    let max_findings = if verdict.right_with().is_some() { 1 } else { usize::MAX };
    for (index, finding) in diagnosis.findings.iter().take(max_findings).enumerate() {
        let earlier = index.checked_sub(1).map(|earlier| &diagnosis.findings[earlier]);
        text += &error(finding, earlier, &named, rules);
    }
    for &faults in &diagnosis.alternatives {
        text += &format!(
            "\n{STRONG}note{STRONG:#}: the mistake could also be {}, which prints the same numbers for every input in this check\n",
            listed(&ids(faults))
        );
    }
    if let Some(answers) = answers.filter(|_| !diagnosis.is_right()) {
        let order = answers.order.description();
        text += &format!(
            "\nYour matrices were read {order}. Add `--show` to watch them beside a correct camera.\n"
        );
    }
    text
}

fn stages(diagnosis: &Diagnosis) -> String {
    let line = |&(stage, outcome): &(triad_check::checker::Stage, Outcome)| {
        let (style, word, rest) = match outcome {
            Outcome::Right => (GOOD, "ok", ""),
            Outcome::Wrong => (BAD, "WRONG", ""),
            Outcome::Follows => (Style::new(), "ok", ", apart from the mistake above"),
            Outcome::Blocked => (Style::new(), "not judged", " until the stages above are right"),
        };
        format!("  {:<17}{style}{word}{style:#}{rest}\n", stage.name())
    };
    diagnosis.stages.iter().map(line).collect()
}

/// Formats one finding in the style of a compiler error. If the `earlier` finding has the same input, the input and the
/// matrices are not repeated.
fn error(finding: &Finding, earlier: Option<&Finding>, named: &[Fault], rules: Rules) -> String {
    let title = finding.fault.map_or("Wrong, and no known mistake fits", |fault| fault.entry().name);
    let mut text = format!("\n{BAD}error[{}]{BAD:#}: {STRONG}{title}{STRONG:#}\n", finding.id());
    let bar = format!("{MARGIN}   |{MARGIN:#}");
    if earlier.is_some_and(|earlier| earlier.lines == finding.lines) {
        text += &format!("{bar} The input above also shows this mistake.\n");
    } else if let (Some(expected), Some(actual)) = (finding.expected.last(), finding.actual.last()) {
        text.extend(
            (1..).zip(&finding.lines).map(|(number, line)| format!("{MARGIN} {number} |{MARGIN:#} {line}\n")),
        );
        text += &format!("{bar}\n{bar}   {:<40}yours, with [differences] marked\n", "expected");
        for row in 0..4 {
            text += &format!(
                "{bar} {}    {}\n",
                cells(expected, row, &[false; 16]),
                cells(actual, row, &finding.differences).trim_end()
            );
        }
    }
    let notes = [
        ("seen", finding.observation.as_deref()),
        ("hint", finding.fault.map(|fault| hint(fault, named, rules))),
    ];
    let note = |(kind, note): (&str, Option<&str>)| {
        Some(format!("{MARGIN}   ={MARGIN:#} {STRONG}{kind}{STRONG:#}: {}\n", note?))
    };
    text + &notes.into_iter().filter_map(note).collect::<String>()
}

/// Formats one row of a view matrix, with brackets around the cells that differ. `differences` is in column-major
/// order.
fn cells(view: &Mat4, row: usize, differences: &[bool; 16]) -> String {
    let cell = |column: usize| {
        let number = fitted(view[(row, column)], 3, CELL_WIDTH);
        let (padding, digits) = number.split_at(number.len() - number.trim_start().len());
        if differences[4 * column + row] {
            format!("{padding}{BAD}[{digits}]{BAD:#}")
        } else {
            format!(" {number} ")
        }
    };
    (0..4).map(cell).collect()
}

fn ids(faults: Faults) -> Vec<&'static str> {
    faults.iter().map(Fault::id).collect()
}

pub fn json(rules: Rules, verdict: &Verdict) -> String {
    let texts = |lines: &[Input]| lines.iter().map(Input::to_string).collect::<Value>();
    let mut report = json!({
        "verdict": "wrong",
        "task": rules.task.name(),
        "convention": rules.convention.name(),
        "right_with": verdict.right_with().map(|other| other.flags_in_place_of(rules)),
        "faults": ["unknown"],
        "alternatives": [],
        "shortest": [],
        "stages": {},
        "findings": [],
    });
    let Some(diagnosis) = &verdict.diagnosis else { return format!("{report}\n") };
    let named = diagnosis.named();
    let finding = |finding: &Finding| {
        json!({
            "fault": finding.id(),
            "stage": finding.stage.name(),
            "input": texts(&finding.lines),
            "expected": finding.expected.last().map(rows),
            "actual": finding.actual.last().map(rows),
            "hint": finding.fault.map(|fault| hint(fault, &named, rules)).or(finding.observation.as_deref()),
        })
    };
    report["verdict"] = if diagnosis.is_right() { "right" } else { "wrong" }.into();
    report["faults"] = diagnosis.ids().into();
    report["alternatives"] = diagnosis.alternatives.iter().copied().map(ids).collect();
    report["shortest"] = texts(diagnosis.shortest_finding().map_or(&[], |finding| &finding.lines));
    report["stages"] =
        diagnosis.stages.iter().map(|(stage, outcome)| (stage.name(), outcome.name())).collect();
    report["findings"] = diagnosis.findings.iter().map(finding).collect();
    format!("{report}\n")
}
