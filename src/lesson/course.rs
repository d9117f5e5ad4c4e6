//! The lessons that are built in.

use std::sync::{Arc, LazyLock};

use super::Lesson;

macro_rules! embed {
    ($($number:literal $name:literal),*) => {
        [$(($name, include_str!(concat!("../../assets/lessons/", $number, "-", $name, ".toml")))),*]
    };
}

/// Each name, with the text of its file.
pub const COURSE: [(&str, &str); 12] = embed!(
    "01" "arrows", "02" "turn", "03" "moving", "04" "order", "05" "axes", "06" "roll",
    "07" "pole", "08" "drift", "09" "pixel", "10" "hands", "11" "character", "12" "checkride"
);

impl Lesson {
    /// Its place in the course, counted from 1.
    pub fn number(&self) -> Option<usize> {
        Some(1 + COURSE.iter().position(|&(name, _)| name == self.name)?)
    }
}

/// In order. They are read when first asked for, and the tests see that none is left out.
pub fn course() -> &'static [Arc<Lesson>] {
    static LESSONS: LazyLock<Vec<Arc<Lesson>>> = LazyLock::new(|| {
        let read = |(name, text): (&str, &str)| {
            Some(Arc::new(Lesson { name: name.into(), ..Lesson::parse(text).ok()? }))
        };
        COURSE.into_iter().filter_map(read).collect()
    });
    &LESSONS
}
