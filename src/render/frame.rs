//! What the renderer is given to draw.

use egui::epaint::ClippedPrimitive;
use triad_sim::simulator::RenderState;

use super::view::View;

/// All that is on the screen at one time, but for the overlay.
pub struct Frame<'a> {
    pub render_state: RenderState<'a>,
    pub size: [u32; 2],
    /// They must not overlap, as they share one depth buffer.
    pub views: Vec<View>,
    /// Shows wherever no view does, so the panels need not paint their own.
    pub background: egui::Color32,
    /// The signs then name the axes of a right-handed world.
    pub z_points_south: bool,
}

/// The overlay's triangles.
pub struct OverlayMesh {
    pub primitives: Vec<ClippedPrimitive>,
    pub pixels_per_point: f32,
}
