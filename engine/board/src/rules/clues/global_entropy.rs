//! Global entropy: every 2x2 block has a low, a middle and a high digit, or one of each other class.

use crate::rules::prelude::*;

pub(super) const GLOBAL_ENTROPY: Definition = Definition {
    cues: Cues {
        everywhere: &[
            "2x2 & low & high & centre|medium|mid",
            "2x2 & 123 & 456 & 789",
            "2x2 & 147 & 258",
            "2x2 & 1 4 7 & 2 5 8",
            "global entropic|mod|modular*",
        ],
        unless: "cage",
        allows: "modulo",
        clues: Some(stated_classes),
        ..Cues::NONE
    },
    noun: |count| message!(mixed_block_noun, count),
    called: &["global entropy"],
    detail: |size, clue| {
        Some(message!(global_entropy_classes, classes = listed(&classes(size, clue).ok()?)))
    },
    examples: &[[r#"+ {"groups":[[1,2,3],[4,5,6]]}"#, "+ {}"]],
    ..define!(
        "globalentropy",
        Board,
        global_entropy_name,
        global_entropy_rule,
        global_entropy_lesson,
        lower
    )
};

const BLOCK: [[usize; 2]; 4] = [[0, 0], [0, 1], [1, 0], [1, 1]];

fn classes(size: usize, clue: &Clue) -> Checked<Vec<DigitSet>> {
    if clue.groups.is_empty() { Ok(thirds(size)) } else { groups_of(size, clue) }
}

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (geometry, size) = (lowering.geometry, lowering.size());
    let classes = classes(size, clue)?;
    // The state has a bit for each class that has come.
    let step = |met: u32, digit| {
        Some((0..classes.len()).fold(met, |met, at| met | u32::from(has(classes[at], digit)) << at))
    };
    for (row, column) in (0..size - 1).flat_map(|row| (0..size - 1).map(move |it| (row, it))) {
        let cells = BLOCK.map(|[down, across]| geometry.cell_at(row + down, column + across));
        let all =
            lowering.automaton(cells.to_vec(), 0, step, |met| met == (1 << classes.len()) - 1);
        let words = message!(global_entropy_clue, cells = lit(&cells), classes = listed(&classes));
        lowering.require(Statement::at(cells[0], words), [all])?;
    }
    Ok(())
}

/// The thirds, unless prose speaks of remainders.
fn stated_classes(size: usize, words: &[String]) -> Vec<Clue> {
    let is_modular = words.iter().any(|it| it == "147" || it.starts_with("mod"))
        || words.windows(3).any(|it| it == ["1", "4", "7"]);
    let groups =
        (1..=3).filter(|_| is_modular).map(|first| (first..=size as u8).step_by(3).collect());
    vec![Clue { groups: groups.collect(), ..Clue::default() }]
}
