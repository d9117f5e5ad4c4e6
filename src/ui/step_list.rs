//! Step mode's part of the panel: the angle, the growing product, and the list.

use egui::{Button, Ui, vec2};

use super::theme::{Palette, mono, plain};
use super::widgets::{code, heading, note, rich};
use super::{Request, words};
use crate::flight::Line;
use crate::input::Command;
use crate::simulator::{Mode, STEP_ANGLES, Simulator, StepOrder};
use crate::steps::Steps;

const ROW_HEIGHT: f32 = 22.0;
const ROWS_SHOWN: usize = 4;

pub fn show(ui: &mut Ui, palette: &Palette, simulator: &Simulator, requests: &mut Vec<Request>) {
    let (stepper, can_edit) = (simulator.stepper(), simulator.mode() == Mode::Step);
    let steps = &stepper.steps;
    let mut orders = Vec::new();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for degrees in STEP_ANGLES.into_iter().filter(|_| can_edit) {
            let chosen =
                ui.add(Button::new(format!("{degrees}°")).selected(stepper.degrees == degrees)).clicked();
            orders.extend(chosen.then_some(StepOrder::Angle(degrees)));
        }
        ui.add_space(if can_edit { 12.0 } else { 0.0 });
        let mut predict = stepper.predict;
        let toggled = ui
            .checkbox(&mut predict, "Predict")
            .on_hover_text("Hide each result until Enter reveals it")
            .changed();
        orders.extend(toggled.then_some(StepOrder::Predict(predict)));
    });
    ui.add_space(2.0);
    heading(ui, palette, "Steps", " · each new turn goes on the left");
    code(ui, &product(steps), palette.text);

    let size = vec2(ui.available_width(), ROWS_SHOWN as f32 * (ROW_HEIGHT + 4.0) - 4.0);
    ui.allocate_ui(size, |ui| {
        ui.set_min_size(size);
        if steps.lines().is_empty() {
            note(ui, "Press an arrow, Q or E for one turn, or PageUp, W or D for one metre.", palette.faint);
        } else {
            list(ui, palette, steps, can_edit, &mut orders);
        }
    });

    ui.spacing_mut().slider_width = ui.available_width();
    let mut done = steps.done();
    let scrubber = ui.add_enabled(
        !steps.lines().is_empty(),
        egui::Slider::new(&mut done, 0..=steps.lines().len().max(1)).show_value(false),
    );
    ui.ctx().accesskit_node_builder(scrubber.id, |node| node.set_label("Scrub"));
    orders.extend(scrubber.changed().then_some(StepOrder::Seek(done)));
    ui.horizontal(|ui| {
        let mut button = |name: &str, enabled: bool| ui.add_enabled(enabled, Button::new(name)).clicked();
        orders.extend(button("Undo", steps.done() > 0 || stepper.is_asking).then_some(StepOrder::Previous));
        orders.extend(
            button(if stepper.is_asking { "Reveal" } else { "Redo" }, steps.done() < steps.lines().len())
                .then_some(StepOrder::Next),
        );
        if can_edit {
            orders.extend(button("Clear", !steps.lines().is_empty()).then_some(StepOrder::Clear));
            requests.extend(button("Save steps", steps.done() > 0).then_some(Request::SaveSteps));
        }
    });
    requests.extend(orders.into_iter().map(Request::Order));
}

fn list(ui: &mut Ui, palette: &Palette, steps: &Steps, can_edit: bool, orders: &mut Vec<StepOrder>) {
    let mut area = egui::ScrollArea::vertical().id_salt("steps").auto_shrink(false);
    // Follows the present step when that changes, and otherwise stays where the user put it.
    let followed = egui::Id::unique("followed step");
    if ui.data(|data| data.get_temp(followed)) != Some(steps.done()) {
        ui.data_mut(|data| data.insert_temp(followed, steps.done()));
        let first_row = (steps.done() + 1).min(steps.lines().len()).saturating_sub(ROWS_SHOWN);
        area = area.vertical_scroll_offset(first_row as f32 * (ROW_HEIGHT + 4.0));
    }
    area.show_rows(ui, ROW_HEIGHT, steps.lines().len(), |ui, rows| {
        for index in rows {
            ui.allocate_ui_with_layout(
                vec2(ui.available_width() - 10.0, ROW_HEIGHT),
                egui::Layout::right_to_left(egui::Align::Center),
                |ui| {
                    ui.spacing_mut().item_spacing.x = 2.0;
                    ui.spacing_mut().button_padding = vec2(6.0, 2.0);
                    let edits = [
                        ("×", "Remove", true, StepOrder::Remove(index)),
                        ("↓", "Delay", index + 1 < steps.lines().len(), StepOrder::Swap(index)),
                        ("↑", "Bring forward", index > 0, StepOrder::Swap(index.saturating_sub(1))),
                    ];
                    for (sign, verb, enabled, order) in edits.into_iter().filter(|_| can_edit) {
                        let name = format!("{verb} step {}", index + 1);
                        let response = ui
                            .add_enabled(enabled, Button::new(sign).frame_when_inactive(false))
                            .on_hover_text(&name);
                        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(name));
                        orders.extend(response.clicked().then_some(order));
                    }
                    let ink =
                        if index < steps.done() { palette.text } else { palette.faint.gamma_multiply(0.8) };
                    let (number, name) = (format!("{:>2} ", index + 1), words::step(&steps.lines()[index]));
                    let text =
                        rich([(number.as_str(), mono(12.0), palette.faint), (&name, plain(14.0), ink)]);
                    let row = Button::selectable(index + 1 == steps.done(), text)
                        .right_text("")
                        .truncate()
                        .min_size(ui.available_size());
                    orders.extend(ui.add(row).clicked().then_some(StepOrder::Seek(index + 1)));
                },
            );
        }
    });
}

fn subscript(digit: char) -> &'static str {
    ["₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"][digit as usize - '0' as usize]
}

/// The turns since the matrix was last set in some other way, newest first.
fn product(steps: &Steps) -> String {
    const MOST_FACTORS: usize = 3;
    let (mut factors, mut first) = (Vec::new(), 0);
    for index in (0..steps.done()).rev() {
        if let Line::Do(Command::Turn { axis, degrees }) = steps.lines()[index] {
            factors.push(words::symbol(axis, degrees));
        } else if steps.rig_after(index).camera.m != steps.rig_after(index + 1).camera.m {
            first = index + 1;
            break;
        }
    }
    if factors.len() > MOST_FACTORS {
        factors.splice(MOST_FACTORS.., ["…".to_owned()]);
    }
    factors.push(match first {
        _ if steps.rig_after(first).camera.m.is_identity(0.0) => "I".into(),
        step => step.to_string().chars().fold("M".to_owned(), |name, digit| name + subscript(digit)),
    });
    format!("M = {}", factors.join("×"))
}
