//! What a printout means, once the choices that its text leaves open have been made.

use nalgebra::UnitQuaternion;
use triad_camera::attitude::quaternion;
use triad_camera::camera::Pose;
use triad_camera::convention::Convention;
use triad_camera::rotation::{Mat3, Mat4, Vec3, block, repair};
use triad_camera::view_matrix::ViewMatrix;
use triad_text::numbers::short;

use super::shape::{Problem, Shape, is_affine, slack};
use super::{Order, Perspective, Printout, Unreadable, remarks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    View,
    Camera,
}

impl Role {
    pub const ALL: [Self; 2] = [Self::View, Self::Camera];

    /// As `--role` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::View => "view",
            Self::Camera => "camera",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::View => "A view matrix",
            Self::Camera => "The camera's own transform",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::View => "a view, which carries the world into the camera's coordinates",
            Self::Camera => "the camera's own transform, which places it in the world",
        }
    }
}

/// What the user knows about a printout. The rest is assumed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub order: Option<Order>,
    pub role: Option<Role>,
    pub convention: Option<Convention>,
}

/// The numbers in one order, unrepaired.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub order: Order,
    /// As it multiplies column vectors.
    pub matrix: Mat4,
    pub translation: Option<Vec3>,
}

impl Reading {
    pub fn rotation(&self) -> Mat3 {
        block(&self.matrix)
    }
}

/// In the printout's own coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PastedCamera {
    pub eye: Option<Vec3>,
    /// Right, up and front, as rows.
    pub axes: Mat3,
    /// The same axes in Triad's world.
    pub m: Mat3,
    /// Whether `m` is a rotation but for rounding, and so has angles.
    pub is_rigid: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// The one explained, and then the others that fit.
    pub readings: Vec<Reading>,
    /// What settles the order, if the text does.
    pub settled_by: Option<&'static str>,
    pub role: Role,
    pub convention: Convention,
    pub problems: Vec<Problem>,
    pub headline: String,
    pub remarks: Vec<String>,
    pub camera: Option<PastedCamera>,
    pub perspective: Option<Perspective>,
    /// The rows and columns that the numbers fill.
    pub size: [usize; 2],
}

impl Printout {
    pub fn explain(&self, choices: Choices) -> Result<Explanation, Unreadable> {
        let (order, count) = (choices.order.unwrap_or(self.orders[0]), self.numbers.len());
        if !self.possible_orders().contains(&order) {
            return Err(Unreadable::Order { count, order });
        }
        let others = self.orders.iter().copied().filter(|&other| other != order);
        let readings: Vec<Reading> =
            std::iter::once(order).chain(others).map(|order| self.reading(order)).collect();
        let matrix = readings[0].matrix;
        let problems = self.problems(&matrix);
        let perspective = Perspective::of(&matrix)
            .filter(|_| problems == [Problem::Projection] && !Perspective::is_an_inverse(&matrix));
        let by_its_aim =
            |lens: Perspective| if lens.axes.m33 > 0.0 { Convention::DirectX } else { Convention::OpenGl };
        let assumed = perspective
            .filter(|lens| !lens.has_a_view())
            .map(by_its_aim)
            .or(self.convention)
            .unwrap_or(Convention::OpenGl);

        let mut explanation = Explanation {
            settled_by: self.settled_by.filter(|_| order == self.orders[0]),
            role: choices.role.unwrap_or(self.role),
            convention: choices.convention.unwrap_or(assumed),
            headline: String::new(),
            remarks: Vec::new(),
            camera: None,
            size: [if count == 16 { 4 } else { 3 }, if count >= 12 { 4 } else { 3 }],
            readings,
            problems,
            perspective,
        };
        explanation.camera = explanation.find_camera();
        (explanation.headline, explanation.remarks) = remarks::describe(self, &explanation);
        Ok(explanation)
    }

    fn reading(&self, order: Order) -> Reading {
        let matrix = order.matrix(&self.numbers);
        Reading { order, matrix, translation: (self.numbers.len() >= 12).then(|| matrix.column(3).xyz()) }
    }

