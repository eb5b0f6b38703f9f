//! What comes before the first drawing.

use std::pin::pin;
use std::rc::Rc;

use futures_util::FutureExt;
use futures_util::future::{join, select};
use gloo::utils::{document, head, window};
use gloo_timers::future::TimeoutFuture;
use nineset_game::archive::Archive;
use nineset_game::{Game, Memory, Store};
use nineset_model::{Opening, Route, Surroundings, TabMemory, first_game};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};

use super::{Props, Root, SharedArchive};
use crate::platform::database::IndexedDb;
use crate::platform::{self, address, language, storage, workers};

/// A language that takes longer than this, in milliseconds, arrives after the board.
const WAIT_FOR_LANGUAGE: u32 = 1_500;

/// Draws the page, once its language and the save of its first game are at hand.
pub fn start(root: web_sys::Element) {
    workers::warm_up();
    let is_embedded = matches!(Route::parse(&address::fragment()), Route::Embed(..));
    let archive =
        (!is_embedded).then(|| Rc::new(Archive::new(storage::local(), IndexedDb::default())));
    let language = JsFuture::from(future_to_promise(language::start().map(|()| Ok(JsValue::NULL))));
    spawn_local(async move {
        let game = async {
            match &archive {
                Some(archive) => fetch_first_game(archive).await,
                None => open_links_outside(),
            }
        };
        join(select(language, TimeoutFuture::new(WAIT_FOR_LANGUAGE)), game).await;
        yew::Renderer::<Root>::with_root_and_props(root, Props { archive }).render();
    });
}

pub fn surroundings(archive: Option<&SharedArchive>) -> Surroundings {
    Surroundings {
        store: archive.map_or_else(Store::in_memory, |archive| archive.store().clone()),
        tab: TabMemory(if archive.is_some() {
            storage::of_tab()
        } else {
            Rc::new(Memory::default())
        }),
        site: address::base(),
        fragment: address::fragment(),
        language: window().navigator().language().unwrap_or_default(),
        is_visible: !document().hidden(),
        keeping: storage::keeping(),
        seed: platform::random_seed(),
    }
}

async fn fetch_first_game(archive: &SharedArchive) {
    let is_missing = |id: &String| matches!(archive.store().load::<Game>(id), Ok(None));
    if let Some(id) = first_game(&surroundings(Some(archive))).filter(is_missing) {
        select(pin!(archive.fetch(&id)), TimeoutFuture::new(Opening::MILLISECONDS_TO_WAIT)).await;
    }
}

fn open_links_outside() {
    if let Ok(base) = document().create_element("base") {
        base.set_attribute("target", "_blank").ok();
        head().append_child(&base).ok();
    }
}
