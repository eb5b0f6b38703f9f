//! The board as plain data: what its cells show, and what the player does to it.

pub mod drawing;
mod entry;
mod flourish;
mod keys;
mod view;

use nineset_game::Colour;
use nineset_grid::{Cell, Digit};

pub use self::entry::{Entry, Mode};
pub use self::flourish::Cue;
pub(crate) use self::flourish::Flourish;
pub use self::keys::{KeyPress, Modifiers};
pub use self::view::{BoardView, CellView, Ink, bookkeeper_counts};

/// What a board reports.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BoardEvent {
    /// A press on a cell. With `extend` it joins or leaves the selection.
    Pick { cell: Cell, extend: bool },
    /// A drag reaches a cell.
    Drag(Cell),
    /// The keyboard's focus reaches a cell.
    Focus(Cell),
}

/// What the board, the keys and the keypad ask for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Input {
    Board(BoardEvent),
    /// Moves the cursor, wrapping at the edges.
    Walk {
        rows: i8,
        columns: i8,
        extend: bool,
    },
    SelectAll,
    /// Deselects or, with nothing selected, closes the panel.
    Escape,
    /// A digit from the keyboard, in the mode that its modifiers ask for.
    Type(Digit, Option<Mode>),
    /// A digit from the keypad.
    Pad(Digit),
    /// A key of the keypad is held: a note or, while notes are on, a digit.
    HoldPad(Digit),
    /// Erases the selected cells' digits, or else their marks, or else their colours.
    Erase,
    SetMode(Mode),
    /// Switches between notes and digits.
    ToggleNotes,
    /// Switches mode for as long as a modifier is held.
    Hold(Option<Mode>),
    /// Picks the colour for candidates.
    SetBrush(Colour),
    Undo,
    Redo,
    /// Starts a hint, or takes it one stage further.
    Hint,
}

/// The cell so many rows and columns on, wrapping at the edges.
pub(crate) fn walked(from: Cell, rows: i8, columns: i8) -> Cell {
    let shifted = |offset: usize, by: i8| (offset + 9).saturating_add_signed(by.into());
    Cell::from_row_column(
        shifted(from.row().offset(), rows),
        shifted(from.column().offset(), columns),
    )
}

/// How many rows and how many columns lie from one cell to another.
pub(crate) fn apart(one: Cell, other: Cell) -> [usize; 2] {
    [Cell::row, Cell::column].map(|line| line(one).offset().abs_diff(line(other).offset()))
}
