//! Follows a board's twenty lines from a guess at where they are, and judges the guess.

use std::array::from_fn;

use crate::geometry::{Mesh, Point, point};
use crate::picture::{Picture, lightness};

/// Samples to a cell, across a line.
const UNIT: f32 = 24.0;
/// How many samples to either side of the guess a line is sought.
const REACH: usize = 7;
const OFFSETS: usize = 2 * REACH + 1;
/// Half the width of the broadest line, in samples.
const BROADEST: usize = 4;

/// One line: for each of the nine cells that it passes, how far it is from the guess, in cells,
/// and by how many grey levels it stands out.
#[derive(Clone, Copy)]
struct Line {
    offsets: [f32; 9],
    strengths: [f32; 9],
    /// Grows with both its strength and its breadth.
    weight: f32,
}

impl Line {
    /// Follows the line at `across`. `grey` takes places across the line and along it.
    fn follow(across: f32, grey: &impl Fn(f32, f32) -> f32) -> Self {
        let profiles: [_; 9] = from_fn(|cell| profile(across, cell as f32, grey));
        let path = smoothest_path(&profiles);
        let mass = |cell: usize| {
            let near = path[cell].saturating_sub(3)..(path[cell] + 4).min(OFFSETS);
            profiles[cell][near].iter().sum::<f32>().ln_1p()
        };
        Self {
            weight: (0..9).map(mass).sum::<f32>() / 9.0,
            offsets: path.map(|offset| (offset as f32 - REACH as f32) / UNIT),
            strengths: from_fn(|cell| profiles[cell][path[cell]]),
        }
    }

    fn offset_at(&self, crossing: usize) -> f32 {
        let [before, after] = [crossing.saturating_sub(1), crossing.min(8)];
        (self.offsets[before] + self.offsets[after]) / 2.0
    }

    /// From 0 to 1, how surely the line is there beside each cell.
    fn presence(&self) -> [f32; 9] {
        self.strengths.map(|strength| ((strength - 0.7) / 1.5).clamp(0.0, 1.0))
    }

    fn share_present(&self) -> f32 {
        self.presence().iter().sum::<f32>() / 9.0
    }
}

/// How much each offset looks like a line along one cell. A line shows in all four pieces of
/// the cell's side, which digits and text seldom do.
fn profile(across: f32, along: f32, grey: &impl Fn(f32, f32) -> f32) -> [f32; OFFSETS] {
    const SAMPLES: usize = OFFSETS + 2 * BROADEST;
    let pieces = [0.245, 0.415, 0.585, 0.755].map(|middle| -> [f32; SAMPLES] {
        from_fn(|i| {
            let across = across + (i as f32 - (SAMPLES / 2) as f32) / UNIT;
            (grey(across, along + middle - 0.04) + grey(across, along + middle + 0.04)) / 2.0
        })
    });
    from_fn(|offset| {
        let at = offset + BROADEST;
        let throughout = |measure: &dyn Fn(&[f32; SAMPLES]) -> f32| {
            let mut values = pieces.each_ref().map(measure);
            values.sort_unstable_by(f32::total_cmp);
            (values[0].max(0.0) + values[1].max(0.0)) / 2.0
        };
        let in_polarity = |sign: f32| {
            let ridge = |p: &[f32; SAMPLES], half: usize| {
                let middle = (p[at - 1] + 2.0 * p[at] + p[at + 1]) / 4.0;
                (sign * (p[at - half] - middle)).min(sign * (p[at + half] - middle))
            };
            let line = throughout(&|p| ridge(p, 2).max(ridge(p, BROADEST)));
            // Where cells differ only in colour, there is an edge and no line.
            line.max(0.3 * throughout(&|p| sign * (p[at + 1] - p[at - 1])))
        };
        in_polarity(1.0).max(in_polarity(-1.0))
    })
}

