//! Lines that take their digits from some classes in turn: entropic, modular, parity and any others.

use crate::rules::prelude::*;

pub(super) const ENTROPIC: Definition = Definition {
    cues: Cues {
        on: &[Kind::Lines],
        usual: &[(Kind::Lines, "peach", None)],
        names: &["entropic"],
        phrases: &[
            "low & high & centre|medium|mid",
            "123 & 456 & 789",
            "1 2 3 & 4 5 6 & 7 8 9",
            "1 3 & 4 6 & 7 9",
        ],
        unless: "2x2 global",
        allows: "consecutive same sequence run",
        ..Cues::NONE
    },
    noun: |count| message!(entropic_noun, count),
    called: &["entropic", "entrópica"],
    detail: |size, _| Some(message!(entropic_classes, classes = listed(&thirds(size)))),
    look: Some(label!(entropic_look)),
    draw: |sketch, clue| sketch.lines(clue, WIDTH, Ink::Peach),
    has_lanes: true,
    examples: &[["11 21 22 12", "11 12 13"], ["11 21 22 11", "11 21 22 12 11"]],
    ..define!("entropicline", Lines, entropic_name, entropic_rule, entropic_lesson, lower_entropic)
};

pub(super) const MODULAR: Definition = Definition {
    cues: Cues {
        on: &[Kind::Lines],
        usual: &[(Kind::Lines, "teal", None)],
        names: &["modular", "modulo line"],
        phrases: &[
            "147 & 258 & 369",
            "1 4 7 & 2 5 8",
            "different remainder|residue & mod|modulo #",
            "different remainder|residue",
        ],
        unless: "2x2 global sum",
        allows: "consecutive same sequence run following",
        ..Cues::NONE
    },
    noun: |count| message!(modular_noun, count),
    value: Meaning::Usually(|_| USUAL_MODULUS),
    look: Some(label!(modular_look)),
    draw: draw_modular,
    has_lanes: true,
    examples: &[["11 12 13 14", "11 21"], ["11 12 13 14 15 16 = 5", "11 12 13 14 15 21 = 5"]],
    ..define!(
        "modularline",
        Lines,
        modular_name,
        modular_rule(value),
        modular_lesson,
        lower_modular
    )
};

pub(super) const PARITY: Definition = Definition {
    cues: Cues {
        on: &[Kind::Lines],
        usual: &[(Kind::Lines, "red", None)],
        names: &["parity line"],
        phrases: &[
            "alternate & odd & even",
            "alternate .. parity",
            "differ|different|opposite parity",
            "adjacent|pair & odd & even",
        ],
        allows: "consecutive",
        ..Cues::NONE
    },
    noun: |count| message!(parity_line_noun, count),
    called: &["parity"],
    look: Some(label!(parity_line_look)),
    draw: |sketch, clue| sketch.lines(clue, WIDTH, Ink::Red),
    examples: &[["11 12 13", "11 13"], ["11 12 22 21 11", "11 12 22 11"]],
    ..define!(
        "parityline",
        Lines,
        parity_line_name,
        parity_line_rule,
        parity_line_lesson,
        lower_parity
    )
};

pub(super) const GROUPS: Definition = Definition {
    noun: |count| message!(group_line_noun, count),
    detail: |size, clue| {
        Some(message!(group_line_classes, classes = listed(&groups_of(size, clue).ok()?)))
    },
    look: Some(label!(group_line_look)),
    draw: |sketch, clue| sketch.lines(clue, WIDTH, Ink::Olive),
    has_lanes: true,
    examples: &[[r#"11 12 13 + {"groups":[[1,3],[2,4]]}"#, r#"12 14 + {"groups":[[1,3],[2,4]]}"#]],
    ..define!("groupline", Lines, group_line_name, group_line_rule, group_line_lesson, lower_groups)
};

const USUAL_MODULUS: usize = 3;
const WIDTH: f64 = 0.22;

fn lower_entropic(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    lower(lowering, clue, &thirds(lowering.size()), "entropic")
}

fn lower_modular(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (size, modulus) = (lowering.size(), number(clue)?.unwrap_or(USUAL_MODULUS));
    if !(2..=size).contains(&modulus) {
        return Err(fault!(clue_bad_modulus, most = size));
    }
    lower(lowering, clue, &classes_by(size, |digit| (digit - 1) % modulus), "modular")
}

fn lower_parity(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    lower(lowering, clue, &classes_by(lowering.size(), |digit| (digit - 1) % 2), "parity")
}

fn lower_groups(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let groups = groups_of(lowering.size(), clue)?;
    if (0..groups.len()).any(|at| groups[..at].iter().any(|other| other.meets(groups[at]))) {
        return Err(fault!(groups_overlap));
    }
    lower(lowering, clue, &groups, "other")
}

/// Cells closer than a round are of different classes, and so those a round apart are of the same.
fn lower(lowering: &mut Lowering<'_>, clue: &Clue, classes: &[DigitSet], kind: &str) -> Checked {
    let (round, class) = (classes.len(), |digit| classes.iter().position(|&it| has(it, digit)));
    for line in lowering.lines(clue)? {
        let ((is_loop, cells), mut pairs) = (unrolled(&line), Vec::new());
        // With two classes, each cell settles the next.
        for far in 1..=if round == 2 { 1 } else { round } {
            let fit =
                |a, b| class(a).zip(class(b)).is_some_and(|(a, b)| (a == b) == (far == round));
            for at in (0..cells.len()).filter(|at| is_loop || at + far < cells.len()) {
                let ends = [cells[at], cells[(at + far) % cells.len()]];
                if ends[0] != ends[1] || far < round {
                    pairs.push(Ok(lowering.pair(ends, fit)?));
                }
            }
        }
        let words = match kind {
            "parity" => message!(parity_line_clue, is_loop, cells = lit(cells)),
            _ => message!(cycle_clue, kind, is_loop, cells = lit(cells), classes = listed(classes)),
        };
        lowering.require(Statement::at(line[0], words), pairs)?;
    }
    Ok(())
}

fn draw_modular(sketch: &mut Sketch<'_>, clue: &Clue) {
    sketch.lines(clue, WIDTH, Ink::Teal);
    if let Some(modulus) = sketch.value {
        sketch.number_lines(clue, modulus);
    }
}
