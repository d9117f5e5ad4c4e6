//! The surface's triangles for one view: small where a wave's shape shows, and large everywhere else.
//!
//! With no GPU small triangles cost more than arithmetic. The mesh gives only the surface's outline;
//! its shading comes from every cell, however coarse this is.
//!
//! Right triangles are halved through the middle of their long side. Both triangles on that side
//! share the middle and split together, so there are no cracks. A middle's bump, its height above
//! the side, is eased in as it grows on the screen, so nothing pops.

use std::ops::Range;

use triad_camera::rotation::Vec3;
use triad_sim::water::CELLS;

use super::maps::WaterMaps;
use super::reach::{BODIES, PATCHES, Reaches, VARIANTS, cheapest_variant};

/// However flat the water, it has this many squares a side.
const FEWEST_SQUARES: usize = 4;

/// A column and a row of the grid of possible vertices.
type Point = [usize; 2];

pub struct WaterMesh {
    pub vertices: Vec<[f32; 3]>,
    pub indices: Vec<u16>,
    /// The part of `indices` for each of the [`VARIANTS`].
    pub variants: [Range<usize>; VARIANTS.len()],
}

impl WaterMesh {
    /// `squares` a side is the finest it may be, a power of two from [`PATCHES`] to [`CELLS`].
    /// A bump that spans fewer radians than `tolerance` is left out.
    pub fn new(maps: &WaterMaps, reaches: &Reaches, eye: Vec3, squares: usize, tolerance: f64) -> Self {
        let points = (0..=squares).flat_map(|row| (0..=squares).map(move |column| (column, row)));
        let vertices: Vec<[f32; 3]> = points
            .map(|(column, row)| maps.corner(column * CELLS / squares, row * CELLS / squares))
            .collect();
        let mut grid = Grid {
            squares,
            reaches,
            bumps: vec![0.0; vertices.len()],
            splits: vec![false; vertices.len()],
            vertices,
        };
        grid.choose_splits(eye.cast().into(), tolerance as f32);
        grid.ease_heights();

        let (mut sorted, side) = ([const { Vec::new() }; VARIANTS.len()], squares / FEWEST_SQUARES);
        for square in 0..FEWEST_SQUARES * FEWEST_SQUARES {
            let [x, z] =
                [square % FEWEST_SQUARES, square / FEWEST_SQUARES].map(|count| count * side + side / 2);
            let [a, b] = diagonal([x, z], side / 2);
            grid.add_triangle(a, b, [b[0], a[1]], &mut sorted);
            grid.add_triangle(a, b, [a[0], b[1]], &mut sorted);
        }
        let mut indices = Vec::new();
        let variants = sorted.map(|part: Vec<u16>| {
            indices.extend(&part);
            indices.len() - part.len()..indices.len()
        });
        Self { vertices: grid.vertices, indices, variants }
    }
}

/// The ends of the long side through the centre of a square. Squares alternate like a chessboard.
fn diagonal([x, z]: Point, half: usize) -> [Point; 2] {
    if (x ^ z) & (2 * half) == 0 {
        [[x - half, z - half], [x + half, z + half]]
    } else {
        [[x - half, z + half], [x + half, z - half]]
    }
}

struct Grid<'a> {
    squares: usize,
    reaches: &'a Reaches,
    vertices: Vec<[f32; 3]>,
    bumps: Vec<f32>,
    splits: Vec<bool>,
}

