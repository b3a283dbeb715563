//! Look-and-say cages: the clue, read aloud, counts some of the digits.

use crate::rules::prelude::*;

pub(super) const LOOK_AND_SAY: Definition = Definition {
    cues: Cues {
        on: &[Kind::Cages],
        names: &["look say", "speak say"],
        allows: "loud out describe content",
        instead_of: "killercage",
        ..Cues::NONE
    },
    noun: |count| message!(cage_noun, count),
    called: &["cage", "gaiola"],
    look: Some(label!(look_and_say_look)),
    draw: |sketch, clue| {
        let label = message!(look_and_say_label, clue = clue.value.as_deref().unwrap_or_default());
        sketch.solid_cage(&clue.cells, &label.text(sketch.language))
    },
    is_on_top: true,
    examples: &[["11 12 24 = 2103", "11 12 24 = 11"]],
    ..define!("lookandsay", Cells, look_and_say_name, look_and_say_rule, look_and_say_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (cells, said) =
        (lowering.cells(&clue.cells)?, clue.value.as_ref().ok_or_else(|| missing("value"))?);
    let is_figures =
        said.bytes().all(|figure| figure.is_ascii_digit()) && said.len() <= 2 * lowering.size();
    let (true, (pairs, [])) = (is_figures, said.as_bytes().as_chunks()) else {
        return Err(fault!(look_and_say_unreadable));
    };
    for [count, wanted] in pairs.iter().map(|pair: &[u8; 2]| pair.map(|figure| figure - b'0')) {
        let (digit, count) = (digit_set(lowering.size(), &[wanted])?, usize::from(count));
        let statement =
            Statement::at(cells[0], message!(look_and_say_clue, cells = lit(&cells), count, digit));
        lowering.require(statement, [lowering.tally(&cells, wanted.into(), count, false)])?;
    }
    Ok(())
}
