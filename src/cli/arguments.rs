//! The command line.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::camera::CameraKind;
use crate::export::Format;
use crate::render::LARGEST_SIDE;
use crate::ui::Arrangement;

const EXAMPLES: &str = "\
Examples:
  triad                                   fly; F1 lists the keys
  triad --record trip.triad               fly, and keep the flight
  triad play trip.triad                   watch it, then take the keys
  triad run trip.triad --png trip.png     a picture of where it ends
  echo 'pitch 30' | triad run - --as glm  the camera as code";

/// An OpenGL flight sandbox that teaches rotation-matrix cameras.
#[derive(Parser)]
#[command(name = "triad", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub job: Option<Job>,
    #[command(flatten)]
    pub window: WindowArguments,
}

#[derive(Subcommand)]
pub enum Job {
    /// Fly a flight file in the window, then hand over the keys
    Play {
        /// A flight file, or - for standard input
        flight: PathBuf,
        /// Step through it with a clicker, as F5 does
        #[arg(long)]
        present: bool,
        #[command(flatten)]
        window: WindowArguments,
    },
    /// Fly a flight file with no window, and print where it ends
    Run(RunArguments),
}

#[derive(Args)]
pub struct WindowArguments {
    /// The kind of camera
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(CameraKind::ALL, CameraKind::name))]
    pub camera: Option<CameraKind>,
    /// The window's size in pixels, such as 1280x720
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<[u32; 2]>,
    /// Hide the overlay and give the scene the whole window
    #[arg(long)]
    pub bare: bool,
    /// The most frames a second; 0 lifts the cap and vsync [default: the monitor's rate]
    #[arg(long, value_name = "N")]
    pub max_fps: Option<u32>,
    /// Write the flight to this file as it goes
    #[arg(long, value_name = "FLIGHT")]
    pub record: Option<PathBuf>,
    /// Name the OpenGL driver in use
    #[arg(short, long)]
    pub verbose: bool,
}

#[derive(Args)]
pub struct RunArguments {
    /// A flight file, or - for standard input
    pub flight: PathBuf,
    /// Print the final state as JSON, at full precision
    #[arg(long, conflicts_with = "format")]
    pub json: bool,
    /// Print the camera as code
    #[arg(long = "as", value_name = "FORMAT", ignore_case = true, value_parser = one_of(Format::ALL, Format::name))]
    pub format: Option<Format>,
    /// Save a picture of the end
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", value_parser = size, default_value = "1280x720")]
    pub size: [u32; 2],
    /// Leave the overlay out of the picture
    #[arg(long)]
    pub bare: bool,
    /// Which view fills the picture
    #[arg(long, ignore_case = true, value_parser = one_of(Arrangement::ALL, Arrangement::name), default_value = "pilot")]
    pub view: Arrangement,
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |typed: String| {
        choices.into_iter().find(|&choice| name(choice).eq_ignore_ascii_case(&typed)).ok_or("unknown name")
    };
    PossibleValuesParser::new(choices.map(name)).try_map(find)
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |digits: &str| digits.trim().parse().ok().filter(|side| (1..=LARGEST_SIDE).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or_else(|| format!("write a size like 1280x720, with each side from 1 to {LARGEST_SIDE}"))
}
