//! A page to draw on, in points from its top left corner.

use pdf_writer::{Content, Str};

use crate::typeface::{Typeface, Weight};

/// How high a digit or a capital stands, at size 1.
pub const CAP_HEIGHT: f32 = 0.729;

#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn moved(self, x: f32, y: f32) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    pub fn distance(self, other: Self) -> f32 {
        (other.x - self.x).hypot(other.y - self.y)
    }

    /// The point at this distance in the other's direction.
    pub fn towards(self, other: Self, distance: f32) -> Self {
        let share = distance / self.distance(other).max(f32::EPSILON);
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }

    /// The point at this distance to one side of the way to the other.
    pub fn beside(self, other: Self, distance: f32) -> Self {
        let ahead = self.towards(other, distance);
        self.moved(ahead.y - self.y, self.x - ahead.x)
    }
}

#[derive(Clone, Copy)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn square(left: f32, top: f32, side: f32) -> Self {
        Self { left, top, width: side, height: side }
    }

    pub fn around(middle: Point, radius: f32) -> Self {
        Self::square(middle.x - radius, middle.y - radius, 2.0 * radius)
    }

    pub fn right(self) -> f32 {
        self.left + self.width
    }

    pub fn bottom(self) -> f32 {
        self.top + self.height
    }

    /// The point at these shares of its width and height.
    pub fn at(self, across: f32, down: f32) -> Point {
        Point { x: self.left + across * self.width, y: self.top + down * self.height }
    }

    /// What is left below a strip of this height.
    pub fn below(self, height: f32) -> Self {
        Self { top: self.top + height, height: self.height - height, ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Colour(pub [f32; 3]);

impl Colour {
    pub const BLACK: Self = Self([0.0; 3]);
    pub const GREY: Self = Self([0.33; 3]);
    pub const FAINT: Self = Self([0.55; 3]);

    /// The colour thinned with white to this share.
    pub fn tint(self, share: f32) -> Self {
        Self(self.0.map(|part| 1.0 - (1.0 - part) * share))
    }
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Colour,
    pub width: f32,
    pub is_dashed: bool,
}

impl Pen {
    pub fn solid(colour: Colour, width: f32) -> Self {
        Self { colour, width, is_dashed: false }
    }
}

#[derive(Clone, Copy)]
pub struct Font {
    pub weight: Weight,
    pub size: f32,
    pub colour: Colour,
}

impl Font {
    pub fn regular(size: f32, colour: Colour) -> Self {
        Self { weight: Weight::Regular, size, colour }
    }

    pub fn bold(size: f32) -> Self {
        Self { weight: Weight::Bold, size, colour: Colour::BLACK }
    }
}

pub struct Canvas {
    pub typefaces: [Typeface; 2],
    /// The content of the pages that are done.
    pub pages: Vec<Vec<u8>>,
    content: Content,
    height: f32,
}

impl Canvas {
    pub fn new(height: f32) -> Self {
        let typefaces = Weight::ALL.map(Typeface::new);
        Self { typefaces, pages: Vec::new(), content: Content::new(), height }
    }

    pub fn turn_page(&mut self) {
        self.pages.push(std::mem::replace(&mut self.content, Content::new()).finish().into_vec());
    }

    /// Fills the rectangles as one shape, which leaves no seams between them.
    pub fn fill(&mut self, rects: impl IntoIterator<Item = Rect>, Colour([r, g, b]): Colour) {
        self.content.set_fill_rgb(r, g, b);
        rects.into_iter().for_each(|rect| self.add_rect(rect));
        self.content.fill_nonzero();
    }

    pub fn frame(&mut self, rect: Rect, pen: Pen) {
        self.take_up(pen);
        self.add_rect(rect);
        self.content.stroke();
    }

    pub fn line(&mut self, points: &[Point], pen: Pen) {
        self.take_up(pen);
        for (index, point) in points.iter().enumerate() {
            let (x, y) = (point.x, self.height - point.y);
            _ = if index == 0 { self.content.move_to(x, y) } else { self.content.line_to(x, y) };
        }
        self.content.stroke();
    }

    /// A curve that is drawn towards the middle point.
    pub fn bow(&mut self, [start, control, end]: [Point; 3], pen: Pen) {
        self.take_up(pen);
        let handle = |point: Point| point.towards(control, point.distance(control) * 2.0 / 3.0);
        self.content.move_to(start.x, self.height - start.y);
        self.add_curve([handle(start), handle(end), end]);
        self.content.stroke();
    }

    pub fn circle(&mut self, middle: Point, radius: f32, pen: Pen, Colour([r, g, b]): Colour) {
        // How far along its tangents a quarter circle's handles lie.
        const HANDLE: f32 = 0.5523;
        self.take_up(pen);
        self.content.set_fill_rgb(r, g, b).move_to(middle.x + radius, self.height - middle.y);
        for (x, y) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
            let (start, end) = (middle.moved(x, y), middle.moved(-y, x));
            self.add_curve([
                start.moved(-y * HANDLE, x * HANDLE),
                end.moved(x * HANDLE, y * HANDLE),
                end,
            ]);
        }
        self.content.close_fill_nonzero_and_stroke();
    }

    pub fn width(&self, text: &str, font: Font) -> f32 {
        self.typefaces[font.weight as usize].width(text) * font.size
    }

    /// Writes from a point on the baseline.
    pub fn text(&mut self, text: &str, start: Point, font: Font) {
        let (bytes, [r, g, b]) = (self.typefaces[font.weight as usize].encode(text), font.colour.0);
        self.content.set_fill_rgb(r, g, b).begin_text().set_font(font.weight.resource(), font.size);
        self.content.next_line(start.x, self.height - start.y).show(Str(&bytes)).end_text();
    }

    pub fn text_ending(&mut self, text: &str, end: Point, font: Font) {
        self.text(text, end.moved(-self.width(text, font), 0.0), font);
    }

    pub fn text_centred(&mut self, text: &str, middle: Point, font: Font) {
        let start = middle.moved(-self.width(text, font) / 2.0, font.size * CAP_HEIGHT / 2.0);
        self.text(text, start, font);
    }

    /// Writes somebody's title within a width: smaller if need be, and then cut short with "…".
    pub fn text_within(&mut self, text: &str, start: Point, mut font: Font, width: f32) {
        let mut text = Vec::from_iter(text.split_whitespace()).join(" ");
        font.size *= (width / self.width(&text, font)).clamp(0.7, 1.0);
        if self.width(&text, font) > width + 0.1 {
            let mut used = self.width("…", font);
            let fits = |letter: &char| {
                used += self.width(letter.encode_utf8(&mut [0; 4]), font);
                used <= width
            };
            text = text.chars().take_while(fits).chain(['…']).collect();
        }
        self.text(&text, start, font);
    }

    /// The text in lines of at most this width.
    pub fn wrap(&self, text: &str, font: Font, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}"), font) <= width => {
                    line.extend([" ", word])
                }
                _ => lines.push(word.into()),
            }
        }
        lines
    }

    fn take_up(&mut self, Pen { colour: Colour([r, g, b]), width, is_dashed }: Pen) {
        let dashes = is_dashed.then_some([2.0 * width, 2.5 * width]);
        self.content.set_stroke_rgb(r, g, b).set_line_width(width);
        self.content.set_dash_pattern(dashes.into_iter().flatten(), 0.0);
    }

    fn add_rect(&mut self, rect: Rect) {
        self.content.rect(rect.left, self.height - rect.bottom(), rect.width, rect.height);
    }

    fn add_curve(&mut self, points: [Point; 3]) {
        let [(x1, y1), (x2, y2), (x, y)] = points.map(|point| (point.x, self.height - point.y));
        self.content.cubic_to(x1, y1, x2, y2, x, y);
    }
}
