//! One run of a course. It watches every tick and command, keeps the clock, and records itself as a flight.

use std::sync::Arc;

use triad_camera::camera::Pose;
use triad_camera::rotation::Vec3;

use super::{Course, Gate, GateState, Setback, SetbackCause, ShownGate};
use crate::flight::{Flight, Line, Recording};
use crate::input::{CRUISE_SPEEDS, Command, Key, Keys, RigId, Speeds};
use crate::landscape::collision;
use crate::world::{Rigs, TICK, TICKS_PER_SECOND};

/// A longer run has no time.
const MAX_TICKS: u32 = 10 * 60 * TICKS_PER_SECOND;
/// No keys move a correct camera faster than this, in metres per second: full throttle, and sliding with Shift.
const MAX_SPEED: f64 = *CRUISE_SPEEDS.end() + 5.0;
/// A student's program answers only once in each frame, so this many metres of travel may be saved up for one move.
const MAX_ALLOWANCE: f64 = 20.0;
/// Crossing a ring's plane farther out than this is not a miss, because a course may lead past a ring first.
const MAX_MISS_METRES: f64 = 40.0;
/// How long a passed ring is still shown, and how long the camera takes to stop after the last one.
const AFTER_RING_TICKS: u32 = TICKS_PER_SECOND;
const RINGS_SHOWN_AHEAD: usize = 5;
const TICKS_PER_SAMPLE: u32 = 6;

/// Changes each time that a race places the camera: at a start, and at a setback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// How many races the world had started before this one.
    pub race: u32,
    pub setbacks: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    pub course: Arc<Course>,
    pub placing: Placing,
    /// The latest setback, until the next ring is passed.
    pub setback: Option<Setback>,
    /// Why the run has no time. The words complete the sentence "There is no time, because …".
    pub void_reason: Option<&'static str>,
    /// The ticks since the first ring was passed.
    ticks: u32,
    /// The value of `ticks` at each ring that has been passed.
    passed_at: Vec<u32>,
    /// How many metres the camera may move now, without going faster than `MAX_SPEED`.
    allowance: f64,
    /// The commands that choose the cameras, and everything that has happened since the start.
    setup: Vec<Command>,
    recording: Recording,
    recorded_ticks: u32,
    idle_ticks: u32,
    /// The pose at every `TICKS_PER_SAMPLE` ticks of the clock, for showing the run as a ghost.
    path: Vec<Pose>,
}

impl Race {
    /// Puts `rigs` at the start of `course`. They keep their kind, their mistakes and their lens.
    pub(crate) fn start(course: Arc<Course>, number: u32, rigs: &mut Rigs) -> Self {
        let mut setup = rigs.commands_from(&Rigs::default());
        setup.retain(|command| !command.inner().sets_pose());
        // The rigs are built from the commands that the run's flight starts with, so that it replays exactly.
        *rigs = Rigs::default();
        for command in &setup {
            rigs.apply(command);
        }
        rigs.stop_at(course.start());
        Self {
            course,
            placing: Placing { race: number, setbacks: 0 },
            setback: None,
            void_reason: None,
            ticks: 0,
            passed_at: Vec::new(),
            allowance: MAX_ALLOWANCE,
            setup,
            recording: Recording::without_heading(),
            recorded_ticks: 0,
            idle_ticks: 0,
            path: Vec::new(),
        }
    }

    /// Replays a run's flight. Returns `None` unless it ends with a race that has a time.
    pub fn of_flight(flight: &Flight) -> Option<Self> {
        // Calm water costs no time to simulate.
        let calm = [Line::Do(Command::Calm)];
        let flight = Flight::from([&calm[..], &flight.lines].concat());
        let world = (flight.ticks() <= 2 * u64::from(MAX_TICKS)).then(|| flight.replay(|_| {}))?;
        world.race().filter(|race| race.final_seconds().is_some()).cloned()
    }

    pub fn rings_passed(&self) -> usize {
        self.passed_at.len()
    }

