use nineset_game::{Action, Preference, Theme, View};
use yew::prelude::*;

use super::heading;
use crate::app::Ui;
use crate::parts::{Button, switch};

const GROUPS: [(&str, &[(Preference, &str)]); 3] = [
    (
        "Playing",
        &[
            (Preference::DigitFirst, "Pick the digit first, then its cells"),
            (Preference::TidyNotes, "Clean up notes as digits go in"),
            (Preference::Timer, "Show the timer"),
            (Preference::Remaining, "Count the digits left on the keypad"),
        ],
    ),
    (
        "Highlights",
        &[
            (Preference::Conflicts, "Digits that clash"),
            (Preference::HighlightHouses, "The selected row, column and box"),
            (Preference::HighlightDigit, "The selected digit, in notes too"),
            (Preference::HighlightPairs, "Cells with two candidates"),
        ],
    ),
    ("Reasoning", &[(Preference::Uniqueness, "Use uniqueness: assume one solution")]),
];

pub(super) fn view(ui: Ui) -> Html {
    let settings = ui.session.settings();
    let choice = |label, action, is_chosen| {
        Button::new(label, ui.act(action)).class("segment").pressed(is_chosen).view()
    };
    let themes = [("Device", Theme::System), ("Light", Theme::Light), ("Dark", Theme::Dark)]
        .map(|(label, theme)| choice(label, Action::SetTheme(theme), settings.theme == theme));
    let views = [
        ("My notes", View::Notes),
        ("Candidates", View::Candidates),
        ("Bookkeeper", View::Bookkeeper),
    ]
    .map(|(label, view)| choice(label, Action::SetView(view), ui.session.view() == view));
    let segments = |name: &'static str, choices: [Html; 3]| {
        html! {
            <>
                { heading(name) }
                <div class="segments" role="group" aria-label={name}>{ for choices }</div>
            </>
        }
    };
    let toggle = |&(preference, label): &(Preference, &str)| {
        switch(label, settings.has(preference), ui.act(Action::Toggle(preference)))
    };
    html! {
        <>
            { segments("Theme", themes) }
            { segments("Empty cells show", views) }
            for (name, preferences) in GROUPS {
                { heading(name) }
                <div>{ for preferences.iter().map(toggle) }</div>
            }
        </>
    }
}
