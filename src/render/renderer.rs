//! The renderer's entry point. It draws the 3D scene and then the overlay.

use egui::epaint::{ClippedPrimitive, Primitive};

use super::frame::{Frame, OverlayMesh};
use super::gl::{Gl, PixelRect, Target};
use super::scene::{Detail, PassLog, Scene};

pub struct Renderer {
    pub(super) gl: Gl,
    scene: Scene,
    painter: egui_glow::Painter,
}

impl Renderer {
    pub fn new(gl: &Gl) -> anyhow::Result<Self> {
        let scene = Scene::new(gl)?;
        let painter = egui_glow::Painter::new(gl.shared(), "", None, false)?;
        Ok(Self { gl: gl.clone(), scene, painter })
    }

    /// Returns the size limit for egui's font texture.
    ///
    /// egui makes that texture as wide as the limit allows, so a higher limit only wastes memory. It also rebuilds the
    /// texture when the limit changes. The limit depends on the zoom, so glyphs of old sizes do not pile up while the
    /// window is resized.
    pub fn max_font_texture_side(&self, pixels_per_point: f32) -> usize {
        self.painter.max_texture_side().min(4096).min(1024 + 16 * (64.0 * pixels_per_point) as usize)
    }

    /// Uploads egui's texture changes, such as new glyphs.
    pub fn update_textures(&mut self, mut changes: egui::TexturesDelta) {
        // Glyphs are aligned with the pixel grid, so filtering would only cost time.
        for change in changes.set.values_mut().flatten() {
            change.options = egui::TextureOptions::NEAREST;
        }
        if !changes.is_empty() {
            self.painter.paint_and_update_textures([1, 1], 1.0, &[], &mut changes);
        }
    }

    /// Draws the scene into `target`, or into the window if that is `None`.
    /// `tile` is the part of the screen that the target represents. If `keeps_overlay` is true, the pixels outside the
    /// views are left as they are, which needs [`Frame::views_are_filled`].
    pub fn draw_scene(
        &mut self,
        frame: &Frame,
        target: Option<&Target>,
        tile: PixelRect,
        detail: Detail,
        keeps_overlay: bool,
        log_pass: PassLog,
    ) {
        if !frame.views.is_empty() {
            self.scene.update_water(&frame.render_state);
        }
        log_pass("wave maps");
        self.scene.draw_near_plane_picture(frame, detail);
        match target {
            Some(target) => target.bind(),
            None => self.gl.use_window(),
        }
        let [red, green, blue, _] = frame.background.to_normalized_gamma_f32();
        let is_covered = keeps_overlay || frame.views.iter().any(|view| view.fills(tile));
        self.gl.clear((!is_covered).then_some([red, green, blue]));
        log_pass("clear");
        self.scene.draw(frame, tile, detail, log_pass);
    }

    /// Draws the overlay. Call this after [`Renderer::draw_scene`], with the same `tile`.
    pub fn draw_overlay(&mut self, overlay_mesh: &OverlayMesh, tile: PixelRect) {
        let OverlayMesh { ref primitives, pixels_per_point } = *overlay_mesh;
        let corner = egui::vec2(tile.left as f32, tile.top as f32) / pixels_per_point;
        let shifted = (corner != egui::Vec2::ZERO).then(|| shift(primitives, -corner));
        self.painter.paint_primitives(tile.size(), pixels_per_point, shifted.as_ref().unwrap_or(primitives));
    }
}

impl Drop for Renderer {
    fn drop(&mut self) {
        self.painter.destroy();
    }
}

fn shift(overlay: &[ClippedPrimitive], offset: egui::Vec2) -> Vec<ClippedPrimitive> {
    let mut shifted = overlay.to_vec();
    for ClippedPrimitive { clip_rect, primitive } in &mut shifted {
        *clip_rect = clip_rect.translate(offset);
        if let Primitive::Mesh(mesh) = primitive {
            mesh.translate(offset);
        }
    }
    shifted
}
