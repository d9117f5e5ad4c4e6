//! The settings, the steps, the lesson progress, the best runs and the code in one file, for moving them to another
//! browser or computer.

use anyhow::{Context, bail, ensure};
use triad_sim::lesson::Progress;
use triad_sim::race::BestRuns;
use triad_sim::steps::Steps;

use super::code::CodeFiles;
use super::stored::{Storable, known_version};
use crate::ui::settings::Settings;

/// The key that marks a backup. Its value is the format's version.
const MARKER: &str = "triad_backup";
/// Of the parts, only the progress has had more than one version.
const VERSION: i64 = Progress::VERSION;
/// A backup with 1000 steps is about 200 KiB, and a browser stores up to 10 MiB of code.
const MAX_BYTES: usize = 16 << 20;

#[derive(Debug, PartialEq)]
pub struct Backup {
    pub settings: Settings,
    pub steps: Steps,
    pub progress: Progress,
    pub best_runs: BestRuns,
    pub code: CodeFiles,
}

impl Backup {
    pub fn is_one(text: &str) -> bool {
        text.lines().any(|line| line.trim_start().starts_with(MARKER))
    }

    /// Each part is a table with the same keys as its own stored file.
    pub fn text(&self) -> anyhow::Result<String> {
        let mut file = toml::Table::from_iter([(MARKER.into(), VERSION.into())]);
        for (name, text) in [
            ("settings", self.settings.to_toml()?),
            ("steps", self.steps.to_toml()?),
            ("progress", self.progress.to_toml()?),
            ("races", self.best_runs.to_toml()?),
            ("code", self.code.to_toml()?),
        ] {
            file.insert(name.into(), text.parse::<toml::Table>()?.into());
        }
        Ok(format!("# To restore this, drop the file on Triad's window.\n{file}"))
    }

    pub fn parse(text: &str) -> anyhow::Result<Self> {
        ensure!(text.len() <= MAX_BYTES, "it is over the limit of {} MiB for a backup", MAX_BYTES >> 20);
        let mut file: toml::Table = text.parse()?;
        let version = file.get(MARKER).with_context(|| format!("it has no `{MARKER}` at its top"))?;
        let version = known_version(version, VERSION)?;
        Ok(Self {
            settings: part(&mut file, "settings", 1)?,
            steps: part(&mut file, "steps", 1)?,
            progress: part(&mut file, "progress", version)?,
            // The first backups had no best runs and no code.
            best_runs: if file.contains_key("races") {
                part(&mut file, "races", 1)?
            } else {
                BestRuns::default()
            },
            code: if file.contains_key("code") { part(&mut file, "code", 1)? } else { CodeFiles::default() },
        })
    }
}

fn part<T: Storable>(file: &mut toml::Table, name: &str, version: i64) -> anyhow::Result<T> {
    let Some(toml::Value::Table(table)) = file.remove(name) else { bail!("it has no [{name}] table") };
    T::from_table(table, version).with_context(|| format!("its [{name}] table is damaged"))
}
