//! Draws lines, arrows and labels at places in the world, over a view of it.

use egui::epaint::PathStroke;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use nalgebra::Vector4;
use triad_camera::projection::Viewpoint;
use triad_camera::rotation::Vec3;

use crate::render::View;
use crate::render::gl::PixelRect;
use crate::ui::widgets::fonts::bold;
use crate::ui::widgets::tag;

/// A convex polygon with hard edges.
pub fn fan(corners: &[Pos2], fill: Color32) -> egui::Mesh {
    let mut mesh = egui::Mesh::default();
    corners.iter().for_each(|&corner| mesh.colored_vertex(corner, fill));
    (2..corners.len() as u32).for_each(|last| mesh.add_triangle(0, last - 1, last));
    mesh
}

pub struct ScenePainter {
    pub painter: Painter,
    pub rect: Rect,
    pub viewpoint: Viewpoint,
    /// Widens strokes in a large view.
    pub weight: f32,
}

impl ScenePainter {
    pub fn new(painter: &Painter, view: &View) -> Self {
        let View { rect: PixelRect { left, top, width, height }, viewpoint } = *view;
        let rect =
            Rect::from_min_size(egui::pos2(left as f32, top as f32), vec2(width as f32, height as f32))
                / painter.pixels_per_point();
        Self {
            painter: painter.with_clip_rect(rect),
            rect,
            viewpoint,
            weight: (rect.height() / 300.0).clamp(1.0, 1.7),
        }
    }

    /// Unless it is behind the eye, or far outside the view.
    pub fn place(&self, point: Vec3) -> Option<Pos2> {
        self.segment(point, point).map(|[place, _]| place)
    }

    /// What is left of a line after cutting it to a little more than the view.
    fn segment(&self, from: Vec3, to: Vec3) -> Option<[Pos2; 2]> {
        let room = |clip: Vector4<f64>| {
            [
                clip.w - 0.05,
                2.0 * clip.w - clip.x,
                2.0 * clip.w + clip.x,
                2.0 * clip.w - clip.y,
                2.0 * clip.w + clip.y,
            ]
        };
        let (from, to) = (self.viewpoint.clip(from), self.viewpoint.clip(to));
        let (mut start, mut end) = (0.0_f64, 1.0_f64);
        for (at_start, at_end) in room(from).into_iter().zip(room(to)) {
            match (at_start >= 0.0, at_end >= 0.0) {
                (true, true) => {}
                (false, true) => start = start.max(at_start / (at_start - at_end)),
                (true, false) => end = end.min(at_start / (at_start - at_end)),
                (false, false) => return None,
            }
        }
        let on_screen = |clip: Vector4<f64>| {
            self.rect.center()
                + vec2((clip.x / clip.w) as f32, (-clip.y / clip.w) as f32) * self.rect.size() / 2.0
        };
        Some([start, end].map(|share| on_screen(from.lerp(&to, share))))
            .filter(|ends| start <= end && ends.iter().all(|end| end.is_finite()))
    }

    pub fn line(&self, from: Vec3, to: Vec3, width: f32, colour: Color32) {
        if let Some(ends) = self.segment(from, to) {
            self.painter.line(ends.into(), (width * self.weight, colour));
        }
    }

    /// One stroke for each stretch that is in view.
    pub fn path(&self, points: &[Vec3], width: f32, colour: Color32) {
        let mut strokes: Vec<Vec<Pos2>> = Vec::new();
        for [from, to] in points.windows(2).filter_map(|pair| self.segment(pair[0], pair[1])) {
            let gap = |stroke: &Vec<Pos2>, place: Pos2| stroke[stroke.len() - 1].distance(place);
            match strokes.last_mut().filter(|stroke| gap(stroke, from) < 3.0) {
                Some(stroke) if gap(stroke, to) < 3.0 => {}
                Some(stroke) => stroke.push(to),
                None => strokes.push(vec![from, to]),
            }
        }
        self.painter
            .extend(strokes.into_iter().map(|stroke| Shape::line(stroke, (width * self.weight, colour))));
    }

