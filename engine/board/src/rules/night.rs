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
        let (strength, pallor) = if coat == Coat::Fine { (1.0, 0.5) } else { (0.56, 0.2) };
        // The roots make up for how little a faint colour shows on the dark.
        let of_hue = strength * (chroma * (4.0 * chroma).min(1.0).sqrt()).sqrt();
        let grey = if coat == Coat::Fine { black.sqrt() } else { (black * black.sqrt()).sqrt() };
        let of_pen = grey * (1.0 - 3.0 * chroma).max(0.0);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_keeps_its_hue_and_shows_on_the_dark_under_light_digits() {
        let night = |colour: Colour| colour.by_night(Coat::Broad).0[..3].to_vec();
        assert_eq!(night(Colour::WHITE), PAPER.map(|it| it as u8));
        assert_eq!(night(Colour::BLACK), PEN.map(|it| it as u8));
        let levels = [0, 100, 200, 255];
        for at in 0..64 {
            let day = Colour([levels[at % 4], levels[at / 4 % 4], levels[at / 16], 255]);
            let Some(angle) = day.angle() else { continue };
            let [fine, broad] = [Coat::Fine, Coat::Broad].map(|coat| day.by_night(coat));
            for night in [fine, broad] {
                let turn = (night.angle().expect("it is no grey") - angle).rem_euclid(360);
                assert!(turn.min(360 - turn) < 25, "{day} becomes {night}");
            }
            assert!(fine.lightness_by_night() > 75.0, "{day} becomes {fine}");
            assert!((40.0..160.0).contains(&broad.lightness_by_night()), "{day} becomes {broad}");
        }
    }
}
