//! Follows suppositions with a record of causes, and trims the record to a proof.

use super::lemma::{Entry, Lemma};
use super::sieve::Sieve;
use super::tableau::{Agenda, Followed, Tableau, Witness};
use super::tables::{CandidateId, ConstraintId, members};

/// The moves of every open supposition, outermost first.
struct Trail {
    entries: Vec<Entry>,
    /// For each struck candidate, the entry that struck it.
    cause: [u16; 1024],
    /// If set, the only moves that may be forced.
    permitted: Option<Vec<CandidateId>>,
}

impl Witness for Trail {
    #[inline]
    fn forced(&mut self, candidate: CandidateId, by: ConstraintId) -> bool {
        let is_permitted = self.permitted.as_ref().is_none_or(|only| only.contains(&candidate));
        if is_permitted {
            self.entries.push(Entry::Forced(candidate, by));
        }
        is_permitted
    }

    #[inline]
    fn struck(&mut self, candidate: CandidateId) {
        self.cause[usize::from(candidate) % 1024] = self.entries.len() as u16 - 1;
    }
}

/// How a supposition turned out. A cost counts the moves of enclosing suppositions that it needs.
pub enum Trial {
    Refuted(Lemma),
    /// Refuted at this cost, which is over budget.
    TooDear(usize),
    Survived,
}

impl Trial {
    pub fn lemma(self) -> Option<Lemma> {
        match self {
            Self::Refuted(lemma) => Some(lemma),
            _ => None,
        }
    }
}

pub struct Prober<'a> {
    pub root: &'a Tableau,
    root_singles: Vec<ConstraintId>,
    trail: Trail,
    agenda: Agenda,
    is_needed: [bool; 1024],
    pub sieve: Sieve,
}

impl<'a> Prober<'a> {
    pub fn new(root: &'a Tableau) -> Self {
        Self {
            root,
            root_singles: root.singles().collect(),
            trail: Trail { entries: Vec::new(), cause: [0; 1024], permitted: None },
            agenda: Agenda::new(),
            is_needed: [false; 1024],
            sieve: Sieve::new(root),
        }
    }

    /// Supposes a candidate and follows singles. If that ends well, `press` may strike more.
    #[inline]
    pub fn trial(
        &mut self,
        tableau: &Tableau,
        suppose: CandidateId,
        budget: usize,
        press: impl FnOnce(&mut Self, &mut Tableau) -> Followed,
    ) -> Trial {
        let frame = self.trail.entries.len();
        let mut trial = tableau.clone();
        let outcome = match self.suppose(&mut trial, suppose).and_then(|()| press(self, &mut trial))
        {
            Ok(()) => Trial::Survived,
            Err(empty) => match self.mark_needed(empty, budget) {
                cost if cost <= budget => Trial::Refuted(self.take_needed(frame, suppose, empty)),
                cost => Trial::TooDear(cost),
            },
        };
        self.trail.entries.truncate(frame);
        outcome
    }

    /// A trial by singles alone.
    pub fn probe(&mut self, tableau: &Tableau, suppose: CandidateId, budget: usize) -> Trial {
        self.trial(tableau, suppose, budget, |_, _| Ok(()))
    }

    /// Refutes a candidate of the root by forcing only these moves.
    pub fn refute_with(
        &mut self,
        suppose: CandidateId,
        support: Vec<CandidateId>,
    ) -> Option<Lemma> {
        self.trail.permitted = Some(support);
        let trial = self.probe(self.root, suppose, usize::MAX);
        self.trail.permitted = None;
        trial.lemma()
    }

    /// Strikes a refuted candidate within the open supposition, and follows singles.
    pub fn strike(&mut self, trial: &mut Tableau, lemma: Lemma) -> Followed {
        let candidate = lemma.suppose;
        self.trail.entries.push(Entry::Refuted(Box::new(lemma)));
        self.trail.struck(candidate);
        self.agenda.clear();
        trial.strike(candidate, &mut self.agenda)?;
        trial.follow(&mut self.agenda, &mut self.trail)
    }

    #[inline]
    fn suppose(&mut self, trial: &mut Tableau, suppose: CandidateId) -> Followed {
        self.agenda.clear();
        if self.trail.entries.is_empty() {
            self.agenda.extend(self.root_singles.iter().copied());
        }
        self.trail.entries.push(Entry::Supposed);
        trial.place(suppose, &mut self.agenda, &mut self.trail)?;
        trial.follow(&mut self.agenda, &mut self.trail)
    }

    /// Marks the entries that emptied a constraint, and all that they need. Returns their cost, or
    /// some part of it that is already far over budget.
    fn mark_needed(&mut self, empty: ConstraintId, budget: usize) -> usize {
        let Self { root, trail, is_needed, .. } = self;
        is_needed[..trail.entries.len()].fill(false);
        let need_causes = |is_needed: &mut [bool; 1024], constraint, spared| {
            for member in members(constraint, root.live(constraint)).filter(|&m| Some(m) != spared)
            {
                is_needed[usize::from(trail.cause[usize::from(member) % 1024]) % 1024] = true;
            }
        };
        need_causes(is_needed, empty, None);
        let mut cost = 1;
        for (index, entry) in trail.entries.iter().enumerate().rev() {
            if !is_needed[index] {
                continue;
            }
            cost += entry.size();
            match entry {
                _ if cost / 2 > budget => break,
                &Entry::Forced(candidate, by) => need_causes(is_needed, by, Some(candidate)),
                Entry::Refuted(lemma) => {
                    lemma.uses.iter().for_each(|&used| is_needed[usize::from(used)] = true);
                }
                Entry::Supposed => {}
            }
        }
        cost
    }

    fn take_needed(&mut self, frame: usize, suppose: CandidateId, empty: ConstraintId) -> Lemma {
        let own = self.trail.entries.drain(frame..).zip(&self.is_needed[frame..]);
        let moves: Vec<_> =
            own.filter(|&(_, &is_needed)| is_needed).map(|(entry, _)| entry).collect();
        let uses = (0..frame as u16).filter(|&index| self.is_needed[usize::from(index)]).collect();
        Lemma {
            suppose,
            size: 1 + moves.iter().map(Entry::size).sum::<usize>(),
            moves,
            empty,
            uses,
        }
    }
}