    pub fn dashed(&self, from: Vec3, to: Vec3, width: f32, colour: Color32) {
        if let Some(ends) = self.segment(from, to) {
            self.painter.extend(Shape::dashed_line(
                &ends,
                (width * self.weight, colour),
                7.0 * self.weight,
                5.0 * self.weight,
            ));
        }
    }

    /// A convex polygon, drawn only if it is all near the view.
    pub fn polygon(&self, corners: &[Vec3], fill: Color32, outline: Stroke) {
        let Some(places) = corners.iter().map(|&corner| self.place(corner)).collect::<Option<Vec<Pos2>>>()
        else {
            return;
        };
        // A bare mesh and separate edges, since egui's joins throw out spikes when a polygon is seen edge on.
        self.painter.add(fan(&places, fill));
        for (&from, &to) in places.iter().zip(places.iter().cycle().skip(1)).filter(|_| !outline.is_empty()) {
            self.painter.line(vec![from, to], (outline.width * self.weight, outline.color));
        }
    }

    /// With a pale edge, so that it stands out against sky, grass and water alike.
    pub fn arrow(&self, from: Vec3, to: Vec3, width: f32, colour: Color32) {
        let Some([tail, tip]) = self.segment(from, to) else { return };
        let (length, width) = (tail.distance(tip), width * self.weight);
        if length < 1.0 {
            self.painter.circle_filled(tip, 1.5 * width, colour);
            return;
        }
        let along = (tip - tail) / length;
        let neck = tip - along * (3.8 * width).min(length).max(2.0 * width);
        let head = vec![tip, neck - along.rot90() * 1.9 * width, neck + along.rot90() * 1.9 * width];
        let edge = Color32::from_white_alpha(190).gamma_multiply(f32::from(colour.a()) / 255.0);
        self.painter.line(vec![tail, neck], (width + 2.0, edge));
        self.painter.line(vec![tail, neck + along], (width, colour));
        self.painter.add(Shape::convex_polygon(head, colour, PathStroke::new(1.0, edge).outside()));
    }

    /// Beside `point`, on the side away from `from`, kept inside the view and clear of the labels already `taken`.
    pub fn label(&self, from: Vec3, point: Vec3, text: &str, ink: Color32, taken: &mut Vec<Rect>) {
        let Some(place) = self.place(point).filter(|&place| self.rect.contains(place)) else { return };
        let away = self
            .place(from)
            .map(|from| place - from)
            .filter(|away| away.length() > 1.0)
            .map_or(vec2(1.0, 0.0), Vec2::normalized);
        let galley =
            self.painter.layout_no_wrap(text.into(), bold(if self.weight > 1.2 { 15.0 } else { 12.0 }), ink);
        let size = galley.size() + vec2(7.0, 1.0);
        let spot = |(turns, gap): (f32, f32)| {
            let side = egui::emath::Rot2::from_angle(turns * std::f32::consts::TAU) * away;
            let inside = self.rect.shrink2((size / 2.0).min(self.rect.size() / 2.0));
            Rect::from_center_size(
                inside.clamp(place + side / side.abs().max_elem() * (size / 2.0 + Vec2::splat(gap))),
                size,
            )
        };
        let mut spots = [6.0, 20.0]
            .into_iter()
            .flat_map(|gap| [0.0, 0.125, -0.125, 0.25, -0.25, 0.375, -0.375].map(|turns| spot((turns, gap))));
        let chosen = spots
            .find(|spot| taken.iter().all(|other| !other.intersects(*spot)))
            .unwrap_or_else(|| spot((0.0, 5.0)));
        tag(&self.painter, chosen, galley, Color32::from_white_alpha(215));
        taken.push(chosen);
    }
}
