//! Asks for a new game by the technique that it needs.

use nineset_course::jobs::{Reply, Request};
use nineset_explain::title_under;
use nineset_game::Action;
use nineset_grid::Position;
use nineset_proof::{RuleSet, Technique};
use yew::prelude::*;

use super::job::use_job;
use crate::browser;
use crate::parts::{Button, Icon, relay, select};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Gets the action that opens the puzzle.
    pub on_choose: Callback<Action>,
}

#[function_component]
pub fn ByTechnique(Props { on_choose }: &Props) -> Html {
    let (chosen, wanted) = (use_state(|| Technique::XWing), use_state(|| None));
    let name = |technique| title_under(RuleSet::ALL, technique);
    let title = format!("{} puzzle", name(*chosen));
    let on_reply = relay(on_choose, move |reply| match reply {
        Reply::Puzzle(givens) => {
            Some(Action::Open(Box::new(Position::new(&givens)), Some(title.clone())))
        }
        _ => None,
    });
    let waiting = use_job((*wanted).clone(), on_reply);

    // No puzzle needs a technique that a simpler one always pre-empts.
    let needed: Vec<Technique> =
        RuleSet::ALL.iter().filter(|&t| nineset_solver::set_aside(t).is_empty()).collect();
    let names: Vec<String> = needed.iter().copied().map(name).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let (technique, index) = (*chosen, needed.iter().position(|&other| other == *chosen));
    let on_pick = {
        let wanted = wanted.clone();
        Callback::from(move |index: usize| {
            wanted.set(None);
            needed.get(index).into_iter().for_each(|&technique| chosen.set(technique));
        })
    };
    let make = Callback::from(move |()| {
        wanted.set(Some(Request::Puzzle(technique, browser::random_seed())))
    });
    html! {
        <details class="by-technique">
            <summary class="row">
                { Icon::Target.view() }{ "A puzzle that needs…" }
            </summary>
            <div>
                { select("Technique", &names, index.unwrap_or_default(), on_pick) }
                { Button::new("Make the puzzle", make).primary().view() }
            </div>
            { waiting }
        </details>
    }
}
