//! Keeps a worker doing what the coach wants, and nothing else.

use nineset_coach::Coach;
use nineset_coach::jobs::{Reply, Request};
use nineset_game::Session;
use yew::Callback;

use super::message::Message;
use crate::browser::time;
use crate::browser::workers::{self, Update};

#[derive(Default)]
pub(super) struct CoachLane {
    /// Dropping the job cancels it.
    running: Option<(Request, workers::Job)>,
    started: u32,
}

impl CoachLane {
    pub fn follow(&mut self, coach: &Coach, send: &Callback<Message>) {
        if self.running.as_ref().map(|(request, _)| request) == coach.wanted() {
            return;
        }
        (self.running, self.started) = (None, self.started + 1);
        let number = self.started;
        let notify = send.reform(move |update| Message::Advice(number, update));
        self.running = coach
            .wanted()
            .map(|request| (request.clone(), workers::start(request.clone(), notify)));
    }

    /// Gives the coach this news, unless its job has been replaced.
    pub fn deliver(
        &mut self,
        number: u32,
        update: Update<Reply>,
        coach: &mut Coach,
        session: &mut Session,
    ) {
        let reply = match update {
            _ if number != self.started => return,
            Update::Progress(done) => return coach.progress(done),
            Update::Done(reply) => Some(reply),
            Update::Failed => None,
        };
        self.running = None;
        coach.hear(session, reply, time::now());
    }
}
