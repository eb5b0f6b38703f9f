//! The worker's side of the protocol.
//!
//! The page posts a [`Request`] as postcard bytes. The worker posts [`READY`] once and then, for
//! each request, numbers from 0 to 1 for its progress and the reply as postcard bytes.

use gloo::events::EventListener;
use js_sys::{Array, Uint8Array};
use nineset_game::jobs;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use crate::{exchange, study};

/// The worker's first message. Its files have no hash in their names, so this names the release.
pub const READY: &str = concat!("ready ", env!("CARGO_PKG_VERSION"));

/// Each report redraws the page, which takes time from the work on a small machine.
const MILLISECONDS_BETWEEN_REPORTS: f64 = 150.0;

/// Work for one part of the app.
#[derive(Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "a request is encoded as soon as it is made")]
pub enum Request {
    /// Hints, paths, ratings and new games.
    Play(jobs::Request),
    /// Reading, writing and diagnosing puzzles.
    Exchange(exchange::jobs::Request),
    /// Lessons, practice and the rule lab.
    Study(study::jobs::Request),
}

/// One part's requests, and the type of its replies.
pub trait Task {
    /// What comes back.
    type Reply: DeserializeOwned + 'static;

    /// Wraps it for posting.
    fn into_request(self) -> Request;
}

macro_rules! task {
    ($variant:ident, $($jobs:ident)::+) => {
        impl Task for $($jobs)::+::Request {
            type Reply = $($jobs)::+::Reply;

            fn into_request(self) -> Request {
                Request::$variant(self)
            }
        }
    };
}

task!(Play, jobs);
task!(Exchange, exchange::jobs);
task!(Study, study::jobs);

/// Answers requests for as long as the worker lives.
pub fn serve() {
    EventListener::new(&scope(), "message", |event| {
        post(&0.into());
        let request = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
        // An empty reply cannot be read, which the page reports as a failure.
        let reply = Uint8Array::from(answer(&request).unwrap_or_default().as_slice());
        scope().post_message_with_transfer(&reply, &Array::of1(&reply.buffer())).ok();
    })
    .forget();
    post(&READY.into());
}

fn answer(request: &[u8]) -> postcard::Result<Vec<u8>> {
    let mut reported_at = js_sys::Date::now();
    let progress = &mut |done: f32| {
        let now = js_sys::Date::now();
        if now - reported_at >= MILLISECONDS_BETWEEN_REPORTS {
            reported_at = now;
            post(&done.into());
        }
    };
    match postcard::from_bytes(request)? {
        Request::Play(request) => postcard::to_allocvec(&jobs::answer(request, progress)),
        Request::Exchange(request) => {
            postcard::to_allocvec(&exchange::jobs::answer(request, progress))
        }
        Request::Study(request) => postcard::to_allocvec(&study::jobs::answer(request, progress)),
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(message: &JsValue) {
    scope().post_message(message).ok();
}
