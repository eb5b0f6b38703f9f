//! The only part of this crate that calls the solver and the wording. The page does not call it,
//! so neither is in the page's download.

use nineset_explain::{Explanation, Frame, Mark, Role, Sentence, Token, explain};
use nineset_grid::{Cell, CellSet, DigitSet, Position};
use nineset_proof::{Deduction, Level, Outcome, Path, Step};
use nineset_solver::{Symmetry, all_steps, generate, grade, hint, path_with_progress};

use super::{Reply, Request};
use crate::reel::{Snapshot, Told};
use crate::{Beat, Rating, Reel};

/// Only guessing with very few rules comes near this. Each step costs the page about a kilobyte.
const LONGEST_PATH: usize = 20_000;

/// Does the work, telling `progress` how far it has come, from 0 to 1.
pub fn answer(request: Request, progress: &mut dyn FnMut(f32)) -> Reply {
    match request {
        Request::Hint { position, rules, fallback } => {
            let further = || (!rules.includes(fallback)).then(|| hint(&position, fallback))?;
            choices(&position, Vec::from_iter(hint(&position, rules).or_else(further)))
        }
        Request::Steps(position, rules) => choices(&position, all_steps(&position, rules)),
        Request::Shadow { position, digit, block, line } => {
            let shadow = nineset_explain::shadow(&position, digit, block, line);
            shadow.deduction.map_or(Reply::Note(shadow.frame), |d| choices(&position, vec![d]))
        }
        Request::Path { start, rules, opening } => {
            let path = path_with_progress(&start, rules, &mut |done| progress(done * 0.95));
            match path.steps.len() {
                0..=LONGEST_PATH => Reply::Reel(film(&path, opening)),
                steps => Reply::Note(saying(format!(
                    "With so few rules, this path guesses its way through {steps} steps, which is \
                     too many to play. Choose more rules."
                ))),
            }
        }
        Request::Rate(givens) => {
            grade(&Position::new(&givens)).map_or(Reply::Nothing, |(level, hardest)| {
                Reply::Rating(Rating { level, words: nineset_explain::rating(level, hardest) })
            })
        }
        Request::Generate(level, seed) => make(level, seed),
    }
}

/// A seed can run out of its work budget, so a few that follow from it are tried.
fn make(level: Level, seed: u64) -> Reply {
    let mut seeds = (0..16).map(|attempt: u64| seed ^ attempt << 56);
    let made = seeds.find_map(|seed| generate(level, Symmetry::default(), seed));
    made.map_or(Reply::Nothing, |givens| Reply::Puzzle(level, givens))
}

/// Steps that all start from one position.
fn choices(position: &Position, deductions: Vec<Deduction>) -> Reply {
    let (mut reel, board) = (Reel::default(), Snapshot::from(position));
    for deduction in deductions {
        let step = Step::Deduce(deduction);
        record(&mut reel, &step, explain(position, &step), &board);
    }
    Reply::Reel(reel)
}

fn film(path: &Path, with_opening: bool) -> Reel {
    let mut reel = Reel::default();
    if with_opening {
        record_opening(&mut reel, &path.start);
    } else {
        let told = aside("The solution path", saying(overview(path)));
        reel.push(Beat::Start, "", &Snapshot::from(&path.start), &told);
    }
    // Each open guess, with the cells that were filled before it.
    let mut guesses: Vec<(Cell, CellSet)> = Vec::new();
    let scenes = path.positions().zip(path.positions().skip(1));
    for (step, (before, after)) in path.steps.iter().zip(scenes) {
        match step {
            Step::Guess(guess) => guesses.push((guess.cell, before.filled())),
            Step::Backtrack(_) => drop(guesses.pop()),
            _ => {}
        }
        let board = Snapshot {
            tentative: guesses.first().map_or(CellSet::EMPTY, |first| after.filled() - first.1),
            guessed: guesses.iter().map(|guess| guess.0).collect(),
            ..Snapshot::from(&after)
        };
        // What only a hint's early stages need would double the size of a long path.
        let (look, idea, relies_on) = Default::default();
        let explanation = Explanation { look, idea, relies_on, ..explain(&before, step) };
        record(&mut reel, step, explanation, &board);
    }
    reel
}

fn overview(path: &Path) -> String {
    let count = |number: usize, one: &str, many: &str| {
        format!("{number} {}", if number == 1 { one } else { many })
    };
    let steps = count(path.steps.len(), "step", "steps");
    let guesses = path.steps.iter().filter(|step| matches!(step, Step::Guess(_))).count();
    match (path.outcome, guesses) {
        (Outcome::None, _) => "This puzzle has no solution, so the path cannot reach one.".into(),
        (Outcome::Multiple, _) => format!(
            "This puzzle has more than one solution. The path stops after {steps}, with what \
             holds in all of them."
        ),
        (Outcome::Solved, 0) => {
            format!("{steps} to the solution, without a guess. Your game stays as it is.")
        }
        (Outcome::Solved, _) => format!(
            "These rules are not enough on their own: the path takes {steps}, with {}.",
            count(guesses, "guess", "guesses")
        ),
    }
}

fn record_opening(reel: &mut Reel, start: &Position) {
    let grid = start.grid();
    let full = |cell| if grid[cell].is_some() { DigitSet::EMPTY } else { DigitSet::ALL };
    let mut board = Snapshot { candidates: Cell::all().map(full).collect(), ..start.into() };
    for (index, frame) in nineset_explain::opening(&grid).into_iter().enumerate() {
        for mark in &frame.marks {
            if let Mark::Candidates(group, Role::Removed) = *mark {
                group.cells.for_each(|cell| board.candidates[cell.index()].remove(group.digit));
            }
        }
        let (beat, title) =
            if index == 0 { (Beat::Start, "The opening") } else { (Beat::Opening, "Purge") };
        reel.push(beat, "", &board, &aside(title, frame));
    }
}

fn record(reel: &mut Reel, step: &Step, explanation: Explanation, board: &Snapshot) {
    let (beat, place, remove) = match step {
        Step::Deduce(made) => {
            (Beat::Deduce(made.technique, made.level()), made.place, made.remove.clone())
        }
        Step::Guess(guess) => (Beat::Guess(*guess), Some(*guess), Vec::new()),
        Step::Contradiction(_) => (Beat::Contradiction, None, Vec::new()),
        Step::Backtrack(guess) => (Beat::Backtrack, None, vec![*guess]),
    };
    let caption = match (place, remove.as_slice()) {
        (Some(placed), _) => format!("{} in {}", placed.digit, placed.cell),
        (None, []) => String::new(),
        (None, [gone]) => format!("no {} in {}", gone.digit, gone.cell),
        (None, [gone, rest @ ..]) => {
            format!("no {} in {}, and {} more", gone.digit, gone.cell, rest.len())
        }
    };
    reel.push(beat, &caption, board, &Told { explanation, place, remove });
}

fn saying(text: String) -> Frame {
    Frame { sentence: Sentence(vec![Token::Text(text)]), ..Frame::default() }
}

/// A scene that is no step.
fn aside(title: &str, frame: Frame) -> Told {
    let explanation = Explanation {
        technique: None,
        look: Frame::default(),
        title: title.to_owned(),
        idea: String::new(),
        summary: frame.sentence.clone(),
        frames: vec![frame],
        relies_on: [CellSet::EMPTY; 9],
    };
    Told { explanation, place: None, remove: Vec::new() }
}
