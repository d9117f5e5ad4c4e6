//! Limits the frame rate with a timer. Vsync alone is not enough, because a driver can accept it and then ignore it.

use std::time::{Duration, Instant};

pub struct Pacer {
    period: Duration,
    /// The earliest time at which the next frame may start.
    pub next_frame: Instant,
}

impl Pacer {
    /// A `max_fps` of `Some(0)` means no limit, and `None` means the monitor's refresh rate.
    pub fn new(max_fps: Option<u32>, monitor_millihertz: Option<u32>) -> Self {
        let rate = match max_fps {
            Some(0) => f64::INFINITY,
            Some(rate) => rate.into(),
            // The limit is slightly above the monitor's rate, so that vsync controls the timing wherever it works.
            None => {
                1.01 * monitor_millihertz
                    .filter(|&rate| rate >= 20_000)
                    .map_or(60.0, |rate| f64::from(rate) / 1000.0)
            }
        };
        Self { period: Duration::from_secs_f64(rate.recip()), next_frame: Instant::now() }
    }

    /// Schedules the next frame. A frame that starts slightly late does not delay the frames after it.
    pub fn frame_started(&mut self, now: Instant) {
        let on_schedule = self.next_frame + self.period;
        self.next_frame = if on_schedule > now { on_schedule } else { now + self.period };
    }
}
