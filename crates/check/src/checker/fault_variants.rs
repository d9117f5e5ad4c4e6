//! The ways in which each mistake gets made, commonest first.

use std::f64::consts::{FRAC_PI_2, PI};

use triad_camera::rotation::Axis::{self, Front, Right, Up};

use super::{Stage, Task};
use crate::fault::{self, Fault, Faults};
use crate::faulty_camera::{Implementation, Repair, SmallAngle, UpHint, WrongSide};

type Change = Box<dyn Fn(&mut Implementation)>;

pub(super) struct FaultVariant {
    pub fault: Fault,
    /// 0 for the commonest way of making this mistake.
    pub rarity: usize,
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

impl FaultVariant {
    /// Whether it is worth trying as the cause of what goes wrong in `stage`.
    pub(super) fn could_show_in(&self, stage: Stage) -> bool {
        let only_axis = Axis::ALL.into_iter().find(|&axis| Fault::REVERSED[axis as usize] == self.fault);
        let only_axis = only_axis.or((self.fault == Fault::UnwantedRoll).then_some(Up));
        match (self.reach, self.fault.entry().part, stage) {
            (Reach::Everywhere, ..) => stage == Stage::LookAt || self.can_hide,
            (Reach::AllTurns, _, Stage::Turn(_) | Stage::TwoTurns) => true,
            (_, fault::CameraPart::Turn, Stage::Turn(axis)) => only_axis.is_none_or(|only| only == axis),
            (_, fault::CameraPart::Move, Stage::Move(_)) => true,
            _ => false,
        }
    }
}

/// The right cameras that mistakes are made in. They differ only once something is wrong.
pub(super) fn correct_implementations(task: Task) -> Vec<Implementation> {
    let is_first_person = task == Task::Fps;
    let views: &[(bool, UpHint)] = match task {
        Task::Fps => &[(true, UpHint::Given), (false, UpHint::Own), (true, UpHint::Own)],
        Task::Fly => &[(false, UpHint::Own), (true, UpHint::Own)],
        Task::LookAt => &[(false, UpHint::Own)],
    };
    let build = |&(view_repairs, up_hint): &(bool, UpHint)| {
        [false, true].map(|turns_about_axes| Implementation {
            is_first_person,
            view_repairs,
            up_hint,
            turns_about_axes,
            ..Implementation::default()
        })
    };
    let inverting = Implementation {
        is_first_person,
        inverts_transform: true,
        up_hint: UpHint::Own,
        ..Implementation::default()
    };
    views.iter().flat_map(build).chain([inverting]).collect()
}

pub(super) fn variants(task: Task) -> Vec<FaultVariant> {
    let is_possible = |fault: &Fault| match fault {
        Fault::SummedAngles | Fault::FixedUp | Fault::ReversedRoll => task == Task::Fly,
        Fault::UnwantedRoll => task == Task::Fps,
        _ => {
            task != Task::LookAt
                || matches!(fault.entry().part, fault::CameraPart::Basis | fault::CameraPart::View)
        }
    };
    let ways_of = |fault: Fault| {
        let variant = move |(rarity, (reach, change)): (usize, (Reach, Change))| {
            let mut implementation = Implementation::default();
            change(&mut implementation);
            let is_elsewhere = implementation.stored.contains(fault)
                || implementation.unseen.contains(fault)
                || implementation.fixes_given_up;
            FaultVariant {
                fault,
                rarity,
                reach,
                change,
                can_hide: is_elsewhere && fault.entry().part == fault::CameraPart::Basis,
            }
        };
        manners(fault, task).into_iter().enumerate().map(variant)
    };
    Fault::all().filter(is_possible).flat_map(ways_of).collect()
}

fn manners(fault: Fault, task: Task) -> Vec<(Reach, Change)> {
    let mut manners: Vec<(Reach, Change)> = Vec::new();
    let plain: fn(&mut Implementation) = |_| {};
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
                add!(Everywhere, move |implementation| implementation.stores_degrees_from = Some(zero));
                add!(Everywhere, move |implementation| (
                    implementation.stores_degrees_from,
                    implementation.places_in_radians
                ) = (Some(zero), true));
            }
        }
        Fault::ReversedRoll => {
            add!(Command, plain);
            // A view that hides roll leaves it to show in the next turn.
            add!(AllTurns, plain);
        }
        Fault::UnwantedRoll => {
            add!(Command, plain);
            add!(Everywhere, |implementation| implementation.swaps_angles = true);
        }
        Fault::WorldAxisTurn => {
            // With only its pitch about the world's axes, the other hand would just be a reversed pitch.
            let sides = [WrongSide::Matrix, WrongSide::OtherHand, WrongSide::OwnAxis, WrongSide::View];
            for side in sides.into_iter().filter(|&side| task != Task::Fps || side != WrongSide::OtherHand) {
                add!(Command, move |implementation| implementation.wrong_side = side);
            }
            if task == Task::Fps {
                add!(Everywhere, |implementation| implementation.swaps_angles = true);
            }
        }
        Fault::SummedAngles => {
            add!(AllTurns, plain);
            add!(Everywhere, |implementation| implementation.drops_roll = true);
            for [a, b, c] in [[Up, Right, Front], [Right, Up, Front], [Up, Front, Right]] {
                add!(AllTurns, move |implementation| implementation.sum_order = Some([a, b, c]));
                add!(AllTurns, move |implementation| implementation.sum_order = Some([c, b, a]));
            }
        }
        Fault::OverwrittenRow => {
            for (repair, upward) in REPAIRS.into_iter().flat_map(|repair| [(repair, false), (repair, true)]) {
                add!(CommandAlone, move |implementation| (
                    implementation.repair,
                    implementation.overwrites_upward
                ) = (repair, upward));
            }
        }
        Fault::SmallAngle => {
            REPAIRS
                .into_iter()
                .for_each(|repair| add!(CommandAlone, move |implementation| implementation.repair = repair));
            for kind in [SmallAngle::UnitQuaternion, SmallAngle::Quaternion, SmallAngle::Sandwich] {
                add!(CommandAlone, move |implementation| implementation.small_angle = kind);
            }
        }
        Fault::WorldAxisMove => {
            add!(Command, plain);
            add!(Command, |implementation| implementation.forward_is_south = true);
        }
        Fault::TargetLeftBehind => {
            let round = [
                1.0, 5.0, 10.0, 2.0, 3.0, 4.0, 6.0, 7.0, 8.0, 0.5, 1.5, 2.5, 12.0, 15.0, 20.0, 25.0, 30.0,
                50.0, 100.0,
            ];
            for distance in std::iter::once(None).chain(round.map(Some)) {
                for only_view in [true, false] {
                    add!(Command, move |implementation| {
                        (implementation.fixed_distance, implementation.only_view_aims) =
                            (distance, only_view);
                        if only_view {
                            keep_the_slant(implementation);
                        }
                    });
                }
            }
        }
        _ if fault.entry().part == fault::CameraPart::Turn => add!(Command, plain),
        _ => {
            for twist in twists(fault) {
                for &site in sites(fault, task) {
                    add!(Everywhere, move |implementation| {
                        site.put(fault, implementation);
                        twist(implementation);
                        // Hidden from a first-person view, this would be no more than a sidestep of the wrong sign.
                        if fault == Fault::Mirrored
                            && task == Task::Fps
                            && implementation.stored.contains(fault)
                        {
                            (implementation.view_repairs, implementation.up_hint) = (false, UpHint::Own);
                        }
                    });
                }
            }
            for has_long_aim in [true, false].into_iter().filter(|_| fault == Fault::DirectionAsTarget) {
                add!(Everywhere, move |implementation| {
                    (implementation.turn_loses_eye, implementation.has_long_aim) = (true, has_long_aim);
                    implementation.unseen |= fault;
                });
            }
        }
    }
    manners
}

