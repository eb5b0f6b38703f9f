//! Picture files: what they are, whether they are whole, and their pixels.

use crate::ScanError;
use crate::picture::check_size;

/// The most bytes that a picture's file may have.
pub const MOST_BYTES: u64 = 100_000_000;

/// The usual name of the kind of picture that starts with these bytes. Sixteen are enough.
///
/// ```
/// assert_eq!(nineset_scan::picture_kind(b"\0\0\0\x18ftypheic"), Some("HEIC"));
/// assert_eq!(nineset_scan::picture_kind(b"53..7...."), None);
/// ```
pub fn picture_kind(start: &[u8]) -> Option<&'static str> {
    let has = |offset: usize, mark: &[u8]| start.get(offset..).is_some_and(|s| s.starts_with(mark));
    let branded = |brands: &[&str]| has(4, b"ftyp") && brands.iter().any(|b| has(8, b.as_bytes()));
    let kinds = [
        ("JPEG", has(0, b"\xff\xd8\xff")),
        ("PNG", has(0, b"\x89PNG")),
        ("WebP", has(0, b"RIFF") && has(8, b"WEBP")),
        ("HEIC", branded(&["hei", "hev", "mif1", "msf1"])),
        ("AVIF", branded(&["avi"])),
        ("GIF", has(0, b"GIF87a") || has(0, b"GIF89a")),
        ("BMP", has(0, b"BM") && has(6, &[0; 4])),
        ("TIFF", has(0, b"II*\0") || has(0, b"MM\0*")),
    ];
    kinds.into_iter().find_map(|(name, matches)| matches.then_some(name))
}

/// Says whether a file is safe to hand to a decoder, from its headers alone.
///
/// # Errors
/// If it is no picture, is past [`MOST_BYTES`] or [`MOST_PIXELS`](crate::MOST_PIXELS), or is cut
/// off: decoders fill a missing part with grey, which would be read as blank cells.
pub fn check_file(bytes: &[u8]) -> Result<(), ScanError> {
    if bytes.len() as u64 > MOST_BYTES {
        return Err(ScanError::TooLong);
    }
    let is_whole = match picture_kind(bytes) {
        Some("JPEG") => jpeg_ends(bytes).is_some(),
        Some("PNG") => bytes.windows(8).rev().any(|chunk| chunk == b"\0\0\0\0IEND"),
        Some("WebP") => {
            let stated = u32::from_le_bytes([bytes[4], bytes[5], bytes[6], bytes[7]]);
            bytes.len() - 8 >= stated as usize
        }
        _ => true,
    };
    if !is_whole {
        return Err(ScanError::CutOff);
    }
    let size = imagesize::blob_size(bytes).map_err(|_| ScanError::undecodable(bytes))?;
    let [width, height] = [size.width, size.height].map(|side| side.try_into().unwrap_or(u32::MAX));
    check_size(width, height)
}

impl ScanError {
    /// What to say of a file that a decoder has refused.
    pub fn undecodable(bytes: &[u8]) -> Self {
        match picture_kind(bytes) {
            None => Self::NotAPicture,
            Some("JPEG" | "PNG" | "WebP") => Self::Damaged,
            Some(other) => Self::Unsupported(other),
        }
    }
}

/// Steps over the headers, whose thumbnails have end markers of their own, and finds the end.
fn jpeg_ends(mut rest: &[u8]) -> Option<()> {
    while let [0xff, marker, high, low, ..] = *rest {
        rest = match marker {
            0xda => break,
            0xff => &rest[1..],
            0xd8 => &rest[2..],
            _ => rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)?,
        };
    }
    rest.windows(2).any(|pair| pair == [0xff, 0xd9]).then_some(())
}

#[cfg(feature = "decode")]
impl crate::Picture {
    /// Decodes a JPEG, PNG or WebP file, turned upright as its EXIF data says.
    ///
    /// # Errors
    /// If it is of another kind, cut off or damaged, or past [`MOST_BYTES`] or
    /// [`MOST_PIXELS`](crate::MOST_PIXELS). The size is checked before any pixel is decoded.
    pub fn decode(bytes: &[u8]) -> Result<Self, ScanError> {
        use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

        let format = match picture_kind(bytes) {
            Some("JPEG") => ImageFormat::Jpeg,
            Some("PNG") => ImageFormat::Png,
            Some("WebP") => ImageFormat::WebP,
            _ => return Err(ScanError::undecodable(bytes)),
        };
        check_file(bytes)?;
        let reader = ImageReader::with_format(std::io::Cursor::new(bytes), format);
        let mut decoder = reader.into_decoder().map_err(|_| ScanError::Damaged)?;
        let (width, height) = decoder.dimensions();
        check_size(width, height)?;
        let orientation = decoder.orientation();
        let mut image = DynamicImage::from_decoder(decoder).map_err(|_| ScanError::Damaged)?;
        if let Ok(orientation) = orientation {
            image.apply_orientation(orientation);
        }
        if image.color().has_alpha() {
            Self::from_rgba(image.width(), image.height(), &image.into_rgba8())
        } else {
            Ok(Self::new(image.into_rgb8()))
        }
    }
}
