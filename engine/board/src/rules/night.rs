//! A setter's colours on a dark board.
//!
//! A colour is so much white, so much black and so much of a pure hue. Its white becomes the dark
//! paper, and a grey's black the light pen. The hue stays, so that "the green line" is still green.

use super::colour::Colour;

/// Those of `inks.css`.
const PAPER: [f64; 3] = [29.0, 32.0, 39.0];
const PEN: [f64; 3] = [233.0, 235.0, 240.0];

/// What a colour is used for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Coat {
    /// Text and thin lines, which must stand out from the paper.
    Fine,
    /// What digits must stand out from.
    Broad,
}

impl Colour {
    pub(super) const CLEAR: Self = Self([0; 4]);

    pub(super) fn by_night(self, coat: Coat) -> Self {
        let [red, green, blue, opacity] = self.0;
        let parts = [red, green, blue].map(|part| f64::from(part) / 255.0);
        let most = parts[0].max(parts[1]).max(parts[2]);
        let least = parts[0].min(parts[1]).min(parts[2]);
        let (chroma, black) = (most - least, 1.0 - most);
        let (strength, pallor) = if coat == Coat::Fine { (1.0, 0.4) } else { (0.56, 0.2) };
        // The roots make up for how little a faint colour shows on the dark.
        let of_hue = strength * (chroma * (4.0 * chroma).min(1.0).sqrt()).sqrt();
        let of_pen = (black * black.sqrt()).sqrt() * (1.0 - 3.0 * chroma).max(0.0);
        let [red, green, blue] = [0, 1, 2].map(|at| {
            let pure = (parts[at] - least) / chroma.max(f64::EPSILON);
            let hue = 255.0 * (pallor + (1.0 - pallor) * pure);
            let grey = PAPER[at] + of_pen * (PEN[at] - PAPER[at]);
            (grey + of_hue * (hue - grey)).round() as u8
        });
        Self([red, green, blue, opacity])
    }

    /// How light it is over the dark paper, from 0 to 255.
    pub(super) fn lightness_by_night(self) -> f64 {
        let [red, green, blue, opacity] = self.0.map(f64::from);
        let own = 0.3 * red + 0.6 * green + 0.1 * blue;
        PAPER[1] + (own - PAPER[1]) * opacity / 255.0
    }
}
