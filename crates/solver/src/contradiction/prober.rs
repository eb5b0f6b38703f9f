//! Follows a supposition with a record of causes, and trims the record to a proof.

use nineset_grid::{Candidate, Constraint};
use nineset_proof::{Case, Contradiction, Move};

use super::tableau::{Agenda, CandidateId, ConstraintId, Followed, Tableau, Witness, members};

/// A refuted supposition, trimmed to the moves that its contradiction needs.
#[derive(Clone)]
pub struct Lemma {
    pub suppose: CandidateId,
    pub moves: Vec<Entry>,
    empty: ConstraintId,
    pub size: usize,
    /// The trail entries of enclosing suppositions that it needs.
    uses: Vec<u16>,
}

#[derive(Clone)]
pub enum Entry {
    Supposed,
    Forced(CandidateId, ConstraintId),
    Refuted(Box<Lemma>),
}

impl Lemma {
    pub fn into_case(self) -> Case {
        let candidate = |id: CandidateId| Candidate::at(id.into());
        let moves = self.moves.into_iter().filter_map(|entry| match entry {
            Entry::Supposed => None,
            Entry::Forced(id, by) => {
                Some(Move::Forced { candidate: candidate(id), by: Constraint::at(by.into()) })
            }
            Entry::Refuted(lemma) => Some(Move::Refuted(lemma.into_case())),
        });
        Case {
            suppose: candidate(self.suppose),
            moves: moves.collect(),
            contradiction: Some(Contradiction::Empty(Constraint::at(self.empty.into()))),
        }
    }
}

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

pub struct Prober<'a> {
    root: &'a Tableau,
    root_singles: Vec<ConstraintId>,
    trail: Trail,
    agenda: Agenda,
    is_needed: Vec<bool>,
}

pub fn knob(name: &str, default: usize) -> usize {
    if cfg!(target_arch = "wasm32") {
        return default;
    }
    thread_local!(static KNOBS: Vec<(String, String)> = std::env::vars().filter(|(k, _)| k.starts_with("K_")).collect());
    KNOBS.with(|k| {
        k.iter().find(|(k, _)| &k[2..] == name).map_or(default, |(_, v)| v.parse().unwrap())
    })
}

impl<'a> Prober<'a> {
    pub fn new(root: &'a Tableau) -> Self {
        Self {
            root,
            root_singles: root.singles().collect(),
            trail: Trail { entries: Vec::new(), cause: [0; 1024], permitted: None },
            agenda: Agenda::new(),
            is_needed: Vec::new(),
        }
    }

    /// Refutes a candidate within `depth` levels. It gives up on inner proofs larger than `limit`.
    pub fn refute(&mut self, suppose: CandidateId, depth: usize, limit: usize) -> Option<Lemma> {
        self.probe(self.root, suppose, depth, limit, usize::MAX).ok()
    }

    /// Refutes a candidate by forcing only these moves.
    pub fn refute_with(
        &mut self,
        tableau: &Tableau,
        suppose: CandidateId,
        support: &[CandidateId],
    ) -> Option<Lemma> {
        self.trail.permitted = Some(support.to_vec());
        let lemma = self.probe(tableau, suppose, 1, usize::MAX, usize::MAX).ok();
        self.trail.permitted = None;
        lemma
    }

    /// How many candidates a supposition strikes by singles alone.
    pub fn strength(&mut self, tableau: &Tableau, suppose: CandidateId) -> usize {
        let frame = self.trail.entries.len();
        let mut trial = tableau.clone();
        let followed = self.suppose(&mut trial, suppose);
        self.trail.entries.truncate(frame);
        followed.map_or(usize::MAX, |()| 729 - trial.candidates().count())
    }

    fn suppose(&mut self, trial: &mut Tableau, suppose: CandidateId) -> Followed {
        self.agenda.clear();
        if self.trail.entries.is_empty() {
            self.root_singles.iter().for_each(|&single| self.agenda.push_if(true, single));
        }
        self.trail.entries.push(Entry::Supposed);
        trial.place(suppose, &mut self.agenda, &mut self.trail)?;
        trial.follow(&mut self.agenda, &mut self.trail)
    }

    /// The lemma, if its cost, which includes the outer moves that it needs, is at most `budget`.
    /// Otherwise that cost, or `usize::MAX` where nothing was refuted.
    fn probe(
        &mut self,
        tableau: &Tableau,
        suppose: CandidateId,
        depth: usize,
        limit: usize,
        budget: usize,
    ) -> Result<Lemma, usize> {
        let frame = self.trail.entries.len();
        let mut trial = tableau.clone();
        let mut followed = self.suppose(&mut trial, suppose);
        if followed.is_ok() && depth > 1 {
            followed = self.corner(&mut trial, depth - 1, limit);
        }
        let outcome = match followed {
            Ok(()) => Err(usize::MAX),
            Err(empty) => match self.mark_needed(empty) {
                cost if cost <= budget => Ok(self.take_needed(frame, suppose, empty)),
                cost => Err(cost),
            },
        };
        self.trail.entries.truncate(frame);
        outcome
    }

