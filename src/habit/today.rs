//! The three puzzles of a day.

use nineset_habit::{Dailies, Daily, Day, format_time};
use nineset_proof::Level;
use yew::prelude::*;

use super::context::{use_habit, use_today};
use crate::parts::{Button, Icon, send};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_calendar: Callback<()>,
}

/// The top of New game.
#[function_component]
pub fn Today(Props { on_calendar }: &Props) -> Html {
    let (habit, today) = (use_habit(), use_today());
    let dailies = habit.dailies();
    let medium = Daily { day: today, level: Level::Medium };
    let detail = match dailies.streak(today) {
        0 | 1 => today.name(),
        days => format!("{} · {days}-day streak", today.name()),
    };
    html! {
        <section class="today" aria-label="Today">
            <div class="today-head">
                { Button::new("Daily puzzle", send(&habit.on_daily, medium)).class("row").detail(detail).view() }
                { Button::bare("Calendar", Icon::Calendar, on_calendar.clone()).view() }
            </div>
            { puzzles_of(today, &dailies, &habit.on_daily) }
        </section>
    }
}

pub(super) fn puzzles_of(day: Day, dailies: &Dailies, on_daily: &Callback<Daily>) -> Html {
    let puzzle = |level: Level| {
        let (daily, time) =
            (Daily { day, level }, dailies.time(Daily { day, level }).map(format_time));
        let name = match &time {
            Some(time) => format!("Daily, {}, solved in {time}", level.id()),
            None => format!("Daily, {}", level.id()),
        };
        html! {
            <button type="button" class="button" data-kind={level.id()} aria-label={name}
                onclick={on_daily.reform(move |_| daily)}>
                <span>{ level.name() }</span>
                if let Some(time) = time { <small>{ Icon::Check.view() }{ time }</small> }
            </button>
        }
    };
    html! { <div class="dailies">{ for Daily::LEVELS.map(puzzle) }</div> }
}
