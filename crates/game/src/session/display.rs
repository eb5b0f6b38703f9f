//! What the board shows.

use nineset_explain::{Mark, Role};
use nineset_grid::{Cell, CellSet, DigitSet};

use super::{Content, Session, Tool};
use crate::{Beat, Faces, Layer, Move, Player, Preference, Sheet, View, bookkeeper_counts};

impl Session {
    /// What to draw over the cells.
    pub fn marks(&self) -> Vec<Mark> {
        match (&self.content, &self.tool) {
            (Content::Note(frame), _) => frame.marks.clone(),
            (Content::Mistake(mistake), _) => mistake.marks(),
            (Content::Step { reading, .. }, _) => reading.marks(),
            (Content::Path(player), _) => player.reading.marks(),
            (_, Tool::Shadow(pick)) => {
                let houses = [(pick.block, Role::Base), (pick.line, Role::Cover)];
                houses.iter().filter_map(|&(house, role)| Some(Mark::House(house?, role))).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What each cell shows: the path's position while that is open, or else the game's.
    pub fn faces(&self) -> Faces {
        match &self.content {
            Content::Path(player) => self.path_faces(player),
            Content::Step { reading, .. } => {
                self.faces_of(&self.sheet, &reading.marks()).with_reading(reading)
            }
            _ => self.faces_of(&self.sheet, &self.marks()),
        }
    }

    fn path_faces(&self, player: &Player) -> Faces {
        let shown = if player.reading.is_at_end() { &player.after } else { &player.before };
        let marks = self.marks();
        let mut faces = Faces::of_scene(self.position.given_cells(), &player.before, shown);
        // A failed guess was a digit a moment ago, not a candidate, but it is struck out like one.
        for mark in &marks {
            if let (Beat::Backtrack, Mark::Candidates(group, Role::Removed)) = (player.beat(), mark)
            {
                group.cells.for_each(|cell| faces[cell].struck.insert(group.digit));
            }
        }
        faces.stressing(&marks)
    }

    /// What each cell of a board of this game shows under these marks, as the settings have it.
    pub fn faces_of(&self, sheet: &Sheet, marks: &[Mark]) -> Faces {
        let position = sheet.position();
        let has = |preference| self.settings.has(preference);
        // Highlights would compete with an explanation's own colours.
        let is_solved = sheet.grid().is_solved();
        let is_plain = marks.is_empty() && !is_solved;
        let selected = self.selection.single().filter(|_| is_plain);
        let lit = match self.tool {
            Tool::Shadow(pick) => pick.digit,
            _ => self.armed.or(selected.and_then(|cell| position.value(cell))),
        };
        let lit = lit.filter(|_| is_plain && has(Preference::HighlightDigit));
        let peers = selected.filter(|_| has(Preference::HighlightHouses)).map(Cell::peers);
        let clashes =
            if has(Preference::Conflicts) { sheet.grid().clashes() } else { CellSet::EMPTY };
        let view = match (&self.tool, self.view()) {
            (Tool::Stepper(_) | Tool::Steps(_) | Tool::Shadow(_), View::Notes) => View::Candidates,
            (_, view) => view,
        };
        let mut unstruck = self.game.puzzle();
        position.entries().for_each(|entry| unstruck.place(entry));

        let selection = if is_solved { CellSet::EMPTY } else { self.selection };
        let mut faces = Faces::of(&position).with_selection(selection);
        for cell in Cell::all() {
            let (face, notes) = (&mut faces[cell], sheet.notes(cell));
            (face.colour, face.tints) = (notes.colour, notes.tints);
            face.is_peer = peers.is_some_and(|peers| peers.contains(cell));
            face.is_clash = clashes.contains(cell);
            if face.value.is_none() && view == View::Notes {
                (face.corner, face.centre) = (notes.get(Layer::Corner), notes.get(Layer::Centre));
            } else if face.value.is_none() {
                face.slots = position.candidates(cell);
                face.counts =
                    (view == View::Bookkeeper).then(|| bookkeeper_counts(&position, cell));
                let restorable = unstruck.candidates(cell) - face.slots;
                face.struck = if face.is_selected { restorable } else { DigitSet::EMPTY };
            }
            face.lit = lit.filter(|&d| face.value == Some(d) || face.pencilled().contains(d));
            face.is_pair =
                is_plain && has(Preference::HighlightPairs) && face.pencilled().len() == 2;
        }
        // With no candidates on show, a removal would otherwise leave no trace.
        if let (Tool::None, [], Some(Move::Step { remove, .. })) =
            (&self.tool, marks, self.game.moves().last())
        {
            for gone in remove {
                let face = &mut faces[gone.cell];
                if face.pencilled().is_empty() {
                    face.struck.insert(gone.digit);
                }
            }
        }
        faces.with_marks(marks)
    }
}
