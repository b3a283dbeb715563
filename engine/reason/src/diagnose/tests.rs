use serde_json::{Value, json};

use super::*;
use crate::grid::{Alphabet, Cell, CellSet, Digit, Grid};
use crate::kernel::Verdict;
use crate::prose::{Language, Voice};
use crate::random::Random;
use crate::rules::samples::model;
use crate::rules::{Model, Rule, Rules};
use crate::testing::{puzzle, sample, under};
use crate::{GenerateOptions, Symmetry, generate};

fn diagnosed(position: impl Into<Position>) -> Diagnosis {
    diagnose(&position.into(), &DiagnoseOptions::default()).unwrap()
}

fn count(model: &Model, givens: &Grid) -> u64 {
    crate::kernel::count(&under(model, givens), 2).unwrap()
}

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
    let Diagnosis { puzzle: typed, model, .. } = diagnosis;
    let geometry = typed.geometry();
    let (mut repairs, mut slips, mut open) = (Vec::new(), Vec::new(), Vec::new());
    for cell in geometry.cells() {
        let mut possible = 0;
        for digit in [None].into_iter().chain(geometry.digits().iter().map(Some)) {
            let solutions = count(model, &with(typed, &[(cell, digit)]));
            repairs.extend((solutions == 1).then_some((cell, digit)));
            possible += u32::from(digit.is_some() && solutions > 0);
        }
        open.extend((typed.get(cell).is_none() && possible > 1).then_some(cell));
        let later = [cell.index() + 1, cell.index() + geometry.size()].into_iter();
        for other in later.filter(|&index| index < geometry.cell_count()).map(Cell::new) {
            let swapped = with(typed, &[(cell, typed.get(other)), (other, typed.get(cell))]);
            slips.extend((count(model, &swapped) == 1).then_some((cell, other)));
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

fn assert_core_is_minimal(Diagnosis { puzzle, core, clues, model, .. }: &Diagnosis) {
    let givens: Vec<_> = core.iter().map(|&cell| (cell, puzzle.get(cell))).collect();
    let alone = with(&Grid::empty(puzzle.geometry()), &givens);
    let without = |left_out: Option<&SuspectClue>| {
        let mut rules = Rules::default();
        model.rules().regions().into_iter().for_each(|it| rules.set_regions(it.to_vec()));
        for &SuspectClue { rule, index, .. } in clues.iter().filter(|&it| Some(it) != left_out) {
            match rule.is_switch() {
                true => rules.switch_on(rule),
                false => rules.add(rule, model.rules().clues(rule)[index].clone()),
            }
        }
        Model::new(puzzle.geometry(), rules).unwrap()
    };
    let kept = without(None);
    assert_eq!(count(&kept, &alone), 0, "{puzzle}");
    assert!(core.iter().all(|&cell| count(&kept, &with(&alone, &[(cell, None)])) > 0), "{puzzle}");
    assert!(clues.iter().all(|clue| count(&without(Some(clue)), &alone) > 0), "{puzzle}");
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
            let diagnosis = diagnosed(typed.clone());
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
        let lost = whole
            .digits()
            .find(|given| crate::count(&with(&whole, &[(given.cell, None)]), 2).unwrap() == 2);
        let lost = lost.unwrap().cell;
        let diagnosis = diagnosed(with(&whole, &[(lost, None)]));
        assert_eq!(diagnosis.repairs[0].cell, lost);
    }
}

#[test]
fn slices_add_up_to_the_whole_and_a_small_budget_says_so() {
    for whole in [puzzle(12, 1).into(), sample(9, 1, &[Rule::DiagonalUp, Rule::Thermometer])] {
        let lost = whole.givens().filled().iter().last().unwrap();
        let typed = under(whole.model(), &with(&whole.givens(), &[(lost, None)]));
        let expected = diagnosed(typed.clone());
        let mut diagnoser = Diagnoser::new(&typed, &DiagnoseOptions::default()).unwrap();
        let mut slices = 0;
        while diagnoser.advance(500) {
            let so_far = diagnoser.diagnosis();
            assert!(!so_far.complete);
            assert!(so_far.repairs.iter().all(|repair| expected.repairs.contains(repair)));
            assert!(
                CellSet::from_iter(so_far.open).is_subset(expected.open.iter().copied().collect())
            );
            slices += 1;
        }
        assert!(slices > 3);
        assert_eq!(diagnoser.diagnosis(), expected);

        let cut_short = diagnose(&typed, &DiagnoseOptions { budget: 100 }).unwrap();
        assert!(!cut_short.complete);
        assert!(cut_short.to_text(Voice::default()).ends_with("these lists may be incomplete."));
    }
}

#[test]
fn it_reads_as_sentences() {
    let text = |line: &str, language| {
        let diagnosis = diagnosed(line.parse::<Grid>().unwrap());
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

#[test]
fn it_finds_in_a_variant_what_trying_everything_finds() {
    use Rule::*;
    let mixes: [&[Rule]; 6] =
        [&[], &[DiagonalUp], &[AntiKing, Odd], &[Thermometer, Xv], &[Renban], &[LittleKiller]];
    let (random, mut verdicts) = (&mut Random::new(4, 0), Vec::new());
    for (seed, kinds) in (0..36).zip(mixes.into_iter().cycle()) {
        let whole = sample(6, seed, kinds);
        if whole.givens().filled().is_empty() {
            continue;
        }
        let diagnosis = diagnosed(under(whole.model(), &mistyped(&whole.givens(), random)));
        assert!(diagnosis.complete && !diagnosis.to_text(Voice::default()).contains("more than"));
        match diagnosis.verdict {
            Verdict::Unknown => unreachable!("all the rules are given"),
            Verdict::Unique => continue,
            Verdict::None => assert_core_is_minimal(&diagnosis),
            Verdict::Multiple => {}
        }
        assert_matches_trying_everything(&diagnosis);
        verdicts.push(diagnosis.verdict);
    }
    assert!(verdicts.contains(&Verdict::None) && verdicts.contains(&Verdict::Multiple));
}

#[test]
fn every_total_that_mends_a_puzzle_is_named_first() {
    let mut cases = 0;
    let rules = [Rule::KillerCage, Rule::LittleKiller, Rule::Sandwich];
    for (seed, rule) in (0..9).zip(rules.into_iter().cycle()) {
        let whole = sample(6, seed, &[rule]);
        let (givens, indices) = (whole.givens(), 0..whole.model().rules().clues(rule).len());
        let changed = |model: &Model, index, total| {
            let rules = claim::Claim::Clue(rule, index).with_total(model.rules(), total);
            Model::new(givens.geometry(), rules).ok()
        };
        let mut typos = (1..=36).filter_map(|total| changed(whole.model(), 0, total));
        let Some(typed) = typos.find(|typed| count(typed, &givens) == 0) else { continue };
        let mends =
            |index, total| changed(&typed, index, total).is_some_and(|it| count(&it, &givens) == 1);
        let least = u32::from(rule != Rule::Sandwich);
        let expected = Vec::from_iter(indices.filter(|&at| (least..=36).any(|it| mends(at, it))));
        let diagnosis = diagnosed(under(&typed, &givens));
        assert_core_is_minimal(&diagnosis);
        let named = diagnosis.clues.iter().map_while(|clue| Some((clue.index, clue.total?)));
        assert!(named.clone().all(|(index, total)| mends(index, total)));
        assert_eq!(Vec::from_iter(named.map(|(index, _)| index)), expected);
        assert!(!diagnosis.to_text(Voice::default()).contains("No change"));
        cases += 1;
    }
    assert!(cases > 5, "{cases}");
}

fn of_4x4(givens: &str, rules: Value) -> Diagnosis {
    diagnosed(under(&model(4, rules).unwrap(), &givens.parse().unwrap()))
}

fn cages(totals: [u8; 3]) -> Value {
    let cells = [["R4C1", "R4C2"], ["R1C1", "R1C2"], ["R1C3", "R1C4"]];
    let cage = |(cells, total)| json!({ "cells": cells, "value": total });
    json!({ "killercage": Vec::from_iter(cells.into_iter().zip(totals).map(cage)) })
}

#[test]
fn the_clues_that_cannot_all_be_right_are_named_with_their_mends() {
    let found = of_4x4("1.3..4.22.4..3.1", cages([7, 3, 6]));
    assert_eq!((found.verdict, found.complete), (Verdict::None, true));
    let clues = Vec::from_iter(found.clues.iter().map(|clue| (clue.rule, clue.index, clue.total)));
    assert_eq!(clues, [(Rule::KillerCage, 2, Some(7))]);
    assert!(found.to_text(Default::default()).contains("With a total of 7 there"));

    let bare = of_4x4("................", cages([7, 3, 6]));
    assert_eq!(Vec::from_iter(bare.clues.iter().map(|clue| clue.index)), [1, 2]);
}

#[test]
fn a_switch_is_named_with_the_givens_that_break_it() {
    let found = of_4x4("1.........1....2", json!({ "diagonal-": true, "diagonal+": true }));
    assert_eq!(Vec::from_iter(found.clues.iter().map(|clue| clue.rule)), [Rule::DiagonalDown]);
    assert_eq!(found.clashes.concat(), found.core);
}

#[test]
fn a_dot_stays_in_the_core_only_with_the_rule_that_it_is_an_exception_to() {
    let rules = json!({ "negative": ["xv"], "xv": [{ "cells": ["R4C1", "R4C2"], "value": "V" }] });
    assert_eq!(of_4x4("11..............", rules.clone()).clues, []);
    let clues = of_4x4("14..............", rules).clues;
    assert_eq!(Vec::from_iter(clues.iter().map(|clue| clue.rule)), [Rule::NegativeXv, Rule::Xv]);
}

#[test]
fn moves_are_told_apart_from_givens() {
    let text = |givens: &str, cell, digit| {
        let placed = crate::Candidate::new(Cell::new(cell), Digit::new(digit).unwrap());
        let diagnosis =
            diagnosed(Position::after(&givens.parse().unwrap(), &[placed], &[]).unwrap());
        assert!(diagnosis.clashes.is_empty());
        diagnosis.to_text(Voice::default())
    };
    assert!(text("1.3..4.22.4..3.1", 1, 2).contains("nothing is wrong with it.\n"));
    assert!(text("1.3..4.22.4..3.1", 1, 1).contains("rules it out.\n"));
    let open = text("..343412..434321", 0, 1);
    assert!(
        open.contains("has exactly one solution.\nThe rest is about the givens alone"),
        "{open}"
    );
}

#[test]
fn what_is_spare_is_what_can_be_erased() {
    use Rule::*;
    let mixes: [&[Rule]; 5] =
        [&[], &[DiagonalUp], &[AntiKing, Odd], &[Thermometer, Xv], &[KillerCage, Maximum]];
    let mut kinds = [0; 2];
    for (seed, rules) in (0..15).zip(mixes.into_iter().cycle()) {
        let whole = sample(6, seed, rules);
        let (model, solution) = (whole.model(), crate::first(&whole).unwrap());
        let givens = with(&whole.givens(), &[(Cell::new(7), solution.get(Cell::new(7)))]);
        let stays = |model: &Model, givens: &Grid| {
            crate::kernel::solutions(&under(model, givens), 2) == [solution.clone()]
        };
        let mut expected = Vec::new();
        for rule in model.rules().in_force() {
            for index in 0..model.rules().clues(rule).len().max(1) {
                let mut rest = model.rules().clone();
                let others = (0..).zip(rest.remove(rule)).filter(|&(at, _)| at != index);
                others.for_each(|(_, clue)| rest.add(rule, clue));
                let is_spare = stays(&Model::new(givens.geometry(), rest).unwrap(), &givens);
                expected.extend(is_spare.then_some(Spare::Clue { rule, index }));
            }
        }
        kinds[0] += expected.len();
        let spare = givens.digits().filter(|it| stays(model, &with(&givens, &[(it.cell, None)])));
        expected.extend(spare.map(|it| Spare::Given { cell: it.cell, digit: it.digit }));
        kinds[1] += expected.len();
        let found = diagnosed(under(model, &givens));
        let spare = found.spare.unwrap();
        assert!(found.complete && spare.len() == expected.len(), "{seed}");
        assert!(expected.iter().all(|it| spare.contains(it)), "{seed}");
    }
    assert!(0 < kinds[0] && kinds[0] < kinds[1], "{kinds:?}");
}

#[test]
fn a_dot_is_not_spare_under_a_rule_that_would_then_forbid_it() {
    const SOLVED: &str = "1234341221434321";
    let digit = |cell: usize| SOLVED.as_bytes()[cell] - b'0';
    let name = |cell: usize| format!("R{}C{}", cell / 4 + 1, cell % 4 + 1);
    let sides = (0..16).flat_map(|a| [(a, a + 1), (a, a + 4)]);
    let sides = sides.filter(|&(a, b)| b < 16 && (b == a + 4 || b % 4 > 0));
    let fives = sides.filter(|&(a, b)| digit(a) + digit(b) == 5);
    let marks =
        Vec::from_iter(fives.map(|(a, b)| json!({ "cells": [name(a), name(b)], "value": "V" })));
    let spare_rules = |rules| {
        let rule = |it| if let Spare::Clue { rule, .. } = it { Some(rule) } else { None };
        Vec::from_iter(of_4x4(SOLVED, rules).spare.unwrap().into_iter().filter_map(rule))
    };
    assert_eq!(spare_rules(json!({ "xv": marks })), vec![Rule::Xv; marks.len()]);
    assert_eq!(spare_rules(json!({ "xv": marks, "negative": ["xv"] })), [Rule::NegativeXv]);
}

#[test]
fn only_a_finished_search_says_that_nothing_is_spare() {
    let minimal = Position::new(&puzzle(9, 1));
    assert!(diagnosed(minimal.clone()).to_text(Voice::default()).ends_with("no given to spare."));
    let cut_short = diagnose(&minimal, &DiagnoseOptions { budget: 1 }).unwrap();
    assert!(!cut_short.complete && !cut_short.to_text(Voice::default()).contains("to spare"));
    assert_eq!(of_4x4("1...............", json!({})).spare, None);
}
