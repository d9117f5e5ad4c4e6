//! The [`Platform`] of a web page.

use std::time::Duration;

use anyhow::anyhow;
use egui::{CursorIcon, OutputCommand};
use triad_sim::flight::Recording;
use triad_sim::input::KeyMap;
use web_sys::WebGl2RenderingContext;

use super::host::Host;
use super::programs::Workers;
use crate::app::{Event, Platform, Programs, Storage, StoredFile};
use crate::render::gl::Gl;

pub struct Browser {
    pub host: Host,
    pub context: WebGl2RenderingContext,
    pub gl: Gl,
    pub egui: egui::Context,
    /// The events for egui's next pass.
    pub events: Vec<egui::Event>,
    pub downloads: u32,
    pub workers: Workers,
}

impl Browser {
    /// Pixels per point, as egui will use them in its next pass.
    pub fn pixels_per_point(&self) -> f32 {
        self.egui.zoom_factor() * self.scale_factor()
    }
}

impl Platform for Browser {
    fn gl(&self) -> &Gl {
        &self.gl
    }

    fn size(&self) -> [u32; 2] {
        [self.context.drawing_buffer_width(), self.context.drawing_buffer_height()]
            .map(|side| side.max(1) as u32)
    }

    fn scale_factor(&self) -> f32 {
        self.host.pixel_ratio()
    }

    /// The browser shows the canvas by itself, once control returns to it.
    fn present(&mut self, output: egui::PlatformOutput) -> anyhow::Result<()> {
        self.host.set_cursor(match output.cursor_icon {
            CursorIcon::Text => "text",
            CursorIcon::PointingHand => "pointer",
            CursorIcon::ResizeHorizontal | CursorIcon::ResizeEast | CursorIcon::ResizeWest => "ew-resize",
            _ => "default",
        });
        self.host.set_typing(output.ime.is_some());
        for command in output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.host.copy(&text, "");
            }
        }
        Ok(())
    }

    /// The page asks for this, with `preserveDrawingBuffer`.
    fn keeps_pixels(&self) -> bool {
        true
    }

    fn toggle_full_screen(&mut self) {
        self.host.toggle_full_screen();
    }

    /// A page has no key for quitting, because the user closes its tab.
    fn quit(&mut self) {}

    fn key_map(&self) -> KeyMap {
        KeyMap { is_mac: self.host.is_mac(), is_browser: true, ..KeyMap::default() }
    }

    fn take_input(&mut self) -> egui::RawInput {
        let pixels = egui::Vec2::from(self.size().map(|side| side as f32));
        let mut input = egui::RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, pixels / self.pixels_per_point())),
            time: Some(self.now().as_secs_f64()),
            events: std::mem::take(&mut self.events),
            ..Default::default()
        };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point =
            Some(self.scale_factor());
        input
    }

    /// The page delivers the results of its promises itself.
    fn take_event(&mut self) -> Option<Event> {
        None
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(self.host.now() / 1000.0)
    }

    /// The second job comes first, so that the browser's graphics process has work while the first runs.
    fn run_both<T: Send>(first: impl FnOnce() -> T + Send, second: impl FnOnce()) -> T {
        second();
        first()
    }

    fn programs(&mut self) -> &mut dyn Programs {
        &mut self.workers
    }

    fn storage(&mut self) -> &mut dyn Storage {
        self
    }

    /// The browser never replaces an earlier download. It changes the new file's name instead.
    fn save_new_file(&mut self, stem: &str, extension: &str, contents: &[u8]) -> anyhow::Result<String> {
        self.downloads += 1;
        let name = format!("{stem}-{:03}.{extension}", self.downloads);
        self.host.download(&name, contents);
        Ok(format!("{name} in your downloads"))
    }

    fn save_recording(
        &mut self,
        full_parts: Vec<Recording>,
        _: &Recording,
        saved_parts: &mut Vec<String>,
    ) -> anyhow::Result<()> {
        for part in full_parts {
            saved_parts.push(self.save_new_file("flight", "triad", part.text().as_bytes())?);
        }
        Ok(())
    }

    fn is_recording(&self) -> bool {
        false
    }

    fn choose_file(&mut self) {
        self.host.choose_file();
    }

    fn copy(&mut self, text: String, confirmation: String) {
        self.host.copy(&text, &confirmation);
    }

    fn request_paste(&mut self) {
        self.host.request_paste();
    }

    fn open_formulas(&mut self) -> bool {
        self.host.open_formulas()
    }

    fn address(&self) -> Option<String> {
        Some(self.host.address())
    }

    fn log(&mut self, message: &str) {
        self.host.log(message);
    }
}

impl Storage for Browser {
    fn describe(&self, file: StoredFile) -> String {
        format!("{} in this browser's storage", file.name())
    }

    fn read(&self, file: StoredFile) -> anyhow::Result<String> {
        Ok(self.host.read_stored(file.name()))
    }

    fn write(&mut self, file: StoredFile, text: &str) -> anyhow::Result<()> {
        match self.host.write_stored(file.name(), text) {
            Some(cause) => Err(anyhow!(cause)),
            None => Ok(()),
        }
    }

    fn keep_old_steps(&mut self, flight: &str) -> anyhow::Result<String> {
        self.save_new_file("old-steps", "triad", flight.as_bytes())
    }
}
