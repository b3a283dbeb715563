//! Stamps the look's pieces into an SVG that any program draws alike: plain attributes, no style
//! sheet and no font. The page's counterpart is `board/Piece.tsx`.

use std::collections::BTreeMap;

use quick_xml::escape::escape;
use serde_json::{Value, json};

use super::glyphs::{EM, Glyph};
use super::inks::Theme;
use super::look::{Colour, LOOK, Part, UNIT, name_of};
use crate::catalogue::{Language, Role};
use crate::grid::Alphabet;
use crate::rules::{Anchor, DrawnFigure};

/// Across and down from the board's top left corner, in cells.
pub(super) type Point = [f64; 2];

/// What a piece's text says.
#[derive(Clone, Copy)]
pub(super) enum Words<'a> {
    /// A digit, in figures of one pitch.
    Symbol(&'a str),
    Text(&'a str, Anchor),
}

/// How one piece is put on the board.
#[derive(Default)]
pub(super) struct Stamp<'a> {
    /// Its centre, and its width in cells. Without them it is drawn in the board's own units.
    pub place: Option<(Point, f64)>,
    pub role: Option<Role>,
    /// A player's colour, from 1.
    pub colour: Option<usize>,
    pub words: Option<Words<'a>>,
    /// The colour of its text, where that is not the piece's own.
    pub ink: Option<&'a str>,
    /// More attributes, for each of its parts.
    pub with: Value,
}

impl Stamp<'_> {
    pub fn with(with: Value) -> Self {
        Self { with, ..Self::default() }
    }

    /// What chooses its inks in `inks.css`.
    fn selector(&self) -> Option<String> {
        let of_role = self.role.map(|role| format!("[data-role=\"{}\"]", name_of(role)));
        of_role.or_else(|| Some(format!("[data-colour=\"{}\"]", self.colour?)))
    }
}

/// Short, and the same on every machine.
pub(super) fn number(value: f64, decimals: i32) -> String {
    let scale = 10_f64.powi(decimals);
    ((value * scale).round() / scale + 0.0).to_string()
}

/// A point as a path writes it.
pub(super) fn pair([x, y]: Point) -> String {
    format!("{} {}", number(x * UNIT, 2), number(y * UNIT, 2))
}

pub(super) struct Canvas {
    theme: Theme,
    alphabet: Alphabet,
    glyphs: BTreeMap<(u64, char), Glyph>,
    inks: BTreeMap<(String, Option<String>), &'static str>,
    /// Inks that stand for a setter's colours, while one of the setter's figures is painted.
    borrowed: Vec<(&'static str, String)>,
    body: String,
}

impl Canvas {
    pub fn new(theme: Theme, alphabet: Alphabet) -> Self {
        let (glyphs, inks, borrowed, body) = Default::default();
        Self { theme, alphabet, glyphs, inks, borrowed, body }
    }

    /// Paints some pieces as one, which shows what is under it unless `opacity` is 1.
    pub fn layer(&mut self, opacity: f64, paint: impl FnOnce(&mut Self)) {
        self.group(&format!("opacity=\"{opacity}\""), paint);
    }

    fn group(&mut self, attributes: &str, paint: impl FnOnce(&mut Self)) {
        self.body += &format!("<g {attributes}>\n");
        paint(self);
        self.body += "</g>\n";
    }

    /// Paints some pieces only inside a path.
    pub fn within(&mut self, path: &str, paint: impl FnOnce(&mut Self)) {
        // Several pictures can stand in one HTML page, so equal ids must mean equal paths.
        let digest = path.bytes().fold(0_u64, |sum, byte| sum.wrapping_mul(131) ^ u64::from(byte));
        let clip = format!(
            "<clipPath id=\"whydoku-{digest:x}\"><path clip-rule=\"evenodd\" d=\"{path}\"/></clipPath>\n"
        );
        if !self.body.contains(&clip) {
            self.body += &clip;
        }
        self.group(&format!("clip-path=\"url(#whydoku-{digest:x})\""), paint);
    }

