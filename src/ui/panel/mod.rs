//! The side panel. The matrix M is at the top, and most other things are in collapsible sections under it.

mod angles;
mod cameras;
mod copy;
mod drift;
mod health;
mod latest_turn;
mod lens;
mod matrix;
pub mod mistakes;
mod target;
mod two_cameras;

use egui::Ui;
use triad_camera::projection::Viewpoint;
use triad_camera::rotation::Vec3;
use triad_sim::demonstrations::Demonstration;
use triad_sim::export::Format;
use triad_sim::input::{Command, KeyMap, RigId};
use triad_sim::lesson::PanelPart;
use triad_sim::simulator::Simulator;
use triad_sim::world::{Rig, Rigs};

use super::layout::panel_content_width;
use super::request::Request;
use super::widgets::theme::Palette;
use crate::ui::hud::highlight::Hovered;

/// What the panel keeps between frames.
pub struct PanelState {
    /// The world point that the section "One point to its pixel" follows.
    point: Vec3,
    /// The format that is selected in the section "Copy as code".
    format: Format,
    /// The demonstration that was played last. Its conclusion is shown until the cameras are changed.
    pub demonstration: Option<Demonstration>,
    /// The page that the scroll position belongs to.
    scrolled_page: usize,
}

impl Default for PanelState {
    fn default() -> Self {
        Self {
            point: Vec3::new(2.0, 1.0, 0.0),
            format: Format::GluLookAt,
            demonstration: None,
            scrolled_page: 0,
        }
    }
}

/// What the panel needs to draw one frame, and what the user does in it during that frame.
pub struct Panel<'a> {
    pub palette: &'static Palette,
    pub key_map: KeyMap,
    /// The camera whose numbers are shown.
    pub rig: Rig,
    /// The viewpoint of the pilot's view, and that view's size in pixels.
    pub picture: (Viewpoint, [u32; 2]),
    pub state: &'a mut PanelState,
    pub requests: &'a mut Vec<Request>,
    /// The part of M that the pointer is over.
    pub hovered_part: Option<Hovered>,
    /// A world point to mark in the pilot's view.
    pub marked: Option<Vec3>,
    /// False while a step is being animated, because an edit would stop the camera part of the way through it.
    pub accepts_edits: bool,
    /// In a lesson, the collapsible sections are always open and the panel offers no choice of camera.
    pub is_in_lesson: bool,
    pub is_in_scroll_area: bool,
}

impl Panel<'_> {
    /// Shows M, and under it whatever `rest` adds. M stays in place while the rest scrolls, if there is room for that.
    pub fn show(&mut self, ui: &mut Ui, rigs: &Rigs, rest: impl FnOnce(&mut Self, &mut Ui)) {
        let pins_matrix = ui.available_height() > 400.0 && !self.is_in_scroll_area;

        if pins_matrix {
            ui.scope(|ui| {
                ui.set_max_width(panel_content_width(ui.available_width()));
                self.matrix_or_comparison(ui, rigs);
            });
            ui.add_space(2.0);
        }
        self.scrolling(ui, 0, |panel, ui| {
            if !pins_matrix {
                panel.matrix_or_comparison(ui, rigs);
            }
            if rigs.second.is_none() {
                panel.state.demonstration = None;
                panel.repair_warning(ui);
            }
            ui.add_space(3.0);
            rest(panel, ui);
        });
    }

    /// Shows only the `parts` that a lesson's page asks for.
    pub fn show_only(&mut self, ui: &mut Ui, parts: &[PanelPart], simulator: &Simulator, rigs: &Rigs) {
        self.scrolling(ui, 0, |panel, ui| {
            for part in parts {
                match part {
                    PanelPart::Matrix => panel.matrix_or_comparison(ui, rigs),
                    PanelPart::Turn => panel.latest_turn(ui),
                    PanelPart::Target => panel.target(ui),
                    PanelPart::Camera => panel.camera_section(ui),
                    PanelPart::Mistakes => {
                        for rig in rigs.iter() {
                            mistakes::explain(ui, panel.palette, rig.camera.faults());
                        }
                    }
                    PanelPart::Angles => panel.angles(ui),
                    PanelPart::Lens => panel.view_and_projection(ui),
                    PanelPart::Pixel => panel.point_to_pixel(ui),
                    PanelPart::Health => panel.health(ui, simulator.world().trail(RigId::First)),
                    PanelPart::Code => panel.copy_as_code(ui),
                }
                ui.add_space(6.0);
            }
        });
    }

    fn matrix_or_comparison(&mut self, ui: &mut Ui, rigs: &Rigs) {
        if rigs.second.is_some() { self.comparison(ui, rigs) } else { self.matrix(ui) }
    }

    /// Explains any mistakes that are on. If there is only one camera, it then shows how that camera works (if
    /// `shows_camera_section` is set) and the collapsible sections.
    pub fn details(&mut self, ui: &mut Ui, simulator: &Simulator, shows_camera_section: bool) {
        let rigs = simulator.world().rigs();
        for rig in rigs.iter() {
            mistakes::explain(ui, self.palette, rig.camera.faults());
        }
        if rigs.second.is_some() {
            return;
        }
        if shows_camera_section {
            self.camera_section(ui);
            ui.add_space(6.0);
        }
        self.angles(ui);
        self.view_and_projection(ui);
        self.point_to_pixel(ui);
        self.health(ui, simulator.world().trail(RigId::First));
        self.copy_as_code(ui);
    }

    /// Requests `command`, unless the panel is ignoring edits.
    fn command(&mut self, command: Command) {
        if self.accepts_edits {
            self.requests.push(Request::from(command));
        }
    }

    /// Shows `content` in a scroll area that fills the rest of the panel, unless the panel is already in one.
    /// The area scrolls back to its top whenever `page` changes.
    pub fn scrolling(&mut self, ui: &mut Ui, page: usize, content: impl FnOnce(&mut Self, &mut Ui)) {
        if self.is_in_scroll_area {
            return content(self, ui);
        }
        self.is_in_scroll_area = true;
        let width = panel_content_width(ui.available_width());
        let mut area = egui::ScrollArea::vertical().auto_shrink(false).animated(false);
        if std::mem::replace(&mut self.state.scrolled_page, page) != page {
            area = area.vertical_scroll_offset(0.0);
        }
        area.show(ui, |ui| {
            ui.set_max_width(width);
            content(self, ui);
        });
    }
}
