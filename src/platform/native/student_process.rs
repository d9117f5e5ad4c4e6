//! Runs the student's program without a shell. If it exceeds the limit on time or output, it is stopped together with
//! its child processes.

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

/// How often to check whether the program has exited or run out of time.
const POLL_INTERVAL: Duration = Duration::from_millis(1);
/// How long to keep reading the pipes after the program exits. A limit is needed because a child process that has left
/// the process group could keep them open for ever.
const DRAIN_TIME: Duration = Duration::from_millis(500);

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

/// Returns the command that starts Python on this computer.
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
                "; compile it first, and pass the executable".into()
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

/// Sends `input` to the program, and collects its output until it exits or exceeds a limit.
fn watch(child: &mut dyn ChildWrapper, input: String, limit: Duration) -> anyhow::Result<ProgramRun> {
    let started = Instant::now();
    let (sender, chunks) = mpsc::sync_channel(4);
    if let Some(mut pipe) = child.stdin().take() {
        // A write error is ignored, because a program does not have to read all of its input.
        std::thread::spawn(move || pipe.write_all(input.as_bytes()));
    }
    if let Some(pipe) = child.stdout().take() {
        forward(pipe, Stream::Output, sender.clone());
    }
    if let Some(pipe) = child.stderr().take() {
        forward(pipe, Stream::Error, sender.clone());
    }
    // Only the two threads keep a sender, so the channel disconnects when both pipes have closed.
    drop(sender);

    let mut printed = [Vec::new(), Vec::new()];
    // Once the program has exited, this holds its status and the deadline for reading the rest of its output.
    let mut exit = None;
    let ending = loop {
        match (chunks.recv_timeout(POLL_INTERVAL), exit) {
            (Ok((stream, chunk)), _) => {
                printed[stream as usize].extend(chunk);
                if printed[stream as usize].len() > ProgramRun::MAX_BYTES {
                    break Ending::TooMuchOutput(stream);
                }
            }
            (Err(RecvTimeoutError::Disconnected), Some((status, _))) => break ending_of(status)?,
            (Err(RecvTimeoutError::Disconnected), None) => std::thread::sleep(POLL_INTERVAL / 4),
            (Err(RecvTimeoutError::Timeout), _) => {}
        }
        match exit {
            Some((status, deadline)) if Instant::now() > deadline => break ending_of(status)?,
            Some(_) => {}
            None if started.elapsed() > limit || interrupt::is_requested() => break Ending::TimedOut,
            None => {
                // On Windows the wrapper would also wait for the program's children, so this polls the inner process.
                if let Some(status) = child.inner_mut().try_wait()? {
                    exit = Some((status, Instant::now() + DRAIN_TIME));
                    // Any child process that is still running would keep the pipes open.
                    _ = child.start_kill();
                }
            }
        }
    };
    let [output, errors] = printed.map(|bytes| super::files::decode(&bytes));
    Ok(ProgramRun { ending, output, errors })
}

/// Starts a thread that sends everything it reads from `pipe` to `sender`.
fn forward(mut pipe: impl Read + Send + 'static, stream: Stream, sender: SyncSender<(Stream, Vec<u8>)>) {
    std::thread::spawn(move || {
        let mut buffer = vec![0; 64 << 10];
        loop {
            match pipe.read(&mut buffer) {
                Ok(count @ 1..) if sender.send((stream, buffer[..count].to_vec())).is_ok() => {}
                Err(error) if error.kind() == std::io::ErrorKind::Interrupted => {}
                _ => break,
            }
        }
    });
}
