//! Tests on unusual systems, such as Wayland, a small screen or a missing driver.

use std::process::{Command, Stdio};

use crate::desktop::eventually;
use crate::triad;

#[test]
#[ignore = "needs weston and OpenGL: run scripts/test"]
fn it_flies_on_wayland_and_says_when_the_display_goes() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let mut weston = Command::new("weston");
    weston
        .args(["--backend=headless-backend.so", "--socket=wayland", "--no-config"])
        .env("XDG_RUNTIME_DIR", folder.path());
    let mut weston = weston.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    eventually("weston listens", || path("wayland").exists().then_some(()));
    std::fs::write(path("trip.triad"), "hold Up 0.5\npause off").unwrap();
    let mut program = triad(folder.path());
    program.args("play trip.triad --verbose --size 640x360 --record flown.triad".split(' '));
    let program = program.env("WAYLAND_DISPLAY", path("wayland")).stderr(Stdio::piped()).spawn().unwrap();
    eventually("the flight", || {
        std::fs::read_to_string(path("flown.triad")).ok().filter(|flown| flown.contains("pause off"))
    });
    weston.kill().unwrap();
    weston.wait().unwrap();
    let output = program.wait_with_output().unwrap();
    let messages = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(2) && messages.contains("Mesa") && !messages.contains("panic"),
        "{output:?}"
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool and OpenGL: run scripts/test"]
fn the_default_window_fits_a_small_screen_and_backspace_goes_home() {
    // At 150% this screen of 1400x900 pixels has less room than the usual window needs.
    let mut desktop = crate::desktop::Desktop::new();
    desktop.open("", &[("WINIT_X11_SCALE_FACTOR", "1.5")]);
    let (width, height) = desktop.picture().dimensions();
    assert!((1100..=1400).contains(&width) && height <= 900 - 120, "{width}x{height}");
    desktop.xdotool("key Up BackSpace");
    desktop.await_recorded("home");
}
