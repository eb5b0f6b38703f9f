//! Any link gives a position or a message, and a position's own link gives it back.
#![no_main]

use nineset_formats::link::{decode_progress, encode_progress};
use nineset_formats::read;

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    for entry in read(&format!("https://example.org/#p={fragment}")).flatten() {
        let position = entry.position();
        if let Some(progress) = encode_progress(&position) {
            assert_eq!(decode_progress(&entry.givens(), &progress), Ok(position));
        }
    }
});
