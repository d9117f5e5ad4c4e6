//! A number that the user can drag or type.

use std::cell::Cell;
use std::ops::RangeInclusive;

use egui::{Response, Ui};
use triad_sim::flight;
use triad_text::numbers::fitted;

/// The key of a typing error in egui's memory. A number box has no access to the notices, so it leaves its message
/// there.
const TYPING_ERROR: &str = "typing error";

/// Returns why the last typed number was refused, if it was, and clears that message.
pub fn take_typing_error(ui: &Ui) -> Option<String> {
    ui.data_mut(|data| data.remove_temp(egui::Id::unique(TYPING_ERROR)))
}

/// A number that can be dragged, or clicked and then typed.
pub struct NumberBox {
    pub value: f64,
    pub decimals: usize,
    /// The width of the number, in characters.
    pub width: usize,
    /// How much the value changes for each point that the pointer is dragged.
    pub speed: f64,
    pub range: RangeInclusive<f64>,
}

impl NumberBox {
    /// Creates a box that accepts any number that a command can hold.
    pub fn new(value: f64, decimals: usize, width: usize, speed: f64) -> Self {
        let largest = triad_sim::input::Command::MAX_NUMBER;
        Self { value, decimals, width, speed, range: -largest..=largest }
    }

    #[must_use]
    pub fn within(self, range: RangeInclusive<f64>) -> Self {
        Self { range, ..self }
    }

    /// Shows the box, and returns the new value if the user changed it. `add` puts the widget into the layout.
    pub fn show(self, name: &str, add: impl FnOnce(egui::DragValue) -> Response) -> Option<f64> {
        let Self { value, decimals, width, speed, range } = self;
        let mut edited = value;
        let shown = fitted(value, decimals, width);
        let parse_error = Cell::new(None);
        let parse = |text: &str| {
            // egui parses the rounded text when the box closes, even if nothing was typed. That is not an edit.
            if text.trim() == shown.trim() {
                return None;
            }
            flight::typed_number(text, range.clone()).map_err(|cause| parse_error.set(Some(cause))).ok()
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
        if let Some(cause) = parse_error.take() {
            let message = format!("{name} is unchanged: {cause}");
            response.ctx.data_mut(|data| data.insert_temp(egui::Id::unique(TYPING_ERROR), message));
        }
        (edited != value).then_some(edited)
    }
}
