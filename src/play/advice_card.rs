//! What the coach says, as a card.

use nineset_coach::{Advice, Ask, Question, Topic};
use nineset_explain::{Sentence, phrase};
use nineset_game::{Action, Session, Stage};
use nineset_grid::{Candidate, Cell, DigitSet};
use yew::prelude::*;

use super::card::{Card, words};
use super::common_cards::{failure_card, remark_card, step_card, waiting_card};
use super::{answer_card, mistake_card, questions};
use crate::parts::{Button, send, sentence};

#[inline(never)] // It loads later.
pub(super) fn card(
    session: &Session,
    (topic, advice): (Topic, &Advice),
    on_action: &Callback<Action>,
    on_ask: &Callback<Ask>,
) -> Card {
    let heading = match topic {
        Topic::Hint => "Hint".to_owned(),
        Topic::Check => "Check".to_owned(),
        Topic::Asking => "Ask why".to_owned(),
        Topic::Question(question) => questions::wording(question),
    };
    match advice {
        Advice::Waiting { done, .. } => {
            let text = match topic {
                Topic::Question(_) => "Looking for the shortest way there…",
                _ => "Looking for the simplest step…",
            };
            waiting_card(&heading, text, *done, on_action)
        }
        Advice::Failed => failure_card(&heading, on_action),
        Advice::Remark { frame, invites } => Card {
            actions: invites
                .map(|question| questions::button(question, on_ask))
                .unwrap_or_default(),
            ..remark_card(&heading, frame)
        },
        Advice::Mistake(slips) => mistake_card::card(session, slips, on_action, on_ask),
        Advice::Hint { reading, accepted, .. } => {
            let card = step_card(reading, on_action);
            match accepted.split_first().filter(|_| reading.stage() == Stage::Look) {
                Some((&first, rest)) => with_acceptance(card, first, rest.len(), on_ask),
                None => card,
            }
        }
        Advice::Candidates(cell, digits) => choice_card(*cell, *digits, on_ask),
        Advice::Answer(answer) => answer_card::card(answer, on_action, on_ask),
    }
}

fn with_acceptance(card: Card, first: Candidate, more: usize, on_ask: &Callback<Ask>) -> Card {
    let others =
        if more == 0 { Sentence::default() } else { phrase!(", and {more.to_string()} more") };
    let text = phrase!(
        "Your notes rule {first.digit} out of {first.cell}{others}. That is right, though nothing \
         simple proves it."
    );
    let proof =
        Button::new("Show the proof", send(on_ask, Ask::WhyNot(first))).class("button question");
    Card {
        body: html! { <>{ card.body }<p class="words">{ sentence(&text) }</p></> },
        actions: proof.view(),
        ..card
    }
}

fn choice_card(cell: Cell, digits: DigitSet, on_ask: &Callback<Ask>) -> Card {
    let choice = |digit| {
        let candidate = Candidate::new(cell, digit);
        html! {
            <button type="button" class="button"
                aria-label={questions::wording(Question::WhyNot(candidate))}
                onclick={on_ask.reform(move |_| Ask::WhyNot(candidate))}>
                { digit.to_string() }
            </button>
        }
    };
    Card {
        actions: html! { <div class="candidate-choices">{ for digits.map(choice) }</div> },
        ..Card::new(
            "Why not this digit?",
            words("Pick a candidate of this cell to see what rules it out."),
        )
    }
}
