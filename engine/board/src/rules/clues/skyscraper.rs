//! Skyscrapers: how many digits of a row or column are higher than all before them.

use crate::rules::prelude::*;

pub(super) const SKYSCRAPER: Definition = Definition {
    cues: Cues {
        on: &[Kind::Outside],
        names: &["skyscraper"],
        phrases: &["building & see"],
        unless: "sum cage",
        allows: "greater smaller count* height how many looking view behind hide obscur* \
                taller shorter",
        ..Cues::NONE
    },
    noun: |count| message!(skyscraper_noun, count),
    called: &["skyscraper"],
    look: Some(label!(skyscrapers_look)),
    draw: |sketch, clue| {
        sketch.framed_number(clue, |it, at| {
            it.rect(at, [0.56, 0.72], 0.0, Ink::Paper, Some(Ink::Pen))
        })
    },
    is_on_top: true,
    examples: &[["10 = 6", "20 = 2"], ["27 = 2", "71 = 2"]],
    ..define!("skyscraper", Outside, skyscrapers_name, skyscrapers_rule, skyscrapers_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (size, (house, cells)) = (lowering.size(), lowering.beside(clue)?);
    let Some(count) = number(clue)? else { return Ok(()) };
    // The state is the place, the highest digit and how many are seen. All differ, so only so many
    // can hide behind one.
    let step = |(at, highest, seen): (usize, usize, usize), digit: usize| {
        let next = (at + 1, highest.max(digit), seen + usize::from(digit > highest));
        (digit != highest && at < next.1 && next.2 <= count).then_some(next)
    };
    let words = message!(skyscrapers_clue, first = lit(&cells[..1]), house, count);
    let statement = Statement::at(cells[0], words).argued(Gist::Skyline(cells.clone(), count));
    lowering.require(
        statement,
        [lowering.automaton(cells, (0, 0, 0), step, |end| end == (size, size, count))],
    )
}
