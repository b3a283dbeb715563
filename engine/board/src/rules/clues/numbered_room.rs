//! Numbered rooms: the first digit of a row or column is the place there of the digit outside.

use crate::rules::prelude::*;

pub(super) const NUMBERED_ROOM: Definition = Definition {
    cues: Cues {
        on: &[Kind::Outside],
        names: &["numbered room"],
        phrases: &["nth|xth cell|position & first & !sum"],
        allows: "n x looking",
        ..Cues::NONE
    },
    noun: |count| message!(room_noun, count),
    called: &["numbered room", "numbered rooms"],
    look: Some(label!(room_look)),
    draw: |sketch, clue| sketch.framed_number(clue, |it, at| it.diamond(at, 0.44, THIN, Ink::Pen)),
    is_on_top: true,
    examples: &[["20 = 1", "20 = 2"], ["10 = 1", "71 = 2"]],
    ..define!("numberedroom", Outside, room_name, room_rule, room_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (house, cells) = lowering.beside(clue)?;
    let Some(wanted) = parsed(clue)? else { return Ok(()) };
    let digit = digit_set(lowering.size(), &[wanted])?;
    let words = message!(room_clue, first = lit(&cells[..1]), digit, house);
    lowering.require(Statement::at(cells[0], words), lowering.pointers(&cells, 0, wanted.into()))
}
