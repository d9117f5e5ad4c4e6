//! The ways in which each mistake gets made, commonest first.

use std::f64::consts::{FRAC_PI_2, PI};

use super::{Stage, Task};
use crate::camera::{Habits, Repair, SmallAngle, UpHint, WrongSide};
use crate::fault::{self, Fault, Faults};
use crate::rotation::Axis::{self, Front, Right, Up};

type Change = Box<dyn Fn(&mut Habits)>;

pub(super) struct Way {
    pub fault: Fault,
    /// 0 for the commonest way of making this mistake.
    pub oddness: usize,
    pub reach: Reach,
    pub change: Change,
    /// Whether a view could look right in spite of it, until the camera turns or moves.
    can_hide: bool,
}

/// How much of a program a mistake is made in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    /// It may show in any stage.
    Everywhere,
    /// In every turn, as it is how the camera stores them.
    AllTurns,
    /// In the code of one command, and in the same way in any other that has it.
    Command,
    /// In the code of one command, whatever the others do.
    CommandAlone,
}

impl Way {
    /// Whether it is worth trying as the cause of what goes wrong in `stage`.
    pub(super) fn could_show_in(&self, stage: Stage) -> bool {
        let only_axis = Axis::ALL.into_iter().find(|&axis| Fault::REVERSED[axis as usize] == self.fault);
        let only_axis = only_axis.or((self.fault == Fault::UnwantedRoll).then_some(Up));
        match (self.reach, self.fault.entry().stage, stage) {
            (Reach::Everywhere, ..) => stage == Stage::LookAt || self.can_hide,
            (Reach::AllTurns, _, Stage::Turn(_) | Stage::TwoTurns) => true,
            (_, fault::Stage::Turn, Stage::Turn(axis)) => only_axis.is_none_or(|only| only == axis),
            (_, fault::Stage::Move, Stage::Move(_)) => true,
            _ => false,
        }
    }
}

/// The right cameras that mistakes are made in. They differ only once something is wrong.
pub(super) fn builds(task: Task) -> Vec<Habits> {
    let is_first_person = task == Task::Fps;
    let views: &[(bool, UpHint)] = match task {
        Task::Fps => &[(true, UpHint::Given), (false, UpHint::Own), (true, UpHint::Own)],
        Task::Fly => &[(false, UpHint::Own), (true, UpHint::Own)],
        Task::LookAt => &[(false, UpHint::Own)],
    };
    let build = |&(view_repairs, up_hint): &(bool, UpHint)| {
        [false, true].map(|turns_about_axes| Habits {
            is_first_person,
            view_repairs,
            up_hint,
            turns_about_axes,
            ..Habits::default()
        })
    };
    let inverting =
        Habits { is_first_person, inverts_transform: true, up_hint: UpHint::Own, ..Habits::default() };
    views.iter().flat_map(build).chain([inverting]).collect()
}

pub(super) fn ways(task: Task) -> Vec<Way> {
    let is_possible = |fault: &Fault| match fault {
        Fault::SummedAngles | Fault::FixedUp | Fault::ReversedRoll => task == Task::Fly,
        Fault::UnwantedRoll => task == Task::Fps,
        _ => task != Task::LookAt || matches!(fault.entry().stage, fault::Stage::Basis | fault::Stage::View),
    };
    let ways_of = |fault: Fault| {
        let way = move |(oddness, (reach, change)): (usize, (Reach, Change))| {
            let mut habits = Habits::default();
            change(&mut habits);
            let is_elsewhere = habits.stored.has(fault) || habits.unseen.has(fault) || habits.fixes_given_up;
            Way {
                fault,
                oddness,
                reach,
                change,
                can_hide: is_elsewhere && fault.entry().stage == fault::Stage::Basis,
            }
        };
        manners(fault, task).into_iter().enumerate().map(way)
    };
    Fault::all().filter(is_possible).flat_map(ways_of).collect()
}

