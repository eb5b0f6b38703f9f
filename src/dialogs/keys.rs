use yew::prelude::*;

const KEYS: [(&str, &str); 15] = [
    ("Enter a digit", "1–9"),
    ("Corner mark, or strike out", "Shift 1–9"),
    ("Centre mark, or strike out", "Ctrl 1–9"),
    ("Colour", "Ctrl Shift 1–9"),
    ("Digit, corner, centre or colour mode", "Z X C V"),
    ("Colour candidates", "B"),
    ("Move, or step along the path", "← ↑ ↓ →"),
    ("Select more, as dragging does", "Shift Arrows"),
    ("Select all", "Ctrl A"),
    ("Erase", "Backspace Delete"),
    ("Undo", "Ctrl Z"),
    ("Redo", "Ctrl Y"),
    ("Deselect, then close", "Esc"),
    ("Hint, one stage further", "H"),
    ("This list", "?"),
];

/// The few that the game's screen shows, where it has room and a keyboard.
pub(crate) fn first_keys() -> Html {
    list(&[("Corner mark", "Shift 1–9"), ("Centre mark", "Ctrl 1–9"), ("All keys", "?")])
}

pub(super) fn view() -> Html {
    list(&KEYS)
}

fn list(entries: &[(&'static str, &str)]) -> Html {
    html! {
        <dl class="keys">
            for &(effect, keys) in entries {
                <div>
                    <dt>{ effect }</dt>
                    <dd>for key in keys.split(' ') { <kbd>{ key }</kbd> }</dd>
                </div>
            }
        </dl>
    }
}
