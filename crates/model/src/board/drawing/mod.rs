//! Turns an explanation's marks into shapes. It knows roles, never techniques.
//!
//! Each role has a shape or a dash of its own as well as a colour.

mod places;
pub mod shapes;

use nineset_explain::{Mark, Role};
use nineset_grid::{Candidate, Cell};
use nineset_proof::Group;

pub use self::places::{Places, Room, SLOT};
use self::shapes::{
    CROSS, DIAMOND, DISC, HEXAGON, Point, RING, SLASH, SQUARE, STRUCK_DISC, around, beside,
    between, distance, middle, path, place, room, spot, stamp, towards,
};
use super::BoardView;

pub const CELL_LINES: &str = "M100 0v900M200 0v900M400 0v900M500 0v900M700 0v900M800 0v900\
                          M0 100h900M0 200h900M0 400h900M0 500h900M0 700h900M0 800h900";
pub const BOX_LINES: &str = "M300 0v900M600 0v900M0 300h900M0 600h900";

/// The shapes. A later one with the same subject replaces the earlier.
pub struct Drawing {
    shapes: Vec<Shape>,
    /// How far the mark at hand is drawn, from 0 to 1.
    share: f32,
}

pub struct Shape {
    pub layer: &'static str,
    subject: (Point, Point),
    pub role: &'static str,
    pub path: String,
    pub opacity: f32,
}

impl Drawing {
    /// Each mark, as far as it is drawn. Lines grow, and all else fades in.
    pub fn of(marks: &[Mark], drawn: &[f32], view: &BoardView) -> Self {
        let mut drawing = Self { shapes: Vec::new(), share: 0.0 };
        for (&mark, &share) in marks.iter().zip(drawn) {
            drawing.share = share;
            drawing.mark(mark, view);
        }
        drawing
    }

    /// From back to front.
    pub fn shapes(&self) -> impl Iterator<Item = &Shape> {
        let layers = ["house", "set", "area", "sight", "link", "tip", "spot"];
        layers.into_iter().flat_map(|layer| self.shapes.iter().filter(move |it| it.layer == layer))
    }

    fn mark(&mut self, mark: Mark, view: &BoardView) {
        match mark {
            Mark::House(house, role) => self.frame("house", house.cell(0), house.cell(8), role),
            Mark::Cells(cells, role) => cells.for_each(|cell| self.cell(cell, role, view)),
            Mark::Candidates(group, role) => {
                group.candidates().for_each(|candidate| self.candidate(candidate, role, view));
            }
            Mark::Sight(from, to) => self.sight(middle(from), middle(to)),
            Mark::Strong(from, to) => self.link(from, to, "strong", view),
            Mark::Weak(from, to) => self.link(from, to, "weak", view),
        }
    }

    fn cell(&mut self, cell: Cell, role: Role, view: &BoardView) {
        match role {
            Role::Blocker => self.stamp("area", middle(cell), RING, role),
            Role::Blue | Role::Orange | Role::Green | Role::Purple => self.member(cell, role),
            // Among pencil marks, a cross would seem to strike out the 5.
            Role::Excluded if view[cell].value.is_none() && view[cell].pencilled().is_empty() => {
                self.stamp("area", middle(cell), CROSS, role)
            }
            _ => self.frame("area", cell, cell, role),
        }
    }

    fn candidate(&mut self, candidate: Candidate, role: Role, view: &BoardView) {
        let is_filled = view[candidate.cell].value.is_some();
        let shape = match role {
            Role::Placed | Role::Supposed | Role::Blocker if is_filled => {
                return self.stamp("area", middle(candidate.cell), RING, role);
            }
            _ if is_filled => return,
            Role::Cover | Role::Orange | Role::Forced => SQUARE,
            Role::Fin | Role::Green | Role::Contradiction => DIAMOND,
            Role::Supposed | Role::Purple => HEXAGON,
            Role::Removed => STRUCK_DISC,
            Role::Excluded => SLASH,
            Role::Base | Role::Blocker | Role::Placed | Role::Blue => DISC,
        };
        let at = place(candidate, view);
        self.add("spot", (at, at), role_name(role), spot(candidate, shape, view));
    }

