use std::collections::BTreeSet;

use super::FINDERS;
use crate::catalogue::Technique::{self, *};
use crate::grid::{Candidate, Digit, Geometry, Grid};
use crate::kernel::solve;
use crate::lessons::lesson;
use crate::logic::{Logic, LogicOptions};
use crate::position::Position;
use crate::prose::{Language, Voice};
use crate::step::{Deduction, Role, Truth};
use crate::testing::{assert_sound, puzzle, start_of, steps_of, walk};

fn every_step(technique: Technique, position: &Position) -> Vec<Deduction> {
    steps_of(technique, position, usize::MAX)
}

/// The start of a puzzle, and each position in it where these patterns need more than a single.
fn stalls(givens: &Grid) -> Vec<Position> {
    let is_pattern = |technique| FINDERS.iter().any(|row| row.0 == technique);
    let start = Position::new(givens);
    let mut logic = Logic::new(&start, &LogicOptions::only(is_pattern));
    let stalls = walk(&mut logic).filter(|(_, step)| step.technique > NakedSingle);
    [start].into_iter().chain(stalls.map(|(position, _)| position)).collect()
}

/// Checks the steps available in a position, and notes their techniques.
fn check(position: &Position, solution: &Grid, seen: &mut BTreeSet<Technique>) {
    for &(technique, _) in FINDERS {
        // Singles are many and alike.
        let most = if technique <= NakedSingle { 2 } else { usize::MAX };
        for deduction in every_step(technique, position).into_iter().take(most) {
            let is_true = |c: &Candidate| solution.get(c.cell) == Some(c.digit);
            assert!(deduction.place.iter().all(is_true), "{technique} in {}", position.grid());
            assert!(!deduction.eliminate.iter().any(is_true), "{technique} in {}", position.grid());
            assert_eq!(deduction.technique, technique);
            assert!(deduction.truths.len() <= 8 && deduction.rating >= technique.rating());
            assert_sound(position, &deduction);
            seen.insert(technique);
        }
    }
}

#[test]
fn every_available_step_is_sound_on_every_size() {
    let mut seen = BTreeSet::new();
    let counts = [(4, 10), (6, 100), (9, 60), (12, 3), (16, 1)];
    let random = counts.iter().flat_map(|&(size, count)| (0..count).map(move |s| puzzle(size, s)));
    let examples = FINDERS.iter().map(|row| lesson(row.0, Voice::default()).unwrap().example);
    let examples = examples.map(|example| start_of(&example));
    for position in random.flat_map(|givens| stalls(&givens)).chain(examples) {
        check(&position, &solve(&position).solution.unwrap(), &mut seen);
    }
    assert_eq!(seen, FINDERS.iter().map(|row| row.0).collect());
}

fn candidates(geometry: Geometry, names: &str, digit: u8) -> Vec<Candidate> {
    let cells = names.split(' ').map(|name| geometry.cell_named(name).unwrap());
    cells.map(|cell| Candidate::new(cell, Digit::new(digit).unwrap())).collect()
}

/// An empty board on which each of the named cells keeps only the digits beside it.
fn marked(size: usize, marks: &[(&str, &[u8])]) -> Position {
    let geometry = Geometry::new(size).unwrap();
    let mut position = Position::new(&Grid::empty(geometry));
    for (names, kept) in marks {
        let gone = (1..=size as u8).filter(|digit| !kept.contains(digit));
        gone.flat_map(|d| candidates(geometry, names, d)).for_each(|c| position.eliminate(c));
    }
    position
}

#[test]
fn a_rectangle_is_deadly_in_two_boxes_and_not_in_one_or_four() {
    let cases = [
        (6, "r1c1 r1c3 r3c1", "r3c3", true),
        (6, "r1c1 r1c4 r2c1", "r2c4", true),
        (6, "r1c1 r1c3 r2c1", "r2c3", false),
        (6, "r1c1 r1c4 r3c1", "r3c4", false),
        (12, "r1c1 r1c4 r4c1", "r4c4", true),
        (12, "r1c1 r1c5 r4c1", "r4c5", false),
        (16, "r13c1 r13c16 r16c1", "r16c16", true),
    ];
    for (size, floor, guard, is_deadly) in cases {
        let position = marked(size, &[(floor, &[1, 2]), (guard, &[1, 2, 3])]);
        let found = every_step(UniqueRectangle, &position);
        let expected = [1, 2].map(|digit| candidates(position.geometry(), guard, digit)).concat();
        let first = found.first().map(|deduction| &deduction.eliminate);
        assert_eq!(first, is_deadly.then_some(&expected), "{size}: {floor}");
    }
}

#[test]
fn a_loop_of_six_rates_above_a_rectangle() {
    let marks: [(_, &[u8]); 2] = [("r1c1 r1c4 r2c4 r2c7 r3c7", &[1, 2]), ("r3c1", &[1, 2, 3])];
    let found = &every_step(UniqueLoop, &marked(9, &marks))[0];
    assert!(matches!(&found.truths[..], [Truth::Deadly { deadly }] if deadly.len() == 12));
    assert_eq!(found.rating.unwrap().to_string(), "4.6");
}

#[test]
fn an_avoidable_rectangle_holds_no_given() {
    let geometry = Geometry::new(6).unwrap();
    let digits = [candidates(geometry, "r1c1", 1), candidates(geometry, "r1c4 r2c1", 2)].concat();
    let mut givens = Grid::empty(geometry);
    let solved_so = Position::after(&givens, &digits, &[]).unwrap();
    let found = every_step(AvoidableRectangle, &solved_so);
    assert_eq!(found[0].eliminate, candidates(geometry, "r2c4", 1));
    givens.set(digits[0].cell, Some(digits[0].digit));
    let given_so = Position::after(&givens, &digits, &[]).unwrap();
    assert!(every_step(AvoidableRectangle, &given_so).is_empty());
}

#[test]
fn a_hidden_single_names_and_lights_its_blockers() {
    let position = Position::new(&"2..........2....".parse().unwrap());
    let found = &every_step(HiddenSingle, &position)[0];
    let step = found.to_step(&position, Voice::default());
    assert_eq!(step.text, "In box 2, the 2s in row 1 and column 4 leave one place for a 2: r2c3.");
    let blockers = step.drawing.cells.iter().filter(|mark| mark.role == Role::Cover);
    assert_eq!(blockers.map(|mark| mark.cell.index()).collect::<Vec<_>>(), [0, 11]);
    let voice = Voice { language: Language::BrazilianPortuguese, ..Voice::default() };
    assert_eq!(
        found.to_step(&position, voice).text,
        "No bloco 2, o 2 da linha 1 e da coluna 4 deixa só um lugar para o 2: r2c3."
    );
}

#[test]
fn an_x_wing_clears_its_columns() {
    let others = "r2c1 r2c3 r2c4 r2c6 r5c1 r5c3 r5c4 r5c6";
    let position = marked(6, &[(others, &[1, 2, 3, 4, 6])]);
    let found = every_step(XWing, &position);
    assert_eq!(found.len(), 1);
    assert_eq!(
        found[0].to_step(&position, Voice::default()).text,
        "In row 2 and row 5, a 5 fits only in column 2 or column 5. Wherever the 5s go, \
         those two rows use up the 5 of both columns. \
         So r1c2, r1c5, r3c2, r3c5, r4c2, r4c5, r6c2 and r6c5 cannot be 5."
    );
}