    /// Paints the inside of a path in a player's colour, with its texture.
    pub fn wash(&mut self, colour: usize, path: &str) {
        let Some(Colour { texture, angle, .. }) = LOOK.colour(colour) else { return };
        let (id, tile, path) = (format!("whydoku-texture-{colour}"), LOOK.tile, as_text(path));
        let along = |d: &str| Stamp { colour: Some(colour), ..Stamp::with(json!({ "d": d })) };
        self.body += &format!(
            "<pattern id=\"{id}\" width=\"{tile}\" height=\"{tile}\" \
             patternUnits=\"userSpaceOnUse\" patternTransform=\"rotate({angle})\">"
        );
        self.stamp("texture", &along(texture));
        self.body += "</pattern>\n";
        self.stamp("wash-ground", &along(&path));
        self.body += &format!("<path d=\"{path}\" fill=\"url(#{id})\"/>\n");
    }

    /// Paints some pieces in a figure's own colours, turned as it is.
    pub fn as_figure(&mut self, figure: &DrawnFigure, paint: impl FnOnce(&mut Self)) {
        let hex = |colours: [_; 2]| format!("{}", colours[usize::from(self.theme == Theme::Dark)]);
        self.borrowed = vec![("clue-pen", hex(figure.pen)), ("clue-paper", hex(figure.paper))];
        let turn =
            figure.turn.map(|(angle, at)| format!(" transform=\"rotate({angle} {})\"", pair(at)));
        self.group(&format!("class=\"figure\"{}", turn.unwrap_or_default()), paint);
        self.borrowed.clear();
    }

    pub fn stamp(&mut self, piece: &str, stamp: &Stamp) {
        self.body += &format!("<g class=\"{piece}\"");
        if let Some((centre, scale)) = stamp.place {
            let (centre, scale) = (pair(centre), number(scale, 4));
            self.body += &format!(" transform=\"translate({centre}) scale({scale})\"");
        }
        self.body += ">";
        for part in &LOOK.pieces[piece] {
            let mut part = part.clone();
            part.extend(stamp.with.as_object().cloned().unwrap_or_default());
            match part.remove("tag").unwrap_or_default().as_str().unwrap_or_default() {
                "text" => self.text(&part, stamp),
                tag => {
                    self.body += &format!("<{tag}");
                    part.iter().for_each(|(name, value)| self.attribute(name, value, stamp));
                    self.body += "/>";
                }
            }
        }
        self.body += "</g>\n";
    }

    fn attribute(&mut self, name: &str, value: &Value, stamp: &Stamp) {
        let written = |value| length(value, stamp).map(|length| number(length, 2));
        let value = match value {
            Value::String(ink) if matches!(name, "fill" | "stroke") && ink != "none" => {
                return self.colour(name, ink, stamp);
            }
            Value::Array(list) => list.iter().filter_map(written).collect::<Vec<_>>().join(" "),
            _ => written(value).unwrap_or_else(|| value.as_str().unwrap_or_default().to_owned()),
        };
        self.body += &format!(" {name}=\"{value}\"");
    }

    /// SVG 1.1 has no colours with an alpha.
    fn colour(&mut self, attribute: &str, ink: &str, stamp: &Stamp) {
        let known = self.inks.entry((ink.to_owned(), stamp.selector()));
        let own = *known.or_insert_with_key(|(_, under)| self.theme.ink(ink, under.as_deref()));
        let borrowed = self.borrowed.iter().find(|it| it.0 == ink).map(|it| &it.1[1..]);
        let (colour, alpha) = borrowed.unwrap_or(own).split_at(6);
        self.body += &format!(" {attribute}=\"#{colour}\"");
        if let Ok(alpha) = u8::from_str_radix(alpha, 16) {
            let opacity = number(f64::from(alpha) / 255.0, 3);
            self.body += &format!(" {attribute}-opacity=\"{opacity}\"");
        }
    }

