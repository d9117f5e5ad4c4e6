//! A course: its name, what it teaches, and its rings. `flight/course_lines.rs` reads and writes one.

use std::sync::{Arc, LazyLock};

use triad_camera::camera::Pose;
use triad_camera::convention::Convention;
use triad_text::{UnknownName, one_of};

use super::Gate;
use crate::flight::{Flight, Line};
use crate::input::Command;

/// The name and the file of each built-in course, from the easiest to the hardest.
pub const COURSE_FILES: [(&str, &str); 4] = [
    ("slalom", include_str!("../../courses/slalom.triad")),
    ("slots", include_str!("../../courses/slots.triad")),
    ("canyon", include_str!("../../courses/canyon.triad")),
    ("loop", include_str!("../../courses/loop.triad")),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    pub name: String,
    pub title: String,
    pub teaches: String,
    /// The speed at which cruising starts, in metres per second.
    pub pace: f64,
    /// There are at least two.
    pub gates: Vec<Gate>,
}

impl Course {
    /// How many metres before the first ring a race starts.
    pub const RUN_UP: f64 = 30.0;

    pub fn built_in() -> &'static [Arc<Self>] {
        static COURSES: LazyLock<[Arc<Course>; 4]> = LazyLock::new(|| {
            COURSE_FILES.map(|(_, text)| match Flight::parse(text).map(|mut flight| flight.lines.pop()) {
                Ok(Some(Line::Do(Command::Race(Some(course))))) => course,
                _ => unreachable!("the tests read every built-in course"),
            })
        });
        &*COURSES
    }

    /// Returns the built-in course that has this name.
    pub fn named(name: &str) -> Result<Arc<Self>, UnknownName> {
        let (index, _) = one_of(name, "race", COURSE_FILES.into_iter().enumerate(), |(_, (name, _))| name)?;
        Ok(Self::built_in()[index].clone())
    }

    pub fn is_built_in(&self) -> bool {
        Self::built_in().iter().any(|course| **course == *self)
    }

    pub fn start(&self) -> Pose {
        let first = self.gates[0].pose();
        Pose { eye: first.target(-Self::RUN_UP), ..first }
    }

    /// The name under which its best run is stored. It changes if a lecturer moves a ring, so that times on
    /// different layouts are never compared.
    pub fn key(&self) -> String {
        if self.is_built_in() {
            return self.name.clone();
        }
        let numbers = self.gates.iter().flat_map(|gate| {
            gate.centre.iter().chain(&gate.degrees).copied().chain([gate.width, gate.half_height()])
        });
        // This is the FNV-1a hash. The standard library's hash may change from one release to the next.
        let bytes = numbers.chain([self.pace]).flat_map(|number| (number + 0.0).to_le_bytes());
        let hash =
            bytes.fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        format!("{}-{hash:08x}", self.name)
    }

    /// Converts the places of the rings from `convention` to Triad's, or back again.
    #[must_use]
    pub fn converted(mut self, convention: Convention) -> Self {
        for gate in &mut self.gates {
            gate.centre = convention.convert_point(gate.centre);
        }
        self
    }
}
