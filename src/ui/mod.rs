//! The overlay: everything that is drawn on top of the scene.
//!
//! It reads the simulator and returns [`Request`]s. The only state that it changes itself is how things are shown.

mod bars;
mod caption;
mod figure;
mod help;
mod hud;
mod layout;
mod maths_figure;
mod notices;
mod overlay;
mod panel;
mod race;
mod request;
pub mod settings;
pub mod svg;
mod tabs;
mod tessellate;
mod widgets;

pub use figure::{diagram_svg, picture_input, picture_zoom};
pub use layout::{EditorSize, fitting_zoom, largest_scale, window_zoom};
pub use overlay::{Composed, Overlay};
pub use request::Request;
pub use tabs::lessons::characters::check_characters;
pub use widgets::rich_text;
pub use widgets::theme::install;
