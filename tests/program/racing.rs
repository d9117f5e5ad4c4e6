//! Races on the command line, and the stored best runs.

use serde_json::json;
use triad::app::{Backup, Stored};
use triad::platform::native::files::DiskStorage;
use triad_sim::race::{BestRun, BestRuns};

use crate::{printed, run, state_after, triad};

fn example(arguments: &[&str]) -> String {
    printed(triad(&std::env::temp_dir()).arg("example").args(arguments), "")
}

#[test]
fn each_race_has_an_example_that_finishes_it_and_a_course_to_copy() {
    for name in ["slalom", "slots", "canyon", "loop"] {
        let [flight, course] = ["race", "course"].map(|kind| format!("{kind}-{name}"));
        assert!(example(&[]).contains(&flight) && example(&[]).contains(&course));
        let race = &state_after(&example(&[&flight]))["race"];
        assert_eq!(
            [&race["name"], &race["finished"], &race["setbacks"]],
            [&json!(name), &json!(true), &json!(0)]
        );
        assert!(race["rings"] == race["of"] && race["seconds"].as_f64().unwrap() > 10.0, "{race}");
        assert_eq!(state_after(&example(&[&course])), state_after(&format!("race {name}")));
    }
}

#[test]
fn the_report_says_how_a_race_stands() {
    assert!(state_after("hold G 1").get("race").is_none());
    assert!(state_after("race slalom\nforward 500")["race"]["seconds"].is_null());
    assert!(
        run("race slalom\nforward 500", &[])
            .contains("0 of 12 rings, no time, because the camera was placed")
    );
    assert!(run("race slalom\nhold G Down 2", &[]).contains("setback  You hit the ground."));
}

#[test]
fn the_manuals_course_can_be_raced() {
    let manual = include_str!("../../docs/racing.md");
    let course = manual.split("```").find(|block| block.contains("course harbour")).unwrap();
    assert_eq!(state_after(course)["race"]["of"], 4);
}

#[test]
fn two_windows_keep_each_others_faster_runs_and_a_backup_holds_them() {
    let folder = tempfile::tempdir().unwrap();
    let mut disk = DiskStorage { settings_folder: None, data_folder: Some(folder.path().into()) };
    let runs = |times: &[(&str, f64)]| {
        let run = |seconds| BestRun { seconds, flight: format!("triad 1\nwait {seconds}\n").into() };
        BestRuns(times.iter().map(|&(name, seconds)| (name.into(), run(seconds))).collect())
    };
    let load = |disk: &DiskStorage| Stored::<BestRuns>::load(disk, &mut Vec::new());
    let (mut first, mut second) = (load(&disk), load(&disk));
    first.save(&mut disk, &runs(&[("loop", 20.5), ("slalom", 30.0)])).unwrap();
    second.save(&mut disk, &runs(&[("loop", 21.0), ("slalom", 29.0)])).unwrap();
    let best_runs = load(&disk).value;
    assert_eq!(best_runs, runs(&[("loop", 20.5), ("slalom", 29.0)]));

    let backup = Backup { best_runs, ..Backup::parse(include_str!("released/backup-1.toml")).unwrap() };
    assert_eq!(Backup::parse(&backup.text().unwrap()).unwrap(), backup);

    std::fs::write(folder.path().join("races.toml"), "[loop]\nseconds = nan\nflight = ''").unwrap();
    let mut problems = Vec::new();
    Stored::<BestRuns>::load(&disk, &mut problems);
    assert!(problems[0].contains("`loop` needs a number"), "{problems:?}");
}
