use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::browser;

/// "4:07", or "1:04:07".
pub(crate) fn format_time(milliseconds: u64) -> String {
    let seconds = (milliseconds / 1000) as u32;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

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
