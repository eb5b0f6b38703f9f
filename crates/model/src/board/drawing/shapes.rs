//! The outlines and the geometry of what is drawn over the board. A cell is 100 units square.

use nineset_grid::{Candidate, Cell};

use super::{Places, Room};
use crate::board::BoardView;

/// What is drawn around a candidate, for each kind of [`Room`].
pub type Spot = [&'static str; 4];

pub const DISC: Spot = [
    "m-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0",
    "m-10 0a10 15 0 1 0 20 0a10 15 0 1 0-20 0",
    "m-21 0a21 21 0 1 0 42 0a21 21 0 1 0-42 0",
    "m-29 0a29 29 0 1 0 58 0a29 29 0 1 0-58 0",
];
pub const SQUARE: Spot =
    ["m-13-13h26v26h-26z", "m-9-13h18v26h-18z", "m-19-19h38v38h-38z", "m-26-26h52v52h-52z"];
pub const DIAMOND: Spot = [
    "m0-18l17 18-17 18-17-18z",
    "m0-19l12 19-12 19-12-19z",
    "m0-26l25 26-25 26-25-26z",
    "m0-36l34 36-34 36-34-36z",
];
pub const HEXAGON: Spot = [
    "m0-16l14 8v16l-14 8-14-8v-16z",
    "m0-17l10 8v18l-10 8-10-8v-18z",
    "m0-24l21 12v24l-21 12-21-12v-24z",
    "m0-32l28 16v32l-28 16-28-16v-32z",
];
pub const STRUCK_DISC: Spot = [
    "m-14 14l28-28m-28 14a14 14 0 1 0 28 0a14 14 0 1 0-28 0",
    "m-10 15l20-30m-20 15a10 15 0 1 0 20 0a10 15 0 1 0-20 0",
    "m-21 21l42-42m-42 21a21 21 0 1 0 42 0a21 21 0 1 0-42 0",
    "m-29 29l58-58m-58 29a29 29 0 1 0 58 0a29 29 0 1 0-58 0",
];
pub const SLASH: Spot = ["m-12 12l24-24", "m-8 12l16-24", "m-17 17l34-34", "m-22 22l44-44"];
pub const RING: &str = "m-38 0a38 38 0 1 0 76 0a38 38 0 1 0-76 0";
pub const CROSS: &str = "m-11-11l22 22m0-22l-22 22";

pub type Point = (i32, i32);

/// One of the outlines above, around a point.
pub fn stamp(at: Point, outline: &str) -> String {
    path(&[("M", at)]) + outline
}

/// A rounded rectangle around the cells from `first` to `last`, drawn in from their edge by `inset`.
pub fn around(first: Cell, last: Cell, inset: i32) -> String {
    let (from, to, half) = (middle(first), middle(last), 39 - inset);
    let (width, height) = (to.0 - from.0 + 2 * half, to.1 - from.1 + 2 * half);
    let start = path(&[("M", (from.0 - half, from.1 - half - 8))]);
    format!("{start}h{width}q8 0 8 8v{height}q0 8-8 8h-{width}q-8 0-8-8v-{height}q0-8 8-8z")
}

pub fn path(commands: &[(&str, Point)]) -> String {
    commands.iter().map(|(command, (x, y))| format!("{command}{x} {y}")).collect()
}

pub fn middle(cell: Cell) -> Point {
    (cell.column().offset() as i32 * 100 + 50, cell.row().offset() as i32 * 100 + 50)
}

/// Where a candidate is shown.
pub fn place(Candidate { cell, digit }: Candidate, view: &BoardView) -> Point {
    let ((x, y), ((across, down), _)) = (middle(cell), Places::of(&view[cell]).find(digit));
    (x + across, y + down)
}

/// An outline around a candidate.
pub fn spot(candidate: Candidate, outline: Spot, view: &BoardView) -> String {
    stamp(place(candidate, view), outline[room(candidate, view) as usize])
}

pub fn room(Candidate { cell, digit }: Candidate, view: &BoardView) -> Room {
    Places::of(&view[cell]).find(digit).1
}

pub fn distance(a: Point, b: Point) -> f32 {
    (((a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)) as f32).sqrt().max(1.0)
}

/// The point this far from `from`, on the way to `to`.
pub fn towards(from: Point, to: Point, length: f32) -> Point {
    let scaled = |delta: i32| (delta as f32 * length / distance(from, to)) as i32;
    (from.0 + scaled(to.0 - from.0), from.1 + scaled(to.1 - from.1))
}

/// The point this far to the left of `from`, as one faces `to`.
pub fn beside(from: Point, to: Point, length: f32) -> Point {
    towards(from, (from.0 + to.1 - from.1, from.1 + from.0 - to.0), length)
}

/// The point at this share of the way.
pub fn between(from: Point, to: Point, share: f32) -> Point {
    let part = |from: i32, to: i32| from + ((to - from) as f32 * share).round() as i32;
    (part(from.0, to.0), part(from.1, to.1))
}
