//! The cameras, one to a file.

mod matrix;

pub use matrix::MatrixCamera;

/// A kind of camera, as flight files and `--camera` name it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CameraKind {
    #[default]
    Matrix,
}

impl CameraKind {
    pub const ALL: [Self; 1] = [Self::Matrix];

    pub fn name(self) -> &'static str {
        match self {
            Self::Matrix => "matrix",
        }
    }

    /// The camera called `name`, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }
}
