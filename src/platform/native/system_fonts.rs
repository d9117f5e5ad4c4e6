//! The computer's own fonts, for the scripts that Triad does not embed.

use std::sync::{Arc, LazyLock};

use egui::FontProvider;
use egui::epaint::text::FallbackRequest;
use egui_system_font_provider::SystemFontProvider;

/// Listing the system's fonts takes time and memory, so that waits until a character needs one.
pub fn provider() -> Arc<dyn FontProvider> {
    static SYSTEM_FONTS: LazyLock<SystemFontProvider> = LazyLock::new(SystemFontProvider::new);
    Arc::new(|request: &FallbackRequest| SYSTEM_FONTS.font_for(request))
}
