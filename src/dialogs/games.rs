//! The saved games.

use nineset_archive::Summary;
use nineset_game::{Route, Settings};
use nineset_grid::CellSet;
use nineset_habit::format_time;
use nineset_proof::Level;
use yew::prelude::*;

use super::backup::Backups;
use crate::browser::time;
use crate::labels::game_title;
use crate::parts::{Button, Icon, send};
use crate::saves::Saves;

/// How many more games are listed at a time.
const PAGE: usize = 30;

const UNREADABLE: &str = "Some saves are damaged or come from a newer release, so they are not \
                          listed. They are left as they are, and backups include them.";

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The game on the board.
    pub current: Summary,
    pub saves: Saves,
    /// Opens the game with this id.
    pub on_open: Callback<String>,
    pub on_restored: Callback<()>,
    pub on_settings: Callback<Settings>,
}

pub struct Games {
    /// The other games, with one more than are listed if there is one.
    others: Vec<Summary>,
    listed: usize,
    has_unreadable: bool,
}

pub enum Message {
    Read,
    Listed(Vec<Summary>),
    More,
    Delete(String),
}

impl Component for Games {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        context.link().send_message(Message::Read);
        Self {
            others: Vec::new(),
            listed: PAGE - 1,
            has_unreadable: context.props().saves.has_unreadable(),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (Props { current, saves, .. }, link) = (context.props(), context.link());
        match message {
            Message::Read => {
                let most = self.listed as u32 + 2;
                saves.spawn(
                    async move |saves| saves.latest(most).await,
                    link.callback(Message::Listed),
                );
            }
            Message::Listed(games) => {
                self.others = games.into_iter().filter(|game| game.id != current.id).collect();
            }
            Message::More => {
                self.listed += PAGE;
                link.send_message(Message::Read);
            }
            Message::Delete(id) => {
                saves.spawn(
                    async move |saves| saves.delete(&id).await,
                    link.callback(|()| Message::Read),
                );
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { current, saves, on_open, on_restored, on_settings } = context.props();
        let (on_delete, read) =
            (context.link().callback(Message::Delete), context.link().callback(|()| Message::Read));
        let restored = on_restored.clone();
        let on_restored = read.reform(move |()| restored.emit(()));
        html! {
            <>
                <Backups saves={saves.clone()} {on_restored} {on_settings} />
                if self.has_unreadable { <p class="outcome" role="status">{ UNREADABLE }</p> }
                <ul class="games">
                    { entry(current, on_open, None) }
                    for game in self.others.iter().take(self.listed) { { entry(game, on_open, Some(&on_delete)) } }
                </ul>
                if self.others.len() > self.listed {
                    { Button::new("Show more", context.link().callback(|()| Message::More)).view() }
                }
            </>
        }
    }
}

/// The game on the board is the one that cannot be deleted.
fn entry(game: &Summary, on_open: &Callback<String>, on_delete: Option<&Callback<String>>) -> Html {
    let name = game_title(&game.givens, &game.origin, game.level);
    let name = name.unwrap_or_else(|| game.level.map_or("Puzzle", Level::name).into());
    let state = match game.is_finished {
        true => format!("Solved in {}", format_time(game.elapsed)),
        false => format!("{} to go · {}", 81 - game.filled.len(), format_time(game.elapsed)),
    };
    let day = time::day_of(game.at).name_as_of(time::today());
    let detail = match (on_delete, game.is_finished) {
        (Some(_), _) => format!("{state} · {day}"),
        (None, true) => format!("{state} · {day} · open now"),
        (None, false) => format!("{state} · open now"),
    };
    let review = format!("Review: {name}, {detail}");
    html! {
        <li key={game.id.clone()}>
            <svg class="thumbnail" viewBox="0 0 9 9" aria-hidden="true">
                <path d={dots(game.givens.filled())} />
                <path d={dots(game.filled - game.givens.filled())} />
            </svg>
            { Button::new(name, send(on_open, game.id.clone())).class("row").detail(detail).view() }
            if game.filled != game.givens.filled() {
                <a class="round" href={Route::Review(game.id.clone()).href()} title="Review"
                    aria-label={review}>{ Icon::Steps.view() }</a>
            }
            if let Some(on_delete) = on_delete {
                <details class="confirm">
                    <summary class="round" aria-label="Delete">{ Icon::Trash.view() }</summary>
                    { Button::new("Delete for good", send(on_delete, game.id.clone())).class("button danger").view() }
                </details>
            }
        </li>
    }
}

fn dots(cells: CellSet) -> String {
    cells.map(|cell| format!("M{}.5 {}.5h0", cell.column().offset(), cell.row().offset())).collect()
}
