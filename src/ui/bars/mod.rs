//! The bars above and below the scene.

pub mod key_strip;
pub mod more_menu;
pub mod top_bar;
pub mod touch_controls;
