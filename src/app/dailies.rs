//! The worker's part in the daily puzzles.

use nineset_game::{Game, Origin};
use nineset_grid::Grid;
use nineset_habit::Daily;
use nineset_habit::jobs::{Reply, Request};
use yew::Callback;

use super::message::Message;
use crate::browser::time;
use crate::browser::workers::{self, Job, Update};

#[derive(Default)]
pub struct Dailies {
    /// The puzzle that the player waits for, and its job unless that has failed.
    pub wanted: Option<(Daily, Option<Job>)>,
    /// Whether it was the app that asked for it, in place of a solved grid.
    pub is_greeting: bool,
    /// The latest puzzle that came from elsewhere, and the job that looks for its day.
    compared: Option<(Grid, Job)>,
}

impl Dailies {
    pub fn make(&mut self, daily: Daily, send: &Callback<Message>) {
        self.wanted = None;
        self.wanted = Some((
            daily,
            Some(workers::start(Request::Make(daily), send.reform(Message::DailyMade))),
        ));
    }

    /// A daily puzzle that came by a link or a paste is still that day's puzzle.
    pub fn follow(&mut self, game: &Game, send: &Callback<Message>) {
        let is_new = self.compared.as_ref().is_none_or(|(givens, _)| *givens != game.givens);
        if let (true, Origin::Brought(_), Some(level)) = (is_new, &game.origin, game.level()) {
            let send = send.clone();
            let notify = Callback::from(move |update: Update<Reply>| {
                if let Update::Done(Some((daily, givens, _))) = update {
                    send.emit(Message::Recognised(daily, givens));
                }
            });
            self.compared = None;
            self.compared = Some((
                game.givens,
                workers::start(Request::Recognise(game.givens, level, time::today()), notify),
            ));
        }
    }
}

/// What to open in place of a game that was solved before today.
pub fn in_place_of(game: &Game) -> Option<Daily> {
    let is_stale = game.sheet().grid().is_solved() && time::day_of(game.played_at) < time::today();
    is_stale.then(|| Daily::nearest(time::today(), game.level()))
}
