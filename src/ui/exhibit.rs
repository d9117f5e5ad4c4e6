//! What `triad check --show` opens: the student's own output beside the right camera, playing the input that shows it.

use egui::Ui;

use super::theme::{Palette, SEAT_COLOURS, bold, mono};
use super::widgets::{Grid, card, heading, note, rich};
use crate::camera::{Camera, Pose};
use crate::check::{Exhibit, Input, Still, hint};
use crate::convention::Convention;
use crate::rotation::{self, Mat3, Mat4};
use crate::world::{Fleet, Rig};

pub const BOARD_HEIGHT: f32 = 132.0;
pub const NAMES: [&str; 2] = ["expected", "yours"];

const FRAME_SECONDS: f64 = 1.0 / 30.0;
/// After each line, and twice over after the last.
const PAUSE_SECONDS: f64 = 1.2;

pub struct Showing {
    exhibit: Exhibit,
    frame: usize,
    /// How long this frame has been up, unless the film is paused.
    shown_for: Option<f64>,
}

impl Showing {
    pub fn new(exhibit: Exhibit) -> Self {
        Self { exhibit, frame: 0, shown_for: Some(0.0) }
    }

    pub fn convention(&self) -> Convention {
        self.exhibit.rules.convention
    }

    fn still(&self) -> &Still {
        &self.exhibit.stills[self.frame]
    }

    /// Drawn in place of the world's own cameras.
    pub fn fleet(&self) -> Fleet {
        let rig = |view: &Mat4| {
            let view = self.convention().convert_view(view);
            // Numbers that cannot be drawn get the picture of a matrix that has no area.
            let is_drawable = view.iter().all(|cell| cell.abs() < 1e6);
            let m = if is_drawable { rotation::block(&view) } else { Mat3::zeros() };
            let eye = rotation::eye_of_view(&m, view.column(3).xyz()).unwrap_or(Pose::default().eye);
            Rig { camera: Camera::Matrix(Pose { eye, m }), ..Rig::default() }
        };
        Fleet { first: rig(&self.still().expected), second: Some(rig(&self.still().actual)) }
    }

    /// Comes last in a frame, so that the scene and the numbers show the same still.
    pub fn advance(&mut self, ui: &Ui) {
        let (stills, Some(shown_for)) = (&self.exhibit.stills, &mut self.shown_for) else { return };
        *shown_for += f64::from(ui.input(|input| input.unstable_dt).min(0.25));
        loop {
            let seconds = match stills.get(self.frame + 1) {
                None => 2.0 * PAUSE_SECONDS,
                Some(next) if next.line.0 != stills[self.frame].line.0 => PAUSE_SECONDS,
                Some(_) => FRAME_SECONDS,
            };
            if *shown_for < seconds {
                break;
            }
            (*shown_for, self.frame) = (*shown_for - seconds, (self.frame + 1) % stills.len());
        }
        if stills.len() > 1 {
            ui.ctx().request_repaint();
        }
    }

    pub fn panel(&mut self, ui: &mut Ui, palette: &Palette) {
        let rules = self.exhibit.rules;
        heading(ui, palette, "The input", &format!(" · in your {} coordinates", rules.convention.name()));
        let (at, part) = self.still().line;
        for (index, line) in self.exhibit.lines.iter().enumerate() {
            let so_far = if index == at && part != *line && !matches!(line, Input::LookAt(_)) {
                format!("   (now {part})")
            } else {
                String::new()
            };
            let (mark, ink) = if index == at { ("▶ ", palette.text) } else { ("  ", palette.faint) };
            ui.label(rich([
                (mark, mono(12.0), palette.accent),
                (&line.to_string(), mono(12.0), ink),
                (&so_far, mono(12.0), palette.faint),
            ]));
        }
        if self.exhibit.stills.len() > 1 {
            self.controls(ui);
        }
        ui.add_space(6.0);
        let Exhibit { ref faults, ref observation, is_right, .. } = self.exhibit;
        if is_right {
            card(ui, palette.axes[1], "Your camera is right", |ui| {
                note(ui, "The two pictures are the same.", palette.text)
            });
        }
        for &fault in faults {
            card(ui, palette.warning, fault.entry().name, |ui| {
                note(ui, hint(fault, faults, rules), palette.text)
            });
        }
        if let Some(observation) = observation {
            card(ui, palette.warning, "No known mistake fits", |ui| note(ui, observation, palette.text));
        }
        note(
            ui,
            "Every frame of yours is a matrix that your program printed. Choose a tab to fly.",
            palette.faint,
        );
    }

    fn controls(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let name = if self.shown_for.is_some() { "Pause" } else { "Play" };
            if ui.add_sized([60.0, 22.0], egui::Button::new(name)).clicked() {
                self.shown_for = self.shown_for.xor(Some(0.0));
            }
            ui.spacing_mut().slider_width = ui.available_width();
            let slider = ui
                .add(egui::Slider::new(&mut self.frame, 0..=self.exhibit.stills.len() - 1).show_value(false));
            ui.ctx().accesskit_node_builder(slider.id, |node| node.set_label("Frame"));
            self.shown_for.take_if(|_| slider.changed());
        });
    }

    /// Each view matrix under its picture.
    pub fn board(&self, ui: &mut Ui, palette: &Palette) {
        let Still { expected, actual, differences, .. } = self.still();
        ui.columns(2, |columns| {
            for (seat, (ui, view)) in columns.iter_mut().zip([expected, actual]).enumerate() {
                ui.vertical_centered(|ui| {
                    let title =
                        ["The view matrix that is expected", "The one that your program printed"][seat];
                    ui.label(rich([
                        ("• ", bold(14.0), SEAT_COLOURS[seat]),
                        (title, bold(14.0), palette.text),
                    ]));
                    let inks = [palette.axes[0], palette.axes[1], palette.axes[2], palette.faint];
                    let grid = Grid::new(NAMES[seat], view.transpose().as_slice(), 3, 7, &inks).sized(15.0);
                    let (_, inside) = grid.show(ui, palette);
                    let size = egui::vec2((inside.width() + 7.0) / 4.0, inside.height() / 4.0);
                    for cell in (0..16_u8).filter(|&cell| seat == 1 && differences[usize::from(cell)]) {
                        let corner = inside.min + egui::vec2(f32::from(cell / 4), f32::from(cell % 4)) * size;
                        let rect = egui::Rect::from_min_size(corner, size - egui::vec2(6.0, 1.0));
                        ui.painter().rect_stroke(rect, 3.0, (1.2, palette.warning), egui::StrokeKind::Inside);
                    }
                });
            }
        });
    }
}
