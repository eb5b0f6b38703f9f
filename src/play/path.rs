//! The solution path's player.

use nineset_game::{Action, Beat, Branch, PathOptions, Player, Route, Run, Transport};
use nineset_grid::Candidate;
use nineset_proof::RuleSet;
use yew::prelude::*;

use super::card::Card;
use super::reading_card::{copy_menu, lesson_link, reading_card};
use super::timeline::{kind, timeline};
use crate::parts::{Button, Icon, select, send, slider};

const RULE_CHOICES: [(&str, &str); 8] = [
    ("All rules", "all"),
    ("Founding rules", "basics"),
    ("Purge and Isolate", "purge-isolate"),
    ("Four rules", "four-rules"),
    ("Purge alone", "purge"),
    ("Singles", "singles"),
    ("Naked singles", "naked-single"),
    ("Singles and contradiction", "singles,contradiction"),
];

/// The list shows this many runs at a time, however long the path is.
const PAGE: usize = 40;

pub(super) fn card(player: &Player, on_action: &Callback<Action>) -> Card {
    let card = reading_card(player.reading(), &on_action.reform(Action::Turn));
    let tree = player.guesses();
    let tone = match player.beat() {
        Beat::Guess(_) | Beat::Backtrack => "guess",
        Beat::Contradiction => "trouble",
        _ => "",
    };
    let actions = if tree.is_empty() {
        card.actions
    } else {
        html! { <>{ guess_tree(&tree) }{ card.actions }</> }
    };
    let lesson = match player.beat() {
        Beat::Start | Beat::Opening => None,
        Beat::Deduce(technique, _) => Some((technique.name(), Route::lesson(technique))),
        _ => Some(("guessing", Route::Lesson("guessing".into()))),
    };
    let lesson = lesson.map(|(topic, route)| lesson_link(topic, route.href()));
    let whole = player.clone();
    let text = Callback::from(move |()| whole.transcript());
    let aside =
        html! { <>{ lesson }{ copy_menu(player.reading(), "Copy the path as text", text) }</> };
    let actions = html! {
        <>
            { actions }
            if player.is_solved() {
                <p class="path-solved" role="status">{ Icon::Check.view() }{ "Solved" }</p>
            }
        </>
    };
    Card { tone, aside, actions, ..card }
}

/// A column for each depth: the guess that stands, and under it the last that failed there.
fn guess_tree(tree: &[Branch]) -> Html {
    let node = |class: &'static str, guess: &Candidate| {
        let name = format!("{class} guess: {} in {}", guess.digit, guess.cell);
        html! {
            <span {class} role="img" aria-label={name}>
                <b>{ guess.digit.to_string() }</b>{ guess.cell.to_string() }
            </span>
        }
    };
    html! {
        <ol class="guesses" aria-label="Guesses">
            for Branch { failed, open } in tree {
                <li>
                    { open.as_ref().map(|guess| node("open", guess)) }
                    { failed.last().map(|guess| node("failed", guess)) }
                </li>
            }
        </ol>
    }
}

/// The keys keep the options, and so the focus, in place while the player comes and goes.
#[inline(never)] // It loads later.
pub(super) fn controls(
    chosen: PathOptions,
    fewest_steps: Html,
    player: Option<&Player>,
    on_action: &Callback<Action>,
) -> Html {
    html! {
        <>
            <div key="options" class="path-options">
                { options(chosen, on_action) }{ fewest_steps }
            </div>
            <key="transport">{ player.map(|player| transport(player, on_action)) }</>
        </>
    }
}

/// The switch between the simplest step each time and the short way through.
#[inline(never)] // It loads later.
pub(super) fn fewest_steps(is_on: bool, on_switch: Callback<bool>) -> Html {
    Button::new("Fewest steps", send(&on_switch, !is_on)).class("chip").pressed(is_on).view()
}

