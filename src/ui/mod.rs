//! The overlay. It reads the simulator and gives back requests; it changes only how things are shown.

mod exhibit;
mod fonts;
mod gesture;
mod help;
mod instruments;
mod key_strip;
mod layout;
mod lesson;
mod mistakes;
mod notices;
mod outside;
mod panel;
mod paste;
mod request;
mod sketch;
mod stage;
mod step_list;
mod theme;
mod top_bar;
mod triangles;
mod widgets;
mod windscreen;
mod words;
mod working;

use egui::{Align, Rect, Ui, UiBuilder};
use exhibit::Showing;
pub use fonts::check_characters;
use gesture::Gestures;
pub use layout::{Arrangement, fitting_zoom, largest_scale, window_zoom};
use layout::{Chrome, Layout};
pub use notices::Notices;
use outside::Orbit;
use panel::{Panel, PanelState};
use paste::Paste;
pub use request::Request;
use stage::{Marks, view_in};
use theme::Palette;
pub use theme::install;

use crate::check::Exhibit;
use crate::convention::Convention;
use crate::printout::Choices;
use crate::render::{Frame, Painting};
use crate::settings::{Settings, Theme};
use crate::simulator::{Mode, Moment, Simulator};
use crate::world::Fleet;

/// What the panel and the board hold.
#[derive(Default)]
enum Desk {
    /// The maths of the cameras that are flying.
    #[default]
    Maths,
    /// The list, or the page that is open.
    Lessons,
    Paste,
    Exhibit(Box<Showing>),
}

/// How the world is shown. None of it is recorded.
#[derive(Default)]
pub struct Overlay {
    pub settings: Settings,
    /// The largest `settings.scale` that the window has room for, once that is known.
    pub largest_scale: Option<f64>,
    pub arrangement: Arrangement,
    /// Gives the scene the whole window.
    pub is_hidden: bool,
    pub shows_help: bool,
    pub is_recording: bool,
    /// Until that has been answered, now or before.
    pub offers_lesson: bool,
    /// Nobody is at the keys.
    pub is_picture: bool,
    pub notices: Notices,
    orbit: Orbit,
    gestures: Gestures,
    panel: PanelState,
    desk: Desk,
    paste: Paste,
    /// The lesson and the page that the views were last arranged for.
    page: Option<(String, usize)>,
}

/// A whole pass of egui, ready to be drawn and acted on.
pub struct Composed {
    pub painting: Painting,
    pub requests: Vec<Request>,
    /// With its shapes taken out.
    pub output: egui::FullOutput,
}

impl Overlay {
    pub fn open_paste(&mut self, text: String, choices: Choices) {
        self.paste.set(text, choices);
        (self.desk, self.is_hidden) = (Desk::Paste, false);
    }

    pub fn open_lessons(&mut self) {
        self.desk = Desk::Lessons;
    }

    /// Keeps the tab and the arrangement of views in step with what the simulator is doing.
    fn follow(&mut self, simulator: &Simulator) {
        let page = simulator.sitting().map(|sitting| (sitting.lesson.name.clone(), sitting.index));
        if page != self.page {
            self.arrangement =
                Arrangement::ALL[simulator.sitting().map_or(0, |sitting| sitting.page().view as usize)];
            if page.is_some() {
                self.desk = Desk::Lessons;
            }
            (self.page, self.orbit) = (page, Orbit::default());
        }
        if simulator.mode() != Mode::Fly {
            self.desk = Desk::Maths;
        }
    }

    pub fn open_exhibit(&mut self, exhibit: Exhibit) {
        self.desk = Desk::Exhibit(Box::new(Showing::new(exhibit)));
    }

