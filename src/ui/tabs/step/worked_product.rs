//! Step mode's blackboard: one step's arithmetic, cell by cell.

use egui::{Color32, Rect, Ui, vec2};
use triad_camera::rotation::{Axis, Mat3, Vec3};
use triad_sim::flight::Line;
use triad_sim::input::Command;
use triad_sim::simulator::Simulator;
use triad_text::numbers::{fitted, short};

use crate::ui::widgets::fonts::{bold, mono, plain};
use crate::ui::widgets::theme::Palette;
use crate::ui::widgets::{MatrixGrid, equation, rich, sum_of_products, words};

pub const HEIGHT: f32 = 156.0;

pub fn show(ui: &mut Ui, palette: &'static Palette, simulator: &Simulator) {
    let stepper = simulator.stepper();
    let board = |progress: f64| Board {
        palette,
        progress,
        font_size: (ui.available_width() / 44.0).clamp(8.0, 18.0).floor(),
    };
    let go_on = if simulator.is_presenting() { "PageDown" } else { "Enter" };
    let Some((index, progress)) = stepper.worked_step() else {
        let board = board(1.0);
        let invitation = match (stepper.steps.lines().is_empty(), simulator.is_presenting()) {
            (false, _) => format!(" · {go_on} takes the first step"),
            (true, true) => {
                " · there are no steps to present: make some in Step, or use triad play FILE".into()
            }
            (true, _) => " · press an arrow, Q or E".into(),
        };
        board.title(ui, "One turn is one multiplication", &invitation);
        return board.product(ui, &Mat3::identity(), &stepper.steps.rigs().first.pose().m, None);
    };

    let board = board(progress);
    let line = &stepper.steps.lines()[index];
    let command = if let Line::Do(command) = line { Some(command) } else { None };
    let rig_id = if let Some(Command::Only(rig_id, _)) = command { *rig_id as usize } else { 0 };
    let [before, after] = [index, index + 1].map(|count| {
        let rigs = stepper.steps.rigs_after(count);
        *rigs.iter().nth(rig_id).unwrap_or(&rigs.first)
    });
    let (before, moved) = (before.pose(), after.pose().eye - before.pose().eye);
    let title = format!("{}. {}", index + 1, words::step(line));
    let question =
        if stepper.is_asking { format!(" · predict it, then press {go_on}") } else { String::new() };
    match (command.map(Command::unaddressed), after.turn) {
        (Some(&Command::Turn { axis, degrees }), Some(turn)) if turn.about_one_axis().is_some() => {
            let stays = if stepper.is_asking { question } else { format!(" · {} stays", axis.name()) };
            board.title(ui, &title, &format!(" · M ← {} × M{stays}", words::symbol(axis, degrees)));
            board.product(ui, &turn.r, &before.m, Some(axis));
        }
        (Some(&Command::Move { axis, metres }), _) if (moved - axis.of(&before.m) * metres).amax() < 1e-6 => {
            board.title(
                ui,
                &title,
                &format!(" · eye ← eye + {} × {}{question}", axis.name(), short(metres, 3)),
            );
            board.travel(ui, before.eye, (axis.name(), axis.of(&before.m), palette.axis(axis)), Some(metres));
        }
        (_, None) if moved != Vec3::zeros() && after.pose().m == before.m => {
            board.title(ui, &title, &format!(" · eye ← eye + step{question}"));
            board.travel(ui, before.eye, ("step", moved, palette.target), None);
        }
        (_, Some(turn)) => {
            let how = if command.is_some() {
                "this camera turns in its own way; here is the R that does the same"
            } else {
                "many small turns, gathered into one R"
            };
            board.title(ui, &title, &if stepper.is_asking { question } else { format!(" · {how}") });
            board.product(ui, &turn.r, &turn.before, None);
        }
        _ if stepper.is_asking => board.title(ui, &title, &question),
        _ => board.title(
            ui,
            &title,
            if after.ignored.is_some() { " · this camera ignores that" } else { " · nothing to multiply" },
        ),
    }
}

struct Board {
    palette: &'static Palette,
    /// The share of the result's cells that have been worked.
    progress: f64,
    font_size: f32,
}

impl Board {
    fn title(&self, ui: &mut Ui, title: &str, rest: &str) {
        ui.add(
            egui::Label::new(rich([
                (title, bold(17.0), self.palette.text),
                (rest, plain(16.0), self.palette.faint),
            ]))
            .truncate(),
        );
        ui.add_space(4.0);
    }

    fn grid(&self, ui: &mut Ui, grid: MatrixGrid, then: &str) -> (egui::Response, Rect) {
        let shown = grid.sized(self.font_size).show(ui, self.palette);
        ui.label(rich([(then, plain(self.font_size + 2.0), self.palette.text)]));
        shown
    }

