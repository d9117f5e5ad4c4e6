//! The side panel: the matrix first, and everything else folded away.

mod angles;
mod copy;
mod health;
mod latest_turn;
mod lens;
mod matrix;
mod target;

use egui::Ui;

use super::layout::Chrome;
use super::theme::Palette;
use super::{Request, step_list};
use crate::export::Format;
use crate::input::Command;
use crate::projection::Viewpoint;
use crate::rotation::{Axis, Vec3};
use crate::simulator::{Mode, Simulator};
use crate::world::Rig;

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
}

impl Default for PanelState {
    fn default() -> Self {
        Self { point: Vec3::new(2.0, 1.0, 0.0), format: Format::GluLookAt }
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
}

impl Panel<'_> {
    /// M stays in place while the rest scrolls, if there is room for that.
    pub fn show(&mut self, ui: &mut Ui, simulator: &Simulator) {
        let pins_matrix = ui.available_height() > 400.0;
        let column = |ui: &mut Ui| ui.set_max_width(Chrome::PANEL_CONTENT_WIDTH);
        if pins_matrix {
            ui.scope(|ui| {
                column(ui);
                self.matrix(ui);
            });
            ui.add_space(2.0);
        }
        egui::ScrollArea::vertical().auto_shrink(false).animated(false).show(ui, |ui| {
            column(ui);
            if !pins_matrix {
                self.matrix(ui);
            }
            self.below_matrix(ui, simulator);
        });
    }

    fn below_matrix(&mut self, ui: &mut Ui, simulator: &Simulator) {
        self.repair_warning(ui);
        ui.add_space(3.0);
        if simulator.mode() == Mode::Fly {
            self.latest_turn(ui);
            ui.add_space(5.0);
            self.target(ui);
        } else {
            step_list::show(ui, self.palette, simulator, self.requests);
        }
        ui.add_space(6.0);
        self.angles(ui);
        self.view_and_projection(ui);
        self.point_to_pixel(ui);
        self.health(ui);
        self.copy(ui);
    }

    fn command(&mut self, command: Command) {
        self.requests.push(Request::Command(command));
    }
}
