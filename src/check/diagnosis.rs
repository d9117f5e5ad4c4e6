//! From the suspects that lasted to what the student is told.

use super::observation::observe;
use super::search::{Case, Shortlist};
use super::suspect::Suspect;
use super::ways::{Way, ways};
use super::{Answers, Input, Rules, Stage};
use crate::fault::{Fault, Faults};
use crate::rotation::Mat4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    Wrong,
    /// It differs from the right camera by just what the mistakes of other stages would do.
    Follows,
    /// It differs, perhaps only because of those mistakes.
    Blocked,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        ["right", "wrong", "follows", "blocked"][self as usize]
    }
}

/// One mistake, with the shortest input that shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// `None` where nothing in the catalogue fits.
    pub fault: Option<Fault>,
    pub stage: Stage,
    pub lines: Vec<Input>,
    /// After each of those lines, in the student's coordinates.
    pub expected: Vec<Mat4>,
    pub actual: Vec<Mat4>,
    /// Which cells differ after the last, by columns.
    pub differences: [bool; 16],
    /// What can be seen of a mistake that has no name.
    pub observation: Option<String>,
}

impl Finding {
    pub fn id(&self) -> &'static str {
        self.fault.map_or("unknown", Fault::id)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    pub rules: Rules,
    pub stages: Vec<(Stage, Outcome)>,
    /// In the order of the stages. A right camera has none.
    pub findings: Vec<Finding>,
    /// Other sets of mistakes that print just the same numbers.
    pub alternatives: Vec<Faults>,
}

impl Diagnosis {
    /// Names up to `most_faults` mistakes.
    pub fn of(answers: &Answers, rules: Rules, most_faults: usize) -> Self {
        let (every_way, case) = (ways(rules.task), Case::new(rules, answers));
        let Shortlist { suspects, unexplained } = case.shortlist(&every_way, most_faults);
        let (culprit, innocent) = (&suspects[0], suspects[0].made_right());
        let mut findings: Vec<Finding> = culprit
            .faults
            .iter()
            .filter_map(|fault| {
                let rest = culprit.without(Faults::NONE.switched(fault, true));
                case.shortest_misfit(&rest, &innocent, |stage| !unexplained.contains(&stage), Some(fault))
            })
            .collect();

        let mut stages: Vec<(Stage, Outcome)> = Vec::new();
        for stage in case.stages() {
            let is_waiting = stages
                .iter()
                .any(|&(earlier, outcome)| outcome != Outcome::Right && stage.depends_on(earlier));
            let outcome = match (unexplained.contains(&stage), stage) {
                (_, Stage::Reset) => case.failed_reset().map_or(Outcome::Right, |(probe, earlier)| {
                    findings.push(case.reset_finding(probe, earlier));
                    Outcome::Wrong
                }),
                _ if case.fits_throughout(&innocent, stage) => Outcome::Right,
                (true, _) if is_waiting => Outcome::Blocked,
                (true, _) => {
                    // Stages that fail in one way are one unknown mistake to the student, so the first speaks for all.
                    let is_first = findings.iter().all(|finding| finding.fault.is_some());
                    findings.extend(
                        case.shortest_misfit(culprit, &innocent, |other| other == stage, None)
                            .filter(|_| is_first),
                    );
                    Outcome::Wrong
                }
                (false, _) if !is_waiting || findings.iter().any(|finding| finding.stage == stage) => {
                    Outcome::Wrong
                }
                (false, _) if !case.fits_throughout(&culprit.mended_in(stage), stage) => Outcome::Wrong,
                (false, _) => Outcome::Follows,
            };
            stages.push((stage, outcome));
        }
        findings.sort_by_key(|finding| stages.iter().position(|(stage, _)| *stage == finding.stage));

        let count = culprit.faults.count();
        let mut rivals: Vec<Faults> =
            suspects.iter().map(|suspect| suspect.faults).filter(|faults| faults.count() == count).collect();
        // A wrong sign that is made in one place can print the same as one made in another with a reversed turn.
        let signs = [Fault::LooksBackwards, Fault::UpsideDown, Fault::Mirrored, Fault::WorldAxisTurn];
        if unexplained.is_empty() && signs.into_iter().any(|fault| culprit.faults.has(fault)) {
            let is_kin = |way: &Way| culprit.faults.has(way.fault) || Fault::REVERSED.contains(&way.fault);
            let kin: Vec<Way> = ways(rules.task).into_iter().filter(is_kin).collect();
            rivals.extend(case.stories(&kin, count + 1));
        }
        let mut alternatives = Vec::new();
        for faults in rivals {
            if faults != culprit.faults && !alternatives.contains(&faults) {
                alternatives.push(faults);
            }
        }
        Self { rules, stages, findings, alternatives }
    }

