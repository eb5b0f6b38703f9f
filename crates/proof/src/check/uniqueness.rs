/// What the caller knows about the puzzle's solutions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Uniqueness {
    /// The givens alone have been shown to have one solution, so a deadly pattern is impossible.
    Shown,
    /// They may have several.
    Unknown,
}
