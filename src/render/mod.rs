//! Draws the world, which it only borrows, from any number of viewpoints, with the overlay on top.

mod bodies;
mod culling;
mod land;
mod light;
mod models;
mod picture;
mod pool;
mod scene;
mod shaders;
mod shapes;
mod sky;
mod view;
mod water_maps;
mod water_mesh;
mod water_reach;

use egui::epaint::{ClippedPrimitive, Primitive};
pub use picture::LARGEST_SIDE;
use scene::Scene;
pub use scene::{Detail, PassLog};
pub use view::View;

use crate::gl::{Gl, PixelRect};
use crate::simulator::Moment;

/// All that is on the screen at one time, but for the overlay.
pub struct Frame<'a> {
    pub moment: Moment<'a>,
    pub size: [u32; 2],
    /// They must not overlap, as they share one depth buffer.
    pub views: Vec<View>,
    /// Shows wherever no view does, so the panels need not paint their own.
    pub background: egui::Color32,
    /// The signs then name the axes of a right-handed world.
    pub z_points_south: bool,
}

/// The overlay's triangles.
pub struct Painting {
    pub primitives: Vec<ClippedPrimitive>,
    pub pixels_per_point: f32,
}

pub struct Renderer {
    gl: Gl,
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
    pub fn draw_overlay(&mut self, painting: &Painting, tile: PixelRect) {
        let Painting { ref primitives, pixels_per_point } = *painting;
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
