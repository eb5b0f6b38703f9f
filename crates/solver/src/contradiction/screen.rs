//! Guesses which candidates have short nested refutations, without looking for any.

use super::sieve::{Failure, Sieve};
use super::tableau::{Agenda, Tableau};
use super::tables::CandidateId;

/// In each pass, inner suppositions are followed for this many rounds, and all that fail are struck.
const ROUNDS: [usize; 2] = [3, 4];

/// Puts the likeliest first.
pub fn rank(sieve: &mut Sieve, tableau: &Tableau, candidates: &mut [CandidateId]) {
    let mut agenda = Agenda::new();
    candidates.sort_by_cached_key(|&candidate| resistance(sieve, tableau, candidate, &mut agenda));
}

/// How long the supposition holds out or, beyond any such number, how many candidates it leaves.
fn resistance(
    sieve: &mut Sieve,
    tableau: &Tableau,
    suppose: CandidateId,
    agenda: &mut Agenda,
) -> usize {
    const PASS: usize = 1024;
    let mut trial = tableau.clone();
    if trial.decide(suppose, true, agenda).is_err() {
        return 0;
    }
    for (pass, rounds) in ROUNDS.into_iter().enumerate() {
        let failures = sieve.sift(&trial, &|round, _| round >= rounds);
        for (struck, Failure { candidate, round }) in failures.into_iter().enumerate() {
            if trial.has(candidate) && trial.decide(candidate, false, agenda).is_err() {
                return pass * PASS + round * 100 + struck;
            }
        }
    }
    (ROUNDS.len() + 1) * PASS + trial.count()
}
