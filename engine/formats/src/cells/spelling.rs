//! How programs spell a cell.

use crate::formats::text;

const BLANKS: &str = "-1 -1. -1.0 none null nil nan na n/a <na> undefined nothing &nbsp;";
const LARGEST: f32 = 25.0;

/// `.` for a word that stands for no digit, and `7` for `7.`, `7.0`, `7e+00` or `**7**`.
pub fn plain(word: &str) -> Option<String> {
    if text::is_among(word.strip_prefix("np.").unwrap_or(word), BLANKS) {
        return Some(".".to_owned());
    }
    let bold = word.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    let is_decimal = word.starts_with(|c: char| c.is_ascii_digit()) && word.contains('.');
    let number: f32 = bold.or(is_decimal.then_some(word))?.parse().ok()?;
    (number.fract() == 0.0 && (0.0..=LARGEST).contains(&number)).then(|| (number as u8).to_string())
}
