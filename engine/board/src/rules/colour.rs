//! A setter's colours, and what people call them.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use whydoku_words::choices;

/// Red, green, blue and opacity. Its only text is `#rrggbb` or `#rrggbbaa`, so it is safe to paint with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 4]);

choices! {
    /// The name of a colour.
    pub enum Hue as "colour" {
        /// Or nearly.
        Black = "black",
        /// Dark or light.
        Grey = "grey",
        /// Or nearly.
        White = "white",
        /// Dark or light.
        Red = "red",
        /// Peach too.
        Orange = "orange",
        /// A dark orange.
        Brown = "brown",
        /// Gold too.
        Yellow = "yellow",
        /// Lime too.
        Green = "green",
        /// Between green and blue.
        Teal = "teal",
        /// Dark or light.
        Blue = "blue",
        /// Lavender too.
        Purple = "purple",
        /// Magenta too.
        Pink = "pink",
    }
}

impl Colour {
    /// The pen's.
    pub const BLACK: Self = Self([0, 0, 0, 255]);
    /// The paper's.
    pub const WHITE: Self = Self([255; 4]);

    /// Its red, green and blue as seen on white paper.
    pub fn on_paper(self) -> [i32; 3] {
        let [red, green, blue, opacity] = self.0.map(i32::from);
        [red, green, blue].map(|part| 255 - (255 - part) * opacity / 255)
    }

    /// Its place on the colour wheel in degrees from red, unless it is a grey.
    pub fn angle(self) -> Option<i32> {
        let parts @ [red, green, blue] = self.on_paper();
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let spread =
            Some(most - least).filter(|&spread| spread > 24 || spread > 10 && most > 240)?;
        let first = parts.iter().position(|&part| part == most)?;
        let lean = parts[(first + 1) % 3] - parts[(first + 2) % 3];
        Some((120 * first as i32 + 60 * lean / spread).rem_euclid(360))
    }

    /// What it is most likely called.
    pub fn hue(self) -> Hue {
        let brightest = self.on_paper().into_iter().max().unwrap_or(0);
        match self.angle() {
            None if brightest < 60 => Hue::Black,
            None if brightest > 246 => Hue::White,
            None => Hue::Grey,
            Some(12..45) if brightest < 180 => Hue::Brown,
            Some(12..42) => Hue::Orange,
            Some(42..70) => Hue::Yellow,
            Some(70..160) => Hue::Green,
            Some(160..188) => Hue::Teal,
            Some(188..252) => Hue::Blue,
            Some(252..297) => Hue::Purple,
            Some(297..342) if brightest < 200 => Hue::Purple,
            Some(297..342) => Hue::Pink,
            Some(_) => Hue::Red,
        }
    }

    fn of_hex(text: &str) -> Option<Self> {
        let hex = text.strip_prefix('#').filter(|it| it.bytes().all(|b| b.is_ascii_hexdigit()))?;
        let number = u32::from_str_radix(hex, 16).ok()?;
        match hex.len() {
            6 => Some(Self((number << 8 | 255).to_be_bytes())),
            8 => Some(Self(number.to_be_bytes())),
            _ => None,
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match u32::from_be_bytes(self.0) {
            number if self.0[3] == 255 => write!(formatter, "#{:06x}", number >> 8),
            number => write!(formatter, "#{number:08x}"),
        }
    }
}

impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let unexpected = de::Unexpected::Str(&text);
        Self::of_hex(&text).ok_or_else(|| de::Error::invalid_value(unexpected, &"#rrggbb"))
    }
}
