//! Puts the parts of the overlay together.

mod parts;

use egui::{Rect, Ui};
use triad_camera::convention::Convention;
use triad_camera::spaces::Space;
use triad_check::printout::Choices;
use triad_sim::display::{Arrangement, DisplayChange, PanelPart, Style};
use triad_sim::input::{Key, KeyMap};
use triad_sim::simulator::{Activity, LessonSession, RenderState, Simulator};

use super::hud::{Hud, PastedScene, Views, space_bar};
use super::layout::{Contents, EditorSize, Layout};
use super::notices::Notices;
use super::panel::PanelState;
use super::request::Request;
use super::settings::{Settings, Theme};
use super::tabs::paste::Paste;
use super::tabs::{self, lessons};
use super::widgets::theme::Palette;
use super::{caption, help, maths_figure, tessellate};
use crate::render::{Frame, OverlayMesh};

/// The state of the screen that no flight file holds.
#[derive(Default)]
pub struct Overlay {
    pub settings: Settings,
    /// The largest `settings.scale` that the window has room for, once that is known.
    pub largest_scale: Option<f64>,
    pub key_map: KeyMap,
    /// The convention that `--convention` asked for. It holds until the user chooses one, and is not remembered.
    pub convention_flag: Option<Convention>,
    /// The arrangement that `--view` asked for, which overrides a flight's own.
    pub fixed_arrangement: Option<Arrangement>,
    /// Whether every view is a diagram, whatever style the flight chooses.
    pub is_always_diagram: bool,
    /// Whether the scene has the whole window.
    pub is_hidden: bool,
    /// Whether this is a figure in another page, which has no top bar.
    pub is_embedded: bool,
    /// Whether to show touch controls.
    pub is_touch: bool,
    pub can_copy_link: bool,
    /// Whether there is a program of the student's own to fly.
    pub has_code_tab: bool,
    pub shows_help: bool,
    pub shows_glossary: bool,
    pub is_recording: bool,
    /// Whether to offer the course. False once the user has taken or dismissed the offer.
    pub offers_lesson: bool,
    /// Whether this is for a saved picture, which leaves out advice about keys.
    pub is_picture: bool,
    pub notices: Notices,
    pub editor_size: EditorSize,
    /// Where the last frame left room for the browser's code editor.
    pub editor_rect: Option<Rect>,
    /// Where each touch control was drawn last.
    touch_keys: Vec<(Rect, Key)>,
    hud: Hud,
    panel: PanelState,
    paste: Paste,
    /// The convention that the user chose in this frame.
    chosen_convention: Option<Convention>,
}

/// The result of one pass of egui.
pub struct Composed {
    pub overlay_mesh: OverlayMesh,
    pub requests: Vec<Request>,
    /// egui's output, without the shapes that have become the mesh.
    pub output: egui::FullOutput,
}

impl Overlay {
    /// Sets the text of the Paste tab.
    pub fn set_paste(&mut self, text: String, choices: Choices) {
        self.paste.set(text, choices);
        self.is_hidden = false;
    }

    pub fn paste(&self) -> (&str, Choices) {
        self.paste.contents()
    }

    /// The touch control at `position`, which is in points.
    pub fn touch_key_at(&self, position: egui::Pos2) -> Option<Key> {
        self.touch_keys.iter().find(|(rect, _)| rect.contains(position)).map(|&(_, key)| key)
    }

