//! Other people's axes. Each differs from Triad's only by signs, so each conversion is its own inverse.

use crate::rotation::{Mat4, Vec3};

/// A choice of axes for the world and for the camera.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    /// Right-handed with y up. The camera looks down -z.
    OpenGl,
    /// Triad's own, and that of Unity's transforms.
    DirectX,
    /// Right-handed with y down. The camera looks down +z.
    OpenCv,
    /// Unity's view matrices, which take its left-handed world to OpenGL's camera.
    UnityView,
}

impl Convention {
    /// Every convention.
    pub const ALL: [Self; 4] = [Self::OpenGl, Self::DirectX, Self::OpenCv, Self::UnityView];

    /// As `--convention` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::OpenGl => "opengl",
            Self::DirectX => "directx",
            Self::OpenCv => "opencv",
            Self::UnityView => "unity-view",
        }
    }

    /// The name that the screen shows.
    pub fn title(self) -> &'static str {
        match self {
            Self::OpenGl => "OpenGL",
            Self::DirectX => "DirectX, Unity",
            Self::OpenCv => "OpenCV",
            Self::UnityView => "Unity view",
        }
    }

    /// Its axes in words.
    pub fn description(self) -> &'static str {
        match self {
            Self::OpenGl => "a right-handed world with y up, and a camera that looks down −z",
            Self::DirectX => "a left-handed world with y up, and a camera that looks down +z",
            Self::OpenCv => "a right-handed world with y down, and a camera that looks down +z",
            Self::UnityView => "a left-handed world with y up, and a camera that looks down −z",
        }
    }

    /// What carries the world's x, y and z to Triad's east, up and north.
    pub fn world_signs(self) -> Vec3 {
        match self {
            Self::OpenGl => Vec3::new(1.0, 1.0, -1.0),
            Self::OpenCv => Vec3::new(1.0, -1.0, 1.0),
            Self::DirectX | Self::UnityView => Vec3::repeat(1.0),
        }
    }

    /// What carries the camera's x, y and z to right, up and front.
    pub fn camera_signs(self) -> Vec3 {
        if self == Self::UnityView { Self::OpenGl } else { self }.world_signs()
    }

    /// A point or a direction in the world, to Triad's coordinates or back.
    pub fn convert_point(self, point: Vec3) -> Vec3 {
        point.component_mul(&self.world_signs())
    }

    /// A view matrix, to Triad's coordinates or back. For OpenGL this is `Z·V·Z`.
    pub fn convert_view(self, view: &Mat4) -> Mat4 {
        view.component_mul(&(self.camera_signs().push(1.0) * self.world_signs().push(1.0).transpose()))
    }
}