    pub fn is_right(&self) -> bool {
        self.stages.iter().all(|&(_, outcome)| outcome == Outcome::Right)
    }

    /// Whether the named mistakes account for every number.
    pub fn is_complete(&self) -> bool {
        self.findings.iter().all(|finding| finding.fault.is_some())
            && self.stages.iter().all(|&(_, outcome)| outcome != Outcome::Blocked)
    }

    /// The one with the shortest input.
    pub fn plainest(&self) -> Option<&Finding> {
        self.findings.iter().min_by_key(|finding| finding.lines.len())
    }

    /// The mistakes that have names.
    pub fn named(&self) -> Vec<Fault> {
        self.findings.iter().filter_map(|finding| finding.fault).collect()
    }

    /// Each once, with `unknown` last.
    pub fn ids(&self) -> Vec<&'static str> {
        let named = self.named().into_iter().map(Fault::id);
        named.chain(self.findings.iter().find(|finding| finding.fault.is_none()).map(Finding::id)).collect()
    }
}

impl Case<'_> {
    /// The shortest input on which the program is neither `suspect` nor the right camera.
    fn shortest_misfit(
        &self,
        suspect: &Suspect,
        innocent: &Suspect,
        is_wanted: impl Fn(Stage) -> bool,
        fault: Option<Fault>,
    ) -> Option<Finding> {
        let misfits =
            self.probes.iter().filter(|(_, probe)| is_wanted(probe.stage)).filter_map(|(first, probe)| {
                let [supposed, expected] = [suspect, innocent]
                    .map(|camera| camera.views(&probe.lines, self.rules.convention).collect::<Vec<_>>());
                let misses = |views: &[Mat4], at: usize| {
                    views.get(at).is_some_and(|view| !self.answers.matches(first + at, view))
                };
                let last =
                    (0..probe.lines.len()).find(|&at| misses(&supposed, at) && misses(&expected, at))?;
                let (lines, actual) = (&probe.lines[..=last], &self.answers.views[*first..=first + last]);
                Some(Finding {
                    fault,
                    stage: probe.stage,
                    differences: self.answers.differences(&actual[last], &expected[last]),
                    observation: fault
                        .is_none()
                        .then(|| observe(lines, &expected[..=last], actual, self.rules.convention))
                        .flatten(),
                    lines: lines.into(),
                    expected: expected[..=last].into(),
                    actual: actual.into(),
                })
            });
        misfits.min_by_key(|finding| finding.lines.len())
    }

    /// The probe before the one whose `lookat` went wrong, and then that `lookat`.
    fn reset_finding(&self, probe: usize, earlier_line: usize) -> Finding {
        let ((first, before), (line, after)) = (&self.probes[probe - 1], &self.probes[probe]);
        let kept = before.lines.len().min(3);
        let (so_far, at_first) =
            (&self.answers.views[*first..first + kept], self.answers.views[earlier_line]);
        Finding {
            fault: None,
            stage: Stage::Reset,
            lines: [&before.lines[..kept], &after.lines[..1]].concat(),
            expected: [so_far, &[at_first]].concat(),
            actual: [so_far, &[self.answers.views[*line]]].concat(),
            differences: self.answers.differences(&self.answers.views[*line], &at_first),
            observation: Some(
                "Alone, the last line gave the matrix shown as expected. A `lookat` must reset all that the camera stores."
                    .into(),
            ),
        }
    }
}
