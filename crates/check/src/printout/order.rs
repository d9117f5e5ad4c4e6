//! Finds the order in which the numbers were printed, as far as the text shows it.

use nalgebra::{Matrix3x4, Quaternion, UnitQuaternion};
use triad_camera::rotation::{Mat3, Mat4, Vec3};

use super::perspective::Perspective;
use super::precision::Precision;
use super::shape::{Shape, is_affine};
use super::tokens::Scan;

/// The order in which the numbers of a matrix or a quaternion are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Rows,
    Columns,
    /// A 3×3 matrix by rows, followed by a translation.
    RowsThenTranslation,
    Xyzw,
    Wxyz,
}

impl Order {
    pub const ALL: [Self; 5] = [Self::Rows, Self::Columns, Self::RowsThenTranslation, Self::Xyzw, Self::Wxyz];

    /// Returns the name that the `--order` option accepts.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rows => "rows",
            Self::Columns => "columns",
            Self::RowsThenTranslation => "rows-then-t",
            Self::Xyzw => "xyzw",
            Self::Wxyz => "wxyz",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Rows => "Rows",
            Self::Columns => "Columns",
            Self::RowsThenTranslation => "Rows, then translation",
            Self::Xyzw => "x y z w",
            Self::Wxyz => "w x y z",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Rows => "by rows",
            Self::Columns => "by columns",
            Self::RowsThenTranslation => "by rows, with the translation last",
            Self::Xyzw => "as x, y, z, w",
            Self::Wxyz => "as w, x, y, z",
        }
    }

    /// Returns every order that `count` numbers could be in.
    pub fn possible(count: usize) -> &'static [Self] {
        match count {
            4 => &[Self::Xyzw, Self::Wxyz],
            9 | 16 => &[Self::Rows, Self::Columns],
            12 => &[Self::Rows, Self::Columns, Self::RowsThenTranslation],
            _ => &[],
        }
    }

    /// Returns the 4×4 matrix that `numbers` represent, in the form that multiplies column vectors.
    /// This order must be one of [`Order::possible`] for that many numbers.
    pub(crate) fn matrix(self, numbers: &[f64]) -> Mat4 {
        let with_last_row = |top: Matrix3x4<f64>| {
            let mut matrix = top.insert_row(3, 0.0);
            matrix.m44 = 1.0;
            matrix
        };
        match (self, numbers) {
            (Self::Xyzw, &[x, y, z, w]) | (Self::Wxyz, &[w, x, y, z]) => {
                // The quaternion is not normalised, so the matrix scales as q × v × conjugate(q) would.
                UnitQuaternion::new_unchecked(Quaternion::new(w, x, y, z)).to_homogeneous()
            }
            (Self::Columns, _) if numbers.len() == 9 => Mat3::from_column_slice(numbers).to_homogeneous(),
            (Self::Columns, _) if numbers.len() == 12 => with_last_row(Matrix3x4::from_column_slice(numbers)),
            (Self::Columns, _) => Mat4::from_column_slice(numbers),
            (Self::RowsThenTranslation, _) => {
                let mut top = Mat3::from_row_slice(&numbers[..9]).insert_column(3, 0.0);
                top.set_column(3, &Vec3::from_row_slice(&numbers[9..]));
                with_last_row(top)
            }
            _ if numbers.len() == 9 => Mat3::from_row_slice(numbers).to_homogeneous(),
            _ if numbers.len() == 12 => with_last_row(Matrix3x4::from_row_slice(numbers)),
            _ => Mat4::from_row_slice(numbers),
        }
    }
}

