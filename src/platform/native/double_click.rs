//! On Windows, a program that is started by a double click has no terminal in which to show its errors.
#![allow(unsafe_code)]

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// If Triad was started by a double click, this closes the empty console that Windows has opened for it,
/// makes a panic show a dialog, and returns true.
pub fn detach() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the buffer has room for as many process IDs as the call is told.
    let is_alone_in_console = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) } == 1;
    // A script may also give Triad a console of its own, but it passes arguments, and a dialog would block it.
    if !is_alone_in_console || std::env::args_os().len() > 1 {
        return false;
    }
    // SAFETY: nothing has written to the console yet, and later writes to it fail without harm.
    unsafe { FreeConsole() };
    std::panic::set_hook(Box::new(|panic| {
        show_error(&format!("Triad has stopped because of an error.\n\n{panic}"))
    }));
    true
}

pub fn show_error(message: &str) {
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Triad")
        .set_description(message)
        .show();
}
