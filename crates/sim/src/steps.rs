//! A list of steps that can be taken, undone and rearranged. After an edit, every later pose is recomputed.

use std::ops::Range;

use triad_camera::camera::Pose;

use crate::display::{DisplayChange, DisplayState};
use crate::flight::{Flight, Line};
use crate::input::{Command, Key, Speeds};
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
            rig.cruise = 0.0;
        }
        Self { lines: Vec::new(), states: vec![rigs], done: 0 }
    }

    /// Makes a step from each thing that `flight` does, with no step taken yet.
    /// Waits take no time, because the presenter sets the pace. They are kept only in a flight with captions, where
    /// they end a click.
    pub fn of_flight(start: Rigs, flight: &Flight) -> Result<Self, TooManySteps> {
        let mut steps = Self::starting_from(start);
        let mut held_ticks = 0;
        let has_captions = flight.lines.iter().any(is_caption);
        // What a key does depends on the state, so this world follows the flight's commands.
        let mut world = World::default();
        for command in start.commands_from(world.rigs()) {
            world.apply(&command);
        }
        for line in &flight.lines {
            let (commands, hold) = match *line {
                Line::Do(ref command) => (vec![command.clone()], None),
                Line::Hold { keys, ticks } => (world.commands_for(keys), Some((keys, ticks))),
            };
            for command in commands {
                world.apply(&command);
                steps.lines.extend(without_race(command).into_iter().map(Line::Do));
            }
            let hold = hold.and_then(|(keys, ticks)| {
                if world.rigs().is_still(keys) {
                    (keys.is_empty() && has_captions).then_some((keys, 0))
                } else {
                    Some((keys - Key::ONE_SHOT, ticks))
                }
            });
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

    /// Returns what the first `count` steps have set the display to.
    pub fn display_after(&self, count: usize) -> DisplayState {
        let mut display = DisplayState::default();
        for line in &self.lines[..count] {
            if let Line::Do(command) = line {
                display.apply(command);
            }
        }
        display
    }

    pub fn sets_the_display(&self) -> bool {
        self.lines.iter().any(is_for_the_display)
    }

    pub fn has_captions(&self) -> bool {
        self.lines.iter().any(is_caption)
    }

    /// Returns the numbers of steps at which a clicker stops, in order. The first is where a presentation starts.
    ///
    /// A click takes one step, together with the lines after it that only set the display.
    /// In a list with captions, a click takes as many lines as it can, up to a `wait`. It never takes two captions,
    /// two steps that have arithmetic to show, or a caption that follows such a step.
    pub fn stops(&self) -> Vec<usize> {
        let has_captions = self.has_captions();
        let needs_a_click =
            |line: &Line| if has_captions { has_arithmetic(line) } else { !is_for_the_display(line) };
        let start = self.set_up_length();
        let mut stops = vec![start];
        let (mut has_step, mut has_caption, mut has_anything) = (false, false, false);
        for (index, line) in self.lines.iter().enumerate().skip(start) {
            let is_after_wait = has_anything && is_wait(&self.lines[index - 1]) && !is_wait(line);
            let is_full =
                if is_caption(line) { has_step || has_caption } else { has_step && needs_a_click(line) };
            if is_after_wait || is_full {
                stops.push(index);
                (has_step, has_caption) = (false, false);
            }
            has_step |= needs_a_click(line);
            has_caption |= is_caption(line);
            has_anything |= !is_wait(line);
        }
        stops.push(self.lines.len());
        stops.dedup();
        stops
    }

    /// Returns how many lines a presentation takes before its first click, so that it starts with its first caption.
    fn set_up_length(&self) -> usize {
        let Some(first_caption) = self.lines.iter().position(is_caption) else {
            return self.lines.iter().take_while(|line| is_for_the_display(line)).count();
        };
        let is_set_up = |&(index, line): &(usize, &Line)| match line {
            Line::Do(Command::LookAt(_)) => index < first_caption,
            _ => !has_arithmetic(line) && (index <= first_caption || !(is_caption(line) || is_wait(line))),
        };
        self.lines.iter().enumerate().take_while(is_set_up).count()
    }

    /// Returns the index of the main step in a `range` that one click takes.
    /// That is the step with arithmetic to show, or else the last one that is not only about the display.
    pub fn main_step(&self, range: Range<usize>) -> Option<usize> {
        let last =
            |is_wanted: &dyn Fn(&Line) -> bool| range.clone().rfind(|&index| is_wanted(&self.lines[index]));
        last(&has_arithmetic).or_else(|| last(&|line| !is_for_the_display(line) && !is_wait(line)))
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

/// Steps have no clock and no rings, so the start of a race only places the camera.
fn without_race(command: Command) -> Vec<Command> {
    match command {
        Command::Race(Some(course)) => {
            let Pose { eye, m } = course.start();
            let (eye, m) = (Command::Eye(Box::new(eye)), Command::Matrix(Box::new(m)));
            vec![Command::Cruise(0.0), Command::Speeds(Speeds::default()), eye, m]
        }
        Command::Race(None) => Vec::new(),
        _ => vec![command],
    }
}

fn is_for_the_display(line: &Line) -> bool {
    matches!(line, Line::Do(command) if command.is_for_the_display())
}

fn is_wait(line: &Line) -> bool {
    matches!(line, Line::Hold { keys, ticks: 0 } if keys.is_empty())
}

fn is_caption(line: &Line) -> bool {
    matches!(line, Line::Do(Command::Display(change)) if matches!(**change, DisplayChange::Caption(_)))
}

/// Whether the line is a turn, a move or a look-at, whose arithmetic can be shown.
pub fn has_arithmetic(line: &Line) -> bool {
    match line {
        Line::Do(command) => command.part(0.0).is_some() || matches!(command.inner(), Command::LookAt(_)),
        Line::Hold { .. } => !is_wait(line),
    }
}
