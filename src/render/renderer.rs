//! Draws the scene and then the overlay.

use egui::epaint::{ClippedPrimitive, Primitive};

use super::frame::{Frame, OverlayMesh};
use super::gl::{Gl, PixelRect};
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

    /// For egui's glyphs. It makes their texture as wide as it may, so more than this only wastes memory.
    /// It also starts afresh when this changes, so that resizing does not leave glyphs of every size behind.
    pub fn largest_texture(&self, pixels_per_point: f32) -> usize {
        self.painter.max_texture_side().min(4096).min(1024 + 16 * (64.0 * pixels_per_point) as usize)
    }

    /// Takes in new glyphs from egui.
    pub fn update_textures(&mut self, mut changes: egui::TexturesDelta) {
        // Glyphs lie square on the pixels, so filtering would only cost time.
        changes.set.values_mut().flatten().for_each(|change| change.options = egui::TextureOptions::NEAREST);
        if !changes.is_empty() {
            self.painter.paint_and_update_textures([1, 1], 1.0, &[], &mut changes);
        }
    }

    /// Draws the `tile` of the screen that the bound target holds.
    pub fn draw_scene(&mut self, frame: &Frame, tile: PixelRect, detail: Detail, passed: PassLog) {
        let [red, green, blue, _] = frame.background.to_normalized_gamma_f32();
        let is_covered = frame.views.iter().any(|view| view.fills(tile));
        self.gl.clear((!is_covered).then_some([red, green, blue]));
        passed("clear");
        self.scene.draw(frame, tile, detail, passed);
    }

    /// Comes after the same tile's scene.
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
