//! Round shapes: balls and tubes. Trees, clouds, rings, rods, spray and shadows are all made of them.
//!
//! A ball is one quad that faces the eye, and a tube is one strip. `shaders/round.frag` gives each an exact outline and
//! rounded shading. That needs few triangles, and shows no corners at any distance.

use std::ops::Range;

use triad_camera::rotation::Vec3;
use triad_sim::landscape::noise::smoothstep;

use crate::render::light::SUN;
use crate::render::shapes::Triangles;
use crate::render::view_volume::ViewVolume;

/// The number of floats in each attribute of `shaders/round.vert`.
pub const ATTRIBUTES: [usize; 4] = [3, 3, 4, 3];
/// A shape with a smaller radius than this, in pixels, is drawn at this size and fainter, so that it does not flicker.
const MIN_PIXELS: f64 = 0.7;
/// The direction in which shapes are brightest. It is between the sun and the top of the sky.
const LIGHT: Vec3 = Vec3::new(0.5, 0.85, 0.16);

#[derive(Clone, Copy)]
pub struct Paint {
    pub colour: Vec3,
    pub opacity: f64,
    /// How much brighter the lit side is than the middle.
    pub contrast: f64,
    /// The width of the outline, as a fraction of the radius. It is never less than one pixel.
    pub softness: f64,
}

impl Paint {
    pub const fn solid(colour: Vec3) -> Self {
        Self { colour, opacity: 1.0, contrast: 0.17, softness: 0.0 }
    }
}

/// A ball that may be stretched or flattened along one axis.
#[derive(Clone, Copy)]
pub struct Ball {
    pub centre: Vec3,
    pub radius: f64,
    /// The vector from the centre to one end of the axis.
    pub to_pole: Vec3,
}

impl Ball {
    pub fn upright(centre: Vec3, radius: f64, half_height: f64) -> Self {
        Self { centre, radius, to_pole: Vec3::y() * half_height }
    }

    /// Returns the two half-axes of the ellipse that is the ball's outline, seen along the unit vector `ray`.
    fn outline(&self, ray: Vec3) -> [Vec3; 2] {
        let across = self.to_pole.cross(&ray).try_normalize(0.0).unwrap_or_else(Vec3::x);
        let along = ray.cross(&across);
        let pole_share = self.to_pole.normalize().dot(&ray);
        [across * self.radius, along * self.to_pole.dot(&along).hypot(self.radius * pole_share)]
    }
}

/// The round shapes of one view. They are blended, so they have to be drawn from back to front.
pub struct Rounds<'a> {
    pub volume: &'a ViewVolume,
    triangles: Triangles<13>,
    /// The distance from the eye and the range of indices of each shape.
    shapes: Vec<(f32, Range<usize>)>,
}

impl<'a> Rounds<'a> {
    pub fn new(volume: &'a ViewVolume) -> Self {
        Self { volume, triangles: Triangles::default(), shapes: Vec::new() }
    }

    /// Returns the radius on the screen of something that has `radius` at `centre`, or 0 if it is out of view.
    pub fn pixels(&self, centre: Vec3, radius: f64) -> f64 {
        let offset = centre - self.volume.eye;
        if self.volume.sees(offset, radius) {
            radius / (self.volume.pixel_angle * offset.norm())
        } else {
            0.0
        }
    }

    pub fn add_ball(&mut self, ball: Ball, paint: Paint) {
        let offset = ball.centre - self.volume.eye;
        let distance = offset.norm();
        // A ball fades out as the eye comes close, because it has no inside to show.
        let opacity = paint.opacity * (distance / ball.radius - 1.0).min(1.0);
        if opacity > 0.0 && self.volume.sees(offset, 1.2 * ball.radius.max(ball.to_pole.norm())) {
            let axes = ball.outline(offset / distance);
            let pixels = ball.radius / (self.volume.pixel_angle * distance);
            self.add_ellipse(offset, axes, pixels, Paint { opacity, ..paint }, distance);
        }
    }

    /// Adds the shadow that a ball casts on level ground at y = 0.
    pub fn add_shadow(&mut self, ball: Ball) {
        let on_ground = |vector: Vec3| vector - SUN * (vector.y / SUN.y);
        let axes = ball.outline(SUN).map(on_ground);
        let offset = on_ground(ball.centre) - self.volume.eye;
        let (distance, length) = (offset.norm(), axes[1].norm());
        let pixel = self.volume.pixel_angle * distance;
        let pixels = ball.radius.min(length * self.volume.eye.y / distance) / pixel;
        if pixels > MIN_PIXELS && self.volume.sees(offset, 1.2 * length) {
            let opacity = 0.22 * (pixels - MIN_PIXELS).min(1.0);
            let paint = Paint { colour: Vec3::new(0.0, 0.06, 0.16), opacity, contrast: 0.0, softness: 0.16 };
            // The shadow is lifted a little, so that the depth test does not confuse it with the ground.
            let lift = (0.01 + 0.5 * pixel).min(0.5 * self.volume.eye.y);
            self.add_ellipse(offset + Vec3::y() * lift, axes, pixels, paint, f64::INFINITY);
        }
    }

