//! What the pilot's view carries: the wings, the attitude and heading, and the way to the pool.

use std::f32::consts::{FRAC_PI_2, PI};

use egui::accesskit::Role;
use egui::{Align2, Color32, Pos2, Sense, Shape, Ui, Vec2, vec2};
use triad_camera::attitude::Angles;
use triad_camera::rotation::Vec3;
use triad_sim::water::HALF_WIDTH;
use triad_text::numbers::distance;

use super::scene_painter::{ScenePainter, fan};
use crate::ui::widgets::fonts::{bold, mono};
use crate::ui::widgets::theme::DARK;
use crate::ui::widgets::{describe, tag};

const DIAL_RADIUS: f32 = 34.0;

/// A fixed mark on the target, as on an aircraft's windscreen.
pub fn wings(painter: &egui::Painter, centre: Pos2, span: f32, colour: Color32) {
    let points = [(-1.0, 0.0), (-0.36, 0.0), (0.0, 0.24), (0.36, 0.0), (1.0, 0.0)]
        .map(|(x, y)| centre + vec2(x, y) * span);
    painter.line(points.into(), (4.0, Color32::from_black_alpha(70)));
    painter.line(points.into(), (2.0, colour));
}

/// In the top `corner` of the view.
pub fn attitude(ui: &Ui, scene: &ScenePainter, corner: Align2) {
    let (painter, Angles { yaw, pitch, roll }) = (&scene.painter, Angles::of(&scene.viewpoint.axes));
    let centre = corner.pos_in_rect(&scene.rect.shrink(DIAL_RADIUS + 16.0));
    let arc = |middle: f32, half: f32, radius: f32| -> Vec<Pos2> {
        let pieces = (half / 0.15).ceil().max(2.0);
        (0..=pieces as u8)
            .map(|step| {
                centre + Vec2::angled(middle + half * (2.0 * f32::from(step) / pieces - 1.0)) * radius
            })
            .collect()
    };
    // The horizon is a chord, which sinks as the nose rises. The bezel hides the rough edges.
    let (down, half_earth) = (FRAC_PI_2 - roll as f32, (pitch.sin() as f32).clamp(-1.0, 1.0).acos());
    let earth = arc(down, half_earth, DIAL_RADIUS);
    painter.add(fan(&arc(down + PI, PI - half_earth, DIAL_RADIUS), Color32::from_rgb(58, 125, 214)));
    painter.add(fan(&earth, Color32::from_rgb(104, 132, 68)));
    painter.line(vec![earth[0], earth[earth.len() - 1]], (1.5, Color32::WHITE));
    painter.add(Shape::closed_line(arc(0.0, PI, DIAL_RADIUS).split_off(1), (4.0, DARK.background)));
    wings(painter, centre, 20.0, DARK.target);

    let heading = yaw.to_degrees().round().rem_euclid(360.0) + 0.0;
    let text = format!(
        "{:<2} {heading:03.0}°",
        ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][(heading / 45.0).round() as usize % 8]
    );
    let plate = egui::Rect::from_center_size(centre + vec2(0.0, DIAL_RADIUS + 10.0), vec2(66.0, 20.0));
    tag(painter, plate, painter.layout_no_wrap(text.clone(), mono(13.0), DARK.text), DARK.background);
    describe(
        &ui.interact(plate, egui::Id::unique(("heading", scene.rect.left() as i32)), Sense::hover()),
        Role::Label,
        || format!("heading {text}"),
    );
}

/// A signpost, for when the pool is out of view or too small to make out.
pub fn way_to_pool(ui: &Ui, scene: &ScenePainter) {
    let (viewpoint, painter) = (&scene.viewpoint, &scene.painter);
    let metres = viewpoint.eye.norm();
    let is_in_view = |point: Vec3| viewpoint.project(point).is_some_and(|place| place.amax() < 1.0);
    let mut samples = (0..49)
        .map(|index| Vec3::new(f64::from(index % 7 - 3), 0.0, f64::from(index / 7 - 3)) * (HALF_WIDTH / 3.0));
    let is_over_it =
        viewpoint.eye.amax() < HALF_WIDTH && (viewpoint.eye.y < 0.5 || viewpoint.axes.m32 < -0.5);
    let is_large_enough = metres * viewpoint.lens.half_height() < 87.0;
    if is_over_it || (is_large_enough && samples.any(is_in_view)) || scene.rect.size().min_elem() < 160.0 {
        return;
    }

    let (tip, toward) =
        match scene.place(Vec3::zeros()).filter(|&place| scene.rect.shrink(40.0).contains(place)) {
            Some(place) => (place - vec2(0.0, 6.0), Vec2::DOWN),
            None => {
                let in_view = viewpoint.axes * -viewpoint.eye;
                let toward = in_view
                    .xy()
                    .try_normalize(1e-9)
                    .map_or(Vec2::DOWN, |side| vec2(side.x as f32, -side.y as f32));
                // It keeps off the top and the bottom, where the banners and the names go.
                let room = (scene.rect.size() / 2.0 - vec2(14.0, (0.11 * scene.rect.height()).min(60.0)))
                    / toward.abs();
                (scene.rect.center() + toward * room.min_elem(), toward)
            }
        };
    let neck = tip - toward * 15.0;
    painter.add(Shape::convex_polygon(
        vec![tip, neck - toward.rot90() * 8.0, neck + toward.rot90() * 8.0],
        DARK.target,
        (1.5, DARK.background),
    ));
    let text = format!("pool {}", distance(metres));
    let galley = painter.layout_no_wrap(text.clone(), bold(13.0), DARK.text);
    let half_size = galley.size() / 2.0 + vec2(7.0, 3.0);
    let centre = neck - toward * (half_size / toward.abs()).min_elem();
    let centre = scene.rect.shrink2(half_size.min(scene.rect.size() / 2.0)).clamp(centre);
    let rect = egui::Rect::from_center_size(centre, 2.0 * half_size);
    tag(painter, rect, galley, DARK.background);
    describe(
        &ui.interact(rect, egui::Id::unique(("way to pool", scene.rect.left() as i32)), Sense::hover()),
        Role::Label,
        || text.clone(),
    );
}
