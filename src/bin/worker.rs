//! The worker, which does the page's long work. `nineset-jobs` has its requests and replies.

mod serve;

fn main() {
    serve::serve(async |request: &[u8], progress: &mut dyn FnMut(f32)| {
        nineset_jobs::answer(request, progress)
    });
}
