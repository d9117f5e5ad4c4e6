//! Shows progress on standard error, but only once the work has taken a noticeable time.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// How long to wait before the first progress line, when standard error is not a terminal.
const LINE_DELAY: Duration = Duration::from_secs(2);
/// How long to wait before showing a bar in a terminal. The bar is erased afterwards, so it can appear sooner.
const BAR_DELAY: Duration = Duration::from_millis(400);
/// The time between progress lines. A log file or a pipe gets these lines instead of a bar.
const LINE_PERIOD: Duration = Duration::from_secs(5);

/// Returns a callback that reports progress. Call it with each amount of work as it is done. The amounts should add up
/// to `total`.
pub fn progress(label: &'static str, total: u64) -> impl FnMut(u64) {
    let style = ProgressStyle::with_template("{msg} {bar:40} {percent}%, {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden())
        .with_style(style)
        .with_message(label)
        .with_finish(ProgressFinish::AndClear);
    let is_terminal = std::io::stderr().is_terminal();
    let mut due = Some(Instant::now() + if is_terminal { BAR_DELAY } else { LINE_DELAY });
    move |amount| {
        bar.inc(amount);
        if due.take_if(|due| *due <= Instant::now()).is_none() {
            return;
        }
        if is_terminal {
            bar.set_draw_target(ProgressDrawTarget::stderr());
        } else {
            crate::platform::native::files::report(&format!(
                "{label}: {}%",
                100 * bar.position() / total.max(1)
            ));
            due = Some(Instant::now() + LINE_PERIOD);
        }
    }
}
