//! The worker.

fn main() {
    nineset_app::worker::serve();
}
