//! The Fly tab: the camera's matrix, its latest turn and its target.

use egui::Ui;
use triad_sim::simulator::Simulator;
use triad_sim::world::Rigs;

use crate::ui::panel::Panel;

pub fn panel(ui: &mut Ui, panel: &mut Panel, simulator: &Simulator, rigs: &Rigs) {
    panel.show(ui, rigs, |panel, ui| panel.details(ui, simulator, true));
}
