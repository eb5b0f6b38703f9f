//! Puts answers back in order, and prints them, their messages and the progress bar.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde::Serialize;

/// Workers pause when this many bytes wait behind one slow puzzle.
const MOST_WAITING: usize = 8 << 20;
/// A quick run shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(400);

/// The output for some items in a row.
pub struct Answers {
    first: u64,
    next: u64,
    text: Vec<u8>,
    /// Each message, and how much of the text comes before it.
    messages: Vec<(usize, String)>,
    has_failed: bool,
}

impl Answers {
    pub(super) fn starting_at(first: u64) -> Self {
        Self { first, next: first, text: Vec::new(), messages: Vec::new(), has_failed: false }
    }

    pub(super) fn count_one(&mut self) {
        self.next += 1;
    }

    pub(super) fn next(&self) -> u64 {
        self.next
    }

    pub fn line(&mut self, line: impl Display) {
        // Writing to memory cannot fail.
        let _ = writeln!(self.text, "{line}");
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.text.extend_from_slice(bytes);
    }

    pub fn json(&mut self, value: &impl Serialize) {
        if let Err(error) = serde_json::to_writer(&mut self.text, value) {
            self.fail(format!("cannot write JSON: {error}"));
        }
        self.text.push(b'\n');
    }

    /// Sets an answer of several lines off from the one before it.
    pub fn separate(&mut self) {
        if self.next > 0 {
            self.text.push(b'\n');
        }
    }

    /// Adds a message for standard error.
    pub fn note(&mut self, message: String) {
        self.messages.push((self.text.len(), message));
    }

    /// Adds a message, and makes the exit status 1.
    pub fn fail(&mut self, message: String) {
        self.note(message);
        self.refuse();
    }

    /// Makes the exit status 1.
    pub fn refuse(&mut self) {
        self.has_failed = true;
    }

    fn print(&self) -> io::Result<()> {
        let mut output = io::stdout().lock();
        let mut printed = 0;
        for (at, message) in &self.messages {
            output.write_all(&self.text[printed..*at])?;
            complain(message);
            printed = *at;
        }
        output.write_all(&self.text[printed..])?;
        output.flush()
    }
}

pub(super) struct Printer {
    state: Mutex<State>,
    has_printed: Condvar,
    bar: Option<ProgressBar>,
    start: Instant,
}

#[derive(Default)]
struct State {
    waiting: BTreeMap<u64, Answers>,
    waiting_bytes: usize,
    printed: u64,
    has_failed: bool,
    is_closed: bool,
}

impl Printer {
    pub fn new(may_show_bar: bool) -> Self {
        let bar = (may_show_bar && io::stderr().is_terminal()).then(ProgressBar::hidden);
        Self { state: Mutex::default(), has_printed: Condvar::new(), bar, start: Instant::now() }
    }

    pub fn expect(&self, total: Option<u64>) {
        self.bar.iter().zip(total).for_each(|(bar, total)| bar.set_length(total));
    }

    /// Prints the answers as soon as all earlier ones are out. False once the output is closed.
    pub fn deliver(&self, answers: Answers) -> bool {
        // Beside its text, each waiting run has its own record.
        let weight =
            |answers: &Answers| answers.text.capacity() + 200 * (1 + answers.messages.len());
        let mut state = self.lock();
        let end = answers.next;

        state.waiting_bytes += weight(&answers);
        state.waiting.insert(answers.first, answers);
        while let (printed, false) = (state.printed, state.is_closed)
            && let Some(answers) = state.waiting.remove(&printed)
        {
            let result = match &self.bar {
                Some(bar)
                    if !answers.messages.is_empty()
                        || !answers.text.is_empty() && io::stdout().is_terminal() =>
                {
                    bar.suspend(|| answers.print())
                }
                _ => answers.print(),
            };
            state.waiting_bytes -= weight(&answers);
            state.printed = answers.next;
            state.is_closed = result.is_err();
            state.has_failed |= answers.has_failed | is_failure(result);
            self.has_printed.notify_all();
        }
        // Whoever has just printed does not wait, so someone is always free for the earliest item.
        let must_wait = |state: &mut State| {
            state.printed < end && state.waiting_bytes > MOST_WAITING && !state.is_closed
        };
        !self
            .has_printed
            .wait_while(state, must_wait)
            .unwrap_or_else(PoisonError::into_inner)
            .is_closed
    }

    pub fn close(&self) {
        self.lock().is_closed = true;
        self.has_printed.notify_all();
    }

    pub fn finish(&self) -> ExitCode {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
        ExitCode::from(u8::from(self.lock().has_failed))
    }

    /// Shows a share from 0 to 1 in place of the count of puzzles.
    pub fn show_share(&self, done: f32) {
        let Some(bar) = &self.bar else { return };
        self.reveal(bar, "{wide_bar} {percent}% of this round");
        bar.set_length(1000);
        bar.set_position((done * 1000.0) as u64);
    }

    /// Counts puzzles as they are answered, which may be long before they can be printed.
    pub fn count(&self, answered: u64) {
        let Some(bar) = &self.bar else { return };
        self.reveal(
            bar,
            match bar.length() {
                Some(_) => "{wide_bar} {human_pos} puzzles, {eta} left",
                None => "{spinner} {human_pos} puzzles in {elapsed}",
            },
        );
        bar.inc(answered);
    }

    fn reveal(&self, bar: &ProgressBar, template: &str) {
        if bar.is_hidden()
            && self.start.elapsed() > BAR_DELAY
            && let Ok(style) = ProgressStyle::with_template(template)
        {
            bar.set_style(style);
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Reports a failed write. A closed pipe is none: its reader has all that it wanted.
fn is_failure(result: io::Result<()>) -> bool {
    let error = result.err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe);
    error.inspect(|error| complain(&format!("cannot write: {error}"))).is_some()
}

pub fn complain(message: &str) {
    // With standard error gone too, there is no one left to tell.
    let _ = io::stderr().write_all(format!("nineset: {message}\n").as_bytes());
}
