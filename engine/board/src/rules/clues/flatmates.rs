//! Dutch flatmates: every 5 has a 1 just above it or a 9 just below, or the same for other digits.

use crate::rules::prelude::*;

pub(super) const FLATMATES: Definition = Definition {
    cues: Cues {
        everywhere: &["dutch flat*", "5|5s & 1 .. above & 9 .. below"],
        allows: "directly live either",
        ..Cues::NONE
    },
    noun: |count| message!(flatmates_noun, count),
    called: &["flatmate", "dutch flats"],
    detail,
    examples: &[[r#"+ {"values":[1,4,4]}"#, r#"+ {"values":[3,1,4]}"#]],
    ..define!("flatmates", Board, flatmates_name, flatmates_rule, flatmates_lesson, lower)
};

/// The digit, and its flatmates above and below.
fn digits(size: usize, clue: &Clue) -> Checked<[DigitSet; 3]> {
    let [own, upper, lower] = match clue.values[..] {
        [] => [5, 1, 9],
        [own, upper, lower] => [own, upper, lower],
        _ => return Err(fault!(flatmates_not_three)),
    }
    .map(|number| digit_set(size, &[number]));
    Ok([own?, upper?, lower?])
}

fn detail(size: usize, clue: &Clue) -> Option<Message> {
    let [digit, upper, lower] = digits(size, clue).ok()?;
    Some(message!(flatmates_digits, digit, upper, lower))
}

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (geometry, [digit, upper, lower]) = (lowering.geometry, digits(lowering.size(), clue)?);
    for cell in geometry.cells() {
        let beside =
            |(down, mate)| Some((Spot::of(geometry, cell).moved(geometry, (down, 0))?, mate));
        let mates: Vec<(Cell, DigitSet)> =
            [(-1, upper), (1, lower)].into_iter().filter_map(beside).collect();
        let relation = match mates[..] {
            [(other, mate)] => lowering.pair([cell, other], |a, b| !has(digit, a) || has(mate, b)),
            _ => {
                // The state is the place, and whether a flatmate is still wanted.
                let step = |(at, wants): (usize, bool), read| match at {
                    0 => Some((1, has(digit, read))),
                    _ => Some((at + 1, wants && !has(mates[at - 1].1, read))),
                };
                lowering
                    .automaton(vec![cell, mates[0].0, mates[1].0], (0, false), step, |end| !end.1)
            }
        };
        let mates = mates.iter().map(|&(cell, mate)| message!(flatmate, mate, cell = lit(&[cell])));
        let words =
            message!(flatmates_clue, digit, cell = lit(&[cell]), mates = Vec::from_iter(mates));
        lowering.require(Statement::at(cell, words), [relation])?;
    }
    Ok(())
}
