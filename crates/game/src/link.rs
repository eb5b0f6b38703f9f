//! The part of the page's address after `#`.

use nineset_formats::PencilMarks;
use nineset_formats::link::{decode_notes, decode_progress};
use nineset_grid::{Grid, Position};
use nineset_proof::{RuleSet, UnknownName};

use crate::View;

const VIEWS: [(&str, View); 2] =
    [("candidates", View::Candidates), ("bookkeeper", View::Bookkeeper)];

/// What `p=…&at=…&notes=…&view=…&rules=…` asks for.
///
/// ```
/// use nineset_game::{Link, View};
///
/// let link = Link::parse(&format!("p={}&view=bookkeeper", ".".repeat(81)));
/// assert_eq!((link.view, link.needs_reader), (Some(View::Bookkeeper), false));
/// assert!(Link::parse("p=123").needs_reader);
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Link {
    /// The puzzle, if it is a plain line of 81 cells, with any progress made on it.
    pub position: Option<Position>,
    /// What open cells show.
    pub view: Option<View>,
    /// The rules for hints and the path.
    pub rules: Option<Result<RuleSet, UnknownName>>,
    /// Whether it holds more than is understood here: another notation or a slip.
    pub needs_reader: bool,
}

impl Link {
    /// Reads an address whose percent escapes have been decoded.
    pub fn parse(fragment: &str) -> Self {
        Self::parse_with_marks(fragment).0
    }

    /// As [`Link::parse`], with the corner and centre marks that the address holds.
    pub fn parse_with_marks(fragment: &str) -> (Self, PencilMarks) {
        let mut link = Self::default();
        let (mut line, mut progress, mut notes) = (None, None, None);
        for field in fragment.split('&') {
            match field.split_once('=') {
                Some(("p", text)) => line = Some(text),
                Some(("at", text)) => progress = Some(text),
                Some(("notes", text)) => notes = Some(text),
                Some(("view", name)) => {
                    link.view = VIEWS.iter().find(|view| view.0 == name).map(|view| view.1);
                }
                Some(("rules", list)) => link.rules = Some(list.parse()),
                Some(_) => link.needs_reader = true,
                None => {}
            }
        }
        link.position = line.and_then(|line| line.parse().ok()).and_then(|givens| match progress {
            Some(progress) => decode_progress(&givens, progress).ok(),
            None => Some(Position::new(&givens)),
        });
        let marks = link.position.as_ref().and_then(|position| match notes {
            Some(notes) => decode_notes(&position.givens(), notes).ok(),
            None => Some(PencilMarks::default()),
        });
        link.needs_reader |= line.is_some() && marks.is_none();
        (link, marks.unwrap_or_default())
    }

    pub(crate) fn write(givens: &Grid, view: Option<View>, rules: RuleSet) -> String {
        let mut fragment = format!("p={givens}");
        if let Some((name, _)) = VIEWS.iter().find(|named| Some(named.1) == view) {
            fragment = fragment + "&view=" + name;
        }
        if rules != RuleSet::ALL {
            fragment = format!("{fragment}&rules={rules}");
        }
        fragment
    }
}
