//! Techniques and levels by name.

use nineset_proof::{Level, Step, Technique};

use crate::words::capital;

/// The text of [`Explanation::title`](crate::Explanation::title).
pub fn title(step: &Step) -> String {
    match step {
        Step::Deduce(deduction) => technique_title(deduction.technique),
        Step::Guess(_) => "Guess".into(),
        Step::Contradiction(_) => "Dead end".into(),
        Step::Backtrack(_) => "Backtrack".into(),
    }
}

/// A technique's name as a heading.
///
/// ```
/// use nineset_explain::technique_title;
/// use nineset_proof::Technique;
///
/// assert_eq!(technique_title(Technique::NakedPair), "Purge: naked pair");
/// assert_eq!(technique_title(Technique::Skyscraper), "Skyscraper");
/// ```
pub fn technique_title(technique: Technique) -> String {
    match technique.founding_name() {
        Some(founding) => format!("{founding}: {}", technique.name()),
        None => capital(technique.name()),
    }
}

/// A rating in words.
///
/// ```
/// use nineset_explain::rating;
/// use nineset_proof::{Level, Technique};
///
/// assert_eq!(rating(Level::Hard, Some(Technique::XWing)), "Hard: needs an X-wing");
/// assert_eq!(rating(Level::Expert, Some(Technique::Medusa)), "Expert: needs Medusa colouring");
/// ```
pub fn rating(level: Level, hardest: Option<Technique>) -> String {
    use Technique::*;
    let Some(technique) = hardest else {
        return format!("{}: nothing is left to solve", level.name());
    };
    let name = technique.name();
    let need = match technique {
        FullHouse => "only full houses".into(),
        HiddenSingle if level == Level::Beginner => "only hidden singles in boxes".into(),
        HiddenSingle => "hidden singles in rows or columns".into(),
        NakedSingle => "naked singles".into(),
        Medusa => "Medusa colouring".into(),
        Contradiction1 => "a proof by contradiction".into(),
        Pointing | Claiming | SimpleColouring | MultiColouring | Contradiction2
        | Contradiction3 => name.into(),
        _ if name.starts_with(['a', 'e', 'A', 'X']) => format!("an {name}"),
        _ => format!("a {name}"),
    };
    format!("{}: needs {need}", level.name())
}
