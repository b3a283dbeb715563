//! From a file to its pixels, within a bound on memory.

use std::io::Cursor;

use image::codecs::webp::WebPDecoder;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, ImageResult, Limits};

use crate::error::ScanError;
use crate::file::{inspect, undecodable};
use crate::jpeg;
use crate::limits::MAX_MEMORY;
use crate::picture::{Picture, working_size};

impl Picture {
    /// From a JPEG, PNG, WebP, GIF or BMP file, turned as the file asks.
    pub fn decode(file: &[u8]) -> Result<Self, ScanError> {
        let format = inspect(file)?;
        decode(file, format).map_err(|error| match error {
            ImageError::Limits(_) => ScanError::TooCostly,
            _ => undecodable(format),
        })
    }
}

fn decode(file: &[u8], format: &str) -> ImageResult<Picture> {
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_MEMORY);
    // WebAssembly has a copy of its caller's.
    limits.reserve(2 * file.len() as u64)?;
    let mut reader = ImageReader::new(Cursor::new(file)).with_guessed_format()?;
    let mut for_headers = Limits::default();
    for_headers.max_alloc = Some(MOST_FOR_HEADERS);
    reader.limits(for_headers);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    limits.reserve(decoder.total_bytes())?;
    limits.reserve(scratch(file, format, &decoder)?)?;
    decoder.set_limits(limits)?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    if let Some((width, height)) = working_size(width, height) {
        image = image.thumbnail_exact(width, height);
    }
    image.apply_orientation(orientation);
    Ok(Picture::new(image.into_rgba8(), width.max(height)))
}

/// A PNG's compressed text and colour profile may unpack to any size.
const MOST_FOR_HEADERS: u64 = 20_000_000;

/// The bytes that a decoder takes beside the pixels, and does not count against its limits.
fn scratch(file: &[u8], format: &str, decoder: &impl ImageDecoder) -> ImageResult<u64> {
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    Ok(match (format, jpeg::Header::of(file)) {
        (_, Ok(header)) => header.scratch + file.len() as u64,
        ("WebP", _) if WebPDecoder::new(Cursor::new(file))?.has_animation() => 15 * pixels,
        ("WebP", _) => pixels * if decoder.color_type().has_alpha() { 7 } else { 4 },
        _ => 8 * decoder.total_bytes() / u64::from(height.max(1)),
    })
}
