//! How a premise is brought in: by its whole rule the first time, and after that by its name.

use super::sums::equation;
use super::teller::PremiseTeller;
use crate::catalogue::Technique;
use crate::grid::DigitSet;
use crate::premises::bond::{Bond, is_pairs};
use crate::premises::marks::Marks;
use crate::premises::premise::{Origin, Premise};
use crate::premises::totals::house_total;
use crate::prose::{Arg, IntoArg, Message, Prose, message, say};
use crate::rules::{Constraint, Form, Gist, Relation};

/// A longer sum is shorter as a sentence than as an equation.
const MOST_TERMS: usize = 7;

impl PremiseTeller<'_> {
    /// A few words that tell which premise it is.
    pub fn title(&self, premise: &Premise) -> Message {
        let model = self.fitter.model;
        match &premise.origin {
            Origin::Total(total) => {
                message!(premise_total, total = house_total(model), units = &total.units)
            }
            &Origin::Clue(index) => {
                message!(premise_clue, clue = model.named([&model.constraints()[index]]))
            }
        }
    }

    /// The same for a step that narrows its cells, with what it is asked.
    pub fn narrowing_title(&self, premise: &Premise) -> Message {
        let title = self.title(premise);
        let Some(clue) = premise.clue(self.fitter.model) else { return title };
        match (&clue.statement.gist, clue.technique()) {
            (Gist::Run, _) => message!(runs_summary, title),
            (Gist::Sandwich(_), _) => message!(sandwich_summary, title),
            (_, Technique::LeastAndMost) => message!(bounds_summary, title),
            _ => message!(fitting_summary, title),
        }
    }

    /// Writes where a premise comes from, as it stood before the step.
    pub fn introduce(&self, prose: &mut Prose, premise: &Premise) {
        match &premise.origin {
            Origin::Total(total) => self.derive(prose, total),
            &Origin::Clue(index) => {
                prose.say(&self.fitter.model.constraints()[index].statement.words)
            }
        }
    }

    /// The same, in as few words as the reader needs before the remarks about it on `marks`.
    pub fn open(&self, prose: &mut Prose, premise: &Premise, marks: &Marks) {
        let clue = premise.clue(self.fitter.model);
        let Some(clue) = clue.filter(|clue| !prose.is_news(topic(clue))) else {
            return self.introduce(prose, premise);
        };
        let (Some((terms, _)), Some(sum)) = (clue.as_sum(), &premise.sum) else {
            return prose.say(self.recalled(clue).as_ref().unwrap_or(&clue.statement.words));
        };
        let is_plain = terms.iter().all(|term| term.1 == 1);
        let is_short = terms.len() <= MOST_TERMS && terms.iter().all(|term| term.1.abs() == 1);
        match clue.cells.is_subset(marks.open) {
            // What is left of it is about to be said, with its name.
            false if !is_plain || terms.len() > 2 => {}
            true if !is_plain && is_short => {
                say!(prose, sum_given, source = clue.noun(), equation = equation(sum))
            }
            _ => prose.say(&clue.statement.words),
        }
    }

    /// Whether the reader has been told the rule of a clue.
    pub(super) fn is_known(&self, clue: &Constraint) -> bool {
        self.blank.has_told(topic(clue))
    }

    /// A clue whose rule is known, if there is a shorter way to put it than its statement.
    fn recalled(&self, constraint: &Constraint) -> Option<Message> {
        let (model, all) = (self.fitter.model, self.all());
        let (clue, cells) = (model.named([constraint]), constraint.cells);
        Some(match (&constraint.statement.gist, Bond::throughout(constraint, all)) {
            (Gist::Run, _) => message!(recalled_run, clue, count = cells.len()),
            (Gist::Including(wanted), _) => message!(recalled_wanted, clue, wanted),
            (Gist::Between(ends, _), _) => message!(recalled_between, ends as Base = *ends),
            (&Gist::Sandwich(total), _) => {
                message!(
                    recalled_sandwich,
                    line = model.houses().houses_holding(cells).next()?,
                    total
                )
            }
            (Gist::Rising(_), Some(Bond::Order { is_strict, .. })) => {
                message!(recalled_rising, clue, is_strict)
            }
            // Its name would not say which cell is the higher.
            (_, Some(Bond::Order { .. })) => return None,
            _ if !is_pairs(constraint) => return None,
            _ if cells.len() == 2 => {
                message!(recalled_pair, clue = constraint.noun(), cells as Base)
            }
            (_, Some(Bond::Apart(gap))) if 2 * usize::from(gap) >= all.len() => {
                message!(recalled_alternating, clue)
            }
            _ if constraint.citation.rule().form() == Form::Lines => message!(recalled_line, clue),
            _ => return None,
        })
    }

    /// Why no cell of some `clues`, which are like `clue`, holds one of the digits `barred`.
    pub fn bar(&self, prose: &mut Prose, clue: &Constraint, clues: Arg, barred: DigitSet) {
        let is_apart = |total: u8| barred.iter().any(|digit| 2 * digit.value() == total);
        match (Bond::throughout(clue, self.all()), &clue.relations[..]) {
            (Some(Bond::Apart(gap)), _) => say!(prose, barred_apart, gap, barred, clues),
            (Some(Bond::Differ(gap)), _) => say!(prose, barred_differ, gap, barred, clues),
            (Some(Bond::Ratio(ratio @ 2..)), _) => say!(prose, barred_ratio, ratio, barred, clues),
            (Some(Bond::Total(total)), _) => {
                say!(prose, barred_total, total, is_apart = is_apart(total), barred, clues)
            }
            (_, [Relation::Digits { allowed, .. }, ..]) => {
                say!(prose, barred_digits, allowed, clues)
            }
            _ => {
                prose.say(&clue.statement.words);
                say!(prose, barred_otherwise, barred, clues)
            }
        }
    }
}

/// What two clues share if knowing the rule of one is knowing the other's.
fn topic(clue: &Constraint) -> Arg {
    let table = match clue.relations.first() {
        Some(Relation::Pair { partners, .. }) => partners[0].map(DigitSet::bits).to_vec(),
        _ => Vec::new(),
    };
    [clue.citation.rule().label().into_arg(), table.into_arg()].into_arg()
}
