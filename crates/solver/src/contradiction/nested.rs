//! Refutes one supposition with the help of inner ones, preferring those that cost least.

use super::lemma::Lemma;
use super::prober::{Prober, Trial};
use super::tableau::{Followed, Tableau};
use super::tables::{CandidateId, ConstraintId};
use crate::order::sorted;

// These trade time for shorter proofs. None affects what can be refuted.
const FIRST_BUDGET: usize = 4;
const GROWTH_PERCENT: usize = 30;
const SCREENING_BUDGET: usize = 18;
/// The nested lemmas tried for each one used.
const DEEP_TRIES: usize = 6;

/// What one pass over the candidates did.
struct Lap {
    has_struck: bool,
    /// The least cost of a refutation that was over budget.
    cheapest_left: usize,
}

impl Prober<'_> {
    /// Refutes a candidate within `depth` levels, using no inner proof that costs `limit` or more.
    pub fn refute(
        &mut self,
        tableau: &Tableau,
        suppose: CandidateId,
        depth: usize,
        limit: usize,
    ) -> Option<Lemma> {
        let press = |prober: &mut Self, trial: &mut Tableau| loop {
            prober.corner(trial, None, limit)?;
            match (depth > 2).then(|| prober.deep_lemma(trial, depth - 1, limit)).flatten() {
                Some(lemma) => prober.strike(trial, lemma)?,
                None => return Ok(()),
            }
        };
        let lemma = self.trial(tableau, suppose, usize::MAX, press).lemma()?;
        Some(if depth == 2 && lemma.size / 2 < limit {
            self.tighten(tableau, lemma)
        } else {
            lemma
        })
    }

    /// A quick guess at how hard a candidate is to refute: the candidates left after one lap of
    /// cheap inner lemmas, or, if that refutes it, less than any such number.
    fn screen(&mut self, tableau: &Tableau, suppose: CandidateId) -> usize {
        let mut left = 0;
        let trial = self.trial(tableau, suppose, usize::MAX, |prober, trial| {
            let candidates: Vec<_> = trial.candidates().collect();
            prober.lap(trial, &candidates, SCREENING_BUDGET)?;
            left = trial.candidates().count();
            Ok(())
        });
        trial.lemma().map_or(1000 + left, |lemma| lemma.size.min(1000))
    }

    /// Proves the lemma again from its own inner lemmas, then without each in turn.
    fn tighten(&mut self, tableau: &Tableau, mut lemma: Lemma) -> Lemma {
        let mut left_out = None;
        loop {
            let mut inner = lemma.inner();
            match left_out {
                Some(index) if index >= inner.len() => return lemma,
                Some(index) => drop(inner.remove(index)),
                None => {}
            }
            let press = |prober: &mut Self, trial: &mut Tableau| {
                prober.corner(trial, Some(&inner), lemma.size)
            };
            match self.trial(tableau, lemma.suppose, usize::MAX, press).lemma() {
                Some(smaller) if smaller.size < lemma.size => {
                    lemma = smaller;
                    left_out = left_out.or(Some(0));
                }
                _ => left_out = Some(left_out.map_or(0, |index| index + 1)),
            }
        }
    }

    /// Strikes what singles refute, among `only` or all, on a budget that rises with each lap.
    fn corner(
        &mut self,
        trial: &mut Tableau,
        only: Option<&[CandidateId]>,
        limit: usize,
    ) -> Followed {
        // Few candidates allow small steps, which find the cheapest order.
        let growth = if only.is_some() { 0 } else { GROWTH_PERCENT };
        let raise = |budget: usize| budget + budget * growth / 100;
        let mut budget = FIRST_BUDGET;
        let mut candidates = only.map_or_else(|| trial.candidates().collect(), <[_]>::to_vec);
        loop {
            candidates.retain(|&candidate| trial.has(candidate));
            budget = match self.lap(trial, &candidates, budget)? {
                Lap { has_struck: true, .. } => limit.min(raise(budget) + 1),
                Lap { cheapest_left, .. } if cheapest_left < limit => raise(cheapest_left),
                _ => return Ok(()),
            };
        }
    }

    fn lap(
        &mut self,
        trial: &mut Tableau,
        candidates: &[CandidateId],
        budget: usize,
    ) -> Result<Lap, ConstraintId> {
        let mut lap = Lap { has_struck: false, cheapest_left: usize::MAX };
        self.is_harmless.fill(false);
        for &candidate in candidates {
            if !trial.has(candidate) || self.is_harmless[usize::from(candidate)] {
                continue;
            }
            match self.probe(trial, candidate, budget) {
                Trial::Refuted(lemma) => {
                    self.strike(trial, lemma)?;
                    lap.has_struck = true;
                }
                Trial::TooDear(cost) => lap.cheapest_left = lap.cheapest_left.min(cost),
                Trial::Survived => {}
            }
        }
        Ok(lap)
    }

    /// The candidates, likeliest to have a short refutation first.
    pub fn rank(
        &mut self,
        tableau: &Tableau,
        candidates: impl Iterator<Item = CandidateId>,
    ) -> Vec<CandidateId> {
        sorted(candidates, |&candidate| self.screen(tableau, candidate)).collect()
    }

    /// A small nested lemma. Without a limit, it finds one if there is any.
    fn deep_lemma(&mut self, trial: &Tableau, depth: usize, limit: usize) -> Option<Lemma> {
        let mut best: Option<Lemma> = None;
        for (tried, candidate) in self.rank(trial, trial.candidates()).into_iter().enumerate() {
            let size = best.as_ref().map_or(limit, |lemma| lemma.size);
            if size != usize::MAX && tried >= DEEP_TRIES {
                break;
            }
            best = self.refute(trial, candidate, depth, size).filter(|l| l.size < size).or(best);
        }
        best
    }
}
