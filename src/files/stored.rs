//! The TOML files that are remembered from one run to the next: settings, steps and lesson progress.
//!
//! The user or another window may change such a file at any time. So each save reads the file again,
//! merges this window's changes into it, and edits only the values that differ. That keeps comments too.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item, Table};

use super::{atomic, name_of};
use crate::flight::{Flight, Line, MOST_BYTES};
use crate::lesson::Progress;
use crate::settings::Settings;
use crate::steps::Steps;

/// The format version of all three files. A file that does not state one has version 1.
const VERSION: i64 = 1;

pub trait Storable: Clone + Default + PartialEq {
    /// Where the file belongs, if the system has a folder for it.
    fn path() -> Option<PathBuf>;
    fn from_table(table: toml::Table) -> anyhow::Result<Self>;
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
    /// `None` if there is no file that may be written.
    path: Option<PathBuf>,
    /// The value that this window last loaded or saved.
    pub value: T,
}

impl<T: Storable> Stored<T> {
    /// If the file cannot be read, this returns the default value and the problem, and the file is never written.
    pub fn open(path: Option<PathBuf>) -> (Self, Option<anyhow::Error>) {
        let unsaved = Self { path: None, value: T::default() };
        let Some(path) = path else { return (unsaved, None) };
        match read(&path) {
            Ok((_, value)) => (Self { path: Some(path), value }, None),
            Err(cause) => {
                let problem = format!(
                    "cannot read {}. It is kept as it is, and changes are not remembered until you correct or delete it",
                    name_of(&path)
                );
                (unsaved, Some(cause.context(problem)))
            }
        }
    }

    /// Saves `value` if it differs from the last value that was saved. It may return a message for the user.
    pub fn save(&mut self, value: &T) -> anyhow::Result<Option<String>> {
        let Some(path) = self.path.as_ref().filter(|_| *value != self.value) else { return Ok(None) };
        let message =
            update(path, &self.value, value).with_context(|| format!("cannot write {}", name_of(path)))?;
        self.value = value.clone();
        Ok(message)
    }
}

/// Returns the file's text and its value. A missing file is the same as an empty one.
fn read<T: Storable>(path: &Path) -> anyhow::Result<(String, T)> {
    let text = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        file => super::read_text(file?, MOST_BYTES)?,
    };
    let mut table: toml::Table = text.parse()?;
    let value = match table.remove("version") {
        None | Some(toml::Value::Integer(VERSION)) if table.is_empty() => T::default(),
        None | Some(toml::Value::Integer(VERSION)) => T::from_table(table)?,
        Some(other) => bail!("it has version {other}, and this Triad reads version {VERSION}"),
    };
    Ok((text, value))
}

