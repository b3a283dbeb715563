//! How programs spell a cell.

use crate::text;

const NOTHINGS: &str = "-1 -1. -1.0 none null nil nan na n/a <na> undefined nothing &nbsp;";
const LARGEST: f32 = 25.0;

/// `.` for a word that stands for no digit, or else its [`number`].
pub fn plain(word: &str) -> Option<String> {
    if is_nothing(word) { Some(".".to_owned()) } else { number(word) }
}

pub fn is_nothing(word: &str) -> bool {
    word.len() > 1 && text::is_among(word.strip_prefix("np.").unwrap_or(word), NOTHINGS)
}

/// `7` for `7.`, `7.0`, `7,0`, `7E+00` or `**7**`.
pub fn number(word: &str) -> Option<String> {
    let bold = word.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    let is_decimal = word.starts_with(|c: char| c.is_ascii_digit()) && text::has_any(word, ".,+");
    let number: f32 = bold.or(is_decimal.then_some(word))?.replace(',', ".").parse().ok()?;
    (number.fract() == 0.0 && (0.0..=LARGEST).contains(&number)).then(|| (number as u8).to_string())
}