    pub fn next_gate(&self) -> Option<&Gate> {
        self.course.gates.get(self.rings_passed())
    }

    pub fn has_started(&self) -> bool {
        !self.passed_at.is_empty()
    }

    pub fn is_finished(&self) -> bool {
        self.next_gate().is_none()
    }

    /// What the clock shows. It runs from the first ring to the last. A run that is void has no time.
    pub fn seconds(&self) -> Option<f64> {
        let ticks = self.passed_at.get(self.course.gates.len() - 1).unwrap_or(&self.ticks);
        self.void_reason.is_none().then(|| in_seconds(*ticks))
    }

    pub fn final_seconds(&self) -> Option<f64> {
        self.seconds().filter(|_| self.is_finished())
    }

    /// How long ago the latest ring was passed.
    pub fn seconds_since_ring(&self) -> Option<f64> {
        self.passed_at.last().map(|at| in_seconds(self.ticks - at))
    }

    /// How many seconds later than `other` this run passed its latest ring.
    pub fn seconds_behind(&self, other: &Self) -> Option<f64> {
        let ring =
            self.rings_passed().checked_sub(1).filter(|&ring| ring > 0 && self.void_reason.is_none())?;
        Some(in_seconds(self.passed_at[ring]) - in_seconds(*other.passed_at.get(ring)?))
    }

    /// Where this run was when its clock showed `seconds`. Returns `None` after its end.
    pub fn pose_at(&self, seconds: f64) -> Option<Pose> {
        let samples = seconds / in_seconds(TICKS_PER_SAMPLE);
        let [from, to] = self.path.get(samples as usize..)?.first_chunk()?;
        let share = samples.fract();
        Some(Pose { eye: from.eye.lerp(&to.eye, share), m: from.m + (to.m - from.m) * share })
    }

    /// Where the start, or the latest setback, puts the camera.
    pub fn last_ring_pose(&self) -> Pose {
        match self.rings_passed() {
            0 => self.course.start(),
            passed => self.course.gates[passed - 1].pose(),
        }
    }

    /// Whether the clock is running, or a passed ring is still being animated.
    pub fn is_moving(&self) -> bool {
        self.passed_at.last().is_some_and(|at| self.is_timed() || self.ticks - at < AFTER_RING_TICKS)
    }

    /// The rings to draw, `seconds_ahead` of the latest tick.
    pub fn shown_gates(&self, seconds_ahead: f64) -> Vec<ShownGate> {
        let next = self.rings_passed();
        let state = |index: usize| match self.passed_at.get(index) {
            Some(at) => (self.ticks - at < AFTER_RING_TICKS)
                .then(|| GateState::Passed { seconds_ago: in_seconds(self.ticks - at) + seconds_ahead }),
            None if index == next => Some(GateState::Next),
            None => Some(GateState::Later),
        };
        let gates = self.course.gates.iter().enumerate().take(next + RINGS_SHOWN_AHEAD);
        gates.filter_map(|(index, gate)| Some(gate.shown(state(index)?))).collect()
    }

    /// The text of a flight file that replays the run so far. It holds the course too, unless that is built in.
    pub fn flight_text(&self) -> String {
        let start = self.setup.iter().cloned().chain([Command::Race(Some(self.course.clone()))]);
        Flight::from(start.map(Line::Do).collect::<Vec<_>>()).text() + &self.recording.text()
    }

    fn is_timed(&self) -> bool {
        self.void_reason.is_none() && !self.is_finished()
    }

    fn void(&mut self, reason: &'static str) {
        self.void_reason.get_or_insert(reason);
    }

