//! The command-line arguments. clap shows the doc comments on these types as the text of `--help`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args, Parser, Subcommand};
use triad_camera::convention::Convention;
use triad_check::checker::{Command, Task};
use triad_check::printout::{AngleUnit, Order, Role, parse_point};
use triad_check::starter::Language;
use triad_sim::any_camera::CameraKind;
use triad_sim::display::Arrangement;
use triad_sim::export::Format;

use crate::render::MAX_SIDE;
use crate::ui::settings::Theme;

const EXAMPLES: &str = "\
Examples:
  triad                                   fly; F1 lists the keys
  triad lesson 0                          start the course
  triad --record trip.triad               fly, and save the flight
  triad play trip.triad                   watch a flight, then take control
  triad run trip.triad --png trip.png     save a picture of where it ends
  triad run trip.triad --as glm           print the camera as code
  triad example tour --output tour.triad  save a built-in flight
  triad starter python                    write a camera program for you to finish
  triad check -- PYTHON camera.py        find its mistakes
  triad fly -- PYTHON camera.py          fly it while you write it
  triad mark submissions --csv marks.csv  mark a folder of such programs
  triad explain \"0 0.6 0 0.8\"             say what a matrix or a quaternion is";

const CHECK_HELP: &str = "\
The program reads lines until its input ends, and prints its 4x4 view matrix after each:
  lookat EX EY EZ TX TY TZ UX UY UZ, pitch A, yaw A, roll A, forward D, right D, up D
In the task `lens` it prints its projection after each of these instead:
  perspective FOVY ASPECT NEAR FAR, ortho LEFT RIGHT BOTTOM TOP NEAR FAR
It runs with your own permissions: Triad does not sandbox it. `triad starter` writes a template for it.

Examples:
  triad check -- PYTHON camera.py
  triad check --task fps --show -- ./camera
  triad check --assignment homework.toml -- node camera.mjs";

const FLY_HELP: &str = "\
The keys become the lines that `triad check --help` describes, and the window draws what the program answers.
The program must flush its output after each matrix. It starts again when its file is saved or rebuilt.
It runs with your own permissions: Triad does not sandbox it. `triad starter` writes a template for it.

Examples:
  triad fly -- PYTHON camera.py
  triad fly --task fps --record trip.triad -- ./camera";

const MARK_HELP: &str = "\
Each file or folder in FOLDER is one submission. In PROGRAM and in --build, {} stands for its path, and {out} for an
empty folder of its own. With no PROGRAM, Triad builds and runs Python, JavaScript, C, C++, Java and Rust by itself.
The programs run with your own permissions: Triad does not sandbox them, so use a container or a virtual machine.

Examples:
  triad mark submissions --task fps --csv marks.csv
  triad mark submissions --assignment homework.toml --csv marks.csv -- python3 \"{}/camera.py\"
  triad mark submissions --csv marks.csv --build \"g++ {}/*.cpp -o {out}/camera\" -- \"{out}/camera\"";

const EXPLAIN_HELP: &str = "\
Examples:
  triad explain \"[0.36 0.48 -0.8; -0.8 0.6 0; 0.48 0.64 0.6]\"
  triad explain --point 0,1,-2 --file matrices.txt
  triad explain --role camera --show --file matrix.txt";

/// Replaces `PYTHON` in a help text with the command that starts Python on this computer.
fn with_python(help: &str) -> String {
    let python = crate::platform::native::student_process::python();
    // The padding keeps the description after the command aligned with the others.
    help.replace("PYTHON camera.py", &format!("{:<17}", format!("{python} camera.py")))
}

/// An OpenGL flight sandbox that teaches rotation-matrix cameras.
#[derive(Parser)]
#[command(name = "triad", version, after_help = with_python(EXAMPLES), args_conflicts_with_subcommands = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub job: Option<Subcommands>,
    #[command(flatten)]
    pub window: WindowArguments,
}

#[derive(Subcommand)]
pub enum Subcommands {
    /// Play a flight file in the window, or open a course, then let you take control
    Play {
        /// A flight file, or - for standard input
        flight: PathBuf,
        /// Open it in presenter mode, as F5 does
        #[arg(long)]
        present: bool,
        #[command(flatten)]
        window: WindowArguments,
    },
    /// Run a flight file with no window, and print the final state
    Run(RunArguments),
    /// Print a built-in flight, course, lesson or assignment, or list them all
    Example {
        name: Option<String>,
        /// Write it to this file instead of printing it
        #[arg(short, long, value_name = "FILE", requires = "name")]
        output: Option<PathBuf>,
    },
    /// Take the course, or a lesson from a file
    Lesson(LessonArguments),
    /// Run your own camera program, and find its mistakes
    Check(CheckArguments),
    /// Fly your own camera program, and check it each time you save it
    Fly(FlyArguments),
    /// Mark a folder of camera programs
    Mark(MarkArguments),
    /// Write a camera program for you to finish and check
    Starter {
        #[arg(ignore_case = true, value_parser = language())]
        language: Language,
        #[command(flatten)]
        assignment: AssignmentArguments,
        /// Print it instead of writing a file
        #[arg(long)]
        print: bool,
    },
    /// Say what a printed matrix or quaternion is
    Explain(ExplainArguments),
}

