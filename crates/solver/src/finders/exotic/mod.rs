//! The patterns of the hardest puzzles.

mod exhaust;
pub mod exocet;
pub mod locked_sets;
pub mod tridagon;
