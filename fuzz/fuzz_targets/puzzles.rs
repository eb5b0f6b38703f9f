//! Any bytes give puzzles or messages, and what is read survives being written.
#![no_main]

use nineset_formats::{Format, Reader, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let items: Vec<_> = Reader::new(bytes).collect();
    assert!(!items.is_empty());
    for item in items.iter().take(3) {
        match item {
            Err(error) => assert!(!error.to_string().contains('\n') && error.cells().len() <= 81),
            Ok(entry) => {
                let format =
                    [Format::Grid, Format::Sdk, Format::Csv, Format::Hodoku][bytes.len() % 4];
                let text = format.write(&entry.position(), entry.title());
                let back: Vec<_> =
                    read(&text).map(|item| item.map(|entry| entry.givens())).collect();
                assert_eq!(back, [Ok(entry.givens())], "{text}");
            }
        }
    }
});
