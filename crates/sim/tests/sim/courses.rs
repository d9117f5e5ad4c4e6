//! Courses that are laid out in a flight file.

use triad_sim::flight::Flight;
use triad_sim::race::{COURSE_FILES, Course, Gate};

use crate::{assert_near, fly, fuzz_rounds, mutated, random_vector};

const HARBOUR: &str = "course harbour\ntitle Pier #2, east\nring 0 40 0\nslot 0 40 40 roll 20\nring 0 40 80 width 6\nrace harbour\n";

#[test]
fn each_built_in_course_has_its_own_name_and_says_what_it_teaches() {
    for (course, (name, text)) in Course::built_in().iter().zip(COURSE_FILES) {
        assert_eq!((course.name.as_str(), course.key().as_str()), (name, name));
        assert!(course.teaches.ends_with('.'));
        assert_eq!(Flight::parse(text).unwrap().text(), format!("triad 1\nrace {name}\n"));
    }
}

#[test]
fn a_run_on_a_lecturers_course_replays_without_the_course_file() {
    let world = fly(&format!("{HARBOUR}hold G 8"));
    let race = world.race().unwrap();
    // There are 80 m from the first ring to the last, at 20 m/s.
    assert!((race.final_seconds().unwrap() - 4.0).abs() < 0.01);
    let replayed = fly(&race.flight_text());
    assert_eq!(replayed.race().unwrap().course, race.course);
    assert_eq!(replayed.race().unwrap().final_seconds(), race.final_seconds());
    assert_eq!(race.course.title, "Pier #2, east");
}

#[test]
fn a_best_time_belongs_to_the_layout_and_not_to_the_wording() {
    let key = |text: &str| fly(text).race().unwrap().course.key();
    assert_eq!(key(HARBOUR), key(&HARBOUR.replace("Pier", "Quay")));
    assert_ne!(key(HARBOUR), key(&HARBOUR.replace("width 6", "width 7")));
    assert_ne!(key(&COURSE_FILES[0].1.replace("width 9", "width 20")), "slalom");
}

#[test]
fn a_course_is_read_and_written_in_the_convention_of_its_file() {
    let text = "convention z-up\ncourse a\nring 1 2 30\nring 1 42 30\nrace a\nrace a\n";
    assert_near(fly(text).pilot().pose().eye, [1.0, 30.0, -28.0], 1e-9);
    let flight = Flight::parse(text).unwrap();
    assert_eq!(Flight::parse(&flight.text()).unwrap(), flight);
}

#[test]
fn a_wrong_course_is_refused_with_its_line_and_cause() {
    let too_many: String = (0..65).map(|index| format!("ring 0 400 {}\n", 10 * index)).collect();
    for (text, line, cause) in [
        ("race slalon", 1, "no race called `slalon`"),
        ("ring 0 9 0", 1, "not inside a course"),
        ("course a/b", 1, "cannot be the name"),
        ("course a\nring 0 9", 2, "takes three numbers"),
        ("course a\nring 0 9 0 rol 4", 2, "no option called `rol`"),
        ("course a\nring 0 9 0 roll 4 roll 5", 2, "given twice"),
        ("course a\nring 0 9 0 width 0", 2, "width is out of range"),
        ("course a\nring 0 -1 50", 2, "under the ground"),
        ("course a\nring 0 9 0\nring 0 9 1", 3, "too close"),
        ("course a\nring 0 9 0\nrace a", 3, "at least two rings"),
        ("course a\nring 0 5 50\nring 0 50 60\nrace a", 4, "the start"),
        ("course a\nring 0 9 0\nring 0 9 50\n", 3, "never started"),
        ("course a\nring 0 9 0\nring 0 9 50\nrace b", 4, "never started"),
        (&format!("course a\n{too_many}"), 66, "limit of 64 rings"),
        ("compare euler\nsecond race loop", 2, "not for one camera"),
    ] {
        let error = Flight::parse(text).unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_damaged_course_is_refused_or_reads_back_the_same() {
    let mut random = fastrand::Rng::with_seed(8);
    for _ in 0..fuzz_rounds() {
        if let Ok(flight) = Flight::parse(&mutated(HARBOUR, &mut random)) {
            assert_eq!(Flight::parse(&flight.text()).as_ref(), Ok(&flight));
        }
    }
}

#[test]
fn a_gate_lets_through_exactly_what_crosses_its_opening() {
    let mut random = fastrand::Rng::with_seed(9);
    for _ in 0..5000 {
        let (centre, degrees) = (random_vector(&mut random, 100.0), random_vector(&mut random, 180.0));
        let gate = Gate { centre, degrees, width: 16.0, is_slot: random.bool() };
        let (pose, spot) = (gate.pose(), random_vector(&mut random, 9.0));
        let crossing = centre + pose.right() * spot.x + pose.up() * spot.y;
        let step = pose.front() + random_vector(&mut random, 0.5);
        let (from, to) = (crossing - step * (0.1 + random.f64()), crossing + step * (0.1 + random.f64()));
        // A slot is a square between two discs.
        let is_in_slot =
            spot.xy().amax() <= 4.0 || [-4.0, 4.0].iter().any(|x| (spot.x - x).hypot(spot.y) <= 4.0);
        let is_inside = if gate.is_slot { is_in_slot } else { spot.xy().norm() <= 8.0 };
        assert_eq!(gate.missed_by(from, to).unwrap() <= 0.0, is_inside);
        assert_eq!(gate.missed_by(to, from), None);
    }
}
