//! The source of a LaTeX table or matrix, and the `sudoku` package's environment.

use crate::read::passage::{Gathered, Line, Passage, Piece, Place};

pub const PASSAGE: Passage = Passage { place, read };

const ENVIRONMENTS: [&str; 5] = ["tabular", "array", "matrix", "tblr", "sudoku"];

/// Commands whose first arguments are not what the cell shows, and how many those are.
const UNSEEN: [(&str, usize); 18] = [
    ("multicolumn", 2),
    ("rule", 2),
    ("specialrule", 3),
    ("textcolor", 1),
    ("color", 1),
    ("cellcolor", 1),
    ("rowcolor", 1),
    ("arrayrulecolor", 1),
    ("phantom", 1),
    ("hphantom", 1),
    ("vphantom", 1),
    ("hspace", 1),
    ("cline", 1),
    ("hhline", 1),
    ("Xhline", 1),
    ("noalign", 1),
    ("begin", 3),
    ("end", 1),
];

fn place(line: &Line, gathered: &mut Gathered) -> Place {
    match (
        gathered.is_open() || find(line.source(), "\\begin{").is_some(),
        find(line.source(), "\\end{"),
    ) {
        (false, _) => Place::Outside,
        (true, None) => Place::Inside,
        (true, Some(_)) => Place::Last,
    }
}

/// Where the command first names an environment that may be a grid.
fn find(text: &str, command: &str) -> Option<usize> {
    text.match_indices(command).map(|(at, _)| at).find(|at| {
        let name: String =
            text[at + command.len()..].chars().take(20).take_while(|&c| c != '}').collect();
        ENVIRONMENTS.iter().any(|known| name.to_ascii_lowercase().contains(known))
    })
}

fn read(lines: &[Line]) -> Option<Vec<Piece>> {
    let uncommented =
        lines.iter().flat_map(|line| [line.source().split('%').next().unwrap_or(""), "\n"]);
    let source: String = uncommented.collect();
    let body = &source[find(&source, "\\begin{")?..];
    let body = &body[..find(body, "\\end{").unwrap_or(body.len())];
    let rows: Vec<Vec<String>> = if body.contains('&') {
        let rows = body.split("\\\\").map(|row| shown(row.trim_start_matches('*')));
        let rows = rows.filter(|row| row.contains('&'));
        rows.map(|row| row.split('&').map(String::from).collect()).collect()
    } else {
        let cells = |row: &str| {
            let row = row.trim().strip_prefix('|')?.strip_suffix('|')?;
            Some(row.split('|').map(String::from).collect())
        };
        shown(body).split('.').filter_map(cells).collect()
    };
    let is_grid = rows.iter().filter(|row| row.len() >= 8).count() >= 7
        && rows.iter().flatten().all(|cell| cell.len() <= 9);
    is_grid.then(|| Piece::table(lines[0].number, rows))
}

/// What is left of the source without commands, braces and spaces.
fn shown(source: &str) -> String {
    // A row may start with the spacing of the one before, as in `\\[2pt]`.
    let mut rest = skip_group(source, '[', ']');
    let mut text = String::new();
    while let Some(first) = rest.chars().next() {
        rest = &rest[first.len_utf8()..];
        if first != '\\' {
            text.extend(Some(first).filter(|c| !c.is_whitespace() && !"{}$~".contains(*c)));
            continue;
        }
        let length = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (name, after) = rest.split_at_checked(length.max(1)).unwrap_or(("", rest));
        let unseen = UNSEEN.iter().find(|(known, _)| *known == name).map_or(0, |(_, count)| *count);
        let skip_options = |text| skip_group(text, '[', ']');
        rest = (0..unseen)
            .fold(skip_options(after), |rest, _| skip_options(skip_group(rest, '{', '}')));
    }
    text
}

/// The text after the group that it starts with, if it starts with one.
fn skip_group(text: &str, open: char, close: char) -> &str {
    let Some(inside) = text.strip_prefix(open) else { return text };
    let mut depth = 1;
    let is_end = |c| {
        depth += i32::from(c == open) - i32::from(c == close);
        depth == 0
    };
    inside.split_once(is_end).map_or("", |(_, rest)| rest)
}
