//! Files that are dropped on the window, or chosen in its dialog.

use std::os::unix::fs::PermissionsExt;

use crate::desktop::{Desktop, eventually};

#[test]
#[ignore = "needs Xvfb, xdotool and OpenGL: run scripts/test"]
fn a_dropped_flight_lesson_or_backup_opens_and_a_bad_file_is_reported() {
    let desktop = Desktop::with("");
    let drop_text = |name: &str, text: &str| {
        desktop.write(name, text);
        desktop.drop_file(name);
    };
    drop_text("my flight.triad", "\u{feff}eye 1 2 3\r\n");
    desktop.await_recorded("eye 1 2 3");
    drop_text(
        "lesson.toml",
        "version = 1\ntitle = 'A'\nsetup = 'eye 4 5 6'\n[[page]]\ntitle = 'B'\ntext = 'C'\n",
    );
    desktop.await_recorded("eye 4 5 6");
    drop_text(
        "backup.toml",
        "triad_backup = 1\n[settings]\ntheme = 'light'\n[steps]\nsetup = []\nsteps = ['yaw 15']\ndone = 1\n[progress]\n",
    );
    eventually("the backup is restored", || {
        let has = |name: &str, text: &str| desktop.read(name).contains(text);
        (has("triad/settings.toml", "light") && has("triad/steps.toml", "yaw 15")).then_some(())
    });
    drop_text("bad.triad", "yaw 1\nyaw\n");
    eventually("the error names the line", || desktop.read("messages").contains("bad.triad:2").then_some(()));
}

#[test]
#[ignore = "needs Xvfb, xdotool and OpenGL: run scripts/test"]
fn ctrl_o_opens_the_file_that_the_dialog_returns() {
    let mut desktop = Desktop::new();
    desktop.write("chosen.triad", "eye 7 8 9\n");
    // With no desktop portal to ask, the dialog is shown by the program zenity. This script takes its place.
    desktop.write("bin/zenity", "#!/bin/sh\necho chosen.triad\n");
    std::fs::set_permissions(desktop.path("bin/zenity"), PermissionsExt::from_mode(0o755)).unwrap();
    let folder = desktop.path("bin");
    desktop.open("", &[("PATH", folder.to_str().unwrap()), ("DBUS_SESSION_BUS_ADDRESS", "disabled:")]);
    desktop.xdotool("key ctrl+o");
    desktop.await_recorded("eye 7 8 9");
}
