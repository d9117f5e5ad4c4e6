//! Tests that the checker names each mistake in the catalogue. The cameras here share no code with the checker.

use nalgebra::UnitQuaternion;
use triad_camera::convention::Convention;
use triad_camera::rotation::{Axis, Mat3, Mat4, Vec3};
use triad_check::checker::{Answers, Diagnosis, Input, MAX_FAULTS, Rules, Task};
use triad_check::fault::Fault;

/// A right-handed camera that stores three vectors and a target, as a student might write it.
#[derive(Default)]
struct Student {
    mistake: &'static str,
    is_first_person: bool,
    eye: Vec3,
    target: Vec3,
    /// Right, up and back, as columns.
    axes: Mat3,
    axes_when_placed: Mat3,
    /// The up that the look-at was given, in the camera's own coordinates.
    given_up: Vec3,
    total_angles: Vec3,
}

impl Student {
    fn makes(&self, mistake: &str) -> bool {
        self.mistake == mistake
    }

    fn look_at(&mut self, eye: Vec3, target: Vec3, up: Vec3) {
        self.axes = UnitQuaternion::look_at_rh(&(target - eye), &up).inverse().to_rotation_matrix().into();
        self.axes_when_placed = self.axes;
        self.given_up = self.axes.transpose() * up;
        self.eye = eye;
        self.target = target;
        self.total_angles = Vec3::zeros();
    }

    fn turn(&mut self, axis: Axis, degrees: f64) {
        let index = axis as usize;
        let mut angle = if self.makes("degrees-as-radians") { degrees } else { degrees.to_radians() };
        if (axis != Axis::Right) != self.makes(&format!("reversed-{}", axis.turn_name())) {
            angle = -angle;
        }
        self.total_angles[index] += angle;
        let rotation = |index: usize, angle: f64| {
            Mat3::from(UnitQuaternion::new(Vec3::ith(index, angle)).to_rotation_matrix())
        };
        let yaws_level = self.is_first_person && axis == Axis::Up && !self.makes("unwanted-roll");
        if self.makes("summed-angles") {
            let [pitch, yaw, roll] = [0, 1, 2].map(|index| rotation(index, self.total_angles[index]));
            self.axes = self.axes_when_placed * yaw * pitch * roll;
        } else if yaws_level || self.makes("world-axis-turn") {
            self.axes = rotation(index, angle) * self.axes;
        } else {
            let (sine, cosine) = if self.makes("small-angle") { (angle, 1.0) } else { angle.sin_cos() };
            let (first, second) = ((index + 1) % 3, (index + 2) % 3);
            let new_first = self.axes.column(first) * cosine + self.axes.column(second) * sine;
            let used = if self.makes("overwritten-row") { new_first } else { self.axes.column(first).into() };
            self.axes.set_column(second, &(self.axes.column(second) * cosine - used * sine));
            self.axes.set_column(first, &new_first);
        }
        self.target = self.eye - self.axes.column(2).normalize() * (self.target - self.eye).norm();
    }

    fn travel(&mut self, axis: Axis, metres: f64) {
        let own_step = Vec3::ith(axis as usize, if axis == Axis::Front { -metres } else { metres });
        let step = if self.makes("world-axis-move") { own_step } else { self.axes * own_step };
        self.eye += step;
        if !self.makes("target-left-behind") {
            self.target += step;
        }
    }

    fn axes_of_look_at(&self) -> Mat3 {
        let given_up = if self.makes("fixed-up") { Vec3::y() } else { self.axes * self.given_up };
        let centre = if self.makes("direction-as-target") {
            (self.target - self.eye).normalize()
        } else {
            self.target
        };
        let front =
            if self.makes("looks-backwards") { self.eye - centre } else { centre - self.eye }.normalize();
        let mut right =
            if self.makes("upside-down") { given_up.cross(&front) } else { front.cross(&given_up) };
        if !self.makes("right-not-normalized") {
            right.normalize_mut();
        }
        let up = if self.makes("up-not-recomputed") { given_up } else { right.cross(&front) };
        Mat3::from_columns(&[if self.makes("mirrored") { -right } else { right }, up, -front])
    }

    fn view(&self) -> Mat4 {
        // A look-at would hide these two, because it makes the axes unit vectors at right angles again.
        let uses_stored_axes = self.makes("small-angle") || self.makes("overwritten-row");
        let axes = if uses_stored_axes { self.axes } else { self.axes_of_look_at() };
        let (rotation, shift) = match self.mistake {
            "camera-as-view" => (axes, self.eye),
            "transposed-rotation" => (axes, -axes.transpose() * self.eye),
            "translation-not-rotated" => (axes.transpose(), -self.eye),
            "translation-sign" => (axes.transpose(), axes.transpose() * self.eye),
            _ => (axes.transpose(), -axes.transpose() * self.eye),
        };
        rotation.to_homogeneous().append_translation(&shift)
    }
}

fn names_given_to(mistake: &'static str, task: Task) -> Vec<&'static str> {
    let mut student = Student { mistake, is_first_person: task == Task::Fps, ..Student::default() };
    let mut output = String::new();
    for line in task.script() {
        match line {
            Input::LookAt(numbers) => {
                let [eye, target, up] = [0, 3, 6].map(|at| Vec3::from_row_slice(&numbers[at..at + 3]));
                student.look_at(eye, target, up);
            }
            Input::Turn(axis, degrees) => student.turn(axis, degrees),
            Input::Move(axis, metres) => student.travel(axis, metres),
        }
        output += &format!("{:.5?}\n", student.view().as_slice());
    }
    let answers = Answers::read(&output, &task.script()).unwrap();
    Diagnosis::of(&answers, Rules { task, convention: Convention::OpenGl }, MAX_FAULTS).ids()
}

#[test]
fn each_of_the_22_mistakes_is_named_alone() {
    assert!(names_given_to("", Task::Fly).is_empty() && names_given_to("", Task::Fps).is_empty());
    assert_eq!(Fault::all().count(), 22);
    for mistake in Fault::all().map(Fault::id) {
        let task = if mistake == "unwanted-roll" { Task::Fps } else { Task::Fly };
        assert_eq!(names_given_to(mistake, task), [mistake]);
    }
}
