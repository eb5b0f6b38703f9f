use nineset_game::Action;
use yew::prelude::*;

use crate::parts::{Button, send};

/// Asks before the answer is shown, since it cannot be unseen.
pub fn view(on_choose: &Callback<Action>, on_close: &Callback<()>) -> Html {
    html! {
        <>
            <p>{ "This fills in every cell. Undo brings your game back, but it will no longer count as solved by you." }</p>
            <div class="actions">
                { Button::new("Keep playing", on_close.clone()).view() }
                { Button::new("Solve", send(on_choose, Action::Solve)).primary().view() }
            </div>
        </>
    }
}
