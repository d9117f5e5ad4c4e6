//! Letting rounding pile up, watching it grow, and taking it out one row at a time.

use egui::{Align2, Button, Sense, Ui, pos2, vec2};
use triad_camera::arithmetic::Arithmetic;
use triad_camera::rotation::{self, Axis};
use triad_sim::input::Command;
use triad_sim::world::{SHAKES_PER_TICK, TICKS_PER_SECOND, Trail};
use triad_text::numbers::short;

use super::Panel;
use crate::ui::widgets::fonts::mono;
use crate::ui::widgets::{code, heading, note};

const ARITHMETICS: [Arithmetic; 4] =
    [Arithmetic::F64, Arithmetic::F32, Arithmetic::Decimals(4), Arithmetic::Decimals(3)];
/// Gram-Schmidt, in the order that keeps the aim.
const ROW_REPAIRS: [(Axis, &str); 3] = [
    (Axis::Front, "front ← unit(front)"),
    (Axis::Up, "up ← unit(up − (up·front) front)"),
    (Axis::Right, "right ← up × front"),
];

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
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 70.0), Sense::hover());
        let (painter, palette, area) =
            (ui.painter(), self.palette, rect.with_min_x(rect.left() + 40.0).shrink2(vec2(0.0, 6.0)));
        let now = rotation::error(&self.rig.pose().m);
        // The top is the next power of ten, or half or a fifth of it.
        let most = trail.errors().fold(now, f64::max).max(1e-15);
        let top = [0.2, 0.5, 1.0]
            .map(|share| share * 10_f64.powf(most.log10().ceil()))
            .into_iter()
            .find(|&top| top >= most)
            .unwrap_or(most);
        let height_of = |error: f64| area.bottom() - area.height() * (error / top) as f32;
        for (error, name) in [(top, error_text(top)), (0.0, "0".into())] {
            painter.hline(area.x_range(), height_of(error), (1.0, palette.line));
            painter.text(
                pos2(area.left() - 4.0, height_of(error)),
                Align2::RIGHT_CENTER,
                name,
                mono(11.0),
                palette.faint,
            );
        }
        let points = trail.errors().chain([now]).zip(0_u16..).map(|(error, age)| {
            pos2(area.left() + area.width() * f32::from(age) / Trail::MAX_ERRORS as f32, height_of(error))
        });
        painter.line(points.collect(), (2.0, palette.warning));
        let turns = self.rig.shaken.map_or(String::new(), |turns| format!(" after {turns} turns"));
        code(ui, &format!("error {}{turns}", error_text(now)), palette.text);
    }
}

fn error_text(error: f64) -> String {
    if error == 0.0 || error >= 0.01 { short(error, 2) } else { format!("{error:.0e}").replace('-', "−") }
}
