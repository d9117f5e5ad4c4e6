//! The open window: its clock, its frames, and the requests that it carries out.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::window::Fullscreen;

use super::keeper::{Keeper, complain, inform};
use super::pacer::Pacer;
use super::placement::window_attributes;
use super::{Opening, Options};
use crate::context::WindowContext;
use crate::files::{self, Recorder};
use crate::gl::{PixelRect, Target};
use crate::input::Command;
use crate::printout::Choices;
use crate::render::{Detail, Renderer};
use crate::simulator::{LessonOrder, Mode, Simulator};
use crate::ui::{self, Composed, Overlay, Request};

/// However seldom frames come, a moving world is advanced this often.
const LONGEST_SLEEP: Duration = Duration::from_millis(100);

/// The GL objects come before the context, so that they are dropped first.
pub struct App {
    renderer: Renderer,
    /// Where a GPU draws, antialiased. With no GPU, drawing goes straight to the window.
    target: Option<Target>,
    has_gpu: bool,
    pub(super) egui: egui_winit::State,
    pub(super) context: WindowContext,
    pub(super) simulator: Simulator,
    pub(super) overlay: Overlay,
    keeper: Keeper,
    pacer: Pacer,
    has_vsync: bool,
    caught_up_to: Instant,
    frame_wanted: Option<Instant>,
    wants_screenshot: bool,
    pub(super) modifiers: ModifiersState,
    pub(super) down_before_focus: HashSet<PhysicalKey>,
    pub(super) focused_since: Option<Instant>,
    pub(super) is_hidden: bool,
    pub(super) is_done: bool,
}

impl App {
    pub(super) fn open(event_loop: &ActiveEventLoop, options: Options) -> anyhow::Result<Self> {
        let has_vsync = options.max_fps != Some(0);
        let context =
            WindowContext::open(event_loop, window_attributes(event_loop, options.size), has_vsync)?;
        if options.verbose {
            files::report(&context.gl.driver());
        }
        let renderer = Renderer::new(&context.gl)?;
        let egui_context = egui::Context::default();
        ui::install(&egui_context);
        let egui =
            egui_winit::State::new(egui_context, egui::ViewportId::ROOT, &context.window, None, None, None);

        let mut overlay = Overlay::default();
        let mut keeper = Keeper::open(&mut overlay.notices);
        // This comes after the window has opened, so that a failure to open it leaves an earlier recording in place.
        if let Some(output) = &options.record {
            let (recorder, old_path) = Recorder::to_file(output)?;
            keeper.recorder = recorder;
            if let Some(path) = old_path {
                inform(
                    &mut overlay.notices,
                    &format!("The earlier recording is kept as {}", files::name_of(&path)),
                );
            }
        }
        overlay.settings = keeper.settings.value;
        overlay.is_hidden = options.bare;
        overlay.is_recording = keeper.recorder.has_file();
        let mut simulator = Simulator::with_steps(keeper.steps.value.clone());
        simulator.progress = keeper.progress.value.clone();
        options.camera.into_iter().for_each(|kind| simulator.command(&Command::Camera(kind)));
        match options.opening {
            Opening::Free => overlay.offers_lesson = true,
            Opening::Lesson { lesson, present } => {
                overlay.open_lessons();
                if let Some(lesson) = lesson {
                    simulator.study(if present {
                        LessonOrder::OpenToPresent(lesson)
                    } else {
                        LessonOrder::Open(lesson)
                    });
                }
            }
            Opening::Flight { flight, present } => {
                simulator.play(flight);
                if present {
                    simulator.set_mode(Mode::Present);
                }
            }
            Opening::Paste(text, choices) => overlay.open_paste(text, choices),
            Opening::Exhibit(exhibit) => overlay.open_exhibit(exhibit),
        }

        let refresh = context.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        Ok(Self {
            renderer,
            target: None,
            has_gpu: !context.gl.is_software(),
            egui,
            context,
            simulator,
            overlay,
            keeper,
            pacer: Pacer::new(options.max_fps, refresh),
            has_vsync,
            caught_up_to: Instant::now(),
            frame_wanted: Some(Instant::now()),
            wants_screenshot: false,
            modifiers: ModifiersState::empty(),
            down_before_focus: HashSet::new(),
            focused_since: None,
            is_hidden: false,
            is_done: false,
        })
    }

    /// Advances the world to the present.
    pub(super) fn catch_up(&mut self) {
        let now = Instant::now();
        if self.simulator.is_moving() {
            // Even if it stops now, the last of its motion is still to be shown.
            self.want_frame_at(now);
        }
        self.simulator.advance((now - std::mem::replace(&mut self.caught_up_to, now)).as_secs_f64());
        self.simulator.inverts_pitch = self.overlay.settings.invert_pitch;
        // Speeds are the world's, so that a recording holds them. A flight that is playing keeps its own.
        let speeds = self.overlay.settings.speeds();
        if self.simulator.world().pilot().speeds != speeds {
            self.simulator.command(&Command::Speeds(speeds));
        }
    }

    pub(super) fn want_frame_at(&mut self, time: Instant) {
        self.frame_wanted = Some(self.frame_wanted.map_or(time, |earlier| earlier.min(time)));
        self.keeper.expect_changes();
    }

    /// Does whatever is due, and says when to be woken. A still or hidden window is not woken at all.
    pub(super) fn plan(&mut self) -> ControlFlow {
        let is_running = self.can_be_seen() && self.simulator.is_moving();
        if is_running {
            self.catch_up();
        }
        let now = Instant::now();
        if self.keeper.due.is_some_and(|due| due <= now)
            && self.keeper.write(&mut self.simulator, &mut self.overlay)
        {
            self.want_frame_at(now);
        }
        let mut frame =
            self.frame_wanted.filter(|_| self.can_be_seen()).map(|wanted| wanted.max(self.pacer.next_frame));
        if frame.take_if(|time| *time <= Instant::now()).is_some() {
            self.context.window.request_redraw();
        }
        let wakings = [frame, self.keeper.due, is_running.then(|| now + LONGEST_SLEEP)];
        wakings.into_iter().flatten().min().map_or(ControlFlow::Wait, ControlFlow::WaitUntil)
    }

