//! The words of an explanation, and the controls that move through it.

use nineset_explain::{Sentence, Token};
use nineset_game::{Reading, Stage, Turn};
use yew::prelude::*;

use super::button::Button;
use super::callbacks::relay;
use super::cell::spoken_cell;
use super::controls::slider;
use super::icon::Icon;

/// Proofs with more links than this get a slider and a list.
const FEW_LINKS: usize = 5;

/// A sentence, with the things that it names picked out and its cells spoken in full.
pub fn sentence(sentence: &Sentence) -> Html {
    let token = |token: &Token| match *token {
        Token::Text(ref text) => text.into(),
        Token::Cell(cell) => {
            let (written, spoken) = (cell.to_string(), spoken_cell(cell));
            html! { <b class="ref" role="img" aria-label={spoken}>{ written }</b> }
        }
        _ => html! { <b>{ token.to_string() }</b> },
    };
    sentence.0.iter().map(token).collect()
}

/// What to say at the reader's stage or, if they have asked for it, the list of all links.
pub fn reading_text(reading: &Reading, on_turn: &Callback<Turn>) -> Html {
    let explanation = reading.explanation();
    let words = match reading.stage() {
        Stage::Link(at) if reading.has_outline() => return outline(reading, at, on_turn),
        Stage::Look => sentence(&explanation.look.sentence),
        Stage::Technique => (&explanation.idea).into(),
        Stage::Whole => sentence(&explanation.summary),
        Stage::Link(at) => {
            explanation.frames.get(at).map(|f| sentence(&f.sentence)).unwrap_or_default()
        }
    };
    html! { <><p class="words">{ words }</p>{ nesting(reading, on_turn) }</> }
}

/// The way into the part that proves this link, and the way out of the part that it is in.
fn nesting(reading: &Reading, on_turn: &Callback<Turn>) -> Option<Html> {
    let Stage::Link(at) = reading.stage() else { return None };
    let explanation = reading.explanation();
    let (depth, nested) = (explanation.frames.get(at)?.depth, explanation.nested(at));
    let chip = |label: String, icon, turn| {
        Button::new(label, on_turn.reform(move |()| turn)).class("chip").icon(icon).view()
    };
    let why = format!("Show why ({nested} {})", if nested == 1 { "link" } else { "links" });
    (depth > 0 || nested > 0).then(|| {
        html! {
            <div class="chips">
                { (nested > 0).then(|| chip(why, Icon::Plus, Turn::Unfold)) }
                { (depth > 0).then(|| chip("Fold this part".into(), Icon::Back, Turn::Fold)) }
            </div>
        }
    })
}

fn outline(reading: &Reading, at: usize, on_turn: &Callback<Turn>) -> Html {
    let frames = &reading.explanation().frames;
    html! {
        <ol class="outline">
            for link in reading.links() {
                <li data-depth={frames[link].depth.to_string()}>
                    <button type="button" aria-current={(link == at).then_some("step")}
                        onclick={on_turn.reform(move |_| Turn::To(link))}>
                        { frames[link].sentence.to_string() }
                    </button>
                    if link == at { { nesting(reading, on_turn) } }
                </li>
            }
        </ol>
    }
}

/// The controls that move from link to link. A step of one link has none.
pub fn link_controls(reading: &Reading, on_turn: &Callback<Turn>) -> Html {
    let links = reading.links();
    let turn = |turn: Turn| on_turn.reform(move |()| turn);
    let frames = reading.explanation().frames.len();
    let at = match reading.stage() {
        Stage::Link(frame) if frames > 1 => links.partition_point(|&link| link < frame),
        Stage::Whole if frames > 1 => {
            let start = Button::new("Link by link", turn(Turn::To(0)));
            return start.class("button quiet").icon(Icon::Steps).view();
        }
        _ => return Html::default(),
    };
    let count = links.len();
    let place = format!("{} of {count}", at + 1);
    let on_slide = relay(on_turn, move |index: usize| links.get(index).copied().map(Turn::To));
    let previous = Button::bare("Previous link", Icon::Previous, turn(Turn::Previous));
    let next = Button::bare("Next link", Icon::Next, turn(Turn::Next));
    let list = Button::bare("All links", Icon::List, turn(Turn::Outline));
    html! {
        <div class="links">
            { previous.enabled(at > 0).view() }
            <span class="count">{ &place }</span>
            { next.enabled(at + 1 < count).view() }
            if frames > FEW_LINKS {
                { slider("Link", at, count - 1, place, on_slide) }
                { list.pressed(reading.has_outline()).view() }
            }
        </div>
    }
}
