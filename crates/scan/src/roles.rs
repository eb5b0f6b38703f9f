//! Tells the givens from the player's digits: by handwriting, colour, weight or ground.

use std::array::from_fn;

use nineset_grid::{Cell, CellSet, DigitSet, Grid};

use crate::cells::{Sight, UNTHINKABLE};
use crate::norms::FEWEST_GIVENS;
use crate::patch::{difference, median};

/// For each cell, the log odds that its digit is the player's.
pub type Odds = [f32; 81];

pub fn tell(sights: &[Sight; 81], is_screen: bool) -> Odds {
    let digits = Grid::from_fn(|cell| sights[cell.index()].digit());
    let looks = Looks { sights, digits, is_screen };
    let mut odds = looks.by_handwriting();
    let mut printed: CellSet = digits.filled().filter(|cell| odds[cell.index()] < 0.0).collect();
    // An app may draw every digit as if by hand.
    if printed.len() < FEWEST_GIVENS - 5 {
        (odds, printed) = ([-UNTHINKABLE; 81], digits.filled());
    }
    // Colour speaks first, unless all that it has found may be highlights.
    let split = match looks.by_colour(printed) {
        Some(split) if split.givens | split.unclear != printed => Some(split),
        weak => looks.by_weight(printed).or_else(|| looks.by_ground(printed)).or(weak),
    };
    if let Some(Split { givens, unclear }) = split {
        for cell in printed {
            let sureness = if unclear.contains(cell) { 0.5 } else { UNTHINKABLE };
            odds[cell.index()] = if givens.contains(cell) { -sureness } else { sureness };
        }
    }
    odds
}

struct Split {
    givens: CellSet,
    unclear: CellSet,
}

struct Looks<'a> {
    sights: &'a [Sight; 81],
    digits: Grid,
    is_screen: bool,
}

/// The cells opposite these, through the centre. Most puzzles' givens are their own opposites.
fn opposites(cells: CellSet) -> CellSet {
    cells.map(|cell| Cell::at(80 - cell.index())).collect()
}

