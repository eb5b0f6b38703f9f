//! What the panel says of a finish, and offers after it.

use nineset_archive::Finished;
use nineset_game::Route;
use nineset_grid::text::plural_ending;
use nineset_habit::{Dailies, Daily, Day, Figures, format_time, shared_result, usual_time};
use yew::prelude::*;

use super::context::{use_habit, use_today};
use crate::browser::{address, files};
use crate::parts::{Button, send};

#[derive(PartialEq, Properties)]
pub struct FiguresProps {
    pub finished: Finished,
    /// Whether the player wants to see times.
    pub shows_time: bool,
}

/// Time, hints, slips and streak.
#[function_component]
pub fn FinishFigures(FiguresProps { finished, shows_time }: &FiguresProps) -> Html {
    let (habit, today) = (use_habit(), use_today());
    let figure =
        |name: &str, value: String| html! { <div><dt>{ name }</dt><dd>{ value }</dd></div> };
    let count = |noun, count: u32| {
        figure(&format!("{noun}{}", plural_ending(count as usize, noun)), count.to_string())
    };
    let streak = habit.dailies().streak(today);
    html! {
        <>
            <dl class="figures">
                if *shows_time { { figure("Time", format_time(finished.elapsed)) } }
                { count("Hint", finished.hints) }
                { count("Slip", finished.slips) }
                if finished.daily.is_some() && streak > 0 { { figure("Day streak", streak.to_string()) } }
            </dl>
            if *shows_time && habit.finishes.is_some() {
                <p class="nudge pace">{ pace(finished, habit.finishes()) }</p>
            }
        </>
    }
}

/// The time beside the player's own at that level.
fn pace(finished: &Finished, all: &[Finished]) -> String {
    let Some(level) = finished.level.filter(|_| !finished.is_revealed) else {
        return String::new();
    };
    let earlier = Figures::of(all.iter().filter(|other| other.at < finished.at), Some(level));
    let (level, time) = (level.id(), finished.elapsed);
    let record = if earlier.best.is_some_and(|best| time < best) { "Your best time. " } else { "" };
    let comparison = match (usual_time(all, finished), earlier.solved) {
        (None, 0) => format!("Your first {level} puzzle."),
        (None, _) => format!("A few more {level} puzzles will show your usual time."),
        (Some(usual), _) if time.abs_diff(usual) <= usual / 20 => {
            format!("About your usual time for {level}.")
        }
        (Some(usual), _) => {
            let (gap, usual, way) = (
                format_time(time.abs_diff(usual)),
                format_time(usual),
                if time < usual { "faster" } else { "slower" },
            );
            format!("{gap} {way} than your usual {usual} for {level}.")
        }
    };
    [record, &comparison].concat()
}

#[derive(PartialEq, Properties)]
pub struct ActionsProps {
    pub finished: Finished,
    /// The fragment of the address that opens the puzzle afresh.
    pub puzzle: String,
    /// Starts another game like it.
    pub on_another: Callback<()>,
}

/// Sharing the result, and the next game: another of today's, if this was a daily one.
#[function_component]
pub fn FinishActions(ActionsProps { finished, puzzle, on_another }: &ActionsProps) -> Html {
    let (habit, today, copied) = (use_habit(), use_today(), use_state(|| None::<bool>));
    let dailies: Dailies = habit.dailies();
    let daily =
        finished.daily.zip(finished.level).map(|(day, level)| Daily { day: Day(day), level });
    let link =
        daily.map_or(Route::Game(puzzle.clone()), |daily| Route::Daily(daily.to_string())).href();
    let result = shared_result(finished, dailies.streak(today), &(address::base() + &link));
    let (outcome, text) = (*copied, result.clone());
    let on_copied = Callback::from(move |has_worked| copied.set(Some(has_worked)));
    let share = Callback::from(move |()| files::share(&text, on_copied.clone()));
    let next = match daily.and_then(|daily| dailies.next_after(daily, today)) {
        Some(next) => {
            Button::new(format!("Today’s {}", next.level.id()), send(&habit.on_daily, next))
        }
        None => Button::new("Another one", on_another.clone()),
    };
    html! {
        <>
            { Button::new(if outcome == Some(true) { "Copied" } else { "Share" }, share).view() }
            { next.primary().view() }
            if outcome == Some(false) {
                <textarea class="result" readonly=true aria-label="Your result, to copy" value={result} />
            }
        </>
    }
}
