//! Counting circles: a digit in a circle is in just that many of the circles.

use crate::grid::Digit;
use crate::rules::prelude::*;

pub(super) const COUNTING_CIRCLES: Definition = Definition {
    called: &["counting circle", "counting circles"],
    draw,
    examples: &[["11 12 31", "11 12 13"]],
    ..define!("countingcircles", Cells, circles_name, circles_rule, circles_lesson, lower)
};

/// With more digits and more circles than these, the sets of digits are too many to follow.
const FEW_DIGITS: usize = 9;
const FEW_CIRCLES: usize = 21;

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (size, mut cells) = (lowering.size(), lowering.cells(&clue.cells)?);
    let (first, count) = (cells[0], cells.len());
    if count > size * (size + 1) / 2 {
        return Err(impossible());
    }
    // They are read house by house, by the kind of which they take the fewest.
    let house = |cell, kind| lowering.houses.house_of(cell, kind).index;
    let taken = |&kind: &HouseKind| {
        cells.iter().fold(0_u32, |all, &cell| all | 1 << house(cell, kind)).count_ones()
    };
    let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box];
    let kind = kinds.into_iter().min_by_key(taken).unwrap_or(HouseKind::Row);
    cells.sort_by_key(|&cell| (house(cell, kind), cell));
    let houses: Vec<_> = cells.iter().map(|&cell| house(cell, kind)).collect();
    for wanted in 1..=size {
        // The state is the place, how many hold the digit, and whether this house has it.
        let step = |(at, so_far, is_held): (usize, usize, bool), digit: usize| {
            let (is_it, goes_on) = (digit == wanted, houses.get(at + 1) == Some(&houses[at]));
            let next = (at + 1, so_far + usize::from(is_it), goes_on && (is_held || is_it));
            (!(is_it && is_held) && next.1 <= wanted).then_some(next)
        };
        let tally =
            lowering.automaton(cells.clone(), (0, 0, false), step, |end| end.1 % wanted == 0);
        let words = message!(
            circles_clue,
            first = lit(&[first]),
            digit = Digit::from_index(wanted - 1),
            count = wanted
        );
        lowering.require(Statement::at(first, words), [tally])?;
    }
    if size > FEW_DIGITS && count > FEW_CIRCLES {
        return Ok(());
    }
    // The state is the digits used, and their total.
    let step = |(used, total): (u32, usize), digit: usize| {
        let total = if used >> digit & 1 == 0 { total + digit } else { total };
        (total <= count).then_some((used | 1 << digit, total))
    };
    let words = message!(circles_total_clue, cells = lit(&cells), count);
    lowering.require(
        Statement::at(first, words),
        [lowering.automaton(cells, (0, 0), step, |end| end.1 == count)],
    )
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    let letter = (sketch.clues.len() > 1).then(|| sketch.letter());
    for [x, y] in clue.cells.iter().copied().map(centre) {
        sketch.circle([x, y], 0.38, Ink::Paper, Some(Ink::Pen));
        if let Some(letter) = &letter {
            sketch.text([x + 0.38, y + 0.36], 0.22, letter, Ink::Pen);
        }
    }
}
