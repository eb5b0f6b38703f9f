//! A screen as data.

use nineset_explain::{Explanation, Mark, Sentence, Token};
use nineset_grid::Position;
use serde::{Deserialize, Serialize};

use crate::command::Command;
use crate::sealed::Sealed;

/// Everything that is shown.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Screen {
    /// The heading, which [`Block::Title`] shows.
    pub title: String,
    /// The content.
    pub blocks: Vec<Block>,
    /// What [`Block::Board`] and [`Block::Reading`] show.
    pub figure: Option<Figure>,
}

/// A position, and what is drawn on it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    /// The position.
    pub position: Position,
    /// Whether all its candidates are shown, or only those that are marked.
    pub has_candidates: bool,
    /// Whether cells can be selected and digits pressed.
    pub takes_keys: bool,
    /// What to draw when there is no explanation.
    pub marks: Vec<Mark>,
    /// Reasoning to step through.
    pub explanation: Option<Explanation>,
    /// Whether that opens on its result rather than its first link.
    pub opens_whole: bool,
}

/// How much a button stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Weight {
    /// The main action.
    Primary,
    /// Any other action.
    Plain,
    /// One of a row of small choices, which is on or off.
    Toggle(bool),
    /// One of a row of small actions.
    Chip,
}

/// A piece of a screen. A `class` names its style.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant's text covers its fields")]
pub enum Block {
    /// Blocks that are laid out together.
    Group { class: String, blocks: Vec<Block> },
    /// Blocks whose changes are spoken.
    Status(Vec<Block>),
    /// Blocks that are hidden until the summary is pressed.
    Fold { summary: String, detail: String, blocks: Vec<Block> },
    /// The screen's title.
    Title,
    /// A heading below the title.
    Heading(String),
    /// A paragraph.
    Text { class: String, words: Sentence },
    /// A link within the app, with small print and, where the label is not enough, a spoken name.
    Link { class: String, label: String, detail: String, name: Option<String>, fragment: String },
    /// A button, which sends its command as [`Input::Press`](crate::Input::Press).
    Button { weight: Weight, label: String, command: Sealed },
    /// A button that saves a CSV file.
    Download { label: String, name: String, text: String },
    /// One bar of a chart: the percentages reached before it and with it.
    Bar { label: String, value: String, before: u8, after: u8 },
    /// The figure's board.
    Board,
    /// The words and controls of the figure's explanation.
    Reading,
    /// The digits and Erase.
    Keypad,
    /// A file picker and a place to paste, which send [`Input::List`](crate::Input::List).
    ListInput,
    /// How far the work has come.
    Progress,
}

impl Figure {
    pub(crate) fn of(position: Position) -> Self {
        Self {
            position,
            has_candidates: true,
            takes_keys: false,
            marks: Vec::new(),
            explanation: None,
            opens_whole: false,
        }
    }
}

pub(crate) fn group(class: &str, blocks: impl IntoIterator<Item = Block>) -> Block {
    Block::Group { class: class.into(), blocks: blocks.into_iter().collect() }
}

pub(crate) fn heading(text: &str) -> Block {
    Block::Heading(text.into())
}

/// Words in which nothing is picked out.
pub(crate) fn prose(words: &str) -> Sentence {
    Sentence(vec![Token::Text(words.into())])
}

pub(crate) fn text(class: &str, words: &str) -> Block {
    Block::Text { class: class.into(), words: prose(words) }
}

pub(crate) fn link(class: &str, label: &str, detail: &str, fragment: String) -> Block {
    Block::Link {
        class: class.into(),
        label: label.into(),
        detail: detail.into(),
        name: None,
        fragment,
    }
}

pub(crate) fn button(weight: Weight, label: &str, command: impl Into<Command>) -> Block {
    Block::Button { weight, label: label.into(), command: Sealed::new(&command.into()) }
}

/// "a, b and c".
pub(crate) fn listed(items: impl IntoIterator<Item = impl Into<String>>) -> String {
    join(&items.into_iter().map(Into::into).collect::<Vec<_>>())
}

fn join(items: &[String]) -> String {
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
