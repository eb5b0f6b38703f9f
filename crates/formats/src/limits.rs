//! How much input is taken.

/// The most bytes that one line may have. A list may have any number of lines.
pub const LONGEST_LINE: usize = 4_000_000;

/// The most characters of compressed text in a link. LZ-string's output can grow with the square
/// of its input, so this keeps it under 40 MB.
pub(crate) const LONGEST_PACKED: usize = 12_000;

/// The most bytes that compressed text may unpack to.
pub(crate) const LARGEST_UNPACKED: usize = 250_000;

/// The most bytes of lines that are held to be read together, as a JSON file's are.
pub(crate) const LARGEST_PASSAGE: usize = 20_000_000;
