//! Whispers: neighbours along a line differ by at least some gap.

use crate::catalogue::Phrase;
use crate::grid::Cell;
use crate::rules::clue::Clue;
use crate::rules::constraint::Statement;
use crate::rules::definition::{Definition, phrase};
use crate::rules::error::Checked;
use crate::rules::lowering::{Lowering, as_loop, number};
use crate::rules::shape::Ink;
use crate::rules::sketch::{Sketch, centre, towards};

pub(super) const WHISPERS: Definition = Definition::new(
    phrase("Whispers", "Sussurros"),
    phrase(
        "For neighbours on a green line, the difference is at least {n}.",
        "Entre vizinhas numa linha verde, a diferença é pelo menos {n}.",
    ),
    lower,
)
.usually(usual_gap)
.drawn(draw);

const STATED: Phrase = phrase(
    "Along the green line through {these}, neighbours differ by at least {n}.",
    "Na linha verde que passa por {these}, as vizinhas diferem em pelo menos {n}.",
);
const LOOP: Phrase = phrase(
    "Around the green loop through {these}, neighbours differ by at least {n}.",
    "No laço verde que passa por {these}, as vizinhas diferem em pelo menos {n}.",
);

fn usual_gap(size: usize) -> usize {
    size.div_ceil(2)
}

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let gap = number(clue)?.unwrap_or(usual_gap(lowering.size()));
    for line in lowering.lines(clue)? {
        let apart = |pair: &[Cell]| lowering.pair([pair[0], pair[1]], |a, b| a.abs_diff(b) >= gap);
        let pairs: Vec<_> = line.windows(2).map(apart).collect();
        let (template, cells) = as_loop(&line).map_or((STATED, &line[..]), |cells| (LOOP, cells));
        lowering.require(Statement::new(template, cells).number(gap), pairs)?;
    }
    Ok(())
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    sketch.lines(clue, 0.18, Ink::Green);
    let gap = clue.value.clone().unwrap_or(usual_gap(sketch.geometry.size()).to_string());
    if sketch.shows_value {
        for start in clue.lines.iter().filter_map(|line| line.get(..2)) {
            let at = towards(centre(start[0]), centre(start[1]), 0.36);
            sketch.text(at, 0.24, &gap, Ink::Pen);
        }
    }
}
