//! Shows how fast the camera is cruising: as a number, and as streaks at the edge of the picture.

use egui::accesskit::Role;
use egui::{Color32, Rect, Sense, Ui, vec2};
use triad_camera::rotation::Vec3;
use triad_sim::input::CRUISE_SPEEDS;

use super::scene_painter::{ScenePainter, fan};
use crate::ui::widgets::fonts::mono;
use crate::ui::widgets::theme::DARK;
use crate::ui::widgets::{describe, tag};

/// The specks that make the streaks repeat through the world in cubes of this size, in metres.
const CUBE: f64 = 24.0;
const SPECKS_PER_CUBE: u32 = 220;
/// A streak shows how far its speck moves in this time.
const STREAK_SECONDS: f64 = 0.08;

/// Draws the speed, with a bar for the throttle, under the attitude dial.
pub fn read_out(ui: &Ui, scene_painter: &ScenePainter, speed: f64, is_under_dial: bool) {
    let corner = scene_painter.rect.min + if is_under_dial { vec2(17.0, 108.0) } else { vec2(8.0, 8.0) };
    let (rect, painter) = (Rect::from_min_size(corner, vec2(66.0, 24.0)), &scene_painter.painter);
    let text = format!("{speed:.0} m/s");
    tag(painter, rect, painter.layout_no_wrap(text.clone(), mono(13.0), DARK.text), DARK.background);
    let length = (rect.width() - 8.0) * (speed / CRUISE_SPEEDS.end()) as f32;
    painter.rect_filled(
        Rect::from_min_size(rect.left_bottom() + vec2(4.0, -4.0), vec2(length, 2.0)),
        0.0,
        DARK.target,
    );
    describe(&ui.interact(rect, egui::Id::unique("speed"), Sense::hover()), Role::Label, || {
        format!("speed {text}")
    });
}

/// Draws specks of dust as streaks. They stand still in the world, so they also show a turn or a slide correctly.
pub fn streaks(scene_painter: &ScenePainter, speed: f64) {
    let (viewpoint, rect) = (&scene_painter.viewpoint, scene_painter.rect);
    let front = viewpoint.axes.row(2).transpose();
    let strength = (speed / 24.0).min(1.0) as f32;
    for index in 0..SPECKS_PER_CUBE {
        // Multiples of these three numbers spread evenly through a cube.
        let speck = Vec3::new(0.819_173, 0.671_044, 0.549_700) * f64::from(index) * CUBE;
        let offset = (speck - viewpoint.eye).map(|metres| metres.rem_euclid(CUBE) - CUBE / 2.0);
        let point = viewpoint.eye + offset;
        let ends =
            scene_painter.place(point).zip(scene_painter.place(point + front * speed * STREAK_SECONDS));
        let Some((head, tail)) = ends.filter(|&(_, tail)| rect.contains(tail)) else { continue };
        // A streak fades toward the middle of the picture, where the user is aiming, and where its speck first appears.
        let from_middle = ((tail - rect.center()) / rect.size() * 2.0).length();
        let nearness = (CUBE / 2.0 - offset.amax()) as f32 / 2.0;
        let opacity = strength * ((from_middle - 0.45) * 3.0).min(nearness).min(1.0);
        if opacity > 0.1 {
            let side = (head - tail).normalized().rot90() * 1.8;
            let colour = Color32::WHITE.gamma_multiply(0.85 * opacity);
            scene_painter.painter.add(fan(&[tail, head + side, head - side], colour));
        }
    }
}
