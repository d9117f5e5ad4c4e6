//! Keeps the files on disk up to date with the recording in memory.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{Seek, SeekFrom, Write};
use std::path::PathBuf;

use anyhow::Context;
use triad_sim::flight::Recording;

use super::{Output, atomic, display_name};

/// Writes the recording to the file that `--record` named. Without that option it saves only parts that are full.
#[derive(Default)]
pub struct Recorder {
    file: Option<RecordingFile>,
    /// Parts that have reached the limits of a flight file. They stay here until they are safely on disk.
    full_parts: VecDeque<Recording>,
}

impl Recorder {
    /// Also returns where an earlier recording of the same name has been moved to, if there was one.
    pub fn to_file(output: &Output) -> anyhow::Result<(Self, Option<PathBuf>)> {
        let (file, old_path) = output.start_keeping_old_file()?;
        let path = output.path().to_owned();
        let mut file = RecordingFile { file, first_path: path.clone(), path, finished_bytes: 0 };
        file.catch_up(&Recording::default())?;
        Ok((Self { file: Some(file), full_parts: VecDeque::new() }, old_path))
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    /// Saves the `full_parts` and then the `current` part, and calls `on_full` with the path of each full part.
    /// After an error, the next call carries on where this one failed.
    pub fn save(
        &mut self,
        full_parts: Vec<Recording>,
        current: &Recording,
        mut on_full: impl FnMut(PathBuf),
    ) -> anyhow::Result<()> {
        self.full_parts.extend(full_parts);
        while let Some(part) = self.full_parts.front() {
            on_full(match &mut self.file {
                Some(file) => file.finish_part(part)?,
                None => super::save_new("flight", "triad", part.text().as_bytes())?,
            });
            self.full_parts.pop_front();
        }
        match &mut self.file {
            Some(file) => file.catch_up(current),
            None => Ok(()),
        }
    }
}

struct RecordingFile {
    file: File,
    path: PathBuf,
    /// Later parts are named after this path.
    first_path: PathBuf,
    /// How much of the file holds lines that will never change.
    finished_bytes: usize,
}

impl RecordingFile {
    /// The last line is rewritten as it grows, so a key that is held for a minute is still one line.
    fn catch_up(&mut self, recording: &Recording) -> anyhow::Result<()> {
        let new_text = recording.finished_text()[self.finished_bytes..].to_owned() + &recording.last_line();
        self.file
            .seek(SeekFrom::Start(self.finished_bytes as u64))
            .and_then(|_| self.file.write_all(new_text.as_bytes()))
            .with_context(|| format!("cannot record to {}", display_name(&self.path)))?;
        self.finished_bytes = recording.finished_text().len();
        Ok(())
    }

    /// Writes the end of `part`, and moves on to a new file such as `trip-2.triad`. Returns the finished file's path.
    fn finish_part(&mut self, part: &Recording) -> anyhow::Result<PathBuf> {
        self.catch_up(part)?;
        let part_name = |number: u32| {
            let mut name = self.first_path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{}.triad", number + 1));
            self.first_path.with_file_name(name)
        };
        let (file, path) = atomic::create_under_free_name(part_name)
            .with_context(|| format!("cannot start the next part of {}", display_name(&self.first_path)))?;
        self.file = file;
        self.finished_bytes = 0;
        Ok(std::mem::replace(&mut self.path, path))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::platform::native::files::Content;
    use triad_sim::input::Command;

    #[test]
    fn a_part_that_cannot_be_started_is_an_error_until_it_has_been_saved() {
        let root = tempfile::tempdir().unwrap();
        let [folder, moved] = ["flights", "moved"].map(|name| root.path().join(name));
        std::fs::create_dir(&folder).unwrap();
        let output = Output::new(&folder.join("trip.triad"), Content::Recording).unwrap();
        let (mut recorder, _) = Recorder::to_file(&output).unwrap();
        let [first, second] = [Command::Level, Command::Calm].map(|command| {
            let mut part = Recording::default();
            part.add_command(&command);
            part
        });

        std::fs::rename(&folder, &moved).unwrap();
        assert!(recorder.save(vec![first.clone()], &second, drop).is_err());
        assert!(recorder.save(Vec::new(), &second, drop).is_err());
        std::fs::rename(&moved, &folder).unwrap();
        recorder.save(Vec::new(), &second, drop).unwrap();

        let read = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
        assert_eq!([read("trip.triad"), read("trip-2.triad")], [first.text(), second.text()]);
    }
}
