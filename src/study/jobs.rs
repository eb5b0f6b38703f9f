//! What lessons, practice and the rule lab ask of the worker.

pub use nineset_study::{Reply, Request, answer};
