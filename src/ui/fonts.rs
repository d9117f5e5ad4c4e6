//! The embedded fonts, the system's fonts for other scripts, and finding characters that neither can draw.

use std::sync::{Arc, LazyLock};

use egui::epaint::text::{FallbackRequest, Fonts, TextOptions};
use egui::{FontData, FontDefinitions, FontFamily, FontId, FontProvider};
use egui_system_font_provider::SystemFontProvider;

use crate::lesson::{Lesson, LessonError};

/// Hat, tilde, bar, dot, two dots and the vector arrows. Only the maths font has all of these.
const MATHS_ACCENTS: [char; 7] =
    ['\u{302}', '\u{303}', '\u{305}', '\u{307}', '\u{308}', '\u{20d6}', '\u{20d7}'];
/// A message names no more characters than this.
const MAX_CHARACTERS_NAMED: usize = 12;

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

pub fn install(context: &egui::Context) {
    context.set_fonts(embedded_fonts());
    context.add_font_provider(system_fonts());
}

fn embedded_fonts() -> FontDefinitions {
    let files: [(&str, &[u8]); 5] = [
        ("plain", include_bytes!("../../assets/fonts/Inter-Regular.otf")),
        ("bold", include_bytes!("../../assets/fonts/Inter-SemiBold.otf")),
        ("mono", include_bytes!("../../assets/fonts/JetBrainsMono-Medium.ttf")),
        ("maths", include_bytes!("../../assets/fonts/NotoSansMath-Regular.ttf")),
        ("superscripts", include_bytes!("../../assets/fonts/NotoSans-Regular.ttf")),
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

/// Listing the system's fonts takes time and memory, so that waits until a character needs one.
fn system_fonts() -> Arc<dyn FontProvider> {
    static SYSTEM_FONTS: LazyLock<SystemFontProvider> = LazyLock::new(SystemFontProvider::new);
    Arc::new(|request: &FallbackRequest| SYSTEM_FONTS.font_for(request))
}

/// Splits `text` into runs, each with the font to draw it in.
///
/// egui drops an accent that is not in the same font as its letter, so `v⃗` would read as `v`.
/// A letter with an accent is therefore given a font that has both.
pub fn runs(text: &str, font: FontId) -> Vec<(&str, FontId)> {
    let is_accent = |c: char| ('\u{300}'..='\u{36f}').contains(&c) || MATHS_ACCENTS.contains(&c);
    let (mut runs, mut rest) = (Vec::new(), text);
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

/// What `triad lesson --verify` says about a lesson's characters.
#[derive(Default)]
pub struct CharacterReport {
    /// Characters that no font on this computer has.
    pub missing: Vec<LessonError>,
    /// Characters that may look different, or be missing, on a learner's computer.
    pub notes: Vec<LessonError>,
}

pub fn check_characters(lesson: &Lesson) -> CharacterReport {
    let new_fonts = || Fonts::new(TextOptions::default(), embedded_fonts());
    let (mut embedded, mut with_system) =
        (new_fonts(), new_fonts().with_font_providers(vec![system_fonts()]));
    let mut report = CharacterReport::default();
    for (number, page) in (1..).zip(&lesson.pages) {
        // The lesson's own title and summary are checked with its first page.
        let headings = [lesson.title.as_str(), &lesson.summary].into_iter().filter(|_| number == 1);
        let (mut missing, mut from_system) = (Vec::new(), Vec::new());
        for c in headings.chain(page.texts()).flat_map(str::chars) {
            if c.is_whitespace() || crate::text::INVISIBLE.contains(&c) || embedded.has_glyph(&plain(14.0), c)
            {
                continue;
            }
            let list = if with_system.has_glyph(&plain(14.0), c) { &mut from_system } else { &mut missing };
            if !list.contains(&c) {
                list.push(c);
            }
        }
        let at_page =
            |cause: String| LessonError { line: page.line, cause: format!("page {number}: {cause}") };
        if !missing.is_empty() {
            report.missing.push(at_page(format!(
                "no font has these characters, so a box is drawn: {}",
                named(&missing)
            )));
        }
        if !from_system.is_empty() {
            report.notes.push(at_page(format!(
                "note: these characters come from this computer's fonts, and a learner without such a font sees a box: {}",
                named(&from_system)
            )));
        }
        if from_system.iter().any(|c| ('\u{590}'..='\u{8ff}').contains(c)) {
            report.notes.push(at_page(
                "note: Triad lays out words from left to right, even in Arabic and Hebrew".into(),
            ));
        }
    }
    report
}

/// "ᚠ (U+16A0), ᚢ (U+16A2)".
fn named(characters: &[char]) -> String {
    let name = |&c: &char| format!("{} (U+{:04X})", c.escape_debug(), u32::from(c));
    let names: Vec<String> = characters.iter().take(MAX_CHARACTERS_NAMED).map(name).collect();
    match characters.len() - names.len() {
        0 => names.join(", "),
        more => format!("{} and {more} more", names.join(", ")),
    }
}
