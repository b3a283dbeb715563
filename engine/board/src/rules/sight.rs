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

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::grid::{Cell, Geometry};

    #[test]
    fn a_clue_is_known_once_all_of_it_and_all_that_bears_on_it_is_in_sight() {
        let rules = |json: Value| Rules::try_from(&json).unwrap();
        let (near, far) =
            (json!({ "cells": ["R1C1", "R1C2"] }), json!({ "cells": ["R1C2", "R2C2"] }));
        let outside = json!([{ "cell": "R0C4", "value": "5" }]);
        let all = rules(json!({
            "difference": [near, far], "sandwichsum": outside, "antiking": true,
            "nonconsecutive": true, "maximum": [{ "cell": "R1C4" }, { "cell": "R2C4" }],
        }));
        let model = Model::new(Geometry::any(6).unwrap(), all.clone()).unwrap();
        let seen = rules(json!({ "difference": [near], "sandwichsum": outside, "antiking": true }));
        assert_eq!(model.rules_in_sight((0..6).map(Cell::new).collect()), seen);
        assert_eq!(model.rules_in_sight(model.geometry().cells()), all);
    }
}
