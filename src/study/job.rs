//! The course's work for the worker, as a screen waits for it.

use nineset_course::jobs::{Reply, Request};
use yew::prelude::*;

use crate::browser::workers::{self, Update};
use crate::parts::{Button, progress};

/// Runs a request whenever it changes, and drops the one before. It gives what to show meanwhile:
/// a bar while it runs, and a way to try again if it fails.
#[hook]
pub fn use_job(request: Option<Request>, on_reply: Callback<Reply>) -> Html {
    let (tries, outcome) = (use_state(|| 0_u32), use_state_eq(|| Outcome::Done));
    // The reply must reach the screen as it then is.
    let latest = use_mut_ref(Callback::noop);
    *latest.borrow_mut() = on_reply;
    use_effect_with((request, *tries), {
        let outcome = outcome.clone();
        move |(request, _)| {
            outcome.set(if request.is_some() { Outcome::Running } else { Outcome::Done });
            let notify = Callback::from(move |update| match update {
                Update::Progress(_) => {}
                Update::Done(Reply::Nothing) => outcome.set(Outcome::Fruitless),
                Update::Done(reply) => {
                    outcome.set(Outcome::Done);
                    let on_reply = latest.borrow().clone();
                    on_reply.emit(reply);
                }
                Update::Failed => outcome.set(Outcome::Failed),
            });
            let job = request.clone().map(|request| workers::start(request, notify));
            move || drop(job)
        }
    });
    match *outcome {
        Outcome::Failed => failure(Callback::from(move |()| tries.set(*tries + 1))),
        Outcome::Fruitless => html! {
            <p class="verdict wrong" role="alert">
                { "Nineset found none that it could verify. Ask for another." }
            </p>
        },
        outcome => busy(outcome == Outcome::Running),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Running,
    Done,
    Fruitless,
    Failed,
}

/// The bar's room is kept, so that nothing moves.
pub fn busy(is_busy: bool) -> Html {
    html! { <div class="study-busy">{ is_busy.then(|| progress("Loading", 0.0)) }</div> }
}

pub fn failure(on_retry: Callback<()>) -> Html {
    html! {
        <p class="verdict wrong" role="alert">
            { "This could not be worked out. Check your connection. " }
            { Button::new("Try again", on_retry).class("text").view() }
        </p>
    }
}
