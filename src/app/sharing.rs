//! Makes a link from what is on the screen, and puts what a link holds on the screen.

use std::str::FromStr;

use anyhow::{Context, anyhow, bail, ensure};
use triad_camera::convention::Convention;
use triad_check::printout::{AngleUnit, Choices, Order, Role, parse_point};
use triad_sim::display::{Arrangement, DisplayChange, DisplayState, OutsideView};
use triad_sim::flight::{Flight, Line, line_texts};
use triad_sim::input::Command;
use triad_sim::lesson::Lesson;
use triad_sim::race::{Course, Race};
use triad_sim::simulator::{Activity, LessonAction, StepAction};
use triad_sim::steps::Steps;
use triad_sim::world::Rigs;
use triad_text::{markdown, quoted};

use super::link::Link;
use super::{App, Opening, Platform};

impl<P: Platform> App<P> {
    /// A link to the present pose, race, steps, paste or lesson page, with the views as they are arranged now.
    pub(super) fn link(&self) -> Link {
        let mut link = Link::default();
        match self.simulator.activity() {
            _ if let Some(race) = self.simulator.world().race() => match race.final_seconds() {
                Some(_) => link.set("rival", race.flight_text()),
                None if race.course.is_built_in() => link.set("race", &race.course.name),
                None => link.set("flight", Command::Race(Some(race.course.clone()))),
            },
            Activity::TakingLesson(session) => {
                match session.lesson.number() {
                    Some(_) => link.set("lesson", &session.lesson.name),
                    None => link.set("lessonfile", &self.lesson_file),
                }
                link.set("page", session.index + 1);
                if session.is_presented {
                    link.set("present", "");
                }
            }
            Activity::ChoosingLesson => link.set("lesson", ""),
            Activity::FlyingProgram(_) => {
                self.code.add_to_link(&mut link);
                return link;
            }
            Activity::Pasting => {
                let (text, choices) = self.overlay.paste();
                link.set("explain", text);
                if let Some(point) = choices.point {
                    link.set("point", format!("{},{},{}", point.x, point.y, point.z));
                }
                let names = [
                    ("order", choices.order.map(Order::name)),
                    ("role", choices.role.map(Role::name)),
                    ("angles", choices.angles.map(AngleUnit::name)),
                    ("convention", choices.convention.map(Convention::name)),
                ];
                for (parameter, name) in names {
                    if let Some(name) = name {
                        link.set(parameter, name);
                    }
                }
            }
            Activity::Stepping | Activity::Presenting(_) => {
                let steps = &self.simulator.stepper().steps;
                link.set("pose", self.pose_text(steps.rigs_after(0), !steps.sets_the_display()));
                link.set("steps", text_of(steps.lines()));
                link.set("done", steps.done());
            }
            Activity::Flying | Activity::Playing(_) | Activity::Replaying(_) => {
                link.set("pose", self.pose_text(self.simulator.world().rigs(), true));
            }
        }
        let display = self.simulator.world().display();
        link.set("view", display.arrangement_or_default().name());
        if let Some(OutsideView { yaw, pitch, distance }) = display.outside {
            let numbers = [yaw, pitch].into_iter().chain(distance).map(|number| format!("{number:.2}"));
            link.set("outside", numbers.collect::<Vec<_>>().join(" "));
        }
        link
    }

    /// The flight lines that take a new camera to `rigs`, and set the water as it is now.
    /// With `has_display`, they also set the display, apart from the views, which have parameters of their own.
    fn pose_text(&self, rigs: &Rigs, has_display: bool) -> String {
        let pool = self.simulator.world().pool();
        let mut commands = rigs.commands_from(&Rigs::default());
        if !pool.has_breeze() {
            commands.push(Command::Calm);
        }
        if pool.paused {
            commands.push(Command::Pause(true));
        }
        if has_display {
            let convention = Some(self.overlay.convention(&self.simulator))
                .filter(|shown| matches!(shown, Convention::OpenGl | Convention::ZUp));
            let display = DisplayState {
                convention,
                arrangement: None,
                outside: None,
                ..self.simulator.world().display().clone()
            };
            commands.extend(display.commands_from(&DisplayState::default()));
        }
        text_of(&commands.into_iter().map(Line::Do).collect::<Vec<_>>())
    }

    /// Opens the text after `#` in an address. A link that cannot be read is reported, and changes nothing.
    pub fn open_link(&mut self, fragment: &str) {
        if let Err(problem) = Link::parse(fragment).and_then(|link| self.show_link(&link)) {
            self.report_problem(&format!("This link cannot be opened: {problem:#}"));
        }
    }

