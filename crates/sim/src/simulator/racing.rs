//! What surrounds a race: offering one, its ghosts, and keeping the best time. The world judges the race itself.

use std::sync::Arc;

use triad_camera::rotation::Vec3;

use super::Simulator;
use super::activity::Activity;
use crate::flight::Flight;
use crate::input::Command;
use crate::race::{Course, Race};

/// An offer is withdrawn once the camera is this many metres from the ring that made it.
const OFFER_METRES: f64 = 150.0;
/// A longer move in one frame is a jump, and not a flight through a ring.
const MAX_FLOWN_METRES: f64 = 25.0;

#[derive(Debug, Default)]
pub(super) struct Racing {
    /// The course whose first ring the user has just flown through.
    offer: Option<Arc<Course>>,
    last_eye: Vec3,
    /// The latest course from a file or a link. It is kept so that it can be raced with another camera or a program.
    opened_course: Option<Arc<Course>>,
    /// A run from a file or a link, to race against.
    rival: Option<Race>,
    /// It belongs to the world's race.
    attempt: Option<RaceAttempt>,
}

/// What is known about the present race, beyond what the world holds.
#[derive(Debug)]
pub struct RaceAttempt {
    race_number: u32,
    /// The user's best time on this course, as it was when the race began.
    pub best_seconds: Option<f64>,
    best_run: Option<Race>,
    /// Whether a flight file has flown any of it. The time is then not the user's own.
    pub is_played: bool,
    is_result_kept: bool,
}

impl Simulator {
    /// The courses that the user can choose from.
    pub fn courses(&self) -> impl Iterator<Item = &Arc<Course>> {
        self.racing.opened_course.iter().chain(Course::built_in())
    }

    pub fn race_offer(&self) -> Option<&Arc<Course>> {
        self.racing.offer.as_ref()
    }

    pub fn race_attempt(&self) -> Option<&RaceAttempt> {
        self.racing.attempt.as_ref()
    }

    /// The runs to show as ghosts, each with its name. The first is the one to compare times with.
    pub fn ghosts(&self) -> impl Iterator<Item = (&'static str, &Race)> {
        let attempt = self.race_attempt();
        let rival = self.racing.rival.as_ref().filter(|_| attempt.is_some_and(|attempt| !attempt.is_played));
        let best = attempt.and_then(|attempt| attempt.best_run.as_ref());
        let course = self.world().race().map(|race| &race.course);
        [("rival", rival), ("best", best)]
            .into_iter()
            .filter_map(move |(name, run)| Some((name, run.filter(|run| Some(&run.course) == course)?)))
    }

    /// Starts a race on the course of `rival`, which is shown as a ghost.
    pub fn race_against(&mut self, rival: Race) {
        self.command(&Command::Race(Some(rival.course.clone())));
        self.racing.rival = Some(rival);
    }

    /// The cruising speed in metres per second, or 0 if the camera is not cruising.
    pub fn cruise(&self) -> f64 {
        self.program().map_or(self.world().pilot().cruise, |flight| flight.cruise())
    }

    pub(super) fn start_race(&mut self, course: Arc<Course>) {
        if matches!(self.activity, Activity::Playing(_)) {
            self.stop();
        } else if !self.activity.can_race() {
            self.switch_to(Activity::Flying);
        }
        self.glide = None;
        self.put_talk_away();
        if self.world().race().is_none() {
            self.jumps.remember(*self.world().rigs());
        }
        self.recorded.apply(&Command::Race(Some(course)));
        self.watch_race();
    }

    /// Starts the race that is on offer, or the one that has just been finished.
    pub(super) fn accept_race(&mut self) {
        let finished = self.world().race().filter(|race| race.is_finished()).map(|race| &race.course);
        if let Some(course) = self.race_offer().or(finished).cloned() {
            self.start_race(course);
        }
    }

    /// Ends any race, withdraws any offer, and stops cruising.
    pub(super) fn leave_race(&mut self) {
        if self.world().race().is_some() {
            self.recorded.apply(&Command::Race(None));
        }
        if self.world().rigs().iter().any(|rig| rig.cruise != 0.0) {
            self.recorded.apply(&Command::Cruise(0.0));
        }
        if let Some(flight) = self.activity.program_mut() {
            flight.stop_cruising();
        }
        self.racing.offer = None;
        self.racing.attempt = None;
    }

    /// Catches up with whatever has happened in the world's race, or looks for a race to offer.
    pub(super) fn watch_race(&mut self) {
        let is_playing = self.playing().is_some();
        let Some(race) = self.recorded.world.race() else {
            self.racing.attempt = None;
            return self.watch_start_rings();
        };
        self.racing.offer = None;
        self.racing.attempt.take_if(|attempt| attempt.race_number != race.placing.race);
        let attempt = self.racing.attempt.get_or_insert_with(|| {
            if !race.course.is_built_in() {
                self.racing.opened_course = Some(race.course.clone());
            }
            let best = self.best_runs.0.get(&race.course.key());
            RaceAttempt {
                race_number: race.placing.race,
                best_seconds: best.map(|best| best.seconds),
                best_run: best.and_then(|best| Race::of_flight(&Flight::parse(&best.flight).ok()?)),
                is_played: race.has_started(),
                is_result_kept: false,
            }
        });
        attempt.is_played |= is_playing && race.has_started();
        let has_just_finished = race.is_finished() && !std::mem::replace(&mut attempt.is_result_kept, true);
        if has_just_finished && !attempt.is_played {
            self.best_runs.add_race(race);
        } else if has_just_finished && race.final_seconds().is_some() {
            self.racing.rival = Some(race.clone());
        }
        if let Some(flight) = self.activity.program_mut() {
            flight.follow_race(race.placing, race.last_ring_pose());
            if has_just_finished {
                flight.stop_cruising();
            }
        }
    }

    fn watch_start_rings(&mut self) {
        let eye = self.world().pilot().pose().eye;
        let from = std::mem::replace(&mut self.racing.last_eye, eye);
        self.racing.offer.take_if(|course| (course.gates[0].centre - eye).norm() > OFFER_METRES);
        let has_flown = from != eye && (eye - from).norm() < MAX_FLOWN_METRES && self.playing().is_none();
        if !has_flown || !self.shows_start_rings() {
            return;
        }
        // From either side, because someone who is exploring does not know which way the course runs.
        let is_flown_through = |course: &&Arc<Course>| {
            let gate = &course.gates[0];
            gate.missed_by(from, eye).or(gate.missed_by(eye, from)).is_some_and(|metres| metres <= 0.0)
        };
        if let Some(course) = Course::built_in().iter().find(is_flown_through) {
            self.racing.offer = Some(course.clone());
        }
    }

    /// Whether the first ring of each race is shown in free flight. It would distract from a lesson or a talk.
    pub fn shows_start_rings(&self) -> bool {
        let display = self.world().display();
        self.activity.can_race() && display.caption.is_none() && display.panels.is_none()
    }
}
