//! The card at the bottom of the scene that offers a race, starts it, explains a setback, or gives the result.

use egui::{Align2, Color32, Rect, Ui, vec2};
use triad_check::checker;
use triad_sim::any_camera::CameraKind;
use triad_sim::input::Command;
use triad_sim::race::{Course, Race, Setback, SetbackCause};
use triad_sim::simulator::Simulator;

use super::seconds_text;
use crate::ui::request::Request;
use crate::ui::widgets::fonts::{bold, plain};
use crate::ui::widgets::rich;
use crate::ui::widgets::theme::Palette;

struct Card {
    title: String,
    colour: Color32,
    text: String,
    /// Each button has a name, and the key that does the same.
    buttons: Vec<(&'static str, &'static str, Choice)>,
}

#[derive(Clone, Copy)]
enum Choice {
    Go,
    Start,
    Leave,
    CopyLink,
    Save,
}

const START_AGAIN: (&str, &str, Choice) = ("Start again", "Home", Choice::Start);
const LEAVE: (&str, &str, Choice) = ("Leave", "Esc", Choice::Leave);

/// Shows whichever card is due. There is none while the user is flying between rings.
pub fn show(
    ui: &Ui,
    area: Rect,
    palette: &Palette,
    simulator: &Simulator,
    can_copy_link: bool,
    is_touch: bool,
) -> Option<Request> {
    let (course, card) = match simulator.world().race() {
        _ if simulator.playing().is_some() => return None,
        Some(race) if race.is_finished() => (&race.course, result(palette, simulator, race, can_copy_link)),
        Some(race) if simulator.cruise() == 0.0 => (&race.course, waiting(palette, simulator, race)),
        Some(_) => return None,
        None => simulator.race_offer().map(|course| (course, offer(palette, course)))?,
    };
    Some(match draw(ui, area, palette, &card, is_touch)? {
        Choice::Go => Command::Cruise(course.pace).into(),
        Choice::Start => Command::Race(Some(course.clone())).into(),
        Choice::Leave => Command::Race(None).into(),
        Choice::CopyLink => Request::CopyLink,
        Choice::Save => Request::SaveRun,
    })
}

fn offer(palette: &Palette, course: &Course) -> Card {
    Card {
        title: format!("This ring starts a race: {}", course.title),
        colour: palette.target,
        text: course.teaches.clone(),
        buttons: vec![("Race", "Enter", Choice::Start), ("Not now", "Esc", Choice::Leave)],
    }
}

/// The card for a camera that is not cruising: at the start, after a setback, or because the user has stopped it.
fn waiting(palette: &Palette, simulator: &Simulator, race: &Race) -> Card {
    let buttons = vec![("Go on", "G", Choice::Go), START_AGAIN, LEAVE];
    let is_at_last_ring =
        (simulator.world().pilot().pose().eye - race.last_ring_pose().eye).xz().norm() < 1.0;
    let (title, text) = match (race.setback, race.void_reason) {
        (Some(setback), _) if is_at_last_ring => (setback.what_happened(), advice(simulator, race, &setback)),
        (_, Some(reason)) => ("This run has no time".into(), no_time(reason)),
        _ if race.has_started() => ("You have stopped".into(), "The clock is still running.".into()),
        _ => return start(palette, simulator, &race.course),
    };
    Card { title, colour: palette.warning, text, buttons }
}

fn start(palette: &Palette, simulator: &Simulator, course: &Course) -> Card {
    let rival = rival_seconds(simulator);
    let best = simulator.race_attempt().and_then(|attempt| attempt.best_seconds);
    let mut title = course.title.clone();
    for (name, seconds) in [("rival", rival), ("best", best)] {
        title.extend(seconds.map(|seconds| format!(" · {name} {}", seconds_text(seconds))));
    }
    let text = format!(
        "{}\nThe clock starts at the first ring. {} set the speed.",
        course.teaches,
        throttle_keys(simulator)
    );
    Card {
        title,
        colour: palette.target,
        text: text.trim().into(),
        buttons: vec![("Go", "G", Choice::Go), LEAVE],
    }
}

