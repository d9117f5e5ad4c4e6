//! `triad check`: runs a student's camera program, diagnoses its output, and prints the verdict.

mod report;

use std::path::Path;
use std::time::Duration;

use anyhow::{anyhow, bail, ensure};
use triad_check::checker::{Answers, Input, Replay, Rules, Task, Verdict, script_text};
use triad_text::{counted, printable};

use super::arguments::CheckArguments;
use super::{Status, print};
use crate::app::{Ending, Opening, ProgramRun, Stream, StudentProgram};
use crate::platform::native::files::{self, Content, Output};
use crate::platform::native::student_process::StudentProcess;
use crate::platform::native::window;

const ERROR_LINES_SHOWN: usize = 8;
/// Triad's flags that a user might put after the program's name by mistake.
const OWN_FLAGS: [&str; 4] = ["--task", "--convention", "--json", "--show"];

pub fn check(arguments: &CheckArguments) -> anyhow::Result<Status> {
    let rules = Rules { task: arguments.task, convention: arguments.convention };
    let script = rules.task.script();
    if let Some(path) = &arguments.write_commands {
        let commands = script_text(&script);
        if path == Path::new("-") {
            print(&commands)?;
        } else {
            let texts = Task::ALL.map(|task| script_text(&task.script())).into();
            let description = "commands that `--write-commands` wrote";
            Output::new(path, Content::FixedText { description, texts })?.write_text(&commands)?;
        }
        return Ok(Status::Done);
    }
    if let Some(flag) = OWN_FLAGS.into_iter().find(|flag| arguments.program.iter().any(|word| word == flag)) {
        files::report(&format!(
            "{flag} comes after the program's name, so it went to the program; Triad's own flags go before `--`"
        ));
    }
    let mut runner = ProgramRunner {
        program: &StudentProcess(&arguments.program),
        time_limit: arguments.timeout,
        can_run: arguments.answers.is_none(),
        errors: String::new(),
        answered: 0,
    };
    let answers = match &arguments.answers {
        Some(path) => {
            let (name, text) = files::read_text_file(path, ProgramRun::MAX_BYTES)?;
            Ok(Answers::read(&text, &script).map_err(|cause| anyhow!("cannot judge {name}: {cause}"))?)
        }
        None => runner.ask(&script),
    };
    let errors = std::mem::take(&mut runner.errors);
    // A program that implements only `lookat` either stops at the first other command or ignores all other commands. So
    // if it failed, it is tried on the `lookat` task only when the number of matrices that it printed fits one of those
    // cases.
    let is_look_at = |line: &&Input| matches!(line, Input::LookAt(_));
    let look_at_counts =
        [script.iter().take_while(is_look_at).count(), script.iter().filter(is_look_at).count()];
    let may_be_look_at_only = answers.is_ok() || look_at_counts.contains(&runner.answered);
    let ask = |task: Task| {
        if task == Task::LookAt && !may_be_look_at_only {
            return None;
        }
        runner.ask(&task.script()).ok()
    };
    let verdict = Verdict::of(rules, answers.as_ref().ok(), ask);
    let answers = match answers {
        Ok(answers) => Some(answers),
        Err(error) if verdict.right_with().is_none() => return Err(error),
        Err(error) => {
            files::report(&format!("{error:#}"));
            None
        }
    };

    if let Some(note) = answers.as_ref().and_then(|answers| answers.ignored_lines.as_ref()) {
        files::report(&format!("ignored {note}; print debug output to standard error instead"));
    }
    if answers.as_ref().is_some_and(|answers| answers.views.iter().flatten().any(|cell| !cell.is_finite())) {
        files::report(&format!("the program printed NaN or infinity{errors}"));
    }
    print(&if arguments.json {
        report::json(rules, &verdict)
    } else {
        report::text(rules, &verdict, answers.as_ref())
    })?;

    if arguments.show
        && let Some(diagnosis) = &verdict.diagnosis
        && let Some(answers) = &answers
    {
        let replay = Replay::of(diagnosis, answers, |lines| {
            // A file of answers has no program that could be run again.
            let answers = runner.can_run.then(|| runner.ask(lines))?;
            answers.inspect_err(|error| files::report(&format!("in the run for --show, {error:#}"))).ok()
        });
        window::run(window::Options::opening(Opening::Replay(replay)))?;
    }
    Ok(Status::of(verdict.diagnosis.is_some_and(|diagnosis| diagnosis.is_right())))
}

/// Runs the student's program, possibly several times, and remembers how the last run went.
struct ProgramRunner<'a> {
    program: &'a dyn StudentProgram,
    time_limit: Duration,
    /// False if there is no program, or once it has failed to start or had to be stopped. It is then not run again.
    can_run: bool,
    /// The last lines that the latest run wrote to standard error, formatted to be appended to a message.
    errors: String,
    /// The number of matrices that were printed by the last run whose output could not be judged.
    answered: usize,
}

impl ProgramRunner<'_> {
    /// Runs the program with `lines` as its input, and returns the matrices that it printed.
    fn ask(&mut self, lines: &[Input]) -> anyhow::Result<Answers> {
        ensure!(self.can_run, "there is no program to run");
        // This stays false if the next line returns an error.
        self.can_run = false;
        let ProgramRun { ending, output, errors } = self.program.run(script_text(lines), self.time_limit)?;
        self.can_run = matches!(ending, Ending::Finished | Ending::Crashed(_));
        self.errors = tail(&errors);
        let progress = || match Answers::count_in(&output) {
            0 => "before printing a matrix".to_owned(),
            done if done >= lines.len() => "after answering every line".to_owned(),
            done => format!("after answering {}; the next was `{}`", counted(done, "line"), lines[done]),
        };
        let cause = match ending {
            Ending::Finished => match Answers::read(&output, lines) {
                Ok(answers) => return Ok(answers),
                Err(bad_output) => bad_output.to_string(),
            },
            Ending::Crashed(status) => format!("it crashed ({status}) {}", progress()),
            Ending::TimedOut => format!(
                "it was stopped at the time limit of {} s, {}\n  It must exit when its input ends. If it is only slow, raise --timeout",
                self.time_limit.as_secs_f64(),
                progress()
            ),
            Ending::TooMuchOutput(stream) => format!(
                "it printed too much, and was stopped at the limit of {} MiB of standard {}\n  It must exit when its input ends",
                ProgramRun::MAX_BYTES >> 20,
                if stream == Stream::Output { "output" } else { "error" }
            ),
        };
        self.answered = Answers::count_in(&output);
        bail!("cannot judge the program: {cause}{}", self.errors)
    }
}

/// Quotes the last lines of a program's standard error. Returns an empty string if there are none.
fn tail(errors: &str) -> String {
    let lines: Vec<&str> =
        errors.lines().rev().filter(|line| !line.trim().is_empty()).take(ERROR_LINES_SHOWN).collect();
    let quoted: String = lines.iter().rev().map(|line| format!("\n  | {}", printable(line, 160))).collect();
    if quoted.is_empty() { quoted } else { format!("\n  Its standard error ended with:{quoted}") }
}
