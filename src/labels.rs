//! What times, days and games are called.

use nineset_game::Origin;
use nineset_grid::Grid;
use nineset_solver::FAMOUS;

/// "4:07", or "1:04:07".
pub fn format_time(milliseconds: u64) -> String {
    let seconds = milliseconds / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// "25 December", for a day counted from 1 January 1970.
pub fn format_day(day: u32) -> String {
    const MONTHS: &str =
        "January February March April May June July August September October November December";
    let date = js_sys::Date::new(&(f64::from(day) * 86_400_000.0).into());
    let month = MONTHS.split(' ').nth(date.get_utc_month() as usize).unwrap_or_default();
    format!("{} {month}", date.get_utc_date())
}

/// A game's name, if it has one: a famous puzzle with its maker, a day, or an import's title.
pub fn game_title(givens: &Grid, origin: &Origin) -> Option<String> {
    let line = givens.to_string();
    match (FAMOUS.iter().find(|famous| famous.givens == line), origin) {
        (Some(famous), _) => Some(format!("{}, by {}", famous.name, famous.maker)),
        (None, Origin::Daily(day)) => Some(format!("Daily puzzle, {}", format_day(*day))),
        (None, Origin::Brought(title)) => title.clone(),
        (None, Origin::Generated(_)) => None,
    }
}
