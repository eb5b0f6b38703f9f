//! What the coach first says to a request: a remark, or that there is work to do.

use nineset_explain::{Frame, Mark, Role, Sentence, phrase};
use nineset_game::{Session, Sheet};
use nineset_grid::{Candidate, CandidateSet, CellSet};
use nineset_proof::RuleSet;

use crate::advice::Advice;
use crate::habit::Habit;
use crate::jobs::{Request, Rules};
use crate::knowledge::Knowledge;
use crate::question::Question;
use crate::slips::repaired;

/// The work that finds a hint. `accepted` are removals that have been remarked on before.
pub(crate) fn hint(session: &Session, accepted: CandidateSet) -> Advice {
    let knowledge = Knowledge::of(session, session.sheet());
    waiting(match Vec::from_iter(knowledge.stale().iter()) {
        stale if stale.is_empty() => {
            Request::Hint(knowledge.evidence(accepted, !session.is_improper()), rules_of(session))
        }
        stale => Request::Tidy { position: knowledge.bare, stale },
    })
}

/// The work that answers a question, or the answer if it needs none.
pub(crate) fn answer(session: &mut Session, question: Question) -> Advice {
    let knowledge = Knowledge::of(session, &start_of(session, question));
    let mut position =
        if session.is_improper() { knowledge.proved.clone() } else { knowledge.position() };
    if let Question::WhyNot(it @ Candidate { cell, digit }) = question {
        if session.solution().is_some_and(|solution| solution[cell] == Some(digit)) {
            session.count_hint(RuleSet::EMPTY);
            let text = phrase!("Nothing rules it out: no step can remove {digit} from {cell}.");
            let invites = position.open().contains(cell).then_some(Question::Why(cell));
            return remark(text, Vec::new(), invites);
        }
        // A removal that the board already shows must not be its own reason.
        if !position.has(it) {
            position = if knowledge.proved.has(it) { knowledge.proved } else { knowledge.bare };
        }
    }
    if position.filled().contains(question.cell()) {
        return remark(phrase!("{question.cell()} already has its digit."), Vec::new(), None);
    }
    waiting(Request::Why { position, question, rules: rules_of(session) })
}

pub(crate) fn rules_of(session: &Session) -> Rules {
    Rules { chosen: session.allowed(session.rules()), fallback: session.allowed(RuleSet::ALL) }
}

fn waiting(request: Request) -> Advice {
    Advice::Waiting { request: Box::new(request), done: 0.0, presses: 0 }
}

pub(crate) fn remark(sentence: Sentence, marks: Vec<Mark>, invites: Option<Question>) -> Advice {
    Advice::Remark { frame: Frame { sentence, marks, ..Frame::default() }, invites }
}

/// Whether the question is about a digit that the player has entered.
pub(crate) fn is_entered(session: &Session, question: Question) -> bool {
    session.position().entries().any(|entry| question == Question::WhyNot(entry))
}

/// The board on which a question is answered: one about a wrong digit needs that out of the way.
pub(crate) fn start_of(session: &Session, question: Question) -> Sheet {
    if is_entered(session, question) {
        repaired(session, usize::MAX)
    } else {
        session.sheet().clone()
    }
}

/// What Check says of a selection that has full notes and no digit to check.
pub(crate) fn verdict_on_notes(session: &Session) -> Option<Advice> {
    let knowledge = Knowledge::of(session, session.sheet());
    let selected = session.selection() - session.position().given_cells();
    let is_noted = !selected.is_empty() && selected.is_within(knowledge.bare.open());
    let solution = session.solution().filter(|_| is_noted && knowledge.habit == Habit::Full)?;
    let position = knowledge.position();
    let lacking =
        solution.digits().filter(|&truth| selected.contains(truth.cell) && !position.has(truth));
    let lacking: CellSet = lacking.map(|truth| truth.cell).collect();
    let text = match lacking.len() {
        0 => "No true digit is left out of those notes.",
        1 => "The true digit is missing from the notes in the marked cell.",
        _ => "The true digits are missing from the notes in the marked cells.",
    };
    Some(remark(phrase!("{text}"), vec![Mark::Cells(lacking, Role::Contradiction)], None))
}
