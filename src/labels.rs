//! What games are called.

use nineset_game::Origin;
use nineset_grid::Grid;
use nineset_habit::Day;
use nineset_proof::Level;
use nineset_solver::FAMOUS;

/// A game's name, if it has one: a famous puzzle with its maker, a day, or an import's title.
pub fn game_title(givens: &Grid, origin: &Origin, level: Option<Level>) -> Option<String> {
    let line = givens.to_string();
    match (FAMOUS.iter().find(|famous| famous.givens == line), origin) {
        (Some(famous), _) => Some(format!("{}, by {}", famous.name, famous.maker)),
        (None, Origin::Daily(day)) => Some(match level {
            Some(level @ (Level::Easy | Level::Hard)) => {
                format!("{} daily puzzle, {}", level.name(), Day(*day).name())
            }
            _ => format!("Daily puzzle, {}", Day(*day).name()),
        }),
        (None, Origin::Brought(title)) => title.clone(),
        (None, Origin::Generated(_)) => None,
    }
}
