//! Screens that take the game's place: lessons, practice and the rule lab.

pub mod jobs;

use nineset_game::{Kind, Store};
use nineset_grid::Position;
use nineset_proof::Technique;
use yew::prelude::*;

use crate::parts::Icon;

/// The entries of the main menu, with their fragments.
pub const MENU: &[(Icon, &str, &str)] = &[(Icon::Book, "Learn", "learn")];

/// The entries among the menu's solving tools, with their fragments.
pub const TOOLS_MENU: &[(Icon, &str, &str)] = &[(Icon::Flask, "Rule lab", "lab")];

/// The kinds of record that a restored backup is joined with.
pub const RECORDS: &[Kind] = &[];

/// Which screen is shown.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Route {
    Learn(Option<Technique>),
    Lab,
}

impl Route {
    /// The screen that a fragment names, if it names one.
    pub fn parse(fragment: &str) -> Option<Self> {
        match fragment.split_once('=').unwrap_or((fragment, "")) {
            ("learn", id) => Some(Self::Learn(id.parse().ok())),
            ("lab", _) => Some(Self::Lab),
            _ => None,
        }
    }
}

/// The address of a technique's lesson.
pub fn lesson_href(technique: Technique) -> String {
    format!("#learn={technique}")
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
    /// The game in progress.
    pub position: Position,
    pub store: Store,
    /// Opens a position, with its title, as a game, and leaves this screen.
    pub on_open: Callback<(Position, Option<String>)>,
}

#[component]
pub fn Study(props: &Props) -> Html {
    let title = match props.route {
        Route::Learn(technique) => technique.map_or("Learn", Technique::name),
        Route::Lab => "Rule lab",
    };
    html! { <h2>{ title }</h2> }
}
