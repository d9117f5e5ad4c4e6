//! `triad check`: gets a program's answers, has them diagnosed, and reports.

mod report;

use std::path::Path;
use std::time::Duration;

use anyhow::{anyhow, bail, ensure};
use triad_check::checker::{Answers, Input, Replay, Rules, Task, Verdict, text_of};
use triad_text::{counted, printable};

use super::arguments::CheckArguments;
use super::{Status, print};
use crate::app::{Ending, Opening, ProgramRun, Stream, StudentProgram};
use crate::platform::native::files::{self, Content, Output};
use crate::platform::native::student_process::StudentProcess;
use crate::platform::native::window;

const ERROR_LINES_SHOWN: usize = 8;
const OWN_FLAGS: [&str; 4] = ["--task", "--convention", "--json", "--show"];

pub fn check(arguments: &CheckArguments) -> anyhow::Result<Status> {
    let rules = Rules { task: arguments.task, convention: arguments.convention };
    let script = rules.task.script();
    if let Some(path) = &arguments.write_commands {
        let commands = text_of(&script);
        if path == Path::new("-") {
            print(&commands)?;
        } else {
            let texts = Task::ALL.map(|task| text_of(&task.script())).into();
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
    let mut student = Student {
        program: &StudentProcess(&arguments.program),
        limit: arguments.timeout,
        can_be_asked: arguments.answers.is_none(),
        errors: String::new(),
        answered: 0,
    };
    let answers = match &arguments.answers {
        Some(path) => {
            let (name, text) = files::read_named(path, ProgramRun::MAX_BYTES)?;
            Ok(Answers::read(&text, &script).map_err(|cause| anyhow!("cannot judge {name}: {cause}"))?)
        }
        None => student.ask(&script),
    };
    let errors = std::mem::take(&mut student.errors);
    // One that knows only `lookat` stops at the first other line, or passes over them all.
    let is_placing = |line: &&Input| matches!(line, Input::LookAt(_));
    let placings = [script.iter().take_while(is_placing).count(), script.iter().filter(is_placing).count()];
    let may_only_place = answers.is_ok() || placings.contains(&student.answered);
    let ask =
        |task: Task| (task != Task::LookAt || may_only_place).then(|| student.ask(&task.script()).ok())?;
    let verdict = Verdict::reach(rules, answers.as_ref().ok(), ask);
    let answers = match answers {
        Err(trouble) if verdict.right_with().is_none() => return Err(trouble),
        answers => answers.inspect_err(|trouble| files::report(&format!("{trouble:#}"))).ok(),
    };

    let chatter = answers.as_ref().and_then(|answers| answers.chatter.as_ref());
    chatter.iter().for_each(|chatter| {
        files::report(&format!("passed over {chatter}; send debugging to standard error"))
    });
    if answers.as_ref().is_some_and(|answers| answers.views.iter().flatten().any(|cell| !cell.is_finite())) {
        files::report(&format!("the program printed NaN or infinity{errors}"));
    }
    print(&if arguments.json {
        report::json(rules, &verdict)
    } else {
        report::text(rules, &verdict, answers.as_ref())
    })?;

    if let (true, Some(diagnosis), Some(answers)) = (arguments.show, &verdict.diagnosis, &answers) {
        let replay = Replay::of(diagnosis, answers, |lines| student.ask(lines).ok());
        window::run(window::Options::opening(Opening::Replay(replay)))?;
    }
    Ok(Status::of(verdict.diagnosis.is_some_and(|diagnosis| diagnosis.is_right())))
}

struct Student<'a> {
    program: &'a dyn StudentProgram,
    limit: Duration,
    /// A program that cannot be started, or that had to be stopped, is not tried again.
    can_be_asked: bool,
    /// The end of its last standard error, ready to follow a message.
    errors: String,
    /// How many matrices it printed when it last could not be judged.
    answered: usize,
}

impl Student<'_> {
    fn ask(&mut self, lines: &[Input]) -> anyhow::Result<Answers> {
        ensure!(std::mem::take(&mut self.can_be_asked), "there is no program to ask");
        let ProgramRun { ending, output, errors } = self.program.run(text_of(lines), self.limit)?;
        self.can_be_asked = matches!(ending, Ending::Finished | Ending::Crashed(_));
        self.errors = tail(&errors);
        let is_clean_exit = ending == Ending::Finished;
        let refusal = match is_clean_exit.then(|| Answers::read(&output, lines)) {
            Some(Ok(answers)) => return Ok(answers),
            read => read.and_then(Result::err),
        };
        self.answered = Answers::count_in(&output);
        let progress = || match self.answered {
            0 => "before printing a matrix".to_owned(),
            done if done >= lines.len() => "after answering every line".to_owned(),
            done => format!("after answering {}; the next was `{}`", counted(done, "line"), lines[done]),
        };
        let cause = match ending {
            Ending::Finished => refusal.map(|refusal| refusal.to_string()).unwrap_or_default(),
            Ending::Crashed(status) => format!("it crashed ({status}) {}", progress()),
            Ending::OutOfTime => format!(
                "it was stopped at the time limit of {} s, {}\n  It must end when its input does. A slow one needs --timeout",
                self.limit.as_secs_f64(),
                progress()
            ),
            Ending::TooMuchOutput(stream) => format!(
                "it printed too much, and was stopped at the limit of {} MiB of standard {}\n  It must end when its input does",
                ProgramRun::MAX_BYTES >> 20,
                if stream == Stream::Output { "output" } else { "error" }
            ),
        };
        bail!("cannot judge the program: {cause}{}", self.errors)
    }
}

fn tail(errors: &str) -> String {
    let lines: Vec<&str> =
        errors.lines().rev().filter(|line| !line.trim().is_empty()).take(ERROR_LINES_SHOWN).collect();
    let quoted: String = lines.iter().rev().map(|line| format!("\n  | {}", printable(line, 160))).collect();
    if quoted.is_empty() { quoted } else { format!("\n  Its standard error ended:{quoted}") }
}
