//! The no-repeat rules of variants, in words.

use super::{Prose, say};
use crate::catalogue::Phrase;
use crate::grid::{Cell, CellSet, Geometry};
use crate::rules::{Model, Rule};

/// How two cells that share no house come to see each other.
fn sight(model: &Model, a: Cell, b: Cell) -> Phrase {
    let both = CellSet::of(a).with(b);
    let rule =
        model.groups().iter().find(|group| both.is_subset(group.cells)).map(|group| group.rule);
    let apart = |line_of: fn(_, Cell) -> usize| {
        line_of(model.geometry(), a).abs_diff(line_of(model.geometry(), b))
    };
    let (en, pt_br) = match rule {
        Some(Rule::DiagonalUp | Rule::DiagonalDown) => ("along a diagonal", "por uma diagonal"),
        Some(Rule::KillerCage) => ("within a cage", "dentro de uma gaiola"),
        Some(Rule::DisjointGroups) => {
            ("from the same place in its box", "da mesma posição no seu bloco")
        }
        Some(_) => ("within a shaded region", "dentro de uma região sombreada"),
        None if apart(Geometry::row_of) == apart(Geometry::column_of) => {
            ("across a corner", "por um canto")
        }
        None => ("by a knight's move", "por um salto de cavalo"),
    };
    Phrase { en, pt_br }
}

impl Prose {
    /// "r1c1 sees r2c3 by a knight's move." for each of `cells` that sees one of `others` in no house.
    pub fn sights(&mut self, model: &Model, cells: CellSet, others: CellSet) {
        let houses = model.houses();
        for cell in cells {
            let mut seen = (houses.peers(cell) - houses.housemates(cell)) & others;
            while let Some(first) = seen.first() {
                let how = sight(model, cell, first);
                let alike: CellSet =
                    seen.iter().filter(|&other| sight(model, cell, other).en == how.en).collect();
                say!(self, en: "{cell} sees {alike} {how}.", pt_br: "{cell} vê {alike} {how}.", cell, alike, how);
                seen -= alike;
            }
        }
    }
}
