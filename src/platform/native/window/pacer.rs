//! When the next frame may start. Vsync can report success and do nothing, so the clock has a say too.

use std::time::{Duration, Instant};

pub struct Pacer {
    period: Duration,
    pub next_frame: Instant,
}

impl Pacer {
    /// `max_fps` of 0 is no cap, and none follows the monitor.
    pub fn new(max_fps: Option<u32>, monitor_millihertz: Option<u32>) -> Self {
        let rate = match max_fps {
            Some(0) => f64::INFINITY,
            Some(rate) => rate.into(),
            // A shade over the monitor's rate, so that vsync sets the beat wherever it works.
            None => {
                1.01 * monitor_millihertz
                    .filter(|&rate| rate >= 20_000)
                    .map_or(60.0, |rate| f64::from(rate) / 1000.0)
            }
        };
        Self { period: Duration::from_secs_f64(rate.recip()), next_frame: Instant::now() }
    }

    /// A frame that is a little late does not delay the ones after it.
    pub fn frame_started(&mut self, now: Instant) {
        let on_the_beat = self.next_frame + self.period;
        self.next_frame = if on_the_beat > now { on_the_beat } else { now + self.period };
    }
}
