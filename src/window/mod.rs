//! The window, through winit's event loop.

mod app;
mod events;
mod keeper;
mod keys;
mod pacer;
mod placement;

use std::sync::Arc;

use anyhow::Context;
use app::App;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::WindowId;

use crate::camera::CameraKind;
use crate::check::Exhibit;
use crate::context::Windows;
use crate::files::Output;
use crate::flight::Flight;
use crate::lesson::Lesson;
use crate::printout::Choices;

/// What the window shows first.
#[derive(Default)]
pub enum Opening {
    #[default]
    Free,
    /// To play or present before handing over the keys.
    Flight {
        flight: Flight,
        present: bool,
    },
    /// Without a lesson, the list of them.
    Lesson {
        lesson: Option<Arc<Lesson>>,
        present: bool,
    },
    Paste(String, Choices),
    Exhibit(Exhibit),
}

#[derive(Default)]
pub struct Options {
    pub camera: Option<CameraKind>,
    /// In pixels.
    pub size: Option<[u32; 2]>,
    pub bare: bool,
    pub max_fps: Option<u32>,
    pub record: Option<Output>,
    pub opening: Opening,
    pub verbose: bool,
}

impl Options {
    pub fn opening(opening: Opening) -> Self {
        Self { opening, ..Self::default() }
    }
}

/// Returns when the user quits.
pub fn run(options: Options) -> anyhow::Result<()> {
    let mut handler = Handler { options: Some(options), app: None, result: Ok(()) };
    let ended = crate::context::event_loop(Windows::Visible)?.run_app(&mut handler);
    handler.result.and(ended.context("the display has gone"))
}

struct Handler {
    /// Until the window has been opened.
    options: Option<Options>,
    app: Option<App>,
    result: anyhow::Result<()>,
}

impl Handler {
    fn stop_on_failure(&mut self, event_loop: &ActiveEventLoop, result: anyhow::Result<()>) {
        if result.is_err() && self.result.is_ok() {
            self.result = result;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler for Handler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(options) = self.options.take() {
            let opened = App::open(event_loop, options).map(|app| self.app = Some(app));
            self.stop_on_failure(event_loop, opened);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(app) = &mut self.app else { return };
        if event == WindowEvent::RedrawRequested {
            let drawn = app.draw();
            self.stop_on_failure(event_loop, drawn);
        } else {
            app.handle(&event);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        match &mut self.app {
            Some(app) if app.is_done => event_loop.exit(),
            Some(app) => event_loop.set_control_flow(app.plan()),
            None => {}
        }
    }

    /// The context must go before the event loop does, or NVIDIA's driver crashes on Wayland.
    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        let closed = self.app.take().map_or(Ok(()), App::close);
        self.stop_on_failure(event_loop, closed);
    }
}