#[derive(Args)]
pub struct LessonArguments {
    /// A lesson's number or name, or a lesson file [default: the list]
    #[arg(value_name = "NAME | FILE")]
    pub lesson: Option<PathBuf>,
    /// List the lessons
    #[arg(long)]
    pub list: bool,
    /// Check, with no window, that each goal is met by its solution and not by doing nothing, and each typed question works
    #[arg(long)]
    pub verify: bool,
    /// Open the lesson in presenter mode, as F5 does
    #[arg(long, requires = "lesson")]
    pub present: bool,
    #[command(flatten)]
    pub window: WindowArguments,
}

/// The flags that say which camera a student was asked to write.
#[derive(Args)]
pub struct AssignmentArguments {
    /// The kind of camera. fly and trackball turn about their own axes; fps and orbit yaw around the world's up; orbit
    /// and trackball swing round their target; lookat gets only lookat lines; lens prints projections [default: fly]
    #[arg(long, ignore_case = true, value_parser = one_of(Task::ALL, Task::name))]
    pub task: Option<Task>,
    /// opengl is right-handed and looks down -z; directx is left-handed and looks down +z; z-up is like opengl, in a
    /// world whose z is up [default: opengl]
    #[arg(long, ignore_case = true, value_parser = one_of(Convention::OF_PROGRAMS, Convention::name))]
    pub convention: Option<Convention>,
    /// Use these commands instead of the task's own, such as yaw,forward
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = command)]
    pub commands: Option<Vec<Command>>,
    /// Read the task, its units, its signs and its marks from this file; `triad example` prints the built-in ones
    #[arg(long, value_name = "FILE", conflicts_with_all = ["task", "convention", "commands"])]
    pub assignment: Option<PathBuf>,
}

/// The flags that say how a student's program is run.
#[derive(Args)]
pub struct ProbeArguments {
    /// Repeat the random input of an earlier run [default: a new one, or 0 with --write-commands and --answers]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Stop each run of a program after this many seconds
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "10")]
    pub timeout: Duration,
}

#[derive(Args)]
#[command(after_help = MARK_HELP, override_usage = "triad mark [OPTIONS] <FOLDER> --csv <FILE> [-- PROGRAM [ARG]...]")]
pub struct MarkArguments {
    /// The folder that holds the submissions
    pub folder: PathBuf,
    /// Write the marks to this file
    #[arg(long, value_name = "FILE")]
    pub csv: PathBuf,
    #[command(flatten)]
    pub assignment: AssignmentArguments,
    #[command(flatten)]
    pub probes: ProbeArguments,
    /// Write each student's report in this folder [default: beside the CSV file, such as marks-reports]
    #[arg(long, value_name = "FOLDER")]
    pub reports: Option<PathBuf>,
    /// A shell command that builds one submission. It runs once for each
    #[arg(long, value_name = "COMMAND", requires = "program")]
    pub build: Option<String>,
    /// Mark this many submissions at a time [default: the number of processor cores]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub jobs: Option<u16>,
    /// The program that runs one submission, and its arguments
    #[arg(last = true)]
    pub program: Vec<OsString>,
}

#[derive(Args)]
#[command(after_help = with_python(CHECK_HELP), group(ArgGroup::new("source").required(true)))]
#[command(override_usage = "triad check [OPTIONS] -- PROGRAM [ARG]...")]
pub struct CheckArguments {
    #[command(flatten)]
    pub assignment: AssignmentArguments,
    #[command(flatten)]
    pub probes: ProbeArguments,
    /// Print the verdict as JSON
    #[arg(long)]
    pub json: bool,
    /// Also open a window that plays the program's output beside a correct camera
    #[arg(long)]
    pub show: bool,
    /// Also write the marks to this file, in the format of Gradescope's results.json
    #[arg(long, value_name = "FILE")]
    pub gradescope: Option<PathBuf>,
    /// Only write the input commands to this file, for an engine that Triad cannot start
    #[arg(long, value_name = "FILE", group = "source", conflicts_with_all = ["json", "show", "gradescope"])]
    pub write_commands: Option<PathBuf>,
    /// Check this file, which holds what such an engine printed for those commands
    #[arg(long, value_name = "FILE", group = "source")]
    pub answers: Option<PathBuf>,
    /// The program and its arguments
    #[arg(group = "source", trailing_var_arg = true)]
    pub program: Vec<OsString>,
}

#[derive(Args)]
#[command(after_help = with_python(FLY_HELP), override_usage = "triad fly [OPTIONS] -- PROGRAM [ARG]...")]
pub struct FlyArguments {
    #[command(flatten)]
    pub assignment: AssignmentArguments,
    #[command(flatten)]
    pub probes: ProbeArguments,
    #[command(flatten)]
    pub frame: FrameArguments,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    pub program: Vec<OsString>,
}

