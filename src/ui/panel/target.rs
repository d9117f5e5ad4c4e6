//! The target's equation, and the look-at call that it feeds.

use egui::Ui;
use triad_camera::rotation::{Axis, Health, Vec3};
use triad_sim::input::Command;
use triad_text::numbers::fitted;

use super::Panel;
use crate::ui::widgets::fonts::{bold, mono, plain};
use crate::ui::widgets::{MatrixGrid, NumberBox, equation, note, operator, rich};

impl Panel<'_> {
    pub(super) fn target(&mut self, ui: &mut Ui) {
        let (palette, rig) = (self.palette, self.rig);
        let (eye, front) = (rig.pose().eye, palette.axis(Axis::Front));
        let words = [(" = eye + ", palette.faint), ("front", front), (" × distance", palette.faint)];
        ui.label(rich(
            [("target", bold(14.0), palette.target)]
                .into_iter()
                .chain(words.map(|(text, ink)| (text, plain(14.0), ink))),
        ));
        equation(ui, 53.0, |ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            ui.spacing_mut().button_padding.x = 4.0;
            MatrixGrid::column("target", rig.target(), 2, &[palette.target; 3]).show(ui, palette);
            operator(ui, palette, "=");
            MatrixGrid::column("eye", eye, 2, &[palette.text; 3]).show(ui, palette);
            operator(ui, palette, "+");
            MatrixGrid::new("front", rig.pose().front().as_slice(), 3, 6, &[front; 3]).show(ui, palette);
            operator(ui, palette, "×");
            let metres = rig.camera.own_target().map_or(rig.distance, |target| (target - eye).norm());
            let distance = NumberBox::any(metres, 3, 6, 0.05).within(Command::DEPTHS);
            distance
                .show("distance", |widget| ui.add(widget))
                .into_iter()
                .for_each(|metres| self.command(Command::Distance(metres)));
        });

        if !Health::of(&rig.pose().m).is_rotation() {
            return note(
                ui,
                "A look-at always builds a rotation, so no look-at call gives this view.",
                palette.faint,
            );
        }
        if (rig.camera.seen().view() - rig.pose().view()).amax() > 1e-6 * (1.0 + eye.amax()) {
            return note(
                ui,
                "The view is built wrongly from these, so it is not their look-at.",
                palette.faint,
            );
        }
        let numbers = |v: Vec3| v.iter().map(|&part| fitted(part, 2, 7)).collect::<Vec<_>>().join(",");
        let parts = [
            ("lookAtLH(", palette.faint),
            (&format!("{},  // eye\n", numbers(eye)), palette.text),
            (&format!("         {},  // target\n", numbers(rig.target())), palette.target),
            (&format!("         {}); // up", numbers(rig.pose().up())), palette.axis(Axis::Up)),
        ];
        ui.add(egui::Label::new(rich(parts.map(|(text, ink)| (text, mono(12.0), ink)))).extend());
    }
}
