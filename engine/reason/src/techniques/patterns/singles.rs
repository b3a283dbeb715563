//! Singles: a cell with one digit left, or a digit with one place left in a house.

use super::shared::SCAN_ORDER;
use crate::catalogue::{Rating, Technique};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::position::Position;
use crate::prose::{IntoArg, say};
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
        say!(telling.summary, en: "Last cell of {house}", pt_br: "Última casa {house de}", house);
        say!(telling.text,
            en: "{house} has one empty cell left and lacks only {digit a}. So {cell} is {digit}.",
            pt_br: "{house em} resta uma casa vazia, e só falta o {digit}. Portanto, {cell} é {digit}.",
            house = house.role(Role::Base), digit, cell = cell.role(Role::Placed));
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
            say!(telling.text, en: "{holder} is {digit}.", pt_br: "{holder} é {digit}.", holder = holder.role(Role::Cover), digit);
            telling.text.sights(position.model(), CellSet::of(holder), barred);
        }
        let blockers = blocking.iter().filter_map(|&house| holder(position, house, digit));
        telling.drawing.houses(Role::Cover, blocking.iter().copied()).houses(Role::Base, [house]);
        telling.drawing.cells(Role::Cover, blockers).cells(Role::Off, struck);
        say!(telling.summary, en: "Only place for {digit a} in {house}",
            pt_br: "Único lugar para o {digit} {house em}", digit, house);

        let text = &mut telling.text;
        say!(text, en: "In {house},", pt_br: "{house em},", house = house.role(Role::Base));
        if !struck.is_empty() {
            say!(text, en: "the {digit} is already ruled out of {struck}.",
                pt_br: "o {digit} já está descartado {struck em}.",
                digit, struck = struck.role(Role::Off));
            if !blocking.is_empty() {
                say!(text, en: "With that,", pt_br: "Com isso,");
            }
        }
        let (lit, houses) = (digit.role(Role::Cover), (&blocking).role(Role::Cover));
        match blocking.len() {
            0 if struck.is_empty() => say!(text, en: "there is just", pt_br: "só resta"),
            0 => say!(text, en: "That leaves", pt_br: "Isso deixa só"),
            1 => say!(text, en: "the {lit} in {houses} leaves",
                pt_br: "o {lit} {houses de} deixa só", lit, houses),
            _ => say!(text, en: "the {lit s} in {houses} leave",
                pt_br: "o {lit} {houses de} deixa só", lit, houses),
        }
        say!(text, en: "one place for {digit a}: {cell}.", pt_br: "um lugar para o {digit}: {cell}.",
            digit, cell = cell.role(Role::Placed));
    }
}

struct NakedSingle(Candidate);

impl Reason for NakedSingle {
    fn tell(&self, telling: &mut Telling<'_>) {
        let Candidate { cell, digit } = self.0;
        let position = telling.position;
        let text = &mut telling.text;
        say!(telling.summary, en: "Only {digit a} fits in {cell}",
            pt_br: "Só o {digit} cabe em {cell}", digit, cell);
        say!(text, en: "Only one digit fits in {cell}.", pt_br: "Só um dígito cabe em {cell}.",
            cell = cell.role(Role::Base));
        telling.drawing.cells(Role::Base, [cell]);

        let mut unexplained = position.geometry().digits().without(digit);
        let mut houses = position.houses().houses_of(cell);
        houses.sort_by_cached_key(|&house| (position.missing(house).len(), house));
        let shares: Vec<(House, DigitSet)> = houses
            .into_iter()
            .filter_map(|house| {
                let held = unexplained - position.missing(house);
                unexplained -= held;
                (!held.is_empty()).then_some((house, held))
            })
            .collect();
        for (at, &(house, held)) in shares.iter().enumerate() {
            let holders = held.iter().filter_map(|digit| holder(position, house, digit));
            telling.drawing.houses(Role::Cover, [house]).cells(Role::Cover, holders);
            let (house, held) = (house.role(Role::Cover), held.role(Role::Cover));
            match at {
                0 => say!(text, en: "{house} already has {held}",
                    pt_br: "{house o} já tem {held}", house, held),
                _ => say!(text, en: "; {house} has {held}", pt_br: "; {house o} tem {held}",
                    house, held),
            }
        }
        if !shares.is_empty() {
            say!(text, en: ".", pt_br: ".");
        }
        for holder in barred_by_a_variant(position, CellSet::of(cell), unexplained).1 {
            let held = position.options(holder);
            unexplained -= held;
            telling.drawing.cells(Role::Cover, [holder]);
            say!(text, en: "{holder} is {held}, and", pt_br: "{holder} é {held}, e", holder = holder.role(Role::Cover), held);
            text.sights(position.model(), CellSet::of(cell), CellSet::of(holder));
        }
        if !unexplained.is_empty() {
            say!(text, en: "The pencil marks already rule out {unexplained}.",
                pt_br: "As anotações já descartam {unexplained o}.", unexplained);
        }
        say!(text, en: "So {cell} is {digit}.", pt_br: "Portanto, {cell} é {digit}.",
            cell = cell.role(Role::Placed), digit);
    }
}
