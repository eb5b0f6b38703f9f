//! The path with the fewest steps beyond the founding rules.

use nineset_grid::Position;
use nineset_proof::RuleSet;
use serde::{Deserialize, Serialize};

pub use super::messages::Reply;
use super::{messages, reels};

/// A request for a path, to be answered with a short one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    start: Position,
    rules: RuleSet,
    opening: bool,
}

impl Request {
    /// The short twin of a request, if that is for a path.
    pub fn instead_of(request: &messages::Request) -> Option<Self> {
        let messages::Request::Path { start, rules, opening } = request.clone() else {
            return None;
        };
        Some(Self { start, rules, opening })
    }
}

/// Does the work, telling `progress` how far it has come, from 0 to 1.
pub fn answer(Request { start, rules, opening }: Request, progress: &mut dyn FnMut(f32)) -> Reply {
    reels::path(&start, rules, opening, true, progress)
}
