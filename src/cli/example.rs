//! `triad example`: prints the built-in flights and lessons, which users can run or edit.

use std::path::Path;

use anyhow::Context;
use triad_sim::demonstrations::Demonstration;
use triad_sim::lesson::COURSE;
use triad_text::quoted;

use crate::platform::native::files::{Content, Output};

/// The name and text of each example flight. The first line of the text is a comment that describes the flight.
const FLIGHTS: [(&str, &str); 4] = [
    ("tour", include_str!("../../assets/flights/tour.triad")),
    ("loop", include_str!("../../assets/flights/loop.triad")),
    ("order-matters", include_str!("../../assets/flights/order-matters.triad")),
    ("square", Demonstration::SQUARE.text()),
];

/// Prints the example, or writes it to `output`. Without a name, it lists the examples.
pub fn example(name: Option<&str>, output: Option<&Path>) -> anyhow::Result<()> {
    let Some(name) = name else {
        let line = |(name, text): (&str, &str)| {
            format!("{name:<15}{}\n", text.lines().next().unwrap_or_default().trim_start_matches("# "))
        };
        return super::print(
            &(FLIGHTS.map(line).concat()
                + "lesson-NAME    The file of a built-in lesson. `triad lesson --list` shows the names.\n"),
        );
    };
    let (known, wanted) =
        name.strip_prefix("lesson-").map_or((&FLIGHTS[..], name), |lesson| (&COURSE[..], lesson));
    let (_, text) = known.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).with_context(|| {
        format!("there is no example called {}; `triad example` lists them", quoted(name))
    })?;
    let Some(path) = output.filter(|&path| path != "-") else { return super::write_out(text) };
    let texts = FLIGHTS.iter().chain(&COURSE).map(|(_, text)| text.to_string()).collect();
    Output::new(path, Content::FixedText { description: "an unchanged example", texts })?.write_text(text)
}
