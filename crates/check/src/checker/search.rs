//! Finds the fewest mistakes that explain every number that a program printed.
//!
//! The search goes through the stages in order.
//! A hypothesis that fails a stage is tried again with one or two more mistakes, and is dropped if it still fails.
//! There is no score for being close: a hypothesis must predict every printed number to within the tolerance.

use triad_camera::rotation::Axis;

use super::fault_variants::{FaultVariant, Reach, correct_implementations};
use super::hypothesis::Hypothesis;
use super::script::{Probe, probes};
use super::{Answers, Rules, Stage};
use crate::fault::{Fault, Faults};

/// The largest number of hypotheses that are kept from one stage to the next.
const MAX_HYPOTHESES: usize = 200;
/// The largest number of failing hypotheses that are tried with more mistakes in one stage.
const MAX_EXTENDED: usize = 32;
/// When more mistakes than this are allowed, the search saves time: it adds mistakes only if no hypothesis fits.
const THOROUGH_UP_TO: usize = 2;

/// The probes of a task, and the matrices that the program printed for them.
pub(super) struct Evidence<'a> {
    pub rules: Rules,
    pub answers: &'a Answers,
    /// Each probe, with the index of its first line in the whole script.
    pub probes: Vec<(usize, Probe)>,
}

/// The result of a search: the remaining hypotheses, simplest first, and the stages that none of them explains.
pub(super) struct Candidates<'a> {
    pub hypotheses: Vec<Hypothesis<'a>>,
    pub unexplained: Vec<Stage>,
}

impl<'a> Evidence<'a> {
    pub(super) fn new(rules: Rules, answers: &'a Answers) -> Self {
        let numbered = |next: &mut usize, probe: Probe| {
            *next += probe.lines.len();
            Some((*next - probe.lines.len(), probe))
        };
        Self { rules, answers, probes: probes(rules.task).into_iter().scan(0, numbered).collect() }
    }

    pub(super) fn stages(&self) -> Vec<Stage> {
        let mut stages: Vec<Stage> = self.probes.iter().map(|(_, probe)| probe.stage).collect();
        stages.dedup();
        if stages.len() > 1 {
            stages.insert(1, Stage::Reset);
        }
        stages
    }

    /// Finds the first repeated `lookat` whose matrix differs from the one printed the first time.
    /// Returns the index of its probe, and the index of the line where the same `lookat` was first sent.
    pub(super) fn failed_reset(&self) -> Option<(usize, usize)> {
        self.probes.iter().enumerate().find_map(|(index, (line, probe))| {
            let &(earlier, _) =
                self.probes[..index].iter().find(|(_, other)| other.lines[0] == probe.lines[0])?;
            let view = &self.answers.views[earlier];
            (self.answers.matches(earlier, view) && !self.answers.matches(*line, view))
                .then_some((index, earlier))
        })
    }

    /// Returns true if `hypothesis` predicts the program's output for every line of `stage`.
    pub(super) fn fits_throughout(&self, hypothesis: &Hypothesis, stage: Stage) -> bool {
        self.probes.iter().filter(|(_, probe)| probe.stage == stage).all(|(first, probe)| {
            let views = hypothesis.views(&probe.lines, self.rules.convention);
            (*first..).zip(views).all(|(line, view)| self.answers.matches(line, &view))
        })
    }

    /// A faster form of [`Self::fits_throughout`] that compares only the last line of each probe.
    /// Earlier stages have already tested the lines before it.
    fn fits(&self, hypothesis: &Hypothesis, stage: Stage) -> bool {
        self.probes.iter().filter(|(_, probe)| probe.stage == stage).all(|(first, probe)| {
            let view = hypothesis.last_view(&probe.lines, self.rules.convention);
            view.is_none_or(|view| self.answers.matches(first + probe.lines.len() - 1, &view))
        })
    }

