//! The ways to give the lab a list: pasted, picked or dropped.

use nineset_study::{Input, LARGEST_LIST};
use web_sys::{File, HtmlTextAreaElement};
use yew::prelude::*;

use crate::browser::files;
use crate::parts::file_button;

pub fn view(text: AttrValue, on_type: &Callback<String>, on_input: &Callback<Input>) -> Html {
    let oninput = on_type
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let on_input = on_input.clone();
    let on_pick = Callback::from(move |file: File| read(&file, &on_input));
    html! {
        <div class="list-input">
            <textarea aria-label="List of puzzles" placeholder="Paste puzzles here, or drop a file"
                spellcheck="false" rows="3" value={text} {oninput} />
            { file_button("Choose a file", &on_pick) }
        </div>
    }
}

/// Takes a dropped file as the list. Left to the window, it would open as a game.
pub fn on_drop(on_input: &Callback<Input>) -> Callback<DragEvent> {
    let on_input = on_input.clone();
    Callback::from(move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            read(&file, &on_input);
        }
    })
}

fn read(file: &File, on_input: &Callback<Input>) {
    if file.size() > LARGEST_LIST as f64 {
        return on_input.emit(Input::UnreadableList);
    }
    files::read(
        file,
        on_input.reform(|bytes: Option<_>| bytes.map_or(Input::UnreadableList, Input::List)),
    );
}