    fn problems(&self, matrix: &Mat4) -> Vec<Problem> {
        if !matrix.iter().all(|cell| cell.is_finite()) {
            vec![Problem::NotFinite]
        } else if self.is_quaternion() {
            let length = self.quaternion_length();
            let excuse: f64 = self.numbers.iter().map(|&part| part.abs() * slack(self.precision, part)).sum();
            Vec::from_iter(((length - 1.0).abs() > excuse.min(0.2)).then_some(Problem::Scaled))
        } else if is_affine(matrix, self.precision) {
            Shape::of(matrix, self.precision).problems()
        } else {
            vec![Problem::Projection]
        }
    }

    pub(super) fn quaternion_length(&self) -> f64 {
        nalgebra::DVectorView::from(&self.numbers[..]).norm()
    }
}

impl Explanation {
    /// The depth that a projection gives to its near plane, or to its far one if reversed.
    pub fn least_depth(&self) -> f64 {
        let is_reversed = self.perspective.is_some_and(|lens| lens.is_reversed());
        if self.convention == Convention::DirectX || is_reversed { 0.0 } else { -1.0 }
    }

    /// Whether camera or view makes a difference.
    pub fn has_a_role(&self) -> bool {
        self.camera.is_some() && self.perspective.is_none()
    }

    /// Of the matrix as it stands, if that is a rotation.
    pub fn quaternion(&self) -> Option<UnitQuaternion<f64>> {
        self.problems.is_empty().then(|| quaternion(&self.readings[0].rotation().transpose()))
    }

    /// A projection's numbers, each with its name.
    pub fn lens_facts(&self) -> Vec<(&'static str, String)> {
        let Some(lens) = self.perspective else { return Vec::new() };
        let [near, far] = lens.clip(self.least_depth());
        let metres = |metres: f64| {
            if metres.is_finite() {
                short(metres, if metres < 10.0 { 4 } else { 1 })
            } else {
                "infinite".into()
            }
        };
        vec![
            ("field of view", format!("{}° high", short(lens.field_of_view.to_degrees(), 2))),
            ("aspect", short(lens.aspect, 3)),
            ("near", metres(near)),
            ("far", metres(far)),
        ]
    }

    fn find_camera(&self) -> Option<PastedCamera> {
        let (reading, convention) = (self.readings[0], self.convention);
        let signed = |rows: Mat3| Mat3::from_diagonal(&convention.camera_signs()) * rows;
        let (axes, eye) = match (self.perspective, self.role) {
            (Some(lens), _) => lens.has_a_view().then_some((lens.axes, Some(lens.eye)))?,
            _ if self.problems.contains(&Problem::Projection) => return None,
            (None, Role::Camera) => (signed(reading.rotation().transpose()), reading.translation),
            (None, Role::View) => (
                signed(reading.rotation()),
                reading.translation.and_then(|shift| ViewMatrix { m: reading.rotation(), shift }.eye()),
            ),
        };
        let m = axes * Mat3::from_diagonal(&convention.world_signs());
        let keeps_shape =
            !self.problems.iter().any(|problem| matches!(problem, Problem::Scaled | Problem::Sheared));
        let is_finite =
            !self.problems.contains(&Problem::NotFinite) && eye.is_none_or(|eye| eye.sum().is_finite());
        is_finite.then_some(PastedCamera { eye, axes, m, is_rigid: keeps_shape && m.determinant() > 0.0 })
    }

    /// Where the camera is in Triad's world. Without a translation it stands at the start.
    pub fn pose(&self) -> Option<Pose> {
        let camera = self.camera?;
        let m = match (camera.is_rigid, self.role) {
            (true, _) => repair(&camera.m),
            (false, Role::View) => camera.m,
            // A camera that is twice as large sees a world half the size.
            (false, Role::Camera) => camera.m.transpose().try_inverse().unwrap_or(camera.m),
        };
        let eye = camera.eye.map_or(Pose::default().eye, |eye| self.convention.convert_point(eye));
        Some(Pose { eye, m })
    }
}
