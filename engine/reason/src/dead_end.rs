//! A cell, house, group or clue that has run out, as every solver tells it.

use crate::catalogue::Technique;
use crate::grid::{Cell, CellSet, Digit, DigitSet, House};
use crate::position::Position;
use crate::premises::Source;
use crate::prose::{IntoArg, say};
use crate::step::{Deduction, Reason, Role, Telling, Truth};

/// The step which shows that a position with no guess in it has run out, if it has.
pub(crate) fn find(position: &Position) -> Option<Deduction> {
    DeadEnd::find(position).map(|end| end.deduction(false)).or_else(|| {
        let (source, digit) = Source::broken(position)?;
        let truths = source.truths(position.model(), digit);
        let reason = RanOut { what: What::Source(source, digit), has_open_guess: false };
        Some(Deduction::new(Technique::DeadEnd, truths, reason))
    })
}

/// One in the cells and houses, which is all that a search meets.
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
        Deduction::new(
            Technique::DeadEnd,
            [truth],
            RanOut { what: What::Houses(self), has_open_guess },
        )
    }
}

struct RanOut {
    what: What,
    has_open_guess: bool,
}

enum What {
    Houses(DeadEnd),
    Source(Source, Option<Digit>),
}

impl Reason for RanOut {
    fn tell(&self, telling: &mut Telling<'_>) {
        match self.what {
            What::Houses(DeadEnd::Cell(cell)) => tell_cell(telling, cell),
            What::Houses(DeadEnd::House(house, digit)) => tell_house(telling, house, digit),
            What::Houses(DeadEnd::Twins(first, second)) => tell_twins(telling, [first, second]),
            What::Source(ref source, digit) => source.tell_broken(telling, digit),
        }
        telling.text.paragraph();
        say!(telling.text, dead_end_verdict, has_open_guess = self.has_open_guess);
    }
}

fn tell_cell(telling: &mut Telling<'_>, cell: Cell) {
    let position = telling.position;
    let layout = position.houses();
    let blocker =
        |digit| layout.housemates(cell).iter().find(|&p| position.value(p) == Some(digit));
    let seen: DigitSet = layout.digits().iter().filter(|&d| blocker(d).is_some()).collect();
    telling.drawing.cells(Role::Cover, seen.iter().filter_map(blocker)).cells(Role::Clash, [cell]);
    let (cell, ruled_out) = (cell.role(Role::Clash), layout.digits() - seen);
    say!(telling.summary, no_digit_summary, cell = &cell);
    say!(telling.text, no_digit, cell, seen as Cover, ruled_out);
}

fn tell_house(telling: &mut Telling<'_>, house: House, digit: Digit) {
    let position = telling.position;
    let layout = position.houses();
    let open = position.empty_cells() & layout.cells_of(house);
    let holders = position.grid().digits().filter(|held| held.digit == digit).map(|held| held.cell);
    let blockers = holders.filter(|&cell| layout.peers(cell).meets(open));
    telling.drawing.houses(Role::Clash, [house]).cells(Role::Cover, blockers);
    say!(telling.summary, no_place_summary, digit, unit = house);
    say!(telling.text, no_place, unit as Clash = house, digit as Cover);
}

fn tell_twins(telling: &mut Telling<'_>, cells: [Cell; 2]) {
    let house = telling.position.houses().houses_holding(cells.into_iter().collect()).next();
    let digit = telling.position.value(cells[0]);
    telling.drawing.houses(Role::Base, house).cells(Role::Clash, cells);
    let Some(house) = house else {
        telling.text.sights(telling.position.model(), CellSet::of(cells[0]), CellSet::of(cells[1]));
        return say!(telling.text, twins_in_sight, digit);
    };
    say!(telling.summary, twins_summary, digit, house);
    say!(telling.text, twins_in_house, cells as Clash, digit, house as Base);
}