/// An offset for each cell, on strong responses, bending little and staying near the guess.
fn smoothest_path(profiles: &[[f32; OFFSETS]; 9]) -> [usize; 9] {
    let best = |score: &dyn Fn(usize) -> f32| {
        (0..OFFSETS).max_by(|&a, &b| score(a).total_cmp(&score(b))).unwrap_or(REACH)
    };
    let bend = |a: usize, b: usize| 0.15 * a.abs_diff(b).pow(2) as f32;
    let mut totals = [0.0; OFFSETS];
    let mut came_from = [[0; OFFSETS]; 9];
    for (profile, from) in profiles.iter().zip(&mut came_from) {
        *from = from_fn(|to| best(&|from| totals[from] - bend(from, to)));
        totals = from_fn(|to| {
            let gain = (profile[to] / 2.0).ln_1p() - 0.1 * bend(to, REACH);
            totals[from[to]] - bend(from[to], to) + gain
        });
    }
    let mut path = [best(&|last| totals[last]); 9];
    for cell in (1..9).rev() {
        path[cell - 1] = came_from[cell][path[cell]];
    }
    path
}

/// The lines that were found near a guess.
pub struct Ruling<'a> {
    picture: &'a Picture,
    guess: Mesh,
    /// The upright lines, then the level ones.
    lines: [[Line; 10]; 2],
}

fn follow(picture: &Picture, guess: &Mesh, axis: usize, across: f32) -> Line {
    let level = picture.level_for(guess.pitch() / UNIT);
    let seen = |across, along| {
        guess.at(if axis == 0 { point(across, along) } else { point(along, across) })
    };
    let mut line = Line::follow(across, &|a, b| lightness(level.colour(seen(a, b))));
    for (cell, strength) in line.strengths.iter_mut().enumerate() {
        if !picture.contains(seen(across, cell as f32 + 0.5)) {
            *strength = 0.0;
        }
    }
    line
}

impl<'a> Ruling<'a> {
    pub fn near(picture: &'a Picture, guess: Mesh) -> Self {
        let lines = from_fn(|axis| from_fn(|i| follow(picture, &guess, axis, i as f32)));
        Self { picture, guess, lines }
    }

    /// The guess, moved onto the lines.
    pub fn mesh(&self) -> Mesh {
        Mesh::from_fn(|place: Point| {
            let (column, row) = (place.x as usize, place.y as usize);
            let [upright, level] = &self.lines;
            self.guess
                .at(place + point(upright[column].offset_at(row), level[row].offset_at(column)))
        })
    }

    /// Looks again from where the lines led: once from a flat board, which forgets any line that
    /// went astray, and once more to follow the paper's curve.
    pub fn refined(&self) -> Option<Self> {
        let flat = Self::near(self.picture, self.mesh().flattened()?);
        Some(flat.mesh()).filter(Mesh::is_unfolded).map(|bent| Self::near(self.picture, bent))
    }

    /// Higher for a better guess. Heavy lines around the boxes tell a board from the same
    /// board slipped by a row onto a keypad, and even cells from one that spans two boards.
    pub fn score(&self) -> f32 {
        let one_way = |lines: &[Line; 10]| {
            let present =
                |i: usize| lines[i].share_present() * if i.is_multiple_of(9) { 0.5 } else { 1.0 };
            let weight = |which: &[usize]| {
                which.iter().map(|&i| lines[i].weight).sum::<f32>() / which.len() as f32
            };
            let boxes = weight(&[3, 6]) - weight(&[1, 2, 4, 5, 7, 8]);
            (0..10).map(present).sum::<f32>() + (2.0 * boxes).clamp(-1.5, 1.5)
        };
        self.lines.iter().map(one_way).sum::<f32>() - 10.0 * self.mesh().unevenness()
    }

    /// Whether every inner line is there, and every row and column is divided by them.
    pub fn is_whole(&self) -> bool {
        self.lines.iter().all(|lines| {
            let inner = &lines[1..9];
            let divided = |cell: usize| inner.iter().map(|line| line.presence()[cell]).sum::<f32>();
            inner.iter().all(|line| line.share_present() > 0.4)
                && (0..9).all(|cell| divided(cell) > 3.5)
                && (0..9).map(divided).sum::<f32>() > 0.75 * 72.0
        })
    }
}
