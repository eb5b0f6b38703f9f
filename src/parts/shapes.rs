//! The outlines and the geometry of what is drawn over the board. A cell is 100 units square.

use nineset_grid::{Candidate, Cell};

pub const SLOT: i32 = 29;

pub const DISC: &str = "m-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0";
pub const SQUARE: &str = "m-13-13h26v26h-26z";
pub const DIAMOND: &str = "m0-18l17 18-17 18-17-18z";
pub const HEXAGON: &str = "m0-16l14 8v16l-14 8-14-8v-16z";
pub const STRUCK_DISC: &str = "m-14 14l28-28m-28 14a14 14 0 1 0 28 0a14 14 0 1 0-28 0";
pub const SLASH: &str = "m-12 12l24-24";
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

pub fn slot(Candidate { cell, digit }: Candidate) -> Point {
    let ((x, y), index) = (middle(cell), digit.index() as i32);
    (x + (index % 3 - 1) * SLOT, y + (index / 3 - 1) * SLOT)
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
