//! The names of the dialogs, by which any screen can ask for one.

use crate::exchange;

/// Which dialog is open.
#[derive(Debug, Clone, PartialEq)]
pub enum Popup {
    Menu,
    NewGame,
    Calendar,
    Famous,
    Games,
    Statistics,
    Settings,
    Keys,
    Solve,
    Exchange(exchange::Task),
}
