//! The root component: it feeds events to the session, and draws it.

mod coach_lane;
mod dailies;
mod events;
mod keeper;
mod lanes;
mod message;
mod notice;
mod opening;
mod popups;

use gloo::events::EventListener;
use nineset_coach::Coach;
use nineset_game::{Action, Content, Link, Origin, Route, Session, Theme, Tool};
use nineset_habit::{Daily, Day};
use yew::prelude::*;

use crate::browser::back::BackButton;
use crate::browser::workers::{self, Update};
use crate::browser::{self, address, time};
use crate::habit::{self, Habit};
use crate::parts::Pointing;
use crate::popup::Popup;
use crate::saves::Saves;
use crate::{exchange, play, review, study};
use coach_lane::CoachLane;
use dailies::Dailies;
use keeper::Keeper;
use lanes::Lanes;
use message::{Message, Opening, SavesMessage};

/// Draws the page, once the save of its first game is at hand.
pub fn start(root: web_sys::Element) {
    workers::warm_up();
    let saves = Saves::open();
    let props = Props { saves: saves.clone() };
    let render = move || drop(yew::Renderer::<Root>::with_root_and_props(root, props).render());
    match opening::first_game() {
        Some(id) => saves.with_game(id, render),
        None => render(),
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    saves: Saves,
}

#[function_component]
fn Root(Props { saves }: &Props) -> Html {
    html! { <Pointing><App saves={saves.clone()} /></Pointing> }
}

/// The whole page.
struct App {
    session: Session,
    coach: Coach,
    send: Callback<Message>,
    /// The screen that has taken the board's place, if one has.
    route: Option<Route>,
    popup: Option<Popup>,
    /// Counts the popups shown, so that each starts afresh.
    popups_shown: u32,
    is_paused: bool,
    /// What the importer said of the latest game, and that game's id.
    remark: Option<(String, String)>,
    lanes: Lanes,
    coach_lane: CoachLane,
    keeper: Keeper,
    dailies: Dailies,
    back: BackButton,
    /// The fragment of the address, as it was last followed or written.
    fragment: String,
    /// The steady clock at the latest message.
    ticked_at: u64,
    /// The date when the tab was last hidden or shown.
    seen_on: Day,
    /// Whether the keyboard has moved the cursor, and the focus should follow.
    has_walked: bool,
    /// Whether the focus was among the controls, some of which come and go.
    had_focus_at_side: bool,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (saves, send) = (&context.props().saves, context.link().callback(|message| message));
        let (id, is_return_visit) = (opening::first_game(), opening::is_return_visit());
        let session = Session::start_with(
            saves.store().clone(),
            id.as_deref(),
            time::now(),
            browser::random_seed(),
        );
        let mut app = Self {
            session,
            coach: Coach::default(),
            route: None,
            popup: None,
            popups_shown: 0,
            is_paused: false,
            remark: None,
            lanes: Lanes::default(),
            coach_lane: CoachLane::default(),
            keeper: Keeper::new(saves.clone(), send.reform(Message::Saves)),
            dailies: Dailies::default(),
            back: BackButton::new(),
            fragment: String::new(),
            ticked_at: time::steady_now(),
            seen_on: time::today(),
            has_walked: false,
            had_focus_at_side: false,
            _listeners: events::listen(&send, saves),
            send,
        };
        if let Some(opening) = app.navigate() {
            app.enter(opening);
        }
        crate::scan::shared::receive(
            app.send.reform(|file| Message::Show(Some(Popup::Scan(file)))),
        );
        if is_return_visit {
            app.greet_the_morning();
        }
        app.settle();
        app.keeper.follow(&app.session, &app.send.reform(Message::Act));
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.had_focus_at_side |= browser::find(".side :focus").is_some();
        self.tick();
        let address = self.session.address();
        let is_echo =
            matches!(message, Message::Saves(SavesMessage::Tidied | SavesMessage::Finishes(_)));
        self.handle(message);
        // So a reload returns to this tab's game, whatever other tabs have opened.
        if self.route.is_none() && self.session.address() != address {
            self.write_address();
        }
        self.settle();
        if !is_echo {
            self.keeper.follow(&self.session, &self.send.reform(Message::Act));
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (session, send) = (&self.session, &self.send);
        let (on_action, on_pause) = (send.reform(Message::Act), send.reform(Message::Pause));
        let on_show = send.reform(|popup| Message::Show(Some(popup)));
        let habit = Habit {
            finishes: self.keeper.finishes.clone(),
            on_daily: send.reform(Message::MakeDaily),
        };
        let screen = match (&self.route, &self.dailies.wanted) {
            (Some(Route::Review(id)), _) => html! {
                <review::Screen key={id.as_str()} game={session.game().clone()}
                    store={session.store().clone()} on_shown={send.reform(|()| Message::StepsShown)} />
            },
            (Some(route), _) => html! {
                <main class="study">
                    <study::Study route={route.clone()} position={session.position().clone()}
                        store={session.store().clone()} />
                </main>
            },
            (None, Some((daily, job))) => habit::veil::making(
                *daily,
                job.is_none(),
                &habit.on_daily,
                on_pause.reform(|()| false),
            ),
            (None, None) if self.is_paused => habit::veil::paused(on_pause.reform(|()| false)),
            (None, None) => {
                let notice =
                    notice::view(session, &self.keeper, &on_action, &send.reform(Message::Saves));
                let notice =
                    notice.or_else(|| notice::remark(self.remark.as_ref()?, session, &on_action));
                let on_short = send.reform(Message::ShortPaths);
                let (notice, on_ask) = (notice.unwrap_or_default(), send.reform(Message::Ask));
                play::screen(session, &self.coach, notice, &on_action, &on_ask, &on_show, on_short)
            }
        };
        let popup = self.popup.as_ref();
        let popup = popup
            .map(|popup| popups::view(popup, self.popups_shown, session, &self.keeper.saves, send));
        html! {
            <ContextProvider<Habit> context={habit}>
                <div class={if self.route.is_some() { "page studying" } else { "page playing" }}>
                    { play::header(session, self.route.is_none(), &on_show, on_pause.reform(|()| true)) }
                    { screen }
                </div>
                { popup }
                if session.game().finish.is_some() && session.sheet().grid().is_solved() {
                    <review::Recorder game={session.game().clone()} store={session.store().clone()} />
                }
            </ContextProvider<Habit>>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.has_walked) {
            browser::focus(".game [role=gridcell][tabindex='0']");
        }
        if std::mem::take(&mut self.had_focus_at_side)
            && browser::find(":focus:not(:disabled)").is_none()
        {
            browser::focus(".game .panel");
        }
        if self.is_paused && self.popup.is_none() && browser::find(":focus").is_none() {
            browser::focus(".veil .primary");
        }
        play::keep_current_in_view();
    }
}

impl App {
    fn handle(&mut self, message: Message) {
        match message {
            Message::Act(action) => self.act(action),
            Message::Choose(action @ Action::Open(..)) => self.open(Opening::Action(action)),
            Message::Choose(action) => {
                self.return_to_board();
                self.act(action);
            }
            Message::ShortPaths(are_short) => self.session.set_short_paths(are_short),
            Message::Ask(ask) => {
                self.return_to_board();
                self.coach.ask(&mut self.session, ask, time::now());
            }
            Message::Advice(number, update) => {
                self.coach_lane.deliver(number, update, &mut self.coach, &mut self.session);
            }
            Message::Show(popup) => self.show(popup),
            Message::News(lane, number, update) => {
                self.lanes
                    .accept(lane, number, update)
                    .into_iter()
                    .for_each(|action| self.act(action));
            }
            Message::Open(opening) => self.open(opening),
            Message::Fetched(opening) => self.enter(opening),
            Message::MakeDaily(daily) => self.make_daily(daily),
            Message::DailyMade(Update::Progress(_)) => {}
            Message::DailyMade(Update::Done(Some((daily, givens, rating)))) => {
                self.open(Opening::Daily(daily, givens, rating));
            }
            Message::DailyMade(_) => {
                self.dailies.wanted.iter_mut().for_each(|(_, job)| *job = None)
            }
            Message::Recognised(daily, givens) if givens == self.session.game().givens => {
                self.session.open_puzzle(givens, Origin::Daily(daily.day.0));
                self.keeper.read_finishes();
            }
            Message::Recognised(..) => {}
            Message::Pause(is_paused) => {
                (self.is_paused, self.dailies.wanted, self.has_walked) =
                    (is_paused, None, !is_paused);
                self.update_visibility();
            }
            Message::StepsShown => self.session.note_steps_shown(),
            Message::Saves(message) => self.keeper.update(message, &mut self.session, time::now()),
            Message::Navigated if address::fragment() == self.fragment => {}
            Message::Navigated => self.navigate().into_iter().for_each(|link| self.open(link)),
            Message::Traversed if self.back.has_left_spare() => {
                address::replace(&self.fragment);
                if self.popup.take().is_none() {
                    self.back.skip();
                }
            }
            Message::Traversed => {}
            Message::Visibility => {
                let is_new_day = std::mem::replace(&mut self.seen_on, time::today()) < self.seen_on;
                if is_new_day && self.route.is_none() && self.popup.is_none() {
                    self.greet_the_morning();
                }
                self.update_visibility();
            }
        }
    }

    /// Only the steady clock measures play, so setting the system's clock changes no game's time.
    fn tick(&mut self) {
        let passed = time::steady_now().saturating_sub(self.ticked_at);
        self.ticked_at += passed;
        let now = time::now();
        self.session.skip_to(now.saturating_sub(passed));
        self.session.run_to(now);
    }

    fn act(&mut self, action: Action) {
        self.remark.take_if(|_| matches!(action, Action::Dismiss));
        self.has_walked |= matches!(action, Action::Walk { .. });
        self.coach.act(&mut self.session, action, time::now());
    }

    fn show(&mut self, popup: Option<Popup>) {
        if popup.is_some() {
            self.back.arm();
        }
        if let Some(Popup::Menu | Popup::NewGame | Popup::Calendar | Popup::Statistics) = popup {
            self.keeper.read_finishes();
        }
        self.session.save_at(time::now());
        self.popup = popup;
        self.popups_shown += 1;
    }

    /// Goes where the address says. A link to a game is returned, to be opened.
    fn navigate(&mut self) -> Option<Opening> {
        (self.popup, self.route, self.fragment) = (None, None, address::fragment());
        let mut opening = None;
        match Route::parse(&self.fragment) {
            Route::Game(link) if link.is_empty() => {}
            Route::Game(link) => {
                let (link, marks) = Link::parse_with_marks(&link);
                opening = Some(Opening::Link(link, marks, address::whole()))
            }
            // It may already be tomorrow where the link came from.
            Route::Daily(name) => match name.parse::<Daily>() {
                Ok(daily) if daily.day <= time::today().plus(1) => self.make_daily(daily),
                _ => self.show(Some(Popup::Calendar)),
            },
            Route::Review(id) => opening = Some(Opening::Review(id)),
            screen => self.route = Some(screen),
        }
        self.update_visibility();
        opening
    }

    fn open(&mut self, opening: Opening) {
        let is_at_hand = |id: &String| self.session.game().id() == *id;
        match opening.id().filter(|id| !is_at_hand(id)) {
            None => self.enter(opening),
            Some(id) => {
                let send = self.send.clone();
                self.keeper.saves.with_game(id, move || send.emit(Message::Fetched(opening)));
            }
        }
    }

    fn enter(&mut self, opening: Opening) {
        if let Opening::Review(id) = &opening
            && (*id == self.session.game().id() || self.session.open_saved(id))
        {
            self.route = Some(Route::Review(id.clone()));
            return self.update_visibility();
        }
        let is_morning = matches!(opening, Opening::Daily(..)) && self.dailies.is_greeting;
        self.return_to_board();
        self.remark = opening.remark();
        let entered = opening.enter(&mut self.session, time::now());
        // A reload must not bring back a link's progress, or its fault.
        self.write_address();
        if let Err(address) = entered {
            self.show(Some(Popup::Exchange(exchange::Task::Text(address.into()))));
        }
        if let Some(level) = self
            .session
            .game()
            .level()
            .filter(|_| is_morning && self.session.sheet().grid().is_solved())
        {
            self.act(Action::New(nineset_game::Wish::Level(level)));
        }
    }

    fn make_daily(&mut self, daily: Daily) {
        self.return_to_board();
        self.dailies.make(daily, &self.send);
        self.update_visibility();
    }

    /// Nobody comes back the next day to look at a solved grid.
    fn greet_the_morning(&mut self) {
        if let Some(daily) = dailies::in_place_of(self.session.game()) {
            self.make_daily(daily);
            self.dailies.is_greeting = true;
        }
    }

    fn return_to_board(&mut self) {
        (self.popup, self.is_paused, self.dailies.wanted, self.dailies.is_greeting) =
            (None, false, None, false);
        if self.route.take().is_some() {
            self.write_address();
        }
        self.update_visibility();
    }

    fn write_address(&mut self) {
        self.fragment = self.session.address();
        address::replace(&self.fragment);
    }

    fn update_visibility(&mut self) {
        let is_covered = self.route.is_some() || self.is_paused || self.dailies.wanted.is_some();
        self.act(Action::Visible(!is_covered && !gloo::utils::document().hidden()));
    }

    /// Brings what lies outside Yew's tree into line with the session.
    fn settle(&mut self) {
        let shows_steps = matches!(self.session.content(), Content::Step { .. } | Content::Path(_));
        if shows_steps && *self.session.tool() != Tool::Hint {
            self.session.note_steps_shown();
        }
        self.coach.follow(&self.session);
        self.coach_lane.follow(&self.coach, &self.send);
        self.lanes.follow(&self.session, &self.send);
        self.dailies.follow(self.session.game(), &self.send);
        let theme = match self.session.settings().theme {
            Theme::System => "system",
            Theme::Light => "light",
            Theme::Dark => "dark",
        };
        let root = gloo::utils::document_element();
        if root.get_attribute("data-theme").as_deref() != Some(theme) {
            root.set_attribute("data-theme", theme).ok();
        }
    }
}