    fn add_ellipse(
        &mut self,
        centre: Vec3,
        [across, along]: [Vec3; 2],
        pixels: f64,
        paint: Paint,
        distance: f64,
    ) {
        let edge = Edge::new(pixels, paint);
        let opacity = paint.opacity / (edge.growth * edge.growth);
        let light = [across, along, -centre].map(|axis| paint.contrast * LIGHT.dot(&axis) / axis.norm());
        let first = self.triangles.indices.len();
        // A triangle covers more unused pixels than a quad, but it is cheaper if the shape is small.
        let corners: &[(f64, f64)] = if pixels < 9.0 {
            &[(-1.733, -1.0), (0.0, 2.0), (1.733, -1.0)]
        } else {
            &[(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)]
        };
        self.triangles.add_polygon(corners.iter().map(|&(x, y)| {
            let (x, y) = (x * edge.reach, y * edge.reach);
            let offset = centre + (across * x + along * y) * edge.growth;
            vertex(offset, [x, y, edge.sharpness], paint.colour, opacity, light)
        }));
        self.shapes.push((distance as f32, first..self.triangles.indices.len()));
    }

    /// Adds a tube through at least two `points`. If the last is the same as the first, the tube is a closed loop.
    pub fn add_tube(&mut self, points: &[Vec3], radius: f64, paint: Paint) {
        let last = points.len() - 1;
        let is_loop = points[0] == points[last];
        let first = self.triangles.indices.len();
        let sections: Vec<[[f64; 13]; 2]> = (0..=last)
            .map(|index| {
                let before = if index == 0 && is_loop { last - 1 } else { index.saturating_sub(1) };
                let after = if index == last && is_loop { 1 } else { last.min(index + 1) };
                self.tube_section(points[index], points[after] - points[before], radius, paint)
            })
            .collect();
        self.triangles.add_sheet(1, last, |side, index| sections[index][side]);
        let middle = points.iter().sum::<Vec3>() / points.len() as f64;
        self.shapes.push(((middle - self.volume.eye).norm() as f32, first..self.triangles.indices.len()));
    }

    /// Returns the vertices on both sides of a tube that passes through `point` along `direction`.
    fn tube_section(&self, point: Vec3, direction: Vec3, radius: f64, paint: Paint) -> [[f64; 13]; 2] {
        let offset = point - self.volume.eye;
        let across = direction.cross(&offset).try_normalize(0.0).unwrap_or_default();
        let toward_eye = direction.cross(&across).try_normalize(0.0).unwrap_or_default();
        let light = [across, Vec3::zeros(), toward_eye].map(|axis| paint.contrast * LIGHT.dot(&axis));
        let edge = Edge::new(radius / (self.volume.pixel_angle * offset.norm().max(radius)), paint);
        // The part of a ring that the eye is about to pass would fill the picture, so it fades out.
        let opacity = paint.opacity / edge.growth * smoothstep(3.0, 14.0, offset.norm() / radius);
        [-edge.reach, edge.reach].map(|x| {
            let offset = offset + across * (x * radius * edge.growth);
            vertex(offset, [x, 0.0, edge.sharpness], paint.colour, opacity, light)
        })
    }

    /// Returns the triangles in order from back to front. The second result has each shape's distance from the eye, and
    /// the position in the indices at which the shape ends.
    pub fn sorted(mut self) -> (Triangles<13>, Vec<(f32, usize)>) {
        self.shapes.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let mut indices = Vec::with_capacity(self.triangles.indices.len());
        let mut ends = Vec::with_capacity(self.shapes.len());
        for (distance, range) in self.shapes {
            indices.extend(&self.triangles.indices[range]);
            ends.push((distance, indices.len()));
        }
        (Triangles { vertices: self.triangles.vertices, indices }, ends)
    }
}

/// How a shape's outline is drawn at its size on the screen.
struct Edge {
    /// The factor by which a very small shape is enlarged.
    growth: f64,
    sharpness: f64,
    /// How far the triangles must reach to cover the soft outline, in radii.
    reach: f64,
}

impl Edge {
    fn new(pixels: f64, paint: Paint) -> Self {
        let sharpness = 0.5 * pixels.max(MIN_PIXELS).min(paint.softness.recip());
        Self { growth: (MIN_PIXELS / pixels).max(1.0), sharpness, reach: (1.0 + 0.5 / sharpness).sqrt() }
    }
}

fn vertex(
    offset: Vec3,
    [x, y, sharpness]: [f64; 3],
    colour: Vec3,
    opacity: f64,
    light: [f64; 3],
) -> [f64; 13] {
    let [light_x, light_y, light_z] = light;
    [
        offset.x, offset.y, offset.z, x, y, sharpness, colour.x, colour.y, colour.z, opacity, light_x,
        light_y, light_z,
    ]
}
