//! Phrases that are grammatical for any number of things.

use nineset_grid::{
    Candidate, CandidateSet, CellSet, Constraint, Digit, DigitSet, House, HouseKind,
};
use nineset_proof::Group;

use crate::phrase;
use crate::sentence::{Sentence, Token, Words};

/// "a, b and c".
pub fn and(items: impl IntoIterator<Item = impl Words>) -> Sentence {
    Sentence::list(items, " and ")
}

/// "a, b or c".
pub fn or(items: impl IntoIterator<Item = impl Words>) -> Sentence {
    Sentence::list(items, " or ")
}

/// "a; b; c", with any joint.
pub fn joined(items: impl IntoIterator<Item = impl Words>, joint: &str) -> Sentence {
    let mut items = items.into_iter();
    let first = items.next().map(|first| phrase!("{first}")).unwrap_or_default();
    items.fold(first, |all, item| all.then(joint).then(item))
}

/// Whether any of these phrases names more than a digit and a place, and so has a list of its own.
fn have_lists(phrases: &[Sentence]) -> bool {
    let is_named = |token: &&Token| !matches!(token, Token::Text(_));
    phrases.iter().any(|phrase| phrase.0.iter().filter(is_named).count() > 2)
}

/// As [`and`], for phrases that may hold an "and" of their own: "a and b, and c".
pub fn and_clauses(phrases: Vec<Sentence>) -> Sentence {
    Sentence::list(&phrases, if have_lists(&phrases) { ", and " } else { " and " })
}

/// The form of a word that agrees with a count.
pub fn agree<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

/// A count, spelt out below ten so that it cannot be taken for a digit.
pub fn number(count: usize) -> String {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
        .get(count)
        .map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// The "s" of a plural.
pub fn s(count: usize) -> &'static str {
    agree(count, "", "s")
}

/// "it" or "they".
pub fn it(count: usize) -> &'static str {
    agree(count, "it", "they")
}

/// "it", "both", "all three".
pub fn all(count: usize) -> String {
    match count {
        1 => "it".into(),
        2 => "both".into(),
        _ => format!("all {}", number(count)),
    }
}

/// "either way", for any number of ways.
pub fn either_way(ways: usize) -> &'static str {
    match ways {
        0 | 1 => "in that case",
        2 => "either way",
        _ => "whichever it is",
    }
}

/// "a 5", "an 8".
pub fn a(digit: Digit) -> Sentence {
    let article = if digit.get() == 8 { "an" } else { "a" };
    phrase!("{article} {digit}")
}

/// Starts a sentence. The name of a cell or a house keeps its small letter.
pub fn capital(mut sentence: Sentence) -> Sentence {
    if let Some(Token::Text(text)) = sentence.0.first_mut()
        && let Some(first) = text.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    sentence
}

/// "rows", "columns", "boxes".
pub fn plural(kind: HouseKind) -> &'static str {
    match kind {
        HouseKind::Row => "rows",
        HouseKind::Column => "columns",
        HouseKind::Box => "boxes",
    }
}

/// Each of the houses once: rows, then columns, then boxes.
pub fn in_order(houses: &[House]) -> Vec<House> {
    House::all().filter(|house| houses.contains(house)).collect()
}

/// "row 2, row 5 and box 7". Each is named in full, so that a reader can point at it.
pub fn houses(houses: &[House]) -> Sentence {
    and(in_order(houses))
}

/// "the 5 in r1c2", "the 5s in r1c2 and r1c7".
pub fn the(Group { digit, cells }: Group) -> Sentence {
    phrase!("the {digit}{s(cells.len())} in {and(cells)}")
}

/// "r1c2 is 5", "r1c2 or r1c3 is 5".
pub fn is(group: impl Into<Group>) -> Sentence {
    let Group { digit, cells } = group.into();
    phrase!("{or(cells)} is {digit}")
}

