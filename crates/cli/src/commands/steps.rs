//! `hint` and `path`.

use nineset_explain::{explain, summary, title};
use nineset_formats::Entry;
use nineset_grid::Position;
use nineset_proof::{Outcome, RuleSet, Step};
use serde::Serialize;

use crate::arguments::StepStyle;
use crate::stream::Answers;
use crate::wire::{Grounds, WirePath, WireStep};

#[derive(Serialize)]
struct Hints<'a> {
    steps: Vec<WireStep<'a, Grounds<'a>>>,
    outcome: Outcome,
}

pub fn hint(entry: &Entry, rules: RuleSet, all: bool, style: StepStyle, out: &mut Answers) {
    let position = entry.position();
    let deductions = match all {
        true => nineset_solver::all_steps(&position, rules),
        false => Vec::from_iter(nineset_solver::hint(&position, rules)),
    };
    let steps: Vec<_> = deductions.into_iter().map(Step::Deduce).collect();
    let outcome = nineset_solver::outcome(&position);
    if style.json {
        let steps = steps.iter().map(|step| WireStep::new(&position, step)).collect();
        return out.json(&Hints { steps, outcome });
    }
    let warning = warning(outcome, &position);
    if steps.is_empty() {
        let is_done = outcome == Outcome::Solved && position.open().is_empty();
        out.line(format_args!(
            "{warning}{}",
            if is_done { "The puzzle is solved." } else { "These rules have no step here." }
        ));
    }
    for (index, step) in steps.iter().enumerate() {
        write_step(if index == 0 { &warning } else { "" }, 2, &position, step, style, out);
    }
}

pub fn path(entry: &Entry, rules: RuleSet, style: StepStyle, out: &mut Answers) {
    let path = nineset_solver::path(&entry.position(), rules);
    if style.json {
        return out.json(&WirePath::new(&path));
    }
    out.line(format_args!(
        "{}{}",
        entry.givens(),
        entry.title().map_or(String::new(), |title| format!("  {title}"))
    ));
    let width = path.steps.len().to_string().len().max(2);
    let (mut open_guesses, mut guesses) = (0_usize, 0);
    let mut positions = path.positions();
    for (number, (step, before)) in (1..).zip(path.steps.iter().zip(&mut positions)) {
        open_guesses = open_guesses.saturating_sub(usize::from(matches!(step, Step::Backtrack(_))));
        let margin = format!("{number:width$}. {}", "| ".repeat(open_guesses));
        write_step(&margin, margin.len() + 2, &before, step, style, out);
        if matches!(step, Step::Guess(_)) {
            (open_guesses, guesses) = (open_guesses + 1, guesses + 1);
        }
    }
    let counted = |count, one, many| format!("{count} {}", if count == 1 { one } else { many });
    match (path.outcome, positions.next()) {
        (Outcome::Solved, Some(end)) => {
            let guesses =
                if guesses == 0 { "no guess".into() } else { counted(guesses, "guess", "guesses") };
            out.line(format_args!(
                "Solved in {} with {guesses}: {}",
                counted(path.steps.len(), "step", "steps"),
                end.grid()
            ));
        }
        (outcome, _) => out.line(warning(outcome, &path.start).trim_end()),
    }
}

/// What to know before trusting a step, ending in a space; nothing for a sound position.
fn warning(outcome: Outcome, position: &Position) -> String {
    let givens = position.givens();
    match outcome {
        Outcome::Solved => String::new(),
        Outcome::None if !givens.clashes().is_empty() => {
            format!("This puzzle has no solution: the givens in {} clash. ", givens.clashes())
        }
        Outcome::None if nineset_search::count(&givens, 1) == 1 => {
            "This position has no solution: an entered digit or a struck candidate is wrong. "
                .into()
        }
        Outcome::None => "This puzzle has no solution. ".into(),
        Outcome::Multiple => "This puzzle has multiple solutions. ".into(),
    }
}

fn write_step(
    margin: &str,
    indent: usize,
    before: &Position,
    step: &Step,
    style: StepStyle,
    out: &mut Answers,
) {
    if !style.verbose {
        return out.line(format_args!("{margin}{}. {}", title(step), summary(before, step)));
    }
    let explanation = explain(before, step);
    out.line(format_args!("{margin}{}", explanation.title));
    for frame in &explanation.frames {
        out.line(format_args!(
            "{:1$}{2}",
            "",
            indent + 2 * usize::from(frame.depth),
            frame.sentence
        ));
    }
}
