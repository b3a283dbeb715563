//! What a JPEG's headers say.

use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::error::ScanError;

pub struct Header {
    pub width: u64,
    pub height: u64,
    /// "JPEG"; or, for a kind that not every decoder takes, a case of the message `scan-format`.
    pub format: &'static str,
    /// The bytes that a decoder holds beside the pixels: a progressive file's coefficients.
    pub scratch: u64,
    /// Decoders fill the rest of a file that is cut short with grey, which would read as empty cells.
    pub has_end: bool,
}

impl Header {
    pub fn of(file: &[u8]) -> Result<Self, ScanError> {
        let any = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), any);
        decoder.decode_headers().map_err(|error| match error {
            DecodeErrors::Unsupported(_) => ScanError::Format("JPEG-arithmetic"),
            DecodeErrors::Format(cause) if cause.starts_with("Unsupported") => {
                ScanError::Format("JPEG-hierarchical")
            }
            _ => ScanError::Damaged,
        })?;
        let info = decoder.info().ok_or(ScanError::Damaged)?;
        let format = match info.height {
            0 => return Err(ScanError::Format("JPEG-DNL")),
            _ if info.sof.is_lossless() => "JPEG-lossless",
            _ if info.pixel_density != 8 => "JPEG-12-bit",
            _ => "JPEG",
        };
        let (width, height) = (u64::from(info.width), u64::from(info.height));
        let samples = match decoder.raw_output().layout() {
            Some(planes) => planes.iter().map(|plane| plane.byte_size as u64).sum(),
            None => width * height * u64::from(info.components),
        };
        let keeps_all = info.sof.is_lossless() || decoder.buffers_all_coefficients() == Some(true);
        // The segments before the pixels may hold a thumbnail, with an end of its own.
        let start = decoder.inner_reader().position().map_err(|_| ScanError::Damaged)?;
        let pixels = file.get(start as usize..).unwrap_or_default();
        let has_end = pixels.windows(2).rev().any(|pair| pair == [0xff, 0xd9]);
        Ok(Self { width, height, format, scratch: 2 * samples * u64::from(keeps_all), has_end })
    }
}