fn update<T: Storable>(path: &Path, before: &T, now: &T) -> anyhow::Result<Option<String>> {
    let (text, stored) = read::<T>(path)?;
    let Merged { value, displaced } = now.merge(before, &stored);
    if value == stored {
        return Ok(None);
    }
    ensure!(
        !text.contains('\u{fffd}'),
        "it is not UTF-8, so its comments would be damaged; save it as UTF-8"
    );
    atomic::ensure_writable(path)?;
    std::fs::create_dir_all(atomic::folder_of(path))?;

    let mut document: DocumentMut = text.parse()?;
    let new_document: DocumentMut = format!("version = {VERSION}\n{}", value.to_toml()?).parse()?;
    copy_values(new_document.as_table(), document.as_table_mut());
    let mut message = None;
    if let Some(flight) = displaced {
        let kept = atomic::save_under_free_name(atomic::old_names(path), flight.text().as_bytes())?;
        message = Some(format!("Another window had saved other steps. They are kept in {}", name_of(&kept)));
    }
    atomic::replace(path, document.to_string().as_bytes())?;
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

    /// Only the settings that were changed in this window are taken from it.
    fn merge(&self, before: &Self, stored: &Self) -> Merged<Self> {
        fn newest<V: PartialEq>(now: V, before: V, stored: V) -> V {
            if now == before { stored } else { now }
        }
        Merged::from(Self {
            theme: newest(self.theme, before.theme, stored.theme),
            scale: newest(self.scale, before.scale, stored.scale),
            invert_pitch: newest(self.invert_pitch, before.invert_pitch, stored.invert_pitch),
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
    fn path() -> Option<PathBuf> {
        Some(dirs::data_dir()?.join("triad").join("progress.toml"))
    }

    fn from_table(table: toml::Table) -> anyhow::Result<Self> {
        Ok(table.try_into()?)
    }

    fn to_toml(&self) -> anyhow::Result<String> {
        Ok(toml::to_string(self)?)
    }

    fn merge(&self, before: &Self, stored: &Self) -> Merged<Self> {
        let mut merged = self.clone();
        // A lesson that this window has not touched stays at the page where another window left it.
        merged
            .lessons
            .retain(|name, standing| *standing != before.of(name) || !stored.lessons.contains_key(name));
        merged.absorb(stored.clone());
        merged.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Theme;
    use crate::world::Fleet;

    fn open<T: Storable>(path: &Path) -> Stored<T> {
        let (stored, problem) = Stored::open(Some(path.into()));
        assert!(problem.is_none(), "{problem:?}");
        stored
    }

    fn steps(start: &str, lines: &str) -> Steps {
        let start: Fleet = *Flight::parse(start).unwrap().replay(|_| {}).fleet();
        Steps::of_flight(start, &Flight::parse(lines).unwrap()).unwrap()
    }

    #[test]
    fn changing_a_setting_keeps_comments_and_the_changes_of_others() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        std::fs::write(
            &path,
            "# For room 12\nscale = 1.5   # the projector\n\n# Mine\ntheme = 'dark'\n# End\n",
        )
        .unwrap();
        let [mut first, mut second] = [(); 2].map(|()| open::<Settings>(&path));
        first.save(&Settings { scale: 1.2, ..first.value }).unwrap();
        let text = std::fs::read_to_string(&path).unwrap();
        assert!(
            text.starts_with("# For room 12\nscale = 1.2   # the projector\n\n# Mine\ntheme = 'dark'\n"),
            "{text}"
        );
        assert!(text.contains("# End"), "{text}");

        second.save(&Settings { theme: Theme::Light, ..second.value }).unwrap();
        assert_eq!(
            open::<Settings>(&path).value,
            Settings { scale: 1.2, theme: Theme::Light, ..Settings::default() }
        );
    }

    #[test]
    fn a_save_that_failed_is_tried_again_and_a_damaged_file_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        let (mut stored, changed) = (open::<Settings>(&path), Settings { scale: 2.0, ..Settings::default() });
        std::fs::write(&path, "scale = ").unwrap();
        assert!(stored.save(&changed).is_err());
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "scale = ");
        std::fs::remove_file(&path).unwrap();
        stored.save(&changed).unwrap();
        assert_eq!(open::<Settings>(&path).value, changed);
    }

    #[test]
    fn a_second_window_never_loses_the_steps_of_the_first() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("steps.toml");
        let [mut first, mut second] = [(); 2].map(|()| open::<Steps>(&path));
        let (first_list, second_list) = (steps("", "pitch 30\nyaw 30"), steps("up 2", "roll 5"));
        first.save(&first_list).unwrap();

        // Opening the Step tab starts an empty list at the camera.
        second.save(&steps("up 2", "")).unwrap();
        assert_eq!(open::<Steps>(&path).value, first_list);

        assert!(second.save(&second_list).unwrap().unwrap().contains("steps.old-1.triad"));
        assert_eq!(open::<Steps>(&path).value, second_list);
        let kept = std::fs::read_to_string(folder.path().join("steps.old-1.triad")).unwrap();
        assert_eq!(kept, first_list.flight().text());
    }

    #[test]
    fn two_windows_keep_each_others_progress() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("progress.toml");
        std::fs::write(&path, "[lessons]\nturn = { page = 1 }\n").unwrap();
        let [mut first, mut second] = [(); 2].map(|()| open::<Progress>(&path));
        for (window, lesson) in [(&mut first, "turn"), (&mut second, "pole")] {
            let mut progress = window.value.clone();
            progress.lessons.entry(lesson.into()).or_default().page = 3;
            window.save(&progress).unwrap();
        }
        let progress = open::<Progress>(&path).value;
        assert_eq!([progress.of("turn").page, progress.of("pole").page], [3, 3]);
    }
}
