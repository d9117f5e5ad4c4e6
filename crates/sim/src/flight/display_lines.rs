//! Reads and writes the flight lines that say how the world is shown.

use std::fmt::{self, Display, Formatter};

use triad_camera::convention::Convention;
use triad_camera::rotation::Vec3;
use triad_camera::spaces::Space;
use triad_text::markdown;

use super::error::LineError;
use super::words::{after_name, angle, number, one_of, within};
use super::write::triple;
use crate::display::{
    Arrangement, Construction, DisplayChange, Figure, FigureKind, OutsideView, PanelPart, SPACE_NAMES, Style,
};

/// A caption is a few sentences. A longer one would be too small to read.
const MAX_CAPTION_BYTES: usize = 2000;
/// A caption is written on one line, and this stands for a line break in it.
const LINE_BREAK: &str = " // ";

/// Returns `Ok(None)` if `name` is not such a line, or if it has the wrong number of arguments.
pub(super) fn read(name: &str, arguments: &[&str]) -> Result<Option<DisplayChange>, LineError> {
    let is_just = |word: &str| matches!(arguments, [only] if only.eq_ignore_ascii_case(word));
    Ok(Some(match (name, arguments) {
        ("convention", _) if is_just("default") => DisplayChange::Convention(None),
        ("convention", [word]) => DisplayChange::Convention(Some(one_of(
            word,
            "convention",
            Convention::OF_PROGRAMS.into_iter(),
            Convention::name,
        )?)),
        ("point", _) if is_just("off") => DisplayChange::Point(None),
        ("point", [x, y, z]) => DisplayChange::Point(Some(Vec3::new(number(x)?, number(y)?, number(z)?))),
        ("view", _) if is_just("default") => DisplayChange::Arrangement(None),
        ("view", [word]) => DisplayChange::Arrangement(Some(one_of(
            word,
            "view",
            Arrangement::ALL.into_iter(),
            Arrangement::name,
        )?)),
        ("show", _) if is_just("default") => DisplayChange::Panels(None),
        ("show", _) if is_just("none") => DisplayChange::Panels(Some([].into())),
        ("show", [_, ..]) => {
            let part = |word: &&str| one_of(word, "panel", PanelPart::ALL.into_iter(), PanelPart::name);
            DisplayChange::Panels(Some(arguments.iter().map(part).collect::<Result<_, _>>()?))
        }
        ("outside", _) if is_just("default") => DisplayChange::Outside(None),
        ("outside", [yaw, pitch]) => outside(yaw, pitch, None)?,
        ("outside", [yaw, pitch, distance]) => outside(yaw, pitch, Some(distance))?,
        ("style", [word]) => {
            DisplayChange::Style(one_of(word, "style", Style::ALL.into_iter(), Style::name)?)
        }
        ("space", [word]) => DisplayChange::Space(match number(word) {
            Ok(place) => Space(within(place, Space::WORLD.0..=Space::NDC.0, "the place between the spaces")?),
            Err(_) => one_of(word, "space", SPACE_NAMES.into_iter(), |(name, _)| name)?.1,
        }),
        ("construct", _) if is_just("off") => DisplayChange::Construction(None),
        ("construct", [word]) => DisplayChange::Construction(Some(
            one_of(word, "stage of a look-at", Construction::NAMES.into_iter(), |(name, _)| name)?.1,
        )),
        ("figure", _) if is_just("off") => DisplayChange::Figure(None),
        ("figure", [name, words @ ..]) => DisplayChange::Figure(Some(figure(name, words)?)),
        _ => return Ok(None),
    }))
}

fn figure(name: &str, words: &[&str]) -> Result<Figure, LineError> {
    let kind = one_of(name, "figure", FigureKind::ALL.into_iter(), FigureKind::name)?;
    if words.len() != kind.inputs().len() {
        let cause = format!("the figure `{}` has the wrong count of numbers", kind.name());
        return Err(LineError::new(cause, format!("give it {}", kind.inputs().join(" "))));
    }
    let mut numbers = [0.0; 8];
    for (input, word) in numbers.iter_mut().zip(words) {
        *input = within(number(word)?, -kind.limit()..=kind.limit(), "a figure's number")?;
    }
    Ok(Figure { kind, numbers })
}

fn outside(yaw: &str, pitch: &str, distance: Option<&str>) -> Result<DisplayChange, LineError> {
    Ok(DisplayChange::Outside(Some(OutsideView {
        yaw: angle(yaw)?,
        pitch: within(angle(pitch)?, OutsideView::PITCHES, "the outside view's pitch")?,
        distance: distance
            .map(|word| within(number(word)?, OutsideView::DISTANCES, "the outside view's distance"))
            .transpose()?,
    })))
}

/// Reads a whole `caption` line.
pub(super) fn read_caption(line: &str) -> Result<DisplayChange, LineError> {
    let text = after_name(line);
    if text.len() > MAX_CAPTION_BYTES {
        let cause = format!("the caption is over the limit of {MAX_CAPTION_BYTES} bytes");
        return Err(LineError::new(cause, "split it into several captions"));
    }
    if text.contains('\u{fffd}') {
        return Err(LineError::new("the caption has a character that cannot be read", triad_text::NOT_UTF_8));
    }
    let text = text.replace(LINE_BREAK, "\n");
    markdown::check(&text).map_err(|error| LineError::new(error.cause, error.fix))?;
    Ok(DisplayChange::Caption((!text.is_empty()).then(|| text.into())))
}

/// Returns the name that `names` has for `value`, if it has one.
fn name_of<T: PartialEq>(names: &[(&'static str, T)], value: &T) -> Option<&'static str> {
    names.iter().find(|(_, other)| other == value).map(|(name, _)| *name)
}

/// Formats the change as a line of a flight file.
impl Display for DisplayChange {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Convention(choice) => {
                write!(f, "convention {}", choice.map_or("default", Convention::name))
            }
            Self::Caption(None) => write!(f, "caption"),
            Self::Caption(Some(text)) => write!(f, "caption {}", text.replace('\n', LINE_BREAK)),
            Self::Point(point) => write!(f, "point {}", point.map_or("off".into(), triple)),
            Self::Arrangement(choice) => write!(f, "view {}", choice.map_or("default", Arrangement::name)),
            Self::Panels(None) => write!(f, "show default"),
            Self::Panels(Some(parts)) if parts.is_empty() => write!(f, "show none"),
            Self::Panels(Some(parts)) => {
                write!(f, "show {}", parts.iter().map(|part| part.name()).collect::<Vec<_>>().join(" "))
            }
            Self::Outside(None) => write!(f, "outside default"),
            Self::Outside(Some(OutsideView { yaw, pitch, distance })) => {
                write!(
                    f,
                    "outside {yaw} {pitch}{}",
                    distance.map_or(String::new(), |metres| format!(" {metres}"))
                )
            }
            Self::Figure(None) => write!(f, "figure off"),
            Self::Figure(Some(figure)) => {
                write!(f, "figure {}", figure.kind.name())?;
                figure.inputs().iter().try_for_each(|number| write!(f, " {number}"))
            }
            Self::Style(style) => write!(f, "style {}", style.name()),
            Self::Space(space) => match name_of(&SPACE_NAMES, space) {
                Some(name) => write!(f, "space {name}"),
                None => write!(f, "space {}", space.0),
            },
            Self::Construction(stage) => {
                write!(
                    f,
                    "construct {}",
                    stage.and_then(|stage| name_of(&Construction::NAMES, &stage)).unwrap_or("off")
                )
            }
        }
    }
}
