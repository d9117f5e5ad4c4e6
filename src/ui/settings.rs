//! The user's settings. None of them changes what a flight file does.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use triad_camera::convention::Convention;
use triad_sim::input::Speeds;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Dark,
    Light,
}

impl Theme {
    pub const ALL: [Self; 2] = [Self::Dark, Self::Light];

    pub fn name(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Light => "light",
        }
    }
}

mod convention_by_name {
    use serde::{Deserialize, Deserializer, Serializer};
    use triad_camera::convention::Convention;

    pub fn serialize<S: Serializer>(convention: &Convention, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(convention.name())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Convention, D::Error> {
        let name = String::deserialize(deserializer)?;
        triad_text::one_of(&name, "convention", Convention::OF_PROGRAMS.into_iter(), Convention::name)
            .map_err(|error| serde::de::Error::custom(format!("{}; {}", error.cause, error.fix)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub theme: Theme,
    /// The convention in which numbers are shown, unless a flight or a lesson has its own.
    #[serde(with = "convention_by_name")]
    pub convention: Convention,
    /// The size of the overlay. It multiplies the scale that fits the overlay to the window.
    pub scale: f64,
    /// If true, the Up key turns the nose down, as pushing an aircraft's control stick does.
    pub invert_pitch: bool,
    /// If true, W and S fly forward and back, as in many games, and R and F rise and sink.
    pub forward_on_w: bool,
    pub degrees_per_second: f64,
    pub metres_per_second: f64,
}

impl Default for Settings {
    fn default() -> Self {
        let Speeds { degrees_per_second, metres_per_second } = Speeds::default();
        Self {
            theme: Theme::default(),
            convention: Convention::DirectX,
            scale: 1.0,
            invert_pitch: false,
            forward_on_w: false,
            degrees_per_second,
            metres_per_second,
        }
    }
}

impl Settings {
    const SCALES: RangeInclusive<f64> = 0.5..=2.0;

    pub fn speeds(&self) -> Speeds {
        Speeds { degrees_per_second: self.degrees_per_second, metres_per_second: self.metres_per_second }
    }

    /// Changes the scale in steps of 0.1. It stops at `largest`, the largest scale that the window has room for.
    pub fn zoom_by_tenths(&mut self, tenths: f64, largest: Option<f64>) {
        let largest = largest.unwrap_or(f64::INFINITY);
        let largest = ((largest * 10.0).ceil() / 10.0).clamp(1.0, *Self::SCALES.end());
        let scale = ((self.scale.min(largest) * 10.0).round() + tenths) / 10.0;
        self.scale = scale.clamp(*Self::SCALES.start(), largest);
    }

    /// Returns an error that names the first number that is out of range.
    pub fn check(&self) -> Result<(), String> {
        let numbers = [
            ("scale", self.scale, Self::SCALES),
            ("degrees_per_second", self.degrees_per_second, Speeds::RANGE),
            ("metres_per_second", self.metres_per_second, Speeds::RANGE),
        ];
        match numbers.into_iter().find(|(_, value, range)| !range.contains(value)) {
            Some((name, _, range)) => {
                Err(format!("`{name}` must be from {} to {}", range.start(), range.end()))
            }
            None => Ok(()),
        }
    }
}
