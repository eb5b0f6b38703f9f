//! The shape of everything that the panel shows.

use yew::prelude::*;

/// What the panel holds.
#[derive(Default)]
pub(super) struct Card {
    pub tone: &'static str,
    pub title: String,
    /// Follows the title.
    pub aside: Html,
    pub body: Html,
    pub actions: Html,
}

impl Card {
    pub fn new(title: &str, body: Html) -> Self {
        Self { title: title.to_owned(), body, ..Self::default() }
    }
}

pub(super) fn words(text: &str) -> Html {
    html! { <p class="words">{ text }</p> }
}
