use super::*;
use crate::grid::{Alphabet, CellSet};
use crate::grid::{Cell, Digit};
use crate::kernel::Verdict;
use crate::kernel::count;
use crate::prose::{Language, Voice};
use crate::random::Random;
use crate::testing::puzzle;
use crate::{GenerateOptions, Symmetry, generate};

fn with(grid: &Grid, changes: &[(Cell, Option<Digit>)]) -> Grid {
    let mut changed = grid.clone();
    changes.iter().for_each(|&(cell, digit)| changed.set(cell, digit));
    changed
}

/// The puzzle with a given lost, changed, added, or exchanged with the next cell.
fn mistyped(puzzle: &Grid, random: &mut Random) -> Grid {
    let geometry = puzzle.geometry();
    let givens: Vec<Cell> = puzzle.filled().iter().collect();
    let given = givens[random.below(givens.len())];
    let next = Cell::new((given.index() + 1) % geometry.cell_count());
    let digit = random.digit(geometry.digits());
    match random.below(4) {
        0 => with(puzzle, &[(given, None)]),
        1 => with(puzzle, &[(given, digit)]),
        2 => with(puzzle, &[(next, digit)]),
        _ => with(puzzle, &[(given, puzzle.get(next)), (next, puzzle.get(given))]),
    }
}

fn assert_matches_trying_everything(diagnosis: &Diagnosis) {
    let typed = &diagnosis.puzzle;
    let geometry = typed.geometry();
    let (mut repairs, mut slips, mut open) = (Vec::new(), Vec::new(), Vec::new());
    for cell in geometry.cells() {
        let mut possible = 0;
        for digit in [None].into_iter().chain(geometry.digits().iter().map(Some)) {
            let solutions = count(&with(typed, &[(cell, digit)]), 2);
            repairs.extend((solutions == 1).then_some((cell, digit)));
            possible += u32::from(digit.is_some() && solutions > 0);
        }
        open.extend((typed.get(cell).is_none() && possible > 1).then_some(cell));
        let later = [cell.index() + 1, cell.index() + geometry.size()].into_iter();
        for other in later.filter(|&index| index < geometry.cell_count()).map(Cell::new) {
            let swapped = with(typed, &[(cell, typed.get(other)), (other, typed.get(cell))]);
            slips.extend((count(&swapped, 2) == 1).then_some((cell, other)));
        }
    }
    let mut found: Vec<_> = diagnosis.repairs.iter().map(|r| (r.cell, r.digit)).collect();
    found.sort();
    assert_eq!(found, repairs, "{typed}");
    let mut found: Vec<_> =
        diagnosis.slips.iter().map(|s| (s.from.min(s.to), s.from.max(s.to))).collect();
    found.sort();
    assert_eq!(found, slips, "{typed}");
    assert_eq!(diagnosis.open, open, "{typed}");
}

fn assert_core_is_minimal(Diagnosis { puzzle, core, .. }: &Diagnosis) {
    let givens: Vec<_> = core.iter().map(|&cell| (cell, puzzle.get(cell))).collect();
    let alone = with(&Grid::empty(puzzle.geometry()), &givens);
    assert_eq!(count(&alone, 1), 0, "{puzzle}");
    assert!(core.iter().all(|&cell| count(&with(&alone, &[(cell, None)]), 1) == 1), "{puzzle}");
}

#[test]
fn it_finds_what_trying_everything_finds() {
    let random = &mut Random::new(3, 0);
    let mut kinds = [0; 3];
    for (size, cases) in [(4, 60), (6, 60), (9, 60), (12, 6), (16, 2)] {
        for seed in 0..cases {
            let mut typed = mistyped(&puzzle(size, seed), random);
            if seed % 10 == 9 {
                typed = mistyped(&typed, random);
            }
            let diagnosis = diagnose(&typed, &DiagnoseOptions::default());
            assert!(diagnosis.complete);
            assert!(diagnosis.repairs.is_sorted_by(|a, b| a.weight >= b.weight));
            match diagnosis.verdict {
                Verdict::Unknown => unreachable!("a grid is read whole"),
                Verdict::Unique => continue,
                Verdict::None => assert_core_is_minimal(&diagnosis),
                Verdict::Multiple => assert_ne!(diagnosis.solutions[0], diagnosis.solutions[1]),
            }
            assert_matches_trying_everything(&diagnosis);
            kinds[diagnosis.core.len().min(3).saturating_sub(1)] += 1;
        }
    }
    assert!(kinds.iter().all(|&cases| cases > 10), "{kinds:?}");
}

