//! The running program, which is the same on every platform.
//!
//! A platform creates an [`App`], gives it events, and calls [`App::update`] and [`App::draw`] when they are due.

mod autosave;
mod backup;
pub mod check_json;
pub mod code;
mod events;
mod files;
mod flying_programs;
mod frame;
mod link;
mod opening;
mod platform;
mod redrawing;
mod requests;
mod sharing;
pub mod state_json;
mod stored;
mod touch;

use std::time::Duration;

use triad_sim::input::Command;
use triad_sim::simulator::Simulator;
use triad_text::escape_controls;

use crate::render::Renderer;
use crate::render::gl::Target;
use crate::ui::{self, Overlay};
use autosave::Autosave;
use code::Code;
use redrawing::Redrawing;

pub use backup::Backup;
pub use files::{parse_flight, parse_lesson};
pub use opening::Opening;
pub use platform::{Event, Platform, Storage, StoredFile, TouchPhase};
pub use stored::{Storable, Stored};
pub use triad_check::checker::{Ending, ProgramRun, RunEvent, Stream};
pub use triad_sim::program::{ProgramEvent, Programs, RunId};

pub const EXAMPLE_TALK: &str = include_str!("../../assets/flights/talk.triad");
/// The printable page of formulas.
pub const FORMULAS: &str = include_str!("../../assets/formulas.html");

/// A moving world is advanced at least this often, however seldom frames are drawn.
const MAX_SLEEP: Duration = Duration::from_millis(100);

/// The OpenGL objects come before the platform, so that they are dropped while its context still exists.
pub struct App<P> {
    renderer: Renderer,
    /// A GPU draws into this antialiased target. A software renderer draws straight to the window.
    target: Option<Target>,
    uses_antialiasing: bool,
    has_gpu: bool,
    redrawing: Redrawing,
    pub platform: P,
    pub simulator: Simulator,
    pub overlay: Overlay,
    pub code: Code,
    egui: egui::Context,
    autosave: Autosave,
    /// The time up to which the world has been simulated.
    simulated_until: Duration,
    /// When the screen will next be out of date. `None` if nothing is changing.
    frame_due: Option<Duration>,
    wants_picture: bool,
    fingers: touch::Fingers,
    /// The text of the lesson file that was opened last. A link to that lesson holds it.
    lesson_file: String,
}

/// When the platform should next call the app. Both times are on the clock of [`Platform::now`].
pub struct Schedule {
    pub draw: Option<Duration>,
    pub update: Option<Duration>,
}

impl<P: Platform> App<P> {
    /// Loads what was stored, and starts in free flight.
    pub fn new(mut platform: P, egui: egui::Context) -> anyhow::Result<Self> {
        let renderer = Renderer::new(platform.gl())?;
        ui::install(&egui);
        let (mut simulator, mut overlay) = (Simulator::default(), Overlay::default());
        let mut code = Code::default();
        let (autosave, problems) =
            Autosave::load(platform.storage(), &mut simulator, &mut overlay.settings, &mut code.stored);
        overlay.key_map = platform.key_map();
        overlay.can_copy_link = platform.address().is_some();
        overlay.is_recording = platform.is_recording();
        let (now, has_gpu) = (platform.now(), !platform.gl().is_software());
        // The time that starting took is as good as a random number, so students get different questions.
        simulator.question_count = now.subsec_micros() as usize / 100;
        let mut app = Self {
            renderer,
            target: None,
            uses_antialiasing: has_gpu,
            has_gpu,
            redrawing: Redrawing::new(!has_gpu && platform.keeps_pixels()),
            platform,
            simulator,
            overlay,
            code,
            egui,
            autosave,
            simulated_until: now,
            frame_due: Some(now),
            wants_picture: false,
            fingers: touch::Fingers::new(),
            lesson_file: String::new(),
        };
        for problem in problems {
            app.report_problem(&problem);
        }
        Ok(app)
    }

