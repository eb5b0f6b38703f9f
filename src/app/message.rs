use nineset_game::{Action, Lane, jobs};

use crate::browser::workers::Update;
use crate::popup::Popup;

/// What can happen to the page.
#[allow(clippy::large_enum_variant, reason = "a message is handled as soon as it is sent")]
pub enum Message {
    /// Something happens to the game.
    Act(Action),
    /// A dialog closes, and then something happens to the game.
    Choose(Action),
    /// A dialog opens or closes.
    Show(Option<Popup>),
    /// There is news of the numbered job.
    News(Lane, u32, Update<jobs::Reply>),
    /// Steps of the solution have been shown, other than by a hint.
    StepsShown,
    /// The address has changed.
    Navigated,
    /// The tab has been hidden or shown.
    Visibility,
}