#[test]
fn a_lost_given_that_broke_the_symmetry_comes_first() {
    for seed in 0..10 {
        let symmetry = Symmetry::Rotational;
        let options = GenerateOptions { seed, symmetry, ..GenerateOptions::default() };
        let whole = generate(&options).unwrap().puzzle;
        let lost = whole.digits().find(|given| count(&with(&whole, &[(given.cell, None)]), 2) == 2);
        let lost = lost.unwrap().cell;
        let diagnosis = diagnose(&with(&whole, &[(lost, None)]), &DiagnoseOptions::default());
        assert_eq!(diagnosis.repairs[0].cell, lost);
    }
}

#[test]
fn slices_add_up_to_the_whole_and_a_small_budget_says_so() {
    let whole = puzzle(12, 1);
    let typed = with(&whole, &[(whole.filled().first().unwrap(), None)]);
    let expected = diagnose(&typed, &DiagnoseOptions::default());
    let mut diagnoser = Diagnoser::new(&typed, &DiagnoseOptions::default());
    let mut slices = 0;
    while diagnoser.advance(500) {
        let so_far = diagnoser.diagnosis();
        assert!(!so_far.complete);
        assert!(so_far.repairs.iter().all(|repair| expected.repairs.contains(repair)));
        assert!(CellSet::from_iter(so_far.open).is_subset(expected.open.iter().copied().collect()));
        slices += 1;
    }
    assert!(slices > 3);
    assert_eq!(diagnoser.diagnosis(), expected);

    let cut_short = diagnose(&typed, &DiagnoseOptions { budget: 100 });
    assert!(!cut_short.complete);
    assert!(cut_short.to_text(Voice::default()).ends_with("these lists are incomplete."));
}

#[test]
fn it_reads_as_sentences() {
    let text = |line: &str, language| {
        let diagnosis = diagnose(&line.parse().unwrap(), &DiagnoseOptions::default());
        diagnosis.to_text(Voice::new(language, Alphabet::Standard))
    };
    let clash = text("1.1..4.22.4..3.1", Language::English);
    assert!(clash.contains("\n  r1c1 and r1c3 clash: row 1 has two 1s.\n"), "{clash}");
    assert!(clash.contains("  Change r1c3 from 1 to 3.\n  Clear r1c1.\n"), "{clash}");
    assert!(clash.contains("  Move the 1 from r1c3 to r2c3.\n"), "{clash}");
    assert!(text("1.3..4.22.4..3.1", Language::English).contains("nothing is wrong"));
    let open = text("..343412..434321", Language::BrazilianPortuguese);
    assert!(open.contains("determinadas: r1c1, r1c2, r3c1 e r3c2.\n"), "{open}");
    assert!(open.contains("\n  Acrescente um 1 em r1c1.\n"), "{open}");
}

mod variants {
    use serde_json::{Value, json};

    use crate::diagnose::{DiagnoseOptions, Diagnosis, diagnose_position};
    use crate::kernel::Verdict;
    use crate::position::Position;
    use crate::rules::Rule;
    use crate::rules::tests::model;

    fn diagnosis(givens: &str, rules: Value) -> Diagnosis {
        let position =
            Position::under(&model(4, rules).unwrap(), &givens.parse().unwrap(), &[], &[]);
        diagnose_position(&position.unwrap(), &DiagnoseOptions::default()).unwrap()
    }

    fn cages(totals: [u8; 3]) -> Value {
        let cells = [["R4C1", "R4C2"], ["R1C1", "R1C2"], ["R1C3", "R1C4"]];
        let cage = |(cells, total)| json!({ "cells": cells, "value": total });
        json!({ "killercage": Vec::from_iter(cells.into_iter().zip(totals).map(cage)) })
    }

    #[test]
    fn the_clues_that_cannot_all_be_right_are_named_with_their_mends() {
        let found = diagnosis("1.3..4.22.4..3.1", cages([7, 3, 6]));
        assert_eq!((found.verdict, found.complete), (Verdict::None, true));
        let clues =
            Vec::from_iter(found.clues.iter().map(|clue| (clue.rule, clue.index, clue.total)));
        assert_eq!(clues, [(Rule::KillerCage, 2, Some(7))]);
        assert!(found.to_text(Default::default()).contains("With a total of 7 there"));

        let bare = diagnosis("................", cages([7, 3, 6]));
        assert_eq!(Vec::from_iter(bare.clues.iter().map(|clue| clue.index)), [1, 2]);
    }

    #[test]
    fn a_switch_is_named_with_the_givens_that_break_it() {
        let found = diagnosis("1.........1....2", json!({ "diagonal-": true, "diagonal+": true }));
        assert_eq!(Vec::from_iter(found.clues.iter().map(|clue| clue.rule)), [Rule::DiagonalDown]);
        assert_eq!(found.clashes.concat(), found.core);
    }

    #[test]
    fn the_open_cells_of_a_variant_follow_its_rules() {
        let found = diagnosis("1...............", cages([7, 3, 7]));
        assert_eq!((found.verdict, found.solutions.len()), (Verdict::Multiple, 2));
        assert_eq!(found.open.len(), 12);
    }
}
