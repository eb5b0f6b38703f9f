//! The review's screen: the board over its timeline, beside the moments.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use nineset_game::{Game, Store};
use nineset_review::{Control, Replay, Request, Review, Skills};
use yew::prelude::*;

use super::{job, moments, outlook, timeline};
use crate::browser::{self, workers};
use crate::labels::game_title;
use crate::parts::{Board, Button, progress};

const SPOILERS: &str = "This game is not finished. Its review can give away slips and steps, so \
                        the finish will no longer count as unaided.";
const FAILURE: &str = "The solver stopped, or could not be loaded. Your game is safe.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    pub store: Store,
    /// Hears that the review has been shown, which is help with an unfinished game.
    pub on_shown: Callback<()>,
}

pub enum Message {
    Start,
    News(workers::Update<Review>),
    Control(Control),
}

enum State {
    Asking,
    Working { done: f32, _job: workers::Job },
    Failed,
    Ready { replay: Replay, skills: Skills, _next_move: Option<Timeout> },
}

pub struct Screen(State);

impl Screen {
    fn working(context: &Context<Self>) -> State {
        let Props { game, store, .. } = context.props();
        let _job = job::start(game, store, context.link().callback(Message::News));
        State::Working { done: 0.0, _job }
    }
}

impl Component for Screen {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let game = &context.props().game;
        let has_no_secret = game.finish.is_some() || game.sheet().grid().is_solved();
        Self(if has_no_secret { Self::working(context) } else { State::Asking })
    }

    fn changed(&mut self, context: &Context<Self>, before: &Props) -> bool {
        // Another tab has played on.
        if Request::of(&context.props().game) != Request::of(&before.game) {
            *self = <Self as Component>::create(context);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Props { game, store, on_shown } = context.props();
        match (message, &mut self.0) {
            (Message::Start, _) => self.0 = Self::working(context),
            (Message::News(workers::Update::Progress(now)), State::Working { done, .. }) => {
                *done = now;
            }
            (Message::News(workers::Update::Failed), _) => self.0 = State::Failed,
            (Message::News(workers::Update::Done(review)), _) => {
                let replay = Replay::new(Rc::new(game.clone()), review);
                self.0 = State::Ready { replay, skills: Skills::load(store), _next_move: None };
                on_shown.emit(());
            }
            (Message::Control(control), State::Ready { replay, _next_move, .. }) => {
                replay.act(control);
                let link = context.link().clone();
                let tick = move || link.send_message(Message::Control(Control::Tick));
                *_next_move = replay.wait().map(|wait| Timeout::new(wait, tick));
            }
            _ => return false,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let game = &context.props().game;
        let offer = |words: &str, label| {
            let start = Button::new(label, context.link().callback(|()| Message::Start));
            html! { <div class="review-offer"><p>{ words }</p>{ start.primary().view() }</div> }
        };
        let (summary, body) = match &self.0 {
            State::Asking => ("", offer(SPOILERS, "Show the review")),
            State::Working { done, .. } => ("", progress("Reviewing the game", *done)),
            State::Failed => ("", offer(FAILURE, "Try again")),
            State::Ready { replay, skills, .. } => {
                let on_control = context.link().callback(Message::Control);
                (replay.review().summary.as_str(), replayed(replay, skills, &on_control))
            }
        };
        let name = game_title(&game.givens, &game.origin, game.level()).map(|name| name + ". ");
        html! {
            <main class="review">
                <div class="review-head">
                    <h2 tabindex="-1">{ "Review" }</h2>
                    <p class="nudge">{ name }{ summary }</p>
                </div>
                { body }
            </main>
        }
    }

    /// The button that led here, or that was just pressed, may be gone.
    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if browser::find(":focus").is_none() {
            browser::focus(".review h2");
        }
    }
}

fn replayed(replay: &Replay, skills: &Skills, on_control: &Callback<Control>) -> Html {
    html! {
        <>
            <div class="review-replay">
                <Board faces={replay.faces()} marks={replay.marks()} label="The replayed game" />
                { timeline::view(replay, on_control) }
            </div>
            <div class="review-side">
                { moments::view(replay, on_control) }
                { replay.review().practice.as_ref().map(outlook::practice) }
                { outlook::over_many_games(skills) }
            </div>
        </>
    }
}
