//! The finders: a few general searches, each serving several named techniques.

mod intersections;
mod singles;
mod subsets;

use std::ops::ControlFlow::Continue;

use nineset_proof::Technique::{self, *};

use crate::sink::{Flow, Sink};
use crate::view::View;

/// Reports the uses of the sink's technique.
pub fn find(view: &View, sink: &mut Sink) -> Flow {
    let technique = sink.technique;
    let size_in = |sizes: [Technique; 8]| sizes.iter().position(|&t| t == technique).map(|i| i + 1);
    match technique {
        FullHouse => singles::full_houses(view, sink),
        HiddenSingle => singles::hidden(view, sink),
        NakedSingle => singles::naked(view, sink),
        Pointing | Claiming => intersections::find(view, sink),
        _ => match (size_in(Technique::PURGE), size_in(Technique::ISOLATE)) {
            (Some(size), _) => subsets::naked(view, size, sink),
            (_, Some(size)) => subsets::hidden(view, size, sink),
            _ => Continue(()),
        },
    }
}
