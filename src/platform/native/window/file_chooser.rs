//! The system's dialog for choosing a file, and reading the file that was chosen or dropped.

use std::path::Path;
use std::thread::JoinHandle;

use triad_sim::flight::MAX_BYTES;

use crate::app::Event;
use crate::platform::native::files;

/// Opens the dialog. It waits for the user on another thread, so that the window keeps drawing.
pub fn open(window: &winit::window::Window) -> JoinHandle<Event> {
    let dialog = rfd::AsyncFileDialog::new()
        .set_title("Open a flight, a lesson or a backup")
        .set_parent(window)
        .pick_file();
    std::thread::spawn(move || match pollster::block_on(dialog) {
        Some(file) => read(file.path()),
        // A Linux system that has no file dialog gives the same answer as a user who cancels.
        None => Event::Message("No file was chosen. You can also drop a file on the window.".into()),
    })
}

pub fn read(path: &Path) -> Event {
    match files::read_text_file(path, MAX_BYTES) {
        Ok((name, text)) => Event::FileOpened { name, text },
        Err(problem) => Event::Problem(format!("{problem:#}")),
    }
}
