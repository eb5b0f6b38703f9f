//! Finds the four-sided areas that lines enclose: cells, mostly.

use crate::geometry::{Point, point};
use crate::picture::{Level, lightness};

/// How much darker than both its sides a line must be, and an edge than its light side.
const FAINTEST_LINE: u8 = 5;
const FAINTEST_EDGE: u8 = 50;
/// Lines are up to twice this many pixels wide. Wider ones are found at a coarser level.
const REACH: usize = 3;
const SMALLEST_SIDE: usize = 8;

/// A roughly square area with no line through it.
#[derive(Clone, Copy)]
pub struct Hole {
    pub centre: Point,
    /// Its side that points most to the right, and the next one clockwise.
    pub across: Point,
    pub down: Point,
}

impl Hole {
    pub fn side(&self) -> f32 {
        self.across.cross(self.down).sqrt()
    }

    /// A step in the picture, counted in this hole's sides.
    pub fn measure(&self, step: Point) -> Point {
        point(step.cross(self.down), self.across.cross(step)) * self.across.cross(self.down).recip()
    }
}

/// The holes between dark lines, and those between light lines.
pub fn find(level: Level) -> Vec<Hole> {
    let width = level.image.width() as usize;
    let grey: Vec<u8> = level.image.pixels().map(|p| lightness(p.0.map(f32::from)) as u8).collect();
    let negative = grey.iter().map(|value| 255 - value).collect();
    let areas = [grey, negative].into_iter().flat_map(|grey| areas(&lines(&grey, width), width));
    let scaled = |hole: Hole| Hole {
        centre: hole.centre * level.scale,
        across: hole.across * level.scale,
        down: hole.down * level.scale,
    };
    areas.filter_map(|runs| square(&runs)).map(scaled).collect()
}

/// Which pixels are on a dark line. Unlike a local mean, a closing sees a faint line right up to
/// the heavy line that it meets.
fn lines(grey: &[u8], width: usize) -> Vec<bool> {
    let lightest = spread(&spread(grey, 1, u8::max), width, u8::max);
    let closed = spread(&spread(&lightest, 1, u8::min), width, u8::min);
    let is_line = |((&grey, &lightest), &closed): ((&u8, &u8), &u8)| {
        closed.saturating_sub(grey) >= FAINTEST_LINE || lightest - grey >= FAINTEST_EDGE
    };
    grey.iter().zip(&lightest).zip(&closed).map(is_line).collect()
}

/// For each value, the pick of those within reach, `stride` apart.
fn spread(values: &[u8], stride: usize, pick: impl Fn(u8, u8) -> u8) -> Vec<u8> {
    let mut picked = values.to_vec();
    for shift in (1..=REACH).map(|steps| (steps * stride).min(values.len())) {
        picked.iter_mut().zip(&values[shift..]).for_each(|(a, &b)| *a = pick(*a, b));
        picked[shift..].iter_mut().zip(values).for_each(|(a, &b)| *a = pick(*a, b));
    }
    picked
}

/// Neighbouring pixels of a row, up to but without `end`.
#[derive(Clone, Copy)]
struct Run {
    row: usize,
    start: usize,
    end: usize,
}

/// The connected areas off the lines, each as one run a row, which fills in its digits.
fn areas(lines: &[bool], width: usize) -> Vec<Vec<Run>> {
    fn root(parents: &mut [usize], mut run: usize) -> usize {
        while parents[run] != run {
            parents[run] = parents[parents[run]];
            run = parents[run];
        }
        run
    }
    let (mut runs, mut parents) = (Vec::<Run>::new(), Vec::new());
    let mut above = 0..0;
    for (row, pixels) in lines.chunks(width).enumerate() {
        let (first, mut end) = (runs.len(), 0);
        for stretch in pixels.chunk_by(|a, b| a == b) {
            let start = end;
            end += stretch.len();
            if stretch[0] {
                continue;
            }
            parents.push(runs.len());
            above.start += above.clone().take_while(|&other| runs[other].end <= start).count();
            for other in above.clone().take_while(|&other| runs[other].start < end) {
                let (a, b) = (root(&mut parents, other), root(&mut parents, runs.len()));
                parents[a.max(b)] = a.min(b);
            }
            runs.push(Run { row, start, end });
        }
        above = first..runs.len();
    }
    let mut areas = vec![Vec::<Run>::new(); runs.len()];
    for (index, &run) in runs.iter().enumerate() {
        let area = &mut areas[root(&mut parents, index)];
        match area.last_mut() {
            Some(last) if last.row == run.row => last.end = run.end,
            _ => area.push(run),
        }
    }
    areas.retain(|area| area.len() >= SMALLEST_SIDE);
    areas
}

/// The hole that an area is, if it is about square.
fn square(runs: &[Run]) -> Option<Hole> {
    let area = runs.iter().map(|run| run.end - run.start).sum::<usize>() as f32;
    let ends = |run: &Run| [run.start, run.end].map(|x| point(x as f32, run.row as f32 + 0.5));
    let outline: Vec<Point> = runs.iter().flat_map(ends).collect();
    let farthest = |measure: &dyn Fn(Point) -> f32| {
        outline.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b)))
    };
    let middle = outline.iter().fold(Point::default(), |sum, &p| sum + p);
    let middle = middle * (outline.len() as f32).recip();
    let a = farthest(&|p| (p - middle).length())?;
    let c = farthest(&|p| (p - a).length())?;
    let (b, d) = (farthest(&|p| (p - a).cross(c - a))?, farthest(&|p| (c - a).cross(p - a))?);
    let (mut across, mut down) = ((b - a + c - d) * 0.5, (d - a + c - b) * 0.5);
    for _ in 0..3 {
        if across.x < across.y.abs() {
            (across, down) = (down, across * -1.0);
        }
    }
    let (width, height) = (across.length(), down.length());
    let is_square = (0.85..1.35).contains(&(area / across.cross(down)))
        && (0.55..1.8).contains(&(width / height))
        && across.dot(down).abs() < 0.45 * width * height
        && width.min(height) >= SMALLEST_SIDE as f32 - 1.0;
    is_square.then_some(Hole { centre: (a + b + c + d) * 0.25, across, down })
}
