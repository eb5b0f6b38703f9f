//! Gathers rows and works out which nine make a grid.

use nineset_grid::{House, HouseKind};

use super::findings::Findings;
use super::row::{Layout, Row};
use super::{cells, table};
use crate::{Fault, ReadError};

/// Bounds the memory for grids that follow each other with nothing between them.
const MOST_ROWS: usize = 900;

#[derive(Default)]
pub(super) struct Block {
    rows: Vec<Row>,
    gap: usize,
    follows_rule: bool,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether the rows so far are one band or two, so that a remark here does not end the grid.
    pub fn is_between_bands(&self) -> bool {
        matches!(self.rows.len(), 3 | 6)
    }

    pub fn push(&mut self, mut row: Row, findings: &mut Findings) {
        if self.rows.last().is_some_and(|last| last.origin.is_comment != row.origin.is_comment) {
            self.flush(findings);
        }
        row.gap = std::mem::take(&mut self.gap);
        row.follows_rule = std::mem::take(&mut self.follows_rule);
        self.rows.push(row);
        if self.rows.len() == MOST_ROWS {
            self.flush(findings);
        }
    }

    pub fn note_rule(&mut self) {
        self.follows_rule = true;
    }

    /// An empty line ends a grid that is whole, unless all its rows stand that far apart.
    pub fn note_gap(&mut self, findings: &mut Findings) {
        self.gap += 1;
        let Some(start) = self.rows.len().checked_sub(9) else { return };
        let last_nine = &self.rows[start..];
        let widest = last_nine[1..].iter().map(|row| row.gap).max().unwrap_or(0);
        let is_set_off = start == 0 || last_nine[0].gap > widest;
        if self.gap > widest && is_set_off && last_nine.iter().all(Row::is_full_width) {
            self.flush(findings);
        }
    }

    pub fn flush(&mut self, findings: &mut Findings) {
        let mut rows = std::mem::take(self).rows;
        // Dashes are a rule line unless they are this grid's blank.
        for mark in ['-', '_', '*'] {
            let uses = |row: &Row| {
                row.rule_character().is_none()
                    && row.characters().filter(|&c| c == mark).count() > 2
            };
            if !rows.iter().any(uses) {
                rows.retain(|row| row.rule_character() != Some(mark));
            }
        }
        if rows.iter().any(|row| row.layout == Layout::Words && row.is_full_width()) {
            rows.retain(|row| row.characters().next().is_some());
        }
        resolve(&rows, findings);
    }
}

fn resolve(rows: &[Row], findings: &mut Findings) {
    let Some(first) = rows.first() else { return };
    let widest = rows[1..].iter().map(|row| row.gap).max().unwrap_or(0);
    let mut pieces = rows.chunk_by(|_, next| next.gap < widest);
    if rows.len() > 9 && widest > 0 && pieces.any(|piece| piece.len() >= 7) {
        let pieces: Vec<_> = rows.chunk_by(|_, next| next.gap < widest).collect();
        // Bands of three that stand apart are still one grid.
        let mut start = 0;
        for group in pieces.chunk_by(|a, b| a.len() < 7 && b.len() < 7) {
            let length: usize = group.iter().map(|piece| piece.len()).sum();
            resolve(&rows[start..start + length], findings);
            start += length;
        }
        return;
    }
    if let Some(side) = other_size(rows) {
        return findings.add(first.origin, Err(Fault::Size(side).into()), "");
    }
    match select(rows) {
        Ok(chosen) => {
            let above = rows
                .iter()
                .take_while(|row| chosen.first().is_some_and(|top| !std::ptr::eq(*top, *row)));
            above.filter(|row| !row.may_be_labels()).for_each(|row| findings.entitle(&row.text));
            for nine in chosen.chunks(9) {
                findings.add(nine[0].origin, table::read(nine), "");
            }
        }
        Err(fault) => report(rows, fault, findings),
    }
}

fn other_size(rows: &[Row]) -> Option<usize> {
    let side = cells::other_size(rows.len() * rows.len())?;
    rows.iter().all(|row| row.width() == side || row.parts.len() == side).then_some(side)
}

/// The rows that belong to grids: a multiple of nine.
fn select(all: &[Row]) -> Result<Vec<&Row>, Fault> {
    let mut rows: Vec<_> = all.iter().collect();
    // Titles and remarks with numbers in them.
    let is_stray = |row: &Row| {
        !row.is_full_width()
            && (row.is_doubtful
                || !(8..=10).contains(&row.width())
                || !row.characters().any(|c| c == '.'))
    };
    let is_worded = rows.iter().filter(|row| row.is_doubtful).count() > 4;
    let is_surplus = |row: &Row| is_stray(row) && !(is_worded && row.width() >= 9);
    if !rows.len().is_multiple_of(9) {
        let kept = rows.iter().filter(|row| !is_surplus(row)).count();
        let is_between_grids =
            |at: usize| rows[..at].iter().filter(|row| !is_surplus(row)).count().is_multiple_of(9);
        if kept >= 9
            && (0..rows.len())
                .all(|at| !is_surplus(rows[at]) || is_between_grids(at) || rows[at].is_doubtful)
        {
            rows.retain(|row| !is_surplus(row));
        }
    }
    while !rows.len().is_multiple_of(9) && rows.len() > 9 && is_surplus(rows[0]) {
        rows.remove(0);
    }
    let rows = without_labels(rows);
    let has_empty_grid = rows.chunks(9).any(|nine| nine.iter().all(|row| row.may_be_spacing()));
    if rows.len() == 9 || rows.len().is_multiple_of(9) && !has_empty_grid {
        return Ok(rows);
    }
    without_spacing(&rows)
}

