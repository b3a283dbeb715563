//! Tests of the techniques that add sums up, set houses against each other, or find twins.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::budget::Budget;
use crate::catalogue::Technique::{self, *};
use crate::grid::{Candidate, Cell, Digit, Grid};
use crate::kernel::first;
use crate::position::Position;
use crate::prose::Voice;
use crate::rules::Rule;
use crate::rules::samples::model;
use crate::step::Deduction;
use crate::testing::clues::{arrows, cages, lines};
use crate::testing::{assert_sound, sample, stalled, steps_of, under};
use crate::trace::{Ending, Solver, Stop, Trace};
use crate::verify;

const ALL: [Technique; 5] = [TwinCells, CombinedTotal, SumsTogether, CellColoring, SetEquivalence];

/// A 9x9 with the givens "115 223", which is 5 in r1c1 and 3 in r2c2, after each clue alone has spoken.
fn board(rules: Value, givens: &str) -> Position {
    let model = model(9, rules).unwrap();
    let mut grid = Grid::empty(model.geometry());
    givens.split_whitespace().map(candidate).for_each(|it| grid.set(it.cell, Some(it.digit)));
    stalled(&under(&model, &grid), |it| matches!(it, ClueLimit | CageCombination | LeastAndMost))
}

fn candidate(triple: &str) -> Candidate {
    let [row, column, digit] = [0, 1, 2].map(|at| usize::from(triple.as_bytes()[at] - b'1'));
    Candidate::new(Cell::new(9 * row + column), Digit::from_index(digit))
}

fn is_proved(position: &Position, step: &Deduction, forge: impl Fn(&mut crate::Step)) -> bool {
    let mut steps = vec![step.to_step(position, Voice::default())];
    forge(&mut steps[0]);
    verify(&(&Trace::new(position, Solver::Logic, steps, Ending::partial(Stop::Hints))).into())
        .is_ok()
}

#[track_caller]
fn best_step(technique: Technique, position: &Position) -> (Deduction, String) {
    let step = steps_of(technique, position, 1).remove(0);
    assert_sound(position, &step);
    let text = step.to_step(position, Voice::default()).text;
    (step, text)
}

#[test]
fn every_step_holds_where_it_is_found_and_where_it_is_argued_again() {
    use Rule::*;
    let mixes: [&[Rule]; 8] = [
        &[Arrow, Thermometer],
        &[RegionSumLine, Xv],
        &[LittleKiller, DiagonalUp, DiagonalDown],
        &[KillerCage],
        &[Palindrome, AntiKnight],
        &[Clone, Arrow, Whispers],
        &[Quadruple, AntiKing],
        &[],
    ];
    let mut met = BTreeSet::new();
    for (seed, kinds) in (0..3).flat_map(|seed| mixes.map(|kinds| (seed, kinds))) {
        let start = sample(6, seed, kinds);
        let (solution, later) =
            (first(&start).unwrap(), stalled(&start, |it| it == ClueLimit || it == LeastAndMost));
        for (here, there) in [(&start, &later), (&later, &start)] {
            for step in ALL.into_iter().flat_map(|technique| steps_of(technique, here, 3)) {
                assert!(step.eliminate.iter().all(|it| solution.get(it.cell) != Some(it.digit)));
                assert_sound(here, &step);
                step.reason
                    .again(there, &mut Budget(u64::MAX))
                    .inspect(|it| assert_sound(there, it));
                met.insert(step.technique);
            }
        }
    }
    assert_eq!(met, ALL.into());
}

#[test]
fn arrows_in_one_column_leave_little_to_spare() {
    let position = board(json!({ "arrow": arrows(&["14 15 25", "44 45 55 65"]) }), "");
    let (step, text) = best_step(SumsTogether, &position);
    assert!(text.contains("at least 1 + 2 + 3 + 4 + 5 = 15"), "{text}");
    assert!(text.contains("at most 8 + 9 = 17") && text.contains("17 − 15 = 2 to spare"), "{text}");
    assert!(["158", "145", "951", "953"].iter().all(|it| step.eliminate.contains(&candidate(it))));
    assert!(!is_proved(&position, &step, |it| it.truths.truncate(1)));
    assert!(!is_proved(&position, &step, |it| it.eliminate.push(candidate("954"))));
}

