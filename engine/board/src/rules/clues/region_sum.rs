//! Region sum lines: each stretch of a line within one box has the same total.

use crate::rules::prelude::*;

pub(super) const REGION_SUM_LINE: Definition = Definition {
    cues: Cues {
        on: &[Kind::Lines],
        usual: &[(Kind::Lines, "blue", None)],
        names: &["region sum", "equal sum line"],
        phrases: &[
            "same|equal & sum & box|region|border*",
            "box|region & split .. segment",
            "segment & same|equal & sum & !dot|split|spot",
        ],
        allows: "n time boundar* exit separately",
        joining: Joining::Stretches,
        ..Cues::NONE
    },
    noun: |count| message!(region_sum_noun, count),
    needs_regions: true,
    look: Some(label!(region_sum_look)),
    draw: |sketch, clue| sketch.lines(clue, 0.18, Ink::Blue),
    has_lanes: true,
    examples: &[["23 24 25 26", "13 14"], ["11 14 24 21 11", "21 14 24 22 21"]],
    ..define!("regionsumline", Lines, region_sum_name, region_sum_rule, region_sum_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    for mut line in lowering.lines(clue)? {
        let region = |cell| lowering.houses.house_of(cell, HouseKind::Box);
        if as_loop(&line).is_some() {
            // A loop is read from a border, so that no stretch is cut where it was drawn from.
            line.pop();
            let joined =
                line.iter().rev().take_while(|&&cell| region(cell) == region(line[0])).count();
            line.rotate_right(joined);
        }
        let stretches: Vec<_> = line.chunk_by(|&a, &b| region(a) == region(b)).collect();
        lowering
            .require_equal_totals(&stretches, |one, other| message!(region_sum_clue, one, other))?;
    }
    Ok(())
}
