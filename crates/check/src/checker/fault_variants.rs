//! The variants of each mistake: the different ways in which a program can make it, most common first.

use std::f64::consts::{FRAC_PI_2, PI};

use triad_camera::rotation::Axis::{self, Front, Right, Up};

use super::{Stage, Task};
use crate::fault::{self, Fault, Faults};
use crate::faulty_camera::{Implementation, Repair, SmallAngle, UpHint, WrongSide};

/// Edits an implementation so that it makes a mistake in one particular way.
type Change = Box<dyn Fn(&mut Implementation)>;

/// One way of making one mistake.
pub(super) struct FaultVariant {
    pub fault: Fault,
    /// The rank among the variants of this mistake. The most common variant has 0.
    pub rarity: usize,
    pub reach: Reach,
    pub change: Change,
    /// Whether the view can look correct despite this mistake, until the camera turns or moves.
    can_hide: bool,
}

/// Which commands of a program a mistake affects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reach {
    /// The mistake affects every command, so it can appear in any stage.
    Everywhere,
    /// The mistake affects every turn, because it is in how the camera stores its orientation.
    AllTurns,
    /// The mistake is in one command. Any other command with the same mistake has the same variant.
    Command,
    /// The mistake is in one command. Other commands may have different variants of it.
    CommandAlone,
}

