//! `convert --to svg`: one picture for the whole input, since pictures cannot follow each other in a file.

use std::process::ExitCode;

use nineset_formats::svg_of_all;
use nineset_grid::text::counted;

use crate::arguments::Inputs;
use crate::input::{Chain, Puzzles};
use crate::stream::{Console, Source};

const MOST_IN_A_PICTURE: usize = 1000;

pub fn picture(inputs: Inputs) -> ExitCode {
    let console = Console::new();
    let mut source = Chain::<Puzzles>::new(inputs.inputs);
    let puzzles = std::iter::from_fn(|| source.next_batch()).flatten().filter_map(|item| {
        item.map_err(|unreadable| console.print(|out| out.fail(unreadable.message))).ok()
    });
    let entries: Vec<_> = puzzles.take(MOST_IN_A_PICTURE + 1).collect();
    console.print(|out| match entries.len() {
        0 => {}
        1..=MOST_IN_A_PICTURE => out.bytes(svg_of_all(&entries).as_bytes()),
        _ => out.fail(format!(
            "one picture holds at most {}; split the list",
            counted(MOST_IN_A_PICTURE, "puzzle")
        )),
    });
    console.finish()
}
