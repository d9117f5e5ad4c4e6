//! `triad example`: prints the built-in flights, courses, lessons and assignments, which users can run or edit.

use std::path::Path;

use anyhow::Context;
use triad_check::checker::Task;
use triad_sim::demonstrations::Demonstration;
use triad_sim::lesson::COURSE;
use triad_sim::race::COURSE_FILES;
use triad_text::quoted;

use crate::app::FORMULAS;
use crate::platform::native::files::{Content, Output};

/// The name and text of each example flight. The first line of the text is a comment that describes the flight.
const FLIGHTS: [(&str, &str); 9] = [
    ("tour", include_str!("../../assets/flights/tour.triad")),
    ("loop", include_str!("../../assets/flights/loop.triad")),
    ("order-matters", include_str!("../../assets/flights/order-matters.triad")),
    ("talk", crate::app::EXAMPLE_TALK),
    ("square", Demonstration::SQUARE.text()),
    ("race-slalom", include_str!("../../assets/flights/race-slalom.triad")),
    ("race-slots", include_str!("../../assets/flights/race-slots.triad")),
    ("race-canyon", include_str!("../../assets/flights/race-canyon.triad")),
    ("race-loop", include_str!("../../assets/flights/race-loop.triad")),
];

/// Prints the example, or writes it to `output`. Without a name, it lists the examples.
pub fn example(name: Option<&str>, output: Option<&Path>) -> anyhow::Result<()> {
    let tasks = Task::ALL.map(|task| (task.name(), task.file()));
    let Some(name) = name else {
        let line = |name: &str, text: &str| {
            format!("{name:<15}{}\n", text.lines().next().unwrap_or_default().trim_start_matches("# "))
        };
        let flights = FLIGHTS.map(|(name, text)| line(name, text)).concat();
        let courses = COURSE_FILES.map(|(name, text)| line(&format!("course-{name}"), text)).concat();
        let lessons =
            line("lesson-NAME", "The file of a built-in lesson. `triad lesson --list` shows the names.");
        let tasks = tasks.map(|(name, text)| line(&format!("task-{name}"), text)).concat();
        let formulas = line("formulas", "A web page of formulas to print, in both conventions.");
        return super::print(&(flights + &courses + &lessons + &tasks + &formulas));
    };
    let (known, wanted) = match (name.strip_prefix("lesson-"), name.strip_prefix("task-")) {
        _ if let Some(course) = name.strip_prefix("course-") => (COURSE_FILES.to_vec(), course),
        (Some(lesson), _) => (COURSE.to_vec(), lesson),
        (_, Some(task)) => (tasks.to_vec(), task),
        _ => ([&FLIGHTS[..], &tasks, &[("formulas", FORMULAS)]].concat(), name),
    };
    let (_, text) = known.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).with_context(|| {
        format!("there is no example called {}; `triad example` lists them", quoted(name))
    })?;
    let Some(path) = output.filter(|&path| path != "-") else { return super::write_out(text) };
    let examples = FLIGHTS.iter().chain(&COURSE_FILES).chain(COURSE).chain(&tasks).map(|&(_, text)| text);
    let texts = examples.chain([FORMULAS]).map(String::from).collect();
    Output::new(path, Content::FixedText { description: "an unchanged example", texts })?.write_text(text)
}
