//! Finds the fewest mistakes that account for every number printed.
//!
//! Stage by stage, each suspect that fails is tried again with one or two more mistakes, and those that
//! still fail are dropped. Nothing is scored by nearness: a suspect prints the same numbers, or it is out.

use super::script::{Probe, probes};
use super::suspect::Suspect;
use super::ways::{Reach, Way, builds};
use super::{Answers, Rules, Stage};
use crate::fault::{Fault, Faults};
use crate::rotation::Axis;

/// The most suspects that go on from one stage to the next, and the most that are tried with more mistakes.
const MOST_SUSPECTS: usize = 200;
const MOST_EXTENDED: usize = 32;
/// With more mistakes than this, the first story that holds is followed alone.
const THOROUGH_UP_TO: usize = 2;

/// The probes of a task, with what the program printed for them.
pub(super) struct Case<'a> {
    pub rules: Rules,
    pub answers: &'a Answers,
    /// Each with the index of its first line.
    pub probes: Vec<(usize, Probe)>,
}

/// The suspects that lasted, simplest first, and the stages that none of them accounts for.
pub(super) struct Shortlist<'a> {
    pub suspects: Vec<Suspect<'a>>,
    pub unexplained: Vec<Stage>,
}

impl<'a> Case<'a> {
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

    /// Whether `suspect` prints every line of `stage` as the program did.
    pub(super) fn fits_throughout(&self, suspect: &Suspect, stage: Stage) -> bool {
        self.probes.iter().filter(|(_, probe)| probe.stage == stage).all(|(first, probe)| {
            let views = suspect.views(&probe.lines, self.rules.convention);
            (*first..).zip(views).all(|(line, view)| self.answers.matches(line, &view))
        })
    }

    /// Quicker: it skips the lines that lead up to each probe's last, which earlier stages have tried.
    fn fits(&self, suspect: &Suspect, stage: Stage) -> bool {
        self.probes.iter().filter(|(_, probe)| probe.stage == stage).all(|(first, probe)| {
            let view = suspect.last_view(&probe.lines, self.rules.convention);
            view.is_none_or(|view| self.answers.matches(first + probe.lines.len() - 1, &view))
        })
    }

