//! The last resort: suppose a candidate, follow singles to a contradiction, remove it.

mod depth;
mod tableau;

pub use depth::depth;
