//! The TOML files that are remembered from one run to the next: settings, steps, lesson progress, best runs and code.
//!
//! The user or another window may change such a file at any time. So each save reads the file again,
//! merges this window's changes into it, and edits only the values that differ. That keeps comments too.

use anyhow::{Context, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item, Table};
use triad_sim::flight::{Flight, line_texts};
use triad_sim::lesson::Progress;
use triad_sim::race::{BestRun, BestRuns};
use triad_sim::steps::Steps;

use super::platform::{Storage, StoredFile};
use crate::ui::settings::Settings;

pub trait Storable: Clone + Default + PartialEq {
    const FILE: StoredFile;
    /// The format version that is written. Every earlier one can be read. A file that does not state one has version 1.
    const VERSION: i64 = 1;
    fn from_table(table: toml::Table, version: i64) -> anyhow::Result<Self>;
    fn to_toml(&self) -> anyhow::Result<String>;
    /// Decides what to store. This window has changed `before` into `self`, and the file now holds `stored`.
    fn merge(&self, before: &Self, stored: &Self) -> Merged<Self>;
}

pub struct Merged<T> {
    value: T,
    /// Another window's work that could not be merged, as a flight to keep in a file of its own.
    displaced: Option<Flight>,
}

impl<T> From<T> for Merged<T> {
    fn from(value: T) -> Self {
        Self { value, displaced: None }
    }
}

pub struct Stored<T> {
    /// The value that this window last loaded or saved.
    pub value: T,
    /// False if the file could not be read. Such a file is never written.
    is_usable: bool,
}

impl<T: Storable> Stored<T> {
    /// If the file cannot be read, this uses the default value and adds a message to `problems`.
    pub fn load(storage: &dyn Storage, problems: &mut Vec<String>) -> Self {
        match storage.read(T::FILE).and_then(|text| parse(&text)) {
            Ok(value) => Self { value, is_usable: true },
            Err(cause) => {
                problems.push(format!(
                    "cannot read {}. It is kept as it is, and changes are not remembered until you correct or delete it and start Triad again: {cause:#}",
                    storage.describe(T::FILE)
                ));
                Self { value: T::default(), is_usable: false }
            }
        }
    }

    /// Saves `value` if it differs from the last value that was saved. It may return a message for the user.
    pub fn save(&mut self, storage: &mut dyn Storage, value: &T) -> anyhow::Result<Option<String>> {
        if !self.is_usable || *value == self.value {
            return Ok(None);
        }
        let message = update(storage, &self.value, value)
            .with_context(|| format!("cannot write {}", storage.describe(T::FILE)))?;
        self.value = value.clone();
        Ok(message)
    }
}

fn parse<T: Storable>(text: &str) -> anyhow::Result<T> {
    let mut table: toml::Table = text.parse()?;
    let version = known_version(&table.remove("version").unwrap_or(1.into()), T::VERSION)?;
    if table.is_empty() { Ok(T::default()) } else { T::from_table(table, version) }
}

/// Returns the version that a file states, if it is from 1 to `newest`.
pub(super) fn known_version(stated: &toml::Value, newest: i64) -> anyhow::Result<i64> {
    match stated.as_integer() {
        Some(version) if (1..=newest).contains(&version) => Ok(version),
        _ if newest == 1 => bail!("it has version {stated}, and this Triad reads version 1"),
        _ => bail!("it has version {stated}, and this Triad reads versions 1 to {newest}"),
    }
}

fn update<T: Storable>(storage: &mut dyn Storage, before: &T, now: &T) -> anyhow::Result<Option<String>> {
    let text = storage.read(T::FILE)?;
    let stored: T = parse(&text)?;
    let Merged { value, displaced } = now.merge(before, &stored);
    if value == stored {
        return Ok(None);
    }
    // The replacement character may be part of a student's code, which is stored only by the browser.
    ensure!(
        T::FILE == StoredFile::Code || !text.contains('\u{fffd}'),
        "it is not UTF-8, so its comments would be damaged; save it as UTF-8"
    );

    let mut document: DocumentMut = text.parse()?;
    let new_document: DocumentMut = format!("version = {}\n{}", T::VERSION, value.to_toml()?).parse()?;
    copy_values(new_document.as_table(), document.as_table_mut());
    let mut message = None;
    if let Some(flight) = displaced {
        let place = storage.keep_old_steps(&flight.text())?;
        message = Some(format!("Another window had saved other steps. They are kept in {place}"));
    }
    storage.write(T::FILE, &document.to_string())?;
    Ok(message)
}

/// Sets each key of `from` in `to`, and leaves the comments and the layout of `to` as they are.
fn copy_values(from: &Table, to: &mut Table) {
    let meaning = |value: &toml_edit::Value| value.to_string().trim().parse::<toml::Value>().ok();
    for (key, new) in from.iter() {
        match (to.get_mut(key), new) {
            (Some(Item::Table(old)), Item::Table(new)) => copy_values(new, old),
            (Some(Item::Value(old)), Item::Value(new)) => {
                let comments = std::mem::take(old.decor_mut());
                if meaning(old) != meaning(new) {
                    *old = new.clone();
                }
                *old.decor_mut() = comments;
            }
            _ => _ = to.insert(key, new.clone()),
        }
    }
}

