//! The ways in which only a variant can run out: a clue that cannot hold, or a group with no place.

use super::fitter::Fitter;
use super::marks::Marks;
use super::premise::Premise;
use super::unit::Unit;
use super::words::Narrator;
use crate::catalogue::{Role, Technique};
use crate::grid::Digit;
use crate::position::Position;
use crate::prose::{IntoArg, say};
use crate::step::{Deduction, Reason, Telling};

enum RanOut {
    Group(Unit, Digit),
    Premise(Premise),
}

/// The position has no clash, and no cell or house that has run out.
pub(crate) fn dead_end(position: &Position) -> Option<Deduction> {
    let (model, marks) = (position.model(), Marks::of(position));
    for unit in Unit::full_groups(model) {
        if let Some(digit) = (model.geometry().digits() - marks.digits_in(unit.cells)).first() {
            let truths = [unit.truth(Some(digit))];
            return Some(Deduction::new(Technique::DeadEnd, truths, RanOut::Group(unit, digit)));
        }
    }
    let mut fitter = Fitter::new(model);
    let mut premises = Premise::clues(model, &marks).chain(Premise::totals(model, &marks));
    let broken = premises.find(|premise| fitter.narrow(premise, &mut marks.clone()).is_none())?;
    Some(Deduction::new(Technique::DeadEnd, broken.truths(model), RanOut::Premise(broken)))
}

impl Reason for RanOut {
    fn tell(&self, telling: &mut Telling<'_>) {
        match *self {
            Self::Group(unit, digit) => {
                unit.light(&mut telling.drawing, Role::Clash);
                say!(telling.summary, group_no_place_summary, digit, unit);
                say!(telling.text, group_no_place, unit = unit.role(Role::Clash), digit);
            }
            Self::Premise(ref premise) => {
                let mut narrator = Narrator::new(telling.position, telling.prose());
                say!(telling.summary, premise_fails_summary, premise = narrator.title(premise));
                let remarks = narrator.failing(premise, &Marks::of(telling.position));
                narrator.present(telling, premise, remarks);
                telling.drawing.cells(Role::Clash, narrator.fitter.suppliers(premise));
            }
        }
        telling.text.paragraph();
        say!(telling.text, clues_leave_no_solution);
    }
}
