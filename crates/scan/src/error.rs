use crate::MOST_PIXELS;

/// Why a picture gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScanError {
    /// The bytes are no known kind of picture.
    #[error("this is not a JPEG, PNG or WebP picture")]
    NotAPicture,
    /// A kind of picture that cannot be decoded, by its usual name.
    #[error("{0} pictures cannot be read; save it as JPEG or PNG, or take a screenshot of it")]
    Unsupported(&'static str),
    /// The file stops before the picture does.
    #[error("the file is cut off before the end of the picture")]
    CutOff,
    /// The file is not what its format requires.
    #[error("the picture is damaged and cannot be decoded")]
    Damaged,
    /// The picture has more than [`MOST_PIXELS`].
    #[error(
        "the picture is too large: {width} by {height} pixels is over the limit of {} megapixels",
        MOST_PIXELS / 1_000_000
    )]
    TooLarge {
        /// In pixels.
        width: u32,
        /// In pixels.
        height: u32,
    },
    /// The file has more than [`MOST_BYTES`](crate::MOST_BYTES).
    #[error("the picture's file is larger than the limit of {} MB", crate::MOST_BYTES / 1_000_000)]
    TooLong,
    /// Nothing looks like a Sudoku.
    #[error("no Sudoku grid was found in the picture")]
    NoGrid,
    /// There is a grid with nothing to read in it.
    #[error("the grid in the picture has no digits that can be read")]
    NoDigits,
    /// There is a square grid with this many cells a side.
    #[error("this looks like a {0}x{0} grid, and only 9x9 Sudoku can be read")]
    OtherSize(usize),
}
