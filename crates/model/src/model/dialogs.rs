//! Which dialog is open, and the ways from one to the game.

use nineset_explain::{Sentence, message, title_under};
use nineset_grid::{Grid, Position};
use nineset_proof::{RuleSet, Technique};

use super::{Effect, Focus, Model, Opening};
use crate::file::{File, Purpose};
use crate::import::{Arrival, DocumentText, Editor, Import, ImportScreen, Verdict};
use crate::new_game::{ByTechnique, MakePuzzleFor};
use crate::print::{Choice, Form, Print, Source};
use crate::saves::GameList;
use crate::scan::{Inspect, Scan};
use crate::share::{Share, WriteExports};
use crate::snapshot::Snapshot;

/// What a dialog is asked for by.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum DialogKind {
    Menu,
    NewGame,
    Calendar,
    Famous,
    Games,
    Statistics,
    Settings,
    Keys,
    Solve,
    Type,
    /// The place to bring a puzzle to, with the tools for it.
    Solver,
    Share,
    Scan,
    Sheets,
    Worksheet(Technique),
    /// A sheet of the collection that has just been imported.
    SheetOfCollection,
}

pub enum Dialog {
    Menu,
    NewGame(ByTechnique),
    Calendar,
    Famous,
    Games(GameList),
    Statistics,
    Settings,
    Keys,
    Solve,
    Import(Box<Import>),
    Share(Share),
    Scan(Box<Scan>),
    Print(Box<Print>),
}

impl Model {
    pub(super) fn show(&mut self, kind: DialogKind) {
        let dialog = match kind {
            DialogKind::Menu => Dialog::Menu,
            DialogKind::NewGame => Dialog::NewGame(ByTechnique::new(Technique::XWing)),
            DialogKind::Calendar => Dialog::Calendar,
            DialogKind::Famous => Dialog::Famous,
            DialogKind::Games => Dialog::Games(GameList::new(self.store())),
            DialogKind::Statistics => Dialog::Statistics,
            DialogKind::Settings => Dialog::Settings,
            DialogKind::Keys => Dialog::Keys,
            DialogKind::Solve => Dialog::Solve,
            DialogKind::Type => self.import_dialog(ImportScreen::Editor),
            DialogKind::Solver => {
                self.is_solving = true;
                self.import_dialog(ImportScreen::Form)
            }
            DialogKind::Share => Dialog::Share(Share::Writing(Box::new(self.exports()))),
            DialogKind::Scan => Dialog::Scan(self.shelved_scan.take().unwrap_or_default()),
            DialogKind::Sheets | DialogKind::Worksheet(_) | DialogKind::SheetOfCollection => {
                Dialog::Print(Box::new(self.print_dialog(kind)))
            }
        };
        self.put_up(dialog);
    }

    pub(super) fn close_dialog(&mut self) {
        if let Some(Dialog::Scan(mut scan)) = self.dialog.take()
            && scan.is_mended()
        {
            scan.update(Inspect::Resume);
            self.shelved_scan = Some(scan);
        }
        (self.dialog, self.opening, self.is_solving) = (None, None, false);
    }

    fn put_up(&mut self, dialog: Dialog) {
        self.save();
        if matches!(
            dialog,
            Dialog::Menu | Dialog::NewGame(_) | Dialog::Calendar | Dialog::Statistics
        ) {
            self.read_finishes();
        }
        (self.dialog, self.opening) = (Some(dialog), None);
        self.dialogs_shown += 1;
        self.effects.push(Effect::CatchBack);
        self.list_games();
        self.follow_focus();
    }

    fn follow_focus(&mut self) {
        let needs_focus = match &mut self.dialog {
            Some(Dialog::Import(import)) => &mut import.needs_focus,
            Some(Dialog::Scan(scan)) => &mut scan.needs_focus,
            _ => return,
        };
        self.effects.extend(std::mem::take(needs_focus).then_some(Effect::Focus(Focus::Dialog)));
    }

    /// Links carry the notes themselves, so they need not also carry what those rule out.
    fn exports(&self) -> WriteExports {
        let game = self.snapshot();
        let linked = if game.marks.is_empty() {
            self.knowledge.shown()
        } else {
            self.knowledge.proved.clone()
        };
        WriteExports { game, linked, view: self.view(), address: self.site().into() }
    }