impl FaultVariant {
    /// Returns true if this variant is worth trying as the cause of a failure in `stage`.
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

/// Returns the correct implementations that the search starts from. Without a mistake, they all print the same.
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

/// Returns every variant of every mistake that is possible in `task`.
pub(super) fn variants(task: Task) -> Vec<FaultVariant> {
    let is_possible = |fault: &Fault| match fault {
        Fault::SummedAngles | Fault::FixedUp | Fault::ReversedRoll => task == Task::Fly,
        Fault::UnwantedRoll => task == Task::Fps,
        _ => {
            task != Task::LookAt
                || matches!(fault.entry().part, fault::CameraPart::Basis | fault::CameraPart::View)
        }
    };
    let variants_of = |fault: Fault| {
        let variant = move |(rarity, (reach, change)): (usize, (Reach, Change))| {
            let mut implementation = Implementation::default();
            change(&mut implementation);
            let is_elsewhere = implementation.stored.contains(fault)
                || implementation.faults_not_in_view.contains(fault)
                || implementation.fixes_given_up;
            FaultVariant {
                fault,
                rarity,
                reach,
                change,
                can_hide: is_elsewhere && fault.entry().part == fault::CameraPart::Basis,
            }
        };
        changes_for(fault, task).into_iter().enumerate().map(variant)
    };
    Fault::all().filter(is_possible).flat_map(variants_of).collect()
}

/// Returns the reach and the change of each variant of `fault`, most common first.
fn changes_for(fault: Fault, task: Task) -> Vec<(Reach, Change)> {
    let mut changes: Vec<(Reach, Change)> = Vec::new();
    let no_change: fn(&mut Implementation) = |_| {};
    macro_rules! add {
        ($reach:ident, $change:expr) => {
            changes.push((Reach::$reach, Box::new($change)))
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
            add!(Command, no_change);
            for zero in [FRAC_PI_2, 0.0, PI, -FRAC_PI_2].into_iter().filter(|_| task == Task::Fps) {
                add!(Everywhere, move |implementation| implementation.stores_degrees_from = Some(zero));
                add!(Everywhere, move |implementation| {
                    implementation.stores_degrees_from = Some(zero);
                    implementation.places_in_radians = true;
                });
            }
        }
        Fault::ReversedRoll => {
            add!(Command, no_change);
            // If the view ignores roll, a reversed roll only appears in the next turn.
            add!(AllTurns, no_change);
        }
        Fault::UnwantedRoll => {
            add!(Command, no_change);
            add!(Everywhere, |implementation| implementation.swaps_angles = true);
        }
        Fault::WorldAxisTurn => {
            // In a first-person camera only pitch can have this mistake, so `OtherHand` would just be a reversed pitch.
            let sides = [WrongSide::Matrix, WrongSide::OtherHand, WrongSide::OwnAxis, WrongSide::View];
            for side in sides.into_iter().filter(|&side| task != Task::Fps || side != WrongSide::OtherHand) {
                add!(Command, move |implementation| implementation.wrong_side = side);
            }
            if task == Task::Fps {
                add!(Everywhere, |implementation| implementation.swaps_angles = true);
            }
        }
        Fault::SummedAngles => {
            add!(AllTurns, no_change);
            add!(Everywhere, |implementation| implementation.drops_roll = true);
            for [a, b, c] in [[Up, Right, Front], [Right, Up, Front], [Up, Front, Right]] {
                add!(AllTurns, move |implementation| implementation.sum_order = Some([a, b, c]));
                add!(AllTurns, move |implementation| implementation.sum_order = Some([c, b, a]));
            }
        }
        Fault::OverwrittenRow => {
            for (repair, upward) in REPAIRS.into_iter().flat_map(|repair| [(repair, false), (repair, true)]) {
                add!(CommandAlone, move |implementation| {
                    implementation.repair = repair;
                    implementation.overwrites_upward = upward;
                });
            }
        }
        Fault::SmallAngle => {
            for repair in REPAIRS {
                add!(CommandAlone, move |implementation| implementation.repair = repair);
            }
            for kind in [SmallAngle::UnitQuaternion, SmallAngle::Quaternion, SmallAngle::Sandwich] {
                add!(CommandAlone, move |implementation| implementation.small_angle = kind);
            }
        }
        Fault::WorldAxisMove => {
            add!(Command, no_change);
            add!(Command, |implementation| implementation.forward_is_south = true);
        }
        Fault::TargetLeftBehind => {
            let round_distances = [
                1.0, 5.0, 10.0, 2.0, 3.0, 4.0, 6.0, 7.0, 8.0, 0.5, 1.5, 2.5, 12.0, 15.0, 20.0, 25.0, 30.0,
                50.0, 100.0,
            ];
            for distance in std::iter::once(None).chain(round_distances.map(Some)) {
                for only_view in [true, false] {
                    add!(Command, move |implementation| {
                        implementation.fixed_distance = distance;
                        implementation.only_view_aims = only_view;
                        if only_view {
                            keep_given_up(implementation);
                        }
                    });
                }
            }
        }
        _ if fault.entry().part == fault::CameraPart::Turn => add!(Command, no_change),
        _ => {
            for form in forms(fault) {
                for &site in sites(fault, task) {
                    add!(Everywhere, move |implementation| {
                        site.apply(fault, implementation);
                        form(implementation);
                        // If the view repaired this mistake, it would only look like a `right` move with the wrong
                        // sign.
                        if fault == Fault::Mirrored
                            && task == Task::Fps
                            && implementation.stored.contains(fault)
                        {
                            implementation.view_repairs = false;
                            implementation.up_hint = UpHint::Own;
                        }
                    });
                }
            }
            for front_is_unnormalized in
                [true, false].into_iter().filter(|_| fault == Fault::DirectionAsTarget)
            {
                add!(Everywhere, move |implementation| {
                    implementation.turn_sets_direction_as_target = true;
                    implementation.front_is_unnormalized = front_is_unnormalized;
                    implementation.faults_not_in_view |= fault;
                });
            }
        }
    }
    changes
}

/// Returns the forms that a look-at or view mistake can take. Each form is combined with each [`Site`].
fn forms(fault: Fault) -> Vec<fn(&mut Implementation)> {
    let others: &[fn(&mut Implementation)] = match fault {
        Fault::DirectionAsTarget => &[
            |implementation| implementation.up_hint = UpHint::Own,
            |implementation| implementation.front_is_unnormalized = true,
            |implementation| {
                implementation.up_hint = UpHint::Own;
                implementation.front_is_unnormalized = true;
            },
        ],
        Fault::FixedUp => &[|implementation| implementation.fixes_given_up = true],
        Fault::RightNotNormalized => &[
            |implementation| implementation.normalizes_made_up = true,
            |implementation| implementation.normalizes_given_up[0] = true,
            |implementation| {
                implementation.normalizes_made_up = true;
                implementation.normalizes_given_up[0] = true;
            },
            |implementation| {
                implementation.normalizes_made_up = true;
                implementation.front_is_unnormalized = true;
            },
            |implementation| implementation.front_is_unnormalized = true,
        ],
        Fault::UpNotRecomputed => &[|implementation| implementation.normalizes_given_up[1] = true],
        Fault::CameraAsView => &[|implementation| implementation.inverts_view = true],
        Fault::TransposedRotation => &[|implementation| implementation.translates_transposed = true],
        // OpenGL's third row is negated, so its translation may have a different sign from the other two.
        Fault::TranslationSign => &[
            |implementation| implementation.keeps_signs = [true, true, false],
            |implementation| implementation.keeps_signs = [false, false, true],
        ],
        _ => &[],
    };
    [&[(|_| {}) as fn(&mut Implementation)], others].concat()
}

/// Where a program makes a mistake in its axes.
#[derive(Clone, Copy)]
enum Site {
    /// Only when it builds the view.
    View,
    /// Only in the `lookat` command, whose result is stored.
    Stored,
    /// In a function that both `lookat` and the view call.
    StoredAndView,
    /// In axes that are recomputed for the view and for moves.
    ViewAndMoves,
    /// In axes that are recomputed for the view, for moves and for turns.
    EveryUse,
    /// Only in the axes that are used for moves.
    Moves,
}

impl Site {
    fn apply(self, fault: Fault, implementation: &mut Implementation) {
        let mark = |set: &mut Faults, on: bool| *set = if on { *set | fault } else { *set - fault };
        mark(&mut implementation.stored, matches!(self, Self::Stored | Self::StoredAndView));
        mark(&mut implementation.faults_not_in_view, matches!(self, Self::Stored | Self::Moves));
        mark(
            &mut implementation.faults_in_moves,
            matches!(self, Self::ViewAndMoves | Self::EveryUse | Self::Moves),
        );
        mark(&mut implementation.faults_in_turns, matches!(self, Self::EveryUse));
        // An up that is already perpendicular to front would hide these mistakes.
        let needs_slanted_up =
            matches!(fault, Fault::RightNotNormalized | Fault::UpNotRecomputed | Fault::DirectionAsTarget);
        if needs_slanted_up && !matches!(self, Self::Stored) {
            keep_given_up(implementation);
        }
    }
}

fn sites(fault: Fault, task: Task) -> &'static [Site] {
    const ALL: [Site; 6] =
        [Site::View, Site::Stored, Site::ViewAndMoves, Site::EveryUse, Site::StoredAndView, Site::Moves];
    match (fault, fault.entry().part) {
        _ if task == Task::LookAt => &ALL[..1],
        (_, fault::CameraPart::View) => &ALL[..2],
        // Only this mistake is tried at `Site::Moves`. A move with the wrong sign could have many causes, but a move
        // with the length of an unnormalised cross product has only one.
        (Fault::RightNotNormalized, _) => &ALL,
        (Fault::Mirrored | Fault::LooksBackwards | Fault::DirectionAsTarget, _) => &ALL[..4],
        _ => &ALL[..5],
    }
}

/// Makes the view use the up that `lookat` was given, instead of an up that is perpendicular to front.
fn keep_given_up(implementation: &mut Implementation) {
    if implementation.up_hint == UpHint::Own {
        implementation.up_hint = UpHint::Carried;
    }
}
