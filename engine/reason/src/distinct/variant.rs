//! A digest that is the same for all the variants that are one in disguise.
//!
//! A puzzle with its solution is cells and *ties*: the houses, the groups and pairs that may not
//! repeat, and what each clue relates. The solution's digits then stand for totals and directions. Cells
//! are coloured by the ties that they are in until all differ, so every way of moving the cells that
//! keeps the rules is covered, and none has to be listed.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::generate::Generated;
use crate::grid::{Cell, CellSet, HouseKind};
use crate::rules::Rule;

/// What ties some cells, as a digest.
type Tie = (u64, CellSet);

fn digest(of: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    of.hash(&mut hasher);
    hasher.finish()
}

pub(super) fn form(made: &Generated) -> u64 {
    let (model, geometry) = (made.model(), made.puzzle.geometry());
    let (houses, digits) = (model.houses(), made.solution.values());
    let mut ties: Vec<Tie> = Vec::new();
    for &house in geometry.houses() {
        ties.push((digest(house.kind == HouseKind::Box), houses.cells_of(house)));
    }
    ties.extend(model.groups().iter().map(|group| (digest("group"), group.cells)));
    for cell in geometry.cells() {
        let others = (houses.peers(cell) - houses.housemates(cell)).iter();
        ties.extend(others.map(|other| (digest("peers"), CellSet::of(cell).with(other))));
    }
    for clue in model.constraints() {
        let kind = digest(clue.citation.rule().key());
        ties.extend(clue.relations.iter().map(|relation| (kind, relation.cells())));
    }
    let named = |name: &dyn Fn(usize) -> usize, ties: &[Tie]| {
        let cells = geometry.cells().iter();
        let color =
            |cell: Cell| (made.puzzle.get(cell).is_some(), name(digits[cell.index()].into()));
        settled(cells.map(|cell| digest(color(cell))).collect(), ties)
    };
    if model.constraints().is_empty() {
        // With no clue to read them, digits may take any names.
        for digit in geometry.digits() {
            let cells = geometry.cells().iter().filter(|&it| made.solution.get(it) == Some(digit));
            ties.push((digest("digit"), cells.collect()));
        }
        return named(&|_| 0, &ties);
    }
    // Counting the digits from the other end keeps gaps, runs and the totals of cages.
    let may_reverse = !made.rules.has(Rule::Arrow) && !made.rules.has(Rule::Ratio);
    let reversed = may_reverse.then(|| named(&|digit| geometry.size() + 1 - digit, &ties));
    named(&|digit| digit, &ties).min(reversed.unwrap_or(u64::MAX))
}

/// The digest of the cells' colours once all differ. Where ties leave some alike, it is the least
/// that singling out one of them gives.
fn settled(mut colors: Vec<u64>, ties: &[Tie]) -> u64 {
    let (mut sorted, mut kinds) = (Vec::new(), 0);
    loop {
        let mut met = vec![0_u64; colors.len()];
        for &(kind, cells) in ties {
            let together = cells.iter().fold(kind, |sum, it| sum.wrapping_add(colors[it.index()]));
            let together = digest(together);
            cells.iter().for_each(|it| met[it.index()] = met[it.index()].wrapping_add(together));
        }
        colors.iter_mut().zip(met).for_each(|(color, met)| *color = digest((*color, met)));
        sorted.clone_from(&colors);
        sorted.sort_unstable();
        if std::mem::replace(&mut kinds, sorted.chunk_by(u64::eq).count()) >= kinds {
            break;
        }
    }
    let Some(alike) = sorted.windows(2).find(|pair| pair[0] == pair[1]) else {
        return digest(sorted);
    };
    let singled = (0..colors.len()).filter(|&cell| colors[cell] == alike[0]).map(|cell| {
        let mut colors = colors.clone();
        colors[cell] = digest(colors[cell]);
        settled(colors, ties)
    });
    singled.min().unwrap_or_default()
}