    fn stamp(&mut self, layer: &'static str, at: Point, shape: &str, role: Role) {
        self.add(layer, (at, at), role_name(role), stamp(at, shape));
    }

    fn frame(&mut self, layer: &'static str, first: Cell, last: Cell, role: Role) {
        self.add(layer, (middle(first), middle(last)), role_name(role), around(first, last, 0));
    }

    /// Sets may overlap, so a cell keeps an outline for each, one within another.
    fn member(&mut self, cell: Cell, role: Role) {
        let (subject, role) = ((middle(cell), middle(cell)), role_name(role));
        let outer = self.shapes.iter().filter(|old| old.layer == "set" && old.subject == subject);
        let outer: Vec<&str> = outer.map(|old| old.role).collect();
        if !outer.contains(&role) {
            let path = around(cell, cell, 6 * outer.len() as i32);
            self.shapes.push(Shape { layer: "set", subject, role, path, opacity: self.share });
        }
    }

    fn sight(&mut self, from: Point, to: Point) {
        let (start, end) = (towards(from, to, 38.0), towards(to, from, 24.0));
        let line = path(&[("M", start), ("L", between(start, end, self.share))]);
        self.add("sight", (from, to), "blocker", line);
    }

    /// An arrow, bowed so that it clears the candidates in line with it.
    fn link(&mut self, from: Group, to: Group, role: &'static str, view: &BoardView) {
        let clearance = |end: Group| match end.candidates().next().map(|it| room(it, view)) {
            Some(Room::WholeCell) => 33.0,
            Some(Room::HalfCell) => 22.0,
            _ => 15.0,
        };
        let (leaving, arriving) = (clearance(from), clearance(to) + 1.0);
        let pairs = from
            .candidates()
            .flat_map(|a| to.candidates().map(move |b| (place(a, view), place(b, view))));
        let Some((from, to)) = pairs.min_by_key(|&(a, b)| distance(a, b) as i32) else { return };
        let length = distance(from, to);
        // Neighbours in one cell leave no room for dashes, and plainly exclude each other.
        if role == "weak" && length < 1.5 * SLOT as f32 {
            return;
        }
        let halfway = ((from.0 + to.0) / 2, (from.1 + to.1) / 2);
        let bow = if length < 60.0 { 30.0 } else { (length / 7.0 + 10.0).min(48.0) };
        let control = beside(halfway, to, bow);
        let (start, end) = (towards(from, control, leaving), towards(to, control, arriving));
        // A curve's first part is a curve too.
        let (onward, control) =
            (between(control, end, self.share), between(start, control, self.share));
        let end = between(control, onward, self.share);
        self.add("link", (from, to), role, path(&[("M", start), ("Q", control), (" ", end)]));

        let neck = towards(end, control, 11.0);
        let head = [("M", beside(neck, end, 6.0)), ("L", end), ("L", beside(neck, end, -6.0))];
        self.add("tip", (from, to), role, path(&head));
    }

    fn add(&mut self, layer: &'static str, subject: (Point, Point), role: &'static str, d: String) {
        let is_same = |old: &Shape| old.layer == layer && (old.subject == subject || old.path == d);
        // What is there stays until its successor can be seen.
        if self.share >= 0.5 || !self.shapes.iter().any(is_same) {
            self.shapes.retain(|old| !is_same(old));
            let grows = matches!(layer, "sight" | "link" | "tip");
            let opacity = (self.share * if grows { 8.0 } else { 2.0 }).min(1.0);
            self.shapes.push(Shape { layer, subject, role, path: d, opacity });
        }
    }
}

fn role_name(role: Role) -> &'static str {
    match role {
        Role::Base => "base",
        Role::Cover => "cover",
        Role::Fin => "fin",
        Role::Blocker => "blocker",
        Role::Supposed => "supposed",
        Role::Forced => "forced",
        Role::Excluded => "excluded",
        Role::Contradiction => "contradiction",
        Role::Removed => "removed",
        Role::Placed => "placed",
        Role::Blue => "blue",
        Role::Orange => "orange",
        Role::Green => "green",
        Role::Purple => "purple",
    }
}
