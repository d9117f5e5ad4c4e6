//! Converts between Triad's axes and those of other libraries.
//! The conventions differ only in the signs of their axes, so each conversion is its own inverse.

use crate::rotation::{Mat4, Vec3};

/// A choice of axes for the world and for the camera.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    /// Right-handed with y up. The camera looks down -z.
    OpenGl,
    /// Left-handed with y up. The camera looks down +z. Triad and Unity's transforms use this convention.
    DirectX,
    /// Right-handed with y down. The camera looks down +z.
    OpenCv,
    /// The convention of Unity's view matrices: the world is left-handed, but the camera looks down -z as in OpenGL.
    UnityView,
}

impl Convention {
    /// Every convention.
    pub const ALL: [Self; 4] = [Self::OpenGl, Self::DirectX, Self::OpenCv, Self::UnityView];

    /// Returns the name that the `--convention` option accepts.
    pub fn name(self) -> &'static str {
        match self {
            Self::OpenGl => "opengl",
            Self::DirectX => "directx",
            Self::OpenCv => "opencv",
            Self::UnityView => "unity-view",
        }
    }

    /// Returns the name that is shown on the screen.
    pub fn title(self) -> &'static str {
        match self {
            Self::OpenGl => "OpenGL",
            Self::DirectX => "DirectX, Unity",
            Self::OpenCv => "OpenCV",
            Self::UnityView => "Unity view",
        }
    }

    /// Returns a description of the axes, for use in a sentence.
    pub fn description(self) -> &'static str {
        match self {
            Self::OpenGl => "a right-handed world with y up, and a camera that looks down −z",
            Self::DirectX => "a left-handed world with y up, and a camera that looks down +z",
            Self::OpenCv => "a right-handed world with y down, and a camera that looks down +z",
            Self::UnityView => "a left-handed world with y up, and a camera that looks down −z",
        }
    }

    /// Returns the signs that convert this convention's world x, y and z to Triad's east, up and north.
    pub fn world_signs(self) -> Vec3 {
        match self {
            Self::OpenGl => Vec3::new(1.0, 1.0, -1.0),
            Self::OpenCv => Vec3::new(1.0, -1.0, 1.0),
            Self::DirectX | Self::UnityView => Vec3::repeat(1.0),
        }
    }

    /// Returns the signs that convert this convention's camera x, y and z to right, up and front.
    pub fn camera_signs(self) -> Vec3 {
        match self {
            Self::UnityView => Self::OpenGl.world_signs(),
            _ => self.world_signs(),
        }
    }

    /// Converts a world point or direction to Triad's coordinates, or back again.
    pub fn convert_point(self, point: Vec3) -> Vec3 {
        point.component_mul(&self.world_signs())
    }

    /// Converts a view matrix `V` to Triad's coordinates, or back again.
    /// For OpenGL the result is `Z·V·Z`, where `Z` is the matrix that negates z.
    pub fn convert_view(self, view: &Mat4) -> Mat4 {
        view.component_mul(&(self.camera_signs().push(1.0) * self.world_signs().push(1.0).transpose()))
    }
}
