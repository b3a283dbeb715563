//! What a spreadsheet does to a puzzle.

use crate::error::ReadCause;
use crate::puzzle::Found;
use crate::text;

/// The error for a line whose puzzle was taken for a number.
pub fn line(line: &str) -> Option<Found> {
    let is_rounded = |field: &&str| {
        let (mantissa, exponent) = text::cut(field, "Ee").unwrap_or_default();
        let exponent = exponent.strip_prefix('+').unwrap_or_default();
        mantissa.starts_with(|c: char| c.is_ascii_digit())
            && matches!(text::number(exponent), Some(20..=255))
    };
    let fields = || text::split(line, ",;\t").map(|field| text::trim(field, "\" "));
    let is_intact = fields().any(|field| field.len() >= 36 && text::has_any(field, "0."));
    let text = text::excerpt(fields().find(is_rounded).filter(|_| !is_intact)?);
    Some(Err(ReadCause::Rounded { text }))
}
