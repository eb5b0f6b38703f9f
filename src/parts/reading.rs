//! The words of an explanation, and the controls that move through it.

use nineset_game::{Reading, Stage, Turn};
use yew::prelude::*;

use super::button::Button;
use super::callbacks::relay;

use super::controls::slider;
use super::icon::Icon;
use super::sentence::SentenceView;

/// Proofs with more links than this get a slider and a list.
const FEW_LINKS: usize = 5;

/// What to say at the reader's stage or, if they have asked for it, the list of all links.
pub fn reading_text(reading: &Reading, on_turn: &Callback<Turn>) -> Html {
    if let (Stage::Link(at), true) = (reading.stage(), reading.has_outline()) {
        return outline(reading, at, on_turn);
    }
    let names_one_cell = reading.explanation().names_one_cell();
    html! {
        <p class="words">
            <SentenceView sentence={reading.sentence()} {names_one_cell} />
            { nesting(reading, on_turn) }
        </p>
    }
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
            <span class="nesting">
                { (nested > 0).then(|| chip(why, Icon::Plus, Turn::Unfold)) }
                { (depth > 0).then(|| chip("Fold this part".into(), Icon::Back, Turn::Fold)) }
            </span>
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
