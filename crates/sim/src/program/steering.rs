//! Turns the keys, the mouse and a failing input into lines for the program.

use triad_camera::camera::Pose;
use triad_camera::projection::Lens;
use triad_camera::rotation::{Axis, Vec3};
use triad_check::checker::flying::CorrectCamera;
use triad_check::checker::{self, Assignment, GivenUp, Input, Measured, Task};

use crate::input::{Command, Controls, Speeds};
use crate::race::Placing;
use crate::world::Rig;

/// While a slow program is busy, the motion that waits for it grows only to this many degrees and metres.
const MAX_TURN: f64 = 45.0;
const MAX_TRAVEL: f64 = 5.0;
/// How long each line of a failing input takes.
const SECONDS_PER_LINE: f64 = 1.2;

/// The lines of one frame, and where they leave a correct camera.
#[derive(Debug)]
pub(super) struct Batch {
    pub lines: Vec<Input>,
    pub correct: CorrectCamera,
    /// Which start or setback of the race these lines come after.
    pub placing: Option<Placing>,
}

#[derive(Debug)]
pub(super) struct Steering {
    /// The assignment by which the keys move the camera. It differs from the program's if that has no turns or moves.
    flown: Assignment,
    pub camera: CorrectCamera,
    pub lens: Lens,
    /// The degrees and the metres that have not been sent yet.
    turn: Vec3,
    travel: Vec3,
    /// The cruising speed, or 0. The world's own camera does not cruise, because only the program may move it.
    pub cruise: f64,
    pub placing: Option<Placing>,
    /// Whether the program must be told where the camera is, or which lens it has.
    pub must_place: bool,
    /// The failing input that is being flown, and the seconds since it began.
    script: Option<(Vec<Input>, f64)>,
}

impl Steering {
    pub fn new(assignment: &Assignment, start: &Rig) -> Self {
        let mut flown = assignment.clone();
        if !assignment.commands().iter().any(|command| command.axis().is_some()) {
            let is_level = assignment.given_up == GivenUp::Level;
            flown = Assignment::of(if is_level { Task::Fps } else { Task::Fly });
        }
        let mut lens = start.lens;
        if assignment.task == Task::Lens {
            // Printed digits cannot tell the usual far plane from one that is infinitely far away.
            lens = Lens { near: 0.5, far: 500.0, ..lens };
            lens.ortho_height = (!assignment.sends(checker::Command::Perspective)).then_some(12.0);
        }
        let camera = Self::camera_at(start.pose());
        Self {
            flown,
            camera,
            lens,
            turn: Vec3::zeros(),
            travel: Vec3::zeros(),
            cruise: 0.0,
            placing: None,
            must_place: true,
            script: None,
        }
    }

    /// From the usual starting pose, the target is over the middle of the pool.
    fn camera_at(pose: Pose) -> CorrectCamera {
        CorrectCamera { pose, distance: 8.0 }
    }

    pub fn has_key_for(&self, command: checker::Command) -> bool {
        self.flown.sends(command)
    }

    pub fn is_busy(&self) -> bool {
        self.must_place || self.script.is_some() || self.turn != Vec3::zeros() || self.travel != Vec3::zeros()
    }

    pub fn forget_motion(&mut self) {
        self.turn = Vec3::zeros();
        self.travel = Vec3::zeros();
        self.script = None;
    }

    /// Starts again from `camera`, if the assignment allows that, and otherwise from where it is.
    pub fn place(&mut self, camera: CorrectCamera) {
        self.forget_motion();
        self.must_place = true;
        if camera.is_allowed_by(&self.flown) {
            self.camera = camera;
        }
    }

    /// Stops at `pose`, where a race has put the camera. It keeps as much of the pose as the assignment allows.
    pub fn stop_at(&mut self, mut pose: Pose) {
        if !self.has_key_for(checker::Command::ROLL) {
            pose.level();
        }
        if !Self::camera_at(pose).is_allowed_by(&self.flown) {
            pose.m = Pose::default().m;
        }
        self.cruise = 0.0;
        self.place(Self::camera_at(pose));
    }

