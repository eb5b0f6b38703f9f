use nineset_grid::{Cell, Digit, Grid, House, Position};
use nineset_proof::{Level, RuleSet};

use crate::jobs::Reply;
use crate::{Colour, Mode, PathOptions, Preference, Theme, Transport, Turn, View};

/// A puzzle to be made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    /// Any puzzle of this level.
    Level(Level),
    /// The puzzle of this day, counted from 1 January 1970. It is the same for everyone.
    Daily(u32),
}

/// A line of long work. Each has at most one request, and they run side by side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    /// What the player waits for: a hint, a path or a new game.
    Panel,
    /// The rating of the puzzle.
    Rating,
    /// Puzzles made ahead. There is no hurry.
    Stock,
}

impl Lane {
    /// Every lane.
    pub const ALL: [Self; 3] = [Self::Panel, Self::Rating, Self::Stock];
}

/// Everything that can happen to a [`Session`](crate::Session).
#[derive(Debug, Clone, PartialEq)]
#[allow(missing_docs, reason = "each variant's text covers its fields")]
pub enum Action {
    /// A press on a cell. With `extend` it joins or leaves the selection.
    Pick { cell: Cell, extend: bool },
    /// A drag reaches a cell.
    Drag(Cell),
    /// The keyboard's focus reaches a cell.
    Focus(Cell),
    /// Moves the cursor, wrapping at the edges.
    Walk { rows: i8, columns: i8, extend: bool },
    /// Selects every cell.
    SelectAll,
    /// Deselects or, with nothing selected, closes the panel.
    Escape,
    /// A digit from the keyboard, in the mode that its modifiers ask for.
    Type(Digit, Option<Mode>),
    /// A digit from the keypad.
    Pad(Digit),
    /// Erases the selected cells' digits, or else their marks, or else their colours.
    Erase,
    /// Picks what digits do.
    SetMode(Mode),
    /// Switches mode for as long as a modifier is held.
    Hold(Option<Mode>),
    /// Picks the colour for candidates.
    SetBrush(Colour),
    /// Takes a move back.
    Undo,
    /// Makes an undone move again.
    Redo,
    /// Clears the board, as a move.
    Restart,
    /// Fills in the solution, as a move.
    Solve,

    /// Starts a hint, or takes it one stage further.
    Hint,
    /// Makes the step that is being explained.
    Apply,
    /// Moves within the explanation.
    Turn(Turn),
    /// Shows where the mistake is.
    ShowMistake,
    /// Erases the wrong digits, and restores the true candidates that were struck out.
    Mend,
    /// Goes back to the last sound position.
    Rewind,
    /// Says whether the selected digits are right.
    CheckCells,
    /// Says whether there is any mistake.
    CheckGrid,
    /// Opens the rule stepper, at the next use of these rules if any are named.
    Stepper(Option<RuleSet>),
    /// Lists every step that can be made now.
    ListSteps,
    /// Explains one of the listed steps, or returns to the list.
    ChooseStep(Option<usize>),
    /// Opens the Shadow tool, with as much as has been picked.
    Shadow(ShadowPick),
    /// Opens the solution path.
    OpenPath(PathOptions),
    /// Works the path's player.
    Transport(Transport),
    /// Closes the panel, and cancels its work.
    Close,

    /// Starts a new game beside this one.
    New(Wish),
    /// Opens a position, with its title, beside this game. A puzzle already begun is resumed.
    Open(Box<Position>, Option<String>),
    /// Deletes the save of another game.
    Delete(Grid),
    /// Switches a preference.
    Toggle(Preference),
    /// Picks what open cells show.
    SetView(View),
    /// Picks the colours of the page.
    SetTheme(Theme),

    /// The board has come into view, or gone out of it. The clock runs only while it is seen.
    Visible(bool),
    /// Another tab, or a restored backup, has changed the store.
    StoreChanged,
    /// Moves a save that cannot be read out of the way, so that saving can go on.
    SetAside,
    /// Hides the first notice.
    Dismiss,
    /// The wanted work of a lane is this far on, from 0 to 1.
    Progress(Lane, f32),
    /// The wanted work of a lane is done.
    Answer(Lane, Reply),
    /// The wanted work of a lane cannot be done.
    Failed(Lane),
    /// Asks again for work that failed.
    Retry,
}

/// The player's choices in the Shadow tool.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct ShadowPick {
    /// The digit.
    pub digit: Option<Digit>,
    /// The box.
    pub block: Option<House>,
    /// A row or column that crosses the box.
    pub line: Option<House>,
}

impl ShadowPick {
    /// A first cell picks its box. A second, outside the box and in line with it, picks that line.
    pub(super) fn with_cell(self, cell: Cell) -> Self {
        let from = self.block.filter(|&block| block != cell.block() && self.line.is_none());
        let crosses = |line: &House| from.is_some_and(|block| block.cells().meets(line.cells()));
        match [cell.row(), cell.column()].into_iter().find(crosses) {
            None => Self { block: Some(cell.block()), line: None, ..self },
            line => Self { line, ..self },
        }
    }
}
