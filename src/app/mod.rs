//! The root component: it feeds events to the session, and draws it.

mod events;
mod lanes;
mod message;
mod notice;
mod popups;

use gloo::events::EventListener;
use nineset_game::{Action, Link, Route, Session, Theme};
use yew::prelude::*;

use crate::browser::{self, address, workers};
use crate::dialogs::backup::save_backup;
use crate::popup::Popup;
use crate::{exchange, play, review, study};
use lanes::Lanes;
use message::Message;

/// The whole page.
pub struct App {
    session: Session,
    /// The screen that has taken the board's place, if one has.
    route: Option<Route>,
    popup: Option<Popup>,
    /// Counts the popups shown, so that each starts afresh.
    popups_shown: u32,
    lanes: Lanes,
    /// Whether the keyboard has moved the cursor, and the focus should follow.
    has_walked: bool,
    /// Whether the focus was among the controls, some of which come and go.
    had_focus_at_side: bool,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        workers::warm_up();
        let mut app = Self {
            session: Session::start(
                browser::storage::open(),
                browser::now(),
                browser::random_seed(),
            ),
            route: None,
            popup: None,
            popups_shown: 0,
            lanes: Lanes::default(),
            has_walked: false,
            had_focus_at_side: false,
            _listeners: events::listen(&context.link().callback(|message| message)),
        };
        app.navigate();
        app.settle(&context.link().callback(|message| message));
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.had_focus_at_side |= browser::find(".side :focus").is_some();
        match message {
            Message::Act(action) => self.act(action),
            Message::Choose(action) => {
                self.popup = None;
                self.act(action);
                if self.route.take().is_some() {
                    address::replace(&self.session.address());
                    self.update_visibility();
                }
            }
            Message::Show(popup) => self.show(popup),
            Message::News(lane, number, update) => match self.lanes.accept(lane, number, update) {
                Some(action) => self.act(action),
                None => return false,
            },
            Message::StepsShown => self.session.note_steps_shown(),
            Message::Navigated => self.navigate(),
            Message::Visibility => self.update_visibility(),
        }
        self.settle(&context.link().callback(|message| message));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (session, send) = (&self.session, context.link().callback(|message| message));
        let on_action = send.reform(Message::Act);
        let on_show = send.reform(|popup| Message::Show(Some(popup)));
        let notice = session.notice();
        let notice =
            notice.map(|notice| notice::view(notice, &on_action, save_backup(session.store())));
        let popup = self.popup.as_ref();
        let popup = popup.map(|popup| popups::view(popup, self.popups_shown, session, &send));
        html! {
            <>
                <div class={if self.route.is_some() { "page studying" } else { "page playing" }}>
                    { play::header(session, self.route.is_none(), &on_show) }
                    if let Some(Route::Review(id)) = &self.route {
                        <review::Screen key={id.as_str()} game={session.game().clone()}
                            store={session.store().clone()}
                            on_shown={send.reform(|()| Message::StepsShown)} />
                    } else if let Some(route) = self.route.clone() {
                        <main class="study">
                            <study::Study {route} position={session.position().clone()}
                                store={session.store().clone()} />
                        </main>
                    } else {
                        { play::screen(session, notice.unwrap_or_default(), &on_action, &on_show) }
                    }
                </div>
                { popup }
                if session.game().finish.is_some() && session.sheet().grid().is_solved() {
                    <review::Recorder game={session.game().clone()} store={session.store().clone()} />
                }
            </>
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
        play::keep_current_in_view();
    }
}

impl App {
    fn act(&mut self, action: Action) {
        self.has_walked |= matches!(action, Action::Walk { .. });
        let before = self.session.address();
        self.session.act(action, browser::now());
        // So a reload returns to this tab's game, whatever other tabs have opened.
        if self.route.is_none() && self.session.address() != before {
            address::replace(&self.session.address());
        }
    }

    fn show(&mut self, popup: Option<Popup>) {
        self.popup = popup;
        self.popups_shown += 1;
    }

    fn navigate(&mut self) {
        (self.popup, self.route) = (None, None);
        match Route::parse(&address::fragment()) {
            Route::Game(link) if link.is_empty() => {}
            Route::Game(link) => {
                if !self.session.follow(Link::parse(&link), browser::now()) {
                    self.show(Some(Popup::Exchange(exchange::Task::Text(address::whole().into()))));
                }
                // A reload must not bring back the link's progress, or its fault.
                address::replace(&self.session.address());
            }
            Route::Review(id)
                if id != self.session.game().id() && !self.session.open_saved(&id) =>
            {
                address::replace(&self.session.address());
            }
            screen => self.route = Some(screen),
        }
        self.update_visibility();
    }

    fn update_visibility(&mut self) {
        self.act(Action::Visible(self.route.is_none() && !gloo::utils::document().hidden()));
    }

    /// Brings what lies outside Yew's tree into line with the session.
    fn settle(&mut self, send: &Callback<Message>) {
        self.lanes.follow(&self.session, send);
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
