//! Outlines from the page's font, so that a picture needs no font installed.

/// The outlines' units to an em.
pub(super) const EM: f64 = 2048.0;

const OUTLINES: &str = include_str!("../font/outlines.txt");

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub character: char,
    pub advance: f64,
    /// An SVG path, with y upwards from the baseline.
    pub outline: &'static str,
}

impl Glyph {
    pub fn of(character: char, weight: u64) -> Option<Self> {
        let key = format!("{weight}|{character}|");
        let line = OUTLINES.lines().find_map(|line| line.strip_prefix(&key))?;
        let (advance, outline) = line.split_once('|')?;
        Some(Self { character, advance: advance.parse::<u16>().ok()?.into(), outline })
    }
}
