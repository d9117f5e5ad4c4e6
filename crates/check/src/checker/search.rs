//! Finds the fewest mistakes that account for every number printed.
//!
//! Stage by stage, each suspect that fails is tried again with one or two more mistakes, and those that
//! still fail are dropped. Nothing is scored by nearness: a suspect prints the same numbers, or it is out.

use triad_camera::rotation::Axis;

use super::fault_variants::{FaultVariant, Reach, correct_implementations};
use super::hypothesis::Hypothesis;
use super::script::{Probe, probes};
use super::{Answers, Rules, Stage};
use crate::fault::{Fault, Faults};

/// The most suspects that go on from one stage to the next, and the most that are tried with more mistakes.
const MAX_SUSPECTS: usize = 200;
const MAX_EXTENDED: usize = 32;
/// With more mistakes than this, the first story that holds is followed alone.
const THOROUGH_UP_TO: usize = 2;

/// The probes of a task, with what the program printed for them.
pub(super) struct Evidence<'a> {
    pub rules: Rules,
    pub answers: &'a Answers,
    /// Each with the index of its first line.
    pub probes: Vec<(usize, Probe)>,
}

/// The suspects that lasted, simplest first, and the stages that none of them accounts for.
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

    /// The first `lookat` that is answered otherwise than it was at first: its probe's index, and the earlier line.
    pub(super) fn failed_reset(&self) -> Option<(usize, usize)> {
        self.probes.iter().enumerate().find_map(|(index, (line, probe))| {
            let &(earlier, _) =
                self.probes[..index].iter().find(|(_, other)| other.lines[0] == probe.lines[0])?;
            let view = &self.answers.views[earlier];
            (self.answers.matches(earlier, view) && !self.answers.matches(*line, view))
                .then_some((index, earlier))
        })
    }

    /// Whether `hypothesis` prints every line of `stage` as the program did.
    pub(super) fn fits_throughout(&self, hypothesis: &Hypothesis, stage: Stage) -> bool {
        self.probes.iter().filter(|(_, probe)| probe.stage == stage).all(|(first, probe)| {
            let views = hypothesis.views(&probe.lines, self.rules.convention);
            (*first..).zip(views).all(|(line, view)| self.answers.matches(line, &view))
        })
    }

    /// Quicker: it skips the lines that lead up to each probe's last, which earlier stages have tried.
    fn fits(&self, hypothesis: &Hypothesis, stage: Stage) -> bool {
        self.probes.iter().filter(|(_, probe)| probe.stage == stage).all(|(first, probe)| {
            let view = hypothesis.last_view(&probe.lines, self.rules.convention);
            view.is_none_or(|view| self.answers.matches(first + probe.lines.len() - 1, &view))
        })
    }

    /// Allows one more mistake at a time, up to `max_faults`, until every stage is accounted for.
    pub(super) fn find_candidates(&self, variants: &'a [FaultVariant], max_faults: usize) -> Candidates<'a> {
        let mut best = self.search(variants, 0);
        for limit in 1..=max_faults {
            let (is_lost, count) =
                (best.unexplained.first() == Some(&Stage::LookAt), best.hypotheses[0].faults.len());
            let is_promising = limit <= THOROUGH_UP_TO
                || is_lost && limit == 3
                || count + 1 == limit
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

    /// The sets of up to `max_faults` mistakes that account for everything.
    pub(super) fn fault_sets(&self, variants: &'a [FaultVariant], max_faults: usize) -> Vec<Faults> {
        let Candidates { hypotheses, unexplained } = self.search(variants, max_faults);
        hypotheses.iter().filter(|_| unexplained.is_empty()).map(|hypothesis| hypothesis.faults).collect()
    }

    fn search(&self, variants: &'a [FaultVariant], limit: usize) -> Candidates<'a> {
        let mut hypotheses: Vec<Hypothesis> =
            correct_implementations(self.rules.task).into_iter().map(Hypothesis::correct).collect();
        let (stages, mut passed, mut unexplained) = (self.stages(), Vec::new(), Vec::new());
        for (index, &stage) in stages.iter().enumerate() {
            let mut surviving = self.next_round(&hypotheses, stage, &passed, variants, limit);
            surviving.sort_by_cached_key(Hypothesis::cost);
            surviving.truncate(MAX_SUSPECTS);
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

    /// The suspects that fit `stage` as they are, and the extensions of the simplest others that do.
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
            failing.extend((surviving.len() == before).then_some(hypothesis));
        }
        if limit > THOROUGH_UP_TO && !surviving.is_empty() {
            return surviving;
        }

        let most = if limit > THOROUGH_UP_TO { MAX_EXTENDED / 4 } else { MAX_EXTENDED };
        for hypothesis in failing.into_iter().take(most) {
            surviving.extend(self.extensions(hypothesis, stage, passed, variants, limit));
        }
        surviving
    }

    /// Each extension of `hypothesis` that fits `stage`, and still fits those that have been `passed`.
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
                // A roll that does nothing may only be unwritten. A fixed up also shows when turns are put together.
                let is_guess = stage == Stage::Turn(Axis::Front)
                    && (extension.faults & !hypothesis.faults).contains(Fault::FixedUp);
                let fits = self.fits(extension, stage)
                    && keeps_passing(extension)
                    && (!is_guess || self.fits(extension, Stage::TwoTurns));
                extensions.extend(fits.then(|| extension.clone()));
                fits
            });
        }
        extensions
    }
}

/// Offers `hypothesis` with each one or two of `pool` added, or three of the commonest. What `accepts` takes is not extended.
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
