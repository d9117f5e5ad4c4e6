//! `triad starter`: writes a program whose input and output already work, and whose camera is left to the student.

use std::path::Path;

use crate::platform::native::files::{Content, Output};
use crate::platform::native::student_process::python;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Language {
    #[value(alias = "c++")]
    Cpp,
    #[value(alias = "py")]
    Python,
    #[value(alias = "js")]
    Javascript,
}

/// Writes the starter program into the current folder, or to standard output if `to_stdout` is true.
pub fn write(language: Language, to_stdout: bool) -> anyhow::Result<()> {
    let (name, source) = match language {
        Language::Cpp => ("camera.cpp", include_str!("../../assets/starters/camera.cpp")),
        Language::Python => ("camera.py", include_str!("../../assets/starters/camera.py")),
        Language::Javascript => ("camera.mjs", include_str!("../../assets/starters/camera.mjs")),
    };
    let source = source.replace("-- python3 ", &format!("-- {} ", python()));
    if to_stdout {
        return super::print(&source);
    }
    Output::new(Path::new(name), Content::Starter)?.write_text(&source)?;
    // The comment at the top of each starter gives the commands that check it, and ends at an empty comment line.
    let comments = source.lines().map(|line| line.trim_start_matches(['#', '/']));
    let how_to_check: Vec<&str> = comments.take_while(|line| !line.is_empty()).collect();
    super::print(&format!("Wrote {name}.{}\n", how_to_check.join("\n")))
}
