//! Turns bytes into text.
//!
//! The decoders of `encoding_rs` bring the tables of every encoding with them, 130 kB of the page's
//! download, so it only reads the byte-order mark.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use yore::code_pages::CP1252;

use crate::error::Fault;

const UTF_32BE_MARK: &[u8] = b"\0\0\xfe\xff";

const SIGNATURES: [(&[u8], &str); 8] = [
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF8", "a picture"),
    (b"%PDF", "a PDF document"),
    (b"PK\x03\x04", "a ZIP archive or an office document"),
    (b"\xd0\xcf\x11\xe0", "an office document"),
    (b"\x1f\x8b", "a compressed file"),
    (b"\0\0", "binary data"),
];

#[derive(Default)]
pub struct Decoder {
    encoding: Option<&'static Encoding>,
    /// Bytes that are not yet a whole mark or character.
    waiting: Vec<u8>,
}

impl Decoder {
    /// Adds the next bytes to the text, or with none, the last.
    pub fn decode(&mut self, bytes: &[u8], text: &mut Vec<u8>) -> Result<(), Fault> {
        self.waiting.extend_from_slice(bytes);
        if self.encoding.is_none() && (self.waiting.len() >= 4 || bytes.is_empty()) {
            let (encoding, mark_length) = opening(&self.waiting)?;
            self.encoding = Some(encoding);
            self.waiting.drain(..mark_length);
        }
        let mut decoded = match self.encoding {
            None => return Ok(()),
            Some(encoding) if encoding == UTF_8 => std::mem::take(&mut self.waiting),
            Some(encoding) => self.take_utf16(encoding == UTF_16BE).into_bytes(),
        };
        // Without their zeros, UTF-32 reads as well.
        if memchr::memchr(0, &decoded).is_some() {
            decoded.retain(|&byte| byte != 0);
        }
        text.append(&mut decoded);
        Ok(())
    }

    fn take_utf16(&mut self, is_big_endian: bool) -> String {
        let unit = if is_big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let mut units: Vec<_> = self.waiting.as_chunks().0.iter().copied().map(unit).collect();
        units.pop_if(|last| (0xd800..0xdc00).contains(last));
        self.waiting.drain(..2 * units.len());
        String::from_utf16_lossy(&units)
    }
}

/// The encoding that the first bytes name, and the length of their mark.
fn opening(start: &[u8]) -> Result<(&'static Encoding, usize), Fault> {
    match start {
        _ if start.starts_with(UTF_32BE_MARK) => return Ok((UTF_16BE, UTF_32BE_MARK.len())),
        [1..=255, 0, 1..=255, 0, ..] => return Ok((UTF_16LE, 0)),
        [0, 1..=255, 0, 1..=255, ..] => return Ok((UTF_16BE, 0)),
        _ => {}
    }
    match SIGNATURES.iter().find(|(mark, _)| start.starts_with(mark)) {
        Some((_, kind)) => Err(Fault::NotText(kind)),
        None => Ok(Encoding::for_bom(start).unwrap_or((UTF_8, 0))),
    }
}

/// A line as text: UTF-8 if it is that, or else Windows-1252.
pub fn to_text(line: &[u8]) -> Cow<'_, str> {
    str::from_utf8(line).map_or_else(|_| CP1252.decode(line), Cow::Borrowed)
}

#[cfg(test)]
mod tests {
    #[test]
    fn utf_16_without_a_mark_keeps_letters_beyond_ascii() {
        let text = "Grid │５３│\n";
        for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(bytes_of).collect();
            let mut decoded = Vec::new();
            super::Decoder::default().decode(&bytes, &mut decoded).unwrap();
            assert_eq!(decoded, text.as_bytes());
        }
    }
}
