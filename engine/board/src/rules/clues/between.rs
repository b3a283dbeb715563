//! Between lines: the digits along a line lie between those at its ends.

use crate::rules::prelude::*;

pub(super) const BETWEEN_LINE: Definition = Definition {
    draw: draw,
    examples: &[["22 13 12 11", "11 22 13"]],
    ..Definition::new(
        "betweenline",
        Form::Lines,
        phrase("Between lines", "Linhas de intervalo"),
        phrase(
            "The digits on a line that joins two circles lie strictly between the digits in the circles.",
            "Os dígitos de uma linha que une dois círculos ficam estritamente entre os dos círculos.",
        ),
        lower,
    )
};

const STATED: Phrase = phrase(
    "The line through {those} stays strictly between its circles, {these}.",
    "A linha que passa por {those} fica estritamente entre os seus círculos, {these}.",
);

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
        lowering.require(
            Statement::new(STATED, &ends).those(&inner).argued(Gist::Between),
            [between],
        )?;
    }
    Ok(())
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    sketch.lines(clue, 2.0 * THIN, Ink::Grey);
    for end in clue.lines.iter().flat_map(|line| [line[0], line[line.len() - 1]]) {
        sketch.circle(centre(end), 0.4, Ink::Shade, Some(Ink::Grey));
    }
}