    /// Allows one more mistake at a time, up to `most_faults`, until every stage is accounted for.
    pub(super) fn shortlist(&self, ways: &'a [Way], most_faults: usize) -> Shortlist<'a> {
        let mut best = self.sift(ways, 0);
        for limit in 1..=most_faults {
            let (is_lost, count) =
                (best.unexplained.first() == Some(&Stage::LookAt), best.suspects[0].faults.count());
            let is_promising = limit <= THOROUGH_UP_TO
                || is_lost && limit == 3
                || count + 1 == limit
                    && best.unexplained.iter().any(|stage| matches!(stage, Stage::Turn(_) | Stage::Move(_)));
            if best.unexplained.is_empty() || !is_promising {
                break;
            }
            best = Some(self.sift(ways, limit))
                .filter(|next| next.unexplained.len() < best.unexplained.len())
                .unwrap_or(best);
        }
        best
    }

    /// The sets of up to `most_faults` mistakes that account for everything.
    pub(super) fn stories(&self, ways: &'a [Way], most_faults: usize) -> Vec<Faults> {
        let Shortlist { suspects, unexplained } = self.sift(ways, most_faults);
        suspects.iter().filter(|_| unexplained.is_empty()).map(|suspect| suspect.faults).collect()
    }

    fn sift(&self, ways: &'a [Way], limit: usize) -> Shortlist<'a> {
        let mut suspects: Vec<Suspect> =
            builds(self.rules.task).into_iter().map(Suspect::blameless).collect();
        let (stages, mut passed, mut unexplained) = (self.stages(), Vec::new(), Vec::new());
        for (index, &stage) in stages.iter().enumerate() {
            let mut lasting = self.next_round(&suspects, stage, &passed, ways, limit);
            lasting.sort_by_cached_key(Suspect::cost);
            lasting.truncate(MOST_SUSPECTS);
            if lasting.first().is_some_and(|simplest| !self.fits_throughout(simplest, stage)) {
                lasting.retain(|suspect| self.fits_throughout(suspect, stage));
            }
            if lasting.is_empty() && stage == Stage::LookAt
                || stage == Stage::Reset && self.failed_reset().is_some()
            {
                unexplained.extend(&stages[index..]);
                break;
            } else if lasting.is_empty() {
                unexplained.push(stage);
            } else {
                suspects = lasting;
                passed.push(stage);
            }
        }
        Shortlist { suspects, unexplained }
    }

    /// The suspects that fit `stage` as they are, and the extensions of the simplest others that do.
    fn next_round(
        &self,
        suspects: &[Suspect<'a>],
        stage: Stage,
        passed: &[Stage],
        ways: &'a [Way],
        limit: usize,
    ) -> Vec<Suspect<'a>> {
        let (mut lasting, mut failing) = (Vec::new(), Vec::new());
        for suspect in suspects {
            let before = lasting.len();
            lasting.extend(suspect.free_variations(stage).into_iter().filter(|free| self.fits(free, stage)));
            failing.extend((lasting.len() == before).then_some(suspect));
        }
        if limit > THOROUGH_UP_TO && !lasting.is_empty() {
            return lasting;
        }

        let most = if limit > THOROUGH_UP_TO { MOST_EXTENDED / 4 } else { MOST_EXTENDED };
        for suspect in failing.into_iter().take(most) {
            lasting.extend(self.heirs(suspect, stage, passed, ways, limit));
        }
        lasting
    }

    /// Each extension of `suspect` that fits `stage`, and still fits those that have been `passed`.
    fn heirs(
        &self,
        suspect: &Suspect<'a>,
        stage: Stage,
        passed: &[Stage],
        ways: &'a [Way],
        limit: usize,
    ) -> Vec<Suspect<'a>> {
        let keeps_passing = |suspect: &Suspect| passed.iter().all(|&earlier| self.fits(suspect, earlier));
        let has_room_for_two = suspect.faults.count() + 2 <= limit;
        let is_worth_trying = |way: &&Way| {
            way.could_show_in(stage)
                && suspect.can_take(way, stage)
                && suspect.faults.switched(way.fault, true).count() <= limit
                && (way.reach != Reach::Everywhere
                    || !has_room_for_two
                    || keeps_passing(&suspect.with(way, stage)))
        };
        let pool: Vec<&Way> = ways.iter().filter(is_worth_trying).collect();
        let mut heirs = Vec::new();
        for start in suspect.free_variations(stage).iter().filter(|start| !start.errs_in(stage)) {
            extend(start, &pool, stage, limit, 0, &mut |heir| {
                // A roll that does nothing may only be unwritten. A fixed up also shows when turns are put together.
                let is_guess =
                    stage == Stage::Turn(Axis::Front) && (heir.faults & !suspect.faults).has(Fault::FixedUp);
                let fits = self.fits(heir, stage)
                    && keeps_passing(heir)
                    && (!is_guess || self.fits(heir, Stage::TwoTurns));
                heirs.extend(fits.then(|| heir.clone()));
                fits
            });
        }
        heirs
    }
}

/// Offers `suspect` with each one or two of `pool` added, or three of the commonest. What `accepts` takes is not extended.
fn extend<'a>(
    suspect: &Suspect<'a>,
    pool: &[&'a Way],
    stage: Stage,
    limit: usize,
    added: usize,
    accepts: &mut dyn FnMut(&Suspect<'a>) -> bool,
) {
    for (index, way) in pool.iter().enumerate() {
        let is_too_odd = added == 2 && suspect.oddness() + way.oddness > 1;
        if is_too_odd
            || suspect.faults.switched(way.fault, true).count() > limit
            || !suspect.can_take(way, stage)
        {
            continue;
        }
        let heir = suspect.with(way, stage);
        if !accepts(&heir) && (added == 0 || added == 1 && stage == Stage::LookAt && heir.oddness() <= 1) {
            extend(&heir, &pool[index + 1..], stage, limit, added + 1, accepts);
        }
    }
}
