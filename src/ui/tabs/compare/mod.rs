//! The Compare tab, where two cameras get the same key presses. It also lists the demonstrations.

pub mod replay;

use egui::Ui;
use triad_sim::demonstrations::Demonstration;
use triad_sim::simulator::{Action, Simulator};
use triad_sim::world::Rigs;

use crate::ui::panel::Panel;
use crate::ui::widgets::heading;

pub fn panel(ui: &mut Ui, panel: &mut Panel, simulator: &Simulator, rigs: &Rigs) {
    panel.show(ui, rigs, |panel, ui| {
        demonstrations(ui, panel);
        panel.details(ui, simulator, false);
    });
}

fn demonstrations(ui: &mut Ui, panel: &mut Panel) {
    heading(ui, panel.palette, "Demonstrations", " · click one to play it");
    for demonstration in Demonstration::ALL {
        let is_latest = panel.state.demonstration == Some(demonstration);
        let button = egui::Button::new(demonstration.title()).selected(is_latest).right_text("▶");
        if ui.add_sized([ui.available_width(), 25.0], button).clicked() {
            panel.state.demonstration = Some(demonstration);
            panel.requests.push(Action::Demonstrate(demonstration).into());
        }
    }
    ui.add_space(2.0);
    ui.label(
        panel
            .state
            .demonstration
            .map_or("Or fly: both cameras get the same keys.", Demonstration::conclusion),
    );
    ui.add_space(6.0);
}
