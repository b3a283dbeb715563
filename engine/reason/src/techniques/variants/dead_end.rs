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
                say!(telling.summary, en: "No place for {digit a} in {unit}",
                    pt_br: "Sem lugar para {digit o} {unit em}", digit, unit);
                say!(telling.text, en: "{unit} needs {digit a}, but none of its cells can take one.",
                    pt_br: "{unit o} precisa de um {digit}, mas nenhuma de suas casas pode recebê-lo.",
                    unit = unit.role(Role::Clash), digit);
            }
            Self::Premise(ref premise) => {
                let mut narrator = Narrator::new(telling.position, telling.prose());
                narrator.name(&mut telling.summary, premise);
                say!(telling.summary, en: ": it cannot hold", pt_br: ": não se cumpre");
                let remarks = narrator.failing(premise, &Marks::of(telling.position));
                narrator.present(telling, premise, remarks);
                telling.drawing.cells(Role::Clash, narrator.fitter.suppliers(premise));
            }
        }
        say!(telling.text, en: "\nNo guess led here, so there is no solution.",
            pt_br: "\nNenhum palpite levou até aqui, portanto não há solução.");
    }
}
