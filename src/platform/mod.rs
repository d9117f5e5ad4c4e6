//! The code that differs from one platform to another. Each platform implements [`crate::app::Platform`].

#[cfg(not(target_arch = "wasm32"))]
pub mod native;
#[cfg(target_arch = "wasm32")]
pub mod web;
