//! Nineset in the browser: a thin Yew skin over `nineset-game`, and the worker that thinks for it.

mod app;
pub mod browser;
mod dialogs;
mod exchange;
pub mod parts;
mod play;
mod study;
pub mod worker;

pub use app::App;

/// Smaller and quicker than the standard allocator for WebAssembly.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
