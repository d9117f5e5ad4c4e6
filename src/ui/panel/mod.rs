//! The side panel: the matrix first, and everything else folded away.

mod angles;
mod cameras;
mod compare;
mod copy;
mod drift;
mod health;
mod latest_turn;
mod lens;
mod matrix;
mod target;

use egui::Ui;

use super::layout::Chrome;
use super::theme::Palette;
use super::{Request, mistakes, step_list};
use crate::camera::CameraKind;
use crate::demonstrations::Demonstration;
use crate::export::Format;
use crate::input::{Command, Seat};
use crate::lesson::Panel as Part;
use crate::projection::Viewpoint;
use crate::rotation::{Axis, Vec3};
use crate::simulator::{Mode, Simulator};
use crate::world::{Fleet, Rig};

/// What the pointer is on, for the outside view to light up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointed {
    Row(Axis),
    /// A row's component along the world's x, y or z.
    Cell(Axis, usize),
}

/// What the panel keeps between frames.
pub struct PanelState {
    /// The world point that is followed to its pixel.
    point: Vec3,
    format: Format,
    demonstration: Option<Demonstration>,
}

impl Default for PanelState {
    fn default() -> Self {
        Self { point: Vec3::new(2.0, 1.0, 0.0), format: Format::GluLookAt, demonstration: None }
    }
}

/// One frame of the panel: what it shows, and what comes of it.
pub struct Panel<'a> {
    pub palette: &'static Palette,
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
    /// M stays in place while the rest scrolls, if there is room for that.
    pub fn show(&mut self, ui: &mut Ui, simulator: &Simulator, fleet: &Fleet) {
        let pins_matrix = ui.available_height() > 400.0;

        if pins_matrix {
            ui.scope(|ui| {
                ui.set_max_width(Chrome::PANEL_CONTENT_WIDTH);
                self.head(ui, fleet);
            });
            ui.add_space(2.0);
        }
        scrolling(ui, |ui| {
            if !pins_matrix {
                self.head(ui, fleet);
            }
            self.below_matrix(ui, simulator);
        });
    }

    /// Just the `parts` that a lesson's page asks for.
    pub fn show_only(&mut self, ui: &mut Ui, parts: &[Part], simulator: &Simulator, fleet: &Fleet) {
        scrolling(ui, |ui| {
            for part in parts {
                match part {
                    Part::Matrix => self.head(ui, fleet),
                    Part::Turn => self.latest_turn(ui),
                    Part::Target => self.target(ui),
                    Part::Camera => self.workings(ui),
                    Part::Mistakes => {
                        fleet.rigs().for_each(|rig| mistakes::explain(ui, self.palette, rig.camera.faults()))
                    }
                    Part::Angles => self.angles(ui),
                    Part::Lens => self.view_and_projection(ui),
                    Part::Pixel => self.point_to_pixel(ui),
                    Part::Health => self.health(ui, simulator.world().trail(Seat::First)),
                    Part::Code => self.copy(ui),
                }
                ui.add_space(6.0);
            }
        });
    }

    fn head(&mut self, ui: &mut Ui, fleet: &Fleet) {
        if fleet.second.is_some() { self.comparison(ui, fleet) } else { self.matrix(ui) }
    }

    fn below_matrix(&mut self, ui: &mut Ui, simulator: &Simulator) {
        let fleet = simulator.world().fleet();
        let is_alone = fleet.second.is_none();
        if is_alone {
            self.state.demonstration = None;
            self.repair_warning(ui);
        }
        ui.add_space(3.0);
        match simulator.mode() {
            Mode::Fly if is_alone => {}
            Mode::Fly => self.demonstrations(ui),
            Mode::Step | Mode::Present => {
                if let Some(demonstration) =
                    self.state.demonstration.filter(|_| simulator.presents_demonstration())
                {
                    ui.label(demonstration.moral());
                }
                step_list::show(ui, self.palette, simulator, self.requests);
                ui.add_space(6.0);
            }
        }
        fleet.rigs().for_each(|rig| mistakes::explain(ui, self.palette, rig.camera.faults()));
        if !is_alone {
            return;
        }
        // In step mode the board below the scene works the matrix camera's turn.
        if simulator.mode() == Mode::Fly || self.rig.camera.kind() != CameraKind::Matrix {
            self.workings(ui);
            ui.add_space(6.0);
        }
        self.angles(ui);
        self.view_and_projection(ui);
        self.point_to_pixel(ui);
        self.health(ui, simulator.world().trail(Seat::First));
        self.copy(ui);
    }

    fn command(&mut self, command: Command) {
        self.requests.extend(self.takes_edits.then_some(Request::Command(command)));
    }
}

/// Fills the rest of the panel, with room for a scroll bar at the screen's edge.
pub fn scrolling(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical().auto_shrink(false).animated(false).show(ui, |ui| {
        ui.set_max_width(Chrome::PANEL_CONTENT_WIDTH);
        content(ui);
    });
}
