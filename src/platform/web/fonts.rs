//! The browser's own fonts, for the scripts that Triad does not embed.

use egui::epaint::text::has_emoji_presentation;
use egui::{ColorImage, GlyphBitmap, GlyphRasterizer, GlyphRasterizerRequest, RasterizedGlyph};

use super::host::HOST;

/// A page cannot read font files, so the browser draws each such character into a picture.
pub fn rasterizer() -> GlyphRasterizer {
    GlyphRasterizer::new("browser", |request: &GlyphRasterizerRequest| {
        let is_bold = matches!(request.family, egui::FontFamily::Name(name) if &**name == "bold");
        let glyph =
            HOST.with(|host| host.get()?.draw_glyph(request.cluster, request.font_size_px, is_bold))?;
        let (width, pixels) = (glyph.width(), glyph.pixels());
        let bitmap = GlyphBitmap {
            image: ColorImage::from_rgba_unmultiplied([width, pixels.len() / 4 / width], &pixels),
            offset_px: egui::vec2(-glyph.left(), -glyph.ascent()),
            is_color: has_emoji_presentation(request.cluster),
        };
        Some(RasterizedGlyph { bitmap, advance_px: glyph.advance() })
    })
}
