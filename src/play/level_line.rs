//! A puzzle's level. What makes it so would spoil it, and is told only when asked for.

use nineset_game::Rating;
use yew::prelude::*;

use crate::parts::Button;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub rating: Rating,
}

/// Key it by the puzzle, so that the next one starts untold.
#[function_component]
pub(super) fn LevelLine(Props { rating }: &Props) -> Html {
    let is_asked = use_state(|| false);
    let ask = {
        let is_asked = is_asked.clone();
        Button::new("What does it need?", Callback::from(move |()| is_asked.set(true)))
    };
    html! {
        <p class="subtitle">
            if *is_asked {
                { &rating.words }
            } else {
                { rating.level.name() }{ ask.class("text").view() }
            }
        </p>
    }
}
