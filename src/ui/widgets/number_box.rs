//! A number that the user can drag or type.

use std::cell::Cell;
use std::ops::RangeInclusive;

use egui::{Response, Ui};
use triad_sim::flight;
use triad_text::numbers::fitted;

/// A number box deep inside a panel cannot reach the notices, so it leaves its message in egui's memory under this name.
const TYPING_ERROR: &str = "typing error";

/// Why the number that was last typed has been refused, if it has.
pub fn take_typing_error(ui: &Ui) -> Option<String> {
    ui.data_mut(|data| data.remove_temp(egui::Id::unique(TYPING_ERROR)))
}

/// A number that can be dragged, or clicked and typed. Gives the new value, if any.
pub struct NumberBox {
    pub value: f64,
    pub decimals: usize,
    /// In characters.
    pub width: usize,
    /// Per point dragged.
    pub speed: f64,
    pub range: RangeInclusive<f64>,
}

impl NumberBox {
    pub fn any(value: f64, decimals: usize, width: usize, speed: f64) -> Self {
        let largest = triad_sim::input::Command::MAX_NUMBER;
        Self { value, decimals, width, speed, range: -largest..=largest }
    }

    #[must_use]
    pub fn within(self, range: RangeInclusive<f64>) -> Self {
        Self { range, ..self }
    }

    /// `add` puts the widget into the layout.
    pub fn show(self, name: &str, add: impl FnOnce(egui::DragValue) -> Response) -> Option<f64> {
        let Self { value, decimals, width, speed, range } = self;
        let (mut edited, shown) = (value, fitted(value, decimals, width));
        // The box hands back its rounded text when it closes, and that is no edit.
        let mistake = Cell::new(None);
        let parse = |text: &str| {
            let edit = Some(text).filter(|text| text.trim() != shown.trim())?;
            flight::typed_number(edit, range.clone()).map_err(|cause| mistake.set(Some(cause))).ok()
        };
        let widget = egui::DragValue::new(&mut edited)
            .speed(speed)
            .range(range.clone())
            .clamp_existing_to_range(false)
            .max_decimals(decimals)
            .update_while_editing(false)
            .clip_text(true)
            .custom_formatter(|number, _| fitted(number, decimals, width))
            .custom_parser(parse);
        let response = add(widget);
        response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
        if let Some(cause) = mistake.take() {
            let message = format!("{name} is unchanged: {cause}");
            response.ctx.data_mut(|data| data.insert_temp(egui::Id::unique(TYPING_ERROR), message));
        }
        (edited != value).then_some(edited)
    }
}
