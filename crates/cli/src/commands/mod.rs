//! What each command does.

mod catalogue;
mod generate;
mod lab;
mod scan;
mod steps;

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::CommandFactory;
use nineset_formats::{Entry, Format};
use nineset_grid::{Cell, Grid};
use nineset_proof::{Outcome, RuleSet, Technique};
use nineset_search::{Solutions, count, solve};
use serde_json::json;

use crate::arguments::{Call, Command, Inputs};
use crate::input::{Chain, Line, Paths, Puzzles, Unreadable};
use crate::stream::{self, Answers};
use crate::wire::{self, Objection};

/// How a command lays its answers out, which its errors follow.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Lines,
    Paragraphs,
    Json,
    /// One answer for the whole input.
    Summary,
}

impl Layout {
    fn or_json(self, json: bool) -> Self {
        if json { Self::Json } else { self }
    }
}

pub fn run(Call { command, threads }: Call) -> ExitCode {
    let threads =
        threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    match command {
        Command::Solve(inputs) => each_puzzle(inputs, threads, Layout::Lines, write_solution),
        Command::Count { limit, inputs } => {
            each_puzzle(inputs, threads, Layout::Lines, |entry, out| {
                out.line(entry.plain().map_or_else(
                    || count(&entry.position(), limit),
                    |givens| count(givens, limit),
                ));
            })
        }
        Command::Reduce { rules, inputs } => {
            each_puzzle(inputs, threads, Layout::Lines, |entry, out| {
                let stalled = nineset_solver::reduce(&entry.position(), rules.rules);
                out.bytes(Format::Candidates.write(&stalled, None).as_bytes());
            })
        }
        Command::Hint { rules, all, style, inputs } => {
            let rules = if all { RuleSet::parse_for_listing(&rules) } else { rules.parse() }
                .unwrap_or_default();
            let layout = if all || style.verbose { Layout::Paragraphs } else { Layout::Lines };
            each_puzzle(inputs, threads, layout.or_json(style.json), |entry, out| {
                steps::hint(entry, rules, all, style, out)
            })
        }
        Command::Path { rules, style, inputs } => {
            each_puzzle(inputs, threads, Layout::Paragraphs.or_json(style.json), |entry, out| {
                steps::path(entry, rules.rules, style, out)
            })
        }
        Command::Check { files } => stream::run(Chain::<Paths>::new(files), threads, write_verdict),
        Command::Rate { style, inputs } => {
            each_puzzle(inputs, threads, Layout::Lines.or_json(style.json), |entry, out| {
                write_rating(entry, style.json, out)
            })
        }
        Command::Convert { to, inputs } => {
            let layout = if to.is_one_line() { Layout::Lines } else { Layout::Paragraphs };
            each_puzzle(inputs, threads, layout, |entry, out| match to {
                Format::Line => write_grid(&entry.givens(), out),
                _ => out.bytes(to.write(&entry.position(), entry.title()).as_bytes()),
            })
        }
        Command::Scan { all, style, files } => scan::run(files, all, style.json, threads),
        Command::Generate(wanted) => generate::run(&wanted, threads),
        Command::Lab(question) => lab::run(question, threads),
        Command::Rules(style) => stream::print(|out| catalogue::write(style.json, out)),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Call::command(), "nineset", &mut script);
            stream::print(|out| out.bytes(&script))
        }
    }
}

fn each_puzzle(
    inputs: Inputs,
    threads: usize,
    layout: Layout,
    answer: impl Fn(&Entry, &mut Answers) + Sync,
) -> ExitCode {
    stream::run(Chain::<Puzzles>::new(inputs.inputs), threads, |item, out| {
        if layout == Layout::Paragraphs {
            out.separate();
        }
        match item {
            Ok(entry) => answer(&entry, out),
            Err(unreadable) => write_error(unreadable, layout, out),
        }
    })
}

fn write_error(
    Unreadable { message, wants_answer }: Unreadable,
    layout: Layout,
    out: &mut Answers,
) {
    out.fail(message.clone());
    match layout {
        Layout::Summary => {}
        _ if !wants_answer => {}
        Layout::Json => out.json(&json!({ "error": message })),
        Layout::Lines | Layout::Paragraphs => out.line("error"),
    }
}

/// Bypasses `Display`, whose cost shows beside a search of under a microsecond.
fn write_grid(grid: &Grid, out: &mut Answers) {
    let symbol = |index| grid[Cell::at(index)].map_or(b'.', |digit| b'0' + digit.get());
    out.bytes(&std::array::from_fn::<_, 81, _>(symbol));
    out.bytes(b"\n");
}

fn write_solution(entry: &Entry, out: &mut Answers) {
    match entry.plain().map_or_else(|| solve(&entry.position()), solve) {
        Solutions::One(solution) => write_grid(&solution, out),
        Solutions::None => out.line(Outcome::None.id()),
        Solutions::Several(..) => out.line(Outcome::Multiple.id()),
    }
}

fn write_rating(entry: &Entry, json: bool, out: &mut Answers) {
    match (nineset_solver::rate(&entry.position()), json) {
        (Ok(rating), true) => out.json(&rating),

        (Ok(rating), false) => {
            let hardest = rating.hardest.map_or("-", Technique::id);
            out.line(format_args!(
                "{:8} {hardest:21} {:5.2}  depth {}",
                rating.level, rating.score, rating.depth
            ));
        }
        (Err(outcome), _) => write_outcome(outcome, json, out),
    }
}

/// Answers for a puzzle that does not have exactly one solution.
fn write_outcome(outcome: Outcome, json: bool, out: &mut Answers) {
    if json { out.json(&json!({ "outcome": outcome })) } else { out.line(outcome.id()) }
}

fn write_verdict(item: Result<Line, Unreadable>, out: &mut Answers) {
    match item.map(|line| (wire::check(&line.bytes), line)) {
        Ok((Ok(()), _)) => out.line("ok"),
        Ok((Err(Objection::Refused(why)), _)) => {
            out.line(why);
            out.refuse();
        }
        Ok((Err(Objection::Unreadable(why)), line)) => {
            write_error(line.unreadable(&why), Layout::Lines, out)
        }
        Err(unreadable) => write_error(unreadable, Layout::Lines, out),
    }
}
