//! How the pilot's view and the outside view share the screen.

use serde::Deserialize;

/// Which view gets the large area. Lesson pages and the command line name it too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Arrangement {
    #[default]
    Pilot,
    Outside,
    Split,
}

impl Arrangement {
    pub const ALL: [Self; 3] = [Self::Pilot, Self::Outside, Self::Split];

    pub fn name(self) -> &'static str {
        match self {
            Self::Pilot => "pilot",
            Self::Outside => "outside",
            Self::Split => "split",
        }
    }

    #[must_use]
    pub fn next(self) -> Self {
        match self {
            Self::Pilot => Self::Outside,
            Self::Outside => Self::Split,
            Self::Split => Self::Pilot,
        }
    }
}
