//! The present or last turn: in words, as R × M, and as code.

use egui::Ui;
use triad_camera::rotation::{Axis, Mat3};

use super::Panel;
use crate::ui::widgets::{MatrixGrid, code, equation, heading, operator, words};

impl Panel<'_> {
    pub(super) fn latest_turn(&self, ui: &mut Ui) {
        let (palette, turn) = (self.palette, self.rig.turn);
        let single = turn.and_then(|turn| turn.about_one_axis());
        let (title, symbol, line) = match (turn, single) {
            (_, Some((axis, degrees))) => {
                (words::turn(axis, degrees), words::symbol(axis, degrees), words::turn_code(axis, degrees))
            }
            (Some(turn), _) if turn.degrees.iter().filter(|&&degrees| degrees != 0.0).count() == 1 => {
                (words::any_turn(&turn), "R".into(), "// the R that has the same effect".into())
            }
            (Some(turn), _) => (words::any_turn(&turn), "R".into(), words::mixed_turn_code(&turn)),
            _ => ("Press an arrow to turn".into(), "R".into(), "M = R * M;".into()),
        };
        heading(ui, palette, &title, &format!(" · M ← {symbol} × M"));

        let stays = single.map(|(axis, _)| axis);
        let r_colours = Axis::ALL.map(|axis| if stays == Some(axis) { palette.faint } else { palette.text });
        let (r, before) = turn.map_or((Mat3::identity(), self.rig.pose().m), |turn| (turn.r, turn.before));
        equation(ui, 53.0, |ui| {
            let (_, r_cells) = MatrixGrid::matrix("R", &r, 2, &r_colours).show(ui, palette);
            operator(ui, palette, "×");
            let (_, m_cells) = MatrixGrid::matrix("M before", &before, 2, &palette.axes).show(ui, palette);
            for (cells, axis) in stays.into_iter().flat_map(|axis| [(r_cells, axis), (m_cells, axis)]) {
                let height = cells.height() / 3.0;
                let row = cells.translate(egui::vec2(0.0, height * axis as u8 as f32));
                ui.painter().rect_stroke(
                    row.with_max_y(row.top() + height).expand2(egui::vec2(1.0, 0.0)),
                    3.0,
                    (1.0, palette.axis(axis)),
                    egui::StrokeKind::Inside,
                );
            }
        });
        ui.horizontal(|ui| {
            code(ui, &line, palette.faint);
            stays.iter().for_each(|&axis| code(ui, &format!("// {} stays", axis.name()), palette.axis(axis)));
        });
    }
}
