use super::*;
use crate::catalogue::Level;
use crate::catalogue::Technique::{self, *};
use crate::generate::{Symmetry, generate};
use crate::logic::{Logic, LogicOptions};
use crate::position::Position;
use crate::rating::rate;

fn of_level(size: usize, level: Level) -> GenerateOptions {
    GenerateOptions { size, level: Some(level), ..GenerateOptions::default() }
}

fn needing(size: usize, technique: Technique) -> GenerateOptions {
    GenerateOptions { size, technique: Some(technique), ..GenerateOptions::default() }
}

fn hardest_technique(puzzle: &Grid) -> Option<Technique> {
    let logic = Logic::new(&Position::new(puzzle), &LogicOptions::default());
    logic.map(|deduction| deduction.technique).max()
}

fn level(puzzle: &Grid) -> Level {
    rate(&Position::new(puzzle)).unwrap().level
}

#[test]
fn every_offered_level_comes_out_on_every_size() {
    for size in Geometry::SIZES {
        for &wanted in Level::offered(Geometry::new(size).unwrap()) {
            assert_eq!(level(&generate(&of_level(size, wanted)).unwrap().puzzle), wanted, "{size}");
        }
    }
}

#[test]
fn a_puzzle_needs_its_technique_and_nothing_harder() {
    let on_nine = [FullHouse, HiddenSingle, NakedSingle, Claiming, XWing, UniqueRectangle, Aic];
    let on_others = [(4, HiddenSingle), (6, Skyscraper), (12, XyWing), (16, HiddenPair)];
    for (size, technique) in on_nine.map(|technique| (9, technique)).into_iter().chain(on_others) {
        let made = generate(&needing(size, technique)).unwrap();
        assert_eq!(hardest_technique(&made.puzzle), Some(technique), "{size}");
    }
}

#[test]
fn level_technique_symmetry_and_minimality_hold_together() {
    let symmetry = Symmetry::Rotational;
    let options = GenerateOptions { symmetry, minimal: true, ..needing(9, Pointing) };
    let options = GenerateOptions { level: Some(Level::Medium), ..options };
    let puzzle = generate(&options).unwrap().puzzle;
    assert_eq!((level(&puzzle), hardest_technique(&puzzle)), (Level::Medium, Some(Pointing)));
    let (filled, orbits) = (puzzle.filled(), symmetry.orbits(puzzle.geometry()));
    assert!(orbits.iter().all(|orbit| orbit.is_subset(filled) || !orbit.meets(filled)));
    assert!(is_minimal(&puzzle));
}

#[test]
fn what_cannot_be_is_refused_without_any_work() {
    let refusal = |options| generate(&GenerateOptions { budget: 0, ..options }).unwrap_err();
    assert_eq!(refusal(of_level(4, Level::Hard)).to_string(), "no 4x4 puzzle is hard");
    assert_eq!(refusal(needing(6, Jellyfish)).to_string(), "no 6x6 puzzle needs jellyfish");
    assert_eq!(refusal(needing(9, Guess)).to_string(), "no 9x9 puzzle needs guess");
    let easy_fish = GenerateOptions { level: Some(Level::Easy), ..needing(9, XWing) };
    assert_eq!(refusal(easy_fish).to_string(), "easy and x-wing cannot be used together");
}

#[test]
fn a_spent_budget_is_an_error_and_never_a_wrong_puzzle() {
    let within = |budget| generate(&GenerateOptions { budget, ..of_level(9, Level::Extreme) });
    let unlimited = within(u64::MAX).unwrap();
    assert_eq!(within(1), Err(GenerateError::GaveUp));
    for made in (8..24).filter_map(|power| within(1 << power).ok()) {
        assert_eq!(made, unlimited);
    }
}
