//! The input that a program is sent. It is a series of short tests, called probes.
//! Each probe begins with a `lookat`, so it does not depend on the probes before it.

use std::fmt::{self, Display, Formatter};

use triad_camera::rotation::Axis::{self, Front, Right, Up};

use super::Task;

/// One line of input, in the student's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// The eye, the target and the up vector, with three numbers each.
    LookAt([f64; 9]),
    /// A turn about one of the camera's axes, in degrees.
    Turn(Axis, f64),
    /// A move along one of the camera's axes, in metres.
    Move(Axis, f64),
}

impl Input {
    /// Returns this turn or move with its amount multiplied by `share`. A `lookat` is returned unchanged.
    #[must_use]
    pub(super) fn scaled(self, share: f64) -> Self {
        let rounded = |amount: f64| (amount * share * 1e3).round() / 1e3;
        match self {
            Self::LookAt(_) => self,
            Self::Turn(axis, degrees) => Self::Turn(axis, rounded(degrees)),
            Self::Move(axis, metres) => Self::Move(axis, rounded(metres)),
        }
    }

    /// Returns the stage that tests this command on its own.
    pub(super) fn stage(self) -> Stage {
        match self {
            Self::LookAt(_) => Stage::LookAt,
            Self::Turn(axis, _) => Stage::Turn(axis),
            Self::Move(axis, _) => Stage::Move(axis),
        }
    }
}

/// Writes the line as the program receives it. Single spaces separate the words, so the simplest parser can split it.
impl Display for Input {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::LookAt(numbers) => {
                write!(f, "lookat {}", numbers.map(|number| number.to_string()).join(" "))
            }
            Self::Turn(_, amount) | Self::Move(_, amount) => write!(f, "{} {amount}", self.stage().name()),
        }
    }
}

/// One thing that a camera must get right. The stages are checked in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    LookAt,
    /// Checks that a `lookat` prints the same matrix whatever came before it. This stage has no probes of its own.
    Reset,
    Turn(Axis),
    Move(Axis),
    TwoTurns,
    LargeTurns,
    /// Checks turns and moves in combination, and from more starting poses.
    Together,
}

impl Stage {
    pub fn name(self) -> &'static str {
        match self {
            Self::LookAt => "lookat",
            Self::Reset => "lookat resets",
            Self::Turn(axis) => axis.turn_name(),
            Self::Move(Front) => "forward",
            Self::Move(axis) => axis.name(),
            Self::TwoTurns => "turn after turn",
            Self::LargeTurns => "large turns",
            Self::Together => "turns and moves",
        }
    }

    /// Returns true if a mistake in the `earlier` stage could be enough to make this stage fail.
    pub(super) fn depends_on(self, earlier: Self) -> bool {
        matches!(
            (self, earlier),
            (Self::Together, _)
                | (Self::Turn(_) | Self::Move(_), Self::LookAt | Self::Reset)
                | (
                    Self::TwoTurns | Self::LargeTurns,
                    Self::LookAt | Self::Reset | Self::Turn(_) | Self::TwoTurns
                )
        )
    }
}

/// One short test: a `lookat`, followed by at most three turns or moves.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Probe {
    pub stage: Stage,
    pub lines: Vec<Input>,
}

// The starting poses. None has its eye at the origin or looks level, because that would hide most mistakes.
// Each has the pool in sight.
const DOWNHILL: Input = Input::LookAt([2.0, 3.0, 5.0, -1.0, 0.5, 1.0, 0.0, 1.0, 0.0]);
const UPHILL: Input = Input::LookAt([-6.0, 2.0, -7.0, 1.0, 4.0, 0.5, 0.0, 1.0, 0.0]);
const STEEP: Input = Input::LookAt([4.0, 7.0, -3.0, 0.5, 1.0, 1.0, 0.0, 1.0, 0.0]);
// In the next two, up is a unit vector perpendicular to front, so even a look-at that misuses its up gets them right.
const BANKED: Input = Input::LookAt([-3.0, 4.0, -5.0, -1.0, 1.0, -1.0, 0.48, 0.8, 0.36]);
const BANKED_FAR: Input = Input::LookAt([4.0, 3.5, 8.0, 0.0, 0.5, -1.0, 0.6, 0.64, -0.48]);
// Here up is neither a unit vector nor perpendicular to front.
const LONG_UP: Input = Input::LookAt([5.0, 4.0, -6.0, 1.0, 1.5, 2.0, 1.0, 2.0, -0.5]);

