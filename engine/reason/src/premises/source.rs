//! Something that gives inferences which the cover cannot make.

use super::fitter::Fitter;
use super::marks::Marks;
use super::premise::{Origin, Premise};
use super::unit::Unit;
use super::words::PremiseTeller;
use crate::catalogue::Role;
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::implications::Cite;
use crate::position::Position;
use crate::prose::{Message, message, say};
use crate::rules::{Constraint, Model};
use crate::step::{Drawing, Telling, Truth};

#[derive(Clone)]
pub(crate) struct Source(pub(super) Kind);

#[derive(Clone)]
pub(super) enum Kind {
    /// It holds every digit, and a cell may see all the places of one.
    Unit(Unit),
    Premise(Premise),
}

impl Source {
    /// The first that cannot be met, with the digit that it has no place for if it is a group.
    pub fn broken(position: &Position) -> Option<(Self, Option<Digit>)> {
        let (model, marks) = (position.model(), Marks::of(position));
        for unit in Unit::full_groups(model) {
            if let digit @ Some(_) =
                (model.geometry().digits() - marks.digits_in(unit.cells)).first()
            {
                return Some((Self(Kind::Unit(unit)), digit));
            }
        }
        let mut fitter = Fitter::new(model);
        let mut premises = Premise::clues(model, &marks).chain(Premise::totals(model, &marks));
        let broken =
            premises.find(|premise| fitter.narrow(premise, &mut marks.clone()).is_none())?;
        Some((Self(Kind::Premise(broken)), None))
    }

    /// Tells that it is broken where a step starts.
    pub fn tell_broken(&self, telling: &mut Telling<'_>, digit: Option<Digit>) {
        match &self.0 {
            &Kind::Unit(unit) => {
                unit.light(&mut telling.drawing, Role::Clash);
                say!(telling.summary, no_place_summary, digit, unit);
                say!(telling.text, no_place, unit as Clash, digit);
            }
            Kind::Premise(premise) => {
                let mut teller = PremiseTeller::new(telling.position, telling.prose());
                say!(telling.summary, premise_fails_summary, premise = teller.title(premise));
                let remarks = teller.failing(premise, &Marks::of(telling.position));
                teller.present(telling, premise, remarks);
                telling.drawing.cells(Role::Clash, teller.fitter.suppliers(premise));
            }
        }
    }

    /// Lights it as broken at the end of a chain, and says so in a clause.
    pub fn fail(&self, drawing: &mut Drawing, cite: Cite, model: &Model) -> Message {
        match self.0 {
            Kind::Unit(unit) => {
                unit.light(drawing, Role::Clash);
                message!(chain_no_place, unit as Clash, digit = cite.digit)
            }
            Kind::Premise(Premise { cells, .. }) => {
                drawing.cells(Role::Clash, cells);
                message!(chain_no_fit, clue = model.named(self.clue(model)), cells as Clash)
            }
        }
    }

    /// The one clue that it is, if it is one.
    pub fn clue<'a>(&self, model: &'a Model) -> Option<&'a Constraint> {
        if let Kind::Premise(premise) = &self.0 { premise.clue(model) } else { None }
    }

    pub fn cells(&self) -> CellSet {
        let (Kind::Unit(Unit { cells, .. }) | Kind::Premise(Premise { cells, .. })) = self.0;
        cells
    }

    /// The candidates that bear on one look at it, but for those that each cell has `kept`.
    pub fn candidates(
        &self,
        position: &Position,
        cite: Cite,
        kept: impl Fn(Cell) -> DigitSet,
    ) -> impl Iterator<Item = Candidate> {
        let digits = match (&self.0, cite.digit) {
            (Kind::Unit(_), Some(digit)) => DigitSet::of(digit),
            _ => position.geometry().digits(),
        };
        let cells = (self.cells() & position.empty_cells()).iter();
        cells
            .flat_map(move |cell| ((position.candidates(cell) & digits) - kept(cell)).in_cell(cell))
    }

    pub fn truths(&self, model: &Model, digit: Option<Digit>) -> Vec<Truth> {
        match &self.0 {
            Kind::Unit(unit) => vec![unit.truth(digit)],
            Kind::Premise(premise) => premise.truths(model),
        }
    }

    /// How much harder than a single it is to follow, where a single counts 6.
    pub fn difficulty(&self) -> u8 {
        match self.0 {
            Kind::Premise(Premise { origin: Origin::Total(_), .. }) => 10,
            _ => 3,
        }
    }
}
