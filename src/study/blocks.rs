//! Draws the blocks of a screen.

use nineset_game::{Action, Faces};
use nineset_grid::Cell;
use nineset_study::{Block, Input, LARGEST_LIST, Weight};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{Message, Study};
use crate::browser::files;
use crate::parts::{
    Board, Button, Icon, Key, keypad, link_controls, progress, reading_text, relay, sentence,
};

impl Study {
    pub(super) fn blocks(&self, blocks: &[Block], send: &Callback<Message>) -> Html {
        blocks.iter().map(|block| self.block(block, send)).collect()
    }

    fn block(&self, block: &Block, send: &Callback<Message>) -> Html {
        let inner = |blocks| self.blocks(blocks, send);
        match block {
            Block::Group { class, blocks } => element("div", &[("class", class)], inner(blocks)),
            Block::Status(blocks) => element("div", &[("role", "status")], inner(blocks)),
            Block::Fold { summary, detail, blocks } => {
                let summary = element("summary", &[], labelled(summary, detail));
                element("details", &[], [summary, inner(blocks)].into_iter().collect())
            }
            Block::Title => element("h2", &[("tabindex", "-1")], (&self.screen.title).into()),
            Block::Heading(text) => element("h3", &[], text.into()),
            Block::Text { class, words } => element("p", &[("class", class)], sentence(words)),
            Block::Link { class, label, detail, name, fragment } => {
                let current = if class.ends_with("current") { "page" } else { "" };
                let attributes = [
                    ("class", class.as_str()),
                    ("href", &["#", fragment].concat()),
                    ("aria-label", name.as_deref().unwrap_or_default()),
                    ("aria-current", current),
                ];
                element("a", &attributes, labelled(label, detail))
            }
            Block::Button { weight, label, command } => {
                let command = command.clone();
                let press =
                    relay(send, move |()| Some(Message::Send(Input::Press(command.clone()))));
                let button = Button::new(label.clone(), press);
                match *weight {
                    Weight::Primary => button.primary(),
                    Weight::Plain => button,
                    Weight::Toggle(is_on) => button.class("chip").pressed(is_on),
                    Weight::Chip => button.class("chip"),
                }
                .view()
            }
            Block::Download { label, name, text } => {
                let (name, text) = (name.clone(), text.clone());
                let save =
                    relay(send, move |()| files::download(&name, "text/csv", &text).and(None));
                Button::new(label.clone(), save).icon(Icon::Download).view()
            }
            Block::Bar { label, value, before, after } => {
                let part = |end: &u8| {
                    element(
                        "rect",
                        &[("width", &end.to_string()), ("height", "1")],
                        Html::default(),
                    )
                };
                let frame = [
                    ("viewBox", "0 0 100 1"),
                    ("preserveAspectRatio", "none"),
                    ("aria-hidden", "true"),
                ];
                let bar = element("svg", &frame, [part(after), part(before)].into_iter().collect());
                element(
                    "div",
                    &[("class", "bar")],
                    [labelled(label, value), bar].into_iter().collect(),
                )
            }
            Block::Board => self.board(send).unwrap_or_default(),
            Block::Reading => self.reader(send).unwrap_or_default(),
            Block::Keypad => {
                let strikes =
                    self.screen.figure.as_ref().is_some_and(|figure| figure.has_candidates);
                let press = relay(send, |digit: Option<_>| {
                    Some(Message::Act(
                        digit.map_or(Action::Erase, |digit| Action::Type(digit, None)),
                    ))
                });
                keypad(if strikes { "strike" } else { "digit" }, &|_| Key::default(), &press)
            }
            Block::ListInput => list_input(send),
            Block::Progress => progress("Progress", self.done),
        }
    }

    fn board(&self, send: &Callback<Message>) -> Option<Html> {
        let figure = self.screen.figure.as_ref()?;
        let mut faces = Faces::of(&figure.position);
        if figure.has_candidates {
            faces = faces.with_candidates(&figure.position);
        }
        let (faces, marks) = match &self.reading {
            Some(reading) => (faces.with_reading(reading), reading.marks()),
            None => (faces.with_marks(&figure.marks), figure.marks.clone()),
        };
        let faces = faces.with_selection(self.cursor.into_iter().collect());
        let on_action = relay(send, |action| Some(Message::Act(action)));
        Some(
            html! { <Board {faces} {marks} {on_action} cursor={self.cursor.unwrap_or(Cell::at(0))} /> },
        )
    }

    fn reader(&self, send: &Callback<Message>) -> Option<Html> {
        let reading = self.reading.as_ref()?;
        let on_turn = relay(send, |turn| Some(Message::Act(Action::Turn(turn))));
        let (label, icon) =
            if self.timer.is_some() { ("Pause", Icon::Pause) } else { ("Play", Icon::Play) };
        let play =
            Button::bare(label, icon, relay(send, |()| Some(Message::Play))).class("round primary");
        let controls = [play.view(), link_controls(reading, &on_turn)].into_iter().collect();
        let parts = [
            element("div", &[("class", "reader-controls")], controls),
            element(
                "div",
                &[("class", "reader-words"), ("aria-live", "polite")],
                reading_text(reading, &on_turn),
            ),
        ];
        Some(element(
            "section",
            &[("class", "reader"), ("aria-label", "Explanation")],
            parts.into_iter().collect(),
        ))
    }
}

/// An element with those of the attributes that are not empty. Unlike a template for each kind of
/// block, this adds next to nothing to the download.
fn element(tag: &'static str, attributes: &[(&'static str, &str)], content: Html) -> Html {
    let mut element = yew::virtual_dom::VTag::new(tag);
    for &(name, value) in attributes.iter().filter(|(_, value)| !value.is_empty()) {
        element.add_attribute(name, value.to_owned());
    }
    element.add_child(content);
    element.into()
}

fn labelled(label: &str, detail: &str) -> Html {
    let detail = (!detail.is_empty()).then(|| element("small", &[], detail.into()));
    [element("span", &[], label.into())].into_iter().chain(detail).collect()
}

fn list_input(send: &Callback<Message>) -> Html {
    let oninput = relay(send, |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        Some(Message::Send(Input::List(text.into_bytes())))
    });
    let on_read = relay(send, |bytes: Option<_>| {
        Some(Message::Send(bytes.map_or(Input::UnreadableList, Input::List)))
    });
    let onchange = relay(send, move |event: Event| {
        let file = files::picked(&event)?;
        if file.size() > LARGEST_LIST as f64 {
            return Some(Message::Send(Input::UnreadableList));
        }
        files::read(&file, on_read.clone());
        None
    });
    html! {
        <div class="list-input">
            <textarea aria-label="List of puzzles" placeholder="Paste puzzles here, in any common format"
                spellcheck="false" rows="3" {oninput} />
            <label class="button">
                { Icon::Upload.view() }{ "Choose a file" }
                <input class="unseen" type="file" {onchange} />
            </label>
        </div>
    }
}
