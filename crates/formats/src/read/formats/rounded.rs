//! A line of 81 digits that a spreadsheet has taken for a number, such as `7.0405E+77`.

use crate::error::Fault;
use crate::read::sighting::Attempt;
use crate::read::syntax::tokens::cell_count;

pub fn claim(line: &str) -> Option<Attempt> {
    let fields = || line.split([',', ';', '\t', ' ', '"']);
    let is_rounded = |field: &str| {
        field.split_once("E+").is_some_and(|(digits, power)| {
            digits.len() < 20
                && digits.replacen('.', "", 1).parse::<u64>().is_ok()
                && matches!(power.parse(), Ok(60..=80))
        })
    };
    // Where only the solution was rounded, the puzzle can still be read.
    let is_lost =
        line.contains("E+") && fields().any(is_rounded) && fields().all(|f| cell_count(f) < 60);
    is_lost.then(|| Err(Fault::Rounded.into()))
}
