//! Turns a pasted matrix into the commands that move the camera to it.

use triad_camera::camera::Pose;
use triad_check::printout::Explanation;

use crate::input::Command;

/// Returns the commands that give Triad's camera the pasted pose or lens. The list is empty if there is neither.
pub fn commands_for(explanation: &Explanation) -> Vec<Command> {
    let mut commands = Vec::new();
    if let Some(Pose { eye, m }) = explanation.pose()
        && eye.iter().chain(&m).all(|number| number.abs() <= Command::MAX_NUMBER)
    {
        commands.extend(Command::fresh_start());
        commands.extend([Command::Eye(Box::new(eye)), Command::Matrix(Box::new(m))]);
    }
    if let Some(lens) = explanation.perspective {
        let degrees = lens.field_of_view.to_degrees();
        let [near, far] = lens.clip(explanation.min_depth()).map(|metres| metres.min(Command::MAX_NUMBER));
        if Command::FIELDS_OF_VIEW.contains(&degrees) {
            commands.push(Command::FieldOfView { degrees });
        }
        if Command::DEPTHS.contains(&near) && near < far {
            commands.push(Command::Clip { near, far });
        }
    }
    commands
}
