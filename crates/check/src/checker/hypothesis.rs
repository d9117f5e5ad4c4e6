//! A hypothesis is one guess at how a program is written: a correct camera, plus some fault variants.

use triad_camera::convention::Convention;
use triad_camera::rotation::{Axis, Mat4, Vec3};

use super::fault_variants::{FaultVariant, Reach};
use super::{Input, Stage};
use crate::fault::{self, Fault, Faults};
use crate::faulty_camera::{FaultyCamera, Implementation};

/// The task does not say what a first-person camera does beyond this pitch, so it may clamp there.
const MAX_PITCH_DEGREES: f64 = 80.0;

/// The mistakes and the implementation of one command.
#[derive(Clone, Copy, PartialEq)]
struct Handler {
    faults: Faults,
    implementation: Implementation,
}

#[derive(Clone)]
pub(super) struct Hypothesis<'a> {
    /// One handler each for `lookat`, the three turns and the three moves. A mistake may be in only some of them.
    handlers: [Handler; 7],
    variants: Vec<&'a FaultVariant>,
    pub faults: Faults,
}

/// Returns the index of the handler that `stage` tests. A stage that tests no single command uses `lookat`'s.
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

    /// Returns a sort key that puts simpler hypotheses first.
    pub(super) fn cost(&self) -> (usize, bool, usize) {
        // With `CameraAsView` there is no translation to compute, so a second mistake in the view is unlikely.
        let is_unlikely = self.faults.contains(Fault::CameraAsView)
            && self.faults.iter().filter(|fault| fault.entry().part == fault::CameraPart::View).count() > 1;
        (self.faults.len(), is_unlikely, self.rarity())
    }

    pub(super) fn rarity(&self) -> usize {
        self.variants.iter().map(|variant| variant.rarity).sum()
    }

    /// Returns true if `variant` can be added to the command that `stage` tests.
    pub(super) fn can_take(&self, variant: &FaultVariant, stage: Stage) -> bool {
        let agrees = |taken: &&FaultVariant| {
            taken.fault != variant.fault
                || variant.reach == Reach::CommandAlone
                || std::ptr::eq(*taken, variant)
        };
        !self.handlers[handler_of(stage)].faults.contains(variant.fault) && self.variants.iter().all(agrees)
    }

    /// Returns a copy with `variant` added to the command that `stage` tests, and to any others that it reaches.
    #[must_use]
    pub(super) fn with(&self, variant: &'a FaultVariant, stage: Stage) -> Self {
        let mut next = self.clone();
        for (index, handler) in next.handlers.iter_mut().enumerate() {
            let is_tested = index == handler_of(stage);
            if is_tested || matches!(variant.reach, Reach::Everywhere | Reach::AllTurns) {
                handler.faults.insert(variant.fault);
            }
            if is_tested || variant.reach != Reach::CommandAlone {
                (variant.change)(&mut handler.implementation);
            }
        }
        if !self.variants.iter().any(|taken| std::ptr::eq(*taken, variant)) {
            next.variants.push(variant);
        }
        next.faults.insert(variant.fault);
        next
    }

    /// Returns a copy in which no command makes any of `faults`.
    #[must_use]
    pub(super) fn without(&self, faults: Faults) -> Self {
        let mut next = self.clone();
        for handler in &mut next.handlers {
            handler.faults &= !faults;
        }
        next
    }

    /// Returns the correct camera for the same task. It stays level when moving forward if this hypothesis does.
    #[must_use]
    pub(super) fn corrected(&self) -> Self {
        let mut correct = self.without(self.faults);
        for Handler { implementation, .. } in &mut correct.handlers {
            *implementation = Implementation {
                is_first_person: implementation.is_first_person,
                stays_level: implementation.stays_level,
                ..Implementation::default()
            };
        }
        correct
    }

    /// Returns a copy in which the command that `stage` tests has only the mistakes that `lookat` has.
    #[must_use]
    pub(super) fn corrected_in(&self, stage: Stage) -> Self {
        let mut corrected = self.clone();
        corrected.handlers[handler_of(stage)].faults = self.handlers[0].faults;
        corrected
    }

    /// Returns true if the command that `stage` tests has different mistakes from `lookat`.
    pub(super) fn has_fault_in(&self, stage: Stage) -> bool {
        self.handlers[handler_of(stage)].faults != self.handlers[0].faults
    }

    /// Returns the versions of this hypothesis that need no new mistake in the command that `stage` tests.
    ///
    /// The command may be unchanged, or written like an earlier turn or move.
    /// A first-person camera's `forward` may also stay level.
    pub(super) fn free_variations(&self, stage: Stage) -> Vec<Self> {
        let mut variations = vec![self.clone()];
        let tested = handler_of(stage);
        if let Stage::Turn(Axis::Up | Axis::Front) | Stage::Move(Axis::Up | Axis::Front) = stage {
            let first = if tested < 4 { 1 } else { 4 };
            if let Some(&earlier) =
                self.handlers[first..tested].iter().rfind(|&&other| other != self.handlers[tested])
            {
                variations.insert(0, self.clone());
                variations[0].handlers[tested] = earlier;
            }
        }
        if stage == Stage::Move(Axis::Front) && self.handlers[tested].implementation.is_first_person {
            let mut level = variations.clone();
            for hypothesis in &mut level {
                hypothesis.handlers[tested].implementation.stays_level = true;
            }
            variations.extend(level);
        }
        variations
    }

    /// Returns the view matrix that this hypothesis predicts after each of `lines`.
    /// It stops early at a pitch that a first-person camera might clamp, because the result is then unknown.
    pub(super) fn views(&self, lines: &[Input], convention: Convention) -> impl Iterator<Item = Mat4> {
        self.states(lines, convention)
            .map(move |(camera, implementation)| convention.convert_view(&camera.view(implementation)))
    }

    /// Returns the view matrix after the last of `lines`, or `None` if [`Self::views`] would stop early.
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
                Input::Turn(axis, degrees) => {
                    camera.turn(axis, degrees, implementation);
                }
                Input::Move(axis, metres) => camera.travel(Vec3::ith(axis as usize, metres), implementation),
            }
            Some((*camera, implementation))
        })
    }
}

/// Returns true if a first-person camera would pitch beyond [`MAX_PITCH_DEGREES`] by using `degrees` as radians.
fn may_be_clamped(camera: &FaultyCamera, degrees: f64, implementation: &Implementation) -> bool {
    let pitch =
        || camera.pose.front().y.clamp(-1.0, 1.0).asin() + camera.angle(Axis::Right, degrees, implementation);
    implementation.is_first_person
        && camera.faults.contains(Fault::DegreesAsRadians)
        && implementation.stores_degrees_from.is_none()
        && pitch().abs() > MAX_PITCH_DEGREES.to_radians()
}
