//! Showing that a lesson's goals can be met, and are not met by accident.

use std::sync::Arc;

use super::{LessonOrder, Simulator};
use crate::lesson::{Lesson, LessonError, Task};

/// Flies every page as the window would: doing nothing must not meet its goal, and its solution must.
pub fn verify(lesson: &Arc<Lesson>) -> Vec<LessonError> {
    const FRAME_SECONDS: f64 = 1.0 / 20.0;
    const IDLE_FRAMES: u32 = 60;
    let mut failures = Vec::new();
    for (index, page) in
        lesson.pages.iter().enumerate().filter(|(_, page)| matches!(page.task, Task::Reach(_)))
    {
        let mut simulator = Simulator::default();
        simulator.open(lesson.clone(), index);
        let attempt = |simulator: &Simulator| {
            simulator.sitting().map(|sitting| sitting.attempt.clone()).unwrap_or_default()
        };
        (0..IDLE_FRAMES).for_each(|_| simulator.advance(FRAME_SECONDS));
        let idle = attempt(&simulator);
        simulator.study(LessonOrder::ShowMe);
        while simulator.playing().is_some() {
            simulator.advance(FRAME_SECONDS);
        }
        let (solved, Task::Reach(exercise)) = (attempt(&simulator), &page.task) else { continue };
        let unmet = solved
            .conditions(&exercise.goal, simulator.world().fleet())
            .into_iter()
            .filter(|condition| !condition.is_met);
        let cause = match () {
            () if idle.is_done => "its goal is met by doing nothing".into(),
            () if idle.feedback.is_some() => "one of its slips is made by doing nothing".into(),
            () if solved.is_done => continue,
            () => format!(
                "its solution does not meet its goal: {}",
                unmet.map(|condition| condition.text).collect::<Vec<_>>().join("; ")
            ),
        };
        failures.push(LessonError { line: page.line, cause: format!("page {}: {cause}", index + 1) });
    }
    failures
}
