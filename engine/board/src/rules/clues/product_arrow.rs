//! Product arrows: the digits along a shaft multiply to its circle.

use super::arrow;
use crate::rules::prelude::*;

pub(super) const PRODUCT_ARROW: Definition = Definition {
    cues: Cues {
        on: &[Kind::Arrows],
        phrases: &["product|multiply & circle|bulb|pill & !sum"],
        ..Cues::NONE
    },
    noun: |count| message!(product_arrow_noun, count),
    called: &["arrow", "seta"],
    look: Some(label!(product_arrow_look)),
    draw: |sketch, clue| arrow::draw(sketch, clue, Ink::Red),
    examples: &[["16 / 16 12 13", "15 / 15 12 13"], ["11 12 / 12 13 14", "11 12 / 12 13 15"]],
    ..define!(
        "productarrow",
        Branches,
        product_arrow_name,
        product_arrow_rule,
        product_arrow_lesson,
        lower
    )
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (bulb, shafts) = arrow::parts(lowering, clue)?;
    for shaft in &shafts {
        let cells = [&bulb[..], shaft].concat();
        lowering.check_once(&cells)?;
        // The state is the place, the number that the circle spells or what is left of it, and the
        // latest digit.
        let step = |(at, number, last): (usize, usize, usize), digit: usize| {
            let repeats = last == digit && lowering.share_a_house(cells[at], cells[at - 1]);
            let next = match at < bulb.len() {
                true => Some(10 * number + digit),
                false => number.is_multiple_of(digit).then(|| number / digit),
            };
            Some((at + 1, next.filter(|_| !repeats)?, digit))
        };
        let product = lowering.automaton(cells.clone(), (0, 0, 0), step, |end| end.1 == 1);
        let words = message!(product_arrow_clue, circle = lit(&bulb), shaft = lit(shaft));
        lowering.require(Statement::at(bulb[0], words), [product])?;
    }
    Ok(())
}
