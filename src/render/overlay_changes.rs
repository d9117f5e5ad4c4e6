//! Finds the parts of the overlay that differ from the previous frame, so that the rest need not be drawn again.
//!
//! With no GPU, the overlay's thousands of small triangles take a long time, and most of them do not change. The screen
//! is divided into thin horizontal strips. Each strip gets a hash of the triangles that touch it, and is drawn only if
//! that hash has changed. The parts that lie over a view are always drawn, because the scene has painted over them.

use std::ops::Range;

use egui::epaint::{ClippedPrimitive, Mesh, Primitive};
use egui::{Rect, pos2};

use super::frame::{Frame, OverlayMesh};
use super::gl::PixelRect;

/// The height of a strip, in pixels.
const STRIP: usize = 6;
/// After a window is resized, the driver may replace its buffer a frame or two later. So this many are drawn whole.
const SETTLING_FRAMES: u8 = 3;

/// What the previous frame drew. Use this only for a window that keeps its pixels from one frame to the next.
#[derive(Default)]
pub struct OverlayChanges {
    grid: Grid,
    hashes: Vec<u64>,
    /// How many frames have been drawn since the grid changed.
    frames_with_grid: u8,
}

/// The lines that divide the screen into cells. They include the edges of the views, so each cell is either completely
/// inside a view or completely outside.
#[derive(Default, PartialEq)]
struct Grid {
    xs: Vec<i32>,
    ys: Vec<i32>,
    views: Vec<PixelRect>,
}

impl OverlayChanges {
    /// Makes the next frame draw everything. Call this if the window was cleared, or a texture has been replaced.
    pub fn forget_last_frame(&mut self) {
        self.hashes.clear();
    }

    /// Returns the part of `overlay` that has to be drawn, with the background under it.
    pub fn since_last_frame(&mut self, overlay: &OverlayMesh, frame: &Frame) -> OverlayMesh {
        let grid = Grid::of(frame);
        let meshes = ClippedMesh::all_of(overlay);
        let hashes = grid.hashes(&meshes, u32::from_le_bytes(frame.background.to_array()).into());
        let frames_with_grid = if grid == self.grid { self.frames_with_grid.saturating_add(1) } else { 0 };
        let changed = grid.rectangles(|cell| {
            frames_with_grid < SETTLING_FRAMES || self.hashes.get(cell) != Some(&hashes[cell])
        });
        *self = Self { grid, hashes, frames_with_grid };

        let mut background = Mesh::default();
        for &rect in &changed {
            background.add_colored_rect(rect / overlay.pixels_per_point, frame.background);
        }
        let views = frame.views.iter().map(|view| to_rect(view.rect));
        let mut parts = parts_in(&meshes, changed.into_iter().chain(views), overlay.pixels_per_point);
        let background =
            ClippedPrimitive { clip_rect: Rect::EVERYTHING, primitive: Primitive::Mesh(background) };
        parts.primitives.insert(0, background);
        parts
    }

    /// Returns true if the window holds a whole frame that has the same views as this one.
    pub fn has_same_views(&self, frame: &Frame) -> bool {
        self.frames_with_grid >= SETTLING_FRAMES && !self.hashes.is_empty() && Grid::of(frame) == self.grid
    }
}

impl OverlayMesh {
    /// Returns only the part that lies over the views of `frame`.
    pub fn over_views(&self, frame: &Frame) -> Self {
        let views = frame.views.iter().map(|view| to_rect(view.rect));
        parts_in(&ClippedMesh::all_of(self), views, self.pixels_per_point)
    }
}

/// Returns the parts of `meshes` that are inside some rectangles of pixels. The rectangles must not overlap.
fn parts_in(meshes: &[ClippedMesh], rects: impl Iterator<Item = Rect>, pixels_per_point: f32) -> OverlayMesh {
    let parts = rects
        .flat_map(|rect| meshes.iter().filter_map(move |mesh| mesh.part_in(rect, rect / pixels_per_point)));
    OverlayMesh { primitives: parts.collect(), pixels_per_point }
}

impl Grid {
    fn of(frame: &Frame) -> Self {
        let views: Vec<PixelRect> = frame.views.iter().map(|view| view.rect).collect();
        let lines = |size: u32, step: usize, edges: fn(&PixelRect) -> [i32; 2]| {
            let size = size as i32;
            let mut lines: Vec<i32> = (0..size).step_by(step).chain([size]).collect();
            lines.extend(views.iter().flat_map(edges).map(|edge| edge.clamp(0, size)));
            lines.sort_unstable();
            lines.dedup();
            lines
        };
        let xs = lines(frame.size[0], usize::MAX, |view| [view.left, view.left + view.width]);
        let ys = lines(frame.size[1], STRIP, |view| [view.top, view.top + view.height]);
        Self { xs, ys, views }
    }

