//! The overlay. It reads the simulator and gives back requests; it changes only how things are shown.

mod gesture;
mod help;
mod instruments;
mod key_strip;
mod layout;
mod notices;
pub(crate) mod numbers;
mod outside;
mod panel;
mod sketch;
mod stage;
mod step_list;
mod theme;
mod top_bar;
mod triangles;
mod widgets;
mod words;
mod working;

use egui::{Align, Rect, Ui, UiBuilder};
use gesture::Gestures;
pub use layout::{Arrangement, fitting_zoom};
use layout::{Chrome, Layout};
pub use notices::Notices;
use outside::Orbit;
use panel::{Panel, PanelState};
use stage::Marks;
use theme::Palette;
pub use theme::install;

use crate::gl::PixelRect;
use crate::input::Command;
use crate::render::{Frame, View};
use crate::settings::{Settings, Theme};
use crate::simulator::{Mode, Simulator, StepOrder};

/// Something that the user asked for, by a key or in the overlay, and that the overlay cannot do itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Command(Command),
    Order(StepOrder),
    Mode(Mode),
    Copy { what: &'static str, code: String },
    SaveFlight,
    SaveSteps,
    Screenshot,
    FullScreen,
    Quit,
}

/// How the world is shown. None of it is recorded.
#[derive(Default)]
pub struct Overlay {
    pub settings: Settings,
    pub arrangement: Arrangement,
    /// Gives the scene the whole window.
    pub is_hidden: bool,
    pub shows_help: bool,
    pub is_recording: bool,
    pub notices: Notices,
    orbit: Orbit,
    gestures: Gestures,
    panel: PanelState,
}

/// What one pass of the overlay leads to, besides its own shapes.
#[derive(Default)]
pub struct Shown {
    pub views: Vec<View>,
    pub requests: Vec<Request>,
}

/// A whole pass of egui, ready to be drawn and acted on.
pub struct Composed<'a> {
    pub frame: Frame<'a>,
    pub requests: Vec<Request>,
    /// With its shapes taken out.
    pub output: egui::FullOutput,
}

impl Overlay {
    /// Lays out a screen of `size` pixels. The context must have had [`install`].
    pub fn compose<'a>(
        &mut self,
        context: &egui::Context,
        input: egui::RawInput,
        size: [u32; 2],
        simulator: &'a Simulator,
    ) -> Composed<'a> {
        context.set_theme(if self.settings.theme == Theme::Dark {
            egui::Theme::Dark
        } else {
            egui::Theme::Light
        });
        let (background, mut views, mut requests) = (self.palette().background, Vec::new(), Vec::new());
        let mut output = context.run_ui(input, |ui| {
            let shown = self.show(ui, simulator);
            views = shown.views;
            requests.extend(shown.requests);
        });
        let pixels_per_point = output.pixels_per_point;
        let overlay = triangles::tessellate(context, std::mem::take(&mut output.shapes), pixels_per_point);
        Composed {
            frame: Frame { moment: simulator.moment(), size, views, background, overlay, pixels_per_point },
            requests,
            output,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, simulator: &Simulator) -> Shown {
        let screen = ui.ctx().content_rect();
        let layout = Layout::new(screen, self.arrangement, !self.is_hidden, simulator.mode() != Mode::Fly);
        let mut shown = Shown::default();
        let marks = layout
            .chrome
            .as_ref()
            .map(|chrome| self.chrome(ui, chrome, &layout, simulator, &mut shown.requests));
        self.stage(ui, &layout, simulator, marks, &mut shown);

        let playing = simulator.playing().filter(|_| !self.is_hidden);
        let status = playing.map(|(line, lines)| {
            format!("Playing {line} of {lines} · Esc takes the keys · F5 steps through it")
        });
        self.notices.show(ui, layout.stage, self.palette(), status);
        self.shows_help = self.shows_help && help::show(ui.ctx(), layout.stage, self.palette());
        shown
    }

    fn palette(&self) -> &'static Palette {
        Palette::of(self.settings.theme)
    }

    fn chrome(
        &mut self,
        ui: &mut Ui,
        chrome: &Chrome,
        layout: &Layout,
        simulator: &Simulator,
        requests: &mut Vec<Request>,
    ) -> Marks {
        let palette = self.palette();
        let mut part = |name: &str, rect: Rect, layout: egui::Layout| {
            let mut part = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(layout));
            part.set_clip_rect(rect.expand(3.0));
            part
        };
        let (across, down) = (egui::Layout::left_to_right(Align::Center), egui::Layout::top_down(Align::Min));
        self.top_bar(&mut part("top bar", chrome.top_bar, across), simulator, requests);
        let held = simulator.keys().iter().map(|key| self.settings.translate(key)).collect();
        key_strip::show(
            &part("keys", chrome.key_strip, across),
            chrome.key_strip,
            palette,
            simulator.mode(),
            held,
        );
        if let Some(rect) = chrome.working {
            working::show(&mut part("working", rect, down), palette, simulator);
        }

        let mut side = part("panel", chrome.panel, down);
        let (rig, pixels) =
            (simulator.moment().pilot, in_pixels(&side, layout.pilot.unwrap_or(layout.stage)));
        let picture = (rig.viewpoint(aspect(pixels)), pixels.size());
        let mut panel =
            Panel { palette, rig, picture, state: &mut self.panel, requests, pointed: None, marked: None };
        panel.show(&mut side, simulator);
        Marks { pointed: panel.pointed, point: panel.marked }
    }
}

fn in_pixels(ui: &Ui, rect: Rect) -> PixelRect {
    let [left, top, right, bottom] = [rect.left(), rect.top(), rect.right(), rect.bottom()]
        .map(|edge| (edge * ui.pixels_per_point()).round() as i32);
    PixelRect { left, top, width: (right - left).max(1), height: (bottom - top).max(1) }
}

fn aspect(rect: PixelRect) -> f64 {
    f64::from(rect.width) / f64::from(rect.height)
}
