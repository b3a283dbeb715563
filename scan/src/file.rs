//! Picture files: what they are, and what is refused unopened.

use imagesize::{Compression, ImageType};

use crate::error::ScanError;
use crate::jpeg;
use crate::limits::{MAX_BYTES, MAX_MEMORY, MAX_PIXELS};

/// The name of the picture format whose files start with these bytes, if any.
pub fn format_of(start: &[u8]) -> Option<&'static str> {
    // A title may start with "BM" too.
    let is_binary = start.iter().take(32).any(|&byte| byte < b'\t' || byte == 0xff);
    Some(match imagesize::image_type(start).ok().filter(|_| is_binary)? {
        ImageType::Jpeg => "JPEG",
        ImageType::Png => "PNG",
        ImageType::Webp => "WebP",
        ImageType::Gif => "GIF",
        ImageType::Bmp => "BMP",
        ImageType::Tiff => "TIFF",
        ImageType::Jxl => "JPEG XL",
        ImageType::Heif(Compression::Av1) => "AVIF",
        ImageType::Heif(_) => "HEIC",
        _ => return None,
    })
}

/// Checks a file against the limits without decoding it, and names its format.
pub fn inspect(file: &[u8]) -> Result<&'static str, ScanError> {
    let format = format_of(file).ok_or(ScanError::NotAPicture)?;
    if file.len() > MAX_BYTES {
        return Err(ScanError::TooLong);
    }
    if format == "JPEG" {
        return inspect_jpeg(file);
    }
    let size = imagesize::blob_size(file).map_err(|_| undecodable(format))?;
    check_size(size.width as u64, size.height as u64)?;
    if size.width == 0 || size.height == 0 { Err(ScanError::Damaged) } else { Ok(format) }
}

fn inspect_jpeg(file: &[u8]) -> Result<&'static str, ScanError> {
    let jpeg::Header { width, height, format, scratch, has_end } = jpeg::Header::of(file)?;
    check_size(width, height)?;
    if scratch + 3 * width * height > MAX_MEMORY {
        return Err(ScanError::TooCostly);
    }
    if has_end { Ok(format) } else { Err(ScanError::Damaged) }
}

/// What to say of a file in this format that a decoder refused.
pub fn undecodable(format: &'static str) -> ScanError {
    match format {
        "JPEG" | "PNG" | "WebP" | "GIF" | "BMP" => ScanError::Damaged,
        _ => ScanError::Format(format),
    }
}

pub(crate) fn check_size(width: u64, height: u64) -> Result<(), ScanError> {
    match width.saturating_mul(height) {
        0..=MAX_PIXELS => Ok(()),
        _ => Err(ScanError::TooLarge { width, height }),
    }
}