    /// Strikes refutable candidates, cheap ones first, until a constraint is empty or none is left.
    fn corner(&mut self, trial: &mut Tableau, depth: usize, limit: usize) -> Followed {
        let mut budget = knob("START", 3);
        let growth = knob("GROW", 30);
        loop {
            let (mut has_struck, mut cheapest_left) = (false, usize::MAX);
            for candidate in trial.clone().candidates() {
                if !trial.has(candidate) {
                    continue;
                }
                match self.probe(trial, candidate, 1, limit, budget) {
                    Ok(lemma) => {
                        self.strike(trial, lemma)?;
                        has_struck = true;
                    }
                    Err(cost) => cheapest_left = cheapest_left.min(cost),
                }
            }
            if has_struck {
                budget = limit.min(budget + 1 + budget * growth / 100);
            } else if cheapest_left < limit {
                budget = cheapest_left + cheapest_left * growth / 100;
            } else if let Some(lemma) =
                (depth > 1).then(|| self.deep_lemma(trial, depth, limit)).flatten()
            {
                self.strike(trial, lemma)?;
            } else {
                return Ok(());
            }
        }
    }

    /// A small nested lemma, from among the suppositions that strike the most.
    fn deep_lemma(&mut self, trial: &Tableau, depth: usize, mut limit: usize) -> Option<Lemma> {
        let mut ranked: Vec<_> = trial.candidates().map(|c| (self.strength(trial, c), c)).collect();
        ranked.sort_unstable_by(|a, b| b.cmp(a));
        let mut best = None;
        let mut tries_left = if limit == usize::MAX { usize::MAX } else { knob("DEEP0", 20) };
        for (_, candidate) in ranked {
            if let Ok(lemma) = self.probe(trial, candidate, depth, limit, limit - 1) {
                limit = lemma.size;
                best = Some(lemma);
                tries_left = tries_left.min(knob("DEEP", 8));
            }
            tries_left -= 1;
            if tries_left == 0 {
                break;
            }
        }
        best
    }

    fn strike(&mut self, trial: &mut Tableau, lemma: Lemma) -> Followed {
        let candidate = lemma.suppose;
        self.trail.entries.push(Entry::Refuted(Box::new(lemma)));
        self.trail.struck(candidate);
        self.agenda.clear();
        trial.strike(candidate, &mut self.agenda)?;
        trial.follow(&mut self.agenda, &mut self.trail)
    }

    /// Marks the entries that emptied a constraint, and all that they need. Returns their cost.
    fn mark_needed(&mut self, empty: ConstraintId) -> usize {
        let (root, trail, is_needed) = (self.root, &self.trail, &mut self.is_needed);
        is_needed.clear();
        is_needed.resize(trail.entries.len(), false);
        let need_causes = |is_needed: &mut [bool], constraint, spared| {
            for member in members(constraint, root.live(constraint)).filter(|&m| Some(m) != spared)
            {
                is_needed[usize::from(trail.cause[usize::from(member)])] = true;
            }
        };
        need_causes(is_needed, empty, None);
        let mut cost = 1;
        for (index, entry) in trail.entries.iter().enumerate().rev() {
            match entry {
                &Entry::Forced(candidate, by) if is_needed[index] => {
                    need_causes(is_needed, by, Some(candidate));
                    cost += 1;
                }
                Entry::Refuted(lemma) if is_needed[index] => {
                    lemma.uses.iter().for_each(|&used| is_needed[usize::from(used)] = true);
                    cost += lemma.size;
                }
                _ => {}
            }
        }
        cost
    }

    fn take_needed(&mut self, frame: usize, suppose: CandidateId, empty: ConstraintId) -> Lemma {
        let own = self.trail.entries.drain(frame..).zip(&self.is_needed[frame..]);
        let moves: Vec<_> =
            own.filter(|&(_, &is_needed)| is_needed).map(|(entry, _)| entry).collect();
        let sizes = moves.iter().map(|entry| match entry {
            Entry::Supposed => 0,
            Entry::Forced(..) => 1,
            Entry::Refuted(lemma) => lemma.size,
        });
        let uses = (0..frame as u16).filter(|&index| self.is_needed[usize::from(index)]).collect();
        Lemma { suppose, size: 1 + sizes.sum::<usize>(), moves, empty, uses }
    }
}
