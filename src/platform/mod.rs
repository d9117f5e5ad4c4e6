//! The code that differs from one platform to another. Each platform implements [`crate::app::Platform`].

pub mod native;