    pub fn fly_input(&mut self, lines: Vec<Input>) {
        self.cruise = 0.0;
        self.forget_motion();
        self.script = Some((lines, 0.0));
    }

    pub fn advance(&mut self, controls: &Controls, speeds: Speeds, seconds: f64) {
        if let Some((_, elapsed)) = &mut self.script {
            *elapsed += seconds;
            return;
        }
        let step = controls.step(speeds, &mut self.cruise, seconds);
        self.add(controls.turn * speeds.degrees_per_second * (seconds * controls.boost), step);
    }

    fn add(&mut self, turn: Vec3, travel: Vec3) {
        self.turn = (self.turn + turn).map(|degrees| degrees.clamp(-MAX_TURN, MAX_TURN));
        self.travel = (self.travel + travel).map(|metres| metres.clamp(-MAX_TRAVEL, MAX_TRAVEL));
    }

    /// Obeys a command from the user. A program has no use for the commands that are ignored here.
    pub fn command(&mut self, command: &Command, assignment: &Assignment) {
        match *command {
            Command::Drag { pitch, yaw } => self.add(Vec3::new(pitch, yaw, 0.0), Vec3::zeros()),
            Command::Turn { axis, degrees } => self.add(Vec3::ith(axis as usize, degrees), Vec3::zeros()),
            Command::Move { axis, metres } => self.add(Vec3::zeros(), Vec3::ith(axis as usize, metres)),
            Command::Home => self.stop_at(Pose::default()),
            // The cruise key sees only the world's camera, which is not cruising, so it always asks for a speed.
            Command::Cruise(speed) => self.cruise = if self.cruise > 0.0 { 0.0 } else { speed },
            Command::Level => {
                let mut camera = self.camera;
                camera.pose.level();
                self.place(camera);
            }
            Command::FieldOfView { .. } | Command::Ortho(_) | Command::Clip { .. } => {
                let mut rig = Rig { lens: self.lens, ..Rig::default() };
                rig.apply(command);
                if assignment.sends(assignment.lens_line(&rig.lens).command()) {
                    self.lens = rig.lens;
                    self.must_place = true;
                }
            }
            _ => {}
        }
    }

    /// Returns the lines for everything that has happened since the last batch, or `None` if nothing has.
    pub fn next_batch(&mut self, assignment: &Assignment, measured: &[Measured]) -> Option<Batch> {
        if !self.is_busy() {
            return None;
        }
        let is_lens = assignment.task == Task::Lens;
        let mut lines = self.script_so_far();
        if std::mem::take(&mut self.must_place) && lines.is_empty() {
            lines.push(if is_lens {
                assignment.lens_line(&self.lens)
            } else {
                self.camera.look_at(assignment)
            });
        }
        if !is_lens {
            lines.retain(|&line| self.camera.obey(line, assignment, measured));
        }

        let (turn, travel) = (std::mem::take(&mut self.turn), std::mem::take(&mut self.travel));
        let turns = Axis::ALL.map(|axis| self.flown.turn_line(axis, turn[axis as usize]));
        let moves = Axis::ALL.map(|axis| self.flown.move_line(axis, travel[axis as usize]));
        let mut motions = [turns, moves].concat();
        motions.retain(|&line| line.numbers()[0] != 0.0 && self.camera.obey(line, &self.flown, measured));
        if self.flown == *assignment {
            lines.extend(motions);
        } else if !is_lens && !motions.is_empty() {
            lines.push(self.camera.look_at(assignment));
        }
        Some(Batch { lines, correct: self.camera, placing: self.placing })
    }

    /// Returns the failing input from its beginning, with only a part of the line that is under way.
    /// Sending a turn in many small pieces instead could hide the mistake.
    fn script_so_far(&mut self) -> Vec<Input> {
        let Some((lines, elapsed)) = &self.script else { return Vec::new() };
        let progress = elapsed / SECONDS_PER_LINE;
        let Some(&current) = lines.get(progress as usize) else {
            return self.script.take().map(|(lines, _)| lines).unwrap_or_default();
        };
        [&lines[..progress as usize], &[current.part(progress.fract())]].concat()
    }
}