/// Groups cells so that any two that are alike are together. The largest group comes first.
fn groups(mut cells: CellSet, are_alike: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let mut groups = Vec::new();
    while let Some(first) = cells.first() {
        let (mut group, mut added) = (CellSet::EMPTY, CellSet::of(first));
        while !added.is_empty() {
            group |= added;
            cells -= added;
            added = cells.filter(|&a| added.into_iter().any(|b| are_alike(a, b))).collect();
        }
        groups.push(group);
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}

impl Looks<'_> {
    fn sight(&self, cell: Cell) -> &Sight {
        &self.sights[cell.index()]
    }

    fn typical(&self, cells: CellSet, measure: impl Fn(&Sight) -> f32) -> f32 {
        median(cells.map(|cell| measure(self.sight(cell))))
    }

    /// Whether these cells alone have one solution.
    fn is_puzzle(&self, cells: CellSet) -> bool {
        let grid = Grid::from_fn(|cell| self.digits[cell].filter(|_| cells.contains(cell)));
        cells.len() >= FEWEST_GIVENS && nineset_search::count(&grid, 2) == 1
    }

    /// The networks' verdict on each digit, weighed with its likeness to the rest of the board's
    /// print and handwriting.
    fn by_handwriting(&self) -> Odds {
        let traits = |sight: &Sight| {
            let hue =
                |i: usize| (sight.ink.tone[i] - sight.ground[i]) / sight.ink.contrast.max(1.0);
            let depth =
                (sight.ink.contrast / sight.ground[0].max(sight.ink.tone[0]).max(1.0)).ln_1p();
            [hue(1), hue(2), depth, sight.ink.size.max(0.1).ln()]
        };
        let strangeness = |sight: &Sight, group: CellSet| -> f32 {
            let one = |(i, least_spread): (usize, f32)| {
                let middle = self.typical(group, |other| traits(other)[i]);
                let spread = self.typical(group, |other| (traits(other)[i] - middle).abs());
                let spread = 1.5 * spread + least_spread;
                // Heavy tails, since glare and shadow make outliers.
                2.5 * (((traits(sight)[i] - middle) / spread).powi(2) / 4.0).ln_1p()
                    + (spread / least_spread).ln()
            };
            [0.02, 0.02, 0.02, 0.03].into_iter().enumerate().map(one).sum()
        };
        let those = |is_wanted: fn(f32) -> bool| -> CellSet {
            self.digits.filled().filter(|&cell| is_wanted(self.sight(cell).written)).collect()
        };
        let (printed, written) = (those(|odds| odds < 0.0), those(|odds| odds > 2.5));
        self.sights.each_ref().map(|sight| {
            let unlike_print = strangeness(sight, printed);
            // With no handwriting to be like, odd ink may only be an app's second colour.
            let likeness = match written.len() {
                ..4 => (unlike_print - 10.0).min(0.0),
                _ => unlike_print - strangeness(sight, written),
            };
            sight.written + likeness.clamp(-8.0, 8.0)
        })
    }

    fn by_colour(&self, cells: CellSet) -> Option<Split> {
        // Thin strokes never reach their full tone, and on paper the light varies.
        let lightness_counts = if self.is_screen { 0.35 } else { 0.1 };
        let colour = |cell| {
            let [lightness, blueness, redness] = self.sight(cell).ink.tone;
            [lightness * lightness_counts, blueness, redness]
        };
        let apart = |a, b| difference(colour(a), colour(b));
        let mut groups = groups(cells, |a, b| apart(a, b) < 8.0);
        // A few strays near a large group belong to it.
        for stray in (1..groups.len()).rev() {
            let gap = |group: &CellSet| {
                let pairs = group.flat_map(|a| groups[stray].map(move |b| (a, b)));
                pairs.map(|(a, b)| apart(a, b)).fold(f32::INFINITY, f32::min)
            };
            let nearest = (0..stray).min_by(|&a, &b| gap(&groups[a]).total_cmp(&gap(&groups[b])));
            if let Some(near) =
                nearest.filter(|&i| groups[stray].len() <= 4 && gap(&groups[i]) < 17.0)
            {
                let strays = groups.remove(stray);
                groups[near] |= strays;
            }
        }
        let (&[first, second, ..], true) =
            (&groups[..], self.is_screen || groups.get(1)?.len() > 3)
        else {
            return None;
        };
        let givens = self.likelier_givens(first, second)?;
        // The selected cell, a highlighted digit or a mistake has a colour that hides its role.
        let is_highlight = |group: &CellSet| {
            let digits: DigitSet = group.filter_map(|cell| self.digits[cell]).collect();
            digits.len() == 1 || group.len() <= 2 && groups.len() > 2
        };
        let others = groups.iter().copied().filter(|&group| group != givens);
        let unclear: CellSet = others.filter(is_highlight).flatten().collect();
        let split = self.settled(givens, unclear);
        (self.is_screen || self.is_puzzle(split.givens)).then_some(split)
    }

    /// Of two groups, the one that makes a puzzle and looks plainer, stronger and heavier.
    fn likelier_givens(&self, a: CellSet, b: CellSet) -> Option<CellSet> {
        let merit = |&group: &CellSet| {
            let colourful = self.typical(group, |sight| sight.ink.tone[1].hypot(sight.ink.tone[2]));
            let strength = self.typical(group, |sight| sight.ink.contrast * sight.ink.weight);
            let symmetric = (group & opposites(group)).len() * 10 >= group.len() * 9;
            2.0 * f32::from(self.is_puzzle(group)) + f32::from(symmetric) / 2.0 + strength.ln()
                - colourful / 25.0
        };
        let large = [a, b].into_iter().filter(|group| group.len() >= FEWEST_GIVENS - 3);
        large.max_by(|a, b| merit(a).total_cmp(&merit(b)))
    }

    /// Gives the unclear cells a role: by symmetry, or else by what the puzzle needs.
    fn settled(&self, givens: CellSet, unclear: CellSet) -> Split {
        let opposite = opposites(givens);
        let is_symmetric = (opposite - givens - unclear).is_empty();
        let mut joined = if is_symmetric { unclear & opposite } else { CellSet::EMPTY };
        if !self.is_puzzle(givens | joined) && self.is_puzzle(givens | unclear) {
            joined = unclear;
            for cell in unclear {
                if self.is_puzzle(givens | joined.without(cell)) {
                    joined.remove(cell);
                }
            }
        }
        Split { givens: givens | joined, unclear }
    }

    fn by_weight(&self, cells: CellSet) -> Option<Split> {
        let weight = |cell| self.sight(cell).ink.weight;
        let groups = groups(cells, |a, b| (weight(a) / weight(b)).ln().abs() < 0.1);
        let (&[first, second, ..], true) = (&groups[..], self.is_screen) else { return None };
        let [heavy, light] = [first, second].map(|group| median(group.map(weight)));
        let givens: CellSet = cells.filter(|&cell| weight(cell) > (heavy + light) / 2.0).collect();
        let is_clear = (heavy / light).ln().abs() > 0.25 && self.is_puzzle(givens);
        is_clear.then_some(Split { givens, unclear: CellSet::EMPTY })
    }

    /// Some apps set givens on a ground of their own; the player's digits have that of the blanks.
    fn by_ground(&self, cells: CellSet) -> Option<Split> {
        let apart = |a, b| difference(self.sight(a).ground, self.sight(b).ground);
        let blanks = !self.digits.filled();
        let from_blanks: [f32; 81] = from_fn(|i| {
            blanks.map(|blank| apart(Cell::at(i), blank)).fold(f32::INFINITY, f32::min)
        });
        let tolerance = if self.is_screen { 3.0 } else { 7.0 };
        let tinted: CellSet = cells.filter(|cell| from_blanks[cell.index()] > tolerance).collect();
        let is_lone =
            |&cell: &Cell| tinted.without(cell).all(|other| apart(cell, other) > tolerance);
        let unclear: CellSet = tinted.filter(is_lone).collect();
        let split = self.settled(tinted - unclear, unclear);
        (!blanks.is_empty() && self.is_puzzle(split.givens)).then_some(split)
    }
}
