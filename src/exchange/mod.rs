//! Bringing puzzles in and sending them out.

pub mod jobs;

use nineset_grid::Position;
use yew::prelude::*;

use crate::browser::workers::{self, Update};
use crate::parts::{Dialog, Icon, progress};

/// What the player has asked for.
#[derive(Debug, Clone, PartialEq)]
pub enum Task {
    /// Text that was pasted or dropped, or the address of a link that the game could not open.
    Text(AttrValue),
    /// A file that was dropped or pasted.
    File(web_sys::File),
}

/// The entries of the main menu.
pub const MENU: &[(Icon, &str, Task)] = &[];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub task: Task,
    /// The game in progress.
    pub position: Position,
    /// Opens a position, with its title, as a game, and closes this.
    pub on_open: Callback<(Position, Option<String>)>,
    pub on_close: Callback<()>,
}

/// Is drawn from the start of a task until it calls `on_open` or `on_close`.
#[component]
pub fn Exchange(props: &Props) -> Html {
    let refusal = use_state(|| None);
    let (on_open, refuse) = (props.on_open.clone(), refusal.setter());
    use_effect_with(props.task.clone(), |task| {
        let text = if let Task::Text(text) = task { text.to_string() } else { String::new() };
        let notify = Callback::from(move |update| match update {
            Update::Progress(_) => {}
            Update::Done(jobs::Reply::Puzzle(givens)) => {
                on_open.emit((Position::new(&givens), None))
            }
            Update::Done(jobs::Reply::Refusal(why)) => refuse.set(Some(why)),
            Update::Failed => refuse.set(Some("The text could not be read.".to_owned())),
        });
        let job = workers::start(jobs::Request::Read(text), notify);
        || drop(job)
    });
    html! {
        <Dialog title="Import" on_close={&props.on_close}>
            if let Some(why) = &*refusal { <p role="alert">{ why }</p> } else { { progress("Reading", 0.0) } }
        </Dialog>
    }
}
