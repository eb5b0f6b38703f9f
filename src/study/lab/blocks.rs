//! Draws the blocks of the lab's screen.

use nineset_game::Faces;
use nineset_study::{Block, Figure, Input, Screen, Weight};
use yew::prelude::*;

use super::list_input;
use crate::browser::files;
use crate::parts::{Board, Button, Icon, progress, send, sentence};
use crate::study::page::Title;

pub struct Painter<'a> {
    pub screen: &'a Screen,
    /// How far the work has come.
    pub done: f32,
    /// The text in the list's field.
    pub list: AttrValue,
    pub on_input: Callback<Input>,
    pub on_type: Callback<String>,
}

impl Painter<'_> {
    pub fn blocks(&self, blocks: &[Block]) -> Html {
        blocks.iter().map(|block| self.block(block)).collect()
    }

    fn block(&self, block: &Block) -> Html {
        match block {
            Block::Group { class, blocks } => html! { <div {class}>{ self.blocks(blocks) }</div> },
            Block::Status(blocks) => html! { <div role="status">{ self.blocks(blocks) }</div> },
            Block::Fold { summary, detail, blocks } => html! {
                <details>
                    <summary>{ labelled(summary, detail) }</summary>{ self.blocks(blocks) }
                </details>
            },
            Block::Title => html! { <Title text={self.screen.title.clone()} /> },
            Block::Heading(text) => html! { <h3>{ text }</h3> },
            Block::Text { class, words } => html! { <p {class}>{ sentence(words) }</p> },
            Block::Link { class, label, detail, name, fragment } => html! {
                <a {class} href={format!("#{fragment}")} aria-label={name.clone()}
                    aria-current={class.ends_with("current").then_some("page")}>
                    { labelled(label, detail) }
                </a>
            },
            Block::Button { weight, label, command } => {
                let button =
                    Button::new(label.clone(), send(&self.on_input, Input::Press(command.clone())));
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
                let save = Callback::from(move |()| _ = files::download(&name, "text/csv", &text));
                Button::new(label.clone(), save).icon(Icon::Download).view()
            }
            Block::Bar { label, value, before, after } => html! {
                <div class="bar">
                    { labelled(label, value) }
                    <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
                        for end in [after, before] { <rect width={end.to_string()} height="1" /> }
                    </svg>
                </div>
            },
            Block::Board => self.screen.figure.as_ref().map(board).unwrap_or_default(),
            Block::ListInput => list_input::view(self.list.clone(), &self.on_type, &self.on_input),
            Block::Progress => progress("Progress", self.done),
            // Only the library's lessons and exercises have these.
            Block::Reading | Block::Keypad => Html::default(),
        }
    }
}

fn board(Figure { position, .. }: &Figure) -> Html {
    html! { <Board faces={Faces::of(position).with_candidates(position)} /> }
}

fn labelled(label: &str, detail: &str) -> Html {
    html! { <><span>{ label }</span>if !detail.is_empty() { <small>{ detail }</small> }</> }
}