/// The orders that fit, most likely first. If only one fits, the second part is the reason why.
pub(super) type Fit = (Vec<Order>, Option<&'static str>);

fn settled(order: Order, reason: &'static str) -> Fit {
    (vec![order], Some(reason))
}

/// Finds the orders that fit, from the values of the numbers and from the way they are printed.
pub(super) fn fit(scan: &Scan, numbers: &[f64], precision: Precision) -> Fit {
    let possible = Order::possible(numbers.len());
    let orders_where = |fits: &dyn Fn(&Mat4) -> bool| -> Vec<Order> {
        possible.iter().copied().filter(|order| fits(&order.matrix(numbers))).collect()
    };
    let groups = if scan.groups.len() > 1 { &scan.groups } else { &scan.lines };
    let by_style = || order_from_style(scan).unwrap_or((possible.to_vec(), None));
    match (numbers.len(), &groups[..]) {
        (4, _) => quaternion_order(scan).unwrap_or((possible.to_vec(), None)),
        (16, _) => {
            match (&orders_where(&|m| is_affine(m, precision))[..], &orders_where(&Perspective::is_usual)[..])
            {
                (&[order], _) => settled(order, "only this order makes the last row 0 0 0 1"),
                ([], []) if let [order] = orders_where(&Perspective::is_an_inverse)[..] => {
                    settled(order, "only this order gives an inverse perspective")
                }
                ([], &[order]) => settled(order, "only this order gives a perspective's last row"),
                _ => by_style(),
            }
        }
        (12, _) => match (order_from_style(scan), &groups[..]) {
            (Some(fit), _) if fit.0 == [Order::Columns] => fit,
            (_, [12]) if scan.types.iter().any(|name| name == "Transform3D" || name == "Transform") => {
                settled(Order::RowsThenTranslation, "Godot's scene files use this order")
            }
            (_, [4, 4, 4]) => settled(Order::Rows, "it has three rows of four"),
            (_, [3, 3, 3, 3]) if !names_a_translation(scan) => {
                (vec![Order::Columns, Order::RowsThenTranslation], None)
            }
            (_, [9, 3] | [3, 3, 3, 3] | [3, 3, 3, 1, 1, 1]) => {
                (vec![Order::RowsThenTranslation, Order::Columns], None)
            }
            _ => match orders_where(&|m| Shape::of(m, precision).is_orthogonal())[..] {
                [] => (possible.to_vec(), None),
                [order] => settled(order, "only this order puts its axes at right angles"),
                ref orders => (orders.to_vec(), None),
            },
        },
        _ => by_style(),
    }
}

fn names_a_translation(scan: &Scan) -> bool {
    scan.words.iter().any(|word| ["t", "tvec", "translation"].contains(&word.to_lowercase().as_str()))
}

/// Returns the order that the printing style implies, if any.
/// Nested lists with commas imply nothing, because Python prints rows that way and nalgebra prints columns.
fn order_from_style(scan: &Scan) -> Option<Fit> {
    let has = |words: &[&str]| scan.words.iter().any(|word| words.contains(&word.as_str()));
    let is_glm = |name: &String| {
        name.trim_start_matches('d').strip_prefix("mat").is_some_and(|size| size.starts_with(['3', '4']))
    };
    Some(if has(&["x_axis"]) || is_godot(scan) {
        settled(Order::Columns, "each group is named as an axis")
    } else if has(&["elements"]) {
        settled(Order::Columns, "three.js stores its elements in this order")
    } else if scan.types.iter().any(is_glm) {
        settled(Order::Columns, "GLM and GLSL use this order")
    } else if has(&["M11"]) {
        settled(Order::Columns, ".NET's matrices multiply row vectors, so each printed row is a column here")
    } else if scan.has_row_ends {
        settled(Order::Rows, "its rows are marked")
    } else if has(&["array", "tensor"]) || (scan.has_brackets && !scan.has_commas && scan.groups.len() > 1) {
        settled(Order::Rows, "arrays are printed in this order")
    } else {
        return None;
    })
}

pub(super) fn is_godot(scan: &Scan) -> bool {
    scan.types.windows(3).any(|names| names == ["X", "Y", "Z"])
}

/// Returns the order of a quaternion's numbers, if their labels, their grouping or the type's name shows it.
fn quaternion_order(scan: &Scan) -> Option<Fit> {
    let labels: Vec<char> = scan
        .numbers
        .iter()
        .map(|number| {
            number.label.as_ref().and_then(|label| label.chars().last()).unwrap_or(' ').to_ascii_lowercase()
        })
        .collect();
    Some(match (&labels[..], &scan.groups[..]) {
        (['x', 'y', 'z', _] | ['i', 'j', 'k', _], _) => settled(Order::Xyzw, "its parts are named"),
        ([_, 'x', 'y', 'z'] | [_, 'i', 'j', 'k'], _) => settled(Order::Wxyz, "its parts are named"),
        (_, [4])
            if scan
                .words
                .iter()
                .any(|word| ["glm", "Quaterniond", "Quaternionf"].contains(&word.as_str())) =>
        {
            settled(Order::Wxyz, "GLM's and Eigen's constructors take w first")
        }
        (_, [3, 1]) => settled(Order::Xyzw, "the last number is printed separately"),
        (_, [1, 3]) => settled(Order::Wxyz, "the first number is printed separately"),
        _ => return None,
    })
}
