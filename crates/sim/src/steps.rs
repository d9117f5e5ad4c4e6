//! A list of steps that can be walked both ways and rearranged. Every pose is refolded from the first.

use crate::flight::{Flight, Line};
use crate::input::{Key, Speeds};
use crate::world::{Rigs, TICKS_PER_SECOND, World};

pub const MAX_STEPS: usize = 1000;
const MAX_HELD_MINUTES: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a list of steps holds at most {MAX_STEPS} of them, and {MAX_HELD_MINUTES} minutes of held keys")]
pub struct TooManySteps;

#[derive(Clone, Debug, PartialEq)]
pub struct Steps {
    lines: Vec<Line>,
    /// Before each line, and after the last.
    states: Vec<Rigs>,
    /// How many have been taken. The rest can be redone.
    done: usize,
}

impl Default for Steps {
    fn default() -> Self {
        Self::starting_from(Rigs::default())
    }
}

impl Steps {
    pub fn starting_from(mut rigs: Rigs) -> Self {
        rigs.iter_mut().for_each(|rig| (rig.turn, rig.speeds) = (None, Speeds::default()));
        Self { lines: Vec::new(), states: vec![rigs], done: 0 }
    }

    /// A step for each thing that `flight` does, none of them taken. Its waits are left to the presenter.
    pub fn of_flight(start: Rigs, flight: &Flight) -> Result<Self, TooManySteps> {
        let (mut steps, mut held_ticks) = (Self::starting_from(start), 0);
        // Only to learn what each key would do.
        let mut world = World::default();
        start.commands_from(world.rigs()).iter().for_each(|command| world.apply(command));
        for line in &flight.lines {
            let (commands, hold) = match *line {
                Line::Do(ref command) => (vec![command.clone()], None),
                Line::Hold { keys, ticks } => (
                    world.commands_for(keys),
                    (!world.rigs().controls(keys).is_idle()).then_some((keys - Key::ONE_SHOT, ticks)),
                ),
            };
            commands.iter().for_each(|command| world.apply(command));
            steps.lines.extend(
                commands
                    .into_iter()
                    .map(Line::Do)
                    .chain(hold.map(|(keys, ticks)| Line::Hold { keys, ticks })),
            );
            held_ticks += hold.map_or(0, |(_, ticks)| ticks);
            if steps.lines.len() > MAX_STEPS || held_ticks > MAX_HELD_MINUTES * 60 * TICKS_PER_SECOND {
                return Err(TooManySteps);
            }
        }
        steps.recompute_from(0);
        Ok(steps)
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    pub fn done(&self) -> usize {
        self.done
    }

    /// After the first `count` steps.
    pub fn rigs_after(&self, count: usize) -> &Rigs {
        &self.states[count]
    }

    /// After those that have been taken.
    pub fn rigs(&self) -> &Rigs {
        &self.states[self.done]
    }

    /// The lines that take a new camera to where the list starts.
    pub fn setup(&self) -> Vec<Line> {
        self.states[0].commands_from(&Rigs::default()).into_iter().map(Line::Do).collect()
    }

    /// The set-up, and then every step.
    pub fn flight(&self) -> Flight {
        [self.setup(), self.lines.clone()].concat().into()
    }

    /// Makes `line` the next step, in place of all that could have been redone.
    pub fn plan(&mut self, line: Line) -> Result<(), TooManySteps> {
        if let (Line::Do(command), Some(Line::Do(last))) = (&line, self.lines[..self.done].last())
            && command.overwrites(last)
        {
            self.done -= 1;
        }
        if self.done == MAX_STEPS {
            return Err(TooManySteps);
        }
        self.lines.truncate(self.done);
        self.lines.push(line);
        self.recompute_from(self.done);
        Ok(())
    }

    pub fn seek(&mut self, count: usize) {
        self.done = count.min(self.lines.len());
    }

    /// Swaps a step with the one after it.
    pub fn swap(&mut self, index: usize) {
        if index + 1 < self.lines.len() {
            self.lines.swap(index, index + 1);
            self.recompute_from(index);
        }
    }

    pub fn remove(&mut self, index: usize) {
        if index < self.lines.len() {
            self.lines.remove(index);
            self.done -= usize::from(index < self.done);
            self.recompute_from(index);
        }
    }

    fn recompute_from(&mut self, index: usize) {
        self.states.truncate(index + 1);
        for line in &self.lines[index..] {
            let mut rigs = self.states[self.states.len() - 1];
            rigs.iter_mut().for_each(|rig| rig.turn = None);
            match *line {
                Line::Do(ref command) => rigs.apply(command),
                Line::Hold { keys, ticks } => rigs.hold(keys, ticks),
            }
            self.states.push(rigs);
        }
    }
}
