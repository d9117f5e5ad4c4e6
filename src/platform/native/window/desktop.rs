//! The [`Platform`] of a desktop computer.

use std::collections::VecDeque;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use triad_sim::flight::Recording;
use triad_sim::input::KeyMap;
use winit::window::Fullscreen;

use super::file_chooser;
use crate::app::{Event, Platform, Programs, Storage};
use crate::platform::native::files::{self, DiskStorage, Recorder};
use crate::platform::native::gl_context::WindowContext;
use crate::platform::native::student_process::Processes;
use crate::render::gl::Gl;

/// egui's state holds the clipboard, which uses the window's display, so it is dropped before the window.
pub struct Desktop {
    pub egui: egui_winit::State,
    pub context: WindowContext,
    pub recorder: Recorder,
    pub storage: DiskStorage,
    pub processes: Processes,
    pub started: Instant,
    pub has_vsync: bool,
    pub wants_to_quit: bool,
    /// Answers that the app has not taken yet.
    pub answers: VecDeque<Event>,
    /// The thread that waits for the file dialog, while that is open.
    pub file_dialog: Option<JoinHandle<Event>>,
}

impl Platform for Desktop {
    fn gl(&self) -> &Gl {
        &self.context.gl
    }

    fn size(&self) -> [u32; 2] {
        self.context.window.inner_size().into()
    }

    fn scale_factor(&self) -> f32 {
        self.context.window.scale_factor() as f32
    }

    fn present(&mut self, output: egui::PlatformOutput) -> anyhow::Result<()> {
        self.egui.handle_platform_output(&self.context.window, output);
        if self.has_vsync {
            // On Wayland this holds back the next frame while the window is hidden. Otherwise the swap would block.
            self.context.window.pre_present_notify();
        }
        self.context.present()
    }

    fn keeps_pixels(&self) -> bool {
        // OpenGL does not promise this. But on Linux, llvmpipe has only one buffer, which it copies to the window.
        cfg!(target_os = "linux") && self.context.gl.driver().starts_with("llvmpipe")
    }

    fn toggle_full_screen(&mut self) {
        let window = &self.context.window;
        window.set_fullscreen(window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
    }

    fn quit(&mut self) {
        self.wants_to_quit = true;
    }

    fn key_map(&self) -> KeyMap {
        KeyMap { is_mac: cfg!(target_os = "macos"), ..KeyMap::default() }
    }

    fn take_input(&mut self) -> egui::RawInput {
        self.egui.take_egui_input(&self.context.window)
    }

    fn take_event(&mut self) -> Option<Event> {
        if let Some(thread) = self.file_dialog.take_if(|thread| thread.is_finished()) {
            return Some(
                thread.join().unwrap_or_else(|_| Event::Problem("The file dialog has failed.".into())),
            );
        }
        self.answers.pop_front()
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn run_both<T: Send>(first: impl FnOnce() -> T + Send, second: impl FnOnce()) -> T {
        std::thread::scope(|scope| {
            let thread = scope.spawn(first);
            second();
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    fn programs(&mut self) -> &mut dyn Programs {
        &mut self.processes
    }

    fn storage(&mut self) -> &mut dyn Storage {
        &mut self.storage
    }

    fn save_new_file(&mut self, stem: &str, extension: &str, contents: &[u8]) -> anyhow::Result<String> {
        files::save_new(stem, extension, contents).map(|path| files::display_name(&path))
    }

    fn save_recording(
        &mut self,
        full_parts: Vec<Recording>,
        current: &Recording,
        saved_parts: &mut Vec<String>,
    ) -> anyhow::Result<()> {
        self.recorder.save(full_parts, current, |path| saved_parts.push(files::display_name(&path)))
    }

    fn is_recording(&self) -> bool {
        self.recorder.has_file()
    }

    fn choose_file(&mut self) {
        self.file_dialog.get_or_insert_with(|| file_chooser::open(&self.context.window));
    }

    fn copy(&mut self, text: String, confirmation: String) {
        self.egui.set_clipboard_text(text);
        self.answers.push_back(Event::Message(confirmation));
    }

    fn request_paste(&mut self) {
        self.answers.push_back(Event::Pasted(self.egui.clipboard_text().unwrap_or_default()));
    }

    fn open_formulas(&mut self) -> bool {
        false
    }

    fn address(&self) -> Option<String> {
        None
    }

    fn log(&mut self, message: &str) {
        files::report(message);
    }
}
