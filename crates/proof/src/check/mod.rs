//! The checker. It works out what a proof establishes and compares that with what the step claims.

mod board;
mod chain;
mod colouring;
mod cover;
mod deduction;
mod derivation;
mod path;
mod refusal;
mod shape;
mod uniqueness;

pub use deduction::check_deduction;
pub use path::{Checker, check_path, check_reason};
pub use refusal::{PathRefusal, Refusal};
pub use uniqueness::Uniqueness;
