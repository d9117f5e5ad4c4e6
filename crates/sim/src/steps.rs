//! A list of steps that can be taken, undone and rearranged. After an edit, every later pose is recomputed.

use crate::flight::{Flight, Line};
use crate::input::{Key, Speeds};
use crate::world::{Rigs, TICKS_PER_SECOND, World};

pub const MAX_STEPS: usize = 1000;
const MAX_HELD_MINUTES: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a list of steps holds at most {MAX_STEPS} steps and {MAX_HELD_MINUTES} minutes of held keys")]
pub struct TooManySteps;

#[derive(Clone, Debug, PartialEq)]
pub struct Steps {
    lines: Vec<Line>,
    /// The state of the cameras before each line, followed by their state after the last line.
    states: Vec<Rigs>,
    /// How many steps have been taken. The remaining steps can be redone.
    done: usize,
}

impl Default for Steps {
    fn default() -> Self {
        Self::starting_from(Rigs::default())
    }
}

impl Steps {
    pub fn starting_from(mut rigs: Rigs) -> Self {
        for rig in rigs.iter_mut() {
            rig.turn = None;
            rig.speeds = Speeds::default();
        }
        Self { lines: Vec::new(), states: vec![rigs], done: 0 }
    }

    /// Makes a step from each thing that `flight` does, with no step taken yet.
    /// Waits are left out, because the presenter sets the pace.
    pub fn of_flight(start: Rigs, flight: &Flight) -> Result<Self, TooManySteps> {
        let mut steps = Self::starting_from(start);
        let mut held_ticks = 0;
        // What a key does depends on the state, so this world follows the flight's commands.
        let mut world = World::default();
        for command in start.commands_from(world.rigs()) {
            world.apply(&command);
        }
        for line in &flight.lines {
            let (commands, hold) = match *line {
                Line::Do(ref command) => (vec![command.clone()], None),
                Line::Hold { keys, ticks } => {
                    let moves_camera = !world.rigs().controls(keys).is_idle();
                    (world.commands_for(keys), moves_camera.then_some((keys - Key::ONE_SHOT, ticks)))
                }
            };
            for command in commands {
                world.apply(&command);
                steps.lines.push(Line::Do(command));
            }
            if let Some((keys, ticks)) = hold {
                steps.lines.push(Line::Hold { keys, ticks });
                held_ticks += ticks;
            }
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

    /// Returns the cameras after the first `count` steps.
    pub fn rigs_after(&self, count: usize) -> &Rigs {
        &self.states[count]
    }

    /// Returns the cameras after the steps that have been taken.
    pub fn rigs(&self) -> &Rigs {
        &self.states[self.done]
    }

    /// Returns the lines that take a default camera to the start of the list.
    pub fn setup(&self) -> Vec<Line> {
        self.states[0].commands_from(&Rigs::default()).into_iter().map(Line::Do).collect()
    }

    /// Returns the list as a flight: the set-up lines, and then every step.
    pub fn flight(&self) -> Flight {
        [self.setup(), self.lines.clone()].concat().into()
    }

    /// Makes `line` the next step without taking it, and drops the steps that could have been redone.
    /// If `line` only overwrites the value that the previous step set, it replaces that step.
    pub fn set_next(&mut self, line: Line) -> Result<(), TooManySteps> {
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

    /// Goes to the state after `count` steps, or to the end of a shorter list.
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
            for rig in rigs.iter_mut() {
                rig.turn = None;
            }
            match *line {
                Line::Do(ref command) => rigs.apply(command),
                Line::Hold { keys, ticks } => rigs.hold(keys, ticks),
            }
            self.states.push(rigs);
        }
    }
}
