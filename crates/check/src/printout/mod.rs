//! Matrices and quaternions as libraries print them: reading one, and saying what it is.

mod explanation;
mod order;
mod perspective;
mod precision;
mod remarks;
mod shape;
mod tokens;

use triad_camera::convention::Convention;
use triad_text::counted;

use tokens::Scan;

pub use explanation::{Choices, Explanation, PastedCamera, Reading, Role};
pub use order::Order;
pub use perspective::Perspective;
pub(crate) use precision::Precision;
pub use shape::Problem;
pub(crate) use shape::is_affine;
pub(crate) use tokens::{scan, with_decimal_points};

pub const MAX_BYTES: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("the text is over the limit of {} KiB; paste one matrix alone", MAX_BYTES >> 10)]
    TooLong,
    #[error(
        "found {}, but a quaternion has 4, a 3×3 matrix 9, a 3×4 12 and a 4×4 16{}",
        counted(*.0, "number"),
        if *.0 > 16 { "; paste one matrix alone" } else { "" }
    )]
    Count(usize),
    #[error("it has `{0}` in it, and formulas are not worked out; paste the numbers that they give")]
    Formula(&'static str),
    #[error("found 4 numbers, but as a 2×2 matrix, and a camera needs 3×3 or more")]
    TwoByTwo,
    #[error("{count} numbers cannot be read {}", .order.description())]
    Order { count: usize, order: Order },
}

/// The numbers of one matrix or quaternion, with whatever the text around them gives away.
#[derive(Clone, Debug, PartialEq)]
pub struct Printout {
    numbers: Vec<f64>,
    precision: Precision,
    /// Likeliest first.
    orders: Vec<Order>,
    settled_by: Option<&'static str>,
    role: Role,
    convention: Option<Convention>,
    has_decimal_commas: bool,
}

impl Printout {
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        if text.len() > MAX_BYTES {
            return Err(Unreadable::TooLong);
        }
        let fits = |scan: &Scan| !Order::possible(scan.numbers.len()).is_empty();
        let with_commas = with_decimal_points(text).map(|text| scan(&text)).filter(fits);
        let (has_decimal_commas, scan) = (with_commas.is_some(), with_commas.unwrap_or_else(|| scan(text)));
        let is_called = |function: &&str| {
            scan.types.iter().any(|name| name.trim_end_matches('f').eq_ignore_ascii_case(function))
        };
        if let Some(function) = ["cos", "sin", "tan", "sqrt"].into_iter().find(is_called) {
            return Err(Unreadable::Formula(function));
        } else if !fits(&scan) {
            return Err(Unreadable::Count(scan.numbers.len()));
        } else if scan.groups == [2, 2] {
            return Err(Unreadable::TwoByTwo);
        }
        let numbers: Vec<f64> = scan.numbers.iter().map(|number| number.value).collect();
        // Unity has printed quaternions to one decimal, but nobody prints matrices so.
        let fewest_decimals = if numbers.len() == 4 { 1 } else { 2 };
        let precision = Precision::of(scan.numbers.iter().map(|number| &number.digits));
        let precision = precision.at_least(if precision.decimals == 0 { 2 } else { fewest_decimals });
        let (orders, settled_by) = order::fit(&scan, &numbers, precision);

        let words = scan.words.join(" ").to_lowercase().replace('_', "");
        let mentions = |names: &[&str]| names.iter().any(|name| words.contains(name));
        let is_named_view = mentions(&["view", "worldto", "w2c", "extrinsic"]);
        let is_a_pose = numbers.len() == 4
            || order::is_godot(&scan)
            || mentions(&["world", "transform", "pose", "c2w", "elements"]);
        let convention = [
            (Convention::UnityView, &["worldtocameramatrix", "cameratoworldmatrix"] as &[&str]),
            (Convention::DirectX, &["unity", "xmmatrix", "xmfloat", "d3d"]),
            (Convention::OpenCv, &["opencv", "tvec", "extrinsic"]),
        ];
        Ok(Self {
            numbers,
            precision,
            orders,
            settled_by,
            role: if (is_a_pose && !is_named_view) != (mentions(&["inv"]) && (is_a_pose || is_named_view)) {
                Role::Camera
            } else {
                Role::View
            },
            convention: convention
                .into_iter()
                .find(|(_, names)| mentions(names))
                .map(|(convention, _)| convention),
            has_decimal_commas,
        })
    }

    /// Every order that could be chosen, whether it fits or not.
    pub fn possible_orders(&self) -> &'static [Order] {
        Order::possible(self.numbers.len())
    }

    fn is_quaternion(&self) -> bool {
        self.numbers.len() == 4
    }
}
