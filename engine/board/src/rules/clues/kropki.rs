//! Kropki dots, and the rules for neighbours that have no dot between them.

use crate::rules::prelude::*;

pub(super) const DIFFERENCE: Definition = Definition {
    called: CALLED,
    value: Meaning::Usually(|_| USUAL_GAP),
    draw: |sketch, clue| draw(sketch, clue, [Ink::White, Ink::Black]),
    is_on_top: true,
    examples: &[["11 12", "11 12 = 3"]],
    ..Definition::new(
        "difference",
        Form::Edge,
        phrase("White dots", "Pontos brancos"),
        phrase(
            "For digits joined by a white dot, the difference is {n}.",
            "Entre dígitos unidos por um ponto branco, a diferença é {n}.",
        ),
        |lowering, clue| lower(lowering, clue, DIFFER, USUAL_GAP, |low, high, n| high == low + n),
    )
};

pub(super) const RATIO: Definition = Definition {
    called: CALLED,
    value: Meaning::Usually(|_| USUAL_RATIO),
    draw: |sketch, clue| draw(sketch, clue, [Ink::Black, Ink::White]),
    is_on_top: true,
    examples: &[["13 23", "13 23 = 3"]],
    ..Definition::new(
        "ratio",
        Form::Edge,
        phrase("Black dots", "Pontos pretos"),
        phrase(
            "Of two digits joined by a black dot, one is the other times {n}.",
            "De dois dígitos unidos por um ponto preto, um é o outro vezes {n}.",
        ),
        |lowering, clue| lower(lowering, clue, TIMES, USUAL_RATIO, |low, high, n| high == low * n),
    )
};

pub(super) const NON_CONSECUTIVE: Definition = Definition {
    reads: DOTS,
    called: CALLED,
    ..Definition::new(
        "nonconsecutive",
        Form::Switch,
        phrase("Non-consecutive", "Não consecutivos"),
        phrase(
            "Cells that share a side, with no dot on it, do not hold consecutive digits.",
            "Casas com um lado em comum, sem ponto nele, não têm dígitos consecutivos.",
        ),
        |lowering, _| lower_undotted(lowering, APART, &[], |low, high| high != low + 1),
    )
};

pub(super) const NEGATIVE_RATIO: Definition = Definition {
    reads: DOTS,
    ..Definition::new(
        "negative ratio",
        Form::Switch,
        phrase("All black dots given", "Todos os pontos pretos"),
        phrase(
            "Cells that share a side, with no dot on it, are not in the ratio of a black dot.",
            "Casas com um lado em comum, sem ponto nele, não estão na razão de um ponto preto.",
        ),
        lower_negative_ratio,
    )
};

const DOTS: &[&str] = &[DIFFERENCE.key, RATIO.key];
const CALLED: &[&str] = &["kropki", "consecutive", "nonconsecutive", "consecutivo"];
const USUAL_GAP: usize = 1;
const USUAL_RATIO: usize = 2;

const DIFFER: Phrase = phrase(
    "Across their white dot, {these} differ by {n}.",
    "Pelo ponto branco, {these} diferem em {n}.",
);
const TIMES: Phrase = phrase(
    "Across their black dot, one of {these} is {n} times the other.",
    "Pelo ponto preto, entre {these}, uma é {n} vezes a outra.",
);
const APART: Phrase = phrase(
    "The neighbours {these} cannot be consecutive.",
    "As vizinhas {these} não podem ser consecutivas.",
);
const NOT_TIMES: Phrase = phrase(
    "With no dot between {these}, neither is {n} times the other.",
    "Sem ponto entre {these}, nenhuma é {n} vezes a outra.",
);

fn lower(
    lowering: &mut Lowering<'_>,
    clue: &Clue,
    stated: Phrase,
    usual: usize,
    allows: fn(usize, usize, usize) -> bool,
) -> Checked {
    let (cells, value) = (lowering.two_cells(clue)?, number(clue)?.unwrap_or(usual));
    let dot = lowering.pair(cells, |a, b| allows(a.min(b), a.max(b), value));
    lowering.require(Statement::new(stated, &cells).number(value), [dot])
}

fn lower_negative_ratio(lowering: &mut Lowering<'_>, _: &Clue) -> Checked {
    // A value that cannot be read is reported with its own dot.
    let ratio = |dot| number(dot).ok().flatten().unwrap_or(USUAL_RATIO);
    let mut ratios: Vec<_> = lowering.read[1].iter().map(ratio).collect();
    ratios.extend(ratios.is_empty().then_some(USUAL_RATIO));
    ratios.sort_unstable();
    ratios.dedup();
    ratios.truncate(lowering.size() + 1);
    lower_undotted(lowering, NOT_TIMES, &ratios, |low, high| ratios.iter().all(|n| high != low * n))
}

/// A dot of either colour exempts its two cells.
fn lower_undotted(
    lowering: &mut Lowering<'_>,
    stated: Phrase,
    numbers: &[usize],
    allows: impl Fn(usize, usize) -> bool,
) -> Checked {
    for cells in lowering.unmarked_sides(lowering.read.iter().copied().flatten()) {
        let apart = lowering.pair(cells, |a, b| allows(a.min(b), a.max(b)));
        let statement = Statement { numbers: numbers.to_vec(), ..Statement::new(stated, &cells) };
        lowering.require(statement, [apart])?;
    }
    Ok(())
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue, [fill, contrast]: [Ink; 2]) {
    let at = middle(&clue.cells);
    sketch.circle(at, if sketch.value.is_some() { 0.16 } else { 0.12 }, fill, Some(Ink::Pen));
    if let Some(value) = sketch.value {
        sketch.text(at, 0.24, &value.to_string(), contrast);
    }
}
