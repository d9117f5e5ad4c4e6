//! Pictures without a window.

mod gif_writer;
mod palette;

use std::io::Write;

use triad_sim::simulator::Simulator;

use crate::render::gl::Gl;
use crate::render::{Frame, OverlayMesh, Renderer};
use crate::ui::{self, Overlay};

pub use gif_writer::GifWriter;

/// The overlay as a window would show it, with nobody at the keys.
pub struct Screen {
    pub overlay: Overlay,
    context: egui::Context,
    size: [u32; 2],
}

impl Screen {
    pub fn new(size: [u32; 2], bare: bool) -> Self {
        let (mut overlay, context) = (Overlay::default(), egui::Context::default());
        (overlay.is_hidden, overlay.is_picture) = (bare, true);
        ui::install(&context);
        Self { overlay, context, size }
    }

    pub fn compose<'a>(
        &mut self,
        simulator: &'a Simulator,
        renderer: &mut Renderer,
    ) -> (Frame<'a>, OverlayMesh) {
        let pixels = egui::vec2(self.size[0] as f32, self.size[1] as f32);
        let zoom = ui::fitting_zoom(pixels).max(0.5);
        let mut input = egui::RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, pixels / zoom)),
            max_texture_side: Some(renderer.largest_texture(zoom)),
            ..Default::default()
        };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(zoom);
        let composed = self.overlay.compose(&self.context, input, simulator);
        renderer.update_textures(composed.output.textures_delta);
        (self.overlay.frame(simulator, self.size, zoom), composed.overlay_mesh)
    }
}

/// Tells `progress` of each row that has been written.
pub fn write_png(
    gl: &Gl,
    simulator: &Simulator,
    mut screen: Screen,
    file: impl Write,
    progress: impl FnMut(u64),
) -> anyhow::Result<()> {
    let mut renderer = Renderer::new(gl)?;
    let (frame, overlay_mesh) = screen.compose(simulator, &mut renderer);
    renderer.write_png(&frame, &overlay_mesh, file, progress)
}
