//! How an SK loop or a multi-sector locked set is told: count the cells, then the digits.

use std::collections::BTreeSet;

use super::locked::{Layout, Limit, Tally, victims};
use crate::grid::{CellSet, Digit, DigitSet, House, HouseKind, Houses};
use crate::position::Position;
use crate::prose::{IntoArg, Prose, message, say};
use crate::step::{Deduction, Drawing, Eureka, Reason, Role, Telling};

impl Reason for Tally {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        let links = self.by_house();
        let Layout::Loop { houses, .. } = self.layout else {
            let links = links.iter().map(|&(house, digits)| {
                format!("({}){}", eureka.digits(digits), eureka.houses([house]))
            });
            let (count, links) = (self.cells.len(), links.collect::<Vec<_>>().join(", "));
            return format!("{count} cells {}; {count} links {links}", eureka.cells(self.cells));
        };
        let digits = |house| {
            eureka.digits(links.iter().filter(|link| link.0 == house).flat_map(|link| link.1))
        };
        let segment = |at: usize| {
            let [from, to] = [houses[at], houses[(at + 1) % houses.len()]];
            let [a, b] = [from, to].map(|house| eureka.position.houses().cells_of(house));
            format!("({}={}){}", digits(from), digits(to), eureka.cells(self.cells & a & b))
        };
        eureka.chain((0..houses.len()).map(segment)) + " - loop"
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let (position, count) = (telling.position, self.cells.len());
        match self.layout {
            Layout::Loop { pivots, .. } => say!(telling.summary, locked_loop_summary, pivots),
            Layout::Crossing => say!(telling.summary, locked_summary, count),
        }
        self.introduce(&mut telling.text, &mut telling.drawing, position.houses());
        let mut shares = Vec::new();
        for (house, digits) in self.by_house() {
            shares.push(message!(digits_in_house, digits, house = house.role(role_of(house))));
            let places = |digit| (position.places_in(house, digit) & self.cells).holding(digit);
            telling.drawing.candidates(role_of(house), digits.iter().flat_map(places));
        }
        telling.text.paragraph();
        say!(telling.text, locked, count, shares);
        let uses = self.uses(position);
        for &Use { digit, sectors, .. } in uses.iter().filter(|used| !used.is_first) {
            say!(telling.text, locked_other_count, digit, sectors);
        }
        telling.text.conclude(telling.deduction);
        self.add_count(telling);
        uses.iter().for_each(|used| self.add_use(telling, used));
        telling.add_conclusion();
    }
}

/// One choice of houses for a digit, with the cells that only it clears.
struct Use<'a> {
    digit: Digit,
    sectors: &'a [House],
    is_first: bool,
    victims: CellSet,
}

impl Tally {
    fn introduce(&self, prose: &mut Prose, drawing: &mut Drawing, board: &Houses) {
        let (count, cells) = (self.cells.len(), self.cells.role(Role::Base));
        drawing.cells(Role::Base, self.cells);
        if let Layout::Loop { pivots, .. } = self.layout {
            drawing.cells(Role::Extra, pivots);
            return say!(prose, locked_loop, pivots as Extra, count);
        }
        let [rows, columns] = [HouseKind::Row, HouseKind::Column].map(|kind| {
            let lines = board.houses_of_kind(kind).iter().copied();
            lines.filter(|&line| board.cells_of(line).meets(self.cells)).collect::<Vec<_>>()
        });
        if rows.len() * columns.len() == count {
            say!(prose, locked_crossing, count, rows as Base, columns as Base);
        } else {
            say!(prose, locked_cells, count, cells);
        }
    }

    /// The digits that each house is counted for; a loop's houses come in their order round it.
    fn by_house(&self) -> Vec<(House, DigitSet)> {
        let houses = match self.layout {
            Layout::Loop { houses, .. } => houses.to_vec(),
            Layout::Crossing => {
                let counted = self.limits.iter().flat_map(|limit| limit.choices[0].clone());
                Vec::from_iter(BTreeSet::from_iter(counted))
            }
        };
        let digits = |house| {
            self.limits.iter().filter(move |l| l.choices[0].contains(&house)).map(|l| l.digit)
        };
        let links = houses.into_iter().map(|house| (house, digits(house).collect::<DigitSet>()));
        links.filter(|(_, digits)| !digits.is_empty()).collect()
    }

    fn uses(&self, position: &Position) -> Vec<Use<'_>> {
        let mut uses = Vec::new();
        for &Limit { digit, ref choices } in &self.limits {
            let mut cleared = CellSet::EMPTY;
            for (at, sectors) in choices.iter().enumerate() {
                let victims = victims(position, self.cells, digit, sectors) - cleared;
                cleared |= victims;
                if !victims.is_empty() {
                    uses.push(Use { digit, sectors, is_first: at == 0, victims });
                }
            }
        }
        uses
    }

    fn add_count(&self, telling: &mut Telling<'_>) {
        let position = telling.position;
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        self.introduce(&mut prose, &mut drawing, position.houses());
        say!(prose, locked_count);
        telling.frame(0, prose, drawing);
        let mut total = 0;
        for limit in &self.limits {
            let (digit, sectors, count) = (limit.digit, &limit.choices[0], limit.count());
            total += count;
            let counted = message!(locked_count_digit, digit, sectors, count, total);
            let drawing = telling.frame_saying(0, counted);
            for &house in sectors {
                let places = position.places_in(house, digit) & self.cells;
                drawing.candidates(role_of(house), places.holding(digit));
            }
        }
        telling.frame_saying(0, message!(locked_count_total, total));
    }

    fn add_use(&self, telling: &mut Telling<'_>, used: &Use<'_>) {
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        let Use { digit, sectors, is_first, victims } = *used;
        if !is_first {
            say!(prose, locked_other_houses, digit, sectors);
        }
        let board = telling.position.houses();
        let outside = victims - self.cells;
        let losing = sectors.iter().copied().filter(|&h| board.cells_of(h).meets(outside));
        let losing = &losing.collect::<Vec<_>>();
        if !outside.is_empty() {
            say!(prose, locked_outside, losing, digit, outside as Eliminated);
        }
        if outside != victims {
            say!(prose, locked_inside, digit, inside as Eliminated = victims - outside);
        }
        drawing.candidates(Role::Eliminated, victims.holding(digit));
        telling.frame(0, prose, drawing);
    }
}

/// Candidates take the colour of the kind of house that counts them.
fn role_of(house: House) -> Role {
    match house.kind {
        HouseKind::Row => Role::Cover,
        HouseKind::Column => Role::Alternate,
        HouseKind::Box => Role::Extra,
    }
}
