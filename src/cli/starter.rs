//! `triad starter`: a program with the input and output done, and the camera left to write.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, bail};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Language {
    #[value(alias = "c++")]
    Cpp,
    #[value(alias = "py")]
    Python,
    #[value(alias = "js")]
    Javascript,
}

/// Into the current folder, or else to standard output.
pub fn write(language: Language, prints: bool) -> anyhow::Result<()> {
    let (name, source) = match language {
        Language::Cpp => ("camera.cpp", include_str!("../../assets/starters/camera.cpp")),
        Language::Python => ("camera.py", include_str!("../../assets/starters/camera.py")),
        Language::Javascript => ("camera.mjs", include_str!("../../assets/starters/camera.mjs")),
    };
    if prints {
        return super::print(source);
    }
    match File::create_new(Path::new(name)) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{name} is already here, and is left as it is; move it, or use --print")
        }
        file => file
            .and_then(|mut file| file.write_all(source.as_bytes()))
            .with_context(|| format!("cannot write {name}"))?,
    }
    let how_to_check = source.lines().next().unwrap_or_default().trim_start_matches(['#', '/', ' ']);
    super::print(&format!("Wrote {name}. {how_to_check}\n"))
}
