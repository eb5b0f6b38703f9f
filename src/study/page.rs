//! What the study screens have in common.

use nineset_course::Subject;
use nineset_game::Route;
use nineset_proof::Technique;
use yew::prelude::*;

use crate::browser;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: String,
}

/// A screen's heading. On arrival it takes the focus, and the page starts at its top.
#[function_component]
pub fn Title(Props { text }: &Props) -> Html {
    use_effect_with((), |()| {
        browser::focus(".study h2");
        gloo::utils::document_element().set_scroll_top(0);
    });
    html! { <h2 tabindex="-1">{ text }</h2> }
}

pub fn lesson_href(subject: Subject) -> String {
    Route::Lesson(subject.id().into()).href()
}

pub fn practice_href(technique: Technique) -> String {
    Route::Practice(technique.id().into()).href()
}

/// A line of a list: the lesson, some small print, and the way to its practice.
pub fn lesson_entry(subject: Subject, detail: Option<String>, is_done: bool) -> Html {
    html! {
        <li class={classes!("lesson-entry", is_done.then_some("learnt"))}>
            <a class="topic" href={lesson_href(subject)}>
                <span>{ subject.title() }</span>
                if let Some(detail) = detail { <small>{ detail }</small> }
            </a>
            if let Some(technique) = subject.technique() {
                <a class="chip" href={practice_href(technique)}
                    aria-label={format!("Practise {}", technique.name())}>{ "Practise" }</a>
            }
        </li>
    }
}
