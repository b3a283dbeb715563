//! A cell or house that has run out, as every solver tells it.

use crate::catalogue::Technique;
use crate::grid::{Cell, CellSet, Digit, DigitSet, House};
use crate::position::Position;
use crate::prose::{IntoArg, say};
use crate::step::{Deduction, Reason, Role, Telling, Truth};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DeadEnd {
    /// The cell has no candidate.
    Cell(Cell),
    /// The house has no place for the digit.
    House(House, Digit),
    /// Two cells of a house hold one digit; the second was written later.
    Twins(Cell, Cell),
}

impl DeadEnd {
    pub fn find(position: &Position) -> Option<Self> {
        if position.has_clash() {
            return Self::first_twins(position);
        }
        let mut cells = position.empty_cells().iter();
        let cell = cells.find(|&cell| position.candidates(cell).is_empty()).map(Self::Cell);
        cell.or_else(|| {
            position.houses().houses().iter().find_map(|&house| {
                let mut digits = position.missing(house).iter();
                digits.find(|&d| position.slots(house, d).is_empty()).map(|d| Self::House(house, d))
            })
        })
    }

    /// The first clash in the order that a trace lists digits: givens, then placed ones.
    fn first_twins(position: &Position) -> Option<Self> {
        let givens = position.givens();
        let mut written = CellSet::EMPTY;
        givens.digits().chain(position.placed()).find_map(|later| {
            let mut earlier = (written & position.houses().peers(later.cell)).iter();
            written.insert(later.cell);
            let twin = earlier.find(|&cell| position.value(cell) == Some(later.digit))?;
            Some(Self::Twins(twin, later.cell))
        })
    }

    pub fn deduction(self, has_open_guess: bool) -> Deduction {
        let truth = match self {
            Self::Cell(cell) | Self::Twins(_, cell) => Truth::cell(cell),
            Self::House(house, digit) => Truth::house(house, digit),
        };
        Deduction::new(Technique::DeadEnd, [truth], RanOut { dead_end: self, has_open_guess })
    }
}

struct RanOut {
    dead_end: DeadEnd,
    has_open_guess: bool,
}

impl Reason for RanOut {
    fn tell(&self, telling: &mut Telling<'_>) {
        match self.dead_end {
            DeadEnd::Cell(cell) => tell_cell(telling, cell),
            DeadEnd::House(house, digit) => tell_house(telling, house, digit),
            DeadEnd::Twins(first, second) => tell_twins(telling, [first, second]),
        }
        if self.has_open_guess {
            say!(telling.text, en: "\nThis is a dead end, so the latest guess cannot stand.",
                pt_br: "\nÉ um beco sem saída, então o último palpite não pode ficar.");
        } else {
            say!(telling.text, en: "\nNo guess led here, so there is no solution.",
                pt_br: "\nNenhum palpite levou até aqui, portanto não há solução.");
        }
    }
}

fn tell_cell(telling: &mut Telling<'_>, cell: Cell) {
    let position = telling.position;
    let layout = position.houses();
    let blocker =
        |digit| layout.housemates(cell).iter().find(|&p| position.value(p) == Some(digit));
    let seen: DigitSet = layout.digits().iter().filter(|&d| blocker(d).is_some()).collect();
    let ruled_out = layout.digits() - seen;
    telling.drawing.cells(Role::Cover, seen.iter().filter_map(blocker)).cells(Role::Clash, [cell]);
    let cell = cell.role(Role::Clash);
    say!(telling.summary, en: "No digit left for {cell}", pt_br: "Nenhum dígito para {cell}",
        cell = cell.clone());
    say!(telling.text, en: "No digit is left for {cell}", pt_br: "Não resta nenhum dígito para {cell}", cell);
    if ruled_out.is_empty() {
        say!(telling.text, en: ": the row, column and box of that cell hold every digit.",
            pt_br: ": a linha, a coluna e o bloco dessa casa já têm todos os dígitos.");
    } else if seen.is_empty() {
        say!(telling.text, en: ": each has been ruled out.", pt_br: ": todos foram descartados.");
    } else {
        say!(telling.text,
            en: ": the row, column and box of that cell hold {seen}, and the pencil marks already rule out {ruled_out}.",
            pt_br: ": a linha, a coluna e o bloco dessa casa já têm {seen}, e as anotações já descartam {ruled_out}.",
            seen = seen.role(Role::Cover), ruled_out);
    }
}

fn tell_house(telling: &mut Telling<'_>, house: House, digit: Digit) {
    let position = telling.position;
    let layout = position.houses();
    let open = position.empty_cells() & layout.cells_of(house);
    let holders = position.grid().digits().filter(|held| held.digit == digit).map(|held| held.cell);
    let blockers = holders.filter(|&cell| layout.peers(cell).meets(open));
    telling.drawing.houses(Role::Clash, [house]).cells(Role::Cover, blockers);
    say!(telling.summary, en: "No place for {digit a} in {house}",
        pt_br: "Sem lugar para {digit o} {house em}", digit, house);
    say!(telling.text,
        en: "{house} needs {digit a}, but has no empty cell that can take one.",
        pt_br: "{house o} precisa de um {digit}, mas não tem casa vazia em que o {digit} caiba.",
        house = house.role(Role::Clash), digit = digit.role(Role::Cover));
}

fn tell_twins(telling: &mut Telling<'_>, cells: [Cell; 2]) {
    let house = telling.position.houses().houses_holding(cells.into_iter().collect()).next();
    let Some(digit) = telling.position.value(cells[0]) else { return };
    let Some(house) = house else {
        telling.drawing.cells(Role::Clash, cells);
        telling.text.sights(telling.position.model(), CellSet::of(cells[0]), CellSet::of(cells[1]));
        return say!(telling.text, en: "But both hold {digit a}.", pt_br: "Mas as duas têm um {digit}.", digit);
    };
    telling.drawing.houses(Role::Base, [house]).cells(Role::Clash, cells);
    say!(telling.summary, en: "Two {digit s} in {house}", pt_br: "{digit} repetido {house em}", digit, house);
    say!(telling.text,
        en: "{cells} both hold {digit a}, and {house} has room for only one.",
        pt_br: "{cells} têm o mesmo dígito, {digit}, e {house em} só cabe um.",
        cells = cells.role(Role::Clash), digit, house = house.role(Role::Base));
}
