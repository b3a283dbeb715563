use super::fit::spearman;
use super::*;
use crate::grid::Grid;
use crate::kernel::first;
use crate::lessons::disguise;
use crate::rules::Rule;
use crate::testing::{puzzle, sample};
use crate::{GenerateOptions, generate, rate};

#[test]
fn equivalent_puzzles_take_the_same_time() {
    let random = &mut Random::new(1, 0);
    for position in (0..8).map(|seed| Position::new(&puzzle(9, seed))) {
        assert!(minutes(&position).is_some_and(|it| it > 3.0));
        assert_eq!(minutes(&disguise(&position, random).unwrap()), minutes(&position));
    }
}

#[test]
fn harder_puzzles_take_longer() {
    let mut pairs = Vec::new();
    for (&level, seed) in Level::ALL.iter().flat_map(|level| (0..4).map(move |seed| (level, seed)))
    {
        let options = GenerateOptions { seed, level: Some(level), ..Default::default() };
        let position = Position::new(&generate(&options).unwrap().puzzle);
        let rating = rate(&position).unwrap().rating.unwrap();
        pairs.push([minutes(&position).unwrap(), rating.tenths().into()]);
    }
    assert!(spearman(&pairs) > 0.8, "{pairs:?}");
    assert!(pairs.iter().all(|[minutes, _]| (2.0..300.0).contains(minutes)), "{pairs:?}");
}

#[test]
fn only_a_classic_nine_with_one_solution_has_a_time() {
    let mut position = Position::new(&puzzle(9, 0));
    let (whole, solution) = (minutes(&position), first(&position).unwrap());
    let answers = Vec::from_iter(solution.digits().filter(|&it| position.has(it)));
    answers.iter().step_by(2).for_each(|&answer| position.place(answer));
    assert!(Some(0.0) < minutes(&position) && minutes(&position) < whole);
    assert_eq!(minutes(&solution.into()), Some(0.0));
    let empty = Grid::empty(position.geometry());
    for other in [puzzle(6, 0).into(), empty.into(), sample(9, 0, &[Rule::DiagonalUp])] {
        assert_eq!(minutes(&other), None);
    }
}
