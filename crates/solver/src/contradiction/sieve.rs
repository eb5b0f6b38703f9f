//! Supposes hundreds of candidates at once, one bit each, and follows singles in rounds.
//!
//! It keeps no causes, so it proves nothing. It says which suppositions are worth a proof: one that
//! fails in round n has no refutation smaller than n.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x4};
use nineset_grid::Constraint;

use super::tableau::Tableau;
use super::tables::{CANDIDATE_ROOM, CONSTRAINT_ROOM, CandidateId, ConstraintId, members, seats};
use crate::lanes::Lanes;

/// A supposition that leads to a contradiction.
#[derive(Clone, Copy)]
pub struct Failure {
    pub candidate: CandidateId,
    pub round: usize,
}

/// The root's live candidates and open constraints are numbered afresh, to fit the fastest cache.
pub struct Sieve {
    level: Level,
    candidates: Vec<CandidateId>,
    /// Each candidate's four constraints.
    seats: Vec<[u16; 4]>,
    /// Each constraint with its number of members, fewest first so that the loop over them predicts.
    constraints: Vec<(ConstraintId, u16)>,
    /// The members of each constraint, end to end.
    members: Vec<u16>,
    state: Box<State>,
}

struct State {
    /// For each candidate, where it is neither struck nor true.
    is_live: [Lanes; CANDIDATE_ROOM],
    /// For each constraint, where it has a true member, and where it has one live member.
    is_met: [Lanes; CONSTRAINT_ROOM],
    is_single: [Lanes; CONSTRAINT_ROOM],
    supposed: [CandidateId; Lanes::COUNT],
    /// The suppositions that still stand.
    standing: Lanes,
}

impl Sieve {
    pub fn new(root: &Tableau) -> Self {
        // Neighbours in this order seldom share a constraint, so their stores do not queue.
        let scattered = (0..729).map(|index: u32| (index * 280 % 729) as CandidateId);
        let candidates: Vec<_> = scattered.filter(|&id| root.has(id)).collect();
        let mut places = [0; CANDIDATE_ROOM];
        (0..).zip(&candidates).for_each(|(place, &id)| places[usize::from(id)] = place);

        let size = |id| root.live(id).count_ones() as u16;
        let mut open: Vec<_> =
            (0..Constraint::COUNT as u16).filter(|&id| !root.is_met(id)).collect();
        open.sort_by_cached_key(|&id| size(id));
        let mut numbers = [0; CONSTRAINT_ROOM];
        let (mut constraints, mut all_members) = (Vec::new(), Vec::new());
        for id in open {
            numbers[usize::from(id)] = constraints.len() as u16;
            constraints.push((id, size(id)));
            all_members.extend(members(id, root.live(id)).map(|id| places[usize::from(id)]));
        }
        let renumbered = |&id| seats(id).map(|seat| numbers[usize::from(seat.constraint)]);
        Self {
            level: Level::new(),
            seats: candidates.iter().map(renumbered).collect(),
            candidates,
            constraints,
            members: all_members,
            state: Box::new(State {
                is_live: [Lanes::NONE; CANDIDATE_ROOM],
                is_met: [Lanes::NONE; CONSTRAINT_ROOM],
                is_single: [Lanes::NONE; CONSTRAINT_ROOM],
                supposed: [0; Lanes::COUNT],
                standing: Lanes::NONE,
            }),
        }
    }

    /// The live candidates that fail, in the root or in a tableau that follows from it. After each
    /// round, `is_enough` gets its number and how many have failed.
    pub fn sift(
        &mut self,
        tableau: &Tableau,
        is_enough: &dyn Fn(usize, usize) -> bool,
    ) -> Vec<Failure> {
        let mut failures = Vec::with_capacity(64);
        let mut untried = 0;
        while untried < self.candidates.len() {
            untried = self.suppose(tableau, untried);
            for round in 1.. {
                let (failed, has_moved) = dispatch!(self.level, simd => {
                    if round > 1 {
                        self.force(simd);
                    }
                    self.strike(simd);
                    self.count(simd)
                });
                let failed = failed.select(&self.state.supposed);
                failures.extend(failed.map(|candidate| Failure { candidate, round }));
                if !has_moved || is_enough(round, failures.len()) {
                    break;
                }
            }
        }
        failures
    }

    /// Gives a lane to each live candidate from `first` on, and returns where the lanes ran out.
    fn suppose(&mut self, tableau: &Tableau, first: usize) -> usize {
        let State { is_live, is_met, supposed, standing, .. } = &mut *self.state;
        for (is_met, &(id, _)) in is_met.iter_mut().zip(&self.constraints) {
            *is_met = Lanes::all_if(tableau.is_met(id));
        }
        *standing = Lanes::NONE;
        let (mut lane, mut end) = (0, self.candidates.len());
        let candidates = self.candidates.iter().zip(&self.seats).zip(is_live);
        for (place, ((&id, seats), is_live)) in candidates.enumerate() {
            let has = tableau.has(id);
            *is_live = Lanes::all_if(has);
            if lane == Lanes::COUNT {
                end = end.min(place);
            } else if has && place >= first {
                supposed[lane % Lanes::COUNT] = id;
                standing.insert(lane);
                (0..4).for_each(|index| is_met[seat(seats, index)].insert(lane));
                lane += 1;
            }
        }
        end
    }

