//! Tests reading and writing flight files, and the errors for bad lines.

use triad_sim::flight::Flight;

use crate::{assert_near, assert_rotation, fly};

pub const EVERY_COMMAND: &str = "camera matrix\npitch 30\nyaw -0.125\nroll 1000000000\nforward 2\nright -1\nup 0.1\ndrag 1.5 -4\n\
    lookat 1 2 3  4 5 7  0 1 0\neye 1 2 3\nmatrix 1 2 3  4 5 6  7 8 10\nrepair on\nlevel\nhome\ndistance 3\nfov 45\n\
    clip 0.5 100\nspeed 30 2\ndent 2 -1\ncalm\nbreeze on\npause off\n\
    target 1 2 3\nangles 10 20 30\nblend 40 50 60 0.5\nplayer 9 8 7 6\nfault mirrored\nfault small-angle off\n\
    fault none\nswap on\nrange 4\narithmetic 3 decimals\narithmetic f32\nshake on\nrepair up\ncompare chase\n";

#[test]
fn every_command_is_written_as_it_is_read() {
    let text =
        format!("triad 1\n{EVERY_COMMAND}second yaw 3\ncompare off\nhold Up Shift Space 1.5\nwait 0.25\n");
    assert_eq!(Flight::parse(&text).unwrap().text(), text);
}

#[test]
fn text_as_people_type_and_paste_it_reads_as_clean_text_does() {
    let clean = Flight::parse("pitch -30\nhold Up PageUp 1.5\neye 1 2 3\n").unwrap();
    for messy in [
        "\u{feff}PITCH −30°\r\n\r\n  Hold\tup  PAGEUP 15e-1 # climb\r\neye 1, 2, 3",
        "triad 1\rpitch\u{a0}–30 °\rhold ↑ PgUp +1.5\reye 1. 2.0 3e0\r",
        "# a title\u{b}pitch -30º#tight\u{2028}hold PageUp Up 1.5\u{200b}\neye 1 2 3\n\n",
    ] {
        assert_eq!(Flight::parse(messy).unwrap(), clean, "{messy:?}");
    }
}

#[test]
fn running_time_is_rounded_and_not_each_line() {
    assert_eq!(fly("hold Up 1\nhold Up 1"), fly("hold Up 2"));
    assert_eq!(fly(&"hold Up 0.001\n".repeat(1000)), fly("hold Up 1"));
    assert_near(
        fly("wait 0.004\npress Up").pilot().pose().front(),
        fly("pitch 0.5").pilot().pose().front().into(),
        1e-15,
    );
}

#[test]
fn a_bad_line_gives_its_number_its_cause_and_a_fix() {
    for (line, cause, fix) in [
        ("ptich 30", "`ptich` is not a command", "`pitch`"),
        ("left 3", "not a command", "`right` with a negative"),
        ("My first flight", "not a command", "comment with #"),
        ("pitch", "takes one angle", "`pitch 30`"),
        ("pitch 1,5", "not a number", "with a point"),
        ("pitch 30deg", "not a number", "just `30`"),
        ("forward 30°", "not a number", "just `30`"),
        ("pitch 30\u{fffd}", "not a number", "UTF-8"),
        ("yaw NaN", "not a number", "plain number"),
        ("yaw inf", "too large", "1e9"),
        ("up 1.1e9", "too large", "1e9"),
        ("hold Up", "keys and then the seconds", "`hold Up E 1.5`"),
        ("hold Up E", "keys and then the seconds", "`hold Up E 1.5`"),
        ("hold Rihgt 1", "not a key", "`Right`"),
        ("press F12", "acts on the window", "delete it"),
        ("wait -1", "backwards", "zero or more"),
        ("wait 86400", "24 hours", "shorten"),
        ("lookat 1 2 3 1 2 3", "same point", "move one"),
        ("lookat 1 2 3 4 5 6 7", "six or nine", "`lookat 0 5"),
        ("triad 2", "format 2", "newer Triad"),
        ("camera tripod", "no camera called `tripod`", "matrix"),
        ("dent 7 0", "out of range", "-6 to 6"),
        ("lookat (0,1,2) (0,0,0)", "not a number", "brackets"),
        ("fault mirorred", "no mistake called", "`mirrored`"),
        ("second pitch 3", "only one camera", "compare"),
        ("arithmetic 1", "no arithmetic", "2 to 9"),
        ("clip 5 1", "not beyond near", "smaller"),
        ("breeze maybe", "neither", "`on` or `off`"),
    ] {
        let error = Flight::parse(&format!("wait 1\r\n\r\n{line}")).unwrap_err();
        assert!(error.line == 3 && error.cause.contains(cause) && error.fix.contains(fix), "{line}: {error}");
    }
}

#[test]
fn quoted_text_is_short_and_cannot_drive_a_terminal() {
    let message =
        Flight::parse(&format!("\u{1b}[2J\u{202e}{}", "x".repeat(100_000))).unwrap_err().to_string();
    assert!(message.len() < 600 && !message.contains(['\u{1b}', '\u{202e}']), "{message}");
}

#[test]
fn scrambled_flights_fail_cleanly_or_fly_finitely() {
    let mut random = fastrand::Rng::with_seed(7);
    let oddities = ["0", "-0", "1e9", "-1e9", "1e-320", "°", "−", "#", "", "é", "\0", "off", "Up"];
    let mut flown = 0;
    for _ in 0..600 {
        let mut lines: Vec<Vec<&str>> =
            EVERY_COMMAND.lines().map(|line| line.split_whitespace().collect()).collect();
        random.shuffle(&mut lines);
        for _ in 0..random.usize(0..4) {
            let line = random.choice(&mut lines).unwrap();
            let word = random.usize(..line.len());
            line[word] = oddities[random.usize(..oddities.len())];
        }
        let text: String = lines.iter().map(|line| line.join(" ") + "\n").collect();
        if let Ok(flight) = Flight::parse(&text) {
            let rig = *flight.replay(|_| {}).pilot();
            assert!(rig.pose().view().iter().all(|cell| cell.is_finite()), "{text}");
            if rig.repair && rig.camera.faults().iter().count() == 0 {
                assert_rotation(&rig.pose().m);
            }
            flown += 1;
        }
    }
    assert!(flown > 100);
}
