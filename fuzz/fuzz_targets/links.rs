//! Any link gives a position or a message, and a position's own link gives it back.
//!
//! The input is tried as it is after each site's prefix, which exercises the decompressors, and
//! also compressed, which exercises what reads their output.
#![no_main]

use data_encoding::BASE32HEX_NOPAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use nineset_formats::link::{decode_notes, decode_progress, encode_notes, encode_progress};
use nineset_formats::{Site, read};

const PREFIXES: [&str; 8] = [
    "https://example.org/#p=",
    "https://www.sudokuwiki.org/sudoku.htm?bd=",
    "https://sudokuexchange.com/play/?s=",
    "https://f-puzzles.com/?load=",
    "https://sudokupad.app/",
    "https://sudokupad.app/scl",
    "SCv7_32_",
    "3x3:",
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    let lz = lz_str::compress_to_base64(text);
    let zlib = BASE32HEX_NOPAD.encode(&compress_to_vec_zlib(text.as_bytes(), 1));
    let packed =
        [(3, &lz), (5, &lz), (6, &zlib)].map(|(at, payload)| PREFIXES[at].to_owned() + payload);
    for link in PREFIXES.map(|prefix| prefix.to_owned() + text).into_iter().chain(packed) {
        for entry in read(&link).flatten().take(2) {
            let (givens, position, marks) = (entry.givens(), entry.position(), entry.marks());
            if let Some(progress) = encode_progress(&position) {
                assert_eq!(decode_progress(&givens, &progress).as_ref(), Ok(&position));
            }
            if let Some(notes) = encode_notes(&givens, &marks) {
                assert_eq!(decode_notes(&givens, &notes).as_ref(), Ok(&marks));
            }
            let back = read(&Site::SudokuWiki.link(&position, &marks, None)).next();
            assert_eq!(back.unwrap().unwrap().position().grid(), position.grid());
        }
    }
});