/// The forms of a mistake in the look-at or the view, wherever it is made.
fn twists(fault: Fault) -> Vec<fn(&mut Implementation)> {
    let others: &[fn(&mut Implementation)] = match fault {
        Fault::DirectionAsTarget => &[
            |implementation| implementation.up_hint = UpHint::Own,
            |implementation| implementation.has_long_aim = true,
            |implementation| (implementation.up_hint, implementation.has_long_aim) = (UpHint::Own, true),
        ],
        Fault::FixedUp => &[|implementation| implementation.fixes_given_up = true],
        Fault::RightNotNormalized => &[
            |implementation| implementation.normalizes_made_up = true,
            |implementation| implementation.normalizes_given_up[0] = true,
            |implementation| {
                (implementation.normalizes_made_up, implementation.normalizes_given_up[0]) = (true, true)
            },
            |implementation| (implementation.normalizes_made_up, implementation.has_long_aim) = (true, true),
            |implementation| implementation.has_long_aim = true,
        ],
        Fault::UpNotRecomputed => &[|implementation| implementation.normalizes_given_up[1] = true],
        Fault::CameraAsView => &[|implementation| implementation.inverts_view = true],
        Fault::TransposedRotation => &[|implementation| implementation.translates_transposed = true],
        // OpenGL's third row is negated, and so its translation has the other sign from the rest.
        Fault::TranslationSign => &[
            |implementation| implementation.keeps_signs = [true, true, false],
            |implementation| implementation.keeps_signs = [false, false, true],
        ],
        _ => &[],
    };
    [&[(|_| {}) as fn(&mut Implementation)], others].concat()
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
    fn put(self, fault: Fault, implementation: &mut Implementation) {
        let mark = |set: &mut Faults, on: bool| *set = if on { *set | fault } else { *set - fault };
        mark(&mut implementation.stored, matches!(self, Self::Stored | Self::StoredAndView));
        mark(&mut implementation.unseen, matches!(self, Self::Stored | Self::Moves));
        mark(&mut implementation.moved_by, matches!(self, Self::ViewAndMoves | Self::EveryUse | Self::Moves));
        mark(&mut implementation.turned_by, matches!(self, Self::EveryUse));
        // An up that is already square to front would hide these.
        let needs_a_slant =
            matches!(fault, Fault::RightNotNormalized | Fault::UpNotRecomputed | Fault::DirectionAsTarget);
        if needs_a_slant && !matches!(self, Self::Stored) {
            keep_the_slant(implementation);
        }
    }
}

fn sites(fault: Fault, task: Task) -> &'static [Site] {
    const ALL: [Site; 6] =
        [Site::View, Site::Stored, Site::ViewAndMoves, Site::EveryUse, Site::StoredAndView, Site::Moves];
    match (fault, fault.entry().part) {
        _ if task == Task::LookAt => &ALL[..1],
        (_, fault::CameraPart::View) => &ALL[..2],
        // A move of the wrong sign alone could be anything, but one as short as a bare cross product could not.
        (Fault::RightNotNormalized, _) => &ALL,
        (Fault::Mirrored | Fault::LooksBackwards | Fault::DirectionAsTarget, _) => &ALL[..4],
        _ => &ALL[..5],
    }
}

/// The up that the view is built with stays as it was given, and is not made square to front.
fn keep_the_slant(implementation: &mut Implementation) {
    if implementation.up_hint == UpHint::Own {
        implementation.up_hint = UpHint::Carried;
    }
}
