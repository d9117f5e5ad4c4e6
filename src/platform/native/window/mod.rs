//! Runs the app in a window, through winit's event loop.

mod desktop;
mod events;
mod file_chooser;
mod pacer;
mod placement;

use std::ffi::OsString;
use std::time::{Duration, Instant};

use anyhow::Context;
use triad_camera::convention::Convention;
use triad_sim::any_camera::CameraKind;
use triad_sim::input::Command;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::files::{self, DiskStorage, Output, Recorder};
use super::gl_context::{self, Visibility, WindowContext};
use super::student_process::Processes;
use super::system_fonts;
use crate::app::{App, Opening};
use desktop::Desktop;
use events::EventState;
use pacer::Pacer;

/// How often to look whether the file dialog has been closed.
const DIALOG_CHECK_PERIOD: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Options {
    pub camera: Option<CameraKind>,
    /// The convention to show, instead of the one that is remembered.
    pub convention: Option<Convention>,
    /// The window's size in pixels.
    pub size: Option<[u32; 2]>,
    /// Whether the overlay starts hidden.
    pub bare: bool,
    pub max_fps: Option<u32>,
    pub record: Option<Output>,
    pub opening: Opening,
    /// The command line of the program that the Code tab flies.
    pub program: Vec<OsString>,
    pub verbose: bool,
}

impl Options {
    pub fn opening(opening: Opening) -> Self {
        Self { opening, ..Self::default() }
    }
}

/// Returns when the user quits.
pub fn run(options: Options) -> anyhow::Result<()> {
    std::thread::spawn(crate::render::prepare_island);
    let mut handler = Handler { options: Some(options), window: None, result: Ok(()) };
    let ended = gl_context::event_loop(Visibility::Visible)?.run_app(&mut handler);
    handler.result.and(ended.context("the connection to the display was lost"))
}

struct OpenWindow {
    app: App<Desktop>,
    events: EventState,
    pacer: Pacer,
}

impl OpenWindow {
    fn new(event_loop: &ActiveEventLoop, options: Options) -> anyhow::Result<Self> {
        let has_vsync = options.max_fps != Some(0);
        let context = WindowContext::open(
            event_loop,
            placement::window_attributes(event_loop, options.size),
            has_vsync,
        )?;
        if options.verbose {
            files::report(&context.gl.driver());
        }
        let refresh_rate =
            context.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        let egui = egui::Context::default();
        egui.add_font_provider(system_fonts::provider());
        // The recording starts after the window has opened, so a failure to open it leaves an earlier recording in place.
        let (recorder, old_recording) =
            options.record.as_ref().map(Recorder::to_file).transpose()?.unwrap_or_default();
        let desktop = Desktop {
            egui: egui_winit::State::new(
                egui.clone(),
                egui::ViewportId::ROOT,
                &context.window,
                None,
                None,
                None,
            ),
            context,
            recorder,
            storage: DiskStorage::in_user_folders(),
            processes: Processes::new(options.program),
            started: Instant::now(),
            has_vsync,
            wants_to_quit: false,
            answers: Default::default(),
            file_dialog: None,
        };

        let mut app = App::new(desktop, egui)?;
        if let Some(path) = old_recording {
            app.inform(&format!("The earlier recording is kept as {}", files::display_name(&path)));
        }
        app.overlay.is_hidden = options.bare;
        app.overlay.convention_flag = options.convention;
        if let Some(kind) = options.camera {
            app.simulator.command(&Command::Camera(kind));
        }
        app.open(options.opening);
        Ok(Self { app, events: EventState::default(), pacer: Pacer::new(options.max_fps, refresh_rate) })
    }

    fn is_visible(&self) -> bool {
        self.events.is_visible(&self.app.platform.context.window)
    }

    fn draw(&mut self) -> anyhow::Result<()> {
        if !self.is_visible() {
            return Ok(());
        }
        self.pacer.frame_started(Instant::now());
        self.app.draw()
    }

    /// Does whatever is due, and tells the event loop how long it may sleep.
    fn update(&mut self) -> ControlFlow {
        let schedule = self.app.update(self.is_visible());
        let on_clock = |time| self.app.platform.started.checked_add(time);
        let mut next_frame = schedule.draw.and_then(on_clock).map(|time| time.max(self.pacer.next_frame));
        if next_frame.take_if(|time| *time <= Instant::now()).is_some() {
            self.app.platform.context.window.request_redraw();
        }
        let dialog_check =
            self.app.platform.file_dialog.as_ref().map(|_| Instant::now() + DIALOG_CHECK_PERIOD);
        let wake_up =
            next_frame.into_iter().chain(dialog_check).chain(schedule.update.and_then(on_clock)).min();
        wake_up.map_or(ControlFlow::Wait, ControlFlow::WaitUntil)
    }
}

struct Handler {
    /// The options wait here until winit allows a window to be opened.
    options: Option<Options>,
    window: Option<OpenWindow>,
    result: anyhow::Result<()>,
}

impl Handler {
    fn stop_on_failure(&mut self, event_loop: &ActiveEventLoop, result: anyhow::Result<()>) {
        match (result, &self.result) {
            (Ok(()), _) => {}
            (Err(later), Err(_)) => files::report(&format!("{later:#}")),
            (Err(first), Ok(())) => {
                self.result = Err(first);
                event_loop.exit();
            }
        }
    }
}

impl ApplicationHandler for Handler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(options) = self.options.take() {
            let opened = OpenWindow::new(event_loop, options).map(|window| self.window = Some(window));
            self.stop_on_failure(event_loop, opened);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = &mut self.window else { return };
        if event == WindowEvent::RedrawRequested {
            let drawn = window.draw();
            self.stop_on_failure(event_loop, drawn);
        } else {
            window.events.handle(&mut window.app, &event);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        match &mut self.window {
            Some(window) if window.app.platform.wants_to_quit => event_loop.exit(),
            Some(window) => event_loop.set_control_flow(window.update()),
            None => {}
        }
    }

    /// The context must be dropped before the event loop is, or NVIDIA's driver crashes on Wayland.
    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(window) = self.window.take() {
            self.stop_on_failure(event_loop, window.app.close());
        }
    }
}
