use super::*;
use crate::distinct::DistinctPuzzles;
use crate::generate::{Symmetry, generate};
use crate::kernel::{count, is_minimal};
use crate::logic::{Logic, LogicOptions};
use crate::position::Position;
use crate::rating::rate;
use crate::testing::asked;

#[test]
fn a_puzzle_meets_every_part_of_its_order() {
    for order in [
        r#"{"rating": [2.3, 2.8]}"#,
        r#"{"rating": [1.7, 1.7], "symmetry": "rotational"}"#,
        r#"{"rating": [4.2, 6.0], "level": "hard", "givens": [28, 30]}"#,
        r#"{"level": "easy", "givens": [45, 45], "symmetry": "rotational"}"#,
        r#"{"level": "easy", "givens": [26, 27]}"#,
        r#"{"level": "expert", "givens": [45, 50], "symmetry": "mirror"}"#,
        r#"{"technique": "xy-wing", "givens": [36, 40]}"#,
        r#"{"givens": [22, 22], "minimal": true}"#,
        r#"{"givens": [81, 99]}"#,
        r#"{"size": 4, "givens": [4, 4]}"#,
        r#"{"size": 6, "rating": [2.0, 3.0], "givens": [12, 16]}"#,
        r#"{"size": 16, "rating": [2.6, 2.8], "givens": [120, 130]}"#,
    ] {
        for seed in 0..2 {
            let options = GenerateOptions { seed, ..asked(order) };
            let puzzle = generate(&options).unwrap().puzzle;
            let (rated, filled) = (rate(&Position::new(&puzzle)).unwrap(), puzzle.filled());
            assert_eq!(count(&puzzle, 2).unwrap(), 1);
            assert!(
                options.rating.is_none_or(|[a, b]| (a..=b).contains(&rated.rating.unwrap())),
                "{order}"
            );
            assert!(options.givens.is_none_or(|[a, b]| (a..=b).contains(&filled.len())), "{order}");
            assert!(options.level.is_none_or(|level| level == rated.level), "{order}");
            assert!(!options.minimal || is_minimal(&puzzle), "{order}");
            assert!(options.symmetry.fits(puzzle.geometry(), filled), "{order}");
        }
    }
}

#[test]
fn what_cannot_be_made_is_refused_or_given_up_with_the_reason() {
    for (order, reason) in [
        (r#"{"rating": [3, 2]}"#, "runs backwards, from 3.0 to 2.0"),
        (r#"{"rating": [2.1, 2.2]}"#, "the scale has no step there"),
        (r#"{"rating": [13, 20]}"#, "the scale has no step there"),
        (r#"{"rating": [2, 3], "size": 4}"#, "singles solve them all"),
        (r#"{"rating": [4.5, 5], "level": "hard"}"#, "no hard puzzle rates 4.5 to 5.0"),
        (r#"{"rating": [1, 1.5], "technique": "x-wing"}"#, "that rating and x-wing"),
        (r#"{"givens": [10, 16]}"#, "under 17 givens"),
        (r#"{"givens": [82, 90]}"#, "only 81 cells"),
        (r#"{"givens": [30, 31], "symmetry": "full"}"#, "full symmetry has 30 to 31 givens"),
        (r#"{"givens": [30, 31], "fill": 40}"#, "fill and givens"),
        (r#"{"needsLevel": true}"#, "only if one is named"),
        (r#"{"givens": [17, 17]}"#, "only for a 9x9 of at least 18 givens"),
        (r#"{"givens": [20, 30], "size": 12}"#, "only for a 12x12 of at least 38 givens"),
        (r#"{"givens": [20, 20], "size": 16}"#, "only for a 16x16 of at least 76 givens"),
        (r#"{"givens": [150, 160], "size": 16, "minimal": true}"#, "at most 106 givens"),
        (r#"{"givens": [75, 80], "level": "hard"}"#, "above easy of at most 71 givens"),
        (r#"{"givens": [75, 80], "technique": "x-wing"}"#, "above easy of at most 71 givens"),
        (r#"{"rating": [11, 12]}"#, "starts at 9.5 or lower"),
        (r#"{"givens": [18, 18], "budget": 1000000}"#, "the nearest had 2"),
        (r#"{"rating": [8.5, 12], "size": 6, "budget": 1000000}"#, "none had that difficulty"),
    ] {
        let said = generate(&asked(order)).unwrap_err().to_string();
        assert!(said.contains(reason), "{order}: {said}");
    }
    assert!(serde_json::from_str::<GenerateOptions>(r#"{"rating": [2.35, 3]}"#).is_err());
}

#[test]
fn a_puzzle_that_needs_its_level_has_a_step_of_it_and_none_above() {
    for (level, seed) in Level::ALL.iter().flat_map(|&level| (0..6).map(move |s| (level, s))) {
        let options =
            GenerateOptions { level: Some(level), seed, ..asked(r#"{"needsLevel": true}"#) };
        let position = Position::new(&generate(&options).unwrap().puzzle);
        let steps = Vec::from_iter(Logic::new(&position, &LogicOptions::default()));
        let hardest = steps.iter().filter_map(|step| step.rating).max().unwrap();
        assert_eq!([hardest.level(), rate(&position).unwrap().level], [level; 2], "{seed}");
    }
}

#[test]
fn a_distinct_list_is_the_plain_one_less_repeats_and_says_when_it_ends() {
    let options = GenerateOptions { symmetry: Symmetry::Full, ..asked(r#"{"size": 4}"#) };
    let mut list = Vec::from_iter(DistinctPuzzles::new(&options));
    assert_eq!(list.pop(), Some(Err(GenerateError::NoMore { size: 4, found: list.len() })));
    assert_eq!(list[0], generate(&options));
    let form = |made: &Result<_, _>| {
        let made: &crate::Generated = made.as_ref().unwrap();
        crate::canonical(&made.puzzle).to_string()
    };
    let plain = (0..300).map(|index| generate(&GenerateOptions { index, ..options.clone() }));
    let forms = BTreeSet::from_iter(list.iter().map(form));
    assert_eq!(forms.len(), list.len());
    assert!(plain.into_iter().all(|made| forms.contains(&form(&made))));
}