impl Grid<'_> {
    fn index(&self, [column, row]: Point) -> usize {
        row * (self.squares + 1) + column
    }

    /// Visits the middles of squares of side `2 × half`, or else of their edges, with the ends of each one's long side.
    fn for_each_middle(
        &mut self,
        half: usize,
        of_edges: bool,
        mut visit: impl FnMut(&mut Self, Point, [Point; 2]),
    ) {
        for z in (0..=self.squares).step_by(half) {
            let squares = self.squares;
            let (is_odd_row, xs) = (z & half != 0, |first: usize| (first..squares + 1).step_by(2 * half));
            match (of_edges, is_odd_row) {
                (true, false) => xs(half).for_each(|x| visit(self, [x, z], [[x - half, z], [x + half, z]])),
                (true, true) => xs(0).for_each(|x| visit(self, [x, z], [[x, z - half], [x, z + half]])),
                (false, true) => xs(half).for_each(|x| visit(self, [x, z], diagonal([x, z], half))),
                (false, false) => {}
            }
        }
    }

    /// The sets of middles, from the finest to the coarsest.
    fn levels(&self) -> impl DoubleEndedIterator<Item = (usize, bool)> + use<> {
        (0..(self.squares / FEWEST_SQUARES).ilog2())
            .flat_map(|level| [(1 << level, true), (1 << level, false)])
    }

    fn height_between(&self, [a, b]: [Point; 2]) -> f32 {
        0.5 * (self.vertices[self.index(a)][1] + self.vertices[self.index(b)][1])
    }

    fn choose_splits(&mut self, eye: [f32; 3], tolerance: f32) {
        for (half, of_edges) in self.levels() {
            self.for_each_middle(half, of_edges, |grid, middle, ends| {
                let index = grid.index(middle);
                let [x, y, z] = grid.vertices[index];
                let bump = y - grid.height_between(ends);
                // Seen from straight above, a bump hardly moves on the screen. Both of these are squares.
                let level = (x - eye[0]).powi(2) + (z - eye[2]).powi(2);
                let range = level + (y - eye[1]).powi(2);
                let (seen, unseen) = (bump * bump * (level + 0.05 * range), (tolerance * range).powi(2));
                if seen > unseen {
                    (grid.bumps[index], grid.splits[index]) = (bump * (1.0 - unseen / seen), true);
                }
                grid.splits[index] |= !of_edges && grid.has_mixed_reach(middle, half);
                // A triangle can be split only once it exists.
                if grid.splits[index] {
                    grid.split_parents(middle, ends);
                }
            });
        }
    }

    /// The parents are the square corners of the two triangles, a quarter turn from the ends.
    fn split_parents(&mut self, [x, z]: Point, ends: [Point; 2]) {
        for [end_x, end_z] in ends {
            let parent = [(x + z).wrapping_sub(end_z), (z + end_x).wrapping_sub(x)];
            if parent.iter().all(|&line| line <= self.squares) {
                let index = self.index(parent);
                self.splits[index] = true;
            }
        }
    }

    /// Whether only some of a square needs to look for bodies.
    fn has_mixed_reach(&self, [x, z]: Point, half: usize) -> bool {
        if half * PATCHES < self.squares {
            return false;
        }
        let mut reaches = self
            .reaches
            .within(self.patches(x - half, x + half), self.patches(z - half, z + half))
            .map(|reach| reach & BODIES);
        reaches.next().is_some_and(|first| reaches.any(|other| other != first))
    }

    fn patches(&self, first_line: usize, last_line: usize) -> Range<usize> {
        first_line * PATCHES / self.squares..(last_line * PATCHES).div_ceil(self.squares)
    }

    fn ease_heights(&mut self) {
        for (half, of_edges) in self.levels().rev() {
            self.for_each_middle(half, of_edges, |grid, middle, ends| {
                let index = grid.index(middle);
                if grid.splits[index] {
                    grid.vertices[index][1] = grid.height_between(ends) + grid.bumps[index];
                }
            });
        }
    }

    /// `a` and `b` end the long side.
    fn add_triangle(&self, a: Point, b: Point, corner: Point, sorted: &mut [Vec<u16>]) {
        let middle = [usize::midpoint(a[0], b[0]), usize::midpoint(a[1], b[1])];
        if a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])) > 1 && self.splits[self.index(middle)] {
            self.add_triangle(a, corner, middle, sorted);
            return self.add_triangle(corner, b, middle, sorted);
        }
        let [columns, rows] = [0, 1].map(|axis| {
            self.patches(a[axis].min(b[axis]).min(corner[axis]), a[axis].max(b[axis]).max(corner[axis]))
        });
        let reach = self.reaches.within(columns, rows).fold(0, |all, reach| all | reach);
        let offset = |point: Point, axis: usize| point[axis] as isize - a[axis] as isize;
        let faces_up = offset(b, 1) * offset(corner, 0) > offset(b, 0) * offset(corner, 1);
        let corners = if faces_up { [a, b, corner] } else { [a, corner, b] };
        sorted[cheapest_variant(reach)].extend(corners.map(|point| self.index(point) as u16));
    }
}
