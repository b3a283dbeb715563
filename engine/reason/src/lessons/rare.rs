//! Finds the examples of the exotic patterns, which random digging almost never gives.
//!
//! ```text
//! cargo test -p whydoku-reason --lib --profile quick refresh_exotic -- --ignored --nocapture
//! ```

use super::example::{examples, next_move};
use super::refresh::stored;
use super::tough::{any_of, cell_by_cell, child};
use crate::catalogue::Technique;
use crate::generate::Dig;
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Geometry, Grid, HouseKind};
use crate::kernel::{count, solutions};
use crate::position::Position;
use crate::random::Random;
use crate::testing::stalled;

/// How many neighbours of each planted loop are looked through.
const WALK: usize = 3_000;

#[test]
#[ignore = "adds to examples.txt"]
fn refresh_exotic() {
    let (geometry, random) = (Geometry::new(9).unwrap(), &mut Random::new(0, 0));
    let mut missing: Vec<_> = Technique::catalogue().filter(|t| t.is_exotic()).collect();
    missing.retain(|&technique| examples(technique).is_empty());
    while missing.contains(&Technique::Tridagon) {
        tridagon(geometry, random).inspect(|puzzle| offer(puzzle, &mut missing));
    }
    // Locked sets and exocets turn up near SK loops.
    while !missing.is_empty() {
        let Some(mut puzzle) = sk_loop(geometry, random) else { continue };
        offer(&puzzle, &mut missing);
        for _ in 0..WALK {
            let Some(Dig { puzzle: next, .. }) = child(puzzle.clone(), random) else { continue };
            let holds = |technique| next_move(&Position::new(&next), technique).is_some();
            if holds(Technique::Exocet) || holds(Technique::SkLoop) {
                offer(&next, &mut missing);
                puzzle = next;
            }
        }
    }
}

/// Where `logic` stops if it has only the techniques that are rated below every exotic pattern.
fn after_simpler_steps(position: &Position) -> Position {
    stalled(position, |it| {
        it != Technique::DynamicForcingChain && it != Technique::NestedForcingChain
    })
}

fn offer(puzzle: &Grid, missing: &mut Vec<Technique>) {
    let start = Position::new(puzzle);
    missing.retain(|&technique| {
        let is_plain = |position: &Position| {
            let (truths, fewest_victims) = match technique {
                Technique::Tridagon => (11..=11, 3),
                Technique::Exocet => (11..=14, 2),
                _ => (16..=16, 8),
            };
            let step = next_move(position, technique);
            step.is_some_and(|s| {
                truths.contains(&s.truths.len()) && s.eliminate.len() >= fewest_victims
            })
        };
        let found = is_plain(&start).then(|| after_simpler_steps(&start)).filter(is_plain);
        let Some(position) = found else { return true };
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/lessons/examples.txt");
        let line = format!("{technique} {}", stored(&position));
        let text = std::fs::read_to_string(path).unwrap() + line.trim_end() + "\n";
        std::fs::write(path, text).unwrap();
        false
    });
}

/// A puzzle with a tridagon on 1, 2 and 3 in the top left boxes, if a random try gives one.
fn tridagon(geometry: Geometry, random: &mut Random) -> Option<Grid> {
    let falling = (0..3).flat_map(|at| [(at, at), (at, 3 + at), (3 + at, at)]);
    let plain: CellSet =
        falling.chain([(3, 5), (4, 4)]).map(|(r, c)| geometry.cell_at(r, c)).collect();
    let digits = DigitSet::from_bits(0b111);
    let mut position = Position::new(&Grid::empty(geometry));
    for cell in plain {
        (geometry.digits() - digits).in_cell(cell).for_each(|other| position.eliminate(other));
    }
    let may_give = |Candidate { cell, digit }| {
        let is_apart = geometry.house_of(cell, HouseKind::Box).index == 8;
        cell != geometry.cell_at(5, 3) && (is_apart || !digits.contains(digit))
    };
    dig(position, random, may_give, |puzzle| Position::new(puzzle).digits_in(plain) == digits)
}

/// The same for an SK loop round r2c2, r2c8, r8c2 and r8c8: each of their boxes is given two of 1
/// to 4, and each of their lines three of 5 to 9.
fn sk_loop(geometry: Geometry, random: &mut Random) -> Option<Grid> {
    let mut position = Position::new(&Grid::empty(geometry));
    let mut give = |cell: Cell, digits: DigitSet, random: &mut Random| {
        position.place(Candidate::new(cell, random.digit(digits & position.candidates(cell))?));
        Some(())
    };
    let high = DigitSet::from_bits(0b1_1111_0000);
    for (row, column, low) in [(1, 1, 1), (1, 7, 3), (7, 7, 1), (7, 1, 3)] {
        let pivot = geometry.cell_at(row, column);
        give(pivot, high, random)?;
        let slant = 2 * random.below(2);
        let above = geometry.cell_at(row - 1, column - 1 + slant);
        let below = geometry.cell_at(row + 1, column + 1 - slant);
        give(above, DigitSet::of(Digit::new(low)?), random)?;
        give(below, DigitSet::of(Digit::new(low + 1)?), random)?;
    }
    for line in [1, 7] {
        give(geometry.cell_at(line, 3 + random.below(3)), high, random)?;
        give(geometry.cell_at(3 + random.below(3), line), high, random)?;
    }
    let frame = position.grid().filled();
    let is_inner = |cell| geometry.row_of(cell) / 3 == 1 || geometry.column_of(cell) / 3 == 1;
    let may_give = |c: Candidate| frame.contains(c.cell) || is_inner(c.cell);
    dig(position, random, may_give, |puzzle| frame.is_subset(puzzle.filled()))
}

/// Solves `position` at random, gives all that it may, and digs while the puzzle `is_kept`.
fn dig(
    mut position: Position,
    random: &mut Random,
    may_give: impl Fn(Candidate) -> bool,
    is_kept: impl Fn(&Grid) -> bool,
) -> Option<Grid> {
    for _ in 0..8 {
        let cell = any_of(position.empty_cells(), random)?;
        position.place(Candidate::new(cell, random.digit(position.candidates(cell))?));
    }
    let (geometry, solution) = (position.geometry(), solutions(&position, 1).pop()?);
    let mut puzzle = Grid::empty(geometry);
    solution.digits().filter(|&c| may_give(c)).for_each(|c| puzzle.set(c.cell, Some(c.digit)));
    let is_fit = |puzzle: &Grid| is_kept(puzzle) && count(puzzle, 2).unwrap() == 1;
    is_fit(&puzzle).then_some(())?;
    let mut dig = cell_by_cell(puzzle, solution, random);
    dig.remove_where(&mut |puzzle, _, _| is_fit(puzzle));
    Some(dig.puzzle)
}
