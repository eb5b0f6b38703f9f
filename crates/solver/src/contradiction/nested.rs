//! Refutes one supposition with the help of inner ones, preferring those that cost least.
//!
//! Suppose the candidate and follow singles. Where they stall, find the candidates that now fail by
//! singles in their turn, strike them, and follow singles again, until a constraint is empty. At
//! depth 3, where nothing fails so simply, an inner candidate is refuted by this same method.
//!
//! Each strike is sound under the open suppositions, so an empty constraint refutes the outermost.
//! A strike never spoils another: with fewer candidates left, singles reach at least as far. So the
//! order of strikes cannot change whether the supposition fails, and with no limit on cost the search
//! gives up only when nothing is left to strike. That leaves the order free to serve the reader.
//! Inner refutations are taken on a rising budget, cheapest first; the record is trimmed to what the
//! empty constraint needs; and the proof is tried again without each inner refutation in turn.

use super::lemma::Lemma;
use super::prober::{Prober, Trial};
use super::screen::rank;
use super::tableau::{Followed, Tableau};
use super::tables::CandidateId;

// These trade time for shorter proofs. None affects what can be refuted.
const FIRST_BUDGET: usize = 4;
/// The sieve stops once it has this many inner suppositions to offer.
const ENOUGH_FAILURES: usize = 12;
/// The nested lemmas tried for each one used.
const DEEP_TRIES: usize = 6;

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
        // Tightening seldom takes off more than a third.
        let could_win = lemma.size * 2 / 3 < limit;
        Some(if depth == 2 && could_win { self.tighten(tableau, lemma) } else { lemma })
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
        let raise =
            |budget: usize| if only.is_some() { budget } else { budget.saturating_add(budget / 2) };
        let mut budget = FIRST_BUDGET;
        let mut suspects = Vec::new();
        loop {
            suspects.clear();
            match only {
                Some(only) => suspects.extend(only.iter().map(|&candidate| (candidate, 0))),
                None => {
                    let is_enough = |round, failed| match failed {
                        0 => round + 1 >= limit,
                        _ => failed >= ENOUGH_FAILURES || round >= 3 + budget / 10,
                    };
                    let failures = self.sieve.sift(trial, &is_enough);
                    suspects.extend(failures.iter().map(|failure| (failure.candidate, 0)));
                }
            }
            while !self.lap(trial, &mut suspects, budget)? {
                match suspects.iter().map(|&(_, cost)| cost).min() {
                    Some(cheapest) if cheapest < limit => budget = raise(cheapest),
                    _ => return Ok(()),
                }
            }
            budget = limit.min(raise(budget).saturating_add(1));
        }
    }

    /// Strikes the suspects that cost no more than the budget, and notes what the others cost.
    /// Returns whether it struck any.
    fn lap(
        &mut self,
        trial: &mut Tableau,
        suspects: &mut [(CandidateId, usize)],
        budget: usize,
    ) -> Followed<bool> {
        let mut has_struck = false;
        for (candidate, cost) in suspects {
            if !trial.has(*candidate) {
                *cost = usize::MAX;
            } else if *cost <= budget || has_struck {
                match self.probe(trial, *candidate, budget) {
                    Trial::Refuted(lemma) => {
                        self.strike(trial, lemma)?;
                        has_struck = true;
                    }
                    Trial::TooDear(dear) => *cost = dear,
                    Trial::Survived => *cost = usize::MAX,
                }
            }
        }
        Ok(has_struck)
    }

    /// A small nested lemma. Without a limit, it finds one if there is any.
    fn deep_lemma(&mut self, trial: &Tableau, depth: usize, limit: usize) -> Option<Lemma> {
        let mut best: Option<Lemma> = None;
        let mut candidates: Vec<_> = trial.candidates().collect();
        rank(&mut self.sieve, trial, &mut candidates);
        for (tried, candidate) in candidates.into_iter().enumerate() {
            let size = best.as_ref().map_or(limit, |lemma| lemma.size);
            if size != usize::MAX && tried >= DEEP_TRIES {
                break;
            }
            best = self.refute(trial, candidate, depth, size).filter(|l| l.size < size).or(best);
        }
        best
    }
}
