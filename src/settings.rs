//! What a user prefers. None of it changes what a flight file does.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::input::{Key, Speeds};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub theme: Theme,
    /// Of the overlay, on top of the scale that fits it to the window.
    pub scale: f64,
    /// Up pushes the nose down, as a stick does.
    pub invert_pitch: bool,
    pub degrees_per_second: f64,
    pub metres_per_second: f64,
}

impl Default for Settings {
    fn default() -> Self {
        let Speeds { degrees_per_second, metres_per_second } = Speeds::default();
        Self {
            theme: Theme::default(),
            scale: 1.0,
            invert_pitch: false,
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

    /// The key that the world gets for one that the user presses, and the other way about.
    pub fn translate(&self, key: Key, arrows_pitch: bool) -> Key {
        match key {
            Key::Up if self.invert_pitch && arrows_pitch => Key::Down,
            Key::Down if self.invert_pitch && arrows_pitch => Key::Up,
            _ => key,
        }
    }

    pub fn zoom_by_tenths(&mut self, tenths: f64) {
        self.scale =
            (((self.scale * 10.0).round() + tenths) / 10.0).clamp(*Self::SCALES.start(), *Self::SCALES.end());
    }

    /// Names the first number that is out of range.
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
