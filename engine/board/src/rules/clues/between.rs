//! Between lines: the digits along a line lie between those at its ends.

use crate::rules::prelude::*;

pub(super) const BETWEEN_LINE: Definition = Definition {
    cues: Cues {
        on: &[Kind::Links],
        usual: &[(Kind::Links, "", None)],
        names: &["between line"],
        phrases: &["between & circle|end"],
        unless: "sum product concatenat* lockout diamond",
        allows: "either greater smaller numerically",
        ..Cues::NONE
    },
    noun: |count| message!(between_noun, count),
    draw,
    examples: &[["22 13 12 11", "11 22 13"]],
    ..define!("betweenline", Lines, between_name, between_rule, between_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    for line in lowering.lines(clue)?.iter().filter(|line| line.len() > 2) {
        let (ends, inner) = ([line[0], line[line.len() - 1]], each_once(&line[1..line.len() - 1]));
        let cells = [&ends[..], &inner].concat();
        lowering.check_once(&cells)?;
        // The ends are read first. The state is the lower and the higher, 0 until read.
        let step = |(low, high), digit: usize| match (low, high) {
            (0, 0) => Some((digit, 0)),
            (first, 0) => Some((digit.min(first), digit.max(first))),
            _ => (low < digit && digit < high).then_some((low, high)),
        };
        let between = lowering.automaton(cells, (0, 0), step, |_| true);
        let words = message!(between_clue, circles = lit(&ends), line = lit(&inner));
        lowering
            .require(Statement::at(ends[0], words).argued(Gist::Between(ends, inner)), [between])?;
    }
    Ok(())
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    sketch.lines(clue, 2.0 * THIN, Ink::Grey);
    line_ends(clue).for_each(|end| sketch.circle(end, 0.4, Ink::Shade, Some(Ink::Grey)));
}
