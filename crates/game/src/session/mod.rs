//! One tab's state, and the reducer that changes it.

mod action;
mod arrival;
mod coaching;
mod display;
mod entry;
mod opening;
mod panel;
mod saving;
mod spares;

use nineset_formats::PencilMarks;
use nineset_grid::{Cell, CellSet, Digit, Position};
use nineset_proof::{RuleSet, UnknownName};
use nineset_search::Solutions;
use nineset_search::plain::solve;

pub use action::{Action, Lane, ShadowPick, Wish};
pub use entry::Mode;
pub use panel::{Content, Tool};

use crate::jobs::{Reply, Request};
use crate::player::Speed;
use crate::{
    Colour, Game, Move, PathOptions, Preference, Settings, Sheet, Store, StoreError, View,
};
use spares::SparePuzzles;

/// Trouble that stays in view until it is dealt with.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    /// Something could not be read or saved.
    Store(StoreError),
    /// A link named a rule that does not exist, so every rule is used.
    Rules(UnknownName),
}

/// One tab's state: the game, the selection, the panel beside the board and the clock.
pub struct Session {
    store: Store,
    tab: u32,
    now: u64,
    settings: Settings,
    /// What a link has asked for, in this tab only.
    linked_view: Option<View>,
    rules: RuleSet,
    notices: Vec<Notice>,
    dismissed: Vec<Notice>,
    is_visible: bool,

    game: Game,
    sheet: Sheet,
    position: Position,
    solutions: Solutions,
    last_solved: Option<(Position, Solutions)>,
    wants_rating: bool,
    is_best_time: bool,
    /// Whether this tab has changed the game since it opened it.
    has_made_move: bool,
    /// The position of the latest hint, which is counted once however often it is read.
    hinted_at: Option<Position>,

    selection: CellSet,
    cursor: Cell,
    mode: Mode,
    held: Option<Mode>,
    armed: Option<Digit>,
    brush: Colour,

    tool: Tool,
    content: Content,
    path_options: PathOptions,
    spares: SparePuzzles,
    path_speed: Speed,
    has_short_paths: bool,
}

impl Session {
    /// Resumes the latest game, or starts a first one. `now` is in milliseconds since 1970, and
    /// the `seed` must differ from tab to tab.
    pub fn start(store: Store, now: u64, seed: u64) -> Self {
        Self::start_with(store, None, now, seed)
    }

    /// As [`start`](Self::start), but with the game of this [id](Game::id) if it is saved.
    pub fn start_with(store: Store, id: Option<&str>, now: u64, seed: u64) -> Self {
        let game = opening::first_game(seed);
        let mut session = Self {
            store,
            tab: (seed ^ seed >> 32) as u32,
            now,
            settings: Settings::default(),
            linked_view: None,
            rules: RuleSet::ALL,
            notices: Vec::new(),
            dismissed: Vec::new(),
            is_visible: true,
            sheet: game.sheet(),
            position: Position::new(&game.givens),
            solutions: Solutions::None,
            last_solved: None,
            game,
            wants_rating: true,
            is_best_time: false,
            has_made_move: false,
            hinted_at: None,
            selection: CellSet::EMPTY,
            cursor: Cell::at(0),
            mode: Mode::Digit,
            held: None,
            armed: None,
            brush: Digit::at(0),
            tool: Tool::None,
            content: Content::Nothing,
            path_options: PathOptions::default(),
            spares: SparePuzzles::new(seed),
            path_speed: Speed::default(),
            has_short_paths: false,
        };
        session.resume(id);
        session
    }