/// Returns the probes for `task`, grouped by stage.
pub(super) fn probes(task: Task) -> Vec<Probe> {
    use Input::{Move, Turn};
    let can_fly = task != Task::Fps;
    let starts: &[Input] =
        if can_fly { &[DOWNHILL, UPHILL, BANKED, BANKED_FAR, LONG_UP] } else { &[DOWNHILL, UPHILL, STEEP] };
    let [first, second] = if can_fly { [BANKED, BANKED_FAR] } else { [DOWNHILL, UPHILL] };
    let pitch = Turn(Right, 40.0);
    let yaw = Turn(Up, 50.0);
    let roll = Turn(Front, 30.0);
    let forward = Move(Front, 3.25);
    let right = Move(Right, 2.5);
    let up = Move(Up, 1.5);

    let mut probes = Vec::new();
    let mut add = |stage: Stage, lines: &[Input]| {
        if lines.iter().all(|&line| task.sends(line)) {
            probes.push(Probe { stage, lines: lines.into() });
        }
    };
    for &start in starts {
        add(Stage::LookAt, &[start]);
    }
    for lines in [
        [first, pitch],
        [second, Turn(Right, -25.0)],
        // Even if it is used as radians, this angle stays below the pitch limit that a first-person camera may have.
        [first, Turn(Right, 0.8)],
        [first, yaw],
        [second, Turn(Up, -35.0)],
        [first, roll],
        [second, Turn(Front, -65.0)],
        [first, right],
        [second, Move(Right, -1.5)],
        [if can_fly { DOWNHILL } else { STEEP }, Move(Right, 3.5)],
        [first, up],
        [second, Move(Up, -2.5)],
        [DOWNHILL, Move(Up, 0.6)],
        [first, forward],
        [second, Move(Front, -1.75)],
        // This move goes past the target, to reveal a target that was left behind.
        [first, Move(Front, 12.3)],
    ] {
        add(lines[1].stage(), &lines);
    }
    for one in [pitch, yaw, roll] {
        for another in [Turn(Right, -15.0), Turn(Up, 25.0), Turn(Front, 45.0)] {
            add(Stage::TwoTurns, &[first, one, another]);
        }
    }
    add(Stage::TwoTurns, &[second, Turn(Up, -70.0), Turn(Right, 20.0), yaw]);
    add(Stage::TwoTurns, &[second, roll, yaw, pitch]);
    add(Stage::LargeTurns, &[second, Turn(Right, if can_fly { 140.0 } else { 67.0 })]);
    for turn in [
        Turn(Right, if can_fly { -110.0 } else { -51.0 }),
        Turn(Up, 200.0),
        Turn(Up, -400.0),
        Turn(Front, -190.0),
    ] {
        add(Stage::LargeTurns, &[first, turn]);
    }
    for lines in [
        &[DOWNHILL, yaw] as &[Input],
        &[DOWNHILL, pitch],
        &[LONG_UP, roll],
        &[LONG_UP, up],
        &[LONG_UP, right],
        &[first, yaw, forward],
        &[first, yaw, right],
        &[first, pitch, forward],
        &[first, pitch, up],
        &[first, roll, right],
        &[first, roll, up],
        &[first, right, yaw],
        &[first, forward, pitch],
        &[first, up, roll],
        &[second, right, forward, right],
        &[second, yaw, forward, Turn(Right, -20.0)],
    ] {
        add(Stage::Together, lines);
    }
    probes
}

/// Returns the text that is written to the program's standard input.
pub fn script_text(lines: &[Input]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}
