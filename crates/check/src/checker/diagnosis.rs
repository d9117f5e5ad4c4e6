//! From the suspects that lasted to what the student is told.

use triad_camera::rotation::Mat4;

use super::fault_variants::{FaultVariant, variants};
use super::hypothesis::Hypothesis;
use super::observation::observe;
use super::search::{Candidates, Evidence};
use super::{Answers, Input, Rules, Stage};
use crate::fault::{Fault, Faults};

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
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Follows => "follows",
            Self::Blocked => "blocked",
        }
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
    /// Names up to `max_faults` mistakes.
    pub fn of(answers: &Answers, rules: Rules, max_faults: usize) -> Self {
        let (all_variants, evidence) = (variants(rules.task), Evidence::new(rules, answers));
        let Candidates { hypotheses, unexplained } = evidence.find_candidates(&all_variants, max_faults);
        let (best_fit, correct) = (&hypotheses[0], hypotheses[0].corrected());
        let mut findings: Vec<Finding> = best_fit
            .faults
            .iter()
            .filter_map(|fault| {
                let rest = best_fit.without(Faults::only(fault));
                evidence.shortest_mismatch(
                    &rest,
                    &correct,
                    |stage| !unexplained.contains(&stage),
                    Some(fault),
                )
            })
            .collect();

        let mut stages: Vec<(Stage, Outcome)> = Vec::new();
        for stage in evidence.stages() {
            let is_waiting = stages
                .iter()
                .any(|&(earlier, outcome)| outcome != Outcome::Right && stage.depends_on(earlier));
            let outcome = match (unexplained.contains(&stage), stage) {
                (_, Stage::Reset) => evidence.failed_reset().map_or(Outcome::Right, |(probe, earlier)| {
                    findings.push(evidence.reset_finding(probe, earlier));
                    Outcome::Wrong
                }),
                _ if evidence.fits_throughout(&correct, stage) => Outcome::Right,
                (true, _) if is_waiting => Outcome::Blocked,
                (true, _) => {
                    // Stages that fail in one way are one unknown mistake to the student, so the first speaks for all.
                    let is_first = findings.iter().all(|finding| finding.fault.is_some());
                    findings.extend(
                        evidence
                            .shortest_mismatch(best_fit, &correct, |other| other == stage, None)
                            .filter(|_| is_first),
                    );
                    Outcome::Wrong
                }
                (false, _) if !is_waiting || findings.iter().any(|finding| finding.stage == stage) => {
                    Outcome::Wrong
                }
                (false, _) if !evidence.fits_throughout(&best_fit.corrected_in(stage), stage) => {
                    Outcome::Wrong
                }
                (false, _) => Outcome::Follows,
            };
            stages.push((stage, outcome));
        }
        findings.sort_by_key(|finding| stages.iter().position(|(stage, _)| *stage == finding.stage));

        let count = best_fit.faults.len();
        let mut other_fits: Vec<Faults> = hypotheses
            .iter()
            .map(|hypothesis| hypothesis.faults)
            .filter(|faults| faults.len() == count)
            .collect();
        // A wrong sign that is made in one place can print the same as one made in another with a reversed turn.
        let signs = [Fault::LooksBackwards, Fault::UpsideDown, Fault::Mirrored, Fault::WorldAxisTurn];
        if unexplained.is_empty() && signs.into_iter().any(|fault| best_fit.faults.contains(fault)) {
            let is_related = |variant: &FaultVariant| {
                best_fit.faults.contains(variant.fault) || Fault::REVERSED.contains(&variant.fault)
            };
            let related: Vec<FaultVariant> = variants(rules.task).into_iter().filter(is_related).collect();
            other_fits.extend(evidence.fault_sets(&related, count + 1));
        }
        let mut alternatives = Vec::new();
        for faults in other_fits {
            if faults != best_fit.faults && !alternatives.contains(&faults) {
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
    pub fn shortest_finding(&self) -> Option<&Finding> {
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

impl Evidence<'_> {
    /// The shortest input on which the program is neither `hypothesis` nor the right camera.
    fn shortest_mismatch(
        &self,
        hypothesis: &Hypothesis,
        correct: &Hypothesis,
        is_wanted: impl Fn(Stage) -> bool,
        fault: Option<Fault>,
    ) -> Option<Finding> {
        let mismatches =
            self.probes.iter().filter(|(_, probe)| is_wanted(probe.stage)).filter_map(|(first, probe)| {
                let [supposed, expected] = [hypothesis, correct]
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
        mismatches.min_by_key(|finding| finding.lines.len())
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