    /// Takes an action at this time.
    pub fn act(&mut self, action: Action, now: u64) {
        self.run_to(now);
        match action {
            Action::Pick { cell, extend } => self.pick(cell, extend),
            Action::Drag(cell) => self.drag(cell),
            Action::Focus(cell) => self.focus(cell),
            Action::Walk { rows, columns, extend } => self.walk(rows, columns, extend),
            Action::SelectAll => self.selection = CellSet::ALL,
            Action::Escape => self.escape(),
            Action::Type(digit, mode) => self.press(digit, mode),
            Action::Pad(digit) => self.pad(digit),
            Action::Erase => self.erase(),
            Action::SetMode(mode) => self.mode = mode,
            Action::Hold(mode) => self.held = mode,
            Action::SetBrush(colour) => self.brush = colour,
            Action::Undo => self.wind(-1),
            Action::Redo => self.wind(1),
            Action::Restart => self.replace(Move::Load { place: Vec::new(), remove: Vec::new() }),
            Action::Solve => self.solve(),

            Action::Hint => self.hint(),
            Action::Apply => self.apply(),
            Action::Turn(turn) => self.turn(turn),
            Action::ShowMistake => self.show_mistake(),
            Action::Mend => self.mend(),
            Action::Rewind => self.rewind(),
            Action::CheckCells => self.check_cells(),
            Action::CheckGrid => self.check_grid(),
            Action::Stepper(rules) => self.open_tool(Tool::Stepper(rules)),
            Action::ListSteps => self.open_tool(Tool::Steps(None)),
            Action::ChooseStep(index) => self.choose_step(index),
            Action::Shadow(pick) => self.open_tool(Tool::Shadow(pick)),
            Action::OpenPath(options) => {
                self.path_options = options;
                self.open_tool(Tool::Path);
            }
            Action::Transport(control) => self.transport(control),
            Action::Close => self.open_tool(Tool::None),

            Action::New(wish) => self.new_game(wish),
            Action::Open(position, title) => {
                self.open_position(&position, &PencilMarks::default(), title)
            }
            Action::Delete(givens) => self.delete(&givens),
            Action::Toggle(preference) => self.toggle(preference),
            Action::SetView(view) => {
                self.linked_view = None;
                self.configure(&|settings| settings.view = view);
            }
            Action::SetTheme(theme) => self.configure(&|settings| settings.theme = theme),

            Action::Visible(is_visible) => self.set_visible(is_visible),
            Action::StoreChanged => self.reload(),
            Action::SetAside => self.set_aside(),
            Action::Dismiss => self.dismiss(),
            Action::Progress(lane, done) => self.progress(lane, done),
            Action::Answer(lane, reply) => self.answer(lane, Some(reply)),
            Action::Failed(lane) => self.answer(lane, None),
            Action::Retry => self.open_tool(self.tool.clone()),
        }
    }

    /// Says that the time is now this, without counting the difference as play. It is for when the
    /// system's clock has been set.
    pub fn skip_to(&mut self, now: u64) {
        self.now = now;
    }

    /// The work that a lane should be doing now. Work that is no longer wanted must be dropped
    /// without an answer; that is how stale replies are kept out.
    pub fn wanted(&self, lane: Lane) -> Option<Request> {
        match (lane, &self.content) {
            (Lane::Panel, Content::Waiting { request, .. }) => Some(Request::clone(request)),
            (Lane::Panel, _) => None,
            (Lane::Rating, _) => {
                let is_unrated = self.wants_rating && self.game.rating.is_none();
                (is_unrated && !self.is_improper() && self.game.details.excluded.is_empty())
                    .then_some(Request::Rate(self.game.givens))
            }
            // A path that the player is waiting for should not share its core.
            (Lane::Stock, Content::Waiting { request, .. })
                if matches!(**request, Request::Path { .. }) =>
            {
                None
            }
            (Lane::Stock, _) => self.spares.wanted(),
        }
    }

    /// The game in progress.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What is written on its board.
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// Its digits and candidates.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether its puzzle has no solution, or several.
    pub fn is_improper(&self) -> bool {
        !matches!(self.solutions, Solutions::One(_))
    }

    /// Where the records are kept.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// The player's choices.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// What open cells show.
    pub fn view(&self) -> View {
        self.linked_view.unwrap_or(self.settings.view)
    }

    /// The oldest trouble that has not been dealt with.
    pub fn notice(&self) -> Option<&Notice> {
        self.notices.first()
    }

    /// While the clock runs, the time at which it read [`Game::elapsed`].
    pub fn clock_running_since(&self) -> Option<u64> {
        let is_over = self.game.finish.is_some() || self.position.grid().is_solved();
        (self.is_visible && !is_over).then_some(self.now)
    }

    /// The page uses the plain solver, which is far the smaller download. It takes milliseconds on
    /// the hardest puzzles, so a link that has just been vetted is not solved again.
    fn solutions_of(&mut self, puzzle: &Position) -> Solutions {
        self.last_solved.take_if(|(solved, _)| solved != puzzle);
        self.last_solved.get_or_insert_with(|| (puzzle.clone(), solve(puzzle))).1
    }

    /// Lets the clock run to this time.
    pub fn run_to(&mut self, now: u64) {
        let run = self.clock_running_since().map_or(0, |since| now.saturating_sub(since));
        self.game.elapsed = self.game.elapsed.saturating_add(run);
        self.now = now;
    }

    fn toggle(&mut self, preference: Preference) {
        self.configure(&|settings| settings.toggle(preference));
        self.armed = None;
        if preference == Preference::Uniqueness {
            self.open_tool(self.tool.clone());
        }
    }

    fn answer(&mut self, lane: Lane, reply: Option<Reply>) {
        match (lane, reply) {
            (Lane::Panel, reply) => self.fill_panel(reply),
            (Lane::Rating, Some(Reply::Rating(rating))) => {
                self.game.rating = Some(rating);
                self.save();
            }
            (Lane::Rating, _) => self.wants_rating = false,
            (Lane::Stock, reply) => self.spares.receive(reply, &self.store),
        }
    }

    fn notify(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) && !self.dismissed.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn dismiss(&mut self) {
        if !self.notices.is_empty() {
            self.dismissed.push(self.notices.remove(0));
        }
    }
}
