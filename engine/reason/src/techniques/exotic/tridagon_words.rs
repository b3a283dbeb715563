//! How a tridagon is told: once round the four boxes, and then what its guardians do.

use super::tridagon::{Diagonal, Guarded, Tridagon};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Geometry};
use crate::position::Position;
use crate::prose::{Arg, IntoArg, Prose, message, say};
use crate::step::{Deduction, Drawing, Eureka, Reason, Role, Telling};

impl Reason for Guarded {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        let Tridagon { digits, diagonals } = self.pattern;
        let cells = diagonals.map(|diagonal| eureka.cells(diagonal.cells.into_iter().collect()));
        let guardians = eureka.options(&self.pattern.guardians(eureka.position));
        let pattern = format!("({}){}[{guardians}]", eureka.digits(digits), cells.join(","));
        let chains = self.sequel.iter().map(|sequel| sequel.notate(eureka));
        Vec::from_iter([pattern].into_iter().chain(chains)).join(", ")
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let (position, pattern) = (telling.position, &self.pattern);
        let (digits, guardians) = (pattern.digits, pattern.guardians(position));
        match &self.sequel {
            None => say!(telling.summary, summary_on_digits, name = telling.name(), digits),
            Some(_) => say!(telling.summary, tridagon_summary, digits, count = guardians.len()),
        }
        pattern.introduce(&mut telling.text, &mut telling.drawing, position);
        telling.text.paragraph();
        let rising = pattern.diagonals.iter().filter(|diagonal| diagonal.is_rising);
        let rising: Vec<_> = rising.map(|diagonal| diagonal.block).collect();
        say!(telling.text, tridagon, digits, rising = &rising);
        say_guardians(&mut telling.text, &guardians);
        pattern.add_proof(telling);
        let mut prose = telling.prose();
        say!(prose, tridagon_cannot_fill, digits);
        say_guardians(&mut prose, &guardians);
        telling.frame(0, prose, Drawing::default());
        if let Some(sequel) = &self.sequel {
            sequel.tell(telling, &guardians);
        }
        telling.text.conclude(telling.deduction);
        telling.add_conclusion();
    }
}

fn say_guardians(prose: &mut Prose, guardians: &[Candidate]) {
    let cells: CellSet = guardians.iter().map(|guardian| guardian.cell).collect();
    let digits_of = |cell| -> DigitSet {
        guardians.iter().filter(|guardian| guardian.cell == cell).map(|g| g.digit).collect()
    };
    if let Some(cell) = cells.single() {
        return say!(prose, tridagon_one_guardian, cell as Extra, digits = digits_of(cell));
    }
    let fact = |cell: Cell| message!(cell_is, cells as Extra = cell, digits = digits_of(cell));
    say!(prose, tridagon_guardians, facts = cells.iter().map(fact).collect::<Arg>());
}

impl Tridagon {
    fn introduce(&self, prose: &mut Prose, drawing: &mut Drawing, position: &Position) {
        let (cells, boxes) = (self.cells(), self.diagonals.map(|diagonal| diagonal.block));
        say!(prose, tridagon_boxes, boxes, digits = self.digits, cells as Base);
        let own = |cell| (position.candidates(cell) & self.digits).in_cell(cell);
        drawing.cells(Role::Base, cells).candidates(Role::Base, cells.iter().flat_map(own));
        drawing.candidates(Role::Extra, self.guardians(position));
    }

    fn add_proof(&self, telling: &mut Telling<'_>) {
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        self.introduce(&mut prose, &mut drawing, telling.position);
        telling.frame(0, prose, drawing);

        let digits: Vec<Digit> = self.digits.iter().collect();
        let [first, ..] = self.diagonals;
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        let ([a, b, c], block) = ([digits[0], digits[1], digits[2]], first.block);
        say!(prose, tridagon_suppose, digits = self.digits, a, b, c, block as Supposed);
        let is_backwards = first.is_rising;
        say_turn(&mut prose, telling.position.geometry(), &first, is_backwards, true);
        drawing.cells(Role::Supposed, first.cells);
        telling.suppose(1, prose, drawing);
        (1..=4).fold(is_backwards, |is_backwards, at| self.add_passage(telling, at, is_backwards));
    }

    /// Tells how the order passes into the box at `at`, and gives the order in which it leaves.
    fn add_passage(&self, telling: &mut Telling<'_>, at: usize, is_backwards: bool) -> bool {
        let (from, to) = (self.diagonals[at - 1], self.diagonals[at % 4]);
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        let (role, downwards) = (if at == 4 { Role::Clash } else { Role::On }, at % 2 == 1);
        let (lit, block, from) = (to.block.role(role), to.block, from.block);
        let is_first = at == 1;
        say!(prose, tridagon_passage, lit, block, from, is_first, downwards, is_backwards);
        let leaves_backwards = is_backwards ^ to.is_rising;
        if at == 4 {
            say!(prose, tridagon_clash, block);
        } else {
            say_turn(&mut prose, telling.position.geometry(), &to, leaves_backwards, !downwards);
        }
        drawing.cells(role, to.cells);
        telling.frame(1, prose, drawing);
        leaves_backwards
    }
}

/// How a box runs when it is read the other way.
fn say_turn(
    prose: &mut Prose,
    geometry: Geometry,
    diagonal: &Diagonal,
    is_backwards: bool,
    downwards: bool,
) {
    let Diagonal { cells, is_rising, .. } = *diagonal;
    let wraps = !diagonal.is_straight(geometry);
    say!(prose, tridagon_turn, cells, is_rising, wraps, downwards, is_backwards);
}
