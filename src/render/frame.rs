//! The input that the renderer needs to draw one frame.

use egui::epaint::ClippedPrimitive;
use triad_sim::simulator::RenderState;

use super::view::View;

/// Everything on the screen in one frame, except the overlay.
pub struct Frame<'a> {
    pub render_state: RenderState<'a>,
    pub size: [u32; 2],
    /// The views must not overlap, because they share one depth buffer.
    pub views: Vec<View>,
    /// The colour of every pixel outside the views. The panels rely on it and paint no background of their own.
    pub background: egui::Color32,
    /// If true, the signs label south as +Z, as in a right-handed world.
    pub z_points_south: bool,
}

/// The overlay's triangles.
pub struct OverlayMesh {
    pub primitives: Vec<ClippedPrimitive>,
    pub pixels_per_point: f32,
}
