//! Reads and writes files, and reports problems on standard error.

mod atomic;
mod output;
mod recording;
mod storage;

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use triad_sim::flight::{Flight, MAX_BYTES};
use triad_text::escape_controls;

use crate::app::parse_flight;

pub use output::{Content, Output};
pub use recording::Recorder;
pub use storage::DiskStorage;

/// Reads a text file, or standard input if `path` is `-`. Returns the name to use in messages, and the text.
pub fn read_text_file(path: &Path, max_bytes: usize) -> anyhow::Result<(String, String)> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "standard input".into() } else { display_name(path) };
    let text = if is_stdin {
        read_text(std::io::stdin(), max_bytes)
    } else {
        File::open(path).map_err(Into::into).and_then(|file| read_text(file, max_bytes))
    };
    let text = text.with_context(|| format!("cannot read {name}"))?;
    Ok((name, text))
}

pub fn read_flight(path: &Path) -> anyhow::Result<Flight> {
    let (name, text) = read_text_file(path, MAX_BYTES)?;
    parse_flight(&name, &text, report)
}

/// Formats a path for a message. Line breaks and other control characters are escaped, so they cannot affect the
/// terminal.
pub fn display_name(path: &Path) -> String {
    escape_controls(&path.to_string_lossy()).replace('\n', "\\n")
}

/// Writes a message to standard error. If that is closed, there is nowhere left to report the failure.
pub fn report(message: &str) {
    _ = writeln!(std::io::stderr(), "triad: {}", escape_controls(message));
}

fn read_text(source: impl Read, max_bytes: usize) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    source.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() <= max_bytes,
        "it is over the limit of {}",
        indicatif::BinaryBytes(max_bytes as u64).to_string().replace(".00", "")
    );
    Ok(decode(&bytes))
}

/// Decodes UTF-8, or UTF-16 that starts with a byte order mark. Invalid bytes become the replacement character.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Saves `contents` in the current folder under the first unused numbered name, such as `flight-001.triad`. Returns the
/// file's path.
pub fn save_new(stem: &str, extension: &str, contents: &[u8]) -> anyhow::Result<PathBuf> {
    let folder = std::env::current_dir().context("cannot save, because the current folder is gone")?;
    atomic::save_under_free_name(|number| folder.join(format!("{stem}-{number:03}.{extension}")), contents)
        .with_context(|| format!("cannot save in {}", display_name(&folder)))
}
