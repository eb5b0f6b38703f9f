//! Works through a source on several threads, and prints the answers in order, in bounded memory.
//!
//! One thread reads, so that a silent pipe holds up no worker. Each worker takes about a
//! millisecond of items at a time and hands back those it has not reached by then, so quick puzzles
//! share the cost of locking and slow ones spread over the cores.

mod console;
mod printer;
mod queue;

use std::process::ExitCode;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

pub use console::{Console, print};
pub use printer::Answers;
use printer::Printer;
use queue::{Queue, Run};

const TURN: Duration = Duration::from_millis(1);
const MOST_PER_TURN: usize = 1024;
const MOST_THREADS: usize = 1024;

/// Where items come from.
pub trait Source: Send + 'static {
    type Item: Send + 'static;

    /// One or more items, waiting only for the first; `None` at the end.
    fn next_batch(&mut self) -> Option<Vec<Self::Item>>;

    /// About how many items there are in all, for the progress bar.
    fn expected(&self) -> Option<u64>;

    /// Whether someone is typing the items, and so wants no progress bar in the way.
    fn is_typed(&self) -> bool {
        false
    }
}

impl Source for std::ops::Range<u64> {
    type Item = u64;

    fn next_batch(&mut self) -> Option<Vec<u64>> {
        Some(self.take(MOST_PER_TURN).collect()).filter(|batch: &Vec<u64>| !batch.is_empty())
    }

    fn expected(&self) -> Option<u64> {
        Some(self.end)
    }
}

/// Calls `work` on every item, prints what it writes, and gives the exit status.
pub fn run<S: Source>(
    mut source: S,
    threads: usize,
    work: impl Fn(S::Item, &mut Answers) + Sync,
) -> ExitCode {
    let threads = threads.min(MOST_THREADS);
    let printer = Arc::new(Printer::new(!source.is_typed()));
    let queue = Arc::new(Queue::new(4 * threads));
    let (to_fill, to_inform) = (queue.clone(), printer.clone());
    // Never joined: when the output closes, it may be waiting for input that will not come.
    thread::spawn(move || {
        let _ends_input = OnExit(|| to_fill.end());
        while let Some(batch) = source.next_batch() {
            to_inform.expect(source.expected());
            if !to_fill.push(batch) {
                break;
            }
        }
    });
    let take_turns = || {
        let _frees_others = OnExit(|| {
            if thread::panicking() {
                queue.stop();
                printer.close();
            }
        });
        let mut size = 1;
        while let Some(run) = queue.take(size) {
            size = take_turn(run, &work, &queue, &printer);
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // Fewer threads than asked for still do all the work.
            let _ = thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, take_turns);
        }
        take_turns();
    });
    printer.finish()
}

/// Answers items until the turn is over, and says how many to take next time.
fn take_turn<T>(
    mut run: Run<T>,
    work: impl Fn(T, &mut Answers),
    queue: &Queue<T>,
    printer: &Printer,
) -> usize {
    let start = Instant::now();
    let mut answers = Answers::starting_at(run.first);
    let mut is_over = false;
    while !is_over && let Some(item) = run.items.pop_front() {
        work(item, &mut answers);
        answers.count_one();
        is_over = start.elapsed() > TURN;
    }
    let done = answers.next() - run.first;
    run.first = answers.next();
    queue.hand_back(run);
    printer.count(done);
    if !printer.deliver(answers) {
        queue.stop();
    }
    (done as usize * if is_over { 1 } else { 2 }).min(MOST_PER_TURN)
}

struct OnExit<F: Fn()>(F);

impl<F: Fn()> Drop for OnExit<F> {
    fn drop(&mut self) {
        self.0();
    }
}
