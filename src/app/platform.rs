//! Everything that the program needs from the computer that it runs on.

use std::time::Duration;

use triad_sim::flight::Recording;
use triad_sim::input::{KeyMap, KeyPress};
use triad_sim::program::Programs;

use crate::render::gl::Gl;

/// A window with an OpenGL context, and the services around it.
pub trait Platform {
    fn gl(&self) -> &Gl;
    /// The size of the drawing surface, in pixels.
    fn size(&self) -> [u32; 2];
    /// How many pixels the system uses for one logical point.
    fn scale_factor(&self) -> f32;
    /// Shows the frame that has been drawn, and does what egui asks, such as changing the mouse cursor.
    fn present(&mut self, output: egui::PlatformOutput) -> anyhow::Result<()>;
    /// Whether the drawing surface still holds the previous frame after it has been shown.
    fn keeps_pixels(&self) -> bool;
    fn toggle_full_screen(&mut self);
    fn quit(&mut self);

    fn key_map(&self) -> KeyMap;
    /// The pointer and text events that have arrived since the last frame.
    fn take_input(&mut self) -> egui::RawInput;

    /// The next answer to one of the requests below, if one has arrived.
    fn take_event(&mut self) -> Option<Event>;

    /// The time since some fixed moment. It never goes backwards.
    fn now(&self) -> Duration;
    /// Runs both jobs, at the same time if the platform has threads. Returns the result of the first.
    fn run_both<T: Send>(first: impl FnOnce() -> T + Send, second: impl FnOnce()) -> T;

    fn programs(&mut self) -> &mut dyn Programs;

    fn storage(&mut self) -> &mut dyn Storage;
    /// Saves a file under a new name such as `flight-001.triad`, and returns that name.
    fn save_new_file(&mut self, stem: &str, extension: &str, contents: &[u8]) -> anyhow::Result<String>;
    /// Saves the recording as far as the platform keeps it. After a failure, the next call tries the same parts again.
    /// It adds the name of each full part that it has saved to `saved_parts`.
    fn save_recording(
        &mut self,
        full_parts: Vec<Recording>,
        current: &Recording,
        saved_parts: &mut Vec<String>,
    ) -> anyhow::Result<()>;
    /// Whether the flight is being written to a file as it goes.
    fn is_recording(&self) -> bool;

    /// Shows a dialog for choosing a file. The answer comes later, as an event.
    fn choose_file(&mut self);

    /// Shows the page of formulas in a new browser tab. Returns false if the platform cannot do that.
    fn open_formulas(&mut self) -> bool;

    /// Puts `text` on the clipboard. If that works, `confirmation` is shown.
    fn copy(&mut self, text: String, confirmation: String);
    /// Asks for the text on the clipboard. The answer comes later, as an event.
    fn request_paste(&mut self);
    /// The address of the page that the program runs in, if there is one. Links begin with it.
    fn address(&self) -> Option<String>;

    /// Writes a message where it outlasts the window, such as standard error.
    fn log(&mut self, message: &str);
}

/// The events that a platform gives to [`App::handle`](super::App::handle).
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// `is_repeat` is true if the key was already down.
    KeyDown {
        press: KeyPress,
        is_repeat: bool,
    },
    KeyUp {
        place: String,
    },
    /// Whether Shift is down now.
    Shift(bool),
    FocusLost,
    /// A finger, or a mouse with its main button. `position` is in pixels.
    Pointer {
        id: u64,
        phase: TouchPhase,
        position: egui::Pos2,
        is_finger: bool,
    },
    Pasted(String),
    FileOpened {
        name: String,
        text: String,
    },
    /// Something to tell the user.
    Message(String),
    Problem(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Start,
    Move,
    End,
}

/// A file that is remembered from one run to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoredFile {
    Settings,
    Steps,
    Progress,
    Code,
    Races,
}

impl StoredFile {
    pub fn name(self) -> &'static str {
        match self {
            Self::Settings => "settings.toml",
            Self::Steps => "steps.toml",
            Self::Progress => "progress.toml",
            Self::Code => "code.toml",
            Self::Races => "races.toml",
        }
    }
}

/// Where the stored files are kept. Another window may be using them too.
pub trait Storage {
    /// What to call the file in a message.
    fn describe(&self, file: StoredFile) -> String;
    /// A file that does not exist reads as empty.
    fn read(&self, file: StoredFile) -> anyhow::Result<String>;
    /// Replaces the file completely, or not at all.
    fn write(&mut self, file: StoredFile, text: &str) -> anyhow::Result<()>;
    /// Keeps the flight of a list of steps that is about to be replaced. Returns where it is kept.
    fn keep_old_steps(&mut self, flight: &str) -> anyhow::Result<String>;
}
