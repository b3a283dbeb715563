use serde_json::{Value, json};

use super::network::Network;
use super::search::{RuleSearch, search};
use crate::budget::Request;
use crate::grid::{Cell, Geometry, Grid};
use crate::position::Position;
use crate::random::Random;
use crate::rules::samples::{model, template};
use crate::rules::{Form, Meaning, Model, Rule};
use crate::simd::Instructions;
use crate::solution::random_solution;
use crate::{self as kernel, Verdict, plain};

/// A random walk that may cross itself.
pub(super) fn walk(size: usize, len: usize, random: &mut Random) -> Vec<String> {
    let mut at = [random.below(size), random.below(size)];
    let step = |_| {
        at = at.map(|line| (line + random.below(3)).saturating_sub(1).min(size - 1));
        format!("R{}C{}", at[0] + 1, at[1] + 1)
    };
    let mut path = Vec::from_iter((0..len).map(step));
    path.dedup();
    path
}

/// A clue with every field, of which its rule reads some. Most are malformed or false.
fn random_clue(rule: Rule, size: usize, random: &mut Random) -> Value {
    let path = walk(size, 2 + random.below(size + 2), random);
    let (line, digit) = (1 + random.below(size), 1 + random.below(size));
    let (total, pair) = (random.below(size * size / 2), &path[..2.min(path.len())]);
    let square =
        [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(a, b)| format!("R{}C{}", line + a, digit + b));
    let places = match (rule.form(), rule.value()) {
        (Form::Board, _) => json!({}),
        // A walk would never have its shape.
        (Form::Cells, _) if template(rule).cells.len() > 4 => json!({}),
        (Form::Branches, _) => {
            json!({ "cells": path[..1 + usize::from(path.len() > 4)], "lines": [path] })
        }
        (Form::Twins, _) => json!({ "cells": pair, "cloneCells": walk(size, 2, random) }),
        (Form::Edge, Meaning::Letter(all)) => {
            json!({ "cells": pair, "value": all[random.below(all.len())] })
        }
        (Form::Edge, _) => json!({ "cells": pair, "value": 1 + random.below(3) }),
        (Form::Corner, _) => json!({ "cells": square, "values": [line, 1 + random.below(size)] }),
        (Form::Diagonal, _) => {
            json!({ "cell": format!("R0C{}", line - 1), "direction": "DR", "value": total })
        }
        (Form::Outside, Meaning::Total { .. }) => {
            json!({ "cell": format!("R{line}C0"), "value": total })
        }
        (Form::Outside, _) => json!({ "cell": format!("R{line}C0"), "value": digit }),
        (Form::Cells, Meaning::Total { .. }) => json!({ "cells": path, "value": total }),
        (Form::Lines, _) if template(rule).lines.len() > 1 => {
            json!({ "lines": [path, walk(size, 3, random)] })
        }
        _ => json!({ "cell": path[0], "cells": path, "lines": [path] }),
    };
    let mut clue = json!(template(rule));
    clue.as_object_mut().unwrap().extend(places.as_object().unwrap().clone());
    clue
}

/// Random clues, nearly all true of one grid, with some of that grid's digits.
pub(crate) fn random_position(size: usize, percent: usize, random: &mut Random) -> Position {
    let geometry = Geometry::any(size).unwrap();
    let mut grid = random_solution(geometry, random);
    let mut rules = json!({});
    for _ in 0..1 + random.below(8) {
        let rule = Rule::ALL[random.below(Rule::ALL.len())];
        for _ in 0..if rule.is_switch() { 1 } else { 60 } {
            let key = rule.cited_key();
            let item = match rule.key().split_once(' ') {
                Some((_, negated)) => json!([negated]),
                None if rule.is_switch() => json!(true),
                None => json!([random_clue(rule, size, random)]),
            };
            let Ok(model) = model(size, json!({ key: item })) else { continue };
            if model.is_solved_by(&grid)
                || random.below(if rule.is_switch() { 4 } else { 200 }) == 0
            {
                match rules[key].as_array_mut() {
                    Some(list) => list.push(item[0].clone()),
                    None => rules[key] = item,
                }
                break;
            }
        }
    }
    let emptied = geometry.cells().iter().filter(|_| random.below(100) >= percent);
    emptied.for_each(|cell| grid.set(cell, None));
    Position::under(&model(size, rules).unwrap(), &grid, &[], &[]).unwrap()
}

pub(super) fn sorted(grids: &[Grid]) -> Vec<String> {
    let mut lines = Vec::from_iter(grids.iter().map(Grid::to_string));
    lines.sort();
    lines
}

