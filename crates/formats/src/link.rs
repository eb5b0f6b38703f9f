//! The `at` parameter of a position link, `#p=<givens>&at=<progress>`.
//!
//! Version 1 is the character `1` and then, for each cell that is not a given: `0` if it is
//! untouched, the player's digit, or two letters from `a` to `w` that spell its struck candidates
//! in base 23, one bit a digit. There is no punctuation for a chat program to trim, and the givens
//! fix the number of cells, so a link that was cut short is noticed.
//!
//! ```
//! use nineset_formats::link::{decode_progress, encode_progress};
//! use nineset_grid::{Grid, Position};
//!
//! let mut position = Position::new(&Grid::EMPTY);
//! assert_eq!(encode_progress(&position), None);
//!
//! position.place("5r1c1".parse()?);
//! position.remove("2r1c2".parse()?);
//! let progress = encode_progress(&position).unwrap();
//! assert!(progress.starts_with("15ac000"));
//! assert_eq!(decode_progress(&Grid::EMPTY, &progress), Ok(position));
//! # Ok::<(), nineset_grid::ParseError>(())
//! ```

use nineset_grid::{Candidate, Digit, DigitSet, Grid, Position};

const BASE: u16 = 23;

/// Why the progress in a link cannot be used. Its givens still can.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// It starts with a later version's mark.
    #[error("the position in this link was made by a newer version of Nineset")]
    Newer,
    /// It does not fit the givens.
    #[error("the position in this link is damaged or cut short")]
    Damaged,
}

/// The player's digits and struck candidates, or `None` if there are neither.
pub fn encode_progress(position: &Position) -> Option<String> {
    let unstruck = Position::new(&position.grid());
    let mut progress = String::from("1");
    for cell in !position.given_cells() {
        let struck = (unstruck.candidates(cell) - position.candidates(cell)).bits();
        match position.value(cell) {
            Some(digit) => progress.push(digit.to_char()),
            None if struck == 0 => progress.push('0'),
            None => {
                progress.extend([struck / BASE, struck % BASE].map(|n| (b'a' + n as u8) as char))
            }
        }
    }
    progress.bytes().skip(1).any(|byte| byte != b'0').then_some(progress)
}

/// The position that [`encode_progress`] was given.
pub fn decode_progress(givens: &Grid, progress: &str) -> Result<Position, LinkError> {
    let mut bytes = progress.bytes().map(|byte| byte.to_ascii_lowercase());
    match bytes.next() {
        Some(b'1') => {}
        Some(b'2'..=b'9') => return Err(LinkError::Newer),
        _ => return Err(LinkError::Damaged),
    }
    let letter = |byte| match byte {
        Some(letter @ b'a'..=b'w') => Ok(u16::from(letter - b'a')),
        _ => Err(LinkError::Damaged),
    };
    let mut position = Position::new(givens);
    for cell in position.open() {
        match bytes.next() {
            Some(byte @ b'0'..=b'9') => {
                if let Some(digit) = Digit::new(byte - b'0') {
                    position.place(Candidate::new(cell, digit));
                }
            }
            first => {
                let bits = letter(first)? * BASE + letter(bytes.next())?;
                if bits > DigitSet::ALL.bits() {
                    return Err(LinkError::Damaged);
                }
                DigitSet::from_bits(bits).for_each(|d| position.remove(Candidate::new(cell, d)));
            }
        }
    }
    if bytes.next().is_some() { Err(LinkError::Damaged) } else { Ok(position) }
}
