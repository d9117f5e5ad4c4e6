//! The settings, the steps and the progress, with two windows and with a user who edits the files.

use std::path::Path;

use triad::app::{Storable, Stored};
use triad::platform::native::files::DiskStorage;
use triad::ui::settings::{Settings, Theme};
use triad_sim::flight::Flight;
use triad_sim::lesson::Progress;
use triad_sim::steps::Steps;
use triad_sim::world::Rigs;

fn disk(path: &Path) -> DiskStorage {
    let folder = path.parent().map(Path::to_owned);
    DiskStorage { settings_folder: folder.clone(), data_folder: folder }
}

fn open<T: Storable>(path: &Path) -> Stored<T> {
    let mut problems = Vec::new();
    let stored = Stored::load(&disk(path), &mut problems);
    assert!(problems.is_empty(), "{problems:?}");
    stored
}

fn steps(start: &str, lines: &str) -> Steps {
    let start: Rigs = *Flight::parse(start).unwrap().replay(|_| {}).rigs();
    Steps::of_flight(start, &Flight::parse(lines).unwrap()).unwrap()
}

#[test]
fn changing_a_setting_keeps_comments_and_the_changes_of_others() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    std::fs::write(&path, "# For room 12\nscale = 1.5   # the projector\n\n# Mine\ntheme = 'dark'\n# End\n")
        .unwrap();
    let [mut first, mut second] = [(); 2].map(|()| open::<Settings>(&path));
    first.save(&mut disk(&path), &Settings { scale: 1.2, ..first.value }).unwrap();
    let text = std::fs::read_to_string(&path).unwrap();
    assert!(
        text.starts_with("# For room 12\nscale = 1.2   # the projector\n\n# Mine\ntheme = 'dark'\n"),
        "{text}"
    );
    assert!(text.contains("# End"), "{text}");

    second.save(&mut disk(&path), &Settings { theme: Theme::Light, ..second.value }).unwrap();
    assert_eq!(
        open::<Settings>(&path).value,
        Settings { scale: 1.2, theme: Theme::Light, ..Settings::default() }
    );
}

#[test]
fn a_save_that_failed_is_tried_again_and_a_damaged_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    let (mut stored, changed) = (open::<Settings>(&path), Settings { scale: 2.0, ..Settings::default() });
    std::fs::write(&path, "scale = ").unwrap();
    assert!(stored.save(&mut disk(&path), &changed).is_err());
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "scale = ");
    std::fs::remove_file(&path).unwrap();
    stored.save(&mut disk(&path), &changed).unwrap();
    assert_eq!(open::<Settings>(&path).value, changed);
}

#[test]
fn a_second_window_never_loses_the_steps_of_the_first() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("steps.toml");
    let [mut first, mut second] = [(); 2].map(|()| open::<Steps>(&path));
    let (first_list, second_list) = (steps("", "pitch 30\nyaw 30"), steps("up 2", "roll 5"));
    first.save(&mut disk(&path), &first_list).unwrap();

    // Opening the Step tab starts an empty list at the camera.
    second.save(&mut disk(&path), &steps("up 2", "")).unwrap();
    assert_eq!(open::<Steps>(&path).value, first_list);

    assert!(second.save(&mut disk(&path), &second_list).unwrap().unwrap().contains("steps.old-1.triad"));
    assert_eq!(open::<Steps>(&path).value, second_list);
    let kept = std::fs::read_to_string(folder.path().join("steps.old-1.triad")).unwrap();
    assert_eq!(kept, first_list.flight().text());
}

#[test]
fn two_windows_keep_each_others_progress() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.toml");
    std::fs::write(&path, "[lessons]\nturn = { page = 1 }\n").unwrap();
    let [mut first, mut second] = [(); 2].map(|()| open::<Progress>(&path));
    for (window, lesson) in [(&mut first, "turn"), (&mut second, "pole")] {
        let mut progress = window.value.clone();
        progress.lessons.entry(lesson.into()).or_default().page = 3;
        window.save(&mut disk(&path), &progress).unwrap();
    }
    let progress = open::<Progress>(&path).value;
    assert_eq!([progress.of("turn").page, progress.of("pole").page], [3, 3]);
}
