//! Letting time pass, and working out what to draw between two ticks.

use super::Simulator;
use super::activity::Activity;
use super::animation::Animation;
use super::playback::Playback;
use super::transition::Transition;
use crate::display::{Construction, DisplayState, OutsideView};
use crate::flight::Line;
use crate::input::{Command, Keys};
use crate::program::ProgramFlight;
use crate::race::{Course, GateState, Race, ShownGate};
use crate::world::{Rigs, TICK, World};

/// After a suspend or a dragged window, the world skips the lost time instead of rushing through it.
const MAX_FRAME_SECONDS: f64 = 0.25;

/// The world as it should be drawn, which is a little ahead of its last tick.
#[derive(Clone, Debug)]
pub struct RenderState<'a> {
    pub world: &'a World,
    /// The cameras to draw. They differ from the world's own during an animation and between ticks.
    pub rigs: Rigs,
    /// The display to draw. It differs from the world's own while a change is being animated.
    pub display: DisplayState,
    /// While the outside view is moving: where it stood before, and how far it has come, from 0 to 1.
    pub earlier_outside_view: Option<(OutsideView, f64)>,
    /// How far the water and the floating bodies should be moved on from their last tick.
    pub seconds_ahead: f64,
    /// How far the cameras are ahead of the last tick, whether or not the water moves.
    pub seconds_into_tick: f64,
    shows_start_rings: bool,
}

impl RenderState<'_> {
    /// The rings to draw.
    pub fn gates(&self) -> Vec<ShownGate> {
        match self.world.race() {
            Some(race) => race.shown_gates(self.seconds_into_tick),
            None if self.shows_start_rings => {
                Course::built_in().iter().map(|course| course.gates[0].shown(GateState::Start)).collect()
            }
            None => Vec::new(),
        }
    }
}

impl Simulator {
    /// Whether letting time pass would change what is shown.
    pub fn is_moving(&self) -> bool {
        let rigs = self.world().rigs();
        let keys_act = !rigs.is_still(self.flying_keys()) || self.keyboard.has_late_release();
        let is_turning = rigs
            .iter()
            .any(|rig| rig.shake_turns.is_some() || rig.turn.is_some_and(|turn| turn.is_under_way()));
        let is_replaying = matches!(&self.activity, Activity::Replaying(player) if player.is_playing());
        let is_program_moving =
            !self.program_controls().is_idle() || self.program().is_some_and(ProgramFlight::is_moving);
        keys_act
            || is_program_moving
            || is_turning
            || self.cruise() > 0.0
            || self.world().race().is_some_and(Race::is_moving)
            || is_replaying
            || self.playing().is_some()
            || self.glide.is_some()
            || self.animation().is_some()
            || self.transition().is_some()
            || self.world().pool().is_moving()
    }

    /// Lets the time of one frame pass.
    pub fn advance(&mut self, seconds: f64) {
        self.let_time_pass(seconds.clamp(0.0, MAX_FRAME_SECONDS));
        // While a long run of lines is being applied, time must not pile up to be simulated afterwards.
        if self.activity.playback().is_some_and(Playback::has_line_due) {
            self.seconds_into_tick = 0.0;
        }
        self.watch_goal();
    }

    /// Like [`Simulator::advance`], but it applies every line that is due, however many there are. A GIF needs that.
    pub fn advance_in_full(&mut self, seconds: f64) {
        self.let_time_pass(seconds);
        while self.activity.playback().is_some_and(Playback::has_line_due) {
            self.let_time_pass(0.0);
        }
    }

