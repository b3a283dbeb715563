//! How a digit is drawn, apart from which digit it is.

use crate::picture::{Picture, brightness};
use crate::plane::{Quad, point};

const ACROSS: usize = 40;

pub type Colour = [f32; 3];

#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    pub ink: Colour,
    pub background: Colour,
    /// Whether the ink is darker than the background.
    pub is_dark: bool,
    /// The width of a stroke, in cells.
    pub weight: f32,
    /// How unevenly the background is lit, in greys: next to nothing in a screenshot.
    pub grain: f32,
}

pub fn distance(one: Colour, other: Colour) -> f32 {
    let (red, green, blue) = (one[0] - other[0], one[1] - other[1], one[2] - other[2]);
    (red * red + green * green + blue * blue).sqrt()
}

/// A colour less its grey.
pub fn tint(colour: Colour) -> Colour {
    colour.map(|channel| channel - brightness(colour))
}

fn mean(colours: &[Colour]) -> Colour {
    [0, 1, 2].map(|at| colours.iter().map(|colour| colour[at]).sum::<f32>() / colours.len() as f32)
}

/// The colours in the order of a measure, but only so far as to put these ranks, which fall, in place.
fn ranked(colours: &[Colour], measure: impl Fn(Colour) -> f32, ranks: &[usize]) -> Vec<Colour> {
    let mut keyed: Vec<(u16, u16)> =
        colours.iter().zip(0..).map(|(&colour, at)| (measure(colour) as u16, at)).collect();
    let mut rest = &mut keyed[..];
    for &rank in ranks {
        rest = rest.select_nth_unstable_by_key(rank, |&(key, _)| key).0;
    }
    keyed.iter().map(|&(_, at)| colours[usize::from(at)]).collect()
}

impl Style {
    /// With the ink as it would be on white paper in even light.
    pub fn on_white(self) -> Self {
        let ink = [0, 1, 2].map(|at| 255.0 * self.ink[at] / self.background[at].max(1.0));
        Self { ink, ..self }
    }

    pub fn colourfulness(&self) -> f32 {
        distance(tint(self.ink), [0.0; 3])
    }

    pub fn of(picture: &Picture, cell: &Quad, zoom: f32) -> Self {
        let share = |at: usize| 0.5 + 0.72 * ((at as f32 + 0.5) / ACROSS as f32 - 0.5) / zoom;
        let colour = |at: usize| picture.colour(cell.at(share(at % ACROSS), share(at / ACROSS)));
        let colours: Vec<Colour> = (0..ACROSS * ACROSS).map(colour).collect();
        let (half, most) = (colours.len() / 2, colours.len() * 98 / 100);
        let middle = ranked(&colours, brightness, &[half])[half];
        let sorted = ranked(&colours, |colour| distance(colour, middle), &[most, half]);
        let plain = &sorted[..half];
        let (background, ink) = (mean(plain), mean(&sorted[most..]));
        let grain =
            plain.iter().map(|&it| distance(it, background)).sum::<f32>() / plain.len() as f32;

        // A stroke's width is twice its area over its outline, whatever digit it makes.
        let full = distance(ink, background).max(1.0);
        let cover: Vec<f32> = (colours.iter())
            .map(|&colour| (1.25 * distance(colour, background) / full - 0.125).clamp(0.0, 1.0))
            .collect();
        let slope =
            |at: usize| point(cover[at + 1] - cover[at], cover[at + ACROSS] - cover[at]).length();
        let outline: f32 = (0..cover.len() - ACROSS).map(slope).sum();
        let weight = 2.0 * cover.iter().sum::<f32>() / outline.max(1.0) * 0.72 / ACROSS as f32;
        Self { ink, background, is_dark: brightness(ink) < brightness(background), weight, grain }
    }
}