#[test]
fn random_clues_have_the_solutions_that_a_plain_search_finds() {
    const LIMIT: usize = 60;
    let random = &mut Random::new(14, 0);
    let (mut verdicts, mut seen) = ([0; 3], Vec::new());
    for (size, percent, boards) in [(4, 5, 200), (6, 25, 200), (9, 42, 60), (16, 62, 30)] {
        for _ in 0..boards {
            let position = random_position(size, percent, random);
            let request = Request { limit: LIMIT as u64, keep: LIMIT, budget: u64::MAX };
            let found = search(&position, request, Instructions::Fastest);
            let (count, kept) = plain::search(&position, request.limit, LIMIT);
            let about = || format!("{} {}", position.grid(), json!(position.model().rules()));
            assert_eq!(found.count, count, "{}", about());
            assert!(
                found.kept.iter().all(|grid| position.model().is_solved_by(grid)),
                "{}",
                about()
            );
            assert!(count == request.limit || sorted(&found.kept) == sorted(&kept), "{}", about());
            assert_eq!(search(&position, request, Instructions::Plainest), found, "{}", about());
            verdicts[count.min(2) as usize] += 1;
            seen.extend(position.model().rules().in_force());
        }
    }
    assert!(verdicts.iter().all(|&count| count > 20), "{verdicts:?}");
    assert!(Rule::ALL.iter().all(|rule| seen.contains(rule)));
}

/// A 9x9 with no givens, cut along a snake through its rows into cages of `len` cells.
pub(crate) fn killer(solution: &Grid, len: usize, error: u8) -> Position {
    let snake =
        Vec::from_iter((0..81).map(|at| if at / 9 % 2 == 0 { at } else { at / 9 * 18 + 8 - at }));
    let cage = |cells: &[usize]| {
        let digits =
            Vec::from_iter(cells.iter().map(|&c| solution.get(Cell::new(c)).unwrap().value()));
        let total = digits.iter().sum::<u8>() + error * u8::from(cells[0] == 0);
        let names = Vec::from_iter(cells.iter().map(|c| format!("R{}C{}", c / 9 + 1, c % 9 + 1)));
        let repeats = (0..digits.len()).any(|at| digits[..at].contains(&digits[at]));
        (!repeats).then(|| json!({ "cells": names, "value": total }))
    };
    let rules = json!({ "killercage": Vec::from_iter(snake.chunks(len).filter_map(cage)) });
    Position::under(&model(9, rules).unwrap(), &Grid::empty(solution.geometry()), &[], &[]).unwrap()
}

#[test]
fn totals_that_do_not_add_up_need_no_search() {
    let solution = random_solution(Geometry::new(9).unwrap(), &mut Random::new(1, 0));
    let solved = kernel::solve_within(&killer(&solution, 3, 1), 100).unwrap();
    assert_eq!(solved.verdict, Verdict::None);
}

#[test]
fn implied_sums_keep_every_solution() {
    for seed in 0..40 {
        let solution = random_solution(Geometry::new(9).unwrap(), &mut Random::new(seed, 0));
        let position = killer(&solution, 2 + seed as usize % 5, 0);
        let network = Network::new(position.model(), true);
        let request = Request { limit: 2, keep: 0, budget: u64::MAX };
        let mut search = RuleSearch::new(&network, &Position::new(&solution), request);
        Instructions::Fastest.run(&mut search);
        assert_eq!(search.found.count, 1, "{solution}");
    }
}

#[test]
fn a_budget_ends_a_search_and_a_first_solution_stays_the_first() {
    let solution = random_solution(Geometry::new(9).unwrap(), &mut Random::new(2, 0));
    let position = killer(&solution, 9, 0);
    assert_eq!(kernel::solve_within(&position, 20).unwrap_err().found, 0);
    let gave_up = kernel::solutions_within(&position, usize::MAX, 100_000).unwrap_err();
    assert!(gave_up.found > 1);
    assert_eq!(gave_up.solution.as_deref(), kernel::first(&position).as_ref());
}

#[test]
fn boards_of_other_sizes_are_solved_too() {
    for size in [5, 7, 8, 10, 15] {
        let empty = Grid::empty(Geometry::any(size).unwrap());
        assert!(Model::classic(empty.geometry()).is_solved_by(&kernel::first(&empty).unwrap()));
    }
    // A 5x5 has rows for boxes, so these are the Latin squares with a given first row.
    let mut latin = Grid::empty(Geometry::any(5).unwrap());
    for (cell, digit) in std::iter::zip(latin.geometry().cells(), latin.geometry().digits()) {
        latin.set(cell, Some(digit));
    }
    assert_eq!(kernel::count(&latin, u64::MAX).unwrap(), 161_280 / 120);
}
