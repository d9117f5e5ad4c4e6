//! What a program is asked: short inputs that each begin with a `lookat`, so that each stands alone.

use std::fmt::{self, Display, Formatter};

use triad_camera::rotation::Axis::{self, Front, Right, Up};

use super::Task;

/// One line of input, in the student's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// Eye, target and up.
    LookAt([f64; 9]),
    Turn(Axis, f64),
    Move(Axis, f64),
}

impl Input {
    /// A `lookat` has no parts.
    #[must_use]
    pub(super) fn part(self, share: f64) -> Self {
        let rounded = |amount: f64| (amount * share * 1e3).round() / 1e3;
        match self {
            Self::LookAt(_) => self,
            Self::Turn(axis, degrees) => Self::Turn(axis, rounded(degrees)),
            Self::Move(axis, metres) => Self::Move(axis, rounded(metres)),
        }
    }

    /// The stage that tries it alone.
    pub(super) fn stage(self) -> Stage {
        match self {
            Self::LookAt(_) => Stage::LookAt,
            Self::Turn(axis, _) => Stage::Turn(axis),
            Self::Move(axis, _) => Stage::Move(axis),
        }
    }
}

/// With single spaces, which the simplest parser can split.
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

/// One thing that a camera must get right, in the order in which they are judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    LookAt,
    /// Whether a `lookat` gives the same answer whatever came before. It has no probes of its own.
    Reset,
    Turn(Axis),
    Move(Axis),
    TwoTurns,
    LargeTurns,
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

    /// Whether a mistake in the `earlier` stage could be all that is wrong in this one.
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

/// At most four lines.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Probe {
    pub stage: Stage,
    pub lines: Vec<Input>,
}

// An eye at the origin or a level aim would hide most mistakes, and each of these has the pool in sight.
const DOWNHILL: Input = Input::LookAt([2.0, 3.0, 5.0, -1.0, 0.5, 1.0, 0.0, 1.0, 0.0]);
const UPHILL: Input = Input::LookAt([-6.0, 2.0, -7.0, 1.0, 4.0, 0.5, 0.0, 1.0, 0.0]);
const STEEP: Input = Input::LookAt([4.0, 7.0, -3.0, 0.5, 1.0, 1.0, 0.0, 1.0, 0.0]);
// Each up is a unit vector at right angles to the aim, so a look-at that misuses its up still starts these well.
const BANKED: Input = Input::LookAt([-3.0, 4.0, -5.0, -1.0, 1.0, -1.0, 0.48, 0.8, 0.36]);
const BANKED_FAR: Input = Input::LookAt([4.0, 3.5, 8.0, 0.0, 0.5, -1.0, 0.6, 0.64, -0.48]);
const LONG_UP: Input = Input::LookAt([5.0, 4.0, -6.0, 1.0, 1.5, 2.0, 1.0, 2.0, -0.5]);

pub(super) fn probes(task: Task) -> Vec<Probe> {
    use Input::{Move, Turn};
    let is_free = task != Task::Fps;
    let starts: &[Input] =
        if is_free { &[DOWNHILL, UPHILL, BANKED, BANKED_FAR, LONG_UP] } else { &[DOWNHILL, UPHILL, STEEP] };
    let [first, second] = if is_free { [BANKED, BANKED_FAR] } else { [DOWNHILL, UPHILL] };
    let (pitch, yaw, roll) = (Turn(Right, 40.0), Turn(Up, 50.0), Turn(Front, 30.0));
    let (forward, right, up) = (Move(Front, 3.25), Move(Right, 2.5), Move(Up, 1.5));

    let mut probes = Vec::new();
    let mut add = |stage: Stage, lines: &[Input]| {
        if lines.iter().all(|&line| task.sends(line)) {
            probes.push(Probe { stage, lines: lines.into() });
        }
    };
    starts.iter().for_each(|&start| add(Stage::LookAt, &[start]));
    for lines in [
        [first, pitch],
        [second, Turn(Right, -25.0)],
        // Taken for radians, this still stays clear of the clamp that a first-person camera may have.
        [first, Turn(Right, 0.8)],
        [first, yaw],
        [second, Turn(Up, -35.0)],
        [first, roll],
        [second, Turn(Front, -65.0)],
        [first, right],
        [second, Move(Right, -1.5)],
        [if is_free { DOWNHILL } else { STEEP }, Move(Right, 3.5)],
        [first, up],
        [second, Move(Up, -2.5)],
        [DOWNHILL, Move(Up, 0.6)],
        [first, forward],
        [second, Move(Front, -1.75)],
        // Past the target, in case that has been left behind.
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
    add(Stage::LargeTurns, &[second, Turn(Right, if is_free { 140.0 } else { 67.0 })]);
    for turn in [
        Turn(Right, if is_free { -110.0 } else { -51.0 }),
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

/// What is written to the program.
pub fn text_of(lines: &[Input]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}
