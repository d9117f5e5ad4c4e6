//! Letting rounding pile up, watching it grow, and taking it out one row at a time.

use egui::accesskit::Role;
use egui::{Align2, Button, Sense, Ui, pos2, vec2};

use super::Panel;
use crate::arithmetic::Arithmetic;
use crate::input::Command;
use crate::rotation::{self, Axis};
use crate::ui::theme::mono;
use crate::ui::widgets::{describe, heading, note};
use crate::world::{SHAKES_PER_TICK, TICKS_PER_SECOND, Trail};

const ARITHMETICS: [Arithmetic; 4] =
    [Arithmetic::F64, Arithmetic::F32, Arithmetic::Decimals(4), Arithmetic::Decimals(3)];
/// Gram-Schmidt, in the order that keeps the aim.
const ROW_REPAIRS: [(Axis, &str); 3] = [
    (Axis::Front, "front ← unit(front)"),
    (Axis::Up, "up ← unit(up − (up·front) front)"),
    (Axis::Right, "right ← up × front"),
];
/// The plot runs from 1e-16 up to 1.
const DECADES: f32 = 16.0;

impl Panel<'_> {
    pub(super) fn drift(&mut self, ui: &mut Ui, trail: &Trail) {
        let (palette, rig) = (self.palette, self.rig);
        heading(ui, palette, "Drift", " · every product rounds a little");
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for arithmetic in ARITHMETICS {
                if ui
                    .add(Button::new(arithmetic.to_string()).selected(rig.arithmetic == arithmetic))
                    .clicked()
                {
                    self.command(Command::Arithmetic(arithmetic));
                }
            }
        });
        ui.horizontal(|ui| {
            let (mut repair, mut shake) = (rig.repair, rig.shaken.is_some());
            let hint = format!(
                "{} turns a second, each undone again, so that only the rounding is left",
                SHAKES_PER_TICK * TICKS_PER_SECOND
            );
            let commands = [
                ui.checkbox(&mut repair, "Repair each turn").changed().then_some(Command::Repair(repair)),
                ui.checkbox(&mut shake, "Fast-forward")
                    .on_hover_text(hint)
                    .changed()
                    .then_some(Command::Shake(shake)),
            ];
            commands.into_iter().flatten().for_each(|command| self.command(command));
        });
        self.plot(ui, trail);
        note(ui, "Gram-Schmidt repairs it one row at a time:", palette.faint);
        let (m, repaired) = (rig.pose().m, rotation::repair(&rig.pose().m));
        let next = ROW_REPAIRS.iter().position(|(axis, _)| (axis.of(&m) - axis.of(&repaired)).amax() > 1e-12);
        for (index, (axis, formula)) in ROW_REPAIRS.into_iter().enumerate() {
            let text = egui::RichText::new(format!("{}. {formula}", index + 1))
                .font(mono(12.5))
                .color(palette.axis(axis));
            if ui.add_enabled(next == Some(index), Button::new(text)).clicked() {
                // More shaking would undo the row at once.
                rig.shaken.into_iter().for_each(|_| self.command(Command::Shake(false)));
                self.command(Command::RepairRow(axis));
            }
        }
    }

    fn plot(&self, ui: &mut Ui, trail: &Trail) {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 84.0), Sense::hover());
        let (painter, palette, area) =
            (ui.painter(), self.palette, rect.with_min_x(rect.left() + 40.0).shrink2(vec2(0.0, 6.0)));
        let height_of =
            |error: f64| area.top() - area.height() * (error.log10() as f32 / DECADES).clamp(-1.0, 0.0);
        for (error, name) in [(1.0, "1"), (1e-8, "1e−8"), (1e-16, "1e−16")] {
            painter.hline(area.x_range(), height_of(error), (1.0, palette.line));
            painter.text(
                pos2(area.left() - 4.0, height_of(error)),
                Align2::RIGHT_CENTER,
                name,
                mono(11.0),
                palette.faint,
            );
        }
        let now = rotation::error(&self.rig.pose().m);
        let points = trail.errors().chain([now]).zip(0_u16..).map(|(error, age)| {
            pos2(area.left() + area.width() * f32::from(age) / Trail::MOST_ERRORS as f32, height_of(error))
        });
        painter.line(points.collect(), (2.0, palette.warning));
        let turns = self.rig.shaken.map_or(String::new(), |turns| format!(" after {turns} turns"));
        let caption = format!("error {now:.1e}{turns}").replace('-', "−");
        painter.text(
            area.right_bottom() - vec2(0.0, 3.0),
            Align2::RIGHT_BOTTOM,
            &caption,
            mono(12.0),
            palette.text,
        );
        describe(&response, Role::Label, || caption.clone());
    }
}