    /// Returns the index of a cell in the list of hashes.
    fn cell(&self, column: usize, row: usize) -> usize {
        column * self.ys.len() + row
    }

    fn hashes(&self, meshes: &[ClippedMesh], seed: u64) -> Vec<u64> {
        // These are the cells between `lines` that a range of pixels touches.
        let touched = |lines: &[i32], pixels: egui::Rangef| -> Range<usize> {
            let first = lines.partition_point(|&line| line as f32 <= pixels.min).saturating_sub(1);
            first..lines.partition_point(|&line| (line as f32) < pixels.max)
        };
        let mut hashes = vec![seed; self.xs.len() * self.ys.len()];
        for ClippedMesh { mesh, bounds, .. } in meshes {
            for (corners, bounds) in mesh.indices.as_chunks::<3>().0.iter().zip(bounds) {
                let vertices = corners.map(|corner| mesh.vertices[corner as usize]);
                let hash = egui::util::hash((
                    bytemuck::bytes_of(&vertices),
                    bytemuck::bytes_of(bounds),
                    mesh.texture_id,
                ));
                let rows = touched(&self.ys, bounds.y_range());
                for column in touched(&self.xs, bounds.x_range()) {
                    for cell in &mut hashes
                        [self.cell(column, rows.start)..self.cell(column, rows.end.max(rows.start))]
                    {
                        // Multiplying makes the result depend on the order of the triangles.
                        *cell = cell.wrapping_mul(31).wrapping_add(hash);
                    }
                }
            }
        }
        hashes
    }

    /// Returns rectangles that cover those cells outside the views for which `has_changed` is true.
    fn rectangles(&self, has_changed: impl Fn(usize) -> bool) -> Vec<Rect> {
        let mut rectangles: Vec<Rect> = Vec::new();
        for (column, &[left, right]) in self.xs.array_windows().enumerate() {
            for (row, &[top, bottom]) in self.ys.array_windows().enumerate() {
                let cell = PixelRect { left, top, width: right - left, height: bottom - top };
                if !has_changed(self.cell(column, row))
                    || self.views.iter().any(|view| view.overlap(&cell).is_some())
                {
                    continue;
                }
                let cell = to_rect(cell);
                match rectangles.last_mut() {
                    Some(above) if above.left_bottom() == cell.left_top() => above.max = cell.max,
                    _ => rectangles.push(cell),
                }
            }
        }
        rectangles
    }
}

struct ClippedMesh<'a> {
    mesh: &'a Mesh,
    clip_rect: Rect,
    /// The pixels that each triangle can touch.
    bounds: Vec<Rect>,
}

impl<'a> ClippedMesh<'a> {
    fn all_of(overlay: &'a OverlayMesh) -> Vec<Self> {
        overlay.primitives.iter().filter_map(|clipped| Self::new(clipped, overlay.pixels_per_point)).collect()
    }

    fn new(clipped: &'a ClippedPrimitive, pixels_per_point: f32) -> Option<Self> {
        let Primitive::Mesh(mesh) = &clipped.primitive else { return None };
        // The painter rounds the clipping rectangle to whole pixels.
        let clip_rect = clipped.clip_rect.expand(1.0);
        let bounds = mesh.indices.as_chunks::<3>().0.iter().map(|corners| {
            let points = corners.map(|corner| mesh.vertices[corner as usize].pos);
            Rect::from_points(&points).intersect(clip_rect) * pixels_per_point
        });
        Some(Self { mesh, clip_rect: clipped.clip_rect, bounds: bounds.collect() })
    }

    /// Returns the triangles that touch a rectangle, clipped to it. The rectangle is given in pixels and in points.
    fn part_in(&self, pixels: Rect, points: Rect) -> Option<ClippedPrimitive> {
        let mut part = Mesh::with_texture(self.mesh.texture_id);
        let mut new_indices = Vec::new();
        for (corners, bounds) in self.mesh.indices.as_chunks::<3>().0.iter().zip(&self.bounds) {
            if bounds.intersect(pixels).is_positive() {
                new_indices.resize(self.mesh.vertices.len(), None);
                for &corner in corners {
                    let index = *new_indices[corner as usize].get_or_insert_with(|| {
                        part.vertices.push(self.mesh.vertices[corner as usize]);
                        part.vertices.len() as u32 - 1
                    });
                    part.indices.push(index);
                }
            }
        }
        (!part.is_empty()).then(|| ClippedPrimitive {
            clip_rect: self.clip_rect.intersect(points),
            primitive: Primitive::Mesh(part),
        })
    }
}

fn to_rect(PixelRect { left, top, width, height }: PixelRect) -> Rect {
    Rect::from_min_max(pos2(left as f32, top as f32), pos2((left + width) as f32, (top + height) as f32))
}