#[test]
fn arrows_that_do_not_see_each_other_say_nothing_together() {
    let position = board(json!({ "arrow": arrows(&["11 12 13", "55 56 66"]) }), "");
    assert!(ALL.iter().all(|&it| it == CellColoring || steps_of(it, &position, 1).is_empty()));
}

#[test]
fn a_thermometer_lends_an_arrow_its_bound() {
    let rules = json!({ "arrow": arrows(&["25 36 47 48"]), "thermometer": lines(&["45 36"]) });
    let (step, text) = best_step(SumsTogether, &board(rules, ""));
    assert!(text.contains("r4c5 is less than r3c6"), "{text}");
    assert!(step.eliminate.contains(&candidate("256")));
}

#[test]
fn overlapping_sums_leave_a_total() {
    let rules =
        json!({ "killercage": cages(&[("11 12 13 14", 20)]), "arrow": arrows(&["14 13 12"]) });
    let (step, text) = best_step(CombinedTotal, &board(rules, ""));
    assert!(text.contains("r1c1 + 2 × r1c4 = 20"), "{text}");
    assert!(["113", "115", "117"].iter().all(|it| step.eliminate.contains(&candidate(it))));
}

const RING: [(&str, u8); 8] = [
    ("11 12 21 22", 23),
    ("18 19 28 29", 19),
    ("81 82 91 92", 21),
    ("88 89 98 99", 12),
    ("33 34 43 53", 16),
    ("35 36 37 47", 17),
    ("63 73 74 75", 17),
    ("67 76 77", 23),
];

#[test]
fn the_ring_totals_as_much_as_the_corners() {
    let (step, _) = best_step(SetEquivalence, &board(json!({ "killercage": cages(&RING) }), ""));
    assert_eq!((step.place, step.truths.len()), (vec![candidate("572")], 16));
    let halved =
        steps_of(SetEquivalence, &board(json!({ "killercage": cages(&RING[2..6]) }), ""), 64);
    assert!(halved.iter().all(|step| step.place.is_empty()));
}

#[test]
fn the_ring_holds_the_digits_of_the_corners() {
    let corners = "111 122 213 224 183 194 281 292 812 821 914 923 884 893 982 991";
    let position = board(json!({ "odd": [{ "cell": "R5C5" }] }), corners);
    let steps = steps_of(SetEquivalence, &position, 64);
    steps.iter().take(4).for_each(|step| assert_sound(&position, step));
    assert!(
        steps
            .iter()
            .any(|it| ["355", "539"].iter().all(|gone| it.eliminate.contains(&candidate(gone))))
    );
}

#[test]
fn twins_lose_a_digit_that_has_no_place_out_of_their_sight() {
    let clones = json!({ "clone": [{ "cells": ["R1C5"], "cloneCells": ["R5C1"] }] });
    // Of box 1, the two leave r2c2, r2c3, r3c2 and r3c3.
    let position = board(clones.clone(), "221 232 323 334");
    let (step, text) = best_step(TwinCells, &position);
    assert!(text.contains("can only be in r2c2, r2c3, r3c2 or r3c3"), "{text}");
    assert_eq!((step.eliminate.len(), step.truths.len()), (10, 2));
    assert!(!is_proved(&position, &step, |it| it.eliminate.push(candidate("154"))));
    assert!(steps_of(TwinCells, &board(clones, "221 232 323"), 1).is_empty());
}

#[test]
fn a_circles_digit_is_not_on_its_arrow() {
    // Row 1 and the arrow take all of box 2 but r2c6 and row 3.
    let position = board(json!({ "arrow": arrows(&["13 24 25"]) }), "267 348 351 362");
    let steps = steps_of(CellColoring, &position, 64);
    steps.iter().take(4).for_each(|step| assert_sound(&position, step));
    assert!(steps.iter().any(|step| step.eliminate.contains(&candidate("139"))));
}
