//! Joins holes of one size into rows and columns.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::holes::Hole;
use crate::geometry::{Mesh, Perspective, Point, point};

/// Holes by column and row. Some places are empty, since lines break and digits touch them.
pub struct Lattice(BTreeMap<[i32; 2], Hole>);

/// Every lattice that the holes make, a lone hole being one too.
pub fn gather(mut holes: Vec<Hole>) -> Vec<Lattice> {
    let mut lattices = Vec::new();
    while let Some(seed) = holes.pop() {
        let mut lattice = Lattice(BTreeMap::from([([0, 0], seed)]));
        let mut frontier = vec![([0, 0], seed)];
        while let Some(([column, row], from)) = frontier.pop() {
            holes.retain(|hole| {
                let Some([x, y]) = step_between(&from, hole) else { return true };
                lattice.0.entry([column + x, row + y]).or_insert_with(|| {
                    frontier.push(([column + x, row + y], *hole));
                    *hole
                });
                false
            });
        }
        lattices.push(lattice);
    }
    lattices
}

fn are_alike(a: &Hole, b: &Hole) -> bool {
    let (across, down) = (a.measure(b.across), a.measure(b.down));
    let is_unit = |along: f32, aside: f32| (0.7..1.43).contains(&along) && aside.abs() < 0.3;
    is_unit(across.x, across.y) && is_unit(down.y, down.x)
}

/// The step to a hole's neighbour, or none at all to the same hole as found at another level.
fn step_between(from: &Hole, to: &Hole) -> Option<[i32; 2]> {
    let steps = |sides: f32| match sides.abs() {
        ..0.25 => Some(0),
        0.9..1.7 => Some(sides.signum() as i32),
        _ => None,
    };
    let apart = from.measure(to.centre - from.centre);
    let step = [steps(apart.x)?, steps(apart.y)?];
    (step.contains(&0) && are_alike(from, to)).then_some(step)
}

impl Lattice {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn holes(&self) -> impl Iterator<Item = &Hole> {
        self.0.values()
    }

    pub fn hole_side(&self) -> f32 {
        self.holes().map(Hole::side).sum::<f32>() / self.len() as f32
    }

    fn span(&self, axis: usize) -> RangeInclusive<i32> {
        let places = || self.0.keys().map(|place| place[axis]);
        places().min().unwrap_or(0)..=places().max().unwrap_or(0)
    }

    /// The number of cells a side, if the holes fill most of a square.
    pub fn square_side(&self) -> Option<usize> {
        let side = |axis| {
            let count = |line: &i32| self.0.keys().filter(|place| place[axis] == *line).count();
            let fullest = self.span(axis).map(|line| count(&line)).max().unwrap_or(0);
            self.span(axis).filter(|line| count(line) * 2 > fullest).count()
        };
        Some(side(0)).filter(|&n| n == side(1) && self.len() * 10 >= n * n * 7)
    }

    /// Places in the lattice, each with where it is in the picture. A few holes alone would not fix
    /// a perspective, so their edges join in.
    fn anchors(&self) -> Vec<(Point, Point)> {
        let mut anchors = Vec::new();
        let inset = self.hole_side() / self.pitch();
        for (&[column, row], hole) in &self.0 {
            let middle = point(column as f32 + 0.5, row as f32 + 0.5);
            for (x, y) in [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)] {
                let corner = hole.centre + hole.across * x + hole.down * y;
                anchors.push((middle + point(x, y) * inset, corner));
            }
        }
        anchors
    }

    /// The distance between neighbours.
    fn pitch(&self) -> f32 {
        let mut distances = Vec::new();
        for (&[x, y], hole) in &self.0 {
            let next = [[x + 1, y], [x, y + 1]].into_iter().filter_map(|place| self.0.get(&place));
            distances.extend(next.map(|other| (other.centre - hole.centre).length()));
        }
        match distances.len() {
            0 => self.hole_side() * 1.02,
            count => distances.iter().sum::<f32>() / count as f32,
        }
    }

    /// Takes in the holes that line up with this lattice though no neighbour joins them to it.
    pub fn adopt(&mut self, holes: &[Hole]) {
        for _ in 0..4 {
            let backwards = self.anchors().into_iter().map(|(place, seen)| (seen, place));
            let Some(perspective) = Perspective::fit(backwards) else { return };
            for hole in holes {
                let place = perspective.map(hole.centre);
                let off_centre = point(place.x.rem_euclid(1.0), place.y.rem_euclid(1.0));
                if (off_centre - point(0.5, 0.5)).length() > 0.18 || place.length() > 40.0 {
                    continue;
                }
                let [x, y] = [place.x, place.y].map(|along| along.floor() as i32);
                let mut near = (-2..=2).flat_map(|i| (-2..=2).map(move |j| [x + i, y + j]));
                if near.any(|place| self.0.get(&place).is_some_and(|it| are_alike(it, hole))) {
                    self.0.entry([x, y]).or_insert(*hole);
                }
            }
        }
    }

    /// The boards of `side` by `side` holes that hold most of this lattice, the fullest first.
    pub fn boards(&self, side: i32) -> Vec<Mesh> {
        let starts = |axis| {
            let (first, last) = self.span(axis).into_inner();
            first.min(last + 1 - side)..=first.max(last + 1 - side)
        };
        let part = |left: i32, top: i32| {
            let is_inside = |&(&[x, y], _): &(&[i32; 2], &Hole)| {
                (left..left + side).contains(&x) && (top..top + side).contains(&y)
            };
            let moved = |(&[x, y], &hole): (&[i32; 2], &Hole)| ([x - left, y - top], hole);
            Self(self.0.iter().filter(is_inside).map(moved).collect())
        };
        let mut parts: Vec<_> =
            starts(0).flat_map(|left| starts(1).map(move |top| part(left, top))).collect();
        parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
        let enough = parts.first().map_or(0, Self::len) * 3 / 4;
        let board = |part: &Self| {
            let perspective = Perspective::fit(part.anchors())?;
            Some(Mesh::from_fn(|place| perspective.map(place * (side as f32 / 9.0))))
        };
        let fullest = parts.iter().filter(|part| part.len() > enough).take(25);
        fullest.filter_map(board).filter(Mesh::is_unfolded).collect()
    }
}
