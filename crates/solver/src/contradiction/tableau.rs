//! The 324 constraints as masks of their live members, made for following singles fast.

use nineset_grid::{Candidate, Cell, Constraint, Position};

use super::tables::{
    CANDIDATE_ROOM, CONSTRAINT_ROOM, CandidateId, ConstraintId, Seat, members, seats, tables,
};

/// Marks a constraint that a true candidate meets. Two bits, so that it never looks like a single.
const MET: u16 = 0b11 << 14;

/// The constraints that have come down to one member or none, in the order that they did.
pub struct Agenda {
    waiting: [ConstraintId; CANDIDATE_ROOM],
    next: usize,
    end: usize,
}

impl Agenda {
    pub fn new() -> Self {
        Self { waiting: [0; CANDIDATE_ROOM], next: 0, end: 0 }
    }

    pub fn clear(&mut self) {
        (self.next, self.end) = (0, 0);
    }

    /// A constraint joins at most three times, so there is always room.
    pub fn extend(&mut self, constraints: impl Iterator<Item = ConstraintId>) {
        for constraint in constraints {
            self.waiting[self.end % CANDIDATE_ROOM] = constraint;
            self.end += 1;
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<ConstraintId> {
        let first = (self.next < self.end).then(|| self.waiting[self.next % CANDIDATE_ROOM])?;
        self.next += 1;
        Some(first)
    }
}

/// Hears what happens as singles are followed, and may hold some back.
pub trait Witness {
    /// Whether to make this move, which `by` forces.
    #[inline]
    fn forced(&mut self, _candidate: CandidateId, _by: ConstraintId) -> bool {
        true
    }

    /// The latest move strikes this candidate.
    #[inline]
    fn struck(&mut self, _candidate: CandidateId) {}
}

impl Witness for () {}

/// `Err` names a constraint that has no member left.
pub type Followed<T = ()> = Result<T, ConstraintId>;

#[derive(Clone)]
pub struct Tableau([u16; CONSTRAINT_ROOM]);

impl Tableau {
    pub fn new(position: &Position) -> Self {
        let mut tableau = Self([0; CONSTRAINT_ROOM]);
        for cell in Cell::all() {
            let is_filled = position.filled().contains(cell);
            for digit in position.possible_digits(cell) {
                for seat in seats(Candidate::new(cell, digit).index() as u16) {
                    *tableau.mask(seat.constraint) |= if is_filled { MET } else { seat.bit };
                }
            }
        }
        tableau
    }

    #[inline]
    fn mask(&mut self, constraint: ConstraintId) -> &mut u16 {
        &mut self.0[usize::from(constraint) % CONSTRAINT_ROOM]
    }

    /// The slots of a constraint's live members; none once it is met.
    #[inline]
    pub fn live(&self, constraint: ConstraintId) -> u16 {
        self.0[usize::from(constraint) % CONSTRAINT_ROOM] & !MET
    }

    #[inline]
    pub fn is_met(&self, constraint: ConstraintId) -> bool {
        self.0[usize::from(constraint) % CONSTRAINT_ROOM] & MET != 0
    }

    #[inline]
    pub fn has(&self, candidate: CandidateId) -> bool {
        self.live(candidate / 9) >> (candidate % 9) & 1 != 0
    }

    pub fn count(&self) -> usize {
        (0..81).map(|cell| self.live(cell).count_ones() as usize).sum()
    }

    pub fn candidates(&self) -> impl Iterator<Item = CandidateId> + '_ {
        (0..81).flat_map(|cell| members(cell, self.live(cell)))
    }

    pub fn is_solved(&self) -> bool {
        (0..81).all(|cell| self.is_met(cell))
    }

    /// The constraints with one member left, or none.
    pub fn singles(&self) -> impl Iterator<Item = ConstraintId> + '_ {
        (0..)
            .zip(&self.0[..Constraint::COUNT])
            .filter(|&(_, mask)| mask & mask.wrapping_sub(1) == 0)
            .map(|(c, _)| c)
    }

    /// Takes a member out of one constraint only, and returns the slots that are left.
    #[inline]
    pub fn clear(&mut self, seat: Seat) -> u16 {
        let mask = self.mask(seat.constraint);
        *mask &= !seat.bit;
        *mask
    }

    pub fn strike(&mut self, candidate: CandidateId, agenda: &mut Agenda) -> Followed {
        self.strike_all(std::iter::once(candidate), agenda)
    }

    /// Makes a live candidate true or false, and follows singles with no record.
    pub fn decide(
        &mut self,
        candidate: CandidateId,
        is_true: bool,
        agenda: &mut Agenda,
    ) -> Followed {
        agenda.clear();
        if is_true {
            self.place(candidate, agenda, &mut ())
        } else {
            self.strike(candidate, agenda)
        }?;
        self.follow(agenda, &mut ())
    }

    /// The hot loop. It has no branch on the masks, since none would predict.
    #[inline(always)]
    fn strike_all(
        &mut self,
        candidates: impl Iterator<Item = CandidateId>,
        agenda: &mut Agenda,
    ) -> Followed {
        const NONE: ConstraintId = ConstraintId::MAX;
        let (mut end, mut empty) = (agenda.end, NONE);
        let all_seats = &tables().seats;
        for candidate in candidates {
            for &seat in &all_seats[usize::from(candidate) % CANDIDATE_ROOM] {
                let left = self.clear(seat);
                agenda.waiting[end % CANDIDATE_ROOM] = seat.constraint;
                end += usize::from(left & left.wrapping_sub(1) == 0);
                empty = std::hint::select_unpredictable(left == 0, seat.constraint, empty);
            }
        }
        agenda.end = end;
        if empty == NONE { Ok(()) } else { Err(empty) }
    }

    /// Makes a live candidate true.
    #[inline(always)]
    pub fn place(
        &mut self,
        candidate: CandidateId,
        agenda: &mut Agenda,
        witness: &mut impl Witness,
    ) -> Followed {
        let rivals = self.rivals(candidate);
        seats(candidate).iter().for_each(|seat| *self.mask(seat.constraint) = MET);
        self.strike_all(rivals.inspect(|&rival| witness.struck(rival)), agenda)
    }

    /// The live candidates that conflict with this one.
    #[inline(always)]
    pub fn rivals(&self, candidate: CandidateId) -> impl Iterator<Item = CandidateId> + use<> {
        let tables = tables();
        let own = seats(candidate);
        let mut slots = 0;
        for (index, seat) in own.iter().enumerate() {
            slots |= u64::from(self.live(seat.constraint)) << (16 * index);
        }
        slots &= tables.rivals[usize::from(candidate) % CANDIDATE_ROOM];
        std::iter::from_fn(move || {
            let slot = (slots != 0).then(|| slots.trailing_zeros() as usize)?;
            slots &= slots - 1;
            Some(
                tables.members[usize::from(own[slot / 16 % 4].constraint) % CONSTRAINT_ROOM]
                    [slot % 16],
            )
        })
    }

    /// Makes the moves on the agenda and all that follow from them, breadth first.
    #[inline]
    pub fn follow(&mut self, agenda: &mut Agenda, witness: &mut impl Witness) -> Followed {
        while let Some(constraint) = agenda.pop() {
            if self.is_met(constraint) {
                continue;
            }
            let forced = members(constraint, self.live(constraint)).next().ok_or(constraint)?;
            if witness.forced(forced, constraint) {
                self.place(forced, agenda, witness)?;
            }
        }
        Ok(())
    }
}
