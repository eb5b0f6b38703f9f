//! What importing and exporting ask of the worker.

use nineset_grid::Grid;
use nineset_search::{Solutions, solve};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Request {
    Read(String),
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Puzzle(Grid),
    Refusal(String),
}

pub fn answer(Request::Read(text): Request, _progress: &mut dyn FnMut(f32)) -> Reply {
    match text.rsplit('=').next().unwrap_or_default().trim().parse::<Grid>() {
        Ok(givens) if matches!(solve(&givens), Solutions::One(_)) => Reply::Puzzle(givens),
        Ok(_) => Reply::Refusal("This puzzle does not have exactly one solution.".into()),
        Err(error) => Reply::Refusal(error.to_string()),
    }
}