    fn moment<'a>(&self, simulator: &'a Simulator) -> Moment<'a> {
        match &self.desk {
            Desk::Exhibit(showing) => Moment { fleet: showing.fleet(), ..simulator.moment() },
            _ => simulator.moment(),
        }
    }

    /// Whose coordinates the panel is in.
    fn convention(&self) -> Convention {
        match &self.desk {
            Desk::Exhibit(showing) => Some(showing.convention()),
            Desk::Paste => self.paste.explanation().map(|explanation| explanation.convention),
            Desk::Maths | Desk::Lessons => None,
        }
        .unwrap_or(Convention::DirectX)
    }
    /// The views that go under the overlay, on a screen of `size` pixels.
    pub fn frame<'a>(&self, simulator: &'a Simulator, size: [u32; 2], pixels_per_point: f32) -> Frame<'a> {
        let screen = Rect::from_min_size(
            egui::Pos2::ZERO,
            egui::vec2(size[0] as f32, size[1] as f32) / pixels_per_point,
        );
        let moment = self.moment(simulator);
        let views = self
            .views(&self.layout(screen, simulator), &moment.fleet, pixels_per_point)
            .into_iter()
            .flatten()
            .collect();
        Frame {
            moment,
            size,
            views,
            background: self.palette().background,
            z_points_south: self.convention().world_signs().z < 0.0,
        }
    }

    /// The context must have had [`install`].
    pub fn compose(
        &mut self,
        context: &egui::Context,
        input: egui::RawInput,
        simulator: &Simulator,
    ) -> Composed {
        context.set_theme(if self.settings.theme == Theme::Dark {
            egui::Theme::Dark
        } else {
            egui::Theme::Light
        });
        let mut requests = Vec::new();
        let mut output = context.run_ui(input, |ui| requests.extend(self.show(ui, simulator)));
        let pixels_per_point = output.pixels_per_point;
        let primitives = triangles::tessellate(context, std::mem::take(&mut output.shapes), pixels_per_point);
        Composed { painting: Painting { primitives, pixels_per_point }, requests, output }
    }

    pub fn show(&mut self, ui: &mut Ui, simulator: &Simulator) -> Vec<Request> {
        let (layout, mut requests) = (self.layout(ui.ctx().viewport_rect(), simulator), Vec::new());
        let moment = self.moment(simulator);
        let marks = layout
            .chrome
            .as_ref()
            .map(|chrome| self.chrome(ui, chrome, &layout, simulator, &moment.fleet, &mut requests));
        self.stage(ui, &layout, simulator, &moment, marks, &mut requests);

        let has_statuses = !self.is_hidden && simulator.sitting().is_none();
        if let Some(sitting) = simulator.sitting().filter(|_| layout.chrome.is_some()) {
            lesson::page::feedback(ui, layout.stage, self.palette(), sitting);
        }
        self.offers_lesson &= !simulator.progress.offer_answered;
        if self.offers_lesson
            && layout.chrome.is_some()
            && matches!(self.desk, Desk::Maths)
            && simulator.mode() == Mode::Fly
        {
            lesson::offer(ui, layout.stage, self.palette(), &mut requests);
        }
        let statuses = if has_statuses { notices::statuses(simulator, self.is_picture) } else { Vec::new() };
        requests.extend(
            self.notices.show(ui, layout.stage, self.palette(), statuses).into_iter().map(Request::Command),
        );
        self.shows_help = self.shows_help && help::show(ui.ctx(), layout.stage, self.palette());
        if let Desk::Exhibit(showing) = &mut self.desk {
            showing.advance(ui);
        }
        // Last, as the scene under this frame has been drawn for the old layout.
        let before = (self.arrangement, std::mem::discriminant(&self.desk));
        self.follow(simulator);
        if before != (self.arrangement, std::mem::discriminant(&self.desk)) {
            ui.ctx().request_repaint();
        }
        requests
    }

    fn layout(&self, screen: Rect, simulator: &Simulator) -> Layout {
        let board_height = match self.desk {
            _ if simulator.sitting().is_some() => lesson::page::BOARD_HEIGHT,
            Desk::Exhibit(_) => exhibit::BOARD_HEIGHT,
            Desk::Paste if self.paste.explanation().is_some() => paste::BOARD_HEIGHT,
            Desk::Maths if simulator.mode() != Mode::Fly => working::HEIGHT,
            _ => 0.0,
        };
        let is_comparing =
            simulator.world().fleet().second.is_some() || matches!(self.desk, Desk::Exhibit(_));
        Layout::new(screen, self.arrangement, !self.is_hidden, board_height, is_comparing)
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
        fleet: &Fleet,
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
        let held = simulator.keyboard_keys();
        let groups = match self.desk {
            Desk::Exhibit(_) => key_strip::WATCHING.into(),
            _ => key_strip::groups(simulator),
        };
        match key_strip::show(
            &part("keys", chrome.key_strip, across),
            chrome.key_strip,
            palette,
            &groups,
            held,
        ) {
            Some(key_strip::Clicked::Home) => requests.push(Request::Command(crate::input::Command::Home)),
            Some(key_strip::Clicked::Help) => self.shows_help = true,
            None => {}
        }
        if let Some(mut board) = chrome.board.map(|rect| part("board", rect, down)) {
            match &self.desk {
                _ if let Some(sitting) = simulator.sitting() => requests.extend(
                    lesson::page::board(&mut board, palette, simulator, sitting)
                        .into_iter()
                        .map(Request::Study),
                ),
                Desk::Lessons => {}
                Desk::Maths => working::show(&mut board, palette, simulator),
                Desk::Paste => self.paste.board(&mut board, palette),
                Desk::Exhibit(showing) => showing.board(&mut board, palette),
            }
        }

        let mut side = part("panel", chrome.panel, down);
        match &mut self.desk {
            Desk::Lessons if simulator.sitting().is_none() => {
                panel::scrolling(&mut side, |ui| lesson::list(ui, palette, &simulator.progress, requests))
            }
            Desk::Maths | Desk::Lessons => return self.maths(&mut side, layout, simulator, fleet, requests),
            Desk::Paste => panel::scrolling(&mut side, |ui| self.paste.panel(ui, palette, requests)),
            Desk::Exhibit(showing) => panel::scrolling(&mut side, |ui| showing.panel(ui, palette)),
        }
        Marks { pointed: None, point: None }
    }

    fn maths(
        &mut self,
        side: &mut Ui,
        layout: &Layout,
        simulator: &Simulator,
        fleet: &Fleet,
        requests: &mut Vec<Request>,
    ) -> Marks {
        let (palette, rig) = (self.palette(), fleet.first);
        let picture = view_in(layout.pilots[0].unwrap_or(layout.stage), side.pixels_per_point(), |aspect| {
            rig.viewpoint(aspect)
        });
        let picture = (picture.viewpoint, picture.rect.size());
        let mut panel = Panel {
            palette,
            rig,
            picture,
            state: &mut self.panel,
            requests,
            pointed: None,
            marked: None,
            is_in_lesson: simulator.sitting().is_some(),
            takes_edits: !simulator.stepper().is_animating(),
        };
        match simulator.sitting() {
            Some(sitting) => panel.show_only(side, &sitting.page().panels, simulator, fleet),
            None => panel.show(side, simulator, fleet),
        }
        Marks { pointed: panel.pointed, point: panel.marked }
    }
}