    fn can_be_seen(&self) -> bool {
        let size = self.context.window.inner_size();
        // X11 sends no event for minimising, but a minimised window has at least lost the focus.
        let is_minimised = self.focused_since.is_none() && self.context.window.is_minimized() == Some(true);
        !self.is_hidden && !is_minimised && size.width > 0 && size.height > 0
    }

    pub(super) fn draw(&mut self) -> anyhow::Result<()> {
        if !self.can_be_seen() {
            return Ok(());
        }
        self.pacer.frame_started(Instant::now());
        self.catch_up();
        self.frame_wanted = None;

        let (window, egui_context) = (&self.context.window, self.egui.egui_ctx().clone());
        let size: [u32; 2] = window.inner_size().into();
        let logical_size = egui::vec2(size[0] as f32, size[1] as f32) / window.scale_factor() as f32;
        let zoom = ui::window_zoom(logical_size, self.overlay.settings.scale as f32);
        egui_context.options_mut(|options| options.zoom_factor = zoom);
        self.overlay.largest_scale = Some(ui::largest_scale(logical_size).into());
        let pixels_per_point = zoom * window.scale_factor() as f32;
        self.egui.set_max_texture_side(self.renderer.largest_texture(pixels_per_point));
        let input = self.egui.take_egui_input(window);
        let frame = self.overlay.frame(&self.simulator, size, pixels_per_point);

        if self.has_gpu && self.target.as_ref().map(Target::size) != Some(size) {
            self.target = Target::new(&self.context.gl, size, true).ok();
        }
        self.target.as_ref().map_or_else(|| self.context.gl.use_window(), Target::bind);
        let (whole, detail) =
            (PixelRect::sized(size), if self.has_gpu { Detail::Full } else { Detail::Lean });
        // Laying out the overlay takes about as long as sending off the scene, and neither needs the other.
        let Composed { painting, requests, output } = std::thread::scope(|scope| {
            let composing = scope.spawn(|| self.overlay.compose(&egui_context, input, &self.simulator));
            self.renderer.draw_scene(&frame, whole, detail, &mut |_| {});
            composing.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        self.egui.handle_platform_output(window, output.platform_output);
        self.renderer.update_textures(output.textures_delta);
        self.renderer.draw_overlay(&painting, whole);
        self.target.iter().for_each(Target::copy_to_window);
        if self.has_vsync {
            // On Wayland this holds back the next frame while hidden, where a swap would block.
            window.pre_present_notify();
        }
        self.context.present()?;

        if std::mem::take(&mut self.wants_screenshot) {
            let mut png = Vec::new();
            let drawn = self.renderer.write_png(&frame, &painting, &mut png, |_| {});
            let saved = drawn.and_then(|()| files::save_new("triad", "png", &png));
            self.announce(saved);
        }
        requests.into_iter().for_each(|request| self.obey(request));
        if let Some(refusal) = self.simulator.take_refusal() {
            self.overlay.notices.news(format!("Not done: {refusal}"));
            self.want_frame_at(Instant::now());
        }
        let repaint = output
            .viewport_output
            .get(&egui::ViewportId::ROOT)
            .and_then(|viewport| Instant::now().checked_add(viewport.repaint_delay));
        repaint.into_iter().for_each(|time| self.want_frame_at(time));
        Ok(())
    }

    pub(super) fn obey(&mut self, request: Request) {
        self.want_frame_at(Instant::now());
        let Some(request) = request.offer_to(&mut self.simulator) else { return };
        match request {
            Request::Paste => match self.egui.clipboard_text().filter(|text| !text.trim().is_empty()) {
                Some(text) => {
                    self.simulator.study(LessonOrder::Leave);
                    self.simulator.set_mode(Mode::Fly);
                    self.overlay.open_paste(text, Choices::default());
                }
                None => self.overlay.notices.news("There is no text on the clipboard"),
            },
            Request::Copy { what, code } => {
                self.egui.set_clipboard_text(code);
                self.overlay.notices.news(format!("Copied as {what}"));
            }
            Request::SaveFlight => self.announce(files::save_new(
                "flight",
                "triad",
                self.simulator.recording().text().as_bytes(),
            )),
            Request::SaveSteps => self.announce(files::save_new(
                "steps",
                "triad",
                self.simulator.stepper().steps.flight().text().as_bytes(),
            )),
            Request::Screenshot => {
                self.overlay.notices.clear_news();
                self.wants_screenshot = true;
            }
            Request::FullScreen => {
                let window = &self.context.window;
                window.set_fullscreen(window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
            }
            Request::Quit => self.is_done = true,
            _ => {}
        }
    }

    fn announce(&mut self, saved: anyhow::Result<std::path::PathBuf>) {
        match saved {
            Ok(path) => {
                files::report(&format!("saved {}", files::name_of(&path)));
                self.overlay.notices.news(format!("Saved {}", files::name_of(&path)));
            }
            Err(problem) => complain(&mut self.overlay.notices, &format!("{problem:#}")),
        }
        self.want_frame_at(Instant::now());
    }

    /// Writes what is left. It is an error if the recording on disk is not whole.
    pub(super) fn close(mut self) -> anyhow::Result<()> {
        self.keeper.write(&mut self.simulator, &mut self.overlay);
        self.keeper.recording_failure.take().map_or(Ok(()), Err)
    }
}
