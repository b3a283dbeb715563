//! Sandwiches: the total between the lowest and the highest digit of a row or column.

use crate::rules::prelude::*;

pub(super) const SANDWICH: Definition = Definition {
    cues: Cues {
        on: &[Kind::Outside],
        usual: &[(Kind::Outside, "", None)],
        names: &["sandwich*"],
        phrases: &["sum & between .. 1 .. 4|6|7|8|9"],
        allows: "contained",
        ..Cues::NONE
    },
    noun: |count| message!(sandwich_noun, count),
    value: Meaning::Total { least: 0 },
    called: &["sandwich", "sandwichsum", "sanduíche"],
    draw,
    is_on_top: true,
    examples: &[["10 = 14", "10 = 9"], ["03 = 0", "03 = 2"]],
    ..define!("sandwichsum", Outside, sandwich_name, sandwich_rule(size), sandwich_lesson, lower)
};

/// Up to this size the automaton remembers which digits fill the sandwich, and so repeats none.
const LARGEST_REMEMBERED: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reading {
    Before,
    Inside { first_crust: usize, total: usize, seen: u32 },
    After,
}

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (size, (house, _)) = (lowering.size(), lowering.beside(clue)?);
    let Some(wanted) = number(clue)? else { return Ok(()) };
    let step = |reading, digit: usize| match (reading, digit == 1 || digit == size) {
        (Reading::Before, true) => Some(Reading::Inside { first_crust: digit, total: 0, seen: 0 }),
        (Reading::Inside { first_crust, total, .. }, true) => {
            (digit != first_crust && total == wanted).then_some(Reading::After)
        }
        (Reading::Inside { first_crust, total, seen }, false) => {
            let (total, bit) = (total + digit, u32::from(size <= LARGEST_REMEMBERED) << digit);
            let next = Reading::Inside { first_crust, total, seen: seen | bit };
            (total <= wanted && seen & bit == 0).then_some(next)
        }
        (Reading::After, true) => None,
        (outside, false) => Some(outside),
    };
    let cells = lowering.houses.members(house).to_vec();
    let (first, last) = (lit(&cells[..1]), lit(&cells[size - 1..]));
    let statement = Statement::at(cells[0], message!(sandwich_clue, first, last, total = wanted));
    let sandwich = lowering.automaton(cells, Reading::Before, step, |end| end == Reading::After);
    lowering.require(statement.argued(Gist::Sandwich(wanted)), [sandwich])
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    if let (Some(spot), Some(total)) = (clue.cell, &clue.value) {
        sketch.text(centre(spot), 0.5, total, Ink::Pen);
    }
}
