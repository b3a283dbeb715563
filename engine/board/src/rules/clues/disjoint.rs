//! Disjoint groups: the cells at one place in every box hold every digit.

use crate::rules::prelude::*;

pub(super) const DISJOINT_GROUPS: Definition = Definition {
    needs_regions: true,
    called: &["disjoint", "disjointgroup"],
    ..Definition::new(
        "disjointgroups",
        Form::Switch,
        phrase("Disjoint groups", "Grupos disjuntos"),
        phrase(
            "Cells at the same place in their boxes hold different digits.",
            "Casas na mesma posição dentro dos seus blocos têm dígitos diferentes.",
        ),
        lower,
    )
};

const WORDS: Grouping = Grouping {
    name: phrase("disjoint group {n}", "família disjunta {n}"),
    sight: phrase(
        "{cell} sees {others} from the same place in its box.",
        "{cell} vê {others} da mesma posição no seu bloco.",
    ),
};

fn lower(lowering: &mut Lowering<'_>, _: &Clue) -> Checked {
    for slot in 0..lowering.size() {
        let boxes = lowering.houses.houses_of_kind(HouseKind::Box).iter();
        let cells = boxes.map(|&house| lowering.houses.members(house)[slot]).collect();
        lowering.group(cells, &WORDS)?;
    }
    Ok(())
}
