//! Keeps a file in step with a recording.

use std::fs::File;
use std::io::{ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::flight::Recording;

pub struct RecordingFile {
    file: File,
    /// As the user named it. Later parts are numbered after it.
    first_path: PathBuf,
    pub path: PathBuf,
    settled_bytes: usize,
}

impl RecordingFile {
    pub fn create(path: &Path) -> anyhow::Result<Self> {
        let file = File::create(path).with_context(|| cannot_record(path))?;
        let mut this = Self { file, first_path: path.into(), path: path.into(), settled_bytes: 0 };
        this.catch_up(&Recording::default())?;
        Ok(this)
    }

    /// The last line is written over as it grows, so a key held for a minute is still one line.
    pub fn catch_up(&mut self, recording: &Recording) -> anyhow::Result<()> {
        let news = recording.settled()[self.settled_bytes..].to_owned() + &recording.last_line();
        let written = self
            .file
            .seek(SeekFrom::Start(self.settled_bytes as u64))
            .and_then(|_| self.file.write_all(news.as_bytes()));
        written.with_context(|| cannot_record(&self.path))?;
        self.settled_bytes = recording.settled().len();
        Ok(())
    }

    /// Goes on in a file like `name-2.triad`, taking the first number that is free.
    pub fn begin_next_part(&mut self) -> anyhow::Result<()> {
        for number in 2.. {
            let mut name = self.first_path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number}.triad"));
            let path = self.first_path.with_file_name(name);
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                file => {
                    self.file = file.with_context(|| cannot_record(&path))?;
                    (self.path, self.settled_bytes) = (path, 0);
                    break;
                }
            }
        }
        Ok(())
    }
}

fn cannot_record(path: &Path) -> String {
    format!("cannot record to {}", path.display())
}
