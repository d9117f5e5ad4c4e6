//! From egui's shapes to as few triangles as will look right.

use egui::Shape;
use egui::epaint::{ClippedPrimitive, ClippedShape, TessellationOptions, Tessellator};

/// egui softens every edge with a fringe of thin triangles, which is most of the overlay's cost with no GPU.
/// Filled boxes and straight rules lie on whole pixels, so they go without.
pub fn tessellate(
    context: &egui::Context,
    shapes: Vec<ClippedShape>,
    pixels_per_point: f32,
) -> Vec<ClippedPrimitive> {
    let atlas_size = context.fonts(|fonts| fonts.font_image_resolution());
    let [mut soft, mut crisp] = [true, false].map(|feathering| {
        let options =
            TessellationOptions { feathering, prerasterized_discs: false, ..TessellationOptions::default() };
        Tessellator::new(pixels_per_point, options, atlas_size, Vec::new())
    });
    let mut primitives = Vec::new();
    for clipped in shapes {
        let is_square = match &clipped.shape {
            Shape::Rect(rect) => rect.stroke.is_empty(),
            Shape::LineSegment { points: [from, to], .. } => from.x == to.x || from.y == to.y,
            _ => false,
        };
        if is_square { &mut crisp } else { &mut soft }.tessellate_clipped_shape(clipped, &mut primitives);
    }
    primitives.retain(
        |clipped| !matches!(&clipped.primitive, egui::epaint::Primitive::Mesh(mesh) if mesh.is_empty()),
    );
    primitives
}
