//! Greater-than signs: the first of two cells holds the greater digit.

use crate::rules::prelude::*;

pub(super) const INEQUALITY: Definition = Definition {
    cues: Cues {
        on: &[Kind::Signs],
        usual: &[(Kind::Signs, "", None)],
        names: &["inequalit*", "greater than sign|symbol"],
        phrases: &["point .. smaller|lesser|low|lowest|smallest"],
        unless: "cage sum",
        allows: "toward less",
        ..Cues::NONE
    },
    noun: |count| message!(sign_noun, count),
    called: &["inequality", "inequalitie", "greater than", "futoshiki"],
    draw,
    is_on_top: true,
    examples: &[["12 11", "11 12"]],
    ..define!("inequality", Edge, inequality_name, inequality_rule, inequality_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let cells = lowering.two_cells(clue)?;
    let words = message!(inequality_clue, greater = lit(&cells[..1]), lesser = lit(&cells[1..]));
    lowering.require_pair(cells, words, |a, b| a > b)
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    let (at, [greater, lesser]) = (middle(&clue.cells), [0, 1].map(|at| centre(clue.cells[at])));
    sketch.circle(at, 0.14, Ink::Paper, None);
    sketch.arrowhead(greater, towards(at, lesser, 0.08), 0.16, Ink::Pen);
}
