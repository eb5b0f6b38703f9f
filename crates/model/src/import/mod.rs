//! Bringing a puzzle in: from a text or a file, out of a collection, or typed cell by cell.

mod arrival;
mod editor;
mod job;
mod verdict;

use nineset_explain::{Sentence, message};
use nineset_formats::is_document;

pub use self::arrival::Arrival;
pub use self::editor::{Edit, Editor};
pub use self::job::{
    DocumentText, Imported, Listing, PAGE, Part, ReadDocument, ReadPuzzles, Refusal, Row, Unsure,
};
pub use self::verdict::{JudgeGivens, Standing, Verdict};
use crate::file::{Bytes, File, FileError};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Bring {
    Read(Part),
    /// Opens the editor on what could be made out.
    Mend,
    ShowCollection,
    Edit(Edit),
    Start,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ImportScreen {
    /// A paste is being read, and will most likely open without a word.
    Reading,
    Form,
    Collection,
    Editor,
}

/// The dialog. Its methods give the game, once there is one to open.
pub struct Import {
    pub screen: ImportScreen,
    pub refusal: Refusal,
    pub listing: Option<Listing>,
    pub editor: Editor,
    /// What was last read, for further pages and choices.
    pub(crate) bytes: Bytes,
    doubts: Vec<Unsure>,
    wanted_part: Option<Part>,
    /// Whether the control that had the focus may have gone.
    pub(crate) needs_focus: bool,
}

impl Import {
    pub(crate) fn new(screen: ImportScreen, editor: Editor) -> Self {
        let (refusal, listing, bytes, doubts, wanted_part) = Default::default();
        let needs_focus = screen != ImportScreen::Reading;
        Self { screen, refusal, listing, editor, bytes, doubts, wanted_part, needs_focus }
    }

    pub(crate) fn load(&mut self, file: File) {
        match file.content {
            Ok(bytes) => {
                if is_document(&bytes) {
                    self.screen = ImportScreen::Reading;
                }
                self.doubts.clear();
                (self.bytes, self.listing, self.wanted_part) = (bytes, None, Some(Part::From(0)))
            }
            Err(FileError::TooLarge) => self.refuse(message!("file-more-than-20-mb")),
            Err(FileError::Unreadable) => self.refuse(message!("file-unreadable")),
        }
    }

    pub(crate) fn update(&mut self, message: Bring) -> Option<Arrival> {
        match message {
            Bring::Read(part) => self.wanted_part = Some(part),
            Bring::Mend => {
                let Refusal { draft, cells, rest, .. } = &self.refusal;
                self.editor = Editor::mending(draft.unwrap_or_default(), *cells, rest.clone());
                self.show(ImportScreen::Editor);
            }
            Bring::ShowCollection => self.show(ImportScreen::Collection),
            Bring::Edit(edit) => {
                use Edit::{Clear, Finish, Insert, Remove, Repair, Revert};
                self.needs_focus =
                    matches!(edit, Repair(_) | Clear | Revert | Finish | Insert | Remove);
                self.editor.edit(edit);
            }
            Bring::Start => return self.editor.start(),
        }
        None
    }

    pub(crate) fn wanted_reading(&self) -> Option<ReadPuzzles> {
        self.wanted_part
            .filter(|_| !is_document(&self.bytes))
            .map(|part| ReadPuzzles(self.bytes.clone(), part))
    }

    pub(crate) fn wanted_document(&self) -> Option<ReadDocument> {
        self.wanted_part
            .filter(|_| is_document(&self.bytes))
            .map(|_| ReadDocument(self.bytes.clone()))
    }

    pub(crate) fn receive_document(&mut self, text: Result<DocumentText, Sentence>) {
        match text {
            Ok(DocumentText { text, doubts }) => (self.bytes, self.doubts) = (text, doubts),
            Err(why) => {
                self.wanted_part = None;
                self.refuse(why);
            }
        }
    }

    pub(crate) fn wanted_verdict(&self) -> Option<JudgeGivens> {
        self.editor.wanted().filter(|_| self.screen == ImportScreen::Editor)
    }

    pub(crate) fn receive(&mut self, imported: Imported) -> Option<Arrival> {
        let (Part::From(index) | Part::Only(index)) = self.wanted_part.take()?;
        let unsure = self.doubts.iter().copied().find(|it| it.puzzle == index);
        match imported {
            Imported::Playable(game) if unsure.is_none() => return Some(game),
            Imported::Playable(game) | Imported::Improper(game) => {
                self.editor = Editor::checking(game, unsure);
                self.show(ImportScreen::Editor);
            }
            Imported::Refused(refusal) => {
                self.refusal = refusal;
                self.show(ImportScreen::Form);
            }
            Imported::Listing(listing) => {
                self.listing = Some(listing);
                // Turning a page leaves the focus on the control that did it.
                if self.screen != ImportScreen::Collection {
                    self.show(ImportScreen::Collection);
                }
            }
        }
        None
    }

    fn refuse(&mut self, message: Sentence) {
        self.refusal = Refusal { message, ..Refusal::default() };
        self.show(ImportScreen::Form);
    }

    fn show(&mut self, screen: ImportScreen) {
        (self.screen, self.needs_focus) = (screen, true);
    }
}

#[cfg(test)]
mod tests {
    use nineset_grid::CellSet;

    use super::*;
    use crate::Job;
    use crate::file::bytes;

    #[test]
    fn a_doubtful_puzzle_of_a_book_is_shown_before_it_is_played() {
        let puzzle = nineset_solver::FAMOUS[0].grid();
        let unsure = Unsure { puzzle: 1, page: 3, cells: CellSet::of("r4c5".parse().unwrap()) };
        let mut import = Import::new(ImportScreen::Reading, Editor::default());
        let text = bytes(format!("{puzzle}\n{puzzle}\n"));
        import.receive_document(Ok(DocumentText { text, doubts: vec![unsure] }));
        let mut choose = |index| {
            import.update(Bring::Read(Part::Only(index)));
            import.receive(import.wanted_reading().unwrap().run(&mut |_| {}))
        };
        assert!(choose(0).is_some() && choose(1).is_none());
        assert_eq!((import.screen, import.editor.unsure), (ImportScreen::Editor, Some(unsure)));
    }
}
