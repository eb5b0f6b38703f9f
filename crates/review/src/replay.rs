//! The review's screen, without the screen.

use std::rc::Rc;

use nineset_explain::{Mark, Role};
use nineset_game::{Faces, Game, Layer, Reading, Stage, Turn};
use nineset_grid::Cell;

use crate::review::{Moment, MoveKind, Played, Review};

/// What can be done to a [`Replay`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    /// Shows the board after this many moves.
    Seek(usize),
    /// Plays on, or from the start if there is nothing left to play.
    Play,
    /// Stops playing.
    Pause,
    /// The [wait](Replay::wait) is over.
    Tick,
    /// Opens the moment with this index.
    Moment(usize),
    /// Goes to this step of the open moment.
    Scene(usize),
    /// Moves within that step.
    Turn(Turn),
}

/// A place in a reviewed game.
#[derive(Debug, Clone)]
pub struct Replay {
    game: Rc<Game>,
    review: Rc<Review>,
    at: usize,
    is_playing: bool,
    moment: Option<usize>,
    scene: Option<(usize, Reading)>,
}

impl Replay {
    /// Opens on the first moment.
    pub fn new(game: Rc<Game>, review: Review) -> Self {
        let review = Rc::new(review);
        let mut replay = Self { game, review, at: 0, is_playing: false, moment: None, scene: None };
        replay.act(Control::Moment(0));
        replay
    }

    /// Follows a control. One that leads nowhere does nothing.
    pub fn act(&mut self, control: Control) {
        let end = self.review.moves.len();
        match control {
            Control::Seek(at) => self.go_to(at.min(end), false),
            Control::Play => self.go_to(if self.at == end { 0 } else { self.at }, true),
            Control::Pause => self.is_playing = false,
            Control::Tick if self.is_playing => self.go_to(self.at + 1, true),
            Control::Tick => {}
            Control::Moment(index) => {
                let Some(moment) = self.review.moments.get(index) else { return };
                self.go_to(moment.shown_after, false);
                self.moment = Some(index);
                self.act(Control::Scene(0));
            }
            Control::Scene(index) => {
                let Some(scene) = self.moment().and_then(|it| it.1.scenes.get(index)) else {
                    return;
                };
                self.scene = Some((index, Reading::new(scene.explanation.clone(), Stage::Whole)));
            }
            Control::Turn(turn) => self.scene.iter_mut().for_each(|scene| scene.1.turn(turn)),
        }
    }

    fn go_to(&mut self, at: usize, plays: bool) {
        self.is_playing = plays && at < self.review.moves.len();
        (self.at, self.moment, self.scene) = (at, None, None);
    }

    /// What is being replayed.
    pub fn review(&self) -> &Review {
        &self.review
    }

    /// How many moves are on the board.
    pub fn at(&self) -> usize {
        self.at
    }

    /// The latest of them.
    pub fn last_move(&self) -> Option<&Played> {
        self.review.moves.get(self.at.checked_sub(1)?)
    }

    /// The open moment, and its index.
    pub fn moment(&self) -> Option<(usize, &Moment)> {
        self.moment.and_then(|index| Some((index, self.review.moments.get(index)?)))
    }

    /// The open step of that moment, and its index.
    pub fn scene(&self) -> Option<(usize, &Reading)> {
        self.scene.as_ref().map(|(index, reading)| (*index, reading))
    }

    /// While it plays, the milliseconds until the next move: longer where the player took longer.
    pub fn wait(&self) -> Option<u32> {
        let next = self.review.moves.get(self.at).filter(|_| self.is_playing)?;
        let least = if next.kind == MoveKind::Note { 120 } else { 400 };
        Some((next.took.unwrap_or(0) / 20).clamp(least, 2_000) as u32)
    }

    /// What the cells show.
    pub fn faces(&self) -> Faces {
        let moves = self.game.moves();
        let sheet = self.game.sheet_after(moves.get(..self.at).unwrap_or(moves));
        let mut position = sheet.position();
        if let (Some((_, moment)), Some((index, _))) = (self.moment(), self.scene()) {
            position = self.game.puzzle();
            moment.scenes[index].grid.digits().for_each(|digit| position.place(digit));
        }
        let mut faces = Faces::of(&position);
        // Past the first step, the board is no longer the one that the notes were made for.
        if self.scene().is_none_or(|scene| scene.0 == 0) {
            for cell in Cell::all() {
                let (face, notes) = (&mut faces[cell], sheet.notes(cell));
                (face.colour, face.tints) = (notes.colour, notes.tints);
                if face.value.is_none() {
                    (face.corner, face.centre) =
                        (notes.get(Layer::Corner), notes.get(Layer::Centre));
                }
                if face.value.is_none() && face.pencilled().is_empty() && self.scene.is_none() {
                    face.struck = notes.get(Layer::Struck);
                }
            }
        }
        match self.scene() {
            Some((_, reading)) => faces.with_reading(reading),
            None => faces,
        }
    }

    /// What to draw over them.
    pub fn marks(&self) -> Vec<Mark> {
        let Some((_, moment)) = self.moment() else {
            let role = |kind| if kind == MoveKind::Slip { Role::Contradiction } else { Role::Base };
            return Vec::from_iter(self.last_move().map(|it| Mark::Cells(it.cells, role(it.kind))));
        };
        let step = self.scene().map(|scene| scene.1.marks()).unwrap_or_default();
        [moment.marks.as_slice(), &step].concat()
    }
}
