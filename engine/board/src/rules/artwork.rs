//! A puzzle as its setter drew it. Lengths are in hundredths of a cell, and places are across and
//! down from the board's top left corner.

use serde::{Deserialize, Serialize};
use whydoku_words::{Language, text};

use super::clue::{Clue, Spot};
use super::colour::Colour;
use super::motif::Motif;
use super::preface::printable;
use super::rule::Rule;
use crate::grid::{Cell, CellSet, Geometry};

/// What a setter drew, in groups that each have a meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Artwork {
    /// In the order of painting.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub figures: Vec<Figure>,
    /// The groups, each of one look.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub motifs: Vec<Motif>,
    /// What hides the board from a player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fog: Option<Fog>,
}

/// One thing that was drawn, in colours meant for white paper.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Figure {
    /// The index of its group.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub motif: u8,
    /// Whether it is painted over the grid's lines.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub on_top: bool,
    /// The colour of a line, an outline or a text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ink: Option<Colour>,
    /// The colour inside it, around a text, or of a cage's label.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fill: Option<Colour>,
    /// Its form and place.
    #[serde(flatten)]
    pub outline: Outline,
}

/// The form and place of a [`Figure`]. Angles are in degrees, clockwise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "lowercase")]
pub enum Outline {
    /// A line through points, with an arrowhead at the last if `head` is its length.
    Line {
        points: Vec<[i16; 2]>,
        width: u16,
        #[serde(default, skip_serializing_if = "is_zero")]
        head: u16,
        #[serde(default, skip_serializing_if = "is_zero")]
        dashed: bool,
    },
    /// A rectangle, or if `round` a circle or a pill, around `at`. `width` is its outline's.
    Box {
        at: [i16; 2],
        sides: [u16; 2],
        #[serde(default, skip_serializing_if = "is_zero")]
        round: bool,
        #[serde(default, skip_serializing_if = "is_zero")]
        width: u16,
        #[serde(default, skip_serializing_if = "is_zero")]
        angle: i16,
    },
    /// One line of text, centred on `at`.
    Text {
        at: [i16; 2],
        size: u16,
        text: String,
        #[serde(default, skip_serializing_if = "is_zero")]
        angle: i16,
    },
    /// Dashes around cells, each a column and a row from 0, with a label in the first.
    Cage {
        cells: Vec<[i8; 2]>,
        #[serde(default, skip_serializing_if = "String::is_empty")]
        text: String,
    },
}

impl Outline {
    /// How many points or cells it has.
    pub fn extent(&self) -> usize {
        match self {
            Self::Line { points, .. } => points.len(),
            Self::Cage { cells, .. } => cells.len(),
            _ => 1,
        }
    }
}

fn is_zero<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What a player sees at first, and as right digits are placed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Fog {
    /// The cells in sight from the start.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lit: Vec<Cell>,
    /// With none, a right digit lights the cells around it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lifts: Vec<Lift>,
}

/// Fog that lifts from `cells` once all of `when` are right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lift {
    pub when: Vec<Cell>,
    pub cells: Vec<Cell>,
}

impl Fog {
    /// The cells in sight once the player has placed the right digits in these.
    pub fn lit_by(&self, geometry: Geometry, right: CellSet) -> CellSet {
        let fired = self.lifts.iter().filter(|it| it.when.iter().all(|&cell| right.contains(cell)));
        let lit: CellSet = self.lit.iter().chain(fired.flat_map(|it| &it.cells)).copied().collect();
        lit | if self.lifts.is_empty() { Self::around(geometry, right) } else { right }
    }

    /// Some cells, with all that touch them.
    pub fn around(geometry: Geometry, cells: CellSet) -> CellSet {
        let near = |cell| {
            let spot = Spot::of(geometry, cell);
            (0..9).filter_map(move |at| spot.moved(geometry, (at / 3 - 1, at % 3 - 1)))
        };
        cells.iter().flat_map(near).collect()
    }
}

impl Artwork {
    /// The most groups. A reader puts what would be more into one.
    pub const MOST_MOTIFS: usize = 60;
    /// The most figures; later ones are left out.
    pub const MOST_FIGURES: usize = 1_000;
    /// The most points and cells of all figures together, and of all groups.
    pub const MOST_POINTS: usize = 6_000;

    /// What each group looks like, in a few words that no other has.
    pub fn looks(&self, language: Language) -> Vec<String> {
        let looks: Vec<_> = self.motifs.iter().map(|it| it.look().text(language)).collect();
        let numbered = |(at, look): (usize, &String)| {
            let number = looks[..=at].iter().filter(|&other| other == look).count();
            text!(language, motif_numbered, look = look.as_str(), number)
        };
        looks.iter().enumerate().map(numbered).collect()
    }

    /// Whether the figures show this clue already. A switch has a blank one.
    pub fn draws(&self, rule: Rule, clue: &Clue) -> bool {
        let mut drawn =
            self.motifs.iter().filter(|it| it.rule() == Some(rule)).flat_map(Motif::read);
        drawn.any(|(_, its)| its.lies_as(clue))
    }

    /// The same within the limits, with nothing that is off its board or unsafe to print.
    pub(super) fn tidied(mut self, geometry: Geometry) -> Self {
        const MOST_LETTERS: usize = 80;
        self.motifs.truncate(Self::MOST_MOTIFS);
        let mut named = 0;
        for motif in &mut self.motifs {
            named += motif
                .clues
                .iter()
                .chain(&motif.reading)
                .map(|clue| 1 + clue.pairs.len() + clue.spots().count())
                .sum::<usize>();
            if named > Self::MOST_POINTS {
                *motif = Motif::new(motif.kind, motif.hue);
            }
        }
        let mut drawn = 0;
        self.figures.retain_mut(|figure| {
            if let Outline::Text { text, .. } | Outline::Cage { text, .. } = &mut figure.outline {
                *text = printable(&text.replace('\n', " "), MOST_LETTERS).unwrap_or_default();
            }
            let count = figure.outline.extent();
            drawn += count;
            count > 0 && drawn <= Self::MOST_POINTS && usize::from(figure.motif) < self.motifs.len()
        });
        self.figures.truncate(Self::MOST_FIGURES);
        if let Some(Fog { lit, lifts }) = &mut self.fog {
            lifts.truncate(Self::MOST_FIGURES);
            for cells in lifts.iter_mut().flat_map(|it| [&mut it.when, &mut it.cells]).chain([lit])
            {
                *cells = (cells.iter().copied().collect::<CellSet>() & geometry.cells())
                    .iter()
                    .collect();
            }
            lifts.retain(|lift| !lift.when.is_empty());
        }
        self
    }
}
