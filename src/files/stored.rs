//! What is remembered from one run to the next: the settings, the list of steps and the progress through the lessons.

use std::fs::File;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail};
use serde::{Deserialize, Serialize};

use crate::flight::{Flight, Line, MOST_BYTES};
use crate::lesson::Progress;
use crate::settings::Settings;
use crate::steps::Steps;

/// Of every file. A file without one has version 1.
const VERSION: i64 = 1;

pub trait Storable: Clone + Default + PartialEq {
    fn path() -> Option<PathBuf>;
    fn from_table(table: toml::Table) -> anyhow::Result<Self>;
    fn to_toml(&self) -> anyhow::Result<String>;

    /// What to write, given what another window may have written meanwhile.
    fn merged_with_stored(&self) -> anyhow::Result<Self> {
        Ok(self.clone())
    }
}

pub struct Stored<T> {
    /// `None` where there is no file that may be written.
    path: Option<PathBuf>,
    pub value: T,
}

impl<T: Storable> Stored<T> {
    /// A file that cannot be read gives the default and a problem to report, and is then left alone.
    pub fn open() -> (Self, Option<anyhow::Error>) {
        let read = |path: &PathBuf| match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(T::default()),
            file => {
                let mut table: toml::Table = super::read_text(file?, MOST_BYTES)?.parse()?;
                match table.remove("version") {
                    None | Some(toml::Value::Integer(VERSION)) => T::from_table(table),
                    Some(other) => bail!("it has version {other}, and this Triad reads version {VERSION}"),
                }
            }
        };
        let Some(path) = T::path() else { return (Self { path: None, value: T::default() }, None) };
        match read(&path) {
            Ok(value) => (Self { path: Some(path), value }, None),
            Err(cause) => {
                let problem = format!(
                    "cannot read {}. It is kept as it is, and changes are not remembered until it is mended or deleted",
                    path.display()
                );
                (Self { path: None, value: T::default() }, Some(cause.context(problem)))
            }
        }
    }

    /// Writes only what has changed.
    pub fn keep(&mut self, value: &T) -> anyhow::Result<()> {
        let Some(path) = self.path.as_ref().filter(|_| *value != self.value) else { return Ok(()) };
        self.value = value.clone();
        path.parent()
            .map_or(Ok(()), std::fs::create_dir_all)
            .with_context(|| format!("cannot write {}", path.display()))?;
        super::replace(path, |file| {
            Ok(write!(file, "version = {VERSION}\n{}", value.merged_with_stored()?.to_toml()?)?)
        })
    }
}

impl Storable for Settings {
    fn path() -> Option<PathBuf> {
        Some(dirs::config_dir()?.join("triad").join("settings.toml"))
    }

    fn from_table(table: toml::Table) -> anyhow::Result<Self> {
        let settings: Self = table.try_into()?;
        settings.check().map_err(anyhow::Error::msg)?;
        Ok(settings)
    }

    fn to_toml(&self) -> anyhow::Result<String> {
        Ok(toml::to_string(self)?)
    }
}

/// Both lists hold lines of a flight file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StepsFile {
    done: usize,
    setup: Vec<String>,
    steps: Vec<String>,
}

impl Storable for Steps {
    fn path() -> Option<PathBuf> {
        Some(dirs::data_dir()?.join("triad").join("steps.toml"))
    }

    fn from_table(table: toml::Table) -> anyhow::Result<Self> {
        let file: StepsFile = table.try_into()?;
        let read = |start: &Self, name: &str, lines: &[String]| {
            let flight =
                Flight::parse(&lines.join("\n")).map_err(|error| anyhow!("`{name}`, entry {error}"))?;
            anyhow::Ok(Self::of_flight(*start.fleet_after(start.lines().len()), &flight)?)
        };
        let mut steps = read(&read(&Self::default(), "setup", &file.setup)?, "steps", &file.steps)?;
        steps.seek(file.done);
        Ok(steps)
    }

    fn to_toml(&self) -> anyhow::Result<String> {
        let texts = |lines: &[Line]| lines.iter().map(Line::to_string).collect();
        Ok(toml::to_string_pretty(&StepsFile {
            done: self.done(),
            setup: texts(&self.setup()),
            steps: texts(self.lines()),
        })?)
    }
}

impl Storable for Progress {
    fn path() -> Option<PathBuf> {
        Some(dirs::data_dir()?.join("triad").join("progress.toml"))
    }

    fn from_table(table: toml::Table) -> anyhow::Result<Self> {
        Ok(table.try_into()?)
    }

    fn to_toml(&self) -> anyhow::Result<String> {
        Ok(toml::to_string(self)?)
    }

    fn merged_with_stored(&self) -> anyhow::Result<Self> {
        let (mut merged, (stored, problem)) = (self.clone(), Stored::open());
        merged.absorb(stored.value);
        problem.map_or(Ok(merged), Err)
    }
}
