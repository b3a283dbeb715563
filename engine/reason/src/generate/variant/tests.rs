use crate::catalogue::{Level, Rating};
use crate::generate::{GenerateError, GenerateOptions, Generated, Symmetry, Variant, generate};
use crate::kernel::solutions;
use crate::logic::{Logic, LogicOptions};
use crate::rules::Rule;
use crate::testing::under;

fn options(variant: Variant, size: usize, level: Option<Level>) -> GenerateOptions {
    GenerateOptions { variant: Some(variant), size, level, seed: 3, ..GenerateOptions::default() }
}

fn hardest(made: &Generated) -> Rating {
    let options = LogicOptions::only(|it| it.sets_levels());
    let logic = Logic::new(&under(&made.model(), &made.puzzle), &options);
    logic.filter_map(|step| step.rating).max().unwrap()
}

#[test]
fn every_variant_has_one_solution_in_each_of_its_sizes() {
    for &variant in Variant::ALL {
        for &size in variant.sizes() {
            let options = options(variant, size, (size == 9).then_some(Level::Easy));
            let made = generate(&options).unwrap();
            assert!(!made.model().is_classic(), "{variant} {size}");
            assert_eq!(
                solutions(&under(&made.model(), &made.puzzle), 2),
                std::slice::from_ref(&made.solution)
            );
            assert!(size == 9 || generate(&options).unwrap() == made, "{variant} {size}");
        }
    }
}

#[test]
fn a_level_is_that_of_the_hardest_step() {
    for (variant, level, tenths) in [
        (Variant::X, Level::Expert, 45..=70),
        (Variant::Killer, Level::Medium, 25..=28),
        // A killer is expert from innies and outies together.
        (Variant::Killer, Level::Expert, 40..=70),
        (Variant::Thermo, Level::Hard, 29..=44),
    ] {
        let made = generate(&options(variant, 9, Some(level))).unwrap();
        assert!(tenths.contains(&hardest(&made).tenths()), "{variant} {level:?}");
    }
}

#[test]
fn an_extreme_killer_needs_chains_but_no_nested_one() {
    let made = generate(&options(Variant::Killer, 9, Some(Level::Extreme))).unwrap();
    assert!((71..95).contains(&hardest(&made).tenths()));
}

#[test]
fn a_killer_is_covered_by_cages_and_has_no_givens() {
    let made = generate(&options(Variant::Killer, 6, None)).unwrap();
    let sizes =
        Vec::from_iter(made.rules.clues(Rule::KillerCage).iter().map(|cage| cage.cells.len()));
    assert_eq!(sizes.iter().sum::<usize>(), 36);
    assert!(sizes.iter().filter(|&&size| size == 1).count() <= 2, "{sizes:?}");
    assert!(made.puzzle.filled().is_empty());
}

#[test]
fn a_jigsaw_turns_onto_itself() {
    let options = options(Variant::Jigsaw, 9, Some(Level::Easy));
    let made = generate(&GenerateOptions { symmetry: Symmetry::Rotational, ..options }).unwrap();
    let regions = made.rules.regions().unwrap();
    assert!((0..81).all(|cell| regions[cell] + regions[80 - cell] == 8));
    assert!(Symmetry::Rotational.fits(made.puzzle.geometry(), made.puzzle.filled()));
}

#[test]
fn what_cannot_be_made_is_refused() {
    let refusal = |options| generate(&options).unwrap_err().to_string();
    assert_eq!(
        refusal(options(Variant::Windoku, 6, None)),
        "windoku puzzles are generated only as 9x9"
    );
    let killer = options(Variant::Killer, 9, None);
    let minimal = GenerateOptions { minimal: true, ..killer.clone() };
    assert_eq!(refusal(minimal), "variant and minimal cannot be used together");
    let symmetric = GenerateOptions { symmetry: Symmetry::Mirror, ..killer.clone() };
    assert!(refusal(symmetric).starts_with("killer and symmetry cannot be used together"));
    let needing =
        GenerateOptions { needs_level: true, ..options(Variant::X, 9, Some(Level::Easy)) };
    assert_eq!(refusal(needing), "variant and needs-level cannot be used together");
    assert_eq!(generate(&GenerateOptions { budget: 1000, ..killer }), Err(GenerateError::GaveUp));
}
