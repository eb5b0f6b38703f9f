//! What every part of the habit is given, wherever in the page it stands.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use nineset_archive::Finished;
use nineset_habit::{Dailies, Daily, Day};
use yew::prelude::*;

use crate::browser::time;

/// The player's finishes, and the way to a daily puzzle.
#[derive(Clone, Default)]
pub struct Habit {
    /// The earliest first. `None` while they are being read.
    pub finishes: Option<Rc<[Finished]>>,
    pub on_daily: Callback<Daily>,
}

/// The callback always does the same, and there can be thousands of finishes.
impl PartialEq for Habit {
    fn eq(&self, other: &Self) -> bool {
        self.finishes.as_ref().map(Rc::as_ptr) == other.finishes.as_ref().map(Rc::as_ptr)
    }
}

impl Habit {
    pub(super) fn finishes(&self) -> &[Finished] {
        self.finishes.as_deref().unwrap_or_default()
    }

    pub(super) fn dailies(&self) -> Dailies {
        Dailies::among(self.finishes())
    }
}

#[hook]
pub(super) fn use_habit() -> Habit {
    use_context().unwrap_or_default()
}

/// Today's date, which changes at midnight.
#[hook]
pub(super) fn use_today() -> Day {
    let today = use_state_eq(time::today);
    let setter = today.setter();
    // A timer set for midnight would not survive sleep, or a change of time zone.
    use_effect_with((), move |()| {
        let watch = Interval::new(1_000, move || setter.set(time::today()));
        move || drop(watch)
    });
    *today
}
