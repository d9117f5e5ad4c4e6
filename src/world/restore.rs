//! The commands that turn one state of the cameras into another. Undo and saving are written in these.

use super::{Fleet, Rig};
use crate::camera::Camera;
use crate::fault::Fault;
use crate::input::{Command, Seat};
use crate::projection::Lens;
use crate::rotation::Vec3;

/// Gathers only those commands that change something.
struct Route {
    rig: Rig,
    commands: Vec<Command>,
}

impl Route {
    fn add_if(&mut self, is_needed: impl Fn(&Rig) -> bool, command: Command) {
        if is_needed(&self.rig) {
            self.rig.apply(&command);
            self.commands.push(command);
        }
    }
}

fn writable(number: f64) -> f64 {
    number.clamp(-Command::LARGEST_NUMBER, Command::LARGEST_NUMBER)
}

fn point(point: Vec3) -> Box<Vec3> {
    Box::new(point.map(writable))
}

impl Rig {
    /// The commands that make `other` this rig, but for its speeds.
    pub fn commands_from(&self, other: &Self) -> Vec<Command> {
        let mut route = Route { rig: *other, commands: Vec::new() };
        let Lens { field_of_view, near, far } = self.lens;
        // Rounding undoes the trip through radians.
        let degrees = (field_of_view.to_degrees() * 1e9).round() / 1e9;
        route.add_if(|rig| rig.lens.field_of_view != field_of_view, Command::FieldOfView { degrees });
        route.add_if(|rig| (rig.lens.near, rig.lens.far) != (near, far), Command::Clip { near, far });
        route.add_if(|rig| rig.distance != self.distance, Command::Distance(self.distance));
        route.add_if(|rig| rig.camera.kind() != self.camera.kind(), Command::Camera(self.camera.kind()));
        for (fault, on) in Fault::all().map(|fault| (fault, self.camera.faults().has(fault))) {
            route.add_if(|rig| rig.camera.faults().has(fault) != on, Command::Fault(fault, on));
        }
        self.add_placing(&mut route);
        route.add_if(|rig| rig.repair != self.repair, Command::Repair(self.repair));
        route.add_if(|rig| rig.arithmetic != self.arithmetic, Command::Arithmetic(self.arithmetic));
        route.add_if(
            |rig| rig.shaken.is_some() != self.shaken.is_some(),
            Command::Shake(self.shaken.is_some()),
        );
        route.commands
    }

    fn add_placing(&self, route: &mut Route) {
        let (pose, differs) = (self.pose(), |rig: &Self| rig.camera != self.camera);
        if let Camera::Chase(camera) = self.camera {
            let (player, front) = (camera.player.map(writable), camera.player_front());
            let stand =
                [player.x, player.z, front.x.atan2(front.z).to_degrees(), camera.heading.to_degrees()];
            route.add_if(
                |rig| !matches!(rig.camera, Camera::Chase(other) if other.range == camera.range),
                Command::Range(camera.range),
            );
            return route.add_if(differs, Command::Player(Box::new(stand)));
        }
        route.add_if(|rig| rig.pose().eye != pose.eye, Command::Eye(point(pose.eye)));
        match self.camera {
            Camera::LookAt(_) => {}
            Camera::Euler(camera) => {
                route.add_if(
                    |rig| !matches!(rig.camera, Camera::Euler(other) if other.swapped == camera.swapped),
                    Command::Swap(camera.swapped),
                );
                route.add_if(differs, Command::Angles(point(camera.angles.degrees())));
            }
            Camera::Staged(camera) if camera.faults.has(Fault::SummedAngles) => {
                route.add_if(differs, Command::Angles(point(camera.angles.degrees())))
            }
            _ => route.add_if(|rig| rig.pose().m != pose.m, Command::Matrix(Box::new(pose.m.map(writable)))),
        }
        if matches!(self.camera, Camera::LookAt(_) | Camera::Staged(_)) {
            route.add_if(
                |rig| rig.camera.own_target() != self.camera.own_target(),
                Command::Target(point(self.target())),
            );
        }
    }
}

impl Fleet {
    /// The commands that make `other` this fleet, but for its speeds.
    pub fn commands_from(&self, other: &Self) -> Vec<Command> {
        let for_first = self.first.commands_from(&other.first);
        let Some(second) = self.second else {
            return other.second.map(|_| Command::Compare(None)).into_iter().chain(for_first).collect();
        };
        let mut commands: Vec<Command> = match other.second {
            Some(_) => for_first.into_iter().map(|command| command.only_for(Seat::First)).collect(),
            None => [for_first, vec![Command::Compare(Some(second.camera.kind()))]].concat(),
        };
        let mut so_far = *other;
        commands.iter().for_each(|command| so_far.apply(command));
        let for_second = so_far.second.iter().flat_map(|rig| second.commands_from(rig));
        commands.extend(for_second.map(|command| command.only_for(Seat::Second)));
        commands
    }
}
