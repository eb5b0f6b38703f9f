//! Which game is on the board: at the start, after a link, and when the player picks one.

use nineset_exchange::Arrival;
use nineset_game::{Action, Game, Lane, Link, Origin, Route, Session, jobs};

use super::message::Opening;
use crate::browser::{address, storage};

/// The id of the game that the address names or, if it names none, that this tab showed last.
pub fn first_game() -> Option<String> {
    let linked = match Route::parse(&address::fragment()) {
        Route::Game(link) => Link::parse(&link).position,
        Route::Review(id) => return Some(id),
        _ => None,
    };
    linked.as_ref().map(Game::id_of).or_else(storage::tab_game)
}

/// Whether the player has come back to the app, as opposed to following a link into it.
pub fn is_return_visit(first_game: Option<&str>) -> bool {
    matches!(Route::parse(&address::fragment()), Route::Game(_))
        && first_game == storage::tab_game().as_deref()
}

impl Opening {
    /// The id of the game that it leads to.
    pub fn id(&self) -> Option<String> {
        match self {
            Self::Link(link, ..) => link.position.as_ref().map(Game::id_of),
            Self::Position(position, _) => Some(Game::id_of(position)),
            Self::Brought(arrival) => Some(Game::id_of(&arrival.game.position)),
            Self::Saved(id) | Self::Review(id) => Some(id.clone()),
            Self::Scanned(scanned) => Some(Game::id_of(&scanned.position)),
            Self::Daily(_, givens, _) => Some(givens.to_string()),
        }
    }

    /// What the importer has to say of it, and the id of the game that this is about.
    pub fn remark(&self) -> Option<(String, String)> {
        let Self::Brought(arrival) = self else { return None };
        arrival.remark.clone().zip(self.id())
    }

    /// Opens the game. The error is an address that needs the importer.
    pub fn enter(self, session: &mut Session, now: u64) -> Result<(), String> {
        match self {
            Self::Link(link, marks, address) => {
                return session.follow_with_marks(link, &marks, now).then_some(()).ok_or(address);
            }
            Self::Brought(Arrival { game, .. }) => {
                session.open_with_marks(&game.position, &game.marks, game.title, now)
            }
            Self::Position(position, title) => session.act(Action::Open(position, title), now),
            Self::Saved(id) | Self::Review(id) => drop(session.open_saved(&id)),
            Self::Scanned(scanned) => {
                session.open_with_marks(&scanned.position, &scanned.marks, None, now);
                if scanned.wants_hint {
                    session.act(Action::Hint, now);
                }
            }
            Self::Daily(daily, givens, rating) => {
                session.open_puzzle(givens, Origin::Daily(daily.day.0));
                session.act(Action::Answer(Lane::Rating, jobs::Reply::Rating(rating)), now);
            }
        }
        Ok(())
    }
}
