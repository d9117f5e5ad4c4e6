//! Draws the world from any number of viewpoints, with the overlay on top. Rendering never changes the world.

mod byte_encoding;
mod constants;
mod frame;
pub mod gl;
mod light;
mod near_plane;
mod overlay_changes;
mod renderer;
mod scene;
mod scenery;
mod shaders;
mod shapes;
mod skyline;
mod terrain;
mod tiles;
mod view;
mod view_part;
mod view_volume;
mod water;

pub use frame::{Frame, OverlayMesh, ZAxis};
pub use overlay_changes::OverlayChanges;
pub use renderer::Renderer;
pub use scene::{Detail, PassLog};
pub use terrain::prepare_island;
pub use tiles::MAX_SIDE;
pub use view::View;
