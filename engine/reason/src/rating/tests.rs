use super::*;
use crate::grid::{Cell, Geometry};
use crate::testing::puzzle;

fn rated(line: &str) -> Result<Rated, RateError> {
    rate(&Position::new(&line.parse().unwrap()))
}

#[test]
fn only_a_puzzle_with_one_solution_has_a_rating() {
    assert_eq!(rated("11.............."), Err(RateError::NoSolution));
    assert_eq!(rated("12....3....3...."), Err(RateError::NoSolution));
    assert_eq!(rated("1..............."), Err(RateError::SeveralSolutions));
    assert_eq!(rated("1234341221434321").unwrap().rating, Some(Rating::default()));
    assert_eq!(rated(".234341221434321").unwrap().rating.unwrap().tenths(), 10);
}

#[test]
fn levels_end_at_their_ceilings() {
    let levels = [15, 16, 28, 29, 44, 45, 70, 71].map(|t| Rating::from_tenths(t).level() as usize);
    assert_eq!(levels, [0, 1, 1, 2, 2, 3, 3, 4]);
}

/// Our own puzzles, each with the rating that Sukaku Explainer gives it.
#[test]
fn each_rung_agrees_with_sukaku_explainer() {
    for row in include_str!("agreed.tsv").lines() {
        let (line, rating) = row.split_once('\t').unwrap();
        assert_eq!(rated(line).unwrap().rating.unwrap().to_string(), rating, "{line}");
    }
}

#[test]
fn the_ladder_keeps_the_solution_on_every_size() {
    for (size, count) in [(4, 5), (6, 100), (9, 100), (12, 5), (16, 2)] {
        for givens in (0..count).map(|seed| puzzle(size, seed)) {
            let solution = kernel::first(&givens).unwrap();
            let position = &mut Position::new(&givens);
            let _ = rate_up_to(Level::Expert.ceiling(), position, &solution, &mut { BUDGET });
            assert_eq!(kernel::first(&*position), Some(solution), "{givens}");
        }
    }
}

#[test]
fn a_spent_budget_leaves_a_lower_bound() {
    let is_hard = |givens: &Grid| rate(&Position::new(givens)).unwrap().level >= Level::Hard;
    let givens = (0..).map(|seed| puzzle(9, seed)).find(is_hard).unwrap();
    let (solution, position) = (kernel::first(&givens).unwrap(), Position::new(&givens));
    let ceiling = Level::Extreme.ceiling();
    let at_least = rate_up_to(ceiling, &mut position.clone(), &solution, &mut Budget(3000));
    assert!(at_least.unwrap_err().rating < rate(&position).unwrap().rating.unwrap());
}

/// Every 4x4 solution is one of these two, up to changes that keep ratings.
#[test]
fn every_4x4_puzzle_is_easy() {
    for solution in ["1234341221434321", "1234341223414123"] {
        for emptied in 0..=u16::MAX {
            let mut givens: Grid = solution.parse().unwrap();
            let cells = (0..16).filter(|cell| emptied >> cell & 1 == 1);
            cells.for_each(|cell| givens.set(Cell::new(cell), None));
            let level = rate(&Position::new(&givens)).map(|rated| rated.level);
            assert!(
                matches!(level, Ok(Level::Easy) | Err(RateError::SeveralSolutions)),
                "{givens}"
            );
        }
    }
    assert_eq!(Level::offered(Geometry::new(4).unwrap()), [Level::Easy]);
}
