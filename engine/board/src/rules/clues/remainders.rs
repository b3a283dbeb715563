//! Side neighbours that leave different remainders, or whose total leaves one.

use whydoku_words::Arg;

use crate::rules::prelude::*;

pub(super) const NEIGHBOUR_REMAINDERS: Definition = Definition {
    cues: Cues {
        everywhere: &[
            "adjacent & different remainder|mod|modulo & !not different & !line|cage|dot|diagonal*|sum",
        ],
        allows: "not consecutive wrap*",
        clues: Some(stated),
        ..Cues::NONE
    },
    detail,
    noun: |count| message!(neighbour_gap_noun, count),
    examples: &[[r#"+ {"value":6}"#, r#"+ {"value":4,"wraps":true}"#]],
    ..define!(
        "neighbourremainders",
        Board,
        neighbour_remainders_name,
        neighbour_remainders_rule(values),
        neighbour_remainders_lesson,
        lower_different
    )
};

pub(super) const NO_MULTIPLE: Definition = Definition {
    cues: Cues {
        everywhere: &[
            "adjacent & not sum .. divisible|multiple & !line|cage|dot|diagonal*",
            "adjacent & not 0 mod|modulo & !line|cage|dot|diagonal*",
        ],
        allows: "wrap*",
        clues: Some(stated),
        ..Cues::NONE
    },
    detail,
    noun: |count| message!(neighbour_gap_noun, count),
    examples: &[[r#"+ {"value":12}"#, r#"+ {"value":5}"#]],
    ..define!(
        "nomultiple",
        Board,
        no_multiple_name,
        no_multiple_rule(values),
        unmarked_lesson,
        lower_sum
    )
};

fn stated(_: usize, words: &[String]) -> Vec<Clue> {
    let wraps = words.iter().any(|word| word.starts_with("wrap"));
    let clue = |modulus| Clue { wraps, ..Clue::default() }.with_value(modulus);
    divisors(words).into_iter().map(clue).collect()
}

fn detail(_: usize, clue: &Clue) -> Option<Message> {
    Some(message!(neighbours_wrap, number = number(clue).ok()?)).filter(|_| clue.wraps)
}

fn lower_different(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let words = |cells, modulus| message!(neighbour_remainders_clue, cells, modulus);
    lower(lowering, clue, usize::abs_diff, words)
}

fn lower_sum(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    lower(lowering, clue, |a, b| a + b, |cells, modulus| message!(no_multiple_clue, cells, modulus))
}

/// What two neighbours `make` is no multiple of the clue's number.
fn lower(
    lowering: &mut Lowering<'_>,
    clue: &Clue,
    make: fn(usize, usize) -> usize,
    words: fn(Arg, usize) -> Message,
) -> Checked {
    let (modulus, geometry) = (number(clue)?.ok_or_else(|| missing("value"))?, lowering.geometry);
    if modulus < 2 {
        return Err(fault!(clue_bad_modulus, most = u16::MAX));
    }
    let (mut sides, last) = (lowering.unmarked_sides(std::iter::empty()), lowering.size() - 1);
    for line in (0..=last).filter(|_| clue.wraps) {
        sides.push([0, last].map(|end| geometry.cell_at(line, end)));
        sides.push([0, last].map(|end| geometry.cell_at(end, line)));
    }
    sides.into_iter().try_for_each(|cells| {
        lowering.require_pair(cells, words(lit(&cells), modulus), |a, b| {
            !make(a, b).is_multiple_of(modulus)
        })
    })
}