    pub(super) fn take_file(&mut self, purpose: Purpose, file: File) {
        let is_picture =
            purpose == Purpose::Picture || purpose == Purpose::Import && file.is_picture();
        match purpose {
            Purpose::Import
                if !is_picture
                    && !file.is_document()
                    && matches!(self.dialog, Some(Dialog::Print(_))) =>
            {
                self.use_print(|print| print.load(file))
            }
            _ if is_picture => {
                if !matches!(self.dialog, Some(Dialog::Scan(_))) {
                    self.show(DialogKind::Scan);
                }
                self.use_scan(|scan| scan.load(file));
            }
            Purpose::Import | Purpose::Picture => {
                if !matches!(&self.dialog, Some(Dialog::Import(it)) if it.screen == ImportScreen::Form)
                {
                    self.put_up(self.import_dialog(ImportScreen::Reading));
                }
                self.use_import(|import| {
                    import.load(file);
                    None
                });
            }
            Purpose::Backup => self.restore(file),
            Purpose::Sheet => self.use_print(|print| print.load(file)),
            Purpose::Lab => self.lab.collection.import(file),
        }
    }

    fn import_dialog(&self, screen: ImportScreen) -> Dialog {
        let draft = self.surroundings.tab.draft();
        Dialog::Import(Box::new(Import::new(screen, Editor::resumed(&draft))))
    }

    pub(super) fn use_import(&mut self, change: impl FnOnce(&mut Import) -> Option<Arrival>) {
        let Some(Dialog::Import(import)) = &mut self.dialog else { return };
        let arrival = change(import);
        if let Some(draft) = import.editor.saved().filter(|_| import.screen == ImportScreen::Editor)
        {
            self.surroundings.tab.note_draft(arrival.is_none().then_some(&draft));
        }
        self.follow_focus();
        if let Some(arrival) = arrival {
            self.open(Opening::Brought { arrival, wants_hint: false });
        }
    }

    pub(super) fn receive_document(&mut self, text: Result<DocumentText, Sentence>) {
        if let Some(Dialog::Import(import)) = &mut self.dialog {
            import.receive_document(text);
            self.follow_focus();
        }
    }

    pub(super) fn receive_verdict(&mut self, verdict: Verdict) {
        match self.dialog {
            Some(Dialog::Scan(_)) => self.use_scan(|scan| scan.receive_verdict(verdict)),
            _ => self.use_import(|import| import.editor.receive(verdict)),
        }
    }

    pub(super) fn use_scan(&mut self, change: impl FnOnce(&mut Scan)) {
        if let Some(Dialog::Scan(scan)) = &mut self.dialog {
            change(scan);
            self.follow_focus();
        }
    }

    pub(super) fn open_scanned(&mut self, wants_hint: bool) {
        if let Some(Dialog::Scan(scan)) = &self.dialog
            && let Some(game) = scan.game()
        {
            self.open(Opening::Brought { arrival: game.into(), wants_hint });
        }
    }

    fn print_dialog(&mut self, kind: DialogKind) -> Print {
        // One day has one first sheet, so that even after a reload its answers can be had.
        let seed = u64::from(self.now.today().0) << 32;
        let form =
            self.sheet_form.clone().unwrap_or_else(|| Form::new(&self.surroundings.language, seed));
        let mut print = Print::new(form, self.snapshot(), self.game.puzzle.start());
        match (kind, &self.dialog) {
            (DialogKind::Worksheet(it), _) => {
                (print.form.source, print.form.technique) = (Source::Worksheet, it)
            }
            (DialogKind::SheetOfCollection, Some(Dialog::Import(import))) => {
                print.form.choose(Choice::List(import.bytes.clone()));
                (print.form.source, print.list_name) =
                    (Source::List, Some(message!("sheet-imported")));
            }
            _ => {}
        }
        print
    }

    pub(super) fn use_print(&mut self, change: impl FnOnce(&mut Print)) {
        if let Some(Dialog::Print(print)) = &mut self.dialog {
            change(print);
            self.sheet_form = Some(print.form.clone());
        }
    }

    pub(super) fn choose_technique(&mut self, technique: Technique, is_wanted: bool) {
        if let Some(Dialog::NewGame(choice)) = &mut self.dialog {
            *choice = ByTechnique::new(technique);
            choice.wanted =
                is_wanted.then(|| MakePuzzleFor(technique, self.surroundings.draw_seed()));
        }
    }

    pub(super) fn receive_puzzle_for(
        &mut self,
        MakePuzzleFor(technique, _): MakePuzzleFor,
        made: Option<Grid>,
    ) {
        if let Some(Dialog::NewGame(choice)) = &mut self.dialog {
            (choice.wanted, choice.is_fruitless) = (None, made.is_none());
        }
        if let Some(givens) = made {
            let title =
                message!("title-technique-puzzle", title = title_under(RuleSet::ALL, technique));
            let title = Some(self.catalogue.text(&title));
            self.open(Snapshot { title, ..Position::new(&givens).into() }.into());
        }
    }
}