    fn text(&mut self, part: &Part, stamp: &Stamp) {
        let Some(words @ (Words::Symbol(text) | Words::Text(text, _))) = stamp.words else {
            return;
        };
        let given = |name| part.get(name).and_then(Value::as_str);
        let weight = part["font-weight"].as_u64().unwrap_or_default();
        let is_number = matches!(words, Words::Symbol(_)) && self.alphabet == Alphabet::Numbers;
        let em = length(&part["font-size"], stamp).unwrap_or_default()
            * if is_number { LOOK.r#type.numbers } else { 1.0 };
        self.body += &format!("<g aria-label=\"{}\"", as_text(text));
        self.colour("fill", stamp.ink.or(given("fill")).unwrap_or_default(), stamp);
        let slant = given("transform").map(|it| format!("{it} ")).unwrap_or_default();
        let scale = number(em / EM, 6);
        let glyphs: Option<Vec<_>> = text.chars().map(|it| Glyph::of(it, weight)).collect();
        let halo = part.get("stroke-width").and_then(Value::as_f64).filter(|_| em > 0.0);
        if let Some((ink, width)) = given("stroke").zip(halo) {
            self.colour("stroke", ink, stamp);
            let width = number(width * if glyphs.is_some() { EM / em } else { 1.0 }, 2);
            self.body += &format!(
                " stroke-width=\"{width}\" stroke-linejoin=\"round\" paint-order=\"stroke\""
            );
        }
        let Some(glyphs) = glyphs else { return self.typed(words, weight, em) };
        self.body += &format!(" transform=\"{slant}scale({scale} -{scale})\">");
        let room = |glyph: &Glyph| match words {
            Words::Symbol(_) => LOOK.r#type.figure * EM,
            Words::Text(..) => glyph.advance,
        };
        let mut left = match words {
            Words::Text(_, Anchor::Start) => 0.0,
            _ => -glyphs.iter().map(room).sum::<f64>() / 2.0,
        };
        let y = number(-LOOK.r#type.half_height * EM, 0);
        for glyph in glyphs {
            let x = number(left + (room(&glyph) - glyph.advance) / 2.0, 0);
            left += room(&glyph);
            if !glyph.outline.is_empty() {
                let id = glyph_id(weight, glyph.character);
                self.body += &format!("<use xlink:href=\"#{id}\" x=\"{x}\" y=\"{y}\"/>");
                self.glyphs.insert((weight, glyph.character), glyph);
            }
        }
        self.body += "</g>";
    }

    /// The rest of a text that has no outlines here, such as an emoji, for the viewer's own fonts.
    fn typed(&mut self, words: Words, weight: u64, em: f64) {
        let (Words::Symbol(text) | Words::Text(text, _)) = words;
        let anchor =
            if matches!(words, Words::Text(_, Anchor::Start)) { "start" } else { "middle" };
        self.body += &format!(
            "><text y=\"{}\" font-family=\"Inter, sans-serif\" font-size=\"{}\" \
             font-weight=\"{weight}\" text-anchor=\"{anchor}\">{}</text></g>",
            number(LOOK.r#type.half_height * em, 2),
            number(em, 2),
            as_text(text),
        );
    }

    /// The document, for a square that runs from `from` to `to` both across and down.
    pub fn finish(
        self,
        [from, to]: [f64; 2],
        language: Language,
        [title, desc]: [&str; 2],
    ) -> String {
        let (corner, sides) = (pair([from; 2]), pair([to - from; 2]));
        let px = number((to - from) * LOOK.picture.cell_px, 2);
        let language = name_of(language);
        let outline = |(&(weight, character), glyph): (_, &Glyph)| {
            format!("<path id=\"{}\" d=\"{}\"/>\n", glyph_id(weight, character), glyph.outline)
        };
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             width=\"{px}\" height=\"{px}\" viewBox=\"{corner} {sides}\" role=\"img\" \
             xml:lang=\"{language}\">\n<title>{}</title>\n<desc>{}</desc>\n<defs>\n{}</defs>\n{}</svg>\n",
            as_text(title),
            as_text(desc),
            self.glyphs.iter().map(outline).collect::<String>(),
            self.body,
        )
    }
}

/// A number, or a size that the look names.
fn length(value: &Value, stamp: &Stamp) -> Option<f64> {
    let scale = stamp.place.map_or(1.0, |(_, scale)| scale);
    value.as_f64().or_else(|| Some(LOOK.sizes.get(value.as_str()?)?.at(scale)))
}

/// The same in every picture, so that several can stand in one HTML page.
fn glyph_id(weight: u64, character: char) -> String {
    format!("whydoku-{weight}-{}", u32::from(character))
}

/// XML has no way at all to write most control characters.
fn as_text(text: &str) -> String {
    let is_barred = |c: char| c.is_control() && c != '\n' || matches!(c, '\u{fffe}' | '\u{ffff}');
    escape(text.replace(is_barred, " ")).into_owned()
}
