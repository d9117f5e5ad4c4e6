//! The instruments in the pilot's view: the wings symbol, the attitude dial, the heading and an arrow to the pool.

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

/// Draws the wings symbol, which marks where the camera aims. `span` is the length of one wing, in points.
pub fn wings(painter: &egui::Painter, centre: Pos2, span: f32, colour: Color32) {
    let points = [(-1.0, 0.0), (-0.36, 0.0), (0.0, 0.24), (0.36, 0.0), (1.0, 0.0)]
        .map(|(x, y)| centre + vec2(x, y) * span);
    painter.line(points.into(), (4.0, Color32::from_black_alpha(70)));
    painter.line(points.into(), (2.0, colour));
}

/// Draws the attitude dial and the heading in the given `corner` of the view.
pub fn attitude(ui: &Ui, scene_painter: &ScenePainter, corner: Align2) {
    let painter = &scene_painter.painter;
    let Angles { yaw, pitch, roll } = Angles::of(&scene_painter.viewpoint.axes);
    let centre = corner.pos_in_rect(&scene_painter.rect.shrink(DIAL_RADIUS + 16.0));
    let arc = |middle: f32, half_angle: f32, radius: f32| -> Vec<Pos2> {
        let pieces = (half_angle / 0.15).ceil().max(2.0);
        (0..=pieces as u8)
            .map(|step| {
                centre + Vec2::angled(middle + half_angle * (2.0 * f32::from(step) / pieces - 1.0)) * radius
            })
            .collect()
    };
    // The horizon is a chord of the dial, and moves down as the nose rises. The rim is drawn on top, because it
    // hides the jagged edges of the sky and the ground.
    let down = FRAC_PI_2 - roll as f32;
    let ground_half_angle = (pitch.sin() as f32).clamp(-1.0, 1.0).acos();
    let ground = arc(down, ground_half_angle, DIAL_RADIUS);
    painter.add(fan(&arc(down + PI, PI - ground_half_angle, DIAL_RADIUS), Color32::from_rgb(58, 125, 214)));
    painter.add(fan(&ground, Color32::from_rgb(104, 132, 68)));
    painter.line(vec![ground[0], ground[ground.len() - 1]], (1.5, Color32::WHITE));
    painter.add(Shape::closed_line(arc(0.0, PI, DIAL_RADIUS).split_off(1), (4.0, DARK.background)));
    wings(painter, centre, 20.0, DARK.target);

    let heading = yaw.to_degrees().round().rem_euclid(360.0) + 0.0;
    let text = format!(
        "{:<2} {heading:03.0}°",
        ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][(heading / 45.0).round() as usize % 8]
    );
    let heading_rect = egui::Rect::from_center_size(centre + vec2(0.0, DIAL_RADIUS + 10.0), vec2(66.0, 20.0));
    tag(painter, heading_rect, painter.layout_no_wrap(text.clone(), mono(13.0), DARK.text), DARK.background);
    describe(
        &ui.interact(
            heading_rect,
            egui::Id::unique(("heading", scene_painter.rect.left() as i32)),
            Sense::hover(),
        ),
        Role::Label,
        || format!("heading {text}"),
    );
}

/// Draws an arrow that points to the pool, with its distance, if the pool is out of view or too small to see.
pub fn arrow_to_pool(ui: &Ui, scene_painter: &ScenePainter) {
    let viewpoint = &scene_painter.viewpoint;
    let metres = viewpoint.eye.norm();
    let is_in_view = |point: Vec3| viewpoint.project(point).is_some_and(|place| place.amax() < 1.0);
    // A grid of 7 × 7 points covers the pool.
    let mut samples = (0..49)
        .map(|index| Vec3::new(f64::from(index % 7 - 3), 0.0, f64::from(index / 7 - 3)) * (HALF_WIDTH / 3.0));
    let is_over_pool =
        viewpoint.eye.amax() < HALF_WIDTH && (viewpoint.eye.y < 0.5 || viewpoint.axes.m32 < -0.5);
    let is_large_enough = viewpoint.lens.half_height_at(metres) < 87.0;
    if is_over_pool
        || (is_large_enough && samples.any(is_in_view))
        || scene_painter.rect.size().min_elem() < 160.0
    {
        return;
    }
    arrow_to(ui, scene_painter, Vec3::zeros(), &format!("pool {}", distance(metres)), 1.0);
}

/// Draws an arrow that points to `point`, from the edge of the view if the point is outside it. `size` scales its head.
pub fn arrow_to(ui: &Ui, scene_painter: &ScenePainter, point: Vec3, text: &str, size: f32) {
    let (viewpoint, painter) = (&scene_painter.viewpoint, &scene_painter.painter);
    let (tip, toward) =
        match scene_painter.place(point).filter(|&place| scene_painter.rect.shrink(40.0).contains(place)) {
            Some(place) => (place - vec2(0.0, 6.0), Vec2::DOWN),
            None => {
                let in_view = viewpoint.axes * (point - viewpoint.eye);
                let toward = in_view
                    .xy()
                    .try_normalize(1e-9)
                    .map_or(Vec2::DOWN, |side| vec2(side.x as f32, -side.y as f32));
                // The arrow stays away from the top and the bottom, where notices and camera names are shown.
                let distance_to_edges = (scene_painter.rect.size() / 2.0
                    - vec2(14.0, (0.11 * scene_painter.rect.height()).min(60.0)))
                    / toward.abs();
                (scene_painter.rect.center() + toward * distance_to_edges.min_elem(), toward)
            }
        };
    let head_base = tip - toward * 15.0 * size;
    painter.add(Shape::convex_polygon(
        vec![tip, head_base - toward.rot90() * 8.0 * size, head_base + toward.rot90() * 8.0 * size],
        DARK.target,
        (1.5, DARK.background),
    ));
    let galley = painter.layout_no_wrap(text.into(), bold(13.0), DARK.text);
    let half_size = galley.size() / 2.0 + vec2(7.0, 3.0);
    let centre = head_base - toward * (half_size / toward.abs()).min_elem();
    let centre = scene_painter.rect.shrink2(half_size.min(scene_painter.rect.size() / 2.0)).clamp(centre);
    let rect = egui::Rect::from_center_size(centre, 2.0 * half_size);
    tag(painter, rect, galley, DARK.background);
    describe(
        &ui.interact(rect, egui::Id::unique(("arrow", scene_painter.rect.left() as i32)), Sense::hover()),
        Role::Label,
        || text.into(),
    );
}
