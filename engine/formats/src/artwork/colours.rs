//! Colours as setters write them in a file, and as they name them in prose.

use whydoku_board::rules::{Colour, Hue};

use crate::text;

/// A colour of CSS, or one of SudokuPad's shorter forms, unless it cannot be seen.
pub fn parse(written: &str) -> Option<Colour> {
    let is_hex = |it: &str| it.bytes().all(|byte| byte.is_ascii_hexdigit());
    let css = match written.strip_prefix('#') {
        Some(figure) if figure.len() == 1 => format!("#{}", figure.repeat(3)),
        None if is_hex(written) => format!("#{written}"),
        _ => written.to_owned(),
    };
    let svgtypes::Color { red, green, blue, alpha } = css.parse().ok()?;
    (alpha > 0).then_some(Colour([red, green, blue, alpha]))
}

/// Whether a bulb and a line, say, pass for one colour.
pub fn are_alike(one: Colour, other: Colour) -> bool {
    match (one.angle(), other.angle()) {
        (Some(one), Some(other)) => turn(one, other) <= 25,
        (None, None) => (one.hue() == Hue::White) == (other.hue() == Hue::White),
        _ => false,
    }
}

fn turn(from: i32, to: i32) -> i32 {
    180 - ((from - to).rem_euclid(360) - 180).abs()
}

/// The middle and the half width of a part of the colour wheel. A grey has none.
type Arc = Option<(i32, i32)>;

/// A colour that prose names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shade {
    arc: Arc,
    /// Its usual lightness, from 0 to 100.
    light: i32,
}

const SHADES: [(&str, Arc, i32); 18] = [
    ("black", None, 0),
    ("grey silver", None, 72),
    ("white", None, 100),
    ("red crimson scarlet maroon", Some((0, 12)), 55),
    ("orange amber", Some((30, 12)), 52),
    ("peach salmon apricot beige", Some((24, 16)), 82),
    ("brown bronze tan", Some((28, 14)), 36),
    ("yellow", Some((56, 10)), 58),
    ("gold golden", Some((50, 10)), 58),
    ("green lime olive emerald", Some((115, 42)), 58),
    ("teal turquoise mint aqua", Some((175, 14)), 48),
    ("cyan", Some((182, 10)), 50),
    ("blue navy", Some((214, 26)), 58),
    ("indigo", Some((262, 16)), 42),
    ("lavender lilac mauve", Some((268, 22)), 80),
    ("purple violet", Some((284, 20)), 56),
    ("magenta fuchsia", Some((305, 14)), 55),
    ("pink rose", Some((322, 26)), 74),
];

impl Shade {
    /// What a word names, after the word before it.
    pub fn named(before: &str, word: &str) -> Option<Self> {
        let &(_, arc, light) = SHADES.iter().find(|(names, ..)| text::is_among(word, names))?;
        let shift = match before {
            "light" | "pale" | "lighter" => 14,
            "dark" | "deep" | "darker" => -22,
            _ => 0,
        };
        Some(Self { arc, light: light + shift })
    }

    /// How ill the name suits a colour, unless nobody would call it so.
    pub fn distance(self, colour: Colour) -> Option<i32> {
        let parts = colour.on_paper();
        let light = (parts.iter().max()? + parts.iter().min()?) * 100 / 510;
        let off = (light - self.light).abs();
        match (self.arc, colour.angle()) {
            (Some((middle, half)), Some(angle)) => {
                let outside = (turn(middle, angle) - half).max(0);
                (outside <= 28).then_some(3 * outside + turn(middle, angle) / 4 + off / 2)
            }
            (None, None) if self.light == 100 => (off < 4).then_some(off),
            (None, None) => (off < 45 && light < 98).then_some(off / 2),
            _ => None,
        }
    }
}
