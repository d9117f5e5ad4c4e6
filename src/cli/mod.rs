//! The program: reads the command line and does what it says.

mod arguments;
mod check;
mod explain;
mod json;
mod progress;
mod report;
mod starter;
mod table;

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use arguments::{Arguments, Job, RunArguments, WindowArguments};
use clap::Parser;
use clap::error::{ContextKind, ContextValue};
use progress::progress;

use crate::headless::{self, Screen};
use crate::simulator::Simulator;
use crate::{files, window};

/// As the program exits with it.
#[derive(Clone, Copy)]
enum Status {
    Done = 0,
    /// The thing checked is wrong.
    Wrong = 1,
    /// Also for bad usage or input.
    CouldNotRun = 2,
}

impl Status {
    fn of(is_right: bool) -> Self {
        if is_right { Self::Done } else { Self::Wrong }
    }
}

pub fn main() -> ExitCode {
    let arguments = Arguments::try_parse().unwrap_or_else(|mut error| {
        if error.kind() == clap::error::ErrorKind::InvalidSubcommand {
            let tip = "to watch a flight file, write `triad play FILE`";
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
        }
        error.exit()
    });
    let done = |()| Status::Done;
    let result = match arguments.job {
        None => fly(arguments.window, None, false).map(done),
        Some(Job::Play { flight, present, window }) => fly(window, Some(&flight), present).map(done),
        Some(Job::Run(arguments)) => run(&arguments).map(done),
        Some(Job::Check(arguments)) => check::check(&arguments),
        Some(Job::Starter { language, print }) => starter::write(language, print).map(done),
        Some(Job::Explain(arguments)) => explain::explain(&arguments),
    };
    let status = result.unwrap_or_else(|error| {
        files::report(&format!("{error:#}"));
        Status::CouldNotRun
    });
    ExitCode::from(status as u8)
}

fn fly(arguments: WindowArguments, flight_path: Option<&Path>, present: bool) -> anyhow::Result<()> {
    let WindowArguments { camera, size, bare, max_fps, record, verbose } = arguments;
    ensure!(record.as_deref() != Some(Path::new("-")), "--record needs a file's name");
    if let (Some(flight), Some(record)) = (flight_path, &record) {
        spare_the_flight(flight, record)?;
    }
    let flight = flight_path.map(files::read_flight).transpose()?;
    let opening = match flight {
        Some(flight) => window::Opening::Flight { flight, present },
        None => window::Opening::Free,
    };
    window::run(window::Options { camera, size, bare, max_fps, record, opening, verbose })
}

fn run(arguments: &RunArguments) -> anyhow::Result<()> {
    let flight = files::read_flight(&arguments.flight)?;
    if let Some(path) = &arguments.png {
        spare_the_flight(&arguments.flight, path)?;
    }
    let world = flight.replay(progress("flying", flight.work()));
    let text = match arguments.format {
        Some(format) => format.code(world.pilot())?,
        None if arguments.json => report::json(&world),
        None => report::text(&world),
    };
    if let Some(path) = &arguments.png {
        let mut screen = Screen::new(arguments.size, arguments.bare);
        screen.overlay.arrangement = arguments.view;
        let progress = progress("drawing", arguments.size[1].into());
        files::replace(path, |file| headless::write_png(&Simulator::from(world), screen, file, progress))?;
    }
    print(&text)
}

/// Colours reach only a terminal, and minus signs are plain, as the reader may be a script. It may also have left.
fn print(text: &str) -> anyhow::Result<()> {
    match anstream::stdout().write_all(text.replace('−', "-").as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

fn spare_the_flight(flight: &Path, output: &Path) -> anyhow::Result<()> {
    let is_same =
        matches!((flight.canonicalize(), output.canonicalize()), (Ok(read), Ok(written)) if read == written);
    ensure!(!is_same, "{} is the flight itself, which would be lost; choose another name", output.display());
    Ok(())
}
