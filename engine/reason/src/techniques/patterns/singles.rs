//! Singles: a cell with one digit left, or a digit with one place left in a house.

use super::shared::SCAN_ORDER;
use crate::catalogue::{Rating, Technique};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::position::Position;
use crate::prose::{IntoArg, message, say};
use crate::step::{Deduction, Reason, Role, Telling, Truth};
use crate::techniques::{Findings, Flow, GO_ON};

/// Scanning a line takes more effort than scanning a box.
const HIDDEN_IN_A_LINE: Rating = Rating::from_tenths(15);

/// `single` fills the last empty cell of `house`.
pub(crate) fn full_house(house: House, single: Candidate) -> Deduction {
    let truths = [Truth::house(house, single.digit)];
    Deduction::new(Technique::FullHouse, truths, FullHouse { house, single }).placing(single)
}

/// `single` is its digit's only place in `house`.
pub(crate) fn hidden_single(house: House, single: Candidate) -> Deduction {
    let truths = [Truth::house(house, single.digit)];
    let deduction = Deduction::new(Technique::HiddenSingle, truths, HiddenSingle { house, single });
    match house.kind {
        HouseKind::Box => deduction.placing(single),
        _ => deduction.placing(single).rated(HIDDEN_IN_A_LINE),
    }
}

/// `single` is its cell's only candidate.
pub(crate) fn naked_single(single: Candidate) -> Deduction {
    Deduction::new(Technique::NakedSingle, [Truth::cell(single.cell)], NakedSingle(single))
        .placing(single)
}

pub(super) fn find_full_houses(position: &Position, findings: &mut Findings<'_>) -> Flow {
    for kind in SCAN_ORDER {
        for &house in position.houses().houses_of_kind(kind) {
            let last = position.missing(house).single();
            if let Some(single) = last.and_then(|digit| only_place(position, house, digit)) {
                findings.report(full_house(house, single))?;
            }
        }
    }
    GO_ON
}

pub(super) fn find_hidden(position: &Position, findings: &mut Findings<'_>) -> Flow {
    for kind in SCAN_ORDER {
        for &house in position.houses().houses_of_kind(kind) {
            for digit in position.missing(house) {
                if let Some(single) = only_place(position, house, digit) {
                    findings.report(hidden_single(house, single))?;
                }
            }
        }
    }
    GO_ON
}

pub(super) fn find_naked(position: &Position, findings: &mut Findings<'_>) -> Flow {
    for cell in position.empty_cells() {
        if let Some(digit) = position.candidates(cell).single() {
            findings.report(naked_single(Candidate::new(cell, digit)))?;
        }
    }
    GO_ON
}

/// Where `digit` goes in `house`, if one place is left.
#[inline]
pub(crate) fn only_place(position: &Position, house: House, digit: Digit) -> Option<Candidate> {
    let slot = position.slots(house, digit).single()?;
    Some(Candidate::new(position.houses().members(house)[slot], digit))
}

/// The cell of `house` that holds `digit`.
fn holder(position: &Position, house: House, digit: Digit) -> Option<Cell> {
    let members = position.houses().members(house);
    members.iter().copied().find(|&cell| position.value(cell) == Some(digit))
}

/// Those of `cells` that see one of `digits` under a variant's own rule, and a few cells that hold them.
fn barred_by_a_variant(
    position: &Position,
    cells: CellSet,
    digits: DigitSet,
) -> (CellSet, CellSet) {
    let (layout, mut barred, mut holders) = (position.houses(), CellSet::EMPTY, CellSet::EMPTY);
    for Candidate { cell, digit } in cells.iter().flat_map(|cell| digits.in_cell(cell)) {
        let seen = layout.peers(cell) - layout.housemates(cell);
        if let Some(holder) = seen.iter().find(|&peer| position.value(peer) == Some(digit)) {
            barred.insert(cell);
            holders.insert(holder);
        }
    }
    (barred, holders)
}

struct FullHouse {
    house: House,
    single: Candidate,
}

