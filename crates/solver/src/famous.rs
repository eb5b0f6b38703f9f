use nineset_grid::Grid;

/// A well-known hard puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Famous {
    /// What it is called.
    pub name: &'static str,
    /// Who made it.
    pub maker: &'static str,
    /// How deep contradiction over singles must nest to finish it.
    pub depth: usize,
    /// Its 81 cells, with `.` for a blank.
    pub givens: &'static str,
}

impl Famous {
    /// Its givens as a grid.
    pub fn grid(&self) -> Grid {
        self.givens.parse().unwrap_or_default()
    }
}

/// The puzzles that stand for the monster level, which is too rare to generate.
pub const FAMOUS: &[Famous] = &[
    Famous {
        name: "AI Escargot",
        maker: "Arto Inkala",
        depth: 2,
        givens: "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
    },
    Famous {
        name: "Inkala 2012",
        maker: "Arto Inkala",
        depth: 2,
        givens: "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    },
    Famous {
        name: "Easter Monster",
        maker: "JPF",
        depth: 2,
        givens: "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
    },
    Famous {
        name: "Golden Nugget",
        maker: "tarek",
        depth: 2,
        givens: ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
    },
    Famous {
        name: "Loki",
        maker: "mith",
        depth: 3,
        givens: "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..",
    },
];
