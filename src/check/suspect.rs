//! One guess at what a program is: a right camera, with mistakes made in particular ways.

use super::ways::{Reach, Way};
use super::{Input, Stage};
use crate::camera::{Habits, StagedCamera};
use crate::convention::Convention;
use crate::fault::{self, Fault, Faults};
use crate::rotation::{Axis, Mat4, Vec3};

/// A first-person camera may do as it likes beyond this pitch.
const STEEPEST_DEGREES: f64 = 80.0;

/// How one command is written.
#[derive(Clone, Copy, PartialEq)]
struct Handler {
    faults: Faults,
    habits: Habits,
}

#[derive(Clone)]
pub(super) struct Suspect<'a> {
    /// Of `lookat`, the three turns and the three moves. A mistake may be in some and not in others.
    handlers: [Handler; 7],
    ways: Vec<&'a Way>,
    pub faults: Faults,
}

fn handler_of(stage: Stage) -> usize {
    match stage {
        Stage::Turn(axis) => 1 + axis as usize,
        Stage::Move(axis) => 4 + axis as usize,
        _ => 0,
    }
}

impl<'a> Suspect<'a> {
    pub(super) fn blameless(habits: Habits) -> Self {
        Self {
            handlers: [Handler { faults: Faults::NONE, habits }; 7],
            ways: Vec::new(),
            faults: Faults::NONE,
        }
    }

    /// Simpler stories sort first.
    pub(super) fn cost(&self) -> (usize, bool, usize) {
        // The camera's own transform has no translation left to get wrong, so a story without it is likelier.
        let is_strained = self.faults.has(Fault::CameraAsView)
            && self.faults.iter().filter(|fault| fault.entry().stage == fault::Stage::View).count() > 1;
        (self.faults.count(), is_strained, self.oddness())
    }

    pub(super) fn oddness(&self) -> usize {
        self.ways.iter().map(|way| way.oddness).sum()
    }

    /// Whether `way` could be added to the command that `stage` tries.
    pub(super) fn can_take(&self, way: &Way, stage: Stage) -> bool {
        let agrees = |taken: &&Way| {
            taken.fault != way.fault || way.reach == Reach::CommandAlone || std::ptr::eq(*taken, way)
        };
        !self.handlers[handler_of(stage)].faults.has(way.fault) && self.ways.iter().all(agrees)
    }

    #[must_use]
    pub(super) fn with(&self, way: &'a Way, stage: Stage) -> Self {
        let mut next = self.clone();
        for (index, handler) in next.handlers.iter_mut().enumerate() {
            let is_here = index == handler_of(stage);
            if is_here || matches!(way.reach, Reach::Everywhere | Reach::AllTurns) {
                handler.faults = handler.faults.switched(way.fault, true);
            }
            if is_here || way.reach != Reach::CommandAlone {
                (way.change)(&mut handler.habits);
            }
        }
        if !self.ways.iter().any(|taken| std::ptr::eq(*taken, way)) {
            next.ways.push(way);
        }
        next.faults = next.faults.switched(way.fault, true);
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
    pub(super) fn made_right(&self) -> Self {
        let mut right = self.without(self.faults);
        for Handler { habits, .. } in &mut right.handlers {
            *habits = Habits {
                is_first_person: habits.is_first_person,
                stays_level: habits.stays_level,
                ..Habits::default()
            };
        }
        right
    }

    /// With no mistake of its own in the command that `stage` tries.
    #[must_use]
    pub(super) fn mended_in(&self, stage: Stage) -> Self {
        let mut mended = self.clone();
        mended.handlers[handler_of(stage)].faults = self.handlers[0].faults;
        mended
    }

    /// Whether the command that `stage` tries has a mistake of its own.
    pub(super) fn errs_in(&self, stage: Stage) -> bool {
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
        if stage == Stage::Move(Axis::Front) && self.handlers[here].habits.is_first_person {
            let mut level = variations.clone();
            level.iter_mut().for_each(|suspect| suspect.handlers[here].habits.stays_level = true);
            variations.extend(level);
        }
        variations
    }

    /// The view that it prints after each of `lines`, for as long as the task says what that must be.
    pub(super) fn views(&self, lines: &[Input], convention: Convention) -> impl Iterator<Item = Mat4> {
        self.states(lines, convention)
            .map(move |(camera, habits)| convention.convert_view(&camera.view(habits)))
    }

    /// The last of those alone, if the task says what it must be.
    pub(super) fn last_view(&self, lines: &[Input], convention: Convention) -> Option<Mat4> {
        let (camera, habits) = self.states(lines, convention).nth(lines.len() - 1)?;
        Some(convention.convert_view(&camera.view(habits)))
    }

    fn states(
        &self,
        lines: &[Input],
        convention: Convention,
    ) -> impl Iterator<Item = (StagedCamera, &Habits)> {
        let mut camera = None;
        lines.iter().map_while(move |&line| {
            let Handler { faults, habits } = &self.handlers[handler_of(line.stage())];
            if let Input::LookAt(numbers) = line {
                let [eye, target, up] =
                    [0, 3, 6].map(|at| convention.convert_point(Vec3::from_row_slice(&numbers[at..at + 3])));
                camera = Some(StagedCamera::look_at(eye, target, up, *faults, habits));
            }
            let camera = camera.as_mut()?;
            camera.faults = *faults;
            match line {
                Input::LookAt(_) => {}
                Input::Turn(Axis::Right, degrees) if may_be_clamped(camera, degrees, habits) => return None,
                Input::Turn(axis, degrees) => _ = camera.turn(axis, degrees, habits),
                Input::Move(axis, metres) => camera.travel(Vec3::ith(axis as usize, metres), habits),
            }
            Some((*camera, habits))
        })
    }
}

fn may_be_clamped(camera: &StagedCamera, degrees: f64, habits: &Habits) -> bool {
    let pitch = || camera.pose.front().y.clamp(-1.0, 1.0).asin() + camera.angle(Axis::Right, degrees, habits);
    habits.is_first_person
        && camera.faults.has(Fault::DegreesAsRadians)
        && habits.stores_degrees_from.is_none()
        && pitch().abs() > STEEPEST_DEGREES.to_radians()
}