impl Reason for FullHouse {
    fn tell(&self, telling: &mut Telling<'_>) {
        let Self { house, single: Candidate { cell, digit } } = *self;
        say!(telling.summary, full_house_summary, house);
        say!(telling.text, full_house, house as Base, digit, cell as Placed);
        telling.drawing.houses(Role::Base, [house]);
    }
}

struct HiddenSingle {
    house: House,
    single: Candidate,
}

impl HiddenSingle {
    /// Few houses whose digit shuts the other empty cells, and the cells that none of them shuts.
    fn blocking_houses(&self, position: &Position) -> (Vec<House>, CellSet) {
        let layout = position.houses();
        let others = layout.cells_of(self.house).without(self.single.cell);
        let mut open = others & position.empty_cells();
        let mut blocking = Vec::new();
        while let Some(widest) = open
            .iter()
            .flat_map(|cell| layout.houses_of(cell))
            .filter(|&house| !position.missing(house).contains(self.single.digit))
            .min_by_key(|&house| (open - layout.cells_of(house)).len())
        {
            open -= layout.cells_of(widest);
            blocking.push(widest);
        }
        blocking.sort();
        (blocking, open)
    }
}

impl Reason for HiddenSingle {
    fn tell(&self, telling: &mut Telling<'_>) {
        let Self { house, single: Candidate { cell, digit } } = *self;
        let position = telling.position;
        let (blocking, struck) = self.blocking_houses(position);
        let (barred, holders) = barred_by_a_variant(position, struck, DigitSet::of(digit));
        telling.drawing.cells(Role::Cover, holders);
        for holder in holders {
            say!(telling.text, single_holder, holder as Cover, digit);
            telling.text.sights(position.model(), CellSet::of(holder), barred);
        }
        let blockers = blocking.iter().filter_map(|&house| holder(position, house, digit));
        telling.drawing.houses(Role::Cover, blocking.iter().copied()).houses(Role::Base, [house]);
        telling.drawing.cells(Role::Cover, blockers).cells(Role::Off, struck);
        say!(telling.summary, hidden_single_summary, digit, house);

        let (house, cell) = (house.role(Role::Base), cell.role(Role::Placed));
        let (lit, houses) = (digit.role(Role::Cover), blocking.role(Role::Cover));
        if struck.is_empty() {
            say!(telling.text, hidden_single, house, digit, cell, lit, houses);
        } else {
            let struck = struck.role(Role::Off);
            say!(telling.text, hidden_single_struck, house, digit, cell, lit, houses, struck);
        }
    }
}

struct NakedSingle(Candidate);

impl Reason for NakedSingle {
    fn tell(&self, telling: &mut Telling<'_>) {
        let Candidate { cell, digit } = self.0;
        let position = telling.position;
        let text = &mut telling.text;
        say!(telling.summary, naked_single_summary, digit, cell);
        say!(text, naked_single, cell as Base);
        telling.drawing.cells(Role::Base, [cell]);

        let mut unexplained = position.geometry().digits().without(digit);
        let mut houses = position.houses().houses_of(cell);
        houses.sort_by_cached_key(|&house| (position.missing(house).len(), house));
        let mut shares = Vec::new();
        for house in houses {
            let held = unexplained - position.missing(house);
            unexplained -= held;
            if !held.is_empty() {
                let holders = held.iter().filter_map(|digit| holder(position, house, digit));
                telling.drawing.houses(Role::Cover, [house]).cells(Role::Cover, holders);
                shares.push(message!(house_has, house as Cover, held as Cover));
            }
        }
        if !shares.is_empty() {
            say!(text, naked_single_houses, shares);
        }
        for holder in barred_by_a_variant(position, CellSet::of(cell), unexplained).1 {
            let held = position.options(holder);
            unexplained -= held;
            telling.drawing.cells(Role::Cover, [holder]);
            say!(text, single_holder, holder as Cover, digit = held);
            text.sights(position.model(), CellSet::of(cell), CellSet::of(holder));
        }
        if !unexplained.is_empty() {
            say!(text, naked_single_marks, unexplained);
        }
        say!(text, naked_single_result, cell as Placed, digit);
    }
}