    /// The views of the scene that go under the overlay, on a screen of `size` pixels.
    pub fn frame<'a>(&self, simulator: &'a Simulator, size: [u32; 2], pixels_per_point: f32) -> Frame<'a> {
        let screen = Rect::from_min_size(
            egui::Pos2::ZERO,
            egui::vec2(size[0] as f32, size[1] as f32) / pixels_per_point,
        );
        let render_state = self.render_state(simulator);
        let layout = self.layout(screen, simulator, &render_state);
        let convention = self.convention(simulator);
        let views = self.hud.scene_views(&Views {
            layout: &layout,
            state: &render_state,
            convention,
            pixels_per_point,
            pasted: self.pasted_scene(simulator),
        });
        Frame { render_state, size, views, background: self.palette().background, z_axis: convention.into() }
    }

    /// Runs one pass of egui. [`install`](super::install) must have been called on the context.
    pub fn compose(
        &mut self,
        context: &egui::Context,
        input: egui::RawInput,
        simulator: &Simulator,
    ) -> Composed {
        context.set_theme(match self.settings.theme {
            Theme::Dark => egui::Theme::Dark,
            Theme::Light => egui::Theme::Light,
        });
        let mut requests = Vec::new();
        let mut output = context.run_ui(input, |ui| requests.extend(self.show(ui, simulator)));
        let pixels_per_point = output.pixels_per_point;
        let primitives =
            tessellate::tessellate(context, std::mem::take(&mut output.shapes), pixels_per_point);
        Composed { overlay_mesh: OverlayMesh { primitives, pixels_per_point }, requests, output }
    }

    pub fn show(&mut self, ui: &mut Ui, simulator: &Simulator) -> Vec<Request> {
        self.key_map.is_forward_on_w = simulator.is_forward_on_w();
        let pasted = self.pasted_scene(simulator).copied();
        let (state, mut requests) = (self.render_state(simulator), Vec::new());
        let layout = self.layout(ui.ctx().viewport_rect(), simulator, &state);
        let convention = self.convention(simulator);
        let views = Views {
            layout: &layout,
            state: &state,
            convention,
            pixels_per_point: ui.pixels_per_point(),
            pasted: pasted.as_ref(),
        };
        let mut highlights = None;
        self.touch_keys.clear();
        self.editor_rect = layout.editor;
        if let Some(regions) = &layout.regions {
            self.show_bars(ui, regions, simulator, &mut requests);
            highlights = Some(self.show_tab(ui, regions, &views, simulator, &mut requests));
        }
        if let Activity::Pasting = simulator.activity() {
            self.paste.is_flying |= !simulator.world().rigs().controls(simulator.keys()).is_idle();
            requests.extend(self.paste.take_request());
        }
        let commands = self.hud.show(ui, &views, simulator, highlights, self.palette());
        requests.extend(commands.into_iter().map(Request::from));
        if let Some(figure) = state.display.figure.filter(|_| pasted.is_none()) {
            let (rect, mode) = match simulator.lesson_session() {
                Some(session) => lessons::page::figure_place(layout.main_area, simulator, session),
                None => (layout.main_area, maths_figure::Mode::Draggable),
            };
            let dragged = maths_figure::show(ui, rect, self.palette(), figure, mode);
            requests.extend(dragged.map(|figure| DisplayChange::Figure(Some(figure)).into()));
        }
        if let Some(rect) = layout.space_bar {
            let has_switches = pasted.is_none()
                && state.display.panels.is_none()
                && !simulator.is_presenting()
                && !self.is_picture;
            requests
                .extend(space_bar::show(ui, rect, self.palette(), &state, has_switches).map(Request::from));
        }
        if let Some((area, text)) = layout.caption.zip(state.display.caption.as_deref()) {
            caption::show(ui, area, self.settings.theme, text);
        }
        self.show_messages(ui, &layout, simulator, &mut requests);
        if self.shows_help {
            self.shows_help = help::show(ui.ctx(), layout.main_area, self.palette(), self.key_map);
        }
        if self.shows_glossary {
            let page = simulator.lesson_session().map(LessonSession::page);
            self.shows_glossary = lessons::glossary::show(ui.ctx(), self.palette(), page, &mut requests);
        }
        if let Some(convention) = self.chosen_convention.take() {
            self.settings.convention = convention;
            self.convention_flag = None;
            if state.display.convention.is_some() {
                requests.push(DisplayChange::Convention(None).into());
            }
            ui.ctx().request_repaint();
        }
        requests
    }

    /// The coordinates that the panel's numbers are in.
    pub fn convention(&self, simulator: &Simulator) -> Convention {
        match simulator.activity() {
            _ if let Some(flight) = simulator.program() => flight.assignment.convention,
            Activity::Replaying(player) => player.replay.convention,
            Activity::Pasting if let Some(explanation) = self.paste.explanation() => explanation.convention,
            _ => simulator
                .world()
                .display()
                .convention
                .or(self.convention_flag)
                .unwrap_or(self.settings.convention),
        }
    }

    fn pasted_scene(&self, simulator: &Simulator) -> Option<&PastedScene> {
        self.paste.scene().filter(|_| matches!(simulator.activity(), Activity::Pasting))
    }

    fn render_state<'a>(&self, simulator: &'a Simulator) -> RenderState<'a> {
        let mut state = simulator.render_state();
        state.display.arrangement = self.fixed_arrangement.or(state.display.arrangement);
        if self.is_always_diagram {
            state.display.style = Style::Diagram;
        }
        if let Some(pasted) = self.pasted_scene(simulator) {
            pasted.put_into(&mut state);
        }
        state
    }

    fn layout(&self, screen: Rect, simulator: &Simulator, state: &RenderState) -> Layout {
        let RenderState { rigs, display, .. } = state;
        // On a lesson's page, the slider stays even when it is dragged all the way back to the world.
        let page_display = simulator.lesson_session().map_or(display, |session| &session.page().display);
        let is_about_spaces = display.space != Space::WORLD
            || page_display.space != Space::WORLD
            || display.shows(PanelPart::Spaces);
        let is_exploring =
            matches!(simulator.activity(), Activity::Flying | Activity::Pasting) && display.panels.is_none();
        let has_no_panel = display.panels.as_ref().is_some_and(|parts| parts.is_empty());
        let contents = Contents {
            arrangement: display.arrangement_or_default(),
            picture_aspect: self.pasted_scene(simulator).map(|pasted| pasted.aspect as f32),
            has_panel: !(has_no_panel && simulator.activity().shows_own_camera()),
            has_figure: display.figure.is_some() && self.pasted_scene(simulator).is_none(),
            caption: display.caption.as_deref(),
            has_space_bar: is_about_spaces || (is_exploring && rigs.second.is_none() && !self.is_picture),
            shows_overlay: !self.is_hidden,
            has_top_bar: !self.is_embedded,
            is_touch: self.is_touch,
            board_height: tabs::board_height(simulator, &self.paste),
            editor: (self.key_map.is_browser && simulator.program().is_some()).then_some(self.editor_size),
            has_two_cameras: rigs.second.is_some(),
            is_racing: state.world.race().is_some(),
        };
        Layout::new(screen, contents)
    }

    pub fn palette(&self) -> &'static Palette {
        Palette::of(self.settings.theme)
    }
}
