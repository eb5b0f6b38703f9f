//! A rung of a technique's ladder.

use nineset_model::board::Input;
use nineset_model::learn::{Climb, Practice, Practise, Rung, Subject};
use nineset_model::{Message, Route, Status};
use yew::prelude::*;

use super::attempt;
use super::entries::{lesson_href, next_href, practice_href};
use crate::platform::language;
use crate::screens::title::Title;
use crate::ui::{BoardElement, Button, forward, send, sentence, waiting};

pub fn view(practice: &Practice, work: Option<Status>, on: &Callback<Message>) -> Html {
    let (waiting, on) = (waiting(work, practice.is_fruitless, on), forward(on));
    let (technique, goal) = (practice.technique, practice.rung.goal() as usize);
    let exercise = match (&practice.climb, &practice.attempt) {
        (Some(climb), _) => tapping(practice, climb, &on),
        (_, Some(attempt)) => {
            attempt::view(attempt, attempt::buttons(attempt, onward(practice), &on), &on)
        }
        _ => return waiting,
    };
    let step = |&rung: &Rung| {
        html! {
            <a href={practice_href(technique, rung)} title={language::text(&rung.title())}
                class={practice.behind.contains(&rung).then_some("passed")}
                aria-label={say!("ladder-step", number = rung as usize, title = rung.title(), is_passed = practice.behind.contains(&rung))}
                aria-current={(rung == practice.rung).then_some("step")}>{ rung as usize }</a>
        }
    };
    html! {
        <>
            { waiting }
            if practice.is_unsaved {
                <p class="verdict wrong" role="alert">{ say!("practice-progress-cannot-saved-lasts") }</p>
            }
            <div class="practice" data-rung={(practice.rung as u8).to_string()} onkeydown={attempt::keys(!practice.is_over(), &on)}>
                <div class="practice-head">
                    <div>
                        <a class="crumb" href={lesson_href(Subject::teaching(technique))}
                            aria-label={say!("ladder-lesson", technique)}>
                            <span>{ language::text(&Subject::teaching(technique).title()) }</span>
                        </a>
                        <Title text={language::text(&practice.rung.title())} />
                    </div>
                    <p class="tally">{ say!("ladder-tally", count = goal.min(practice.passed as usize), goal) }</p>
                    <nav class="rungs" aria-label={say!("ladder-rungs")}>{ for Rung::of(technique).iter().map(step) }</nav>
                </div>
                { exercise }
            </div>
        </>
    }
}

/// Where a rung that has been passed leads.
fn onward(practice: &Practice) -> Option<Html> {
    let (label, href) = match (practice.above(), practice.next_up) {
        _ if practice.passed < practice.rung.goal() => return None,
        (Some(rung), _) => (rung.title(), practice_href(practice.technique, rung)),
        (None, Some(next)) if next.practise != Some(practice.technique) => {
            (next.subject.title(), next_href(next))
        }
        (None, _) => (nineset_explain::message!("drill-title"), Route::Drill.href()),
    };
    Some(
        html! { <a class="button primary onward" {href}>{ say!("ladder-onward", title = label) }</a> },
    )
}

fn tapping(practice: &Practice, climb: &Climb, on: &Callback<Practise>) -> Html {
    let answers = climb.task().into_iter().flat_map(|task| task.answers.iter().enumerate());
    let buttons = answers.filter_map(|(index, answer)| {
        let button =
            Button::new(language::text(answer.label.as_ref()?), send(on, Practise::Choose(index)));
        Some(button.pressed(climb.has_given(index)).view())
    });
    let tone = match climb.task() {
        None => Some("done"),
        Some(_) => climb.is_wrong().then_some("wrong"),
    };
    let left = climb.task().filter(|task| task.needed > 1).map(|task| task.needed - climb.found());
    let another = Button::new(say!("ladder-another"), send(on, Practise::Next));
    html! {
        <>
            <BoardElement view={climb.view()} marks={climb.marks()} cursor={practice.cursor}
                on_event={on.reform(|event| Practise::Input(Input::Board(event)))} />
            <div class="work">
                <div role="status">
                    <div class={classes!("verdict", tone)}>
                        if let Some(reply) = climb.reply() {
                            <p>{ sentence(reply) }</p>{ " " }
                        }
                        if let Some(instruction) = climb.instruction() {
                            <p>{ sentence(instruction) }</p>{ " " }
                        }
                        if let Some(left) = left {
                            <small>{ say!("ladder-left", left) }</small>
                        } else if climb.task().is_none() && !climb.is_clean() {
                            <small>{ say!("ladder-not-counted") }</small>
                        }
                    </div>
                </div>
                <div class="actions">
                    if climb.task().is_some() {
                        { for buttons }
                    } else if let Some(onward) = onward(practice) {
                        { another.view() }{ onward }
                    } else {
                        { another.primary().view() }
                    }
                </div>
            </div>
        </>
    }
}
