//! The digits that a kind of clue never holds, removed from all such clues at once.

use crate::budget::{Budget, Flow};
use crate::catalogue::{Role, Technique};
use crate::grid::{CellSet, DigitSet};
use crate::position::Position;
use crate::premises::{PremiseTeller, barred};
use crate::prose::{IntoArg, message, say};
use crate::rules::{Citation, Constraint, Model};
use crate::step::{Deduction, Reason, Telling, Truth};
use crate::techniques::Findings;

/// More clues than this are gone through in frames, so many at a time.
const MOST_AT_ONCE: usize = 8;
const MOST_A_FRAME: usize = 3;

/// The digits that a clue never holds, if some of its cells still have one.
pub(super) fn outstanding(clue: &Constraint, position: &Position) -> Option<DigitSet> {
    let model = position.model();
    let digits = (clue.technique() == Technique::ClueLimit).then(|| barred(clue, model))?;
    // Of a clue in several parts, it must be true of all.
    let mut parts = model.constraints().iter().filter(|part| part.citation == clue.citation);
    (digits.meets(position.digits_in(clue.cells & position.empty_cells()))
        && parts.all(|part| barred(part, model) == digits))
    .then_some(digits)
}

pub(super) fn find(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let (clues, mut kinds) = (position.model().constraints(), Vec::<Standing>::new());
    for (like, clue) in clues.iter().enumerate() {
        if let Some(digits) = outstanding(clue, position)
            && !kinds.iter().any(|kind| kind.covers(clue, position.model()))
        {
            kinds.push(Standing { like, digits });
        }
    }
    kinds.into_iter().try_for_each(|kind| findings.report(kind.deduction(position)))
}

#[derive(Clone, Copy)]
struct Standing {
    /// One of its clues, by its place among the model's constraints.
    like: usize,
    digits: DigitSet,
}

impl Standing {
    fn covers(self, clue: &Constraint, model: &Model) -> bool {
        let like = &model.constraints()[self.like];
        clue.citation.rule() == like.citation.rule()
            && value(clue, model) == value(like, model)
            && barred(clue, model) == self.digits
    }

    /// Those of its clues that still have one of the digits.
    fn clues(self, position: &Position) -> Vec<&Constraint> {
        let (model, clues) = (position.model(), position.model().constraints().iter());
        clues.filter(|it| self.covers(it, model) && outstanding(it, position).is_some()).collect()
    }

    fn deduction(self, position: &Position) -> Deduction {
        let clues = self.clues(position);
        let mut truths = Vec::from_iter(clues.iter().map(|clue| Truth::citing(clue.citation)));
        truths.dedup();
        let cells = (cells_of(&clues) & position.empty_cells()).iter();
        let victims =
            cells.flat_map(|cell| (position.candidates(cell) & self.digits).in_cell(cell));
        Deduction::new(Technique::ClueLimit, truths, self).eliminating(victims)
    }
}

fn value<'a>(clue: &Constraint, model: &'a Model) -> Option<&'a String> {
    let Citation::Clue { rule, index } = clue.citation else { return None };
    model.rules().clues(rule).get(index)?.value.as_ref()
}

fn cells_of(clues: &[&Constraint]) -> CellSet {
    clues.iter().flat_map(|clue| clue.cells).collect()
}

impl Reason for Standing {
    fn again(&self, position: &Position, budget: &mut Budget) -> Option<Deduction> {
        let _ = budget.spend(position.model().constraints().len() as u64);
        Some(self.deduction(position)).filter(|step| !step.eliminate.is_empty())
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let (model, truths) = (telling.position.model(), &telling.deduction.truths);
        let like = &model.constraints()[self.like];
        let cited = |truths: &[Truth]| {
            let is_cited = |clue: &&Constraint| truths.iter().any(|it| it.cites(clue.citation));
            Vec::from_iter(model.constraints().iter().filter(is_cited))
        };
        let rule = like.citation.rule();
        let mut of_its_rule = model.constraints().iter().filter(|it| it.citation.rule() == rule);
        let noun = rule.noun(model.rules().clues(rule).len());
        let clues = match (like.as_sum(), value(like, model)) {
            _ if of_its_rule.all(|clue| self.covers(clue, model)) => noun.into_arg(),
            (Some((_, total)), _) => message!(pairs_totalling, total).into_arg(),
            (_, Some(value)) => message!(clues_marked, noun, value).into_arg(),
            _ => model.named(cited(truths)),
        };
        say!(telling.summary, barred_summary, barred = self.digits, clues = &clues);
        let teller = PremiseTeller::new(telling.position, telling.prose());
        teller.bar(&mut telling.text, like, clues, self.digits);
        telling.drawing.cells(Role::Base, cells_of(&cited(truths)));
        telling.conclude();
        for some in truths.chunks(MOST_A_FRAME).filter(|_| truths.len() > MOST_AT_ONCE) {
            let (clues, mut gone) = (cited(some), telling.deduction.eliminate.clone());
            gone.retain(|it| cells_of(&clues).contains(it.cell));
            let sentence = message!(barred_in, barred = self.digits, clues = model.named(clues));
            telling.frame_saying(0, sentence).candidates(Role::Eliminated, gone);
        }
    }
}
