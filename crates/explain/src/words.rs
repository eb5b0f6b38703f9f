//! Phrases that are grammatical for any number of things.

use std::fmt::{Display, Write};

use nineset_grid::{Candidate, CellSet, Constraint, Digit, DigitSet, House, HouseKind};
use nineset_proof::Group;

use crate::Token;

fn list<T: Display>(items: impl IntoIterator<Item = T>, last_joint: &str) -> String {
    let mut list = List::default();
    for item in items {
        list.push(&item);
    }
    list.end(last_joint)
}

/// The part of [`list`] that need not be compiled afresh for every kind of item.
#[derive(Default)]
struct List {
    text: String,
    last_comma: Option<usize>,
}

impl List {
    #[inline(never)]
    fn push(&mut self, item: &dyn Display) {
        if !self.text.is_empty() {
            self.last_comma = Some(self.text.len());
            self.text += ", ";
        }
        // Writing to a string cannot fail.
        let _ = write!(self.text, "{item}");
    }

    #[inline(never)]
    fn end(self, last_joint: &str) -> String {
        match self.last_comma {
            Some(at) => [&self.text[..at], last_joint, &self.text[at + 2..]].concat(),
            None => self.text,
        }
    }
}

/// "a, b and c".
pub fn and<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, " and ")
}

/// "a, b or c".
pub fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    list(items, " or ")
}

/// As [`and`], for items that may hold an "and" of their own: "a and b, and c".
pub fn and_clauses(items: Vec<String>) -> String {
    let is_crowded = items.iter().any(|item| item.contains(" and ") || item.contains(" or "));
    list(items, if is_crowded { ", and " } else { " and " })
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

/// "one cell", "three cells".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(count), agree(count, "", "s"))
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
pub fn a(digit: Digit) -> String {
    format!("{} {digit}", if digit.get() == 8 { "an" } else { "a" })
}

/// Starts a sentence. A cell's name keeps its small r.
pub fn capital(text: &str) -> String {
    let mut text = text.to_owned();
    if !text.as_bytes().get(1).is_some_and(u8::is_ascii_digit)
        && let Some(first) = text.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    text
}

/// "row 4".
pub fn house(house: House) -> Token {
    Token::House(house)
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

/// "rows 2 and 5", or "row 2, row 5 and box 7" where the kinds differ.
pub fn houses(houses: &[House]) -> String {
    let houses = in_order(houses);
    match houses[..] {
        [first, .., last] if first.kind() == last.kind() => {
            let numbers = and(houses.iter().map(|house| house.offset() + 1));
            format!("{} {numbers}", plural(first.kind()))
        }
        _ => and(houses.into_iter().map(house)),
    }
}

/// "the 5 in r1c2", "the 5s in r1c2 and r1c7".
pub fn the(Group { digit, cells }: Group) -> String {
    format!("the {digit}{} in {}", agree(cells.len(), "", "s"), and(cells))
}

/// "r1c2 is 5", "r1c2 or r1c3 is 5".
pub fn is(group: impl Into<Group>) -> String {
    let Group { digit, cells } = group.into();
    format!("{} is {digit}", or(cells))
}

/// "r1c2 is not 5", "neither r1c2 nor r1c3 is 5".
pub fn is_not(Group { digit, cells }: Group) -> String {
    match cells.len() {
        1 => format!("{cells} is not {digit}"),
        2 => format!("neither {} is {digit}", list(cells, " nor ")),
        _ => format!("none of {} is {digit}", and(cells)),
    }
}

/// "r1c2 has no candidate left", "row 4 has no place left for a 5".
pub fn is_empty(constraint: Constraint) -> String {
    match constraint {
        Constraint::Cell(cell) => format!("{cell} has no candidate left"),
        Constraint::House(at, digit) => format!("{} has no place left for {}", house(at), a(digit)),
    }
}

/// Candidates gathered by digit.
pub fn groups(candidates: &mut dyn Iterator<Item = Candidate>) -> Vec<Group> {
    let mut cells = [CellSet::EMPTY; 9];
    candidates.for_each(|Candidate { cell, digit }| cells[digit.index()].insert(cell));
    let groups = Digit::all().zip(cells).map(|(digit, cells)| Group { digit, cells });
    groups.filter(|group| !group.cells.is_empty()).collect()
}

/// "the 1 and 9 in r4c2", "the 5s in r1c2 and r1c7": by cell or by digit, whichever is shorter.
pub fn candidates(candidates: &[Candidate]) -> String {
    let by_digit = groups(&mut candidates.iter().copied());
    let mut by_cell: Vec<(DigitSet, CellSet)> = Vec::new();
    for cell in cells_of(candidates) {
        let digits = by_digit.iter().filter(|g| g.cells.contains(cell)).map(|g| g.digit).collect();
        match by_cell.iter_mut().find(|(same, _)| *same == digits) {
            Some((_, cells)) => cells.insert(cell),
            None => by_cell.push((digits, CellSet::of(cell))),
        }
    }
    if by_digit.len() <= by_cell.len() {
        return series(by_digit.into_iter().map(the).collect());
    }
    series(
        by_cell
            .into_iter()
            .map(|(digits, cells)| match digits.single() {
                Some(digit) => the(Group { digit, cells }),
                None => format!("the {} in {}", and(digits), and(cells)),
            })
            .collect(),
    )
}

/// Joins phrases so that the result can stand before a verb: "a and b, and c,".
fn series(phrases: Vec<String>) -> String {
    if phrases.len() > 1 && phrases.iter().any(|phrase| phrase.contains(" and ")) {
        list(phrases, ", and ") + ","
    } else {
        and(phrases)
    }
}

/// As [`candidates`], for the end of a clause.
pub fn candidates_last(all: &[Candidate]) -> String {
    candidates(all).trim_end_matches(',').to_owned()
}

/// "the 1 and 9 in r4c2 can go".
pub fn can_go(removed: &[Candidate]) -> String {
    if removed.is_empty() { "nothing changes".into() } else { candidates(removed) + " can go" }
}

/// "the 5 in r1c2 sees both, so it can go", with the verb made to agree.
pub fn sees_so_goes(removed: &[Candidate], what: &str) -> String {
    let verbs = [agree(removed.len(), "sees", "see"), agree(removed.len(), "it", "they")];
    format!("{} {} {what}, so {} can go", candidates(removed), verbs[0], verbs[1])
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
        can_go(&text.split(' ').map(|c| c.parse().unwrap()).collect::<Vec<_>>())
    }

    #[test]
    fn removals_are_gathered_the_shorter_way() {
        assert_eq!(phrase("1r4c2 9r4c2"), "the 1 and 9 in r4c2 can go");
        assert_eq!(phrase("5r1c2 5r1c7 5r1c9"), "the 5s in r1c2, r1c7 and r1c9 can go");
        assert_eq!(phrase("1r4c2 9r4c2 2r4c7"), "the 1 and 9 in r4c2, and the 2 in r4c7, can go");
    }

    #[test]
    fn a_cell_keeps_its_small_letter() {
        assert_eq!(capital("r1c2 is 5"), "r1c2 is 5");
        assert_eq!(capital("row 1"), "Row 1");
    }
}
