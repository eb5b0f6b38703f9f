//! The rule lab. The worker describes its screen, and this keeps the state that travels with it.

mod blocks;
mod list_input;

use nineset_game::Route;
use nineset_grid::Grid;
use nineset_study::{Input, Reply, Request, Screen};
use yew::prelude::*;

use self::blocks::Painter;
use super::job::{busy, failure};
use super::memory::{Memory, memory};
use crate::browser;
use crate::browser::workers::{self, Job, Update};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
    /// The givens of the game in progress.
    pub puzzle: Grid,
}

#[allow(clippy::large_enum_variant, reason = "a message is handled as soon as it is sent")]
pub enum Message {
    Send(Input),
    /// The text in the list's field has changed.
    Typed(String),
    News(Update<Reply>),
    Reopen,
}

#[derive(Default)]
pub struct Lab {
    screen: Screen,
    memory: Memory,
    /// The input that the worker has, then those that wait for the state that it will return.
    inputs: Vec<Input>,
    job: Option<Job>,
    done: f32,
    has_failed: bool,
}

impl Component for Lab {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        context.link().send_message(Message::Reopen);

        Self { memory: memory(), ..Self::default() }
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        context.link().send_message(Message::Reopen);
        false
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Reopen => {
                self.has_failed = false;
                self.send(Input::Open(context.props().route.to_string()));
            }
            Message::Send(input) => self.send(input),
            Message::Typed(text) => {
                self.send(Input::List(text.clone().into_bytes()));
                self.memory.borrow_mut().list = text.into();
            }
            Message::News(Update::Progress(done)) => self.done = done,
            Message::News(Update::Done(reply)) => self.receive(reply),
            Message::News(Update::Failed) => {
                (self.inputs, self.job, self.has_failed) = (Vec::new(), None, true);
            }
        }
        if let (None, Some(input)) = (&self.job, self.inputs.first()) {
            let request = Request {
                input: input.clone(),
                state: self.memory.borrow().lab.clone(),
                puzzle: context.props().puzzle,
                seed: browser::random_seed(),
                ..Request::default()
            };
            self.done = 0.0;
            self.job = Some(workers::start(request, context.link().callback(Message::News)));
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let painter = Painter {
            screen: &self.screen,
            done: self.done,
            list: self.memory.borrow().list.clone(),
            on_input: link.callback(Message::Send),
            on_type: link.callback(Message::Typed),
        };
        let takes_lists = context.props().route == Route::LabCollection;
        let ondrop = takes_lists.then(|| list_input::on_drop(&painter.on_input));
        html! {
            <div {ondrop}>
                { busy(!matches!(self.inputs.first(), None | Some(Input::Wait))) }
                if self.has_failed { { failure(link.callback(|()| Message::Reopen)) } }
                { painter.blocks(&self.screen.blocks) }
            </div>
        }
    }
}

impl Lab {
    /// Queues an input. Long work gives way to it, and is asked for again if it is still needed.
    fn send(&mut self, input: Input) {
        if matches!(self.inputs.first(), Some(Input::Wait)) {
            (self.inputs, self.job) = (Vec::new(), None);
        }
        // Each keystroke in a list sends all of it, so only the latest need wait.
        if let ([_, .., Input::List(_)], Input::List(_)) = (&self.inputs[..], &input) {
            self.inputs.pop();
        }
        self.inputs.push(input);
    }

    fn receive(&mut self, reply: Reply) {
        self.job = None;
        self.inputs.drain(..self.inputs.len().min(1));
        if reply.has_work && self.inputs.is_empty() {
            self.inputs.push(Input::Wait);
        }
        (self.memory.borrow_mut().lab, self.screen) = (reply.state, reply.screen);
    }
}
