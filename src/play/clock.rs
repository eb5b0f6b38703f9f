use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::browser;
use crate::labels::format_time;

#[derive(PartialEq, Properties)]
pub(super) struct ClockProps {
    pub elapsed: u64,
    /// While it runs, the time at which it read `elapsed`.
    pub since: Option<u64>,
}

/// Redraws itself on each second, and nothing else.
pub(super) struct Clock {
    next_second: Option<Timeout>,
}

impl ClockProps {
    fn reading(&self) -> u64 {
        let run = self.since.map_or(0, |since| browser::now().saturating_sub(since));
        self.elapsed.saturating_add(run)
    }
}

impl Component for Clock {
    type Message = ();
    type Properties = ClockProps;

    fn create(_: &Context<Self>) -> Self {
        Self { next_second: None }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let time = format_time(context.props().reading());
        html! { <span class="clock" role="timer" aria-label="Time">{ time }</span> }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let (props, link) = (context.props(), context.link().clone());
        let wait = 1000 - (props.reading() % 1000) as u32;
        self.next_second = props.since.map(|_| Timeout::new(wait, move || link.send_message(())));
    }
}
