//! Disjoint groups: the cells at one place in every box hold every digit.

use crate::rules::prelude::*;

pub(super) const DISJOINT_GROUPS: Definition = Definition {
    cues: Cues {
        everywhere: &[
            "disjoint",
            "same|corresponding .. position|location|spot & box|region & \
                not|norepeat|different",
            "digit .. possible position & box",
        ],
        allows: "relative double occupy",
        ..Cues::NONE
    },
    needs_regions: true,
    called: &["disjoint", "disjointgroup"],
    ..define!("disjointgroups", Switch, disjoint_name, disjoint_rule, disjoint_lesson, lower)
};

const WORDS: Grouping = Grouping {
    name: |_, number| message!(disjoint_group, number),
    sight: |cell, others| message!(disjoint_sight, cell, others),
};

fn lower(lowering: &mut Lowering<'_>, _: &Clue) -> Checked {
    for slot in 0..lowering.size() {
        let boxes = lowering.houses.houses_of_kind(HouseKind::Box).iter();
        let cells = boxes.map(|&house| lowering.houses.members(house)[slot]).collect();
        lowering.group(cells, WORDS)?;
    }
    Ok(())
}
