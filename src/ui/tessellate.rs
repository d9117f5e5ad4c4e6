//! Converts egui's shapes to triangles, using as few as will still look right.

use egui::Shape;
use egui::epaint::{ClippedPrimitive, ClippedShape, TessellationOptions, Tessellator};

/// Converts `shapes` to meshes, and antialiases only the shapes that need it.
///
/// egui antialiases each edge by adding a strip of thin triangles, which it calls feathering. Without a GPU, those
/// triangles are most of the overlay's cost. Filled rectangles and horizontal or vertical lines lie on whole pixels, so
/// they are not feathered.
pub fn tessellate(
    context: &egui::Context,
    shapes: Vec<ClippedShape>,
    pixels_per_point: f32,
) -> Vec<ClippedPrimitive> {
    let atlas_size = context.fonts(|fonts| fonts.font_image_resolution());
    let [mut feathered, mut unfeathered] = [true, false].map(|feathering| {
        let options =
            TessellationOptions { feathering, prerasterized_discs: false, ..TessellationOptions::default() };
        Tessellator::new(pixels_per_point, options, atlas_size, Vec::new())
    });
    let mut primitives = Vec::new();
    for clipped in shapes {
        let is_pixel_aligned = match &clipped.shape {
            Shape::Rect(rect) => rect.stroke.is_empty(),
            Shape::LineSegment { points: [from, to], .. } => from.x == to.x || from.y == to.y,
            _ => false,
        };
        let tessellator = if is_pixel_aligned { &mut unfeathered } else { &mut feathered };
        tessellator.tessellate_clipped_shape(clipped, &mut primitives);
    }
    primitives.retain(
        |clipped| !matches!(&clipped.primitive, egui::epaint::Primitive::Mesh(mesh) if mesh.is_empty()),
    );
    primitives
}
