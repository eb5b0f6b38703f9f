//! A board as SVG, with the shapes and the classes of the app's own.

use maud::{Markup, html};
use nineset_explain::{Frame, Mark};
use nineset_grid::{Candidate, Cell, Digit};
use nineset_model::board::drawing::shapes::{Point, middle, place, room};
use nineset_model::board::drawing::{BOX_LINES, CELL_LINES, Drawing};
use nineset_model::board::{BoardView, Ink};
use nineset_model::learn::{Diagram, Example};
use nineset_model::step::{Stage, StagedExplanation};
use nineset_text::{Message, message};

use crate::layout::Visit;

#[derive(Clone)]
pub struct Figure {
    pub view: BoardView,
    pub marks: Vec<Mark>,
    pub caption: Message,
}

impl Figure {
    pub fn of_example(Example { diagram, explanation, .. }: &Example, stage: Stage) -> Self {
        let staged = StagedExplanation::new(explanation.clone(), stage);
        let (view, marks) = (diagram.view().with_lesson(&staged), staged.marks());
        Self { view, marks, caption: staged.sentence() }
    }

    pub fn of_frame((diagram, Frame { sentence, marks, .. }): (Diagram, Frame)) -> Self {
        Self { view: diagram.view().with_diagram_marks(&marks), marks, caption: sentence }
    }

    pub fn view(&self, visit: Visit) -> Markup {
        let numbers = (0..9).zip(Digit::all()).flat_map(|(line, digit)| {
            [(digit, (100 * line + 50, -14)), (digit, (-22, 100 * line + 59))]
        });
        html! {
            figure {
                svg viewBox="-40 -40 945 945" role="img" aria-label=(visit.say(&message!("page-figure"))) {
                    (self.board())
                    (digits("numbers", numbers))
                }
                @if !self.caption.is_empty() { figcaption { (visit.say(&self.caption)) } }
            }
        }
    }

    /// The board alone, 900 units square.
    pub fn board(&self) -> Markup {
        let view = &self.view;
        let drawing = Drawing::of(&self.marks, &vec![1.0; self.marks.len()], view);
        let lowered = |(x, y): Point, by: i32| (x, y + by);
        let cells = |is_dimmed| Cell::all().filter(move |&cell| view[cell].is_dimmed == is_dimmed);
        let values = |is_dimmed, is_given| {
            let cells =
                cells(is_dimmed).filter(move |&it| (view[it].ink == Ink::Given) == is_given);
            cells.filter_map(move |cell| Some((view[cell].value?, lowered(middle(cell), 21))))
        };
        let notes = |is_dimmed, is_large| {
            let all = cells(is_dimmed)
                .flat_map(|cell| view[cell].slots.map(move |it| Candidate::new(cell, it)));
            let chosen = all.filter(move |&it| room(it, view).is_large() == is_large);
            chosen
                .map(move |it| (it.digit, lowered(place(it, view), if is_large { 15 } else { 10 })))
        };
        html! {
            rect .ground width="900" height="900" rx="6" {}
            path .cell-lines d=(CELL_LINES) {}
            path .box-lines d=(BOX_LINES) {}
            g .marks { @for shape in drawing.shapes() { path class=(shape.layer) data-role=(shape.role) d=(shape.path) {} } }
            @for is_dimmed in [true, false] {
                g .dimmed[is_dimmed] {
                    (digits("given", values(is_dimmed, true)))
                    (digits("entered", values(is_dimmed, false)))
                    (digits("note", notes(is_dimmed, false)))
                    (digits("note magnified", notes(is_dimmed, true)))
                }
            }
        }
    }
}

/// Digits of one look, each at its own place.
fn digits(class: &str, placed: impl Iterator<Item = (Digit, Point)>) -> Markup {
    let (text, (across, down)): (String, (Vec<_>, Vec<_>)) =
        placed.map(|(digit, (x, y))| (digit.to_string(), (x.to_string(), y.to_string()))).unzip();
    html! { @if !text.is_empty() { text class=(class) x=(across.join(" ")) y=(down.join(" ")) { (text) } } }
}
