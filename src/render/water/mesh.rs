//! Builds the water's mesh for one view. Triangles are small where the shape of a wave is visible, and large elsewhere.
//!
//! In a software renderer, small triangles cost more than shader arithmetic. A coarse mesh loses little, because it
//! sets only the outline of the surface. The shading always uses the slope of every cell.
//!
//! The mesh is refined by splitting right triangles at the midpoint of the hypotenuse. The two triangles that share a
//! hypotenuse are split together, so there are no cracks. A midpoint's "bump" is its height above the hypotenuse. The
//! bump fades in as it grows on the screen, so the shape never changes suddenly.

use std::ops::Range;

use triad_camera::rotation::Vec3;
use triad_sim::water::CELLS;

use super::maps::WaterMaps;
use super::reach::{BODIES, PATCHES, Reaches, VARIANTS, cheapest_variant};

/// The number of squares along each side of the coarsest mesh.
const MIN_SQUARES: usize = 4;

/// A column and a row of the grid of possible vertices.
type Point = [usize; 2];

pub struct WaterMesh {
    pub vertices: Vec<[f32; 3]>,
    pub indices: Vec<u32>,
    /// The range of `indices` to draw with each of the shader [`VARIANTS`].
    pub variants: [Range<usize>; VARIANTS.len()],
}

impl WaterMesh {
    /// Builds the mesh as seen from `eye`. `squares` is the number of squares along each side of the finest mesh
    /// allowed, and must be a power of two from [`PATCHES`] to [`CELLS`]. A bump that spans an angle of less than
    /// `tolerance` radians is left out.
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

        let mut indices_by_variant = [const { Vec::new() }; VARIANTS.len()];
        let side = squares / MIN_SQUARES;
        for square in 0..MIN_SQUARES * MIN_SQUARES {
            let [x, z] = [square % MIN_SQUARES, square / MIN_SQUARES].map(|count| count * side + side / 2);
            let [a, b] = diagonal([x, z], side / 2);
            grid.add_triangle(a, b, [b[0], a[1]], &mut indices_by_variant);
            grid.add_triangle(a, b, [a[0], b[1]], &mut indices_by_variant);
        }
        let mut indices = Vec::new();
        let variants = indices_by_variant.map(|part: Vec<u32>| {
            indices.extend(&part);
            indices.len() - part.len()..indices.len()
        });
        Self { vertices: grid.vertices, indices, variants }
    }
}

/// Returns the ends of the diagonal of the square whose centre is `[x, z]` and whose side is `2 × half`. The direction
/// of the diagonal alternates like the colours of a chessboard.
fn diagonal([x, z]: Point, half: usize) -> [Point; 2] {
    if (x ^ z) & (2 * half) == 0 {
        [[x - half, z - half], [x + half, z + half]]
    } else {
        [[x - half, z + half], [x + half, z - half]]
    }
}

