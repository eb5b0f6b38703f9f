//! The worker's job.

use nineset_explain::Sentence;
use nineset_game::Move;
use nineset_grid::text::counted;

use crate::captions::{caption, duration};
use crate::log::Log;
use crate::request::Request;
use crate::review::{MoveKind, Played, Review};
use crate::stalls::Stall;
use crate::{moments, practice, stalls};

const IMPROPER: &str = "This puzzle does not have exactly one solution, so its moves can be \
                        replayed but not judged.";
const UNTIMED: &str = " It was begun before moves had times, so stalls may be missing.";

/// Reviews a game, telling `progress` how far it has come, from 0 to 1.
pub fn answer(request: Request, progress: &mut dyn FnMut(f32)) -> Review {
    let Some(solution) = nineset_search::solve(&request.puzzle).unique() else {
        let kinds = request.moves.iter().map(|(made, _)| match made {
            Move::Enter { digit: Some(_), .. } => MoveKind::Digit,
            _ => MoveKind::Note,
        });
        let moves = played(&request, kinds);
        return Review { summary: IMPROPER.into(), moves, ..Review::default() };
    };
    let log = Log::read(&request, solution, &mut |done| progress(done * 0.8));
    let stalls = stalls::find(&log);
    let moments = moments::pick(&log, &stalls);
    Review {
        summary: summary(&log),
        moves: played(&request, log.kinds.iter().copied()),
        practice: practice::choose(&log, &stalls, &moments),
        found: log.techniques_found(),
        stalled: stalls.iter().filter_map(Stall::technique).collect(),
        moments,
    }
}

fn played(request: &Request, kinds: impl Iterator<Item = MoveKind>) -> Vec<Played> {
    let describe = |(index, (made, kind))| {
        let (caption, cells) = caption(made);
        Played { kind, caption, cells, took: request.time_of(index) }
    };
    request.moves.iter().map(|made| &made.0).zip(kinds).enumerate().map(describe).collect()
}

fn summary(log: &Log) -> String {
    let Request { moves, elapsed, .. } = log.request;
    if moves.is_empty() {
        return "No move has been made yet.".into();
    }
    let left = log.boards.last().map_or(0, |board| board.known.open().len());
    let facts = [
        Some(format!("{} in {}", counted(moves.len(), "move"), duration(*elapsed))),
        (!log.slips.all.is_empty()).then(|| counted(log.slips.all.len(), "slip")),
        (left > 0).then(|| format!("{} to go", counted(left, "cell"))),
    ];
    let untimed = if moves.iter().any(|made| made.1.is_none()) { UNTIMED } else { "" };
    format!("{}.{untimed}", Sentence::list(facts.into_iter().flatten(), ", "))
}