fn advice(simulator: &Simulator, race: &Race, setback: &Setback) -> String {
    let needs_roll = setback.cause == SetbackCause::Wings;
    let advice = match simulator.program() {
        Some(flight) if needs_roll && !flight.has_key_for(checker::Command::ROLL) => {
            "Your camera's task has no roll, so it cannot line up with a slot. The task `fly` has one.".into()
        }
        _ if let Some(explanation) = setback.explanation() => explanation,
        _ if needs_roll => "Roll with Q and E until your wings lie along the line in the slot.".into(),
        _ => format!("Aim at the yellow marker. {} set the speed.", throttle_keys(simulator)),
    };
    format!("You are back at {}. {advice}", if race.has_started() { "the last ring" } else { "the start" })
}

fn rival_seconds(simulator: &Simulator) -> Option<f64> {
    simulator.ghosts().find(|(name, _)| *name == "rival")?.1.final_seconds()
}

fn throttle_keys(simulator: &Simulator) -> &'static str {
    match simulator.camera_for_keys() {
        CameraKind::LookAt | CameraKind::Walker | CameraKind::Chase => "↑ and ↓",
        _ if simulator.is_forward_on_w() => "W and S",
        _ => "R and F",
    }
}

fn no_time(reason: &str) -> String {
    format!("There is no time, because {reason}.")
}

fn result(palette: &Palette, simulator: &Simulator, race: &Race, can_copy_link: bool) -> Card {
    let mut buttons = vec![("Race again", "Enter", Choice::Start), LEAVE];
    let Some(seconds) = race.final_seconds() else {
        let text = no_time(race.void_reason.unwrap_or_default());
        return Card { title: "Finished".into(), colour: palette.warning, text, buttons };
    };
    let attempt = simulator.race_attempt();
    let compared = |name: &str, other: f64| {
        let word = if seconds < other { "faster" } else { "slower" };
        format!("That is {} {word} than {name}. ", seconds_text((seconds - other).abs()))
    };
    let mut title = format!("{}: {}", race.course.title, seconds_text(seconds));
    let mut text = String::new();
    if attempt.is_none_or(|attempt| attempt.is_played) {
        buttons[0].0 = "Race against it";
        text += "A flight file flew this run, so it does not count as your own.";
    } else {
        let best = attempt.and_then(|attempt| attempt.best_seconds);
        if best.is_none_or(|best| seconds < best) {
            title += " · your best";
        }
        let rival = rival_seconds(simulator);
        text.extend(rival.map(|rival| compared("your rival", rival)));
        text += &best.map_or("Next time, you race against a ghost of this run.".into(), |best| {
            compared("your best before", best)
        });
        buttons.insert(1, ("Save the run", "", Choice::Save));
        if can_copy_link {
            buttons.insert(1, ("Copy link", "", Choice::CopyLink));
        }
    }
    Card { title, colour: palette.axes[1], text, buttons }
}

fn draw(ui: &Ui, area: Rect, palette: &Palette, card: &Card, is_touch: bool) -> Option<Choice> {
    let is_small = area.width() < 500.0 || area.height() < 320.0;
    let (title_size, text_size) = if is_small { (15.0, 12.0) } else { (19.0, 15.0) };
    let mut chosen = None;
    egui::Area::new(egui::Id::unique(("race card", &card.title, &card.text)))
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(area.center_bottom() - vec2(0.0, 8.0))
        .fade_in(false)
        .show(ui.ctx(), |ui| {
            let frame =
                egui::Frame::new().fill(palette.background).stroke((2.0, card.colour)).corner_radius(8);
            frame.inner_margin(if is_small { 7 } else { 12 }).show(ui, |ui| {
                ui.set_width((area.width() - 36.0).clamp(100.0, 560.0));
                ui.label(rich([(&*card.title, bold(title_size), card.colour)]));
                ui.label(rich([(card.text.trim(), plain(text_size), palette.text)]));
                ui.add_space(2.0);
                ui.spacing_mut().button_padding.y = 5.0;
                ui.horizontal_wrapped(|ui| {
                    for &(name, key, choice) in &card.buttons {
                        let key = if is_touch || key.is_empty() { String::new() } else { format!("  {key}") };
                        let text =
                            rich([(name, bold(14.0), palette.text), (&key, plain(13.0), palette.faint)]);
                        if ui.add(egui::Button::new(text).wrap_mode(egui::TextWrapMode::Extend)).clicked() {
                            chosen = Some(choice);
                        }
                    }
                });
            });
        });
    chosen
}
