//! The buttons that ask why.

use nineset_coach::{Ask, Question};
use nineset_game::Session;
use yew::prelude::*;

use crate::parts::{Button, send};

pub(super) fn wording(question: Question) -> String {
    match question {
        Question::Why(_) => "Why this cell?".to_owned(),
        Question::WhyNot(candidate) => format!("Why not {}?", candidate.digit),
    }
}

pub(super) fn button(question: Question, on_ask: &Callback<Ask>) -> Html {
    let ask = match question {
        Question::Why(cell) => Ask::Why(cell),
        Question::WhyNot(candidate) => Ask::WhyNot(candidate),
    };
    Button::new(wording(question), send(on_ask, ask)).class("button question").view()
}

/// What can be asked of the selected cell. Nothing is offered until an empty one is picked.
pub(super) fn about_selection(session: &Session, on_ask: &Callback<Ask>) -> Option<Html> {
    let cell =
        session.selection().single().filter(|&cell| session.position().open().contains(cell))?;
    let why_not = Button::new("Why not…", send(on_ask, Ask::WhichCandidate(cell)));
    Some(html! {
        <div class="questions" role="group" aria-label="Ask about this cell">
            { button(Question::Why(cell), on_ask) }
            { why_not.class("button question").view() }
        </div>
    })
}