    /// Searches with no mistakes, then with one, and so on up to `max_faults`, until every stage is explained.
    pub(super) fn find_candidates(&self, variants: &'a [FaultVariant], max_faults: usize) -> Candidates<'a> {
        let mut best = self.search(variants, 0);
        for limit in 1..=max_faults {
            let is_look_at_unexplained = best.unexplained.first() == Some(&Stage::LookAt);
            let fault_count = best.hypotheses[0].faults.len();
            let is_promising = limit <= THOROUGH_UP_TO
                || is_look_at_unexplained && limit == 3
                || fault_count + 1 == limit
                    && best.unexplained.iter().any(|stage| matches!(stage, Stage::Turn(_) | Stage::Move(_)));
            if best.unexplained.is_empty() || !is_promising {
                break;
            }
            best = Some(self.search(variants, limit))
                .filter(|next| next.unexplained.len() < best.unexplained.len())
                .unwrap_or(best);
        }
        best
    }

    /// Returns the sets of at most `max_faults` mistakes that explain every stage.
    pub(super) fn fault_sets(&self, variants: &'a [FaultVariant], max_faults: usize) -> Vec<Faults> {
        let Candidates { hypotheses, unexplained } = self.search(variants, max_faults);
        hypotheses.iter().filter(|_| unexplained.is_empty()).map(|hypothesis| hypothesis.faults).collect()
    }

    fn search(&self, variants: &'a [FaultVariant], limit: usize) -> Candidates<'a> {
        let mut hypotheses: Vec<Hypothesis> =
            correct_implementations(self.rules.task).into_iter().map(Hypothesis::correct).collect();
        let stages = self.stages();
        let mut passed = Vec::new();
        let mut unexplained = Vec::new();
        for (index, &stage) in stages.iter().enumerate() {
            let mut surviving = self.next_round(&hypotheses, stage, &passed, variants, limit);
            surviving.sort_by_cached_key(Hypothesis::cost);
            surviving.truncate(MAX_HYPOTHESES);
            if surviving.first().is_some_and(|simplest| !self.fits_throughout(simplest, stage)) {
                surviving.retain(|hypothesis| self.fits_throughout(hypothesis, stage));
            }
            if surviving.is_empty() && stage == Stage::LookAt
                || stage == Stage::Reset && self.failed_reset().is_some()
            {
                unexplained.extend(&stages[index..]);
                break;
            } else if surviving.is_empty() {
                unexplained.push(stage);
            } else {
                hypotheses = surviving;
                passed.push(stage);
            }
        }
        Candidates { hypotheses, unexplained }
    }

    /// Returns the hypotheses that already fit `stage`, and those extensions of the simplest failing ones that fit it.
    fn next_round(
        &self,
        hypotheses: &[Hypothesis<'a>],
        stage: Stage,
        passed: &[Stage],
        variants: &'a [FaultVariant],
        limit: usize,
    ) -> Vec<Hypothesis<'a>> {
        let (mut surviving, mut failing) = (Vec::new(), Vec::new());
        for hypothesis in hypotheses {
            let before = surviving.len();
            surviving
                .extend(hypothesis.free_variations(stage).into_iter().filter(|free| self.fits(free, stage)));
            if surviving.len() == before {
                failing.push(hypothesis);
            }
        }
        if limit > THOROUGH_UP_TO && !surviving.is_empty() {
            return surviving;
        }

        let max_extended = if limit > THOROUGH_UP_TO { MAX_EXTENDED / 4 } else { MAX_EXTENDED };
        for hypothesis in failing.into_iter().take(max_extended) {
            surviving.extend(self.extensions(hypothesis, stage, passed, variants, limit));
        }
        surviving
    }

    /// Returns each extension of `hypothesis` that fits `stage` and still fits the stages in `passed`.
    /// An extension is the same hypothesis with more fault variants added.
    fn extensions(
        &self,
        hypothesis: &Hypothesis<'a>,
        stage: Stage,
        passed: &[Stage],
        variants: &'a [FaultVariant],
        limit: usize,
    ) -> Vec<Hypothesis<'a>> {
        let keeps_passing =
            |hypothesis: &Hypothesis| passed.iter().all(|&earlier| self.fits(hypothesis, earlier));
        let has_room_for_two = hypothesis.faults.len() + 2 <= limit;
        let is_worth_trying = |variant: &&FaultVariant| {
            variant.could_show_in(stage)
                && hypothesis.can_take(variant, stage)
                && (hypothesis.faults | variant.fault).len() <= limit
                && (variant.reach != Reach::Everywhere
                    || !has_room_for_two
                    || keeps_passing(&hypothesis.with(variant, stage)))
        };
        let pool: Vec<&FaultVariant> = variants.iter().filter(is_worth_trying).collect();
        let mut extensions = Vec::new();
        for start in hypothesis.free_variations(stage).iter().filter(|start| !start.has_fault_in(stage)) {
            extend(start, &pool, stage, limit, 0, &mut |extension| {
                // A roll that does nothing may simply not be written yet.
                // So `FixedUp` is accepted only if it also explains the stage with two turns.
                let needs_confirming = stage == Stage::Turn(Axis::Front)
                    && (extension.faults & !hypothesis.faults).contains(Fault::FixedUp);
                let fits = self.fits(extension, stage)
                    && keeps_passing(extension)
                    && (!needs_confirming || self.fits(extension, Stage::TwoTurns));
                if fits {
                    extensions.push(extension.clone());
                }
                fits
            });
        }
        extensions
    }
}

/// Calls `accepts` with `hypothesis` plus each one or two variants from `pool`. In the look-at stage it also tries
/// three of the most common variants. An extension that is accepted is not extended further.
fn extend<'a>(
    hypothesis: &Hypothesis<'a>,
    pool: &[&'a FaultVariant],
    stage: Stage,
    limit: usize,
    added: usize,
    accepts: &mut dyn FnMut(&Hypothesis<'a>) -> bool,
) {
    for (index, variant) in pool.iter().enumerate() {
        let is_too_rare = added == 2 && hypothesis.rarity() + variant.rarity > 1;
        if is_too_rare
            || (hypothesis.faults | variant.fault).len() > limit
            || !hypothesis.can_take(variant, stage)
        {
            continue;
        }
        let extension = hypothesis.with(variant, stage);
        if !accepts(&extension)
            && (added == 0 || added == 1 && stage == Stage::LookAt && extension.rarity() <= 1)
        {
            extend(&extension, &pool[index + 1..], stage, limit, added + 1, accepts);
        }
    }
}