    /// Judges `command`, which has changed `before` into `rigs`.
    pub(crate) fn after_command(&mut self, command: &Command, before: &Rigs, rigs: &mut Rigs) {
        if self.is_finished() || matches!(command, Command::Only(RigId::Second, _)) {
            return;
        }
        self.idle_ticks = 0;
        if self.is_timed() {
            self.recording.add_command(command);
        }
        let (before, now) = (&before.first, &rigs.first);
        match *command.inner() {
            _ if !now.camera.is_same_kind_as(&before.camera) => self.void("the camera was changed"),
            Command::Drag { .. } | Command::Level | Command::Answer(_) => {
                self.judge_move(before.pose().eye, rigs)
            }
            Command::Speeds(speeds) if speeds != Speeds::default() => {
                self.void("the speed was set by a command")
            }
            Command::Cruise(speed) if speed != 0.0 && speed != self.course.pace => {
                self.void("the speed was set by a command")
            }
            _ if now.pose() != before.pose() => self.void("the camera was placed by a command"),
            _ => {}
        }
    }

    /// Judges a tick in which `keys` were held, and which began with the eye at `from`.
    pub(crate) fn after_tick(&mut self, keys: Keys, from: Vec3, rigs: &mut Rigs) {
        self.allowance = (self.allowance + MAX_SPEED * TICK).min(MAX_ALLOWANCE);
        self.ticks = self.ticks.saturating_add(self.has_started().into());
        if self.is_finished() {
            return self.slow_down(rigs);
        }
        let is_waiting = !self.has_started() && rigs.is_still(keys) && rigs.first.shake_turns.is_none();
        self.idle_ticks = if is_waiting { self.idle_ticks.saturating_add(1) } else { 0 };
        // A long wait at the start changes nothing, so it is left out of the run's flight.
        if self.idle_ticks > TICKS_PER_SECOND {
            return;
        }
        if self.is_timed() {
            self.record_tick(keys, rigs.first.pose());
        }
        self.judge_move(from, rigs);
    }

    fn record_tick(&mut self, keys: Keys, pose: Pose) {
        self.recording.add_tick(keys - Key::ONE_SHOT);
        self.recorded_ticks += 1;
        if self.has_started() && self.ticks.is_multiple_of(TICKS_PER_SAMPLE) {
            self.path.push(pose);
        }
        if self.recorded_ticks > MAX_TICKS {
            self.void("the run took more than 10 minutes");
        }
    }

    /// Stops the camera after the last ring, so that it does not fly into a hill while the user reads the result.
    fn slow_down(&self, rigs: &mut Rigs) {
        let ticks_left = AFTER_RING_TICKS.checked_sub(self.ticks - self.passed_at[self.rings_passed() - 1]);
        if let Some(ticks_left) = ticks_left.map(f64::from) {
            for rig in rigs.iter_mut() {
                rig.cruise *= ticks_left / (ticks_left + 1.0);
            }
        }
    }

    fn judge_move(&mut self, from: Vec3, rigs: &mut Rigs) {
        let pose = rigs.first.pose();
        let metres = (pose.eye - from).norm();
        if metres > self.allowance {
            return self.void("the camera moved faster than the keys allow");
        }
        self.allowance -= metres;
        if metres > 0.0
            && let Some(obstacle) = collision(from, pose.eye)
        {
            return self.put_back(SetbackCause::Hit(obstacle), rigs);
        }
        while let Some(gate) = self.next_gate() {
            match gate.missed_by(from, pose.eye).filter(|&metres| metres < MAX_MISS_METRES) {
                None => return,
                Some(metres) if metres > 0.0 => return self.put_back(SetbackCause::Missed, rigs),
                Some(_) if !gate.fits_wings(&pose) => return self.put_back(SetbackCause::Wings, rigs),
                Some(_) => {
                    if !self.has_started() {
                        self.path.push(pose);
                    }
                    self.passed_at.push(self.ticks);
                    self.setback = None;
                }
            }
        }
    }

    /// The camera stops at the last ring, so that the user can read what happened before going on.
    fn put_back(&mut self, cause: SetbackCause, rigs: &mut Rigs) {
        let (number, camera) = (self.rings_passed() + 1, rigs.first.camera);
        self.setback = self.next_gate().map(|&gate| Setback { cause, number, gate, camera });
        self.placing.setbacks += 1;
        rigs.stop_at(self.last_ring_pose());
    }
}

fn in_seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}
