//! Recognises a lens that is given by its settings, in a call or as named fields.

use std::f64::consts::{FRAC_PI_2, PI};

use super::entry::Entry;
use super::field::Field;
use super::{Content, Orders, Pool, Purpose, Thing};
use crate::printout::syntax::Number;
use crate::printout::words::Words;
use crate::printout::{AngleUnit, PastedLens};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opening {
    /// A perspective with this field of view.
    Angle {
        angle: Number,
        /// The unit that the function takes, if the text shows it.
        unit: Option<AngleUnit>,
        is_horizontal: bool,
        /// `None` if the text does not give the aspect.
        aspect: Option<Number>,
    },
    /// Left, right, bottom and top. For a perspective, they are measured on the near plane.
    Sides { sides: [f64; 4], is_perspective: bool },
    /// The left, right, bottom and top of a perspective, measured at a distance of 1.
    Slopes([f64; 4]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LensSettings {
    pub opening: Opening,
    /// Near and far, unless the text gives neither.
    pub clip: Option<[f64; 2]>,
    /// Whether the function is known to give depths from 0 to 1.
    pub has_depth_from_zero: bool,
}

pub(super) fn lens(pool: &mut Pool) -> Option<Thing> {
    let has_unknown_clip = pool.has_unknown(Field::Near) || pool.has_unknown(Field::Far);
    // A field of view means something without near and far, but the sides of a frustum do not.
    let (first, opening) = angle(pool)
        .or_else(|| side_angles(pool))
        .or_else(|| if has_unknown_clip { None } else { sides(pool) })?;
    let words = first.words();
    let mut take = |field| pool.take(field, Some(first.scope)).map(|entry| entry.numbers[0].value);
    let mut notes = Vec::new();
    let clip = match (take(Field::Near), take(Field::Far), opening) {
        _ if has_unknown_clip => None,
        (Some(near), far, _) => Some([near, far.unwrap_or(f64::INFINITY)]),
        (None, Some(far), _) => {
            let near = PastedLens::ASSUMED_CLIP[0];
            notes.push(format!("The text gives no near, so it was taken to be {near}."));
            Some([near, far])
        }
        (_, _, Opening::Sides { is_perspective: false, .. }) => Some([-1.0, 1.0]),
        _ => None,
    };
    let has_depth_from_zero = words
        .has("zo xmmatrix d3dx perspectiverh perspectivelh orthographicrh orthographiclh")
        && !words.has("gl no");
    let content = Content::Lens(LensSettings { opening, clip, has_depth_from_zero });
    let thing = Thing::new(
        &Entry { label: String::new(), heading: String::new(), ..first },
        content,
        Orders::as_written(),
    );
    let is_guess = matches!(opening, Opening::Sides { is_perspective: false, .. })
        && !words.has("ortho orthographic xmag");
    notes.extend(is_guess.then(|| "The text does not say which kind of lens has these sides. For a perspective, put `frustum:` before them.".into()));
    Some(Thing { purpose: Purpose::Projection, notes, ..thing })
}

fn angle(pool: &mut Pool) -> Option<(Entry, Opening)> {
    let fov = pool.take(Field::VerticalFov, None).or_else(|| pool.take(Field::HorizontalFov, None))?;
    let angle = fov.numbers[0];
    let is_horizontal = fov.field == Some(Field::HorizontalFov);
    let unit = unit_of(&fov.words(), &fov.call);
    let mut aspect = pool.take(Field::Aspect, Some(fov.scope)).map(|aspect| aspect.numbers[0]);
    if let Some(across) =
        pool.take(Field::HorizontalFov, Some(fov.scope)).filter(|_| aspect.is_none() && !is_horizontal)
    {
        let unit = unit.unwrap_or_else(|| likely_unit(angle));
        let half_size = |angle: Number| (unit.to_radians(angle.value) / 2.0).tan();
        aspect = Some(Number::exact(half_size(across.numbers[0]) / half_size(angle)));
    }
    if aspect.is_none()
        && let Some([width, height]) = pool.take_all([Field::Width, Field::Height])
    {
        aspect = Some(Number::exact(width.numbers[0].value / height.numbers[0].value));
    }
    Some((fov, Opening::Angle { angle, unit, is_horizontal, aspect }))
}

/// Returns the unit in which a library takes its field of view.
fn unit_of(words: &Words, function: &str) -> Option<AngleUnit> {
    let function_words = Words::of(function);
    if function_words.has("glu perspectivecamera perspectivem createperspectiveprojection")
        || function.ends_with("Matrix4x4.Perspective")
        || words.has("deg degrees")
    {
        Some(AngleUnit::Degrees)
    } else {
        let takes_radians = function_words.has("glm xmmatrix d3dx perspectiverh perspectivelh perspective3 perspmat3 newperspective createperspectivefieldofview");
        (takes_radians || words.has("rad radians")).then_some(AngleUnit::Radians)
    }
}

/// Guesses the unit of a field of view. One in radians is always below π.
pub fn likely_unit(angle: Number) -> AngleUnit {
    angle.unit.unwrap_or(if angle.value.abs() < PI { AngleUnit::Radians } else { AngleUnit::Degrees })
}

/// Reads the four angles with which OpenXR describes one eye of a headset.
fn side_angles(pool: &mut Pool) -> Option<(Entry, Opening)> {
    let is_left_angle = |(_, entry): &(usize, Entry)| {
        entry.field == Some(Field::Left)
            && (-FRAC_PI_2..0.0).contains(&entry.numbers[0].value)
            && entry.words().has("fov angle")
            && !entry.words().has("tan")
    };
    if !pool.entries.iter().any(is_left_angle) {
        return None;
    }
    let angles = pool.take_all([Field::Left, Field::Right, Field::Bottom, Field::Top])?;
    let tangents = angles.each_ref().map(|angle| angle.numbers[0].value.tan());
    Some((angles[0].clone(), Opening::Slopes(tangents)))
}

fn sides(pool: &mut Pool) -> Option<(Entry, Opening)> {
    let value = |entry: &Entry| entry.numbers[0].value;
    let centred = |x: f64, y: f64| [-x, x, -y, y];
    // Four sides alone could also be a window's, or the tangents of a headset's angles.
    let is_lens = pool.is_call || pool.has(Field::Near);
    let (first, sides) = if is_lens
        && let Some(sides) = pool.take_all([Field::Left, Field::Right, Field::Bottom, Field::Top])
    {
        (sides[0].clone(), sides.each_ref().map(value))
    } else if let Some([x, y]) = pool.take_all([Field::HalfWidth, Field::HalfHeight]) {
        (x.clone(), centred(value(&x), value(&y)))
    } else if pool.is_call
        && let Some([width, height]) = pool.take_all([Field::Width, Field::Height])
    {
        (width.clone(), centred(value(&width) / 2.0, value(&height) / 2.0))
    } else {
        return None;
    };
    let is_perspective =
        first.words().has("frustum perspective") && !Words::of(&first.call).has("ortho orthographic");
    Some((first, Opening::Sides { sides, is_perspective }))
}

/// Returns the intrinsics that are given as `fx`, `fy`, `cx` and `cy`.
pub(super) fn intrinsics(pool: &mut Pool) -> Option<Thing> {
    let centre_fields = [Field::Cx, Field::Cy];
    let has_centre = centre_fields.into_iter().all(|field| pool.has(field));
    let middle = pool.value(Field::Width).zip(pool.value(Field::Height)).map(|(x, y)| [x / 2.0, y / 2.0]);
    if !has_centre && middle.is_none() {
        return None;
    }
    // A lone focal length with no principal point is often in millimetres, so it is not taken as pixels.
    let [fx, fy] = pool.take_all([Field::Fx, Field::Fy]).or_else(|| {
        let focal_length = has_centre.then(|| pool.take(Field::FocalLength, None))??;
        Some([focal_length.clone(), focal_length])
    })?;
    let [cx, cy] = match pool.take_all(centre_fields) {
        Some(centre) => centre.map(|entry| entry.numbers[0]),
        None => middle?.map(Number::exact),
    };
    let [zero, one] = [0.0, 1.0].map(Number::exact);
    let numbers = vec![fx.numbers[0], zero, cx, zero, fy.numbers[0], cy, zero, zero, one];
    // Such records often repeat the focal length as a field of view, which would be a second lens.
    pool.take(Field::HorizontalFov, None);
    pool.take(Field::VerticalFov, None);
    let mut thing =
        Thing::new(&Entry { label: String::new(), ..fx }, Content::Matrix(numbers), Orders::as_written());
    thing.words = Words::of("intrinsics");
    if !has_centre {
        thing
            .notes
            .push("The text gives no cx and cy, so they were taken to be the middle of the picture.".into());
    }
    Some(thing)
}