/// "r1c2 is not 5", "neither r1c2 nor r1c3 is 5".
pub fn is_not(Group { digit, cells }: Group) -> Sentence {
    match (cells.single(), cells.pair()) {
        (Some(cell), _) => phrase!("{cell} is not {digit}"),
        (_, Some([one, other])) => phrase!("neither {one} nor {other} is {digit}"),
        _ => phrase!("none of {and(cells)} is {digit}"),
    }
}

/// "r1c2 has no candidate left", "there is no place left for a 5 in row 4".
pub fn is_empty(constraint: Constraint) -> Sentence {
    match constraint {
        Constraint::Cell(cell) => phrase!("{cell} has no candidate left"),
        Constraint::House(house, digit) => {
            phrase!("there is no place left for {a(digit)} in {house}")
        }
    }
}

/// Candidates gathered by digit.
pub fn groups(candidates: impl IntoIterator<Item = Candidate>) -> Vec<Group> {
    let candidates: CandidateSet = candidates.into_iter().collect();
    let groups = Digit::all().map(|digit| Group { digit, cells: candidates[digit] });
    groups.filter(|group| !group.cells.is_empty()).collect()
}

/// A phrase for each set of cells that have the same digits, so that no cell is named twice.
fn by_cell(candidates: &[Candidate]) -> Vec<Sentence> {
    let mut alike: Vec<(DigitSet, CellSet)> = Vec::new();
    for cell in cells_of(candidates) {
        let digits = candidates.iter().filter(|c| c.cell == cell).map(|c| c.digit).collect();
        match alike.iter_mut().find(|(same, _)| *same == digits) {
            Some((_, cells)) => cells.insert(cell),
            None => alike.push((digits, CellSet::of(cell))),
        }
    }
    let name = |(digits, cells): (DigitSet, CellSet)| match digits.single() {
        Some(digit) => the(Group { digit, cells }),
        None => phrase!("the {and(digits)} in {and(cells)}"),
    };
    alike.into_iter().map(name).collect()
}

/// "the 1 and 9 in r4c2, and the 2 in r4c7,": fit to stand before a verb.
pub fn candidates(candidates: &[Candidate]) -> Sentence {
    let phrases = by_cell(candidates);
    let comma = if phrases.len() > 1 && have_lists(&phrases) { "," } else { "" };
    and_clauses(phrases).then(comma)
}

/// As [`candidates`], for the end of a clause.
pub fn candidates_last(candidates: &[Candidate]) -> Sentence {
    and_clauses(by_cell(candidates))
}

/// "the 1 and 9 in r4c2 can go".
pub fn can_go(removed: &[Candidate]) -> Sentence {
    match removed {
        [] => phrase!("nothing changes"),
        _ => phrase!("{candidates(removed)} can go"),
    }
}

/// "the 5 in r1c2 sees both, so it can go", with the verb made to agree.
pub fn sees_so_goes(removed: &[Candidate], what: &str) -> Sentence {
    let sees = agree(removed.len(), "sees", "see");
    phrase!("{candidates(removed)} {sees} {what}, so {it(removed.len())} can go")
}

/// The cells of some candidates.
pub fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}

/// The digits of some candidates.
pub fn digits_of(candidates: &[Candidate]) -> DigitSet {
    candidates.iter().map(|candidate| candidate.digit).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn phrase(text: &str) -> String {
        can_go(&text.split(' ').map(|c| c.parse().unwrap()).collect::<Vec<_>>()).to_string()
    }

    #[test]
    fn removals_name_no_cell_twice() {
        assert_eq!(phrase("1r4c2 9r4c2"), "the 1 and 9 in r4c2 can go");
        assert_eq!(phrase("5r1c2 5r1c7 5r1c9"), "the 5s in r1c2, r1c7 and r1c9 can go");
        assert_eq!(phrase("1r4c2 9r4c2 2r4c7"), "the 1 and 9 in r4c2, and the 2 in r4c7, can go");
        assert_eq!(phrase("6r3c7 7r1c7 7r3c7"), "the 7 in r1c7, and the 6 and 7 in r3c7, can go");
    }
}
