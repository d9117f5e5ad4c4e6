//! The panel while a student's program is flown: its matrix, its problems, its debug output and its check.

mod stages;

use egui::Ui;
use triad_camera::rotation::Axis;
use triad_check::checker::{Prints, Task};
use triad_sim::program::{ProgramAction, ProgramFlight};
use triad_text::numbers::fixed;
use triad_text::printable;

use crate::ui::panel::Panel;
use crate::ui::request::Request;
use crate::ui::widgets::fonts::{mono, plain};
use crate::ui::widgets::theme::Palette;
use crate::ui::widgets::{MatrixGrid, card, code, heading, note, rich};

pub use stages::state_of_check;

const DEBUG_LINES: usize = 60;

pub fn panel(ui: &mut Ui, panel: &mut Panel, flight: &ProgramFlight, shows_check: bool) {
    let palette = panel.palette;
    if let Some(path) = &flight.offer {
        return offer(ui, panel, path);
    }
    let problem = flight.problem();
    if let Some(problem) = &problem {
        card(ui, palette.axes[0], &problem.title(), |ui| sentences(ui, palette, problem.text().trim_end()));
    }
    // A lesson has less room, and there the check is what the page is about.
    if !panel.is_in_lesson {
        matrix_and_controls(ui, panel, flight);
    }
    debug_output(ui, palette, flight.debug_log.text());
    if shows_check {
        stages::list(ui, palette, flight);
        stages::present_finding(ui, panel, flight, problem.is_some());
    }
    if panel.is_in_lesson {
        matrix_and_controls(ui, panel, flight);
    }
    // In a browser, the editor stands beside the scene, and there is no file to find.
    if let Some(name) = flight.name.as_ref().filter(|_| !panel.key_map.is_browser) {
        sentences(ui, palette, &format!("Each time `{name}` changes, Triad flies it and checks it again."));
        if panel.is_in_lesson && ui.button("Copy the file's path").clicked() {
            panel.requests.push(Request::Copy { what: "a path", code: name.clone() });
        }
    }
}

fn matrix_and_controls(ui: &mut Ui, panel: &mut Panel, flight: &ProgramFlight) {
    matrix(ui, panel, flight);
    if flight.assignment.task == Task::Lens {
        // The controls show the lens that the program is asked for, and not the one that it gives.
        panel.picture.0.lens = flight.lens();
        panel.lens_controls_with(ui, flight.assignment.commands().len() > 1);
    }
    // The ghost may be out of sight.
    if let Some((ghost, picture)) = flight.ghost().zip(flight.sight.and_then(|sight| sight.picture)) {
        let metres = fixed((ghost.eye - picture.pose.eye).norm(), 1);
        let angles = [Axis::Front, Axis::Up].map(|axis| axis.of(&ghost.m).angle(&axis.of(&picture.pose.m)));
        let degrees = fixed(angles[0].max(angles[1]).to_degrees(), 0);
        let text = format!("The purple ghost is a correct camera. It is {metres} m and {degrees}° away.");
        note(ui, &text, panel.palette.faint);
    }
    ui.horizontal(|ui| {
        let mut is_side_by_side = flight.is_side_by_side;
        if ui.checkbox(&mut is_side_by_side, "Show a correct camera beside it").changed() {
            panel.requests.push(ProgramAction::SideBySide(is_side_by_side).into());
        }
        if ui.button("Restart").clicked() {
            panel.requests.push(ProgramAction::Restart.into());
        }
    });
    ui.add_space(4.0);
}

fn offer(ui: &mut Ui, panel: &mut Panel, path: &str) {
    let palette = panel.palette;
    card(ui, palette.accent, "Your camera needs a file", |ui| {
        let text = format!(
            "Triad will write `{path}` and run it with Python. Open that file in any editor. \
            Each time you save it, Triad flies it and checks it again."
        );
        sentences(ui, palette, &text);
        if ui.button("Write the file and fly it").clicked() {
            panel.requests.push(ProgramAction::AcceptOffer.into());
        }
    });
}

fn matrix(ui: &mut Ui, panel: &Panel, flight: &ProgramFlight) {
    let (palette, assignment) = (panel.palette, &flight.assignment);
    let title = match assignment.prints {
        _ if assignment.task == Task::Lens => "Your projection",
        Prints::View => "Your view matrix",
        Prints::Camera => "Your camera's transform",
        Prints::ViewProjection => "Your projection × view",
    };
    let state = if flight.is_starting() { "starting…" } else { assignment.convention.name() };
    heading(ui, palette, title, &format!(" · {state}"));
    let Some(sight) = flight.sight else {
        return note(ui, "It has not printed a matrix yet.", palette.faint);
    };
    let has_axes_in_rows = assignment.task != Task::Lens && assignment.prints == Prints::View;
    let colours = if has_axes_in_rows {
        [palette.axes[0], palette.axes[1], palette.axes[2], palette.faint]
    } else {
        [palette.text; 4]
    };
    ui.horizontal_top(|ui| {
        let grid = MatrixGrid::new("yours", sight.printed.transpose().as_slice(), 3, 7, &colours).sized(14.0);
        let (_, inside) = grid.show(ui, palette);
        MatrixGrid::outline_cells(ui, palette, inside, &sight.differences);
        for axis in Axis::ALL.into_iter().filter(|_| has_axes_in_rows) {
            let at =
                inside.right_top() + egui::vec2(12.0, inside.height() / 4.0 * (f32::from(axis as u8) + 0.5));
            let name = assignment.convention.row_name(axis);
            ui.painter().text(at, egui::Align2::LEFT_CENTER, name, plain(13.0), palette.axis(axis));
        }
    });
    // The lessons do not teach the lines that a program is sent.
    if panel.is_in_lesson {
        return;
    }
    let line =
        rich([("after ", plain(12.0), palette.faint), (&sight.line.to_string(), mono(12.0), palette.faint)]);
    ui.add(egui::Label::new(line).truncate());
}

fn debug_output(ui: &mut Ui, palette: &Palette, text: &str) {
    let mut lines: Vec<String> =
        text.trim_end().lines().rev().take(DEBUG_LINES).map(|line| printable(line, 200)).collect();
    if lines.is_empty() {
        return;
    }
    lines.reverse();
    heading(ui, palette, "What your program prints", "");
    egui::Frame::new().fill(palette.raised).corner_radius(5).inner_margin(5).show(ui, |ui| {
        let area =
            egui::ScrollArea::vertical().id_salt("debug output").max_height(68.0).min_scrolled_height(68.0);
        area.auto_shrink([false, true])
            .stick_to_bottom(true)
            .show(ui, |ui| code(ui, &lines.join("\n"), palette.text));
    });
    ui.add_space(4.0);
}

/// Shows plain text in which code stands between backticks.
fn sentences(ui: &mut Ui, palette: &Palette, text: &str) {
    let fonts = [plain(13.0), mono(12.0)].into_iter().cycle();
    ui.label(rich(text.split('`').zip(fonts).map(|(part, font)| (part, font, palette.text))));
}
