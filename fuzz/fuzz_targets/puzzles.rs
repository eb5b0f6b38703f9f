//! Any bytes give puzzles or messages, and what is read survives being written.
#![no_main]

use nineset_formats::{Format, Reader, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let items: Vec<_> = Reader::new(bytes).collect();
    assert!(!items.is_empty());
    for item in items.iter().take(3) {
        match item {
            Err(error) => {
                let message = error.to_string();
                assert!(message.len() < 400 && !message.contains(char::is_control), "{message}");
                assert!(error.cells().len() <= 81);
            }
            Ok(entry) => {
                use Format::{Csv, Grid, Hodoku, Ipuz, Sdk, Svg};
                let format = [Grid, Sdk, Csv, Hodoku, Ipuz, Svg][bytes.len() % 6];
                let text = format.write(&entry.position(), entry.title());
                let back: Vec<_> =
                    read(&text).map(|item| item.map(|entry| entry.givens())).collect();
                assert_eq!(back, [Ok(entry.givens())], "{text}");
            }
        }
    }
});
