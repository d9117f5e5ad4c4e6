//! Draws lines, arrows and labels over a view of the scene, at positions given in world coordinates.

use egui::epaint::PathStroke;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use nalgebra::Vector4;
use triad_camera::projection::Viewpoint;
use triad_camera::rotation::Vec3;

use crate::render::View;
use crate::render::gl::PixelRect;
use crate::ui::widgets::fonts::bold;
use crate::ui::widgets::tag;

/// Returns a triangle fan that fills a convex polygon. Its edges are not antialiased.
pub fn fan(corners: &[Pos2], fill: Color32) -> egui::Mesh {
    let mut mesh = egui::Mesh::default();
    for &corner in corners {
        mesh.colored_vertex(corner, fill);
    }
    for last in 2..corners.len() as u32 {
        mesh.add_triangle(0, last - 1, last);
    }
    mesh
}

/// Paints over one view.
pub struct ScenePainter {
    pub painter: Painter,
    pub rect: Rect,
    pub viewpoint: Viewpoint,
    /// The factor that stroke widths are multiplied by. It is above 1 in a large view.
    pub stroke_scale: f32,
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
            stroke_scale: (rect.height() / 300.0).clamp(1.0, 1.7),
        }
    }

    /// Returns the screen position of a world point, or `None` if it is behind the eye or far outside the view.
    pub fn place(&self, point: Vec3) -> Option<Pos2> {
        self.clip_segment(point, point).map(|[place, _]| place)
    }

    /// Clips a line to twice the view's width and height, and returns its ends on the screen.
    /// Returns `None` if nothing is left of it.
    fn clip_segment(&self, from: Vec3, to: Vec3) -> Option<[Pos2; 2]> {
        // There is one number for each of the five clipping planes. It is negative if the point is outside that plane.
        let plane_distances = |clip: Vector4<f64>| {
            [
                clip.w - 0.05,
                2.0 * clip.w - clip.x,
                2.0 * clip.w + clip.x,
                2.0 * clip.w - clip.y,
                2.0 * clip.w + clip.y,
            ]
        };
        let from = self.viewpoint.clip(from);
        let to = self.viewpoint.clip(to);
        let mut start = 0.0_f64;
        let mut end = 1.0_f64;
        for (at_start, at_end) in plane_distances(from).into_iter().zip(plane_distances(to)) {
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
        let ends = [start, end].map(|fraction| on_screen(from.lerp(&to, fraction)));
        (start <= end && ends.iter().all(|end| end.is_finite())).then_some(ends)
    }

    pub fn line(&self, from: Vec3, to: Vec3, width: f32, colour: Color32) {
        if let Some(ends) = self.clip_segment(from, to) {
            self.painter.line(ends.into(), (width * self.stroke_scale, colour));
        }
    }

    /// Draws a line through `points`. Each part of it that is in view becomes one stroke.
    pub fn path(&self, points: &[Vec3], width: f32, colour: Color32) {
        let mut strokes: Vec<Vec<Pos2>> = Vec::new();
        for [from, to] in points.windows(2).filter_map(|pair| self.clip_segment(pair[0], pair[1])) {
            let gap = |stroke: &Vec<Pos2>, place: Pos2| stroke[stroke.len() - 1].distance(place);
            match strokes.last_mut().filter(|stroke| gap(stroke, from) < 3.0) {
                Some(stroke) if gap(stroke, to) < 3.0 => {}
                Some(stroke) => stroke.push(to),
                None => strokes.push(vec![from, to]),
            }
        }
        self.painter.extend(
            strokes.into_iter().map(|stroke| Shape::line(stroke, (width * self.stroke_scale, colour))),
        );
    }

    pub fn dashed(&self, from: Vec3, to: Vec3, width: f32, colour: Color32) {
        if let Some(ends) = self.clip_segment(from, to) {
            self.painter.extend(Shape::dashed_line(
                &ends,
                (width * self.stroke_scale, colour),
                7.0 * self.stroke_scale,
                5.0 * self.stroke_scale,
            ));
        }
    }

    /// Draws a convex polygon. Nothing is drawn if any corner is behind the eye or far outside the view.
    pub fn polygon(&self, corners: &[Vec3], fill: Color32, outline: Stroke) {
        let Some(places) = corners.iter().map(|&corner| self.place(corner)).collect::<Option<Vec<Pos2>>>()
        else {
            return;
        };
        // The fill and each edge are drawn separately, because egui's joins form long spikes when a polygon is seen
        // edge on.
        self.painter.add(fan(&places, fill));
        if outline.is_empty() {
            return;
        }
        for (&from, &to) in places.iter().zip(places.iter().cycle().skip(1)) {
            self.painter.line(vec![from, to], (outline.width * self.stroke_scale, outline.color));
        }
    }

    /// Draws an arrow with a pale outline, so that it stands out against sky, grass and water.
    pub fn arrow(&self, from: Vec3, to: Vec3, width: f32, colour: Color32) {
        let Some([tail, tip]) = self.clip_segment(from, to) else { return };
        let length = tail.distance(tip);
        let width = width * self.stroke_scale;
        if length < 1.0 {
            self.painter.circle_filled(tip, 1.5 * width, colour);
            return;
        }
        let along = (tip - tail) / length;
        let head_base = tip - along * (3.8 * width).min(length).max(2.0 * width);
        let head =
            vec![tip, head_base - along.rot90() * 1.9 * width, head_base + along.rot90() * 1.9 * width];
        let edge = Color32::from_white_alpha(190).gamma_multiply(f32::from(colour.a()) / 255.0);
        self.painter.line(vec![tail, head_base], (width + 2.0, edge));
        self.painter.line(vec![tail, head_base + along], (width, colour));
        self.painter.add(Shape::convex_polygon(head, colour, PathStroke::new(1.0, edge).outside()));
    }

    /// Draws `text` beside `point`, on the side away from `from`.
    ///
    /// The label stays inside the view and avoids the rectangles in `occupied` if it can. Its own rectangle is then
    /// added to `occupied`.
    pub fn label(&self, from: Vec3, point: Vec3, text: &str, colour: Color32, occupied: &mut Vec<Rect>) {
        let Some(place) = self.place(point).filter(|&place| self.rect.contains(place)) else { return };
        let away = self
            .place(from)
            .map(|from| place - from)
            .filter(|away| away.length() > 1.0)
            .map_or(vec2(1.0, 0.0), Vec2::normalized);
        let galley = self.painter.layout_no_wrap(
            text.into(),
            bold(if self.stroke_scale > 1.2 { 15.0 } else { 12.0 }),
            colour,
        );
        let size = galley.size() + vec2(7.0, 1.0);
        let rect_at = |turns: f32, gap: f32| {
            let side = egui::emath::Rot2::from_angle(turns * std::f32::consts::TAU) * away;
            let inside = self.rect.shrink2((size / 2.0).min(self.rect.size() / 2.0));
            Rect::from_center_size(
                inside.clamp(place + side / side.abs().max_elem() * (size / 2.0 + Vec2::splat(gap))),
                size,
            )
        };
        let mut candidates = [6.0, 20.0].into_iter().flat_map(|gap| {
            [0.0, 0.125, -0.125, 0.25, -0.25, 0.375, -0.375].map(|turns| rect_at(turns, gap))
        });
        let chosen = candidates
            .find(|candidate| occupied.iter().all(|other| !other.intersects(*candidate)))
            .unwrap_or_else(|| rect_at(0.0, 5.0));
        tag(&self.painter, chosen, galley, Color32::from_white_alpha(215));
        occupied.push(chosen);
    }
}
