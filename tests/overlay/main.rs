//! Tests of the overlay. They run without a window, and find each widget by its label.
//!
//! Each of them also fails if it shows a character that no embedded font can draw.

mod cameras;
mod conventions;
mod lessons;
mod panel;
mod pasting;
mod racing;
mod rich_text;
mod screen;
mod step_tab;

use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use triad::ui::{self, Overlay, Request};
use triad_sim::flight::Flight;
use triad_sim::simulator::Simulator;

struct Sandbox {
    overlay: Overlay,
    simulator: Simulator,
    /// The requests that only a real window could carry out.
    requests: Vec<Request>,
}

type Screen = Harness<'static, Sandbox>;

/// Plays `flight` and then shows the overlay, on a screen that is tall enough to open any section without scrolling.
fn after(flight: &str) -> Screen {
    sized_after([1280.0, 1600.0], flight)
}

fn sized_after(size: [f32; 2], flight: &str) -> Screen {
    let simulator = Simulator::from(Flight::parse(flight).unwrap().replay(|_| {}));
    let show = |ui: &mut egui::Ui, sandbox: &mut Sandbox| {
        for request in sandbox.overlay.show(ui, &sandbox.simulator) {
            match request {
                Request::Action(action) => sandbox.simulator.apply(action),
                other => sandbox.requests.push(other),
            }
            ui.ctx().request_repaint();
        }
    };
    let sandbox = Sandbox { overlay: Overlay::default(), simulator, requests: Vec::new() };
    Harness::builder()
        .with_size(size)
        .with_max_steps(20)
        .with_context_setup(ui::install)
        .build_ui_state(show, sandbox)
}

fn click(screen: &mut Screen, label: &str) {
    screen.get_by_label(label).click();
    screen.run();
}

fn unfold(screen: &mut Screen, title: &str) {
    screen.get_by_label_contains(&format!("{title}:")).click();
    screen.run();
}

fn number(screen: &Screen, label: &str) -> f64 {
    screen
        .get_by_role_and_label(egui::accesskit::Role::SpinButton, label)
        .accesskit_node()
        .numeric_value()
        .unwrap()
}

fn type_into(screen: &mut Screen, label: &str, text: &str) {
    screen.get_by_role_and_label(egui::accesskit::Role::SpinButton, label).click();
    screen.run();
    if !text.is_empty() {
        screen.event(egui::Event::Text(text.into()));
    }
    screen.key_press(egui::Key::Enter);
    screen.run();
}

/// Returns every label on the screen, with each run of white space replaced by one space.
fn labels(screen: &Screen) -> Vec<String> {
    let text = |node: egui_kittest::Node| node.accesskit_node().label().or(node.value());
    screen
        .query_all_by(|_| true)
        .filter_map(text)
        .map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect()
}

#[track_caller]
fn assert_shows(screen: &Screen, expected: &[&str]) {
    let labels = labels(screen);
    for text in expected {
        assert!(labels.iter().any(|label| label.contains(text)), "{text:?} is not in {labels:#?}");
    }
}
