use gloo::timers::callback::Timeout;
use nineset_game::{Action, ShadowPick, View};
use yew::prelude::*;

use super::{Popup, games, heading};
use crate::app::Ui;
use crate::browser::address;
use crate::parts::{Button, Icon, link};
use crate::{exchange, study};

pub(super) fn view(ui: Ui) -> Html {
    let row = |icon, label, on_press| Button::new(label, on_press).class("row").icon(icon).view();
    let opens = |icon, label, popup| row(icon, label, ui.show(Some(popup)));
    let does = |icon, label, action| row(icon, label, ui.choose(action));
    let screen = |&(icon, label, fragment): &(Icon, &'static str, &str)| {
        // A link to where one already is would leave the menu open.
        if address::fragment() == fragment {
            row(icon, label, ui.show(None))
        } else {
            link("row", icon, label, format!("#{fragment}"))
        }
    };
    let screens =
        |entries: &[(Icon, &'static str, &str)]| -> Html { entries.iter().map(screen).collect() };
    let exchanges = exchange::MENU
        .iter()
        .map(|(icon, label, task)| opens(*icon, *label, Popup::Exchange(task.clone())));
    let close = ui.choose(Action::Close);
    let print = Callback::from(move |()| {
        close.emit(());
        Timeout::new(0, || drop(gloo::utils::window().print())).forget();
    });
    let bookkeeper = match ui.session.view() {
        View::Bookkeeper => does(Icon::Book, "Plain candidates", Action::SetView(View::Candidates)),
        _ => does(Icon::Book, "Bookkeeper’s view", Action::SetView(View::Bookkeeper)),
    };
    let games: Html = [
        opens(Icon::Plus, "New game", Popup::NewGame),
        opens(Icon::Grid, "My games", Popup::Games(None, games::PAGE)),
    ]
    .into_iter()
    .chain(exchanges)
    .chain([screens(study::MENU)])
    .collect();
    let puzzle = Html::from_iter([
        does(Icon::Target, "Check cell", Action::CheckCells),
        does(Icon::Check, "Check grid", Action::CheckGrid),
        does(Icon::Restart, "Start again", Action::Restart),
        does(Icon::Spark, "Solve", Action::Solve),
        row(Icon::Print, "Print", print),
    ]);
    let tools = Html::from_iter([
        does(Icon::Steps, "Rule stepper", Action::Stepper(None)),
        does(Icon::List, "Available steps", Action::ListSteps),
        bookkeeper,
        does(Icon::Shadow, "Shadow tool", Action::Shadow(ShadowPick::default())),
        screens(study::TOOLS_MENU),
    ]);
    let app = Html::from_iter([
        opens(Icon::Chart, "Statistics", Popup::Statistics),
        opens(Icon::Settings, "Settings", Popup::Settings),
        opens(Icon::Keyboard, "Keys", Popup::Keys),
    ]);
    let rows = |rows: Html| html! { <div class="rows">{ rows }</div> };
    html! {
        <>
            { rows(games) }
            { heading("This puzzle") }
            { rows(puzzle) }
            { heading("Nineset") }
            { rows(app) }
            <details><summary>{ "Tools for hard puzzles" }</summary>{ rows(tools) }</details>
        </>
    }
}
