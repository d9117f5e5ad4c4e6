//! Finds what the hills hide, so that it does not have to be drawn. This is called occlusion culling.
//!
//! The ground is added from near to far. For each of many directions, the skyline remembers how high the ground has
//! reached so far. Anything that is farther away and lower than that is hidden.

use nalgebra::{Vector2, vector};
use triad_camera::rotation::Vec3;

/// The number of directions.
const COLUMNS: usize = 1024;
/// The directions reach this far to each side of the heading, as the tangent of the angle.
const HALF_SPAN: f64 = 2.0;

/// Points that are passed to these methods are offsets from the eye.
pub struct Skyline {
    /// A level unit vector, as x and z.
    heading: Vector2<f64>,
    /// For each direction, the highest point of the ground so far.
    columns: Vec<Sample>,
}

/// A point as an upright camera sees it, when that camera looks along the heading.
#[derive(Clone, Copy)]
struct Sample {
    column: f64,
    /// The point's height divided by its depth.
    slope: f64,
    depth: f64,
}

impl Skyline {
    /// Returns a skyline that hides nothing yet.
    pub fn new(front: Vec3) -> Self {
        let empty = Sample { column: 0.0, slope: f64::MIN, depth: 0.0 };
        Self {
            heading: front.xz().try_normalize(1e-9).unwrap_or_else(Vector2::y),
            columns: vec![empty; COLUMNS],
        }
    }

    /// Returns `None` for a point that is beside the eye or behind it.
    fn sample(&self, point: Vec3) -> Option<Sample> {
        let depth = point.xz().dot(&self.heading);
        let per_depth = depth.recip();
        let across = point.xz().perp(&self.heading) * per_depth;
        let column = (across / HALF_SPAN + 1.0) * (COLUMNS as f64 / 2.0);
        (depth > 0.5).then_some(Sample { column, slope: point.y * per_depth, depth })
    }

    /// Adds an edge of the ground.
    pub fn raise(&mut self, ends: [Vec3; 2]) {
        let [Some(first), Some(second)] = ends.map(|end| self.sample(end)) else { return };
        let (left, right) = if first.column < second.column { (first, second) } else { (second, first) };
        let rise_per_column = (right.slope - left.slope) / (right.column - left.column);
        let depth = left.depth.max(right.depth);
        let [first, end] = [left, right].map(|end| ((end.column + 1.0) as usize).min(COLUMNS));
        for (column, highest) in (first..).zip(&mut self.columns[first..end.max(first)]) {
            let slope = left.slope + rise_per_column * (column as f64 - left.column);
            if slope > highest.slope {
                *highest = Sample { column: column as f64, slope, depth };
            }
        }
    }

    /// Returns true if the ground hides all of the convex shape that has these corners.
    pub fn hides<const CORNERS: usize>(&self, corners: [Vec3; CORNERS]) -> bool {
        let (mut left, mut right, mut slope, mut depth) = (f64::MAX, f64::MIN, f64::MIN, f64::MAX);
        for corner in corners {
            let Some(sample) = self.sample(corner) else { return false };
            left = left.min(sample.column);
            right = right.max(sample.column);
            slope = slope.max(sample.slope);
            depth = depth.min(sample.depth);
        }
        // The skyline may dip between two directions, so the shape has to be a little below it.
        let is_hidden = |ground: &Sample| ground.slope > slope + 0.004 && ground.depth <= depth;
        let columns = self.columns.get(left as usize..=(right + 1.0) as usize);
        left >= 0.0 && columns.is_some_and(|columns| columns.iter().all(is_hidden))
    }

    pub fn hides_sphere(&self, centre: Vec3, radius: f64) -> bool {
        let [ahead, aside] = [self.heading, vector![self.heading.y, -self.heading.x]]
            .map(|direction| Vec3::new(direction.x, 0.0, direction.y) * radius);
        let top = centre + Vec3::y() * radius;
        self.hides([top - ahead - aside, top - ahead + aside, top + ahead - aside, top + ahead + aside])
    }
}
