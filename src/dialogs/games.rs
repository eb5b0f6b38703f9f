//! The saved games.

use nineset_game::{Action, Game, Route, Store};
use nineset_grid::{CellSet, Position};
use nineset_proof::Level;
use yew::prelude::*;

use super::backup;
use crate::labels::{format_day, format_time, game_title};
use crate::parts::{Button, Icon, send};

/// How many more games are listed at a time.
const PAGE: usize = 30;

const UNREADABLE: &str = "Some saves are damaged or come from a newer release, so they are not \
                          listed. They are left as they are, and backups include them.";

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The game in progress, then the others.
    pub games: Vec<Game>,
    pub store: Store,
    pub on_action: Callback<Action>,
    /// Closes the dialog, and then acts.
    pub on_choose: Callback<Action>,
}

#[function_component]
pub fn Games(Props { games, store, on_action, on_choose }: &Props) -> Html {
    let (listed, outcome) = (use_state(|| PAGE), use_state(|| None::<AttrValue>));
    let more = {
        let listed = listed.clone();
        Button::new("Show more", Callback::from(move |()| listed.set(*listed + PAGE)))
    };
    let on_restored = {
        let (outcome, on_action) = (outcome.clone(), on_action.clone());
        Callback::from(move |words: String| {
            outcome.set(Some(words.into()));
            on_action.emit(Action::StoreChanged);
        })
    };
    let outcome = (*outcome)
        .clone()
        .or_else(|| (store.count::<Game>() > games.len()).then(|| UNREADABLE.into()));
    let entry = |(index, game)| entry(game, index == 0, on_action, on_choose);
    html! {
        <>
            if let Some(outcome) = outcome { <p class="outcome" role="status">{ outcome }</p> }
            <ul class="games">{ for games.iter().take(*listed).enumerate().map(entry) }</ul>
            if games.len() > *listed { { more.view() } }
            { backup::view(store, on_restored) }
        </>
    }
}

fn entry(
    game: &Game,
    is_current: bool,
    on_action: &Callback<Action>,
    on_choose: &Callback<Action>,
) -> Html {
    let (givens, filled) = (game.givens.filled(), game.sheet().grid().filled());
    let name = game_title(&game.givens, &game.origin)
        .unwrap_or_else(|| game.level().map_or("Puzzle", Level::name).into());
    let state = match game.finish {
        Some(finish) => format!("Solved in {}", format_time(finish.elapsed)),
        None => format!("{} to go · {}", 81 - filled.len(), format_time(game.elapsed)),
    };
    let day = format_day(crate::browser::day_of(game.played_at));
    let open = send(on_choose, Action::Open(Box::new(Position::new(&game.givens)), None));
    let detail = format!("{state} · {}", if is_current { "open now" } else { &day });
    let review = format!("Review: {name}, {detail}");
    let delete = Button::new("Delete for good", send(on_action, Action::Delete(game.givens)));
    html! {
        <li key={game.givens.to_string()}>
            <svg class="thumbnail" viewBox="0 0 9 9" aria-hidden="true">
                <path d={dots(givens)} />
                <path d={dots(filled - givens)} />
            </svg>
            { Button::new(name, open).class("row").detail(detail).view() }
            if !game.moves().is_empty() {
                <a class="round" href={Route::Review(game.id()).href()} title="Review"
                    aria-label={review}>{ Icon::Steps.view() }</a>
            }
            if !is_current {
                <details class="confirm">
                    <summary class="round" aria-label="Delete">{ Icon::Trash.view() }</summary>
                    { delete.class("button danger").view() }
                </details>
            }
        </li>
    }
}

fn dots(cells: CellSet) -> String {
    cells.fold(String::new(), |path, cell| {
        path + &format!("M{}.5 {}.5h0", cell.column().offset(), cell.row().offset())
    })
}
