//! Kropki dots, and the rules for neighbours that have no dot between them.

use crate::rules::prelude::*;

pub(super) const DIFFERENCE: Definition = Definition {
    cues: Cues {
        on: &[Kind::Dots],
        usual: &[(Kind::Dots, "white", None)],
        names: &["white kropki", "kropki rule|sudoku"],
        phrases: &[
            "consecutive & !or",
            "differ # & !or",
            "# digit? apart",
            "differ & show & !x|n|same",
        ],
        unless: "least parity cage",
        ..Cues::NONE
    },
    noun: |count| message!(white_dot_noun, count),
    called: CALLED,
    value: Meaning::Usually(|_| USUAL_GAP),
    draw: |sketch, clue| draw(sketch, clue, [Ink::White, Ink::Black]),
    is_on_top: true,
    examples: &[["11 12", "11 12 = 3"]],
    ..define!(
        "difference",
        Edge,
        white_dot_name,
        white_dot_rule(value),
        white_dot_lesson,
        lower_white
    )
};

pub(super) const RATIO: Definition = Definition {
    cues: Cues {
        on: &[Kind::Dots],
        usual: &[(Kind::Dots, "black", None)],
        names: &["black kropki", "kropki rule|sudoku"],
        phrases: &[
            "1 # ratio & !or",
            "# 1 ratio & !or",
            "ratio 1 # & !or",
            "ratio # & !or",
            "double|half & !or",
            "ratio & show & !or",
        ],
        unless: "cage",
        allows: "time",
        ..Cues::NONE
    },
    noun: |count| message!(black_dot_noun, count),
    called: CALLED,
    value: Meaning::Usually(|_| USUAL_RATIO),
    draw: |sketch, clue| draw(sketch, clue, [Ink::Black, Ink::White]),
    is_on_top: true,
    examples: &[["13 23", "13 23 = 3"]],
    ..define!("ratio", Edge, black_dot_name, black_dot_rule(value), black_dot_lesson, lower_black)
};

pub(super) const NON_CONSECUTIVE: Definition = Definition {
    cues: Cues {
        everywhere: &[
            "nonconsecutive & !line|set|cage",
            "not consecutive sudoku|rule|constraint",
            "adjacent|orthogonal|domino|edge & not & consecutive & \
                !line|cage|diagonal*|dot|region|box|row|column",
            "allgiven & white & @difference",
            "allgiven & dot|kropki & !black & @difference",
        ],
        allows: "negative",
        ..Cues::NONE
    },
    noun: |count| message!(non_consecutive_noun, count),
    reads: DOTS,
    called: CALLED,
    ..define!(
        "nonconsecutive",
        Switch,
        non_consecutive_name,
        non_consecutive_rule,
        non_consecutive_lesson,
        lower_non_consecutive
    )
};

pub(super) const NEGATIVE_RATIO: Definition = Definition {
    cues: Cues {
        everywhere: &[
            "adjacent|orthogonal|domino|edge & not & ratio & 1 2 & !3|line|cage|dot",
            "adjacent|orthogonal|domino|edge & not & ratio & 2 1 & !3|line|cage|dot",
            "allgiven & black & @ratio",
            "allgiven & dot|kropki & !white & @ratio",
        ],
        allows: "negative",
        ..Cues::NONE
    },
    noun: |count| message!(no_black_dot_noun, count),
    reads: DOTS,
    ..define!(
        "negative ratio",
        Switch,
        no_black_dot_name,
        no_black_dot_rule,
        no_black_dot_lesson,
        lower_negative_ratio
    )
};

const DOTS: &[&str] = &[DIFFERENCE.key, RATIO.key];
const CALLED: &[&str] = &["kropki", "consecutive", "nonconsecutive", "consecutivo"];
const USUAL_GAP: usize = 1;
const USUAL_RATIO: usize = 2;

fn lower_white(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (cells, gap) = (lowering.two_cells(clue)?, number(clue)?.unwrap_or(USUAL_GAP));
    let words = message!(white_dot_clue, cells = lit(&cells), gap);
    lowering.require_pair(cells, words, |a, b| a.abs_diff(b) == gap)
}

fn lower_black(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (cells, ratio) = (lowering.two_cells(clue)?, number(clue)?.unwrap_or(USUAL_RATIO));
    let words = message!(black_dot_clue, cells = lit(&cells), ratio);
    lowering.require_pair(cells, words, |a, b| a.max(b) == a.min(b) * ratio)
}

/// A dot of either colour exempts its two cells.
fn undotted(lowering: &Lowering<'_>) -> Vec<[Cell; 2]> {
    lowering.unmarked_sides(lowering.read.iter().copied().flatten())
}

fn lower_non_consecutive(lowering: &mut Lowering<'_>, _: &Clue) -> Checked {
    undotted(lowering).into_iter().try_for_each(|cells| {
        let words = message!(non_consecutive_clue, cells = lit(&cells));
        lowering.require_pair(cells, words, |a, b| a.abs_diff(b) != 1)
    })
}

fn lower_negative_ratio(lowering: &mut Lowering<'_>, _: &Clue) -> Checked {
    // A value that cannot be read is reported with its own dot.
    let ratio = |dot| number(dot).ok().flatten().unwrap_or(USUAL_RATIO);
    let mut ratios: Vec<_> = lowering.read[1].iter().map(ratio).collect();
    ratios.extend(ratios.is_empty().then_some(USUAL_RATIO));
    ratios.sort_unstable();
    ratios.dedup();
    ratios.truncate(lowering.size() + 1);
    undotted(lowering).into_iter().try_for_each(|cells| {
        let words = message!(no_black_dot_clue, cells = lit(&cells), ratios = &ratios);
        lowering.require_pair(cells, words, |a, b| ratios.iter().all(|n| a.max(b) != a.min(b) * n))
    })
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue, [fill, contrast]: [Ink; 2]) {
    let at = middle(&clue.cells);
    sketch.circle(at, if sketch.value.is_some() { 0.16 } else { 0.12 }, fill, Some(Ink::Pen));
    if let Some(value) = sketch.value {
        sketch.text(at, 0.24, &value.to_string(), contrast);
    }
}
