//! The worker, which does the page's long work. `nineset-jobs` has its requests and replies.

mod serve;

fn main() {
    serve::serve(nineset_jobs::answer);
}
