//! Shows the view and projection matrices, and follows one world point through both of them to its pixel.

use egui::Ui;
use triad_camera::projection::Lens;
use triad_camera::rotation::Mat4;
use triad_sim::any_camera::Camera;
use triad_sim::input::Command;
use triad_text::numbers::{fitted, fixed, short};

use super::Panel;
use crate::ui::widgets::{MatrixGrid, NumberBox, code, fold, heading, note};

impl Panel<'_> {
    pub(super) fn view_and_projection(&mut self, ui: &mut Ui) {
        let palette = self.palette;
        let (viewpoint, [width, height]) = self.picture;
        let summary = format!("{}°", short(viewpoint.lens.field_of_view.to_degrees(), 1));
        fold(ui, palette, self.is_in_lesson, "View and projection", (&summary, palette.faint), |ui| {
            let show = |ui: &mut Ui, name: &str, m: Mat4, colours: [egui::Color32; 4]| {
                MatrixGrid::new(name, m.transpose().as_slice(), 3, 8, &colours).show(ui, palette);
            };
            heading(
                ui,
                palette,
                "V",
                if matches!(self.rig.camera, Camera::Faulty(_)) {
                    " · should be [ M | −M·eye ]"
                } else {
                    " = [ M | −M·eye ]"
                },
            );
            let [right, up, front] = palette.axes;
            show(ui, "V", self.rig.camera.rendered_pose().view(), [right, up, front, palette.faint]);
            heading(ui, palette, "P", &format!(" · for a picture of {width} × {height}"));
            show(ui, "P", viewpoint.lens.clip_from_view(viewpoint.aspect), [palette.text; 4]);
            ui.horizontal(|ui| self.lens_controls(ui, viewpoint.lens));
            code(
                ui,
                "P22 = 1 / tan(fov / 2)\nP11 = P22 × height / width\nP33 = (far + near) / (far − near)\nP34 = −2 × far × near / (far − near)",
                palette.faint,
            );
        });
    }

    fn lens_controls(&mut self, ui: &mut Ui, Lens { field_of_view, near, far }: Lens) {
        ui.spacing_mut().button_padding.x = 4.0;
        let (nearest, farthest) = Command::DEPTHS.into_inner();
        let mut edit = |name: &str, number: NumberBox| {
            note(ui, name, self.palette.faint);
            number.show(name, |widget| ui.add(widget))
        };
        let commands = [
            edit(
                "fov",
                NumberBox::new(field_of_view.to_degrees(), 1, 6, 0.5).within(Command::FIELDS_OF_VIEW),
            )
            .map(|degrees| Command::FieldOfView { degrees }),
            edit("near", NumberBox::new(near, 3, 7, 0.02 * near).within(nearest..=nearest.max(0.999 * far)))
                .map(|near| Command::Clip { near, far }),
            edit("far", NumberBox::new(far, 3, 7, 0.02 * far).within(farthest.min(1.001 * near)..=farthest))
                .map(|far| Command::Clip { near, far }),
        ];
        for command in commands.into_iter().flatten() {
            self.command(command);
        }
    }

    pub(super) fn point_to_pixel(&mut self, ui: &mut Ui) {
        let palette = self.palette;
        let (viewpoint, [width, height]) = self.picture;
        let point = self.state.point;
        let clip = viewpoint.clip(point);
        let pixel = viewpoint.project(point).map(|projected| {
            [(projected.x + 1.0) / 2.0 * f64::from(width), (1.0 - projected.y) / 2.0 * f64::from(height)]
        });
        let summary = match pixel {
            None => "behind".into(),
            Some(_) if clip.xyz().amax() > clip.w => "out of view".into(),
            Some([x, y]) => format!("{},{}", fixed(x, 0), fitted(y, 0, 5)),
        };
        fold(ui, palette, self.is_in_lesson, "One point to its pixel", (&summary, palette.faint), |ui| {
            self.marked = Some(point);
            egui::Grid::new("point").min_col_width(10.0).show(ui, |ui| {
                let edited = self.three_number_boxes(ui, ["p.x", "p.y", "p.z"], point.into(), 2, 0.02);
                self.state.point = edited.map_or(point, Into::into);
            });
            let mut line = |name: &str, numbers: &[f64], decimals: usize| {
                let numbers: String = numbers.iter().map(|&number| fitted(number, decimals, 8)).collect();
                code(ui, &format!("{name:<11}{numbers}"), palette.text);
            };
            line("p − eye", (point - viewpoint.eye).as_slice(), 3);
            line("view = V×p", (viewpoint.axes * (point - viewpoint.eye)).as_slice(), 3);
            line("P×view", clip.as_slice(), 3);
            if let Some(pixel) = pixel {
                line("÷ w", (clip.xyz() / clip.w).as_slice(), 3);
                line("pixel", &pixel, 0);
                code(ui, &format!("= (1 + x)/2 × {width}, (1 − y)/2 × {height}"), palette.faint);
            } else {
                note(
                    ui,
                    "w is not positive: the point is behind the eye, so it has no pixel.",
                    palette.faint,
                );
            }
        });
    }
}