fn manners(fault: Fault, task: Task) -> Vec<(Reach, Change)> {
    let mut manners: Vec<(Reach, Change)> = Vec::new();
    let plain: fn(&mut Habits) = |_| {};
    macro_rules! add {
        ($reach:ident, $change:expr) => {
            manners.push((Reach::$reach, Box::new($change)))
        };
    }
    const REPAIRS: [Option<Repair>; 4] = [
        None,
        Some(Repair::Lengths),
        Some(Repair::Squaring([Front, Up, Right])),
        Some(Repair::Squaring(Axis::ALL)),
    ];
    match fault {
        Fault::DegreesAsRadians => {
            add!(Command, plain);
            for zero in [FRAC_PI_2, 0.0, PI, -FRAC_PI_2].into_iter().filter(|_| task == Task::Fps) {
                add!(Everywhere, move |habits| habits.stores_degrees_from = Some(zero));
                add!(Everywhere, move |habits| (habits.stores_degrees_from, habits.places_in_radians) =
                    (Some(zero), true));
            }
        }
        Fault::ReversedRoll => {
            add!(Command, plain);
            // A view that hides roll leaves it to show in the next turn.
            add!(AllTurns, plain);
        }
        Fault::UnwantedRoll => {
            add!(Command, plain);
            add!(Everywhere, |habits| habits.swaps_angles = true);
        }
        Fault::WorldAxisTurn => {
            // With only its pitch about the world's axes, the other hand would just be a reversed pitch.
            let sides = [WrongSide::Matrix, WrongSide::OtherHand, WrongSide::OwnAxis, WrongSide::View];
            for side in sides.into_iter().filter(|&side| task != Task::Fps || side != WrongSide::OtherHand) {
                add!(Command, move |habits| habits.wrong_side = side);
            }
            if task == Task::Fps {
                add!(Everywhere, |habits| habits.swaps_angles = true);
            }
        }
        Fault::SummedAngles => {
            add!(AllTurns, plain);
            add!(Everywhere, |habits| habits.drops_roll = true);
            for [a, b, c] in [[Up, Right, Front], [Right, Up, Front], [Up, Front, Right]] {
                add!(AllTurns, move |habits| habits.sum_order = Some([a, b, c]));
                add!(AllTurns, move |habits| habits.sum_order = Some([c, b, a]));
            }
        }
        Fault::OverwrittenRow => {
            for (repair, upward) in REPAIRS.into_iter().flat_map(|repair| [(repair, false), (repair, true)]) {
                add!(CommandAlone, move |habits| (habits.repair, habits.overwrites_upward) =
                    (repair, upward));
            }
        }
        Fault::SmallAngle => {
            REPAIRS.into_iter().for_each(|repair| add!(CommandAlone, move |habits| habits.repair = repair));
            for kind in [SmallAngle::UnitQuaternion, SmallAngle::Quaternion, SmallAngle::Sandwich] {
                add!(CommandAlone, move |habits| habits.small_angle = kind);
            }
        }
        Fault::WorldAxisMove => {
            add!(Command, plain);
            add!(Command, |habits| habits.forward_is_south = true);
        }
        Fault::TargetLeftBehind => {
            let round = [
                1.0, 5.0, 10.0, 2.0, 3.0, 4.0, 6.0, 7.0, 8.0, 0.5, 1.5, 2.5, 12.0, 15.0, 20.0, 25.0, 30.0,
                50.0, 100.0,
            ];
            for distance in std::iter::once(None).chain(round.map(Some)) {
                for only_view in [true, false] {
                    add!(Command, move |habits| {
                        (habits.fixed_distance, habits.only_view_aims) = (distance, only_view);
                        if only_view {
                            keep_the_slant(habits);
                        }
                    });
                }
            }
        }
        _ if fault.entry().stage == fault::Stage::Turn => add!(Command, plain),
        _ => {
            for twist in twists(fault) {
                for &site in sites(fault, task) {
                    add!(Everywhere, move |habits| {
                        site.put(fault, habits);
                        twist(habits);
                        // Hidden from a first-person view, this would be no more than a sidestep of the wrong sign.
                        if fault == Fault::Mirrored && task == Task::Fps && habits.stored.has(fault) {
                            (habits.view_repairs, habits.up_hint) = (false, UpHint::Own);
                        }
                    });
                }
            }
            for has_long_aim in [true, false].into_iter().filter(|_| fault == Fault::DirectionAsTarget) {
                add!(Everywhere, move |habits| {
                    (habits.turn_loses_eye, habits.has_long_aim) = (true, has_long_aim);
                    habits.unseen = habits.unseen.switched(fault, true);
                });
            }
        }
    }
    manners
}