impl Storable for Settings {
    const FILE: StoredFile = StoredFile::Settings;

    fn from_table(table: toml::Table, _version: i64) -> anyhow::Result<Self> {
        let settings: Self = table.try_into()?;
        settings.check().map_err(anyhow::Error::msg)?;
        Ok(settings)
    }

    fn to_toml(&self) -> anyhow::Result<String> {
        Ok(toml::to_string(self)?)
    }

    /// Only the settings that were changed in this window are taken from it.
    fn merge(&self, before: &Self, stored: &Self) -> Merged<Self> {
        fn newest<V: PartialEq>(now: V, before: V, stored: V) -> V {
            if now == before { stored } else { now }
        }
        Merged::from(Self {
            theme: newest(self.theme, before.theme, stored.theme),
            convention: newest(self.convention, before.convention, stored.convention),
            scale: newest(self.scale, before.scale, stored.scale),
            invert_pitch: newest(self.invert_pitch, before.invert_pitch, stored.invert_pitch),
            forward_on_w: newest(self.forward_on_w, before.forward_on_w, stored.forward_on_w),
            degrees_per_second: newest(
                self.degrees_per_second,
                before.degrees_per_second,
                stored.degrees_per_second,
            ),
            metres_per_second: newest(
                self.metres_per_second,
                before.metres_per_second,
                stored.metres_per_second,
            ),
        })
    }
}

/// The layout of `steps.toml`. Both lists hold lines of a flight file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StepsFile {
    done: usize,
    setup: Vec<String>,
    steps: Vec<String>,
}

impl Storable for Steps {
    const FILE: StoredFile = StoredFile::Steps;

    fn from_table(table: toml::Table, _version: i64) -> anyhow::Result<Self> {
        let file: StepsFile = table.try_into()?;
        let read = |start: &Self, name: &str, lines: &[String]| {
            let flight =
                Flight::parse(&lines.join("\n")).map_err(|error| anyhow!("`{name}`, entry {error}"))?;
            anyhow::Ok(Self::of_flight(*start.rigs_after(start.lines().len()), &flight)?)
        };
        let mut steps = read(&read(&Self::default(), "setup", &file.setup)?, "steps", &file.steps)?;
        steps.seek(file.done);
        Ok(steps)
    }

    fn to_toml(&self) -> anyhow::Result<String> {
        Ok(toml::to_string_pretty(&StepsFile {
            done: self.done(),
            setup: line_texts(&self.setup()),
            steps: line_texts(self.lines()),
        })?)
    }

    /// Two lists cannot be merged. The one that was edited last is stored, and the other is kept beside it.
    fn merge(&self, before: &Self, stored: &Self) -> Merged<Self> {
        let is_from_another_window = stored.lines() != before.lines();
        if !is_from_another_window {
            self.clone().into()
        } else if self.lines() == before.lines() {
            stored.clone().into()
        } else {
            Merged { value: self.clone(), displaced: (!stored.lines().is_empty()).then(|| stored.flight()) }
        }
    }
}

impl Storable for Progress {
    const FILE: StoredFile = StoredFile::Progress;
    const VERSION: i64 = 2;

    fn from_table(table: toml::Table, version: i64) -> anyhow::Result<Self> {
        let mut progress: Self = table.try_into()?;
        if version == 1 {
            progress.upgrade_from_version_1();
        }
        Ok(progress)
    }

    fn to_toml(&self) -> anyhow::Result<String> {
        Ok(toml::to_string(self)?)
    }

    fn merge(&self, before: &Self, stored: &Self) -> Merged<Self> {
        let mut merged = self.clone();
        // A lesson that this window has not touched stays at the page where another window left it.
        merged.lessons.retain(|name, lesson_progress| {
            *lesson_progress != before.of(name) || !stored.lessons.contains_key(name)
        });
        merged.merge_from(stored.clone());
        merged.into()
    }
}

/// Each course has a table with its best `seconds`, and the `flight` that replays that run.
impl Storable for BestRuns {
    const FILE: StoredFile = StoredFile::Races;

    fn from_table(table: toml::Table, _version: i64) -> anyhow::Result<Self> {
        let mut runs = Self::default();
        for (key, run) in table {
            let seconds = run.get("seconds").and_then(|seconds| {
                seconds
                    .as_float()
                    .or(seconds.as_integer().map(|whole| whole as f64))
                    .filter(|&seconds| seconds >= 0.0)
            });
            let (Some(seconds), Some(flight)) = (seconds, run.get("flight").and_then(toml::Value::as_str))
            else {
                bail!(
                    "{} needs a number called `seconds` and a text called `flight`",
                    triad_text::quoted(&key)
                )
            };
            runs.0.insert(key, BestRun { seconds, flight: flight.into() });
        }
        Ok(runs)
    }

    fn to_toml(&self) -> anyhow::Result<String> {
        let mut file = toml::Table::new();
        for (key, run) in &self.0 {
            let fields = [("seconds".into(), run.seconds.into()), ("flight".into(), (*run.flight).into())];
            file.insert(key.clone(), toml::Table::from_iter(fields).into());
        }
        Ok(file.to_string())
    }

    fn merge(&self, _before: &Self, stored: &Self) -> Merged<Self> {
        let mut merged = stored.clone();
        merged.merge_from(self);
        merged.into()
    }
}
