//! The system's clock, which can be set, and a steady one, which cannot.

use nineset_habit::Day;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// Milliseconds since the page was loaded.
pub fn steady_now() -> u64 {
    gloo::utils::window().performance().map_or(0, |performance| performance.now() as u64)
}

/// The date of a time where the player is.
pub fn day_of(time: u64) -> Day {
    let date = js_sys::Date::new(&(time as f64).into());
    Day(((date.get_time() / 60_000.0 - date.get_timezone_offset()) / (24.0 * 60.0)) as u32)
}

/// The date where the player is.
pub fn today() -> Day {
    day_of(now())
}