/// The forms of a mistake in the look-at or the view, wherever it is made.
fn twists(fault: Fault) -> Vec<fn(&mut Habits)> {
    let others: &[fn(&mut Habits)] = match fault {
        Fault::DirectionAsTarget => &[
            |habits| habits.up_hint = UpHint::Own,
            |habits| habits.has_long_aim = true,
            |habits| (habits.up_hint, habits.has_long_aim) = (UpHint::Own, true),
        ],
        Fault::FixedUp => &[|habits| habits.fixes_given_up = true],
        Fault::RightNotNormalized => &[
            |habits| habits.normalizes_made_up = true,
            |habits| habits.normalizes_given_up[0] = true,
            |habits| (habits.normalizes_made_up, habits.normalizes_given_up[0]) = (true, true),
            |habits| (habits.normalizes_made_up, habits.has_long_aim) = (true, true),
            |habits| habits.has_long_aim = true,
        ],
        Fault::UpNotRecomputed => &[|habits| habits.normalizes_given_up[1] = true],
        Fault::CameraAsView => &[|habits| habits.inverts_view = true],
        Fault::TransposedRotation => &[|habits| habits.translates_transposed = true],
        // OpenGL's third row is negated, and so its translation has the other sign from the rest.
        Fault::TranslationSign => &[
            |habits| habits.keeps_signs = [true, true, false],
            |habits| habits.keeps_signs = [false, false, true],
        ],
        _ => &[],
    };
    [&[(|_| {}) as fn(&mut Habits)], others].concat()
}

/// Which of a program's uses of its axes a mistake gets into.
#[derive(Clone, Copy)]
enum Site {
    View,
    /// Made by the `lookat` command, and kept.
    Stored,
    /// Made in the one function that both of those call.
    StoredAndView,
    /// Made in axes that are worked out afresh for the view and for moves.
    ViewAndMoves,
    /// And for turns too.
    EveryUse,
    Moves,
}

impl Site {
    fn put(self, fault: Fault, habits: &mut Habits) {
        let mark = |set: &mut Faults, on: bool| *set = set.switched(fault, on);
        mark(&mut habits.stored, matches!(self, Self::Stored | Self::StoredAndView));
        mark(&mut habits.unseen, matches!(self, Self::Stored | Self::Moves));
        mark(&mut habits.moved_by, matches!(self, Self::ViewAndMoves | Self::EveryUse | Self::Moves));
        mark(&mut habits.turned_by, matches!(self, Self::EveryUse));
        // An up that is already square to front would hide these.
        let needs_a_slant =
            matches!(fault, Fault::RightNotNormalized | Fault::UpNotRecomputed | Fault::DirectionAsTarget);
        if needs_a_slant && !matches!(self, Self::Stored) {
            keep_the_slant(habits);
        }
    }
}

fn sites(fault: Fault, task: Task) -> &'static [Site] {
    const ALL: [Site; 6] =
        [Site::View, Site::Stored, Site::ViewAndMoves, Site::EveryUse, Site::StoredAndView, Site::Moves];
    match (fault, fault.entry().stage) {
        _ if task == Task::LookAt => &ALL[..1],
        (_, fault::Stage::View) => &ALL[..2],
        // A move of the wrong sign alone could be anything, but one as short as a bare cross product could not.
        (Fault::RightNotNormalized, _) => &ALL,
        (Fault::Mirrored | Fault::LooksBackwards | Fault::DirectionAsTarget, _) => &ALL[..4],
        _ => &ALL[..5],
    }
}

/// The up that the view is built with stays as it was given, and is not made square to front.
fn keep_the_slant(habits: &mut Habits) {
    if habits.up_hint == UpHint::Own {
        habits.up_hint = UpHint::Carried;
    }
}