    /// Starts again with a new OpenGL context, which the platform must already have. egui has to start again too,
    /// because it sends its font texture only once.
    pub fn restart_graphics(&mut self, egui: egui::Context) -> anyhow::Result<()> {
        self.target = None;
        self.renderer = Renderer::new(self.platform.gl())?;
        ui::install(&egui);
        self.egui = egui;
        self.request_frame();
        Ok(())
    }

    /// Does whatever is due, apart from drawing. A window that is still or hidden needs no more calls.
    pub fn update(&mut self, is_visible: bool) -> Schedule {
        while let Some(event) = self.platform.take_event() {
            self.handle(event);
        }
        self.exchange_with_program();
        let is_running = is_visible && self.simulator.is_moving();
        if is_running && self.platform.now() >= self.simulated_until + MAX_SLEEP {
            self.catch_up();
        }
        if is_running {
            self.request_frame();
        }
        let now = self.platform.now();
        if self.autosave.due.is_some_and(|due| due <= now) {
            self.save();
        }
        Schedule {
            draw: self.frame_due.filter(|_| is_visible),
            update: self
                .autosave
                .due
                .into_iter()
                .chain(is_running.then(|| self.simulated_until + MAX_SLEEP))
                .chain(self.next_exchange())
                .min(),
        }
    }

    /// Advances the world to the present.
    pub fn catch_up(&mut self) {
        let now = self.platform.now();
        if self.simulator.is_moving() {
            // Even if the world stops now, the last of its motion has still to be drawn.
            self.request_frame();
        }
        self.simulator.advance((now - self.simulated_until).as_secs_f64());
        self.simulated_until = now;
        self.simulator.inverts_pitch = self.overlay.settings.invert_pitch;
        self.simulator.has_forward_on_w = self.overlay.settings.forward_on_w;
        // The speeds are part of the world, so that a recording holds them. A flight that is playing keeps its own,
        // and so does a race.
        let speeds = self.overlay.settings.speeds();
        if self.simulator.world().pilot().speeds != speeds {
            self.simulator.command(&Command::Speeds(speeds));
        }
    }

    /// Asks for a frame as soon as possible.
    pub fn request_frame(&mut self) {
        self.request_frame_at(self.platform.now());
    }

    fn request_frame_at(&mut self, time: Duration) {
        self.frame_due = Some(self.frame_due.map_or(time, |due| due.min(time)));
        // Whatever changes the screen may also have changed something that is stored.
        self.autosave.expect_changes(self.platform.now());
    }

    /// Saves whatever has changed, and tells the user about anything that went wrong.
    pub fn save(&mut self) {
        let report = self.autosave.save(
            &mut self.platform,
            &mut self.simulator,
            &self.overlay.settings,
            &self.code.stored,
        );
        for message in report.messages {
            self.inform(&message);
        }
        for problem in report.new_problems {
            self.report_problem(&problem);
        }
        let is_recording = self.platform.is_recording() && self.autosave.recording_failure.is_none();
        if is_recording != self.overlay.is_recording {
            self.overlay.is_recording = is_recording;
            self.request_frame();
        }
    }

    /// Saves, and returns whether the student's code is safe. It is not if the storage is full, forbidden or damaged.
    pub fn save_code(&mut self) -> bool {
        self.save();
        self.autosave.has_saved(&self.code.stored)
    }

    /// Takes over the code that another window has saved.
    pub fn reload_code(&mut self) {
        self.save();
        if self.autosave.reload_code(self.platform.storage(), &mut self.code.stored) {
            self.code.revision += 1;
        }
    }

    /// Saves what is left. It is an error if the saved recording is incomplete.
    pub fn close(mut self) -> anyhow::Result<()> {
        self.save();
        self.autosave.recording_failure.map_or(Ok(()), Err)
    }

    /// Logs a message, and shows it for a few seconds.
    pub fn inform(&mut self, message: &str) {
        self.platform.log(message);
        self.overlay.notices.inform(message);
        self.request_frame();
    }

    /// Logs a problem, and shows it until it is clicked.
    pub fn report_problem(&mut self, message: &str) {
        self.platform.log(message.trim_end());
        self.overlay.notices.problem(&escape_controls(message.trim_end()));
        self.request_frame();
    }
}
