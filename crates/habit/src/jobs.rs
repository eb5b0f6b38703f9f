//! What the daily puzzles ask of the worker.

use nineset_game::{Rating, jobs};
use nineset_grid::{Cell, Grid};
use nineset_proof::Level;
use serde::{Deserialize, Serialize};

use crate::daily::Daily;
use crate::day::Day;

/// A link has no date, so a puzzle is compared with those of so many days before today.
const DAYS_RECOGNISED: i32 = 31;

/// A question about daily puzzles.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Make this one.
    Make(Daily),
    /// Say whether these givens, of this level, are the puzzle of a day near this one.
    Recognise(Grid, Level, Day),
}

/// A daily puzzle, with its givens and its rating, if there is such a one.
pub type Reply = Option<(Daily, Grid, Rating)>;

/// Does the work.
pub fn answer(request: Request, _progress: &mut dyn FnMut(f32)) -> Reply {
    let (daily, givens) = match request {
        Request::Make(daily) => (daily, make(daily)?),
        Request::Recognise(givens, level, today) => {
            let could_be = Daily::LEVELS.contains(&level) && is_symmetric(&givens);
            // It may already be tomorrow where the link came from.
            let days = (-DAYS_RECOGNISED..=1).rev().filter(|_| could_be);
            let mut dailies = days.map(|days| Daily { day: today.plus(days), level });
            (dailies.find(|&daily| make(daily) == Some(givens))?, givens)
        }
    };
    match jobs::answer(jobs::Request::Rate(givens), &mut |_| {}) {
        jobs::Reply::Rating(rating) => Some((daily, givens, rating)),
        _ => None,
    }
}

fn make(daily: Daily) -> Option<Grid> {
    match jobs::answer(jobs::Request::Generate(daily.level, daily.seed()), &mut |_| {}) {
        jobs::Reply::Puzzle(_, givens) => Some(givens),
        _ => None,
    }
}

/// Every generated puzzle looks the same after half a turn.
fn is_symmetric(givens: &Grid) -> bool {
    givens.filled().all(|cell| givens[Cell::at(80 - cell.index())].is_some())
}