    /// Puts a question mark in each cell that has not been worked yet, and gives how many have.
    fn hide_unworked(&self, grid: &mut MatrixGrid) -> usize {
        let worked = (self.progress * grid.cells.len() as f64).ceil() as usize;
        grid.cells[worked..].iter_mut().for_each(|cell| *cell = format!("{:^1$}", "?", cell.chars().count()));
        worked
    }

    fn product(&self, ui: &mut Ui, r: &Mat3, before: &Mat3, stays: Option<Axis>) {
        let (palette, after) = (self.palette, r * before);
        let r_colours = Axis::ALL.map(|axis| if stays == Some(axis) { palette.faint } else { palette.text });
        let mut result = MatrixGrid::matrix("R × M", &after, 3, &palette.axes);
        let worked = self.hide_unworked(&mut result);
        let mut chosen = None;
        equation(ui, 4.0 * self.font_size, |ui| {
            ui.spacing_mut().item_spacing.x = 0.7 * self.font_size;
            let (_, r_cells) = self.grid(ui, MatrixGrid::matrix("R", r, 3, &r_colours), "×");
            let (_, m_cells) = self.grid(ui, MatrixGrid::matrix("M before", before, 3, &palette.axes), "=");
            let (response, result_cells) = self.grid(ui, result, "");
            // The pointer chooses a cell. Otherwise it is the one being worked, and at the end the one that changed most.
            let pointed = response.hover_pos().map(|at| {
                ((at - result_cells.min) / result_cells.size() * 3.0).clamp(vec2(0.0, 0.0), vec2(2.0, 2.0))
            });
            let latest = if self.progress < 1.0 {
                worked.checked_sub(1).map(|cell| (cell / 3, cell % 3))
            } else {
                Some((after - before).iamax_full())
            };
            chosen = pointed.map(|cell| (cell.y as usize, cell.x as usize)).or(latest);
            if let Some((row, column)) = chosen {
                let light = |cells: Rect, rows: [usize; 2], columns: [usize; 2]| {
                    let corner =
                        |end: usize| cells.lerp_inside(vec2(columns[end] as f32, rows[end] as f32) / 3.0);
                    ui.painter().rect_stroke(
                        Rect::from_min_max(corner(0), corner(1)).expand2(vec2(1.0, 0.0)),
                        4.0,
                        (1.5, palette.target),
                        egui::StrokeKind::Middle,
                    );
                };
                light(r_cells, [row, row + 1], [0, 3]);
                light(m_cells, [0, 3], [column, column + 1]);
                light(result_cells, [row, row + 1], [column, column + 1]);
            }
        });
        if let Some((row, column)) = chosen {
            let axis = Axis::ALL[row];
            let answer =
                if 3 * row + column < worked { fitted(after[(row, column)], 3, 6) } else { "?".into() };
            let sum = format!(" = {} = ", sum_of_products(axis.of(r), before.column(column).into()));
            let name = format!("{}.{}", axis.name(), ["x", "y", "z"][column]);
            self.sum(
                ui,
                [(&name, palette.axis(axis)), (&sum, palette.text), (answer.trim(), palette.axis(axis))],
            );
        }
    }

    /// Adds a named and coloured vector to the eye, perhaps times so many metres.
    fn travel(
        &self,
        ui: &mut Ui,
        eye: Vec3,
        (name, along, colour): (&str, Vec3, Color32),
        metres: Option<f64>,
    ) {
        let (white, coloured) = ([self.palette.text; 3], [colour; 3]);
        let mut result = MatrixGrid::column("eye after", eye + along * metres.unwrap_or(1.0), 3, &white);
        self.hide_unworked(&mut result);
        equation(ui, 4.0 * self.font_size, |ui| {
            ui.spacing_mut().item_spacing.x = 0.7 * self.font_size;
            self.grid(ui, MatrixGrid::column("eye before", eye, 3, &white), "+");
            self.grid(
                ui,
                MatrixGrid::column(name, along, 3, &coloured),
                &metres.map_or("=".into(), |metres| format!("×  {}   =", short(metres, 3))),
            );
            self.grid(ui, result, "");
        });
        self.sum(ui, [("A move leaves M as it is.", self.palette.faint)]);
    }

    fn sum<const PARTS: usize>(&self, ui: &mut Ui, parts: [(&str, Color32); PARTS]) {
        ui.add_space(6.0);
        ui.add(
            egui::Label::new(rich(parts.map(|(text, ink)| (text, mono(self.font_size - 1.0), ink))))
                .truncate(),
        );
    }
}
