//! Renders antialiased pictures off screen. A picture is drawn in tiles and written one strip of tiles at a time, so
//! memory use depends only on its width.

use std::io::Write;

use super::frame::{Frame, OverlayMesh};
use super::gl::{PixelRect, Target};
use super::renderer::Renderer;
use super::scene::Detail;

/// The largest width or height of a picture or a window, in pixels.
pub const MAX_SIDE: u32 = 8192;
const TILE: [u32; 2] = [2048, 360];

impl Renderer {
    /// Draws the frame and writes it to `file` as a PNG. It calls `progress(1)` for each row.
    pub fn write_png(
        &mut self,
        frame: &Frame,
        overlay_mesh: &OverlayMesh,
        file: impl Write,
        mut progress: impl FnMut(u64),
    ) -> anyhow::Result<()> {
        let [width, height] = frame.size;
        let mut encoder = png::Encoder::new(file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        let mut rows_out = writer.stream_writer_with_size(1 << 16)?;

        self.draw_rows(frame, overlay_mesh, |row| {
            progress(1);
            Ok(rows_out.write_all(row.as_flattened())?)
        })?;
        rows_out.finish()?;
        Ok(writer.finish()?)
    }

    /// Draws the frame and calls `on_row` with each row of RGB pixels, starting at the top.
    pub fn draw_rows(
        &mut self,
        frame: &Frame,
        overlay_mesh: &OverlayMesh,
        mut on_row: impl FnMut(&[[u8; 3]]) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let [width, height] = frame.size;
        let target = Target::new(&self.gl, [width.min(TILE[0]), height.min(TILE[1])], true)?;
        let [tile_width, tile_height] = target.size().map(|side| side as usize);
        let mut strip = vec![[0_u8; 3]; width as usize * tile_height];

        for top in (0..height as usize).step_by(tile_height) {
            for left in (0..width as usize).step_by(tile_width) {
                let tile =
                    PixelRect { left: left as i32, top: top as i32, ..PixelRect::sized(target.size()) };
                self.draw_scene(frame, Some(&target), tile, Detail::Full, false, &mut |_| {});
                self.draw_overlay(overlay_mesh, tile);
                let pixels = target.pixels();
                let rows_drawn = pixels.as_chunks::<4>().0.chunks(tile_width).rev();
                for (row, drawn) in strip.chunks_mut(width as usize).zip(rows_drawn) {
                    for (pixel, &[red, green, blue, _]) in row[left..].iter_mut().zip(drawn) {
                        *pixel = [red, green, blue];
                    }
                }
            }
            let rows = tile_height.min(height as usize - top);
            for row in strip.chunks(width as usize).take(rows) {
                on_row(row)?;
            }
        }
        self.gl.finish()
    }
}