/// Every possible vertex of the mesh, with its bump and whether triangles are split at it.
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

    /// Calls `visit` with each midpoint of one level, and with the ends of its hypotenuse. The level has squares of
    /// side `2 × half`. Its midpoints are the centres of their edges if `of_edges` is true, and otherwise the centres
    /// of the squares.
    fn for_each_midpoint(
        &mut self,
        half: usize,
        of_edges: bool,
        mut visit: impl FnMut(&mut Self, Point, [Point; 2]),
    ) {
        for z in (0..=self.squares).step_by(half) {
            let squares = self.squares;
            let is_odd_row = z & half != 0;
            let xs = |first: usize| (first..squares + 1).step_by(2 * half);
            match (of_edges, is_odd_row) {
                (true, false) => xs(half).for_each(|x| visit(self, [x, z], [[x - half, z], [x + half, z]])),
                (true, true) => xs(0).for_each(|x| visit(self, [x, z], [[x, z - half], [x, z + half]])),
                (false, true) => xs(half).for_each(|x| visit(self, [x, z], diagonal([x, z], half))),
                (false, false) => {}
            }
        }
    }

    /// Returns the `(half, of_edges)` of each level of midpoints, from the finest to the coarsest.
    fn levels(&self) -> impl DoubleEndedIterator<Item = (usize, bool)> + use<> {
        (0..(self.squares / MIN_SQUARES).ilog2()).flat_map(|level| [(1 << level, true), (1 << level, false)])
    }

    fn height_between(&self, [a, b]: [Point; 2]) -> f32 {
        0.5 * (self.vertices[self.index(a)][1] + self.vertices[self.index(b)][1])
    }

    fn choose_splits(&mut self, eye: [f32; 3], tolerance: f32) {
        for (half, of_edges) in self.levels() {
            self.for_each_midpoint(half, of_edges, |grid, midpoint, ends| {
                let index = grid.index(midpoint);
                let [x, y, z] = grid.vertices[index];
                let bump = y - grid.height_between(ends);
                // Seen from directly above, a bump hardly moves on the screen, so the horizontal distance counts most.
                // Both distances are kept squared to avoid square roots.
                let horizontal_squared = (x - eye[0]).powi(2) + (z - eye[2]).powi(2);
                let distance_squared = horizontal_squared + (y - eye[1]).powi(2);
                let apparent_size = bump * bump * (horizontal_squared + 0.05 * distance_squared);
                let threshold = (tolerance * distance_squared).powi(2);
                if apparent_size > threshold {
                    grid.bumps[index] = bump * (1.0 - threshold / apparent_size);
                    grid.splits[index] = true;
                }
                grid.splits[index] |= !of_edges && grid.has_mixed_reach(midpoint, half);
                // A triangle exists only if its parent was split.
                if grid.splits[index] {
                    grid.split_parents(midpoint, ends);
                }
            });
        }
    }

    /// Marks the splits that create the two triangles on this hypotenuse. Those splits are at the triangles'
    /// right-angle corners, which are found by rotating the `ends` a quarter turn about the midpoint.
    fn split_parents(&mut self, [x, z]: Point, ends: [Point; 2]) {
        for [end_x, end_z] in ends {
            let parent = [(x + z).wrapping_sub(end_z), (z + end_x).wrapping_sub(x)];
            if parent.iter().all(|&line| line <= self.squares) {
                let index = self.index(parent);
                self.splits[index] = true;
            }
        }
    }

    /// Returns true if the patches in a square differ in which bodies they can show. Splitting such a square lets part
    /// of it use a cheaper shader.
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

    /// Returns the range of patches that lie between two grid lines.
    fn patches(&self, first_line: usize, last_line: usize) -> Range<usize> {
        first_line * PATCHES / self.squares..(last_line * PATCHES).div_ceil(self.squares)
    }

    /// Sets the height of each midpoint that is in use from its faded bump. Coarse levels go first, because finer ones
    /// depend on them.
    fn ease_heights(&mut self) {
        for (half, of_edges) in self.levels().rev() {
            self.for_each_midpoint(half, of_edges, |grid, midpoint, ends| {
                let index = grid.index(midpoint);
                if grid.splits[index] {
                    grid.vertices[index][1] = grid.height_between(ends) + grid.bumps[index];
                }
            });
        }
    }

    /// Adds a triangle, or its two halves if it is split, to the index list of the cheapest shader variant that can
    /// draw it. `a` and `b` are the ends of the hypotenuse.
    fn add_triangle(&self, a: Point, b: Point, corner: Point, indices_by_variant: &mut [Vec<u32>]) {
        let midpoint = [usize::midpoint(a[0], b[0]), usize::midpoint(a[1], b[1])];
        if a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])) > 1 && self.splits[self.index(midpoint)] {
            self.add_triangle(a, corner, midpoint, indices_by_variant);
            self.add_triangle(corner, b, midpoint, indices_by_variant);
            return;
        }
        let [columns, rows] = [0, 1].map(|axis| {
            self.patches(a[axis].min(b[axis]).min(corner[axis]), a[axis].max(b[axis]).max(corner[axis]))
        });
        let reach = self.reaches.within(columns, rows).fold(0, |all, reach| all | reach);
        let offset = |point: Point, axis: usize| point[axis] as isize - a[axis] as isize;
        let faces_up = offset(b, 1) * offset(corner, 0) > offset(b, 0) * offset(corner, 1);
        let corners = if faces_up { [a, b, corner] } else { [a, corner, b] };
        indices_by_variant[cheapest_variant(reach)].extend(corners.map(|point| self.index(point) as u32));
    }
}
