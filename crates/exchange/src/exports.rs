//! A position as links and in every format.

use nineset_formats::link::{encode_notes, encode_progress};
use nineset_formats::{Format, Site};
use nineset_grid::{Candidate, Position};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use crate::snapshot::Snapshot;

/// A game in one form.
#[derive(Debug, Serialize, Deserialize)]
pub struct Export {
    pub kind: Kind,
    pub label: String,
    /// What it holds, and who can open it.
    pub note: String,
    pub text: String,
    /// The address of a picture: of itself, or of what a link opens.
    pub picture: Option<String>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    OwnLink,
    OtherSite,
    File { name: String, media_type: String },
}

const SITES: [(Site, &str, &str); 3] = [
    (Site::SudokuWiki, "SudokuWiki", "Opens its solver with your digits and candidates."),
    (
        Site::SudokuExchange,
        "Sudoku Exchange",
        "Opens the puzzle from its start: that site's links hold only givens.",
    ),
    (
        Site::SudokuPad,
        "SudokuPad",
        "Opens the puzzle there. The link also holds your digits and notes.",
    ),
];

const FORMATS: [(Format, &str, &str); 9] = [
    (Format::Line, "Line", "The givens as 81 characters. Nearly every Sudoku program reads this."),
    (Format::Grid, "Grid", "The givens, for a forum or a mail. It needs a fixed-width font."),
    (
        Format::PencilMarks,
        "Pencil marks",
        "Every digit, and your centre marks or else the candidates, as forums show a position.",
    ),
    (Format::Sdk, ".sdk", "The givens and your digits, as a file for other programs."),
    (Format::Ipuz, "ipuz", "The givens, your digits and your notes, in the open puzzle format."),
    (Format::Csv, "CSV", "The givens, for a spreadsheet."),
    (Format::Candidates, "729 candidates", "Nine slots for each cell, also known as Sukaku."),
    (
        Format::Hodoku,
        "HoDoKu",
        "A library line: the givens, your digits and the candidates struck out.",
    ),
    (Format::Svg, "Picture", "An SVG picture that stays sharp at any size."),
];

pub(crate) fn all(game: &Snapshot, address: &str) -> Vec<Export> {
    let sites = SITES.map(|(site, label, note)| {
        let position = if site == Site::SudokuWiki { &as_noted(game) } else { &game.position };
        let text = site.link(position, &game.marks, game.title.as_deref());
        Export {
            kind: Kind::OtherSite,
            label: label.into(),
            note: note.into(),
            text,
            picture: None,
        }
    });
    let files = FORMATS.map(|(format, label, note)| file(game, format, label, note));
    own_links(game, address).into_iter().chain(sites).chain(files).collect()
}

fn own_links(Snapshot { position, marks, .. }: &Snapshot, address: &str) -> Vec<Export> {
    let link = |label: &str, note: &str, text, svg: String| Export {
        kind: Kind::OwnLink,
        label: label.into(),
        note: note.into(),
        text,
        picture: Some(data_address(&svg)),
    };
    let givens = position.givens();
    // A mail program would take a last dot for the end of a sentence.
    let blank = if givens.to_string().ends_with('.') { "0" } else { "." };
    let to_puzzle = format!("{address}#p={}", givens.to_string().replace('.', blank));
    let fields = [("at", encode_progress(position)), ("notes", encode_notes(&givens, marks))];
    let progress: String =
        fields.into_iter().filter_map(|(key, value)| Some(format!("&{key}={}", value?))).collect();

    let note = "Opens the puzzle from its start, and gives nothing away.";
    let start = Format::Svg.write(&Position::new(&givens), None);
    let mut links = vec![link("Link to the puzzle", note, to_puzzle.clone(), start)];
    if !progress.is_empty() {
        let note = "Opens the puzzle with your digits, your notes and the candidates struck out.";
        let now = Format::Svg.write_with_marks(position, marks, None);
        links.push(link("Link to my position", note, to_puzzle + &progress, now));
    }
    links
}

fn file(game: &Snapshot, format: Format, label: &str, note: &str) -> Export {
    let position = if format == Format::PencilMarks { &as_noted(game) } else { &game.position };
    let text = format.write_with_marks(position, &game.marks, game.title.as_deref());
    let media_type = match format {
        Format::Svg => "image/svg+xml",
        Format::Csv => "text/csv",
        Format::Ipuz => "application/json",
        _ => "text/plain",
    };
    let name = match format.extension() {
        "txt" => format!("sudoku-{}.txt", format.id()),
        extension => format!("sudoku.{extension}"),
    };
    Export {
        kind: Kind::File { name, media_type: media_type.into() },
        picture: (format == Format::Svg).then(|| data_address(&text)),
        label: label.into(),
        note: note.into(),
        text,
    }
}

/// The position with each cell's candidates cut down to its centre marks, where it has any.
fn as_noted(Snapshot { position, marks, .. }: &Snapshot) -> Position {
    let mut noted = position.clone();
    for cell in position.open().filter(|&cell| marks.centre(cell).meets(position.candidates(cell)))
    {
        (!marks.centre(cell)).for_each(|digit| noted.remove(Candidate::new(cell, digit)));
    }
    noted
}

fn data_address(svg: &str) -> String {
    const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'#');
    format!("data:image/svg+xml;charset=utf-8,{}", utf8_percent_encode(svg, ESCAPED))
}
