//! A pool of workers. No job waits for another, and a busy worker is cancelled by ending it.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use nineset_jobs::{READY, Request, Task};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};
use yew::Callback;

const MOST_IDLE: usize = 2;
const TRIES: u8 = 3;
/// A worker that never loads, or has been killed, says nothing; only silence shows it.
const MILLISECONDS_TO_LOAD: u32 = 30_000;
const MILLISECONDS_TO_ACKNOWLEDGE: u32 = 3_000;

/// News of a job.
#[derive(Debug, Clone, PartialEq)]
pub enum Update<Reply> {
    /// It is this far on, from 0 to 1.
    Progress(f32),
    /// It is done.
    Done(Reply),
    /// It failed, on fresh workers too.
    Failed,
}

/// Work under way. Dropping this cancels it, and no more news of it is sent.
#[derive(Debug)]
#[must_use = "dropping a job cancels it"]
pub struct Job(u32);

/// Starts a task on an idle worker, or on a new one.
pub fn start<T: Task>(task: T, notify: Callback<Update<T::Reply>>) -> Job {
    let decode = |update: Update<Vec<u8>>| match update {
        Update::Progress(done) => Update::Progress(done),
        Update::Done(bytes) => postcard::from_bytes(&bytes).map_or(Update::Failed, Update::Done),
        Update::Failed => Update::Failed,
    };
    submit(&task.into_request(), notify.reform(decode))
}

/// Loads a worker before it is needed.
pub fn warm_up() {
    POOL.with_borrow_mut(|pool| pool.idle_thread().is_some());
}

struct Work {
    job: u32,
    request: Vec<u8>,
    notify: Callback<Update<Vec<u8>>>,
    tries: u8,
}

struct Thread {
    id: u32,
    worker: Worker,
    is_ready: bool,
    work: Option<Work>,
    watchdog: Option<Timeout>,
    _listeners: [EventListener; 2],
}

#[derive(Default)]
struct Pool {
    threads: Vec<Thread>,
    last_id: u32,
}

thread_local! {
    static POOL: RefCell<Pool> = RefCell::default();
}

impl Pool {
    fn next_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    fn idle_thread(&mut self) -> Option<&mut Thread> {
        if self.threads.iter().all(|thread| thread.work.is_some()) {
            let thread = Thread::spawn(self.next_id())?;
            self.threads.push(thread);
        }
        self.threads.iter_mut().find(|thread| thread.work.is_none())
    }

    fn thread(&mut self, id: u32) -> Option<&mut Thread> {
        self.threads.iter_mut().find(|thread| thread.id == id)
    }

    fn end(&mut self, id: u32) {
        self.threads.retain(|thread| thread.id != id);
    }

    fn finish(&mut self, id: u32) -> Option<Work> {
        let done = self.thread(id)?.work.take();
        // Work that waits for a worker to load can start here at once.
        let mut loading = self.threads.iter_mut().filter(|thread| !thread.is_ready);
        if let Some(waiting) = loading.find_map(|thread| thread.work.take()) {
            let thread = self.thread(id)?;
            thread.work = Some(waiting);
            thread.post_work();
        } else if self.threads.iter().filter(|thread| thread.work.is_none()).count() > MOST_IDLE {
            self.end(id);
        }
        done
    }
}

impl Thread {
    fn spawn(id: u32) -> Option<Self> {
        let worker = Worker::new("./worker_loader.js").ok()?;
        let listeners = [
            EventListener::new(&worker, "message", move |event| {
                receive(id, &event.unchecked_ref::<MessageEvent>().data());
            }),
            EventListener::new(&worker, "error", move |_| restart(id)),
        ];
        let watchdog = Some(Timeout::new(MILLISECONDS_TO_LOAD, move || restart(id)));
        Some(Self { id, worker, is_ready: false, work: None, watchdog, _listeners: listeners })
    }

    fn post_work(&mut self) {
        if let (true, Some(work), id) = (self.is_ready, &self.work, self.id) {
            self.worker.post_message(&Uint8Array::from(work.request.as_slice())).ok();
            self.watchdog = Some(Timeout::new(MILLISECONDS_TO_ACKNOWLEDGE, move || restart(id)));
        }
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        POOL.with_borrow_mut(|pool| {
            pool.threads.retain_mut(|thread| {
                let was_mine = thread.work.take_if(|work| work.job == self.0).is_some();
                !(was_mine && thread.is_ready)
            });
        });
    }
}

fn submit(request: &Request, notify: Callback<Update<Vec<u8>>>) -> Job {
    let job = POOL.with_borrow_mut(Pool::next_id);
    let request = postcard::to_allocvec(request).unwrap_or_default();
    assign(Work { job, request, notify, tries: 0 });
    Job(job)
}

fn assign(work: Work) {
    let notify = work.notify.clone();
    let assigned = POOL.with_borrow_mut(|pool| {
        let thread = (work.tries < TRIES).then(|| pool.idle_thread())??;
        thread.work = Some(Work { tries: work.tries + 1, ..work });
        thread.post_work();
        Some(())
    });
    if assigned.is_none() {
        notify.emit(Update::Failed);
    }
}

fn restart(id: u32) {
    let work = POOL.with_borrow_mut(|pool| {
        let work = pool.thread(id)?.work.take();
        pool.end(id);
        work
    });
    work.into_iter().for_each(assign);
}

fn receive(id: u32, message: &JsValue) {
    if message.is_string() && message != READY {
        return restart(id);
    }
    let news = POOL.with_borrow_mut(|pool| {
        let thread = pool.thread(id)?;
        thread.watchdog = None;
        if message.is_string() {
            thread.is_ready = true;
            thread.post_work();
            None
        } else if let Some(done) = message.as_f64() {
            Some((thread.work.as_ref()?.notify.clone(), Update::Progress(done as f32)))
        } else {
            Some((pool.finish(id)?.notify, Update::Done(Uint8Array::new(message).to_vec())))
        }
    });
    if let Some((notify, update)) = news {
        notify.emit(update);
    }
}
