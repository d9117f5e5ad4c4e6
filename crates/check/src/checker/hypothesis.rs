//! One guess at what a program is: a right camera, with mistakes made in particular ways.

use triad_camera::convention::Convention;
use triad_camera::rotation::{Axis, Mat4, Vec3};

use super::fault_variants::{FaultVariant, Reach};
use super::{Input, Stage};
use crate::fault::{self, Fault, Faults};
use crate::faulty_camera::{FaultyCamera, Implementation};

/// A first-person camera may do as it likes beyond this pitch.
const STEEPEST_DEGREES: f64 = 80.0;

/// How one command is written.
#[derive(Clone, Copy, PartialEq)]
struct Handler {
    faults: Faults,
    implementation: Implementation,
}

#[derive(Clone)]
pub(super) struct Hypothesis<'a> {
    /// Of `lookat`, the three turns and the three moves. A mistake may be in some and not in others.
    handlers: [Handler; 7],
    variants: Vec<&'a FaultVariant>,
    pub faults: Faults,
}

fn handler_of(stage: Stage) -> usize {
    match stage {
        Stage::Turn(axis) => 1 + axis as usize,
        Stage::Move(axis) => 4 + axis as usize,
        _ => 0,
    }
}

impl<'a> Hypothesis<'a> {
    pub(super) fn correct(implementation: Implementation) -> Self {
        Self {
            handlers: [Handler { faults: Faults::empty(), implementation }; 7],
            variants: Vec::new(),
            faults: Faults::empty(),
        }
    }

    /// Simpler stories sort first.
    pub(super) fn cost(&self) -> (usize, bool, usize) {
        // The camera's own transform has no translation left to get wrong, so a story without it is likelier.
        let is_strained = self.faults.contains(Fault::CameraAsView)
            && self.faults.iter().filter(|fault| fault.entry().part == fault::CameraPart::View).count() > 1;
        (self.faults.len(), is_strained, self.rarity())
    }

    pub(super) fn rarity(&self) -> usize {
        self.variants.iter().map(|variant| variant.rarity).sum()
    }

    /// Whether `variant` could be added to the command that `stage` tries.
    pub(super) fn can_take(&self, variant: &FaultVariant, stage: Stage) -> bool {
        let agrees = |taken: &&FaultVariant| {
            taken.fault != variant.fault
                || variant.reach == Reach::CommandAlone
                || std::ptr::eq(*taken, variant)
        };
        !self.handlers[handler_of(stage)].faults.contains(variant.fault) && self.variants.iter().all(agrees)
    }

    #[must_use]
    pub(super) fn with(&self, variant: &'a FaultVariant, stage: Stage) -> Self {
        let mut next = self.clone();
        for (index, handler) in next.handlers.iter_mut().enumerate() {
            let is_here = index == handler_of(stage);
            if is_here || matches!(variant.reach, Reach::Everywhere | Reach::AllTurns) {
                handler.faults.insert(variant.fault);
            }
            if is_here || variant.reach != Reach::CommandAlone {
                (variant.change)(&mut handler.implementation);
            }
        }
        if !self.variants.iter().any(|taken| std::ptr::eq(*taken, variant)) {
            next.variants.push(variant);
        }
        next.faults.insert(variant.fault);
        next
    }

    #[must_use]
    pub(super) fn without(&self, faults: Faults) -> Self {
        let mut next = self.clone();
        next.handlers.iter_mut().for_each(|handler| handler.faults = handler.faults & !faults);
        next
    }

    /// The right camera of the same task, which stays level if this does.
    #[must_use]
    pub(super) fn corrected(&self) -> Self {
        let mut right = self.without(self.faults);
        for Handler { implementation, .. } in &mut right.handlers {
            *implementation = Implementation {
                is_first_person: implementation.is_first_person,
                stays_level: implementation.stays_level,
                ..Implementation::default()
            };
        }
        right
    }

    /// With no mistake of its own in the command that `stage` tries.
    #[must_use]
    pub(super) fn corrected_in(&self, stage: Stage) -> Self {
        let mut mended = self.clone();
        mended.handlers[handler_of(stage)].faults = self.handlers[0].faults;
        mended
    }

    /// Whether the command that `stage` tries has a mistake of its own.
    pub(super) fn has_fault_in(&self, stage: Stage) -> bool {
        self.handlers[handler_of(stage)].faults != self.handlers[0].faults
    }

    /// What costs nothing to suppose of the command that `stage` tries: that it is right, that it is written
    /// like the one before, and that a first-person camera's forward stays level.
    pub(super) fn free_variations(&self, stage: Stage) -> Vec<Self> {
        let (mut variations, here) = (vec![self.clone()], handler_of(stage));
        if let Stage::Turn(Axis::Up | Axis::Front) | Stage::Move(Axis::Up | Axis::Front) = stage {
            let first = if here < 4 { 1 } else { 4 };
            if let Some(&earlier) =
                self.handlers[first..here].iter().rfind(|&&other| other != self.handlers[here])
            {
                variations.insert(0, self.clone());
                variations[0].handlers[here] = earlier;
            }
        }
        if stage == Stage::Move(Axis::Front) && self.handlers[here].implementation.is_first_person {
            let mut level = variations.clone();
            level
                .iter_mut()
                .for_each(|hypothesis| hypothesis.handlers[here].implementation.stays_level = true);
            variations.extend(level);
        }
        variations
    }

    /// The view that it prints after each of `lines`, for as long as the task says what that must be.
    pub(super) fn views(&self, lines: &[Input], convention: Convention) -> impl Iterator<Item = Mat4> {
        self.states(lines, convention)
            .map(move |(camera, implementation)| convention.convert_view(&camera.view(implementation)))
    }

    /// The last of those alone, if the task says what it must be.
    pub(super) fn last_view(&self, lines: &[Input], convention: Convention) -> Option<Mat4> {
        let (camera, implementation) = self.states(lines, convention).nth(lines.len() - 1)?;
        Some(convention.convert_view(&camera.view(implementation)))
    }

    fn states(
        &self,
        lines: &[Input],
        convention: Convention,
    ) -> impl Iterator<Item = (FaultyCamera, &Implementation)> {
        let mut camera = None;
        lines.iter().map_while(move |&line| {
            let Handler { faults, implementation } = &self.handlers[handler_of(line.stage())];
            if let Input::LookAt(numbers) = line {
                let [eye, target, up] =
                    [0, 3, 6].map(|at| convention.convert_point(Vec3::from_row_slice(&numbers[at..at + 3])));
                camera = Some(FaultyCamera::look_at(eye, target, up, *faults, implementation));
            }
            let camera = camera.as_mut()?;
            camera.faults = *faults;
            match line {
                Input::LookAt(_) => {}
                Input::Turn(Axis::Right, degrees) if may_be_clamped(camera, degrees, implementation) => {
                    return None;
                }
                Input::Turn(axis, degrees) => _ = camera.turn(axis, degrees, implementation),
                Input::Move(axis, metres) => camera.travel(Vec3::ith(axis as usize, metres), implementation),
            }
            Some((*camera, implementation))
        })
    }
}

fn may_be_clamped(camera: &FaultyCamera, degrees: f64, implementation: &Implementation) -> bool {
    let pitch =
        || camera.pose.front().y.clamp(-1.0, 1.0).asin() + camera.angle(Axis::Right, degrees, implementation);
    implementation.is_first_person
        && camera.faults.contains(Fault::DegreesAsRadians)
        && implementation.stores_degrees_from.is_none()
        && pitch().abs() > STEEPEST_DEGREES.to_radians()
}
