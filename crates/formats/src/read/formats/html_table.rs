//! The source of an HTML table: nine rows of nine, or nine tables that are the boxes.

use crate::read::passage::{self, Line, Passage, Piece};
use crate::read::syntax::tokens::after;
use crate::read::syntax::xml::{self, Node};

pub const PASSAGE: Passage =
    Passage { place: |line, gathered| gathered.between(line, "<table", "</table"), read };

type Table = Vec<Vec<String>>;

fn read(lines: &[Line]) -> Option<Vec<Piece>> {
    let source = passage::source(lines);
    let start = source.len() - after(&source, "<table")?.len() - "<table".len();
    let tables = innermost_tables(&source[start..]);
    let (boxes, others): (Vec<_>, Vec<_>) = (tables.into_iter())
        .partition(|table| table.len() == 3 && table.iter().all(|row| row.len() == 3));
    let is_row = |row: &&Vec<String>| row.len() >= 8 && row.iter().all(|cell| cell.len() <= 9);
    let grids = others.into_iter().filter(|table| table.iter().filter(is_row).count() >= 7);
    let grids = grids.chain(boxes.chunks_exact(9).map(from_boxes));
    let pieces: Vec<_> = grids.flat_map(|grid| Piece::table(lines[0].number, grid)).collect();
    (!pieces.is_empty()).then_some(pieces)
}

/// The text of each cell, or the value of its input field, without spaces.
fn innermost_tables(source: &str) -> Vec<Table> {
    let (mut tables, mut table, mut is_in_cell) = (Vec::new(), None::<Table>, false);
    for (node, _) in xml::nodes(source) {
        let mut text = String::new();
        match (node, &mut table) {
            (Node::Open(tag), _) if tag.name == "table" => table = Some(Vec::new()),
            (Node::Close(name), _) if name == "table" => tables.extend(table.take()),
            (Node::Open(tag), Some(rows)) => match (&*tag.name, rows.last_mut()) {
                ("tr", _) => {
                    rows.push(Vec::new());
                    is_in_cell = false;
                }
                ("td" | "th", Some(row)) => {
                    row.push(String::new());
                    is_in_cell = true;
                }
                ("input", _) if tag.attribute("type").is_none_or(|kind| kind != "hidden") => {
                    text = tag.attribute("value").unwrap_or_default()
                }
                _ => {}
            },
            (Node::Close(name), _) => is_in_cell &= name != "td" && name != "th",
            (Node::Text(found), _) => text = found,
            _ => {}
        }
        let cell = table.as_mut().and_then(|rows| rows.last_mut()?.last_mut());
        if let Some(cell) = cell.filter(|_| is_in_cell) {
            cell.extend(text.chars().filter(|&c| !c.is_whitespace() && c != '|'));
        }
    }
    tables
}

fn from_boxes(boxes: &[Table]) -> Table {
    let row = |row: usize| boxes[row / 3 * 3..][..3].iter().flat_map(move |b| b[row % 3].clone());
    (0..9).map(|at| row(at).collect()).collect()
}
