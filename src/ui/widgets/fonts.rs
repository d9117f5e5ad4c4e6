//! The embedded fonts.

use std::sync::Arc;

use egui::{FontData, FontDefinitions, FontFamily, FontId};

/// The combining hat, tilde, bar, dot, two dots and vector arrows. Only the maths font has all of them.
const MATHS_ACCENTS: [char; 7] =
    ['\u{302}', '\u{303}', '\u{305}', '\u{307}', '\u{308}', '\u{20d6}', '\u{20d7}'];

pub fn plain(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    thread_local!(static BOLD: FontFamily = FontFamily::Name("bold".into()));
    FontId::new(size, BOLD.with(FontFamily::clone))
}

pub fn mono(size: f32) -> FontId {
    FontId::monospace(size)
}

fn maths(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("maths".into()))
}

pub fn embedded_fonts() -> FontDefinitions {
    let files: [(&str, &[u8]); 5] = [
        ("plain", include_bytes!("../../../assets/fonts/Inter-Regular.otf")),
        ("bold", include_bytes!("../../../assets/fonts/Inter-SemiBold.otf")),
        ("mono", include_bytes!("../../../assets/fonts/JetBrainsMono-Medium.ttf")),
        ("maths", include_bytes!("../../../assets/fonts/NotoSansMath-Regular.ttf")),
        ("superscripts", include_bytes!("../../../assets/fonts/NotoSans-Regular.ttf")),
    ];
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in files {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    // Each family falls back on the others, so all of them can draw the same characters.
    for (font, first) in
        [(plain(0.0), "plain"), (bold(0.0), "bold"), (mono(0.0), "mono"), (maths(0.0), "maths")]
    {
        let fallbacks = ["plain", "superscripts", "maths"].into_iter().filter(|&name| name != first);
        fonts
            .families
            .insert(font.family, std::iter::once(first).chain(fallbacks).map(String::from).collect());
    }
    fonts
}

/// Splits `text` into runs, each with the font to draw it in.
///
/// egui drops an accent that is not in the same font as its letter, so `v⃗` would read as `v`.
/// A letter with an accent is therefore given a font that has both.
pub fn runs(text: &str, font: FontId) -> Vec<(&str, FontId)> {
    let is_accent = |c: char| ('\u{300}'..='\u{36f}').contains(&c) || MATHS_ACCENTS.contains(&c);
    let mut runs = Vec::new();
    let mut rest = text;
    while let Some(accents_start) = rest.find(is_accent) {
        let letter_start = rest.floor_char_boundary(accents_start.saturating_sub(1));
        let after = rest[accents_start..].trim_start_matches(is_accent);
        let accents_end = rest.len() - after.len();
        let is_maths = rest[accents_start..accents_end].chars().all(|c| MATHS_ACCENTS.contains(&c));
        runs.push((&rest[..letter_start], font.clone()));
        runs.push((
            &rest[letter_start..accents_end],
            if is_maths { maths(font.size) } else { plain(font.size) },
        ));
        rest = after;
    }
    runs.push((rest, font));
    runs
}
