//! The input that the renderer needs to draw one frame.

use egui::epaint::ClippedPrimitive;
use triad_camera::convention::Convention;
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
    pub z_axis: ZAxis,
}

impl Frame<'_> {
    /// Returns true if the scene paints every pixel of its views, so that they need not be cleared first.
    pub fn views_are_filled(&self) -> bool {
        self.views.iter().all(|view| view.fills(view.rect))
    }
}

/// The overlay's triangles.
pub struct OverlayMesh {
    pub primitives: Vec<ClippedPrimitive>,
    pub pixels_per_point: f32,
}

/// Where the +z axis points in the convention that is shown. The signs in the scene follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ZAxis {
    North,
    South,
    Up,
}

impl From<Convention> for ZAxis {
    fn from(convention: Convention) -> Self {
        match convention.world_axes().m33 {
            1.0 => Self::North,
            -1.0 => Self::South,
            _ => Self::Up,
        }
    }
}
