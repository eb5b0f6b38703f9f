//! `engine JOB`: [`nineset_bench::run`] from standard input to standard output.

use std::io::{self, Write};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let job = std::env::args().nth(1).ok_or("usage: engine JOB < LINES")?;
    let output = nineset_bench::run(&job, &io::read_to_string(io::stdin())?)?;
    Ok(io::stdout().write_all(output.as_bytes())?)
}
