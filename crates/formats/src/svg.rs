//! A position as a picture that stands alone: no script, no style sheet, no outside font.

use nineset_grid::{Cell, Position};
use quick_xml::escape::partial_escape as escape;

use crate::entry::Entry;
use crate::pencil_marks::PencilMarks;

pub(crate) const CELL: usize = 60;
const MARGIN: usize = 12;
const SIDE: usize = 9 * CELL;
const HEADING: usize = 36;
pub(crate) const UNTITLED: &str = "Sudoku";
pub(crate) const INK: &str = "#1c2230";
pub(crate) const ENTRY: &str = "#1f55c4";
pub(crate) const FAINT: &str = "#b6bcc9";
pub(crate) const NOTE: &str = "#566074";

/// Several puzzles as one picture, three abreast. One puzzle is drawn as
/// [`Format::Svg`](crate::Format::Svg) draws it.
pub fn svg_of_all(entries: &[Entry]) -> String {
    const ABREAST: usize = 3;
    let picture = |entry: &Entry| draw(&entry.position(), &entry.marks(), entry.title());
    if let [only] = entries {
        return picture(only);
    }
    let (across, down) = (SIDE + 4 * MARGIN, SIDE + 4 * MARGIN + HEADING);
    let width = across * entries.len().min(ABREAST);
    let height = down * entries.len().div_ceil(ABREAST);
    let placed = entries.iter().enumerate().map(|(index, entry)| {
        let top = index / ABREAST * down + entry.title().map_or(HEADING, |_| 0);
        let (left, top) = (MARGIN + index % ABREAST * across, MARGIN + top);
        format!("<g transform=\"translate({left} {top})\">\n{}</g>\n", picture(entry))
    });
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{}</svg>\n",
        String::from_iter(placed)
    )
}

pub(crate) fn draw(position: &Position, marks: &PencilMarks, title: Option<&str>) -> String {
    let top = MARGIN + title.map_or(0, |_| HEADING);
    let (width, height) = (SIDE + 2 * MARGIN, top + SIDE + MARGIN);
    let mut parts = vec![
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">"
        ),
        format!("<title>{}</title>", escape(title.unwrap_or(UNTITLED))),
        format!("<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>"),
    ];
    if let Some(title) = title {
        // A letter is a little over half as wide as it is high.
        let size = (SIDE * 7 / 4 / title.chars().count().max(1)).min(20);
        parts.push(text(width / 2, MARGIN + HEADING / 3, size, INK, &escape(title)));
    }
    parts.push(format!("<g transform=\"translate({MARGIN} {top})\">"));
    parts.extend([lines(CELL, 1, FAINT), lines(3 * CELL, 3, INK)]);
    let marks = marks.or_candidates(position);
    for cell in Cell::all() {
        let (left, top) = (cell.index() % 9 * CELL, cell.index() / 9 * CELL);
        if let Some(digit) = position.value(cell) {
            let is_given = position.given_cells().contains(cell);
            let (colour, weight) = if is_given { (INK, "bold") } else { (ENTRY, "normal") };
            let digit = text(left + CELL / 2, top + CELL / 2, 36, colour, &digit.to_string());
            parts.push(format!("<g font-weight=\"{weight}\">{digit}</g>"));
        }
        parts.extend(marks.digits(cell).filter(|_| position.value(cell).is_none()).map(|digit| {
            let (x, y) = (12 + digit.index() % 3 * 18, 12 + digit.index() / 3 * 18);
            text(left + x, top + y, 14, NOTE, &digit.to_string())
        }));
    }
    parts.push("</g>\n</svg>\n".into());
    parts.join("\n")
}

fn lines(step: usize, width: usize, colour: &str) -> String {
    let path: String =
        (0..=SIDE).step_by(step).map(|at| format!("M{at} 0v{SIDE}M0 {at}h{SIDE}")).collect();
    format!(
        "<path d=\"{path}\" stroke=\"{colour}\" stroke-width=\"{width}\" stroke-linecap=\"square\"/>"
    )
}

/// Centred by moving the baseline, since not every viewer knows `dominant-baseline`.
fn text(x: usize, middle: usize, size: usize, colour: &str, content: &str) -> String {
    let y = middle + size * 36 / 100;
    format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{colour}\">{content}</text>")
}
