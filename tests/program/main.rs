//! The built program, as users run it. Tests that need more than Rust are ignored by a plain
//! `cargo test`; `scripts/test` installs what they need and runs them.

#[cfg(target_os = "linux")]
mod building;
mod checking;
mod command_line;
#[cfg(target_os = "linux")]
mod desktop;
mod exports;
mod figures;
#[cfg(target_os = "linux")]
mod flying;
#[cfg(target_os = "linux")]
mod machines;
#[cfg(unix)]
mod marking;
#[cfg(target_os = "linux")]
mod opening;
mod outputs;
mod pictures;
mod racing;
#[cfg(target_os = "linux")]
mod saving;
#[cfg(unix)]
mod scenery;
mod starters;
mod stored_files;
mod students;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use image::RgbImage;
use serde_json::Value;

/// Returns a command that runs Triad with no display, and with `folder` as its current, configuration and data folder.
fn triad(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_triad"));
    command.current_dir(folder).env("XDG_CONFIG_HOME", folder).env("XDG_DATA_HOME", folder);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// The folder in which `scripts/test` installs packages from npm and PyPI.
fn tools() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("target/tools")
}

fn output_for(command: &mut Command, input: &[u8]) -> Output {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A program that refuses its arguments reads nothing.
    _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

#[track_caller]
fn printed(command: &mut Command, input: &str) -> String {
    let output = output_for(command, input.as_bytes());
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn run(flight: &str, arguments: &[&str]) -> String {
    printed(triad(&std::env::temp_dir()).args(["run", "-"]).args(arguments), flight)
}

fn state_after(flight: &str) -> Value {
    serde_json::from_str(&run(flight, &["--json"])).unwrap()
}

/// The pixels of one colour.
#[derive(Debug)]
struct Blob {
    x: f64,
    y: f64,
    width: u32,
    height: u32,
    pixels: usize,
}

impl Blob {
    fn find(picture: &RgbImage, is_colour: impl Fn([u8; 3]) -> bool) -> Self {
        let (xs, ys): (Vec<u32>, Vec<u32>) =
            picture.enumerate_pixels().filter(|pixel| is_colour(pixel.2.0)).map(|(x, y, _)| (x, y)).unzip();
        let mean = |values: &[u32]| values.iter().copied().map(f64::from).sum::<f64>() / values.len() as f64;
        let extent = |values: &[u32]| {
            values.iter().max().zip(values.iter().min()).map_or(0, |(most, least)| most - least + 1)
        };
        Self { x: mean(&xs), y: mean(&ys), width: extent(&xs), height: extent(&ys), pixels: xs.len() }
    }

    /// Finds the sphere's orange stripes.
    fn sphere(picture: &RgbImage) -> Self {
        Self::find(picture, |[red, green, blue]| red > 170 && blue < 45 && (60..135).contains(&green))
    }

    /// Finds the cube's crimson face, which points toward the camera at the start.
    fn cube(picture: &RgbImage) -> Self {
        Self::find(picture, |[red, green, blue]| red > 160 && green < 62 && (80..130).contains(&blue))
    }
}
