//! Screens that take the game's place: lessons, practice and the rule lab.
//!
//! The worker describes each screen. This keeps only what must respond at once: the selected cell
//! and the place in an explanation.

mod blocks;

use gloo::timers::callback::Timeout;
use nineset_game::{Action, Kind, Reading, Route, Stage, Store, Turn};
use nineset_grid::{Cell, Position};
use nineset_study::{Input, Progress, Reply, Request, Screen, Sealed};
use yew::prelude::*;

use crate::browser;
use crate::browser::workers::{self, Job, Update};
use crate::parts::{Button, progress};

/// The kinds of record that a restored backup is joined with.
pub const RECORDS: &[Kind] = &[Kind::of::<Progress>()];

const MILLISECONDS_A_LINK: u32 = 3_500;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
    /// The game in progress.
    pub position: Position,
    pub store: Store,
}

#[allow(clippy::large_enum_variant, reason = "a message is handled as soon as it is sent")]
pub enum Message {
    Send(Input),
    News(Update<Reply>),
    Act(Action),
    /// Starts or stops playing the explanation.
    Play,
    Tick,
    Reopen,
}

#[derive(Default)]
pub struct Study {
    screen: Screen,
    state: Sealed,
    /// The input that the worker has, then those that wait for the state that it will return.
    inputs: Vec<Input>,
    job: Option<Job>,
    done: f32,
    has_failed: bool,
    is_unsaved: bool,
    /// Whether the screen is a new page, whose title should take the focus.
    has_arrived: bool,
    cursor: Option<Cell>,
    reading: Option<Reading>,
    /// Set while the explanation plays.
    timer: Option<Timeout>,
}

impl Component for Study {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        context.link().send_message(Message::Reopen);
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, before: &Props) -> bool {
        if context.props().route != before.route {
            context.link().send_message(Message::Reopen);
        }
        false
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Reopen => {
                (self.inputs, self.job, self.has_failed) = (Vec::new(), None, false);
                self.send(Input::Open(context.props().route.to_string()));
            }
            Message::Send(input) => self.send(input),
            Message::News(Update::Progress(done)) => self.done = done,
            Message::News(Update::Done(reply)) => self.receive(reply, &context.props().store),
            Message::News(Update::Failed) => {
                (self.inputs, self.job, self.has_failed) = (Vec::new(), None, true);
            }
            Message::Act(action) => self.act(action),
            Message::Play if self.timer.is_some() => self.timer = None,
            Message::Play | Message::Tick => self.play(context),
        }
        if let (None, Some(input)) = (&self.job, self.inputs.first()) {
            let Props { position, store, .. } = context.props();
            let request = Request {
                input: input.clone(),
                state: self.state.clone(),
                puzzle: position.givens(),
                progress: store.load("").ok().flatten().unwrap_or_default(),
                seed: browser::random_seed(),
            };
            self.done = 0.0;
            self.job = Some(workers::start(request, context.link().callback(Message::News)));
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = context.link().callback(|message| message);
        let takes_keys = self.screen.figure.as_ref().is_some_and(|figure| figure.takes_keys);
        let onkeydown = crate::parts::relay(&send, move |event: KeyboardEvent| {
            let action = browser::key_action(&event).filter(|_| takes_keys)?;
            event.prevent_default();
            Some(Message::Act(action))
        });
        let trouble = if self.has_failed {
            let retry = Button::new("Try again", send.reform(|()| Message::Reopen));
            Some((
                "This could not be worked out. Check your connection. ",
                retry.class("text").view(),
            ))
        } else {
            self.is_unsaved.then(|| {
                (
                    "Your progress cannot be saved, and lasts only until this tab closes.",
                    Html::default(),
                )
            })
        };
        let is_busy = !matches!(self.inputs.first(), None | Some(Input::Wait));
        html! {
            <div {onkeydown}>
                <div class="study-busy">{ is_busy.then(|| progress("Loading", 0.0)) }</div>
                if let Some((text, fix)) = trouble { <p class="verdict wrong" role="alert">{ text }{ fix }</p> }
                { self.blocks(&self.screen.blocks, &send) }
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.has_arrived) {
            browser::focus(".study h2");
            gloo::utils::document_element().set_scroll_top(0);
        }
    }
}

impl Study {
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

    fn receive(&mut self, reply: Reply, store: &Store) {
        self.job = None;
        // A second reply can come before the first is drawn.
        self.has_arrived |=
            matches!(self.inputs.drain(..self.inputs.len().min(1)).next(), Some(Input::Open(_)));
        if reply.has_work && self.inputs.is_empty() {
            self.inputs.push(Input::Wait);
        }
        if let Some(progress) = reply.progress {
            self.is_unsaved = store.save("", &progress).is_err();
        }
        (self.state, self.screen, self.timer) = (reply.state, reply.screen, None);
        let figure = self.screen.figure.as_mut();
        self.cursor = self
            .cursor
            .filter(|_| !self.has_arrived && figure.as_ref().is_some_and(|f| f.takes_keys));
        self.reading = figure.and_then(|figure| {
            let stage = if figure.opens_whole { Stage::Whole } else { Stage::Link(0) };
            Some(Reading::new(figure.explanation.take()?, stage))
        });
    }

    fn act(&mut self, action: Action) {
        match (action, self.cursor) {
            (Action::Turn(turn), _) => {
                self.timer = None;
                self.reading.iter_mut().for_each(|reading| reading.turn(turn));
            }
            (Action::Pick { cell, .. } | Action::Focus(cell), _) => self.cursor = Some(cell),
            (Action::Walk { rows, columns, .. }, cursor) => {
                let from = cursor.unwrap_or(Cell::at(0));
                let step = |offset: usize, by: i8| (offset + 9).wrapping_add_signed(by.into());
                let (row, column) =
                    (step(from.row().offset(), rows), step(from.column().offset(), columns));
                self.cursor = Some(Cell::from_row_column(row, column));
            }
            (Action::Type(digit, _), Some(cell)) => self.send(Input::Key(cell, Some(digit))),
            (Action::Erase, Some(cell)) => self.send(Input::Key(cell, None)),
            _ => {}
        }
    }

    /// Moves one link on, or from the end back to the start, and sets the timer for the next.
    fn play(&mut self, context: &Context<Self>) {
        let Some(reading) = &mut self.reading else { return };
        reading.turn(if reading.is_at_end() { Turn::To(0) } else { Turn::Next });
        let link = context.link().clone();
        self.timer = (!reading.is_at_end())
            .then(|| Timeout::new(MILLISECONDS_A_LINK, move || link.send_message(Message::Tick)));
    }
}
