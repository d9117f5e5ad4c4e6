//! Runs the student's program, with no shell, and stops it and its children at the limits.

use std::ffi::OsString;
use std::io::{ErrorKind, Read, Write};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use anyhow::{Context, anyhow, ensure};
use process_wrap::std::{ChildWrapper, CommandWrap};
use triad_text::printable;

use super::interrupt;
use crate::app::{Ending, ProgramRun, Stream, StudentProgram};

const POLL: Duration = Duration::from_millis(1);
/// For what is still in the pipes, which a child that has left its group could hold open for ever.
const DRAINING: Duration = Duration::from_millis(500);

/// A program's name, followed by its arguments.
pub struct StudentProcess<'a>(pub &'a [OsString]);

impl StudentProgram for StudentProcess<'_> {
    fn run(&self, input: String, time_limit: Duration) -> anyhow::Result<ProgramRun> {
        // The program is in a process group of its own and does not receive Ctrl+C, so it has to be stopped from here.
        interrupt::postpone_during(|| {
            let mut child = start(self.0)?;
            let run = watch(child.as_mut(), input, time_limit);
            // This fails only if every process has already ended.
            _ = child.kill();
            run
        })
    }
}

/// The command that starts Python on this computer.
pub fn python() -> &'static str {
    #[cfg(windows)]
    return if which::which("py").is_ok() { "py" } else { "python" };
    #[cfg(not(windows))]
    "python3"
}

fn ending_of(status: ExitStatus) -> anyhow::Result<Ending> {
    // Windows has a `python3` that does nothing but exit with this status.
    ensure!(
        !(cfg!(windows) && status.code() == Some(9009)),
        "Windows answered with status 9009, which means that the program is not installed\n  For Python, write `-- {} camera.py`",
        python()
    );
    Ok(if status.success() { Ending::Finished } else { Ending::Crashed(status.to_string()) })
}

fn start(program: &[OsString]) -> anyhow::Result<Box<dyn ChildWrapper>> {
    let (name, arguments) = program.split_first().context("name a program after `--`")?;
    // Windows itself looks only for `.exe` files, but programs such as `npx` are `.cmd` files.
    #[cfg(windows)]
    let file = which::which(name).map_or_else(|_| name.clone(), OsString::from);
    #[cfg(not(windows))]
    let file = name;
    let mut command = CommandWrap::with_new(file, |command| {
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn().map_err(|error| {
        let (shown, path) = (printable(&name.to_string_lossy(), 200), Path::new(name));
        let advice = match (error.kind(), path.extension().and_then(|extension| extension.to_str())) {
            (_, Some("py")) if path.is_file() => format!("; write `-- {} {shown}`", python()),
            (ErrorKind::NotFound, _) if ["py", "python", "python3"].contains(&shown.as_str()) => {
                if shown == python() {
                    "; install Python".into()
                } else {
                    format!("; write `{}` instead", python())
                }
            }
            (_, Some("js" | "mjs")) if path.is_file() => format!("; write `-- node {shown}`"),
            (_, Some("c" | "cc" | "cpp" | "rs" | "java")) if path.is_file() => {
                "; compile it, and name the program".into()
            }
            (ErrorKind::NotFound, _) if path.is_file() && path.components().count() == 1 => {
                format!("; write `./{shown}`")
            }
            (ErrorKind::NotFound, _) if shown.contains(' ') => {
                "; there is no shell, so leave out the quotes".into()
            }
            _ => String::new(),
        };
        anyhow!("cannot start `{shown}`: {error}{advice}")
    })
}

fn watch(child: &mut dyn ChildWrapper, input: String, limit: Duration) -> anyhow::Result<ProgramRun> {
    let (started, (sender, chunks)) = (Instant::now(), mpsc::sync_channel(4));
    // A program need not read all of its input.
    child.stdin().take().map(|mut pipe| std::thread::spawn(move || pipe.write_all(input.as_bytes())));
    child.stdout().take().into_iter().for_each(|pipe| forward(pipe, Stream::Output, sender.clone()));
    child.stderr().take().into_iter().for_each(|pipe| forward(pipe, Stream::Error, sender.clone()));
    drop(sender);

    let (mut printed, mut exit) = ([Vec::new(), Vec::new()], None);
    let ending = loop {
        match (chunks.recv_timeout(POLL), exit) {
            (Ok((stream, chunk)), _) => {
                printed[stream as usize].extend(chunk);
                if printed[stream as usize].len() > ProgramRun::MAX_BYTES {
                    break Ending::TooMuchOutput(stream);
                }
            }
            (Err(RecvTimeoutError::Disconnected), Some((status, _))) => break ending_of(status)?,
            (Err(RecvTimeoutError::Disconnected), None) => std::thread::sleep(POLL / 4),
            (Err(RecvTimeoutError::Timeout), _) => {}
        }
        match exit {
            Some((status, deadline)) if Instant::now() > deadline => break ending_of(status)?,
            Some(_) => {}
            None if started.elapsed() > limit || interrupt::is_requested() => break Ending::OutOfTime,
            None => {
                // On Windows the wrapper would wait for the program's children too, so the program itself is asked.
                exit = child.inner_mut().try_wait()?.map(|status| (status, Instant::now() + DRAINING));
                // Whatever it left running would hold the pipes open.
                exit.iter().for_each(|_| _ = child.start_kill());
            }
        }
    };
    let [output, errors] = printed.map(|bytes| super::files::decode(&bytes));
    Ok(ProgramRun { ending, output, errors })
}

fn forward(mut pipe: impl Read + Send + 'static, stream: Stream, sender: SyncSender<(Stream, Vec<u8>)>) {
    std::thread::spawn(move || {
        let mut buffer = vec![0; 64 << 10];
        while let Ok(count @ 1..) = pipe.read(&mut buffer)
            && sender.send((stream, buffer[..count].to_vec())).is_ok()
        {}
    });
}