    // The three parts of a round have no closure, which would not be compiled for the chosen
    // instruction set.

    /// Makes the singles true. Of two rivals the first wins, and leaves the other's constraint empty.
    #[inline(always)]
    fn force<S: Simd>(&mut self, simd: S) {
        let State { is_live, is_met, is_single, .. } = &mut *self.state;
        for (is_live, seats) in is_live.iter().zip(&self.seats) {
            let met = gather(simd, is_met, seats);
            let is_true = is_live.load(simd) & any(gather(simd, is_single, seats)) & !any(met);
            (met[0] | is_true).store_array(&mut is_met[seat(seats, 0)].0);
            (met[1] | is_true).store_array(&mut is_met[seat(seats, 1)].0);
            (met[2] | is_true).store_array(&mut is_met[seat(seats, 2)].0);
            (met[3] | is_true).store_array(&mut is_met[seat(seats, 3)].0);
        }
    }

    #[inline(always)]
    fn strike<S: Simd>(&mut self, simd: S) {
        let State { is_live, is_met, .. } = &mut *self.state;
        for (is_live, seats) in is_live.iter_mut().zip(&self.seats) {
            (is_live.load(simd) & !any(gather(simd, is_met, seats))).store_array(&mut is_live.0);
        }
    }

    /// Returns the suppositions that have just failed, and whether any other has a new single.
    #[inline(always)]
    fn count<S: Simd>(&mut self, simd: S) -> (Lanes, bool) {
        let State { is_live, is_met, is_single, standing, .. } = &mut *self.state;
        let none = Lanes::NONE.load(simd);
        let (mut survivors, mut moving) = (standing.load(simd), none);
        let mut members = self.members.as_slice();
        for ((&(_, size), is_met), is_single) in
            self.constraints.iter().zip(&*is_met).zip(&mut *is_single)
        {
            let (mut once, mut twice) = (none, none);
            for &member in members.split_off(..usize::from(size)).unwrap_or_default() {
                let is_live = is_live[usize::from(member) % CANDIDATE_ROOM].load(simd);
                twice |= once & is_live;
                once |= is_live;
            }
            survivors &= once | is_met.load(simd);
            moving |= once ^ twice;
            (once ^ twice).store_array(&mut is_single.0);
        }
        let before = *standing;
        survivors.store_array(&mut standing.0);
        (before - *standing, !(moving & survivors).simd_eq(0).all_true())
    }
}

impl Lanes {
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S) -> u64x4<S> {
        u64x4::load_array_ref(simd, &self.0)
    }
}

#[inline(always)]
fn seat(seats: &[u16; 4], index: usize) -> usize {
    usize::from(seats[index]) % CONSTRAINT_ROOM
}

#[inline(always)]
fn gather<S: Simd>(simd: S, table: &[Lanes; CONSTRAINT_ROOM], seats: &[u16; 4]) -> [u64x4<S>; 4] {
    [
        table[seat(seats, 0)].load(simd),
        table[seat(seats, 1)].load(simd),
        table[seat(seats, 2)].load(simd),
        table[seat(seats, 3)].load(simd),
    ]
}

#[inline(always)]
fn any<S: Simd>([a, b, c, d]: [u64x4<S>; 4]) -> u64x4<S> {
    a | b | c | d
}

#[cfg(test)]
mod tests {
    use nineset_grid::Position;

    use super::super::prober::Prober;
    use super::super::tableau::Agenda;
    use super::*;
    use crate::FAMOUS;

    /// Checks the sieve against one probe for each candidate. Returns how many candidates fail.
    fn compare(sieve: &mut Sieve, tableau: &Tableau) -> usize {
        let failures = sieve.sift(tableau, &|_, _| false);
        let mut prober = Prober::new(tableau);
        for candidate in tableau.candidates() {
            let size = prober.probe(tableau, candidate, usize::MAX).lemma().map(|lemma| lemma.size);
            let round = failures.iter().find(|f| f.candidate == candidate).map(|f| f.round);
            assert_eq!(round.is_some(), size.is_some(), "candidate {candidate}");
            assert!(round <= size, "candidate {candidate}: round {round:?}, size {size:?}");
        }
        failures.len()
    }

    #[test]
    fn fails_what_a_probe_refutes_and_no_later() {
        let (mut failed, mut failed_in_two_batches) = (0, 0);
        for famous in FAMOUS {
            for dropped in [0, 2] {
                let mut givens = famous.grid();
                famous.grid().digits().take(dropped).for_each(|given| givens[given.cell] = None);
                let root = Tableau::new(&Position::new(&givens));
                let mut sieve = Sieve::new(&root);
                for outer in root.candidates().step_by(7) {
                    let mut trial = root.clone();
                    if trial.decide(outer, true, &mut Agenda::new()).is_ok() {
                        let count = compare(&mut sieve, &trial);
                        failed += count;
                        failed_in_two_batches += count * usize::from(trial.count() > Lanes::COUNT);
                    }
                }
            }
        }
        assert!(failed > 1000 && failed_in_two_batches > 0, "{failed}, {failed_in_two_batches}");
    }
}