fn options(options: PathOptions, on_action: &Callback<Action>) -> Html {
    let rules_at = |index: usize| RULE_CHOICES.get(index)?.1.parse::<RuleSet>().ok();
    let known = (0..RULE_CHOICES.len()).find(|&index| rules_at(index) == Some(options.rules));
    let mut names = RULE_CHOICES.map(|choice| choice.0).to_vec();
    names.extend(known.is_none().then_some("The link’s rules"));
    let on_rules = on_action.reform(move |index| {
        Action::OpenPath(PathOptions { rules: rules_at(index).unwrap_or(options.rules), ..options })
    });
    let starts = ["From the givens", "From my position", "From full sets"];
    let start = if options.opening { 2 } else { usize::from(options.from_here) };
    let on_start = on_action.reform(move |index: usize| {
        Action::OpenPath(PathOptions { from_here: index == 1, opening: index == 2, ..options })
    });
    html! {
        <>
            { select("Rules", &names, known.unwrap_or(RULE_CHOICES.len()), on_rules) }
            { select("Start", &starts, start, on_start) }
        </>
    }
}

fn transport(player: &Player, on_action: &Callback<Action>) -> Html {
    let (at, steps) = (player.at(), player.steps());
    let press = |control| send(on_action, Action::Transport(control));
    let button = |label, icon, control| Button::bare(label, icon, press(control));
    let previous = button("Previous step", Icon::Previous, Transport::Previous);
    let next_hard = button("Next hard step", Icon::Skip, Transport::NextHard);
    let toggle = if player.is_playing() {
        button("Pause", Icon::Pause, Transport::Pause)
    } else {
        button("Play", Icon::Play, Transport::Play)
    };
    let speed = match player.speed() {
        50 => "Speed ½×".to_owned(),
        percent => format!("Speed {}×", percent / 100),
    };
    let on_seek = on_action.reform(|step| Action::Transport(Transport::Seek(step)));
    html! {
        <>
            <div class="scrubber">
                { timeline(player.runs()) }
                { slider("Step", at, steps, format!("Step {at} of {steps}"), on_seek) }
            </div>
            <div class="transport">
                <span class="count">{ format!("{at} / {steps}") }</span>
                { previous.enabled(at > 0).view() }
                { toggle.class("round primary").enabled(steps > 0).view() }
                { button("Next step", Icon::Next, Transport::Next).enabled(at < steps).view() }
                { next_hard.enabled(at < steps).view() }
                { Button::new(speed, press(Transport::Speed)).class("chip speed").view() }
            </div>
        </>
    }
}

/// The steps around the current one, where the screen has room for them.
#[inline(never)] // It loads later.
pub(super) fn step_list(player: &Player, on_action: &Callback<Action>) -> Html {
    let runs = player.runs();
    let reached = runs.partition_point(|run| run.first <= player.at());
    let first = (reached / (PAGE / 2)).saturating_sub(1) * (PAGE / 2);
    let entry = |run: &Run| {
        let (name, detail) = match run.beat {
            Beat::Start | Beat::Opening => ("purge the givens".to_owned(), ""),
            _ if run.len > 1 => (format!("{} singles", run.len), ""),
            beat => (beat_name(beat).to_owned(), player.reel().caption(run.first).unwrap_or("")),
        };
        let is_current = (run.first..run.first + run.len).contains(&player.at());
        let seek = send(on_action, Action::Transport(Transport::Seek(run.first)));
        html! {
            <li key={run.first} data-kind={kind(run.beat)}
                aria-current={is_current.then_some("step")}>
                { Button::new(name, seek).class("entry").detail(detail.to_owned()).view() }
            </li>
        }
    };
    html! {
        <ol class="step-list" aria-label="Timeline">
            { for runs.iter().skip(first).take(PAGE + PAGE / 2).map(entry) }
        </ol>
    }
}

fn beat_name(beat: Beat) -> &'static str {
    match beat {
        Beat::Deduce(technique, _) => technique.name(),
        Beat::Guess(_) => "guess",
        Beat::Contradiction => "dead end",
        _ => "backtrack",
    }
}
