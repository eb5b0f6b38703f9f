//! Gives each dialog what it needs.

use nineset_game::{Action, Session};
use yew::prelude::*;

use super::message::Message;
use crate::dialogs::games::Games;
use crate::dialogs::{keys, menu, new_game, settings, statistics};
use crate::exchange::Exchange;
use crate::labels::game_title;
use crate::parts::Dialog;
use crate::popup::Popup;

/// A new `key` makes a dialog start afresh.
pub fn view(popup: &Popup, key: u32, session: &Session, send: &Callback<Message>) -> Html {
    let (on_action, on_choose) = (send.reform(Message::Act), send.reform(Message::Choose));
    let on_show = send.reform(|popup| Message::Show(Some(popup)));
    let on_close = send.reform(|()| Message::Show(None));
    let (title, class, body) = match popup {
        Popup::Menu => {
            ("Menu", "menu", menu::view(session.view(), &on_choose, &on_show, &on_close))
        }
        Popup::NewGame => ("New game", "", new_game::view(&on_choose, &on_show)),
        Popup::Famous => ("Monsters", "", new_game::famous(&on_choose)),
        Popup::Games => {
            let (games, store) = (session.games(), session.store().clone());
            ("My games", "", html! { <Games {games} {store} {on_action} {on_choose} /> })
        }
        Popup::Statistics => ("Statistics", "reference", statistics::view(&session.games())),
        Popup::Settings => {
            ("Settings", "", settings::view(session.settings(), session.view(), &on_action))
        }
        Popup::Keys => ("Keys", "reference", keys::view()),
        Popup::Exchange(task) => {
            let title = game_title(&session.game().givens, &session.game().origin);
            let on_open =
                on_choose.reform(|(position, title)| Action::Open(Box::new(position), title));
            return html! {
                <Exchange {key} task={task.clone()} position={session.position().clone()} {title}
                    {on_open} {on_close} />
            };
        }
    };
    html! { <Dialog {key} {title} {class} {on_close}>{ body }</Dialog> }
}
