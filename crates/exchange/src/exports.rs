//! A position as links and in every format.

use nineset_formats::Format;
use nineset_formats::link::encode_progress;
use nineset_grid::Position;

use super::Export;

const FORMATS: [(Format, &str, &str); 8] = [
    (Format::Line, "Line", "The givens as 81 characters. Nearly every Sudoku program reads this."),
    (Format::Grid, "Grid", "The givens, for a forum or a mail. It needs a fixed-width font."),
    (Format::PencilMarks, "Pencil marks", "Every digit and candidate, as forums show a position."),
    (Format::Sdk, ".sdk", "The givens and your digits, as a file for other programs."),
    (Format::Csv, "CSV", "The givens, for a spreadsheet."),
    (Format::Candidates, "729 candidates", "Nine slots for each cell, also known as Sukaku."),
    (
        Format::Hodoku,
        "HoDoKu",
        "A library line: the givens, your digits and the candidates struck out.",
    ),
    (Format::Svg, "Picture", "An SVG picture that stays sharp at any size."),
];

pub(super) fn all(position: &Position, title: Option<&str>, address: &str) -> Vec<Export> {
    let link = |label: &str, note: &str, text, opened: &Position| Export {
        label: label.into(),
        note: note.into(),
        text,
        file: None,
        picture: Some(picture(opened, None)),
    };
    // A mail program would take a last dot for the end of a sentence.
    let mut to_puzzle = format!("{address}#p={}", position.givens());
    if to_puzzle.ends_with('.') {
        to_puzzle.replace_range(address.len().., &to_puzzle[address.len()..].replace('.', "0"));
    }
    let to_position = encode_progress(position).map(|progress| {
        let note =
            "Opens the puzzle with your digits and the candidates struck out, but not your notes.";
        link("Link to my position", note, format!("{to_puzzle}&at={progress}"), position)
    });
    let files = FORMATS.into_iter().map(|(format, label, note)| {
        let text = format.write(position, title);
        let media_type = match format {
            Format::Svg => "image/svg+xml",
            Format::Csv => "text/csv",
            _ => "text/plain",
        };
        let kind =
            if format.extension() == "txt" { format!("-{}", format.id()) } else { String::new() };
        Export {
            file: Some((format!("sudoku{kind}.{}", format.extension()), media_type.into())),
            picture: (format == Format::Svg).then(|| picture(position, title)),
            label: label.into(),
            note: note.into(),
            text,
        }
    });
    let to_puzzle = link(
        "Link to the puzzle",
        "Opens the puzzle from its start, and gives nothing away.",
        to_puzzle,
        &Position::new(&position.givens()),
    );
    [to_puzzle].into_iter().chain(to_position).chain(files).collect()
}

fn picture(position: &Position, title: Option<&str>) -> String {
    let svg = Format::Svg.write(position, title);
    format!(
        "data:image/svg+xml;charset=utf-8,{}",
        svg.replace('%', "%25").replace('#', "%23").replace('\n', "%0A")
    )
}
