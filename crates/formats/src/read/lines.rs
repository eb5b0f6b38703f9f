//! Splits bytes into lines, whatever their encoding and line ends.

use std::borrow::Cow;
use std::io;

use super::LONGEST_LINE;
use crate::Fault;

const CHUNK: usize = 1 << 16;

const SIGNATURES: [(&[u8], &str); 7] = [
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF8", "a picture"),
    (b"%PDF", "a PDF document"),
    (b"PK\x03\x04", "a ZIP archive or an office document"),
    (b"\xd0\xcf\x11\xe0", "an office document"),
    (b"\x1f\x8b", "a compressed file"),
];

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    /// UTF-8, or Windows-1252 in any line that is not.
    Bytes,
    /// UTF-16 or UTF-32.
    Wide {
        width: usize,
        big_endian: bool,
    },
}

pub(super) struct Lines<R> {
    source: R,
    encoding: Encoding,
    chunk: Vec<u8>,
    /// Bytes that are not yet a whole character.
    undecoded: Vec<u8>,
    text: Vec<u8>,
    start: usize,
    /// How much after `start` is known to hold no line end.
    searched: usize,
    number: usize,
    follows_return: bool,
    is_overlong: bool,
    has_ended: bool,
}

impl<R: io::Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            encoding: Encoding::Unknown,
            chunk: vec![0; CHUNK],
            undecoded: Vec::new(),
            text: Vec::new(),
            start: 0,
            searched: 0,
            number: 0,
            follows_return: false,
            is_overlong: false,
            has_ended: false,
        }
    }

    /// The next whole line that has been read, with its number; no bytes if it was too long.
    pub fn next_buffered(&mut self) -> Option<(usize, Option<&[u8]>)> {
        if self.follows_return {
            self.start += usize::from(*self.text.get(self.start)? == b'\n');
            self.follows_return = false;
        }
        let rest = &self.text[self.start..];
        let Some(offset) = memchr::memchr2(b'\n', b'\r', &rest[self.searched..]) else {
            self.searched = rest.len();
            return None;
        };
        let length = std::mem::take(&mut self.searched) + offset;
        self.follows_return = rest[length] == b'\r';
        self.start += length + 1;
        self.number += 1;
        let fits = !std::mem::take(&mut self.is_overlong) && length <= LONGEST_LINE;
        Some((self.number, fits.then_some(&rest[..length])))
    }

    /// Waits for more of the source, once every buffered line is taken. False at the end.
    pub fn fill(&mut self) -> Result<bool, Fault> {
        if self.has_ended {
            return Ok(false);
        }
        self.text.drain(..std::mem::take(&mut self.start));
        if self.text.len() > LONGEST_LINE {
            self.text.clear();
            (self.searched, self.is_overlong) = (0, true);
        }
        let count = loop {
            match self.source.read(&mut self.chunk) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result.map_err(|error| Fault::Io(error.to_string()))?,
            }
        };
        self.has_ended = count == 0;
        match self.encoding {
            Encoding::Bytes => self.text.extend_from_slice(&self.chunk[..count]),
            _ => {
                self.undecoded.extend_from_slice(&self.chunk[..count]);
                self.decode()?;
            }
        }
        if self.has_ended && (self.is_overlong || !self.text.is_empty()) {
            self.text.push(b'\n');
        }
        Ok(true)
    }

    fn decode(&mut self) -> Result<(), Fault> {
        if matches!(self.encoding, Encoding::Unknown)
            && (self.undecoded.len() >= 4 || self.has_ended)
        {
            let (encoding, mark_length) = sniff(&self.undecoded)?;
            self.encoding = encoding;
            self.undecoded.drain(..mark_length);
        }
        match self.encoding {
            Encoding::Unknown => {}
            Encoding::Bytes => self.text.append(&mut self.undecoded),
            Encoding::Wide { width, big_endian } => {
                let append = |unit: u32, byte: &u8| unit << 8 | u32::from(*byte);
                let mut units =
                    (self.undecoded.chunks_exact(width)).map(|bytes| match big_endian {
                        true => bytes.iter().fold(0, append),
                        false => bytes.iter().rfold(0, append),
                    });
                let mut used = 0;
                while let Some(mut code) = units.next() {
                    if (0xd800..0xdc00).contains(&code) {
                        let Some(low) = units.clone().next() else { break };
                        if (0xdc00..0xe000).contains(&low) {
                            code = 0x10000 + ((code & 0x3ff) << 10 | low & 0x3ff);
                            units.next();
                            used += width;
                        }
                    }
                    used += width;
                    let character = char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
                    self.text.extend(character.encode_utf8(&mut [0; 4]).bytes());
                }
                self.undecoded.drain(..used);
            }
        }
        Ok(())
    }
}

/// The encoding that the first bytes show, and the length of their byte-order mark.
fn sniff(start: &[u8]) -> Result<(Encoding, usize), Fault> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(mark, _)| start.starts_with(mark)) {
        return Err(Fault::NotText(kind));
    }
    let wide = |width, big_endian| Encoding::Wide { width, big_endian };
    Ok(match start {
        [0xef, 0xbb, 0xbf, ..] => (Encoding::Bytes, 3),
        [0xff, 0xfe, 0, 0, ..] => (wide(4, false), 4),
        [0, 0, 0xfe, 0xff, ..] => (wide(4, true), 4),
        [0xff, 0xfe, ..] => (wide(2, false), 2),
        [0xfe, 0xff, ..] => (wide(2, true), 2),
        [1..=255, 0, 1..=255, 0, ..] => (wide(2, false), 0),
        [0, 1..=255, 0, 1..=255, ..] => (wide(2, true), 0),
        [0, 0, ..] => return Err(Fault::NotText("binary data")),
        _ => (Encoding::Bytes, 0),
    })
}

/// A line as text: UTF-8 if it is that, or else Windows-1252.
pub(super) fn to_text(line: &[u8]) -> Cow<'_, str> {
    const WINDOWS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let character = |&byte: &u8| match byte {
        0x80..0xa0 => WINDOWS.chars().nth(usize::from(byte - 0x80)).unwrap_or(' '),
        _ => char::from(byte),
    };
    str::from_utf8(line).map_or_else(|_| line.iter().map(character).collect(), Cow::Borrowed)
}
