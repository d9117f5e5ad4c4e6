//! One try at one page: what the learner has done, and what to say about it.

use triad_camera::attitude::angle_between;
use triad_camera::camera::Pose;
use triad_camera::rotation::Vec3;
use triad_text::numbers::fixed;

use super::{Condition, Exercise, Goal, Page, PageTask, RING_RADIUS};
use crate::world::Rigs;

#[derive(Clone, Debug, PartialEq)]
pub enum Feedback {
    Hint(String),
    Wrong(String),
    Done(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    pub is_done: bool,
    pub feedback: Option<Feedback>,
    /// The indices of the answers that have been tried.
    pub chosen: Vec<usize>,
    pub turns: usize,
    pub rings: usize,
    last_eye: Option<Vec3>,
}

impl Attempt {
    pub fn at(page: &Page) -> Self {
        Self { is_done: page.task == PageTask::Read, ..Self::default() }
    }

    /// Gives whether that is the right answer, and new.
    pub fn choose(&mut self, page: &Page, index: usize) -> bool {
        let PageTask::Predict { choices, .. } = &page.task else { return false };
        let Some(choice) = choices.get(index).filter(|_| !self.is_done) else { return false };
        self.chosen.retain(|&earlier| earlier != index);
        self.chosen.push(index);
        if choice.is_right {
            self.finish(page);
        } else {
            self.feedback = Some(Feedback::Wrong(choice.reply.clone()));
        }
        choice.is_right
    }

    pub fn conditions(&self, goal: &Goal, rigs: &Rigs) -> Vec<Condition> {
        goal.conditions(rigs, self.turns, self.rings)
    }

    /// Looks at the cameras as they are now. A goal that has once been met stays met.
    pub fn observe(&mut self, page: &Page, rigs: &Rigs) {
        let (PageTask::Reach(exercise), false) = (&page.task, self.is_done) else { return };
        let Exercise { goal, slips, .. } = &**exercise;
        self.pass_ring(goal, rigs.first.pose());
        let holds = |goal: &Goal| self.conditions(goal, rigs).iter().all(|condition| condition.is_met);
        if holds(goal) {
            self.finish(page);
        } else if let Some((_, reply)) = slips.iter().find(|(slip, _)| holds(slip)) {
            self.complain(reply.clone());
        } else if let Some(most) = goal.max_turns.filter(|&most| self.turns >= most) {
            let verdict = if self.turns > most {
                "That is too many turns."
            } else {
                "That was the last turn, and it is not there yet."
            };
            self.complain(format!("{verdict} Press **Home** or **Backspace** to start again."));
        } else {
            let is_to_a_slip = |text: &String| slips.iter().any(|(_, reply)| reply == text);
            self.feedback.take_if(|feedback| matches!(feedback, Feedback::Wrong(text) if is_to_a_slip(text)));
        }
    }

    /// A hint that was asked for stays up until the learner acts again.
    fn complain(&mut self, reply: String) {
        if !matches!(self.feedback, Some(Feedback::Hint(_))) {
            self.feedback = Some(Feedback::Wrong(reply));
        }
    }

    fn finish(&mut self, page: &Page) {
        (self.is_done, self.feedback) = (true, Some(Feedback::Done(page.after.clone())));
    }

    fn pass_ring(&mut self, goal: &Goal, pose: Pose) {
        let (Some(from), Some(ring)) = (self.last_eye.replace(pose.eye), goal.rings.get(self.rings)) else {
            return;
        };
        let [before, after] = [from, pose.eye].map(|eye| ring.m * (eye - ring.eye));
        // A flight that ends in the ring's plane has passed, however that was rounded.
        if before.z >= -1e-6 || after.z < -1e-6 {
            return;
        }
        let off_centre = before.lerp(&after, before.z / (before.z - after.z)).xy().norm();
        let (number, aim) = (self.rings + 1, pose.front().angle(&ring.front()).to_degrees());
        let astray = angle_between(&pose.m, &ring.m).to_degrees();
        let complaint = match () {
            () if off_centre > 4.0 * RING_RADIUS => return,
            () if off_centre > RING_RADIUS => {
                format!("You missed ring {number} by {} m.", fixed(off_centre - RING_RADIUS, 1))
            }
            () if aim > goal.degrees => format!(
                "Your nose was {}° off the line of ring {number}: pitch or yaw to face through it.",
                fixed(aim, 0)
            ),
            () if astray > goal.degrees => format!(
                "Your wings were {}° off in ring {number}: roll until its arrow points up.",
                fixed(astray, 0)
            ),
            () => return (self.rings, self.feedback) = (number, None),
        };
        self.feedback = Some(Feedback::Wrong(format!(
            "{complaint} Back up with **PageDown** or **F**, and try it again."
        )));
    }
}
