use nineset_grid::{Grid, Position};

/// One puzzle of the input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub(crate) content: Content,
    pub(crate) title: Option<String>,
    pub(crate) line: usize,
}

/// Working out candidates costs about as much as solving, so plain givens stay a grid.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Content {
    Givens(Grid),
    Position(Box<Position>),
}

impl Entry {
    /// The puzzle with the player's digits and candidates, where the format had them.
    pub fn position(&self) -> Position {
        match &self.content {
            Content::Givens(givens) => Position::new(givens),
            Content::Position(position) => (**position).clone(),
        }
    }

    /// The puzzle as it was set.
    pub fn givens(&self) -> Grid {
        self.content.givens()
    }

    /// The givens, if the input held nothing more. Much cheaper than [`Entry::position`].
    pub fn plain(&self) -> Option<&Grid> {
        match &self.content {
            Content::Givens(givens) => Some(givens),
            Content::Position(_) => None,
        }
    }

    /// The text beside or above the puzzle: one line of at most 100 characters.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The line on which the puzzle starts, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl Content {
    pub(crate) fn givens(&self) -> Grid {
        match self {
            Self::Givens(givens) => *givens,
            Self::Position(position) => position.givens(),
        }
    }
}

impl From<Position> for Content {
    fn from(position: Position) -> Self {
        let givens = position.givens();
        if position == Position::new(&givens) {
            Self::Givens(givens)
        } else {
            Self::Position(Box::new(position))
        }
    }
}

/// Text made fit to be a title: one short line, with nothing that could steer a terminal.
pub(crate) fn tidy_title(text: &str) -> Option<String> {
    const LONGEST: usize = 100;
    let is_shown = |c: &char| !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_break =
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}'..='\u{ffff}');
    let characters = text.trim().chars().filter(is_shown).take(LONGEST);
    let mut title = String::with_capacity(text.len().min(LONGEST));
    title.extend(characters.map(|c| if is_break(c) { ' ' } else { c }));
    title.truncate(title.trim_end().len());
    title.contains(char::is_alphanumeric).then_some(title)
}