#[derive(Args)]
#[command(after_help = EXPLAIN_HELP)]
pub struct ExplainArguments {
    /// Matrices, quaternions, angles, or calls such as lookAt and perspective [default: standard input]
    #[arg(allow_hyphen_values = true)]
    pub text: Option<String>,
    /// Read the text from this file
    #[arg(long, value_name = "FILE", conflicts_with = "text")]
    pub file: Option<PathBuf>,
    /// The point to follow to the screen, in the model's coordinates if there is a model [default: the origin]
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true, value_parser = parse_point)]
    pub point: Option<triad_camera::rotation::Vec3>,
    /// The unit of its angles
    #[arg(long, ignore_case = true, value_parser = one_of(AngleUnit::ALL, AngleUnit::name))]
    pub angles: Option<AngleUnit>,
    /// The order in which its numbers are printed
    #[arg(long, ignore_case = true, value_parser = one_of(Order::ALL, Order::name))]
    pub order: Option<Order>,
    /// Whether it is a view matrix, or the camera's own transform
    #[arg(long, ignore_case = true, value_parser = one_of(Role::ALL, Role::name))]
    pub role: Option<Role>,
    /// The axis convention that it uses; for Unity, choose directx
    #[arg(long, ignore_case = true, value_parser = one_of(Convention::OF_PRINTOUTS, Convention::name))]
    pub convention: Option<Convention>,
    /// Print the possible interpretations as JSON
    #[arg(long)]
    pub json: bool,
    /// Also open a window, and move the camera to that pose
    #[arg(long)]
    pub show: bool,
}

#[derive(Args)]
pub struct WindowArguments {
    /// The kind of camera
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(CameraKind::ALL, CameraKind::name))]
    pub camera: Option<CameraKind>,
    /// The axes in which numbers are shown; it does not change how a flight is read [default: the one last chosen]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Convention::OF_PROGRAMS, Convention::name))]
    pub convention: Option<Convention>,
    #[command(flatten)]
    pub frame: FrameArguments,
}

/// The window's flags that do not choose a camera.
#[derive(Args)]
pub struct FrameArguments {
    /// The window's size in pixels, such as 1280x720
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<[u32; 2]>,
    /// Hide the overlay and give the scene the whole window
    #[arg(long)]
    pub bare: bool,
    /// The frame rate limit; 0 turns off the limit and vsync [default: the monitor's rate]
    #[arg(long, value_name = "N")]
    pub max_fps: Option<u32>,
    /// Record the flight to this file while you fly
    #[arg(long, value_name = "FLIGHT")]
    pub record: Option<PathBuf>,
    /// Print which OpenGL driver is in use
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
    /// Save a picture of the final state
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// Save the whole flight as an animated GIF
    #[arg(long, value_name = "FILE")]
    pub gif: Option<PathBuf>,
    /// Save a diagram of the final state as vectors
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// Each picture's size in pixels, and the shape for which the projection matrix is made
    #[arg(long, value_name = "WxH", value_parser = size, default_value = "1280x720")]
    pub size: [u32; 2],
    /// Leave the overlay out of the picture
    #[arg(long)]
    pub bare: bool,
    /// Which view fills the picture [default: the flight's own choice]
    #[arg(long, ignore_case = true, value_parser = one_of(Arrangement::ALL, Arrangement::name))]
    pub view: Option<Arrangement>,
    /// The colours of the overlay and of a diagram's background
    #[arg(long, ignore_case = true, value_parser = one_of(Theme::ALL, Theme::name), default_value = "dark")]
    pub theme: Theme,
}

/// Returns a parser that accepts the `name` of any of the `choices`.
fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |typed: String| {
        choices.into_iter().find(|&choice| name(choice).eq_ignore_ascii_case(&typed)).ok_or("unknown name")
    };
    PossibleValuesParser::new(choices.map(name)).try_map(find)
}

fn language() -> impl TypedValueParser<Value = Language> {
    let choices =
        Language::ALL.map(|language| PossibleValue::new(language.names()[0]).aliases(&language.names()[1..]));
    let find = |typed: String| {
        let is_named =
            |language: &Language| language.names().iter().any(|name| name.eq_ignore_ascii_case(&typed));
        Language::ALL.into_iter().find(is_named).ok_or("unknown name")
    };
    PossibleValuesParser::new(choices).try_map(find)
}

fn command(text: &str) -> Result<Command, String> {
    triad_text::one_of(text.trim(), "command", Command::ALL.into_iter(), Command::name)
        .map_err(|error| format!("{}; {}", error.cause, error.fix))
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |digits: &str| digits.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or_else(|| format!("write a size like 1280x720, with each side from 1 to {MAX_SIDE}"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("write a number of seconds from 0.01 to 3600")
}
