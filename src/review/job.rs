//! Asking a worker for a review, and adding it to the player's record.

use nineset_game::{Game, Store};
use nineset_review::{Request, Review, Skills};
use yew::prelude::*;

use crate::browser::workers::{self, Job, Update};

/// Reviews a game and records what was found, before `notify` hears of it.
pub fn start(game: &Game, store: &Store, notify: Callback<Update<Review>>) -> Job {
    let (request, game, store) = (Request::of(game), game.clone(), store.clone());
    let record = move |update: Update<Review>| {
        if let Update::Done(review) = &update
            && !review.moves.is_empty()
        {
            // The store holds on to what storage refuses, and the game's own save tells the player.
            Skills::record(&store, &game, review).ok();
        }
        update
    };
    workers::start(request, notify.reform(record))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub store: Store,
}

/// Shows nothing. It records a finished game whether or not its review is opened.
#[function_component]
pub fn Recorder(Props { game, store }: &Props) -> Html {
    let (game, store) = (game.clone(), store.clone());
    use_effect_with(game.id(), move |_| {
        let job =
            (!Skills::load(&store).has(&game)).then(|| start(&game, &store, Callback::noop()));
        move || drop(job)
    });
    Html::default()
}
