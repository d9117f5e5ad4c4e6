//! The Present tab, which goes through the steps of a talk with a presentation clicker.
//!
//! It uses the same list and board as the Step tab.

use egui::Ui;
use triad_sim::simulator::{Presentation, Simulator, StepSource};
use triad_sim::world::Rigs;

use super::step;
use crate::ui::panel::Panel;

pub fn panel(
    ui: &mut Ui,
    panel: &mut Panel,
    simulator: &Simulator,
    rigs: &Rigs,
    presentation: &Presentation,
) {
    panel.show(ui, rigs, |panel, ui| {
        if presentation.source == StepSource::Demonstration
            && let Some(demonstration) = panel.state.demonstration
        {
            ui.label(demonstration.conclusion());
        }
        step::list_and_details(ui, panel, simulator);
    });
}
