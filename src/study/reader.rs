//! The words and controls of a reading that can play by itself.

use gloo::timers::callback::Timeout;
use nineset_game::{Reading, Turn};
use yew::prelude::*;

use crate::parts::{Button, Icon, link_controls, reading_text};

const MILLISECONDS_A_LINK: u32 = 3_500;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub reading: Reading,
    pub on_turn: Callback<Turn>,
}

#[function_component]
pub fn Reader(Props { reading, on_turn }: &Props) -> Html {
    let wants_to_play = use_state_eq(|| false);
    let is_playing = *wants_to_play && !reading.is_at_end();
    use_effect_with((reading.clone(), is_playing), {
        let (on_turn, wants_to_play) = (on_turn.clone(), wants_to_play.clone());
        move |_| {
            wants_to_play.set(is_playing);
            let timer = is_playing
                .then(|| Timeout::new(MILLISECONDS_A_LINK, move || on_turn.emit(Turn::Next)));
            move || drop(timer)
        }
    });
    let first_turn = if reading.is_at_end() { Turn::To(0) } else { Turn::Next };
    let on_play = {
        let (on_turn, wants_to_play) = (on_turn.clone(), wants_to_play.clone());
        Callback::from(move |()| {
            if !is_playing {
                on_turn.emit(first_turn);
            }
            wants_to_play.set(!is_playing);
        })
    };
    let by_hand = on_turn.reform(move |turn| {
        wants_to_play.set(false);
        turn
    });
    let (label, icon) = if is_playing { ("Pause", Icon::Pause) } else { ("Play", Icon::Play) };
    html! {
        <section class="reader" aria-label="Explanation">
            <div class="reader-controls">
                { Button::bare(label, icon, on_play).class("round primary").view() }
                { link_controls(reading, &by_hand) }
            </div>
            <div class="reader-words" aria-live="polite">{ reading_text(reading, &by_hand) }</div>
        </section>
    }
}
