//! Disjoint groups: the cells at one place in every box hold every digit.

use crate::grid::HouseKind;
use crate::rules::clue::Clue;
use crate::rules::definition::{Definition, phrase};
use crate::rules::error::Checked;
use crate::rules::lowering::Lowering;

pub(super) const DISJOINT_GROUPS: Definition = Definition::new(
    phrase("Disjoint groups", "Grupos disjuntos"),
    phrase(
        "Cells at the same place in their boxes hold different digits.",
        "Casas na mesma posição dentro dos seus blocos têm dígitos diferentes.",
    ),
    lower,
);

fn lower(lowering: &mut Lowering<'_>, _: &Clue) -> Checked {
    for slot in 0..lowering.size() {
        let boxes = lowering.houses.houses_of_kind(HouseKind::Box).iter();
        let cells = boxes.map(|&house| lowering.houses.members(house)[slot]).collect();
        lowering.index = slot;
        lowering.group(cells)?;
    }
    Ok(())
}
