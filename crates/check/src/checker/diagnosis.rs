//! Turns the result of the search into the diagnosis that is reported to the student.

use triad_camera::rotation::Mat4;

use super::fault_variants::{FaultVariant, variants};
use super::hypothesis::Hypothesis;
use super::observation::observe;
use super::search::{Candidates, Evidence};
use super::{Answers, Input, Rules, Stage};
use crate::fault::{Fault, Faults};

/// The result of one stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The output matches the correct camera.
    Right,
    /// The stage has a mistake of its own.
    Wrong,
    /// The output is wrong, but the mistakes found in other stages explain it exactly.
    Follows,
    /// The output is wrong and unexplained. A mistake in an earlier stage may be the only cause.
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
    /// The mistake, or `None` if nothing in the catalogue fits.
    pub fault: Option<Fault>,
    pub stage: Stage,
    pub lines: Vec<Input>,
    /// The correct view matrix after each of `lines`, in the student's coordinates.
    pub expected: Vec<Mat4>,
    /// The view matrix that the program printed after each of `lines`.
    pub actual: Vec<Mat4>,
    /// Which cells differ after the last line, in column-major order.
    pub differences: [bool; 16],
    /// For a mistake that is not in the catalogue, a description of what is wrong with the output.
    pub observation: Option<String>,
}

impl Finding {
    pub fn id(&self) -> &'static str {
        self.fault.map_or("unknown", Fault::id)
    }
}

/// What is right and wrong in a program, under one set of rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    pub rules: Rules,
    pub stages: Vec<(Stage, Outcome)>,
    /// The mistakes that were found, in the order of the stages. A correct camera has none.
    pub findings: Vec<Finding>,
    /// Other sets of mistakes that would print the same numbers.
    pub alternatives: Vec<Faults>,
}

impl Diagnosis {
    /// Diagnoses `answers` under `rules`, naming at most `max_faults` mistakes.
    pub fn of(answers: &Answers, rules: Rules, max_faults: usize) -> Self {
        let all_variants = variants(rules.task);
        let evidence = Evidence::new(rules, answers);
        let Candidates { hypotheses, unexplained } = evidence.find_candidates(&all_variants, max_faults);
        let best_fit = &hypotheses[0];
        let correct = best_fit.corrected();
        let mut findings: Vec<Finding> = best_fit
            .faults
            .iter()
            .filter_map(|fault| {
                let without_fault = best_fit.without(Faults::only(fault));
                evidence.shortest_mismatch(
                    &without_fault,
                    &correct,
                    |stage| !unexplained.contains(&stage),
                    Some(fault),
                )
            })
            .collect();

        let mut stages: Vec<(Stage, Outcome)> = Vec::new();
        for stage in evidence.stages() {
            let earlier_stage_failed = stages
                .iter()
                .any(|&(earlier, outcome)| outcome != Outcome::Right && stage.depends_on(earlier));
            let outcome = match (unexplained.contains(&stage), stage) {
                (_, Stage::Reset) => match evidence.failed_reset() {
                    Some((probe, earlier)) => {
                        findings.push(evidence.reset_finding(probe, earlier));
                        Outcome::Wrong
                    }
                    None => Outcome::Right,
                },
                _ if evidence.fits_throughout(&correct, stage) => Outcome::Right,
                (true, _) if earlier_stage_failed => Outcome::Blocked,
                (true, _) => {
                    // One unknown mistake often makes several stages fail, so only the first is reported.
                    let is_first_unknown = findings.iter().all(|finding| finding.fault.is_some());
                    if is_first_unknown
                        && let Some(finding) =
                            evidence.shortest_mismatch(best_fit, &correct, |other| other == stage, None)
                    {
                        findings.push(finding);
                    }
                    Outcome::Wrong
                }
                (false, _)
                    if !earlier_stage_failed || findings.iter().any(|finding| finding.stage == stage) =>
                {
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
        // A sign mistake in one place can print the same numbers as a sign mistake elsewhere plus a reversed turn.
        let sign_faults = [Fault::LooksBackwards, Fault::UpsideDown, Fault::Mirrored, Fault::WorldAxisTurn];
        if unexplained.is_empty() && sign_faults.into_iter().any(|fault| best_fit.faults.contains(fault)) {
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

    /// Returns true if the named mistakes explain every printed number.
    pub fn is_complete(&self) -> bool {
        self.findings.iter().all(|finding| finding.fault.is_some())
            && self.stages.iter().all(|&(_, outcome)| outcome != Outcome::Blocked)
    }

    /// Returns the finding with the shortest input.
    pub fn shortest_finding(&self) -> Option<&Finding> {
        self.findings.iter().min_by_key(|finding| finding.lines.len())
    }

    /// Returns the mistakes that were found and are in the catalogue.
    pub fn named(&self) -> Vec<Fault> {
        self.findings.iter().filter_map(|finding| finding.fault).collect()
    }

    /// Returns the ID of each mistake that was found. If any is not in the catalogue, `unknown` is added at the end.
    pub fn ids(&self) -> Vec<&'static str> {
        let named = self.named().into_iter().map(Fault::id);
        named.chain(self.findings.iter().find(|finding| finding.fault.is_none()).map(Finding::id)).collect()
    }
}

impl Evidence<'_> {
    /// Finds the shortest input on which the program's output matches neither `hypothesis` nor `correct`.
    /// Only the stages that `is_wanted` accepts are searched.
    fn shortest_mismatch(
        &self,
        hypothesis: &Hypothesis,
        correct: &Hypothesis,
        is_wanted: impl Fn(Stage) -> bool,
        fault: Option<Fault>,
    ) -> Option<Finding> {
        let mismatches =
            self.probes.iter().filter(|(_, probe)| is_wanted(probe.stage)).filter_map(|(first, probe)| {
                let [predicted, expected] = [hypothesis, correct]
                    .map(|camera| camera.views(&probe.lines, self.rules.convention).collect::<Vec<_>>());
                let differs = |views: &[Mat4], at: usize| {
                    views.get(at).is_some_and(|view| !self.answers.matches(first + at, view))
                };
                let last =
                    (0..probe.lines.len()).find(|&at| differs(&predicted, at) && differs(&expected, at))?;
                let lines = &probe.lines[..=last];
                let actual = &self.answers.views[*first..=first + last];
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

    /// Builds the finding for a `lookat` that did not reset the camera.
    /// Its input is up to three lines of the previous probe, followed by that `lookat`.
    fn reset_finding(&self, probe: usize, earlier_line: usize) -> Finding {
        let (first, before) = &self.probes[probe - 1];
        let (line, after) = &self.probes[probe];
        let kept = before.lines.len().min(3);
        let views_before = &self.answers.views[*first..first + kept];
        let original_view = self.answers.views[earlier_line];
        Finding {
            fault: None,
            stage: Stage::Reset,
            lines: [&before.lines[..kept], &after.lines[..1]].concat(),
            expected: [views_before, &[original_view]].concat(),
            actual: [views_before, &[self.answers.views[*line]]].concat(),
            differences: self.answers.differences(&self.answers.views[*line], &original_view),
            observation: Some(
                "Earlier, the same `lookat` printed the expected matrix. A `lookat` must reset everything that the camera stores."
                    .into(),
            ),
        }
    }
}
