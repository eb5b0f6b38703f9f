use nineset_game::{Action, Wish};
use nineset_grid::Position;
use nineset_proof::Level;
use nineset_solver::FAMOUS;
use yew::prelude::*;

use crate::exchange;
use crate::habit::today::Today;
use crate::parts::{Button, Icon, send};
use crate::popup::Popup;
use crate::study::ByTechnique;

fn description(level: Level) -> &'static str {
    match level {
        Level::Beginner => "One box at a time",
        Level::Easy => "No notes needed",
        Level::Medium => "Pairs, triples and pointing",
        Level::Hard => "Fish, wings and rectangles",
        Level::Expert => "Chains and colouring",
        Level::Extreme => "Long lines of what-if",
        Level::Monster => "The famous hardest puzzles",
    }
}

pub fn view(on_choose: &Callback<Action>, on_show: &Callback<Popup>) -> Html {
    let level = |level: Level| {
        let start = match level {
            Level::Monster => send(on_show, Popup::Famous),
            _ => send(on_choose, Action::New(Wish::Level(level))),
        };
        let button = Button::new(level.name(), start).class("row").detail(description(level));
        html! { <li data-kind={level.id()}>{ button.view() }</li> }
    };
    let own = exchange::MENU.iter().take(2).map(|(icon, label, task)| {
        Button::new(*label, send(on_show, Popup::Exchange(task.clone()))).icon(*icon).view()
    });
    html! {
        <>
            <Today on_calendar={send(on_show, Popup::Calendar)} />
            <ul class="levels">{ for Level::ALL.map(level) }</ul>
            <ByTechnique {on_choose} />
            <div class="actions even">{ for own }</div>
            <p class="nudge">{ "The game that you are playing stays in My games." }</p>
        </>
    }
}

pub fn famous(on_choose: &Callback<Action>) -> Html {
    let puzzles = FAMOUS.iter().filter_map(|famous| {
        let position = Box::new(Position::new(&famous.givens.parse().ok()?));
        let button = Button::new(famous.name, send(on_choose, Action::Open(position, None)));
        Some(button.class("row").icon(Icon::Spark).detail(format!("by {}", famous.maker)).view())
    });
    html! {
        <>
            <p class="nudge">
                { "Puzzles this hard are too rare to generate. Each of these needs a rare pattern, or \
                   contradictions within contradictions, and Nineset explains every step." }
            </p>
            <div>{ for puzzles }</div>
        </>
    }
}
