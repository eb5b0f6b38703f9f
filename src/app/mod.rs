//! The root component: it feeds events to the session, and draws it.

mod errands;
mod events;

use gloo::events::EventListener;
use nineset_game::{Action, Lane, Link, Session, Theme, jobs};
use yew::html::Scope;
use yew::prelude::*;

use crate::browser::workers::{self, Update};
use crate::browser::{self, address};
use crate::dialogs::{self, Popup};
use crate::{exchange, play, study};
use errands::Errands;

/// The whole page.
pub struct App {
    session: Session,
    route: Option<study::Route>,
    popup: Option<Popup>,
    /// Counts the popups shown, so that each starts afresh.
    popups_shown: u32,
    errands: Errands,
    /// Whether the keyboard has moved the cursor, and the focus should follow.
    has_walked: bool,
    /// Whether the focus was among the controls, some of which come and go.
    had_focus_at_side: bool,
    _listeners: Vec<EventListener>,
}

/// What can happen to the page.
#[allow(clippy::large_enum_variant, reason = "a message is handled as soon as it is sent")]
pub enum Message {
    /// Something happens to the game.
    Act(Action),
    /// A dialog closes, and then something happens to the game.
    Choose(Action),
    /// A dialog opens or closes.
    Show(Option<Popup>),
    /// There is news of the numbered errand.
    News(Lane, u32, Update<jobs::Reply>),
    /// The address has changed.
    Navigated,
    /// The tab has been hidden or shown.
    Visibility,
}

/// What a view needs: the session, and ways to send messages.
#[derive(Clone, Copy)]
pub(crate) struct Ui<'a> {
    pub session: &'a Session,
    pub link: &'a Scope<App>,
}

impl Ui<'_> {
    pub fn actions(self) -> Callback<Action> {
        self.link.callback(Message::Act)
    }

    pub fn act(self, action: Action) -> Callback<()> {
        self.actions().reform(move |()| action.clone())
    }

    pub fn choose(self, action: Action) -> Callback<()> {
        self.link.callback(move |()| Message::Choose(action.clone()))
    }

    pub fn show(self, popup: Option<Popup>) -> Callback<()> {
        self.link.callback(move |()| Message::Show(popup.clone()))
    }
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
            errands: Errands::default(),
            has_walked: false,
            had_focus_at_side: false,
            _listeners: events::listen(context.link()),
        };
        app.navigate();
        app.settle(context.link());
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
            Message::News(lane, errand, update) => {
                match self.errands.accept(lane, errand, update) {
                    Some(action) => self.act(action),
                    None => return false,
                }
            }
            Message::Navigated => self.navigate(),
            Message::Visibility => self.update_visibility(),
        }
        self.settle(context.link());
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let ui = Ui { session: &self.session, link: context.link() };
        let on_open = ui
            .link
            .callback(|(position, title)| Message::Choose(Action::Open(Box::new(position), title)));
        let position = || self.session.position().clone();
        let popup = match self.popup.clone() {
            Some(Popup::Exchange(task)) => html! {
                <exchange::Exchange key={self.popups_shown} {task} position={position()}
                    title={play::game_title(self.session.game())} on_open={&on_open}
                    on_close={ui.show(None)} />
            },
            Some(popup) => dialogs::view(ui, &popup, self.popups_shown),
            None => Html::default(),
        };
        html! {
            <>
                <div class={if self.route.is_some() { "page studying" } else { "page playing" }}>
                    { play::header(ui, self.route.is_none()) }
                    if let Some(route) = self.route.clone() {
                        <main class="study">
                            <study::Study {route} position={position()}
                                store={self.session.store().clone()} />
                        </main>
                    } else {
                        { play::screen(ui) }
                    }
                </div>
                { popup }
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
        let fragment = address::fragment();
        self.popup = None;
        self.route = study::Route::parse(&fragment);
        if self.route.is_none() && fragment.contains('=') {
            if !self.session.follow(Link::parse(&fragment), browser::now()) {
                self.show(Some(Popup::Exchange(exchange::Task::Text(address::whole().into()))));
            }
            // A reload must not bring back the link's progress, or its fault.
            address::replace(&self.session.address());
        }
        self.update_visibility();
    }

    fn update_visibility(&mut self) {
        self.act(Action::Visible(self.route.is_none() && !gloo::utils::document().hidden()));
    }

    /// Brings what lies outside Yew's tree into line with the session.
    fn settle(&mut self, link: &Scope<Self>) {
        self.errands.follow(&self.session, link);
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
