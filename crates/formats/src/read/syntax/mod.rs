//! What many formats are made of.

pub mod cells;
pub mod clean;
pub mod json;
pub mod marks;
pub mod packed;
pub mod tokens;
pub mod xml;
