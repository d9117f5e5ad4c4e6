//! Progress on standard error, for work that turns out to be long.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// Quicker work shows nothing.
const PATIENCE: Duration = Duration::from_secs(2);
/// A bar clears itself away, so it can come sooner.
const PATIENCE_AT_A_TERMINAL: Duration = Duration::from_millis(400);
/// A log or a pipe gets a plain line this often, in place of a bar.
const LINE_PERIOD: Duration = Duration::from_secs(5);

/// Call the result with each amount of the `total` that has been done.
pub fn progress(doing: &'static str, total: u64) -> impl FnMut(u64) {
    let style = ProgressStyle::with_template("{msg} {bar:40} {percent}%, {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden())
        .with_style(style)
        .with_message(doing)
        .with_finish(ProgressFinish::AndClear);
    let is_terminal = std::io::stderr().is_terminal();
    let mut due = Some(Instant::now() + if is_terminal { PATIENCE_AT_A_TERMINAL } else { PATIENCE });
    move |amount| {
        bar.inc(amount);
        if due.take_if(|due| *due <= Instant::now()).is_none() {
            return;
        }
        if is_terminal {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        } else {
            crate::platform::native::files::report(&format!(
                "{doing}: {}%",
                100 * bar.position() / total.max(1)
            ));
            due = Some(Instant::now() + LINE_PERIOD);
        }
    }
}
