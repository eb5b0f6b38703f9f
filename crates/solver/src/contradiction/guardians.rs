//! Singles, with one more constraint: that some candidate of a set, a guardian, is true.
//!
//! Singles are followed to their end once for each supposition, and each set is then looked at. With no
//! guardian left, the supposition has failed. With one, that guardian is true, and singles go on from
//! it. The constraint is then met, so it never acts a second time.

use nineset_grid::{Candidate, CandidateSet, Constraint, Position};
use nineset_proof::{Case, Contradiction, Move};

use super::tableau::{Agenda, Followed, Tableau, Witness};
use super::tables::{CANDIDATE_ROOM, CandidateId, ConstraintId, ids, members};

/// The moves after which a supposition has no guardian.
pub struct GuardianChain {
    /// Which set of guardians.
    pub constraint: usize,
    /// Singles, and then perhaps the refutation of the last guardian.
    pub moves: Vec<Move>,
    pub size: usize,
}

pub struct GuardianChains {
    root: Tableau,
    constraints: Vec<Vec<CandidateId>>,
    agenda: Agenda,
    record: Record,
}

/// The moves so far, each with the constraint that forced it; none for a supposition.
struct Record {
    moves: Vec<(CandidateId, Option<ConstraintId>)>,
    /// For each struck candidate, the move that struck it.
    cause: [u8; CANDIDATE_ROOM],
}

impl Witness for Record {
    fn forced(&mut self, candidate: CandidateId, by: ConstraintId) -> bool {
        self.moves.push((candidate, Some(by)));
        true
    }

    fn struck(&mut self, candidate: CandidateId) {
        self.cause[usize::from(candidate)] = self.moves.len() as u8 - 1;
    }
}

impl GuardianChains {
    pub fn new(position: &Position, guardians: &[CandidateSet]) -> Self {
        Self {
            root: Tableau::new(position),
            constraints: guardians.iter().map(|&set| ids(set).collect()).collect(),
            agenda: Agenda::new(),
            record: Record { moves: Vec::new(), cause: [0; CANDIDATE_ROOM] },
        }
    }

    /// The shortest chain found for this supposition. One that singles alone refute has none.
    pub fn shortest(&mut self, suppose: Candidate) -> Option<GuardianChain> {
        let mut trial = self.root.clone();
        self.record.moves.clear();
        self.agenda.clear();
        self.agenda.extend(self.root.singles());
        self.suppose(&mut trial, suppose.index() as CandidateId).ok()?;
        let chains = (0..self.constraints.len()).filter_map(|index| self.chain(&trial, index));
        chains.min_by_key(|chain| chain.size)
    }

    fn suppose(&mut self, trial: &mut Tableau, candidate: CandidateId) -> Followed {
        self.record.moves.push((candidate, None));
        trial.place(candidate, &mut self.agenda, &mut self.record)?;
        trial.follow(&mut self.agenda, &mut self.record)
    }

    fn chain(&mut self, trial: &Tableau, constraint: usize) -> Option<GuardianChain> {
        let guardians = &self.constraints[constraint];
        let mut left = guardians.iter().copied().filter(|&guardian| trial.has(guardian));
        let last = left.next();
        let is_true = |&guardian: &CandidateId| {
            !self.root.has(guardian) || self.record.moves.iter().any(|&(made, _)| made == guardian)
        };
        if left.next().is_some() || guardians.iter().any(is_true) {
            return None;
        }
        let mut struck: Vec<_> =
            guardians.iter().copied().filter(|&guardian| Some(guardian) != last).collect();
        let outer_moves = self.record.moves.len();
        let ending = last.map(|last| {
            self.agenda.clear();
            (last, self.suppose(&mut trial.clone(), last).err())
        });
        let chain = match ending {
            Some((_, None)) => None,
            Some((last, Some(empty))) => {
                struck.extend(members(empty, self.root.live(empty)));
                let (mut moves, inner) = self.needed(&struck, outer_moves);
                let size = moves.len() + inner.len() + 2;
                let contradiction = Some(Contradiction::Empty(Constraint::at(empty.into())));
                moves.push(Move::Refuted(Case {
                    suppose: Candidate::at(last.into()),
                    moves: inner,
                    contradiction,
                }));
                Some(GuardianChain { constraint, moves, size })
            }
            None => {
                let (moves, _) = self.needed(&struck, outer_moves);
                Some(GuardianChain { constraint, size: moves.len() + 1, moves })
            }
        };
        self.record.moves.truncate(outer_moves);
        chain
    }

    /// The forced moves that it takes to strike these candidates: among the first `outer_moves`, and after.
    fn needed(&self, struck: &[CandidateId], outer_moves: usize) -> (Vec<Move>, Vec<Move>) {
        let Record { moves, cause } = &self.record;
        let mut is_needed = vec![false; moves.len()];
        struck.iter().for_each(|&id| is_needed[usize::from(cause[usize::from(id)])] = true);
        let (mut outer, mut inner) = (Vec::new(), Vec::new());
        for (index, &(made, by)) in moves.iter().enumerate().rev() {
            let Some(by) = by.filter(|_| is_needed[index]) else { continue };
            for rival in members(by, self.root.live(by)).filter(|&rival| rival != made) {
                is_needed[usize::from(cause[usize::from(rival)])] = true;
            }
            let forced = Move::Forced {
                candidate: Candidate::at(made.into()),
                by: Constraint::at(by.into()),
            };
            if index < outer_moves { &mut outer } else { &mut inner }.insert(0, forced);
        }
        (outer, inner)
    }
}
