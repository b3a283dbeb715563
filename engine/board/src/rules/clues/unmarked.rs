//! A total, a difference or a ratio that side neighbours have only where a mark stands between them.

use whydoku_words::Arg;

use crate::rules::prelude::*;

pub(super) const NO_SUM: Definition = Definition {
    cues: Cues {
        everywhere: &[
            "allgiven & x & !v & =10 & @xv",
            "allgiven & v & !x & =5 & @xv",
            "adjacent|orthogonal|domino|edge & not & sum # & !5 or 10 & \
                !line|cage|diagonal*|dot|box|region|row|column|unmarked",
            "adjacent|orthogonal|domino|edge & not & sum .. or # & !5 or 10 & \
                !line|cage|diagonal*|dot|box|region|row|column|unmarked",
        ],
        allows: "negative",
        ..Cues::NONE
    },
    noun: |count| message!(unmarked_noun, count),
    reads: &["nosum", "xv", "sumdot"],
    examples: &[[r#"+ {"value":2}"#, r#"+ {"value":5}"#]],
    ..define!("nosum", Board, no_sum_name, no_sum_rule(values), unmarked_lesson, lower_sum)
};

pub(super) const NO_DIFFERENCE: Definition = Definition {
    noun: |count| message!(unmarked_noun, count),
    reads: &["nodifference", "difference", "ratio"],
    examples: &[[r#"+ {"value":6}"#, r#"+ {"value":2}"#]],
    ..define!(
        "nodifference",
        Board,
        no_difference_name,
        no_difference_rule(values),
        unmarked_lesson,
        lower_difference
    )
};

pub(super) const NO_RATIO: Definition = Definition {
    noun: |count| message!(unmarked_noun, count),
    reads: &["noratio", "difference", "ratio"],
    examples: &[[r#"+ {"value":7}"#, r#"+ {"value":3}"#]],
    ..define!("noratio", Board, no_ratio_name, no_ratio_rule(values), unmarked_lesson, lower_ratio)
};

fn lower_sum(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    lower(
        lowering,
        clue,
        |a, b, total| a + b == total,
        |cells, total| message!(no_sum_clue, cells, total),
    )
}

fn lower_difference(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    lower(
        lowering,
        clue,
        |a, b, gap| a.abs_diff(b) == gap,
        |cells, gap| message!(no_difference_clue, cells, gap),
    )
}

fn lower_ratio(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let words = |cells, ratios| message!(no_black_dot_clue, cells, ratios);
    lower(lowering, clue, |a, b, ratio| a.max(b) == a.min(b) * ratio, words)
}

fn lower(
    lowering: &mut Lowering<'_>,
    clue: &Clue,
    make: fn(usize, usize, usize) -> bool,
    words: fn(Arg, usize) -> Message,
) -> Checked {
    let barred = number(clue)?.ok_or_else(|| missing("value"))?;
    for cells in lowering.unmarked_sides(lowering.read.iter().copied().flatten()) {
        lowering.require_pair(cells, words(lit(&cells), barred), |a, b| !make(a, b, barred))?;
    }
    Ok(())
}
