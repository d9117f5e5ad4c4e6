//! The commands that turn one state of the cameras into another. Undo and saving are written in these.

use triad_camera::projection::Lens;
use triad_camera::rotation::Vec3;
use triad_check::fault::Fault;

use super::{Rig, Rigs};
use crate::any_camera::Camera;
use crate::input::{Command, RigId};

/// Gathers only those commands that change something.
struct CommandList {
    rig: Rig,
    commands: Vec<Command>,
}

impl CommandList {
    fn add_if(&mut self, is_needed: impl Fn(&Rig) -> bool, command: Command) {
        if is_needed(&self.rig) {
            self.rig.apply(&command);
            self.commands.push(command);
        }
    }
}

fn writable(number: f64) -> f64 {
    number.clamp(-Command::MAX_NUMBER, Command::MAX_NUMBER)
}

fn point(point: Vec3) -> Box<Vec3> {
    Box::new(point.map(writable))
}

impl Rig {
    /// The commands that make `other` this rig, but for its speeds.
    pub fn commands_from(&self, other: &Self) -> Vec<Command> {
        let mut list = CommandList { rig: *other, commands: Vec::new() };
        let Lens { field_of_view, near, far } = self.lens;
        // Rounding undoes the trip through radians.
        let degrees = (field_of_view.to_degrees() * 1e9).round() / 1e9;
        list.add_if(|rig| rig.lens.field_of_view != field_of_view, Command::FieldOfView { degrees });
        list.add_if(|rig| (rig.lens.near, rig.lens.far) != (near, far), Command::Clip { near, far });
        list.add_if(|rig| rig.distance != self.distance, Command::Distance(self.distance));
        list.add_if(|rig| rig.camera.kind() != self.camera.kind(), Command::Camera(self.camera.kind()));
        for (fault, on) in Fault::all().map(|fault| (fault, self.camera.faults().contains(fault))) {
            list.add_if(|rig| rig.camera.faults().contains(fault) != on, Command::Fault(fault, on));
        }
        self.add_placing(&mut list);
        list.add_if(|rig| rig.repair != self.repair, Command::Repair(self.repair));
        list.add_if(|rig| rig.arithmetic != self.arithmetic, Command::Arithmetic(self.arithmetic));
        list.add_if(
            |rig| rig.shaken.is_some() != self.shaken.is_some(),
            Command::Shake(self.shaken.is_some()),
        );
        list.commands
    }

    fn add_placing(&self, list: &mut CommandList) {
        let (pose, differs) = (self.pose(), |rig: &Self| rig.camera != self.camera);
        if let Camera::Chase(camera) = self.camera {
            let (player, front) = (camera.player.map(writable), camera.player_front());
            let stand =
                [player.x, player.z, front.x.atan2(front.z).to_degrees(), camera.heading.to_degrees()];
            list.add_if(
                |rig| !matches!(rig.camera, Camera::Chase(other) if other.range == camera.range),
                Command::Range(camera.range),
            );
            return list.add_if(differs, Command::Player(Box::new(stand)));
        }
        list.add_if(|rig| rig.pose().eye != pose.eye, Command::Eye(point(pose.eye)));
        match self.camera {
            Camera::LookAt(_) => {}
            Camera::Euler(camera) => {
                list.add_if(
                    |rig| !matches!(rig.camera, Camera::Euler(other) if other.swapped == camera.swapped),
                    Command::Swap(camera.swapped),
                );
                list.add_if(differs, Command::Angles(point(camera.angles.degrees())));
            }
            Camera::Faulty(camera) if camera.faults.contains(Fault::SummedAngles) => {
                list.add_if(differs, Command::Angles(point(camera.angles.degrees())))
            }
            _ => list.add_if(|rig| rig.pose().m != pose.m, Command::Matrix(Box::new(pose.m.map(writable)))),
        }
        if matches!(self.camera, Camera::LookAt(_) | Camera::Faulty(_)) {
            list.add_if(
                |rig| rig.camera.own_target() != self.camera.own_target(),
                Command::Target(point(self.target())),
            );
        }
    }
}

impl Rigs {
    /// The commands that make `other` this fleet, but for its speeds.
    pub fn commands_from(&self, other: &Self) -> Vec<Command> {
        let for_first = self.first.commands_from(&other.first);
        let Some(second) = self.second else {
            return other.second.map(|_| Command::Compare(None)).into_iter().chain(for_first).collect();
        };
        let mut commands: Vec<Command> = match other.second {
            Some(_) => for_first.into_iter().map(|command| command.only_for(RigId::First)).collect(),
            None => [for_first, vec![Command::Compare(Some(second.camera.kind()))]].concat(),
        };
        let mut so_far = *other;
        commands.iter().for_each(|command| so_far.apply(command));
        let for_second = so_far.second.iter().flat_map(|rig| second.commands_from(rig));
        commands.extend(for_second.map(|command| command.only_for(RigId::Second)));
        commands
    }
}
