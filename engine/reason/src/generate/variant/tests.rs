use crate::catalogue::{Level, Technique};
use crate::generate::{GenerateError, GenerateOptions, Generated, Symmetry, Variant, generate};
use crate::grid::CellSet;
use crate::kernel::solutions;
use crate::random::Random;
use crate::rating::{RateError, Rated, rate, rate_briefly};
use crate::rules::Rule;
use crate::testing::under;

fn options(variant: Variant, size: usize, level: Option<Level>) -> GenerateOptions {
    GenerateOptions { variant: Some(variant), size, level, seed: 3, ..GenerateOptions::default() }
}

fn rated(made: &Generated) -> Rated {
    rate(&under(&made.model(), &made.puzzle)).unwrap()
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
fn a_puzzle_rates_at_its_level_and_takes_more_effort_than_any_below() {
    for &variant in Variant::ALL {
        let levels = if matches!(variant, Variant::X | Variant::Thermo) { 5 } else { 3 };
        let mut most_below = None;
        for &level in &Level::ALL[..levels] {
            let efforts = [0, 1].map(|index| {
                let made = generate(&GenerateOptions { index, ..options(variant, 9, Some(level)) });
                let rated = rated(&made.unwrap());
                assert_eq!((rated.level, rated.rating), (level, None), "{variant}");
                rated.effort
            });
            assert!(efforts.iter().all(|&effort| effort > most_below), "{variant} {level}");
            most_below = efforts[0].max(efforts[1]);
        }
    }
}

#[test]
fn an_expert_killer_needs_a_technique_of_clues_and_an_extreme_one_a_chain() {
    let killer = |level| generate(&options(Variant::Killer, 9, Some(level))).unwrap();
    let expert = rated(&killer(Level::Expert));
    assert!(expert.level == Level::Expert && expert.technique.is_for_variants(), "{expert:?}");
    let made = killer(Level::Extreme);
    let extreme = rated(&made);
    assert!(extreme.technique.rating() >= Technique::XChain.rating(), "{extreme:?}");
    assert!(extreme.effort > expert.effort);
    let brief = rate_briefly(&under(&made.model(), &made.puzzle));
    assert!(matches!(brief, Err(RateError::GaveUp(Rated { level: Level::Extreme, .. }))));
}

#[test]
fn a_killers_cages_have_the_symmetry_asked_for() {
    for &symmetry in Symmetry::ALL {
        let options = options(Variant::Killer, 9, Some(Level::Medium));
        let model = generate(&GenerateOptions { symmetry, ..options }).unwrap().model();
        let cages = Vec::from_iter(model.constraints().iter().map(|cage| cage.cells));
        let image = |cell, nth| symmetry.images(model.geometry(), cell).nth(nth);
        for (cage, nth) in cages.iter().flat_map(|cage| (0..8).map(move |nth| (cage, nth))) {
            let image: Option<CellSet> = cage.iter().map(|cell| image(cell, nth)).collect();
            assert!(image.is_none_or(|image| cages.contains(&image)), "{symmetry}");
        }
    }
}

#[test]
fn a_killer_is_covered_by_cages_and_has_no_givens() {
    let made = generate(&options(Variant::Killer, 6, Some(Level::Medium))).unwrap();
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
    let cramped = GenerateOptions { size: 4, symmetry: Symmetry::Full, ..killer.clone() };
    assert!(refusal(cramped).ends_with("generated only as 6x6, 9x9"));
    let needing =
        GenerateOptions { needs_level: true, ..options(Variant::X, 9, Some(Level::Easy)) };
    assert_eq!(refusal(needing), "variant and needs-level cannot be used together");
    assert_eq!(generate(&GenerateOptions { budget: 1000, ..killer }), Err(GenerateError::GaveUp));
}

/// A digest of the puzzle that each of a few orders gives.
fn seeds() -> String {
    let orders = [
        (Variant::Killer, Level::Hard),
        (Variant::Thermo, Level::Expert),
        (Variant::X, Level::Extreme),
    ];
    let line = |(variant, level)| {
        let made = generate(&options(variant, 9, Some(level))).unwrap();
        format!("{variant} {level} {}\n", Random::of_text(&serde_json::to_string(&made).unwrap()))
    };
    orders.map(line).concat()
}

/// A finder or the fast solver can change them. After a release, that needs a step in the changelog
/// and a new `EDITION` in `web/src/print/batch.ts`. Then run
/// `cargo test -p whydoku-reason --lib write_variant_seeds -- --ignored`.
#[test]
fn seeds_keep_their_variants() {
    assert_eq!(include_str!("seeds.txt"), seeds());
}

#[test]
#[ignore = "rewrites seeds.txt"]
fn write_variant_seeds() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/generate/variant/seeds.txt");
    std::fs::write(path, seeds()).unwrap();
}
