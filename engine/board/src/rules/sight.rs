//! The rules that a player under fog can know.

use super::clue::Clue;
use super::definition::Form;
use super::model::Model;
use super::rule::Rule;
use super::set::Rules;
use crate::grid::CellSet;

impl Model {
    /// The rules of the whole board, the clues outside it, and those that lie wholly in `lit`.
    ///
    /// A rule that a hidden clue could make an exception to is left out.
    pub fn rules_in_sight(&self, lit: CellSet) -> Rules {
        let (geometry, all) = (self.geometry(), self.rules());
        let is_seen = |rule: Rule, clue: &Clue| {
            matches!(rule.form(), Form::Outside | Form::Diagonal)
                || clue.spots().filter_map(|spot| spot.cell(geometry)).all(|it| lit.contains(it))
        };
        // Whether more are hidden is itself hidden.
        let may_have_more = lit != geometry.cells();
        let mut seen = all.clone();
        for rule in all.in_force() {
            let clues = seen.remove(rule);
            let is_read = |other: Rule| match rule.is_everywhere() {
                true => rule.reads(other) && !other.is_everywhere() && may_have_more,
                false => rule.reads(other) && !all.clues(other).iter().all(|it| is_seen(other, it)),
            };
            if all.in_force().any(is_read) {
                continue;
            } else if rule.is_switch() {
                seen.switch_on(rule);
            }
            clues.into_iter().filter(|it| is_seen(rule, it)).for_each(|it| seen.add(rule, it));
        }
        seen
    }
}
