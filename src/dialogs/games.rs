//! The saved games, and what they add up to.

use nineset_game::{Action, Game, Statistics};
use nineset_grid::{CellSet, Position};
use nineset_proof::Level;
use yew::prelude::*;

use super::{Popup, backup};
use crate::app::Ui;
use crate::parts::{Button, Icon};
use crate::play::{format_time, game_title};

/// How many more games are listed at a time.
pub(super) const PAGE: usize = 30;

const UNREADABLE: &str = "Some saves are damaged or come from a newer release, so they are not \
                          listed. They are left as they are, and backups include them.";

/// "25 December", for a day counted from 1 January 1970.
pub(crate) fn format_day(day: u32) -> String {
    const MONTHS: &str =
        "January February March April May June July August September October November December";
    let date = js_sys::Date::new(&(f64::from(day) * 86_400_000.0).into());
    let month = MONTHS.split(' ').nth(date.get_utc_month() as usize).unwrap_or_default();
    format!("{} {month}", date.get_utc_date())
}

pub(super) fn view(ui: Ui, outcome: Option<&AttrValue>, listed: usize) -> Html {
    let games = ui.session.games();
    let more = Button::new("Show more", ui.show(Some(Popup::Games(None, listed + PAGE))));
    let outcome = outcome
        .cloned()
        .or_else(|| (ui.session.store().count::<Game>() > games.len()).then(|| UNREADABLE.into()));
    html! {
        <>
            if let Some(outcome) = outcome { <p class="outcome" role="status">{ outcome }</p> }
            <ul class="games">{ for games.iter().take(listed).map(|game| entry(ui, game)) }</ul>
            if games.len() > listed { { more.view() } }
            { backup::view(ui) }
        </>
    }
}

fn entry(ui: Ui, game: &Game) -> Html {
    let is_current = game.givens == ui.session.game().givens;
    let (givens, filled) = (game.givens.filled(), game.sheet().grid().filled());
    let name =
        game_title(game).unwrap_or_else(|| game.level().map_or("Puzzle", Level::name).into());
    let state = match game.finish {
        Some(finish) => format!("Solved in {}", format_time(finish.elapsed)),
        None => format!("{} to go · {}", 81 - filled.len(), format_time(game.elapsed)),
    };
    let day = format_day(crate::browser::day_of(game.played_at));
    let open = ui.choose(Action::Open(Box::new(Position::new(&game.givens)), None));
    let detail = format!("{state} · {}", if is_current { "open now" } else { &day });
    let delete = Button::new("Delete for good", ui.act(Action::Delete(game.givens)));
    html! {
        <li key={game.givens.to_string()}>
            <svg class="thumbnail" viewBox="0 0 9 9" aria-hidden="true">
                <path d={dots(givens)} />
                <path d={dots(filled - givens)} />
            </svg>
            { Button::new(name, open).class("row").detail(detail).view() }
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

pub(super) fn statistics(ui: Ui) -> Html {
    let games = ui.session.games();
    let time = |time: Option<u64>| time.map_or("–".into(), format_time);
    let row = |level: Level| {
        let record = Statistics::of(&games, level);
        let figures = [
            record.finished.to_string(),
            record.unaided.to_string(),
            time(record.best),
            time(record.average()),
        ];
        html! {
            <tr data-kind={level.id()}>
                <th scope="row">{ level.name() }</th>
                for figure in figures { <td>{ figure }</td> }
            </tr>
        }
    };
    html! {
        <>
            <table class="statistics">
                <thead>
                    <tr>
                        for name in ["Level", "Solved", "Unaided", "Best", "Average"] {
                            <th scope="col">{ name }</th>
                        }
                    </tr>
                </thead>
                <tbody>{ for Level::ALL.map(row) }</tbody>
            </table>
            <p class="nudge">
                { "This counts what is in My games, unless Solve had shown the answer." }
            </p>
        </>
    }
}
