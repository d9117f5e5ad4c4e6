//! The side panel: the matrix first, and everything else folded away.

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

use super::layout::Regions;
use super::request::Request;
use super::widgets::theme::Palette;
use crate::ui::hud::highlight::Pointed;

/// What the panel keeps between frames.
pub struct PanelState {
    /// The world point that is followed to its pixel.
    point: Vec3,
    format: Format,
    /// The demonstration that was played last. Its conclusion is shown until the cameras are changed.
    pub demonstration: Option<Demonstration>,
}

impl Default for PanelState {
    fn default() -> Self {
        Self { point: Vec3::new(2.0, 1.0, 0.0), format: Format::GluLookAt, demonstration: None }
    }
}

/// One frame of the panel: what it shows, and what comes of it.
pub struct Panel<'a> {
    pub palette: &'static Palette,
    pub key_map: KeyMap,
    pub rig: Rig,
    /// The pilot's, with its size in pixels.
    pub picture: (Viewpoint, [u32; 2]),
    pub state: &'a mut PanelState,
    pub requests: &'a mut Vec<Request>,
    pub pointed: Option<Pointed>,
    /// A world point to mark in the pilot's view.
    pub marked: Option<Vec3>,
    /// While a step is animating the numbers are only passing through, and an edit would freeze them there.
    pub takes_edits: bool,
    /// Its folds then stand open, and it offers no choice of camera.
    pub is_in_lesson: bool,
}

impl Panel<'_> {
    /// Shows M, and under it whatever `rest` adds. M stays in place while the rest scrolls, if there is room for that.
    pub fn show(&mut self, ui: &mut Ui, rigs: &Rigs, rest: impl FnOnce(&mut Self, &mut Ui)) {
        let pins_matrix = ui.available_height() > 400.0;

        if pins_matrix {
            ui.scope(|ui| {
                ui.set_max_width(Regions::PANEL_CONTENT_WIDTH);
                self.head(ui, rigs);
            });
            ui.add_space(2.0);
        }
        scrolling(ui, |ui| {
            if !pins_matrix {
                self.head(ui, rigs);
            }
            if rigs.second.is_none() {
                self.state.demonstration = None;
                self.repair_warning(ui);
            }
            ui.add_space(3.0);
            rest(self, ui);
        });
    }

    /// Just the `parts` that a lesson's page asks for.
    pub fn show_only(&mut self, ui: &mut Ui, parts: &[PanelPart], simulator: &Simulator, rigs: &Rigs) {
        scrolling(ui, |ui| {
            for part in parts {
                match part {
                    PanelPart::Matrix => self.head(ui, rigs),
                    PanelPart::Turn => self.latest_turn(ui),
                    PanelPart::Target => self.target(ui),
                    PanelPart::Camera => self.workings(ui),
                    PanelPart::Mistakes => {
                        rigs.iter().for_each(|rig| mistakes::explain(ui, self.palette, rig.camera.faults()))
                    }
                    PanelPart::Angles => self.angles(ui),
                    PanelPart::Lens => self.view_and_projection(ui),
                    PanelPart::Pixel => self.point_to_pixel(ui),
                    PanelPart::Health => self.health(ui, simulator.world().trail(RigId::First)),
                    PanelPart::Code => self.copy(ui),
                }
                ui.add_space(6.0);
            }
        });
    }

    fn head(&mut self, ui: &mut Ui, rigs: &Rigs) {
        if rigs.second.is_some() { self.comparison(ui, rigs) } else { self.matrix(ui) }
    }

    /// Explains any mistakes that are on. With one camera, it then shows how that camera works, and the folded sections.
    pub fn details(&mut self, ui: &mut Ui, simulator: &Simulator, shows_workings: bool) {
        let rigs = simulator.world().rigs();
        for rig in rigs.iter() {
            mistakes::explain(ui, self.palette, rig.camera.faults());
        }
        if rigs.second.is_some() {
            return;
        }
        if shows_workings {
            self.workings(ui);
            ui.add_space(6.0);
        }
        self.angles(ui);
        self.view_and_projection(ui);
        self.point_to_pixel(ui);
        self.health(ui, simulator.world().trail(RigId::First));
        self.copy(ui);
    }

    fn command(&mut self, command: Command) {
        self.requests.extend(self.takes_edits.then_some(Request::from(command)));
    }
}

/// Fills the rest of the panel, with room for a scroll bar at the screen's edge.
pub fn scrolling(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical().auto_shrink(false).animated(false).show(ui, |ui| {
        ui.set_max_width(Regions::PANEL_CONTENT_WIDTH);
        content(ui);
    });
}