    fn show_link(&mut self, link: &Link) -> anyhow::Result<()> {
        let subjects = ["lesson", "lessonfile", "flight", "race", "rival", "pose", "explain", "code"];
        ensure!(
            subjects.iter().filter(|name| link.has(name)).count() <= 1,
            "it may have only one of {}",
            subjects.join(", ")
        );
        ensure!(link.has("pose") || !link.has("steps"), "its `steps` need a `pose` to start from");
        let view = choice(link, "view", Arrangement::ALL, Arrangement::name)?;
        let outside = link.get("outside").map(outside_view).transpose()?;
        let present = link.has("present");

        if link.get("lesson") == Some("") {
            self.open(Opening::LessonList);
        } else if link.has("lesson") || link.has("lessonfile") {
            self.show_linked_lesson(link)?;
        } else if let Some(text) = link.get("flight") {
            self.play_text("flight", text, present)?;
        } else if let Some(name) = link.get("race") {
            let course = Course::named(name).map_err(|error| anyhow!("{}; {}", error.cause, error.fix))?;
            self.simulator.reset();
            self.simulator.command(&Command::Race(Some(course)));
        } else if let Some(text) = link.get("rival") {
            let flight = Flight::parse(text).map_err(|error| anyhow!("rival:{error}"))?;
            let run = Race::of_flight(&flight).context("its `rival` does not finish a race with a time")?;
            self.simulator.reset();
            self.simulator.race_against(run);
        } else if let Some(pose) = link.get("pose") {
            self.show_linked_pose(pose, link)?;
        } else if let Some(text) = link.get("explain") {
            let choices = Choices {
                order: choice(link, "order", Order::ALL, Order::name)?,
                role: choice(link, "role", Role::ALL, Role::name)?,
                convention: choice(link, "convention", Convention::OF_PRINTOUTS, Convention::name)?,
                angles: choice(link, "angles", AngleUnit::ALL, AngleUnit::name)?,
                point: link.get("point").map(parse_point).transpose().map_err(anyhow::Error::msg)?,
            };
            self.open(Opening::Paste(text.into(), choices));
        } else if ["code", "language", "task", "assignment"].iter().any(|name| link.has(name)) {
            self.show_linked_code(link)?;
        } else if !link.has("embed") {
            self.open(Opening::FreeFlight);
        }
        self.overlay.is_embedded = link.has("embed");
        self.overlay.is_hidden = link.has("bare");
        if view.is_some() {
            self.simulator.command(&DisplayChange::Arrangement(view).into());
        }
        if outside.is_some() {
            self.simulator.command(&DisplayChange::Outside(outside).into());
        }
        Ok(())
    }

    fn show_linked_lesson(&mut self, link: &Link) -> anyhow::Result<()> {
        let page: Option<usize> = number(link, "page")?;
        let file = link.get("lessonfile");
        let lesson = match (file, link.get("lesson").unwrap_or_default()) {
            (Some(text), _) => super::files::parse_lesson("lessonfile", text)?,
            (None, name) => Lesson::built_in(name).with_context(|| {
                format!("there is no lesson called {}; the Lessons tab lists them", quoted(name))
            })?,
        };
        // This starts the download of the typesetter, which the page waits for before it draws.
        if lesson.is_markdown {
            markdown::read("", markdown::Kind::Prose);
        }
        let pages = lesson.pages.len();
        ensure!(page.is_none_or(|page| (1..=pages).contains(&page)), "this lesson's pages are 1 to {pages}");
        if let Some(text) = file {
            self.lesson_file = text.into();
        }
        match page {
            Some(page) => {
                self.simulator.open_page(lesson, page - 1);
                self.simulator.apply_lesson_action(LessonAction::Present(link.has("present")));
            }
            None => self.open(Opening::Lesson { lesson, present: link.has("present") }),
        }
        Ok(())
    }

    /// Steps from a link are presented, so that they never replace the user's own list.
    fn show_linked_pose(&mut self, pose: &str, link: &Link) -> anyhow::Result<()> {
        let mut rigs = Rigs::default();
        let mut commands = Vec::new();
        for line in Flight::parse(pose).map_err(|error| anyhow!("pose:{error}"))?.lines {
            let Line::Do(command) = line else {
                bail!("a `pose` takes no time; use `flight` for `hold`, `press` and `wait`")
            };
            rigs.apply(&command);
            commands.push(command);
        }
        let mut steps = None;
        if let Some(text) = link.get("steps") {
            let flight = Flight::parse_after(&rigs, Convention::DirectX, text)
                .map_err(|error| anyhow!("steps:{error}"))?;
            steps.insert(Steps::of_flight(rigs, &flight)?).seek(number(link, "done")?.unwrap_or(0));
        }
        self.simulator.reset();
        self.simulator.jump_by(&commands);
        if let Some(steps) = steps {
            let done = steps.done();
            self.simulator.set_talk(steps);
            self.simulator.start_presenting();
            self.simulator.apply_step_action(StepAction::Seek(done));
        }
        Ok(())
    }
}

fn text_of(lines: &[Line]) -> String {
    line_texts(lines).into_iter().map(|line| line + "\n").collect()
}

fn choice<T: Copy, const N: usize>(
    link: &Link,
    parameter: &str,
    all: [T; N],
    name: fn(T) -> &'static str,
) -> anyhow::Result<Option<T>> {
    let Some(value) = link.get(parameter) else { return Ok(None) };
    let found = all.into_iter().find(|&choice| name(choice).eq_ignore_ascii_case(value));
    found.map(Some).with_context(|| format!("its `{parameter}` must be one of {}", all.map(name).join(", ")))
}

fn number<T: FromStr>(link: &Link, parameter: &str) -> anyhow::Result<Option<T>> {
    let parse =
        |value: &str| value.parse().ok().with_context(|| format!("its `{parameter}` must be a whole number"));
    link.get(parameter).map(parse).transpose()
}

fn outside_view(text: &str) -> anyhow::Result<OutsideView> {
    let number = |word: &str| word.parse().ok().filter(|number: &f64| number.is_finite());
    let numbers: Option<Vec<f64>> = text.split([' ', ',']).map(number).collect();
    let (yaw, pitch, distance) = match numbers.unwrap_or_default()[..] {
        [yaw, pitch] => (yaw, pitch, None),
        [yaw, pitch, distance] => (yaw, pitch, Some(distance)),
        _ => bail!("its `outside` must be three numbers: yaw, pitch and distance"),
    };
    Ok(OutsideView { yaw, pitch, distance }.within_limits())
}
