//! Everything that touches the disk.

mod recording;
mod stored;

use std::fs::{self, File};
use std::io::{BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
pub use recording::RecordingFile;
pub use stored::Stored;
use tempfile::NamedTempFile;

use crate::flight::{Flight, MOST_BYTES};

/// Its name as a message gives it, and its text. `-` is standard input.
pub fn read_named(path: &Path, most_bytes: usize) -> anyhow::Result<(String, String)> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "standard input".into() } else { path.display().to_string() };
    let text = if is_stdin {
        read_text(std::io::stdin(), most_bytes)
    } else {
        File::open(path).map_err(Into::into).and_then(|file| read_text(file, most_bytes))
    };
    text.with_context(|| format!("cannot read {name}")).map(|text| (name, text))
}

pub fn read_flight(path: &Path) -> anyhow::Result<Flight> {
    let (name, text) = read_named(path, MOST_BYTES)?;
    let flight = Flight::parse(&text).map_err(|error| anyhow!("{name}:{error}"))?;
    if let Some(line) = flight.cut_off_at {
        report(&format!(
            "{name}:{line}: the recording was cut off in this line, so it ends at the one before"
        ));
    }
    Ok(flight)
}

/// A message on standard error, which may be closed.
pub fn report(message: &str) {
    _ = writeln!(std::io::stderr(), "triad: {message}");
}

fn read_text(source: impl Read, most_bytes: usize) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    source.take(most_bytes as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() <= most_bytes,
        "it is over the limit of {}",
        indicatif::BinaryBytes(most_bytes as u64).to_string().replace(".00", "")
    );
    Ok(decode(&bytes))
}

pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Replaces `path` only once all of the new file has been written.
pub fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let attempt = || {
        // Renaming onto a pipe or a device would destroy it.
        if path.exists() && !path.is_file() {
            return write(&mut File::create(path)?);
        }
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        draft_in(path.parent().unwrap_or(&path), write)?.persist(&path)?;
        Ok(())
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

/// Saves in the current folder under the first name like `flight-001.triad` that is free.
pub fn save_new(
    stem: &str,
    extension: &str,
    write: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>,
) -> anyhow::Result<PathBuf> {
    let folder = std::env::current_dir().context("cannot save, as the current folder is gone")?;
    let attempt = || {
        let (mut draft, mut number) = (draft_in(&folder, write)?, 0);
        loop {
            number += 1;
            let path = folder.join(format!("{stem}-{number:03}.{extension}"));
            match draft.persist_noclobber(&path) {
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => draft = taken.file,
                result => return anyhow::Ok(result.map(|_| path)?),
            }
        }
    };
    attempt().with_context(|| format!("cannot save in {}", folder.display()))
}

/// As [`save_new`], for the text of a flight.
pub fn save_new_flight(stem: &str, text: &str) -> anyhow::Result<PathBuf> {
    save_new(stem, "triad", |file| Ok(file.write_all(text.as_bytes())?))
}

fn draft_in(
    folder: &Path,
    write: impl FnOnce(&mut dyn Write) -> anyhow::Result<()>,
) -> anyhow::Result<NamedTempFile> {
    // Opened here so that it gets the usual permissions, and not a temporary file's.
    let mut draft =
        tempfile::Builder::new().prefix(".triad-").make_in(folder, |path| File::create_new(path))?;
    let mut buffered = BufWriter::new(draft.as_file_mut());
    write(&mut buffered)?;
    buffered.into_inner().map_err(|error| error.into_error())?.sync_all()?;
    Ok(draft)
}
