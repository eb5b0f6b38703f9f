//! The keys that players already know.

use nineset_grid::Digit;

use crate::{Action, Mode};

/// The modifier keys that are down.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Modifiers {
    /// Shift.
    pub shift: bool,
    /// Control, or Command on a Mac.
    pub control: bool,
}

impl Modifiers {
    /// The mode that they switch to for as long as they are held.
    pub fn mode(self) -> Option<Mode> {
        match (self.shift, self.control) {
            (false, false) => None,
            (true, false) => Some(Mode::Corner),
            (false, true) => Some(Mode::Centre),
            (true, true) => Some(Mode::Colour),
        }
    }
}

/// A key going down, in the terms of a browser's keyboard event.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct KeyPress {
    /// Which key it is on the keyboard, such as `Digit1`. Digits go by this, so any layout works.
    pub code: String,
    /// What it types, such as `z`. Letters go by this.
    pub key: String,
    /// The modifiers held.
    pub modifiers: Modifiers,
}

impl KeyPress {
    /// What the key does on the board.
    pub fn action(&self) -> Option<Action> {
        let Modifiers { shift, control } = self.modifiers;
        if let Some(action) = self.digit_action() {
            return Some(action);
        }
        let walk = |rows, columns| Action::Walk { rows, columns, extend: shift || control };
        Some(match (self.name().as_str(), control) {
            ("arrowup", _) => walk(-1, 0),
            ("arrowdown", _) => walk(1, 0),
            ("arrowleft", _) => walk(0, -1),
            ("arrowright", _) => walk(0, 1),
            ("backspace" | "delete", _) => Action::Erase,
            ("escape", _) => Action::Escape,
            ("z", true) if shift => Action::Redo,
            ("z", true) => Action::Undo,
            ("y", true) => Action::Redo,
            ("a", true) => Action::SelectAll,
            ("z", false) => Action::SetMode(Mode::Digit),
            ("x", false) => Action::SetMode(Mode::Corner),
            ("c", false) => Action::SetMode(Mode::Centre),
            ("v", false) => Action::SetMode(Mode::Colour),
            ("b", false) => Action::SetMode(Mode::Tint),
            ("h", false) => Action::Hint,
            _ => return None,
        })
    }

    fn digit_action(&self) -> Option<Action> {
        let on_numpad = self.code.strip_prefix("Numpad");
        let number = on_numpad.or(self.code.strip_prefix("Digit"));
        // On-screen keyboards send no code.
        let number = number.or(self.code.is_empty().then_some(self.key.as_str()))?;
        if number == "0" && !self.modifiers.control {
            return Some(Action::Erase);
        }
        let digit: Digit = number.parse().ok()?;
        // On Windows, Shift turns a numpad digit into a navigation key and is itself hidden.
        let shift = self.modifiers.shift || (on_numpad.is_some() && self.key != number);
        Some(Action::Type(digit, Modifiers { shift, ..self.modifiers }.mode()))
    }

    /// What the key types or, in a layout without Latin letters, the letter in its place.
    fn name(&self) -> String {
        let letter = self.code.strip_prefix("Key").filter(|_| !self.key.is_ascii());
        letter.unwrap_or(&self.key).to_ascii_lowercase()
    }
}