/// Drops column labels above and below a grid, and the empty head of a Markdown table.
fn without_labels(mut rows: Vec<&Row>) -> Vec<&Row> {
    if rows.len() == 11 && rows[0].may_be_labels() && rows[10].may_be_labels() {
        rows.pop();
    }
    let is_head = |rows: &[&Row]| {
        rows[0].may_be_labels()
            || rows[0].may_be_spacing() && rows[0].has_bars && rows[1].follows_rule
    };
    if rows.len().is_multiple_of(10) && rows.chunks(10).all(is_head) {
        return rows.chunks(10).flat_map(|rows| &rows[1..]).copied().collect();
    }
    if rows.len() == 10 && rows[9].may_be_labels() {
        rows.pop();
    }
    let is_spaced = rows.len() > 10
        && !rows.len().is_multiple_of(9)
        && rows.iter().any(|row| row.may_be_spacing());
    if (is_spaced || rows.len() == 9) && rows[0].may_be_labels() {
        // A real first row of 1 to 9 would look like the rest, and not keep clashing with them.
        let clashes = (House::new(HouseKind::Row, 0).cells() & table::draft(&rows).clashes()).len();
        let is_unlike = !rows[0].is_doubtful && rows[1..].iter().all(|row| row.is_doubtful);
        let is_ruled_off = rows[1].follows_rule && !rows[2].follows_rule;
        if is_spaced || is_unlike || clashes > if is_ruled_off { 0 } else { 2 } {
            rows.remove(0);
        }
    }
    rows
}

/// An empty row of a spreadsheet is spacing or nine blanks. Only a clear case is settled.
fn without_spacing<'a>(rows: &[&'a Row]) -> Result<Vec<&'a Row>, Fault> {
    let is_filled = |row: &&Row| !row.may_be_spacing();
    let (Some(first), Some(last)) =
        (rows.iter().position(is_filled), rows.iter().rposition(is_filled))
    else {
        return Ok(Vec::new());
    };
    let span = &rows[first..=last];
    let filled: Vec<_> = span.iter().copied().filter(is_filled).collect();
    let without_every = |rows: &[&'a Row], period: usize| {
        let is_spacer = |at: usize| at % period == period - 1;
        let fits = (rows.len() + 1).is_multiple_of(period)
            && (0..rows.len()).all(|at| !is_spacer(at) || rows[at].may_be_spacing());
        let kept: Vec<_> =
            (0..rows.len()).filter(|&at| !is_spacer(at)).map(|at| rows[at]).collect();
        (fits && kept.len().is_multiple_of(9)).then_some(kept)
    };
    match span.len() {
        _ if rows.len() < 9 || filled.len() == rows.len() => Err(Fault::RowCount(rows.len())),
        9 => Ok(span.to_vec()),
        ..9 if first == 0 => Ok(rows[..9].to_vec()),
        ..9 if last + 1 == rows.len() => Ok(rows[rows.len() - 9..].to_vec()),
        _ if filled.len() == 9 => Ok(filled),
        _ => ([10, 4, 2].into_iter())
            .find_map(|period| without_every(span, period).or_else(|| without_every(rows, period)))
            .ok_or(Fault::Ambiguous(
                "an empty row may be nine blanks or mere spacing; leave exactly nine rows",
            )),
    }
}

/// A few rows that make no grid are an error if they are plainly cells, and otherwise prose.
fn report(rows: &[Row], fault: Fault, findings: &mut Findings) {
    // Dates, times, versions and telephone numbers.
    let is_figure = |row: &Row| {
        row.text.contains(['/', ':'])
            || row.text.starts_with(|c: char| c == '+' || c.is_alphabetic() && c != 'x')
    };
    let is_plain = |row: &&Row| {
        let is_labels = row.may_be_labels() && row.parts.len() > 1;
        !(row.is_doubtful || row.may_be_spacing() || is_labels || rows.len() < 7 && is_figure(row))
    };
    let Some(first) = rows.iter().find(is_plain).or(rows.first().filter(|_| rows.len() > 5)) else {
        return rows
            .iter()
            .filter(|row| !row.may_be_labels())
            .for_each(|row| findings.entitle(&row.text));
    };
    if rows.len() < 7 && rows.iter().filter(is_plain).all(|row| !row.is_full_width()) {
        for row in rows.iter().filter(is_plain) {
            findings.add(row.origin, cells::givens(table::cells_of(row).into_iter()), "");
        }
        return;
    }
    let rows: Vec<_> = rows.iter().collect();
    findings.add(first.origin, Err(ReadError::from(fault).with_draft(table::draft(&rows))), "");
}