    fn let_time_pass(&mut self, seconds: f64) {
        self.seconds_into_tick += seconds;
        self.glide.take_if(|glide| glide.advance(seconds));
        self.transition.take_if(|transition| transition.advance(seconds).is_some());
        let (controls, speeds) = (self.program_controls(), self.world().pilot().speeds);
        if let Some(flight) = self.activity.program_mut() {
            flight.advance(&controls, speeds, seconds);
        }
        let playback = match &mut self.activity {
            Activity::Playing(playing) => Some(&mut playing.playback),
            Activity::TakingLesson(session) => session.advance(seconds),
            Activity::Stepping => {
                self.own_stepper.advance(seconds);
                None
            }
            Activity::Presenting(presentation) => {
                presentation.stepper.advance(seconds);
                None
            }
            Activity::Replaying(player) => {
                player.advance(seconds);
                None
            }
            Activity::Flying | Activity::ChoosingLesson | Activity::Pasting | Activity::FlyingProgram(_) => {
                None
            }
        };
        if let Some(playback) = playback {
            self.seconds_into_tick = playback.advance(&mut self.recorded, self.seconds_into_tick);
            self.keyboard.start_next_tick();
            let is_over = playback.is_over();
            self.watch_race();
            if is_over {
                self.stop();
            }
            return;
        }
        // Frames that add up to a whole number of ticks may fall short of it by rounding.
        while self.seconds_into_tick > TICK - 1e-9 {
            self.seconds_into_tick = (self.seconds_into_tick - TICK).max(0.0);
            self.recorded.tick(self.flying_keys());
            self.keyboard.start_next_tick();
        }
        self.watch_race();
    }

    pub fn render_state(&self) -> RenderState<'_> {
        let world = self.world();
        let mut rigs = *world.rigs();
        let listed = self.stepper().steps.rigs();
        match &self.activity {
            Activity::Replaying(player) => rigs = player.rigs(),
            _ if let Some(animation) = self.animation() => rigs = animation.rigs(),
            Activity::Stepping | Activity::Presenting(_) if listed.looks_like(&rigs) => {
                // A step that was reached by a jump made no turn in the world, but the list knows its turn.
                for (rig, listed) in rigs.iter_mut().zip(listed.iter()) {
                    rig.turn = listed.turn;
                }
            }
            _ => rigs.look_ahead(self.flying_keys(), self.seconds_into_tick),
        }
        if let Some(glide) = &self.glide {
            glide.interpolate(&mut rigs.first.camera);
        }
        let mut display = world.display().clone();
        display.construction = display.construction.or_else(|| self.construction_of_step(&rigs));
        if let Some(transition) = self.transition() {
            rigs.first.lens = world.pilot().lens;
            transition.interpolate(&mut display, &mut rigs.first.lens);
        }
        RenderState {
            world,
            rigs,
            shows_start_rings: self.shows_start_rings(),
            seconds_into_tick: self.seconds_into_tick,
            display,
            earlier_outside_view: self.transition().map(Transition::earlier_outside_view),
            seconds_ahead: if world.pool().is_moving() { self.seconds_into_tick } else { 0.0 },
        }
    }

    /// If the step that is being shown is a look-at, returns how much of it has been worked out.
    fn construction_of_step(&self, rigs: &Rigs) -> Option<Construction> {
        if !matches!(self.activity, Activity::Stepping | Activity::Presenting(_)) {
            return None;
        }
        let (index, progress) = self.stepper().shown_step()?;
        let Line::Do(Command::LookAt(vectors)) = &self.stepper().steps.lines()[index] else { return None };
        (rigs.first.look_at() == Some(**vectors)).then_some(Construction(Construction::FINISHED.0 * progress))
    }

    fn transition(&self) -> Option<&Transition> {
        self.transition.as_ref().or(match self.activity.playback() {
            Some(playback) => playback.transition.as_ref(),
            None => self.stepper().transition.as_ref(),
        })
    }

    /// The turn or the move that is being shown, if there is one.
    pub(super) fn animation(&self) -> Option<&Animation> {
        match &self.activity {
            _ if let Some(playback) = self.activity.playback() => playback.animation.as_ref(),
            Activity::TakingLesson(session) => session.animation(),
            _ => self.stepper().animation.as_ref(),
        }
    }

    /// Whether the numbers on the screen are part of the way through a step. An edit would then freeze them there.
    pub fn is_animating_step(&self) -> bool {
        self.playing().is_none() && self.animation().is_some()
    }

    /// The held keys that fly the camera. There are none while key presses take steps or go to a program, or while the
    /// camera is locked.
    pub(super) fn flying_keys(&self) -> Keys {
        let are_keys_off =
            self.step_degrees().is_some() || self.is_camera_locked() || self.program().is_some();
        if are_keys_off && self.playing().is_none() { Keys::empty() } else { self.keys() }
    }
}
