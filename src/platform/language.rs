//! The page's language. `boot.js` picks the first, and each is downloaded when it is chosen.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use gloo::events::EventListener;
use gloo::utils::window;
use gloo::utils::{document, document_element};
use nineset_explain::{Catalogue, Message};
use nineset_game::{Language, Store};
use nineset_model::Translation;
use nineset_model::file::bytes;
use nineset_proof::{Level, Technique};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, Event, HtmlTemplateElement, Response};
use yew::Callback;

use super::{address, storage};

const ARRIVED: &str = "nineset:language";

thread_local! {
    static CHOSEN: RefCell<String> = RefCell::default();
    static IS_IN_ADDRESS: Cell<bool> = Cell::default();
    static TRANSLATION: RefCell<Translation> = RefCell::default();
    static CURRENT: Cell<&'static Catalogue> = Cell::new(Catalogue::english());
    /// Each label is worded once, since every key redraws the page.
    static LABELS: RefCell<HashMap<String, &'static str>> = RefCell::default();
}

/// English, until the chosen language has arrived.
pub fn current() -> &'static Catalogue {
    CURRENT.get()
}

pub fn text(message: &Message) -> String {
    current().text(message)
}

/// A message that has no arguments.
pub fn label(id: &str) -> &'static str {
    LABELS.with_borrow_mut(|labels| match labels.get(id) {
        Some(&label) => label,
        None => *labels.entry(id.into()).or_insert(text(&Message::new(id.to_owned())).leak()),
    })
}

pub fn technique(technique: Technique) -> &'static str {
    label(&["technique-", technique.id()].concat())
}

pub fn level(level: Level) -> &'static str {
    label(&["level-", level.id()].concat())
}

/// The code and the own name of each language, as the build has listed them for `boot.js`.
pub fn offered() -> Vec<(String, String)> {
    let list = document().get_element_by_id("words").and_then(|words| {
        let words = words.unchecked_into::<HtmlTemplateElement>().content();
        words.query_selector_all("[title=boot-language]").ok()
    });
    let names = list.iter().flat_map(|list| js_sys::Array::from(list).to_vec());
    let names = names.map(JsCast::unchecked_into::<Element>);
    names.filter_map(|name| name.get_attribute("lang").zip(name.text_content())).collect()
}

/// What a worker needs to write in the page's language.
pub fn translation() -> Translation {
    TRANSLATION.with_borrow(Clone::clone)
}

/// Loads the language that `boot.js` has picked.
pub async fn start() {
    CHOSEN
        .set(address::language().or(document_element().get_attribute("lang")).unwrap_or_default());
    IS_IN_ADDRESS.set(address::language().is_some());
    load().await;
}

/// The choice in Settings. Returns whether the language could be had.
pub async fn pick(code: String) -> bool {
    let is_kept = Store::new(storage::local()).save("", &Language(code.clone())).is_ok();
    IS_IN_ADDRESS.set(!is_kept);
    address::name_language((!is_kept).then_some(&code));
    CHOSEN.set(code.clone());
    load().await;
    current().code() == code
}

/// Follows the address for as long as the listeners are kept, and tells of each change.
pub fn follow(on_change: Callback<()>) -> [EventListener; 4] {
    let listen = |event, act: fn()| EventListener::new(&window(), event, move |_| act());
    [
        EventListener::new(&window(), ARRIVED, move |_| on_change.emit(())),
        listen("hashchange", follow_address),
        listen("online", || spawn_local(load())),
        // The offline copy keeps only what is fetched once it has begun.
        listen("nineset:offline-copy", || spawn_local(load())),
    ]
}

/// The app's own links name no language, so one that the address named is written back into it.
fn follow_address() {
    match (address::language(), CHOSEN.with_borrow(Clone::clone)) {
        (None, chosen) if IS_IN_ADDRESS.get() => address::name_language(Some(&chosen)),
        (Some(named), _) => {
            IS_IN_ADDRESS.set(true);
            if CHOSEN.replace(named.clone()) != named {
                spawn_local(load());
            }
        }
        _ => {}
    }
}

/// Speaks the chosen language once it is here. If it cannot be had, the page goes on as it was.
async fn load() {
    let code = CHOSEN.with_borrow(Clone::clone);
    let loaded = match code.as_str() {
        "en" => Some((Catalogue::english(), Translation::default())),
        "en-XA" => Some((Catalogue::pseudo(), Translation::default())),
        _ => download(&code).await,
    };
    if let Some((catalogue, translation)) = loaded
        && CHOSEN.with_borrow(|chosen| *chosen == code)
        && current().code() != code
    {
        CURRENT.set(catalogue);
        TRANSLATION.set(translation);
        LABELS.take();
        Event::new(ARRIVED).and_then(|event| window().dispatch_event(&event)).ok();
    }
    document_element().set_attribute("lang", current().code()).ok();
    document().set_title(say!("boot-title"));
}

async fn download(code: &str) -> Option<(&'static Catalogue, Translation)> {
    let request = window().fetch_with_str(&format!("optional/{code}.ftl"));
    let response: Response = JsFuture::from(request).await.ok()?.dyn_into().ok()?;
    let source = JsFuture::from(response.ok().then(|| response.text().ok())??).await.ok()?;
    let translation = Translation { code: code.into(), source: bytes(source.as_string()?) };
    let catalogue =
        if current().code() == code { current() } else { Box::leak(Box::new(translation.read()?)) };
    Some((catalogue, translation))
}
