use std::collections::BTreeSet;

use super::*;
use crate::grid::{Digit, Geometry};
use crate::random::Random;
use crate::solution::random_solution;
use crate::solutions;

fn disguised(puzzle: &Grid, random: &mut Random) -> Grid {
    let geometry = puzzle.geometry();
    let mut order = |width: usize| {
        let lines = Vec::from_iter(0..geometry.size());
        let mut chutes = Vec::from_iter(lines.chunks(width).map(<[_]>::to_vec));
        random.shuffle(&mut chutes);
        chutes.iter_mut().for_each(|chute| random.shuffle(chute));
        chutes.concat()
    };
    let [rows, columns, digits] = [geometry.box_height(), geometry.box_width(), 1].map(&mut order);
    let transposes = geometry.box_height() == geometry.box_width() && random.below(2) == 0;
    let mut other = Grid::empty(geometry);
    for given in puzzle.digits() {
        let (a, b) = (rows[geometry.row_of(given.cell)], columns[geometry.column_of(given.cell)]);
        let cell = if transposes { geometry.cell_at(b, a) } else { geometry.cell_at(a, b) };
        other.set(cell, Digit::new(digits[given.digit.index()] as u8 + 1));
    }
    other
}

#[test]
fn disguises_share_one_form_on_every_size_and_fill() {
    let random = &mut Random::new(1, 0);
    for geometry in Geometry::SIZES.map(|size| Geometry::new(size).unwrap()) {
        let (size, height, width) = (geometry.size(), geometry.box_height(), geometry.box_width());
        let shifted = (0..size * size).map(|i| (i / size, i % size));
        let shifted =
            shifted.map(|(r, c)| ((r % height * width + r / height + c) % size + 1) as u8);
        let regular = Grid::from_values(geometry, &Vec::from_iter(shifted));
        let clashing = Grid::from_values(geometry, &vec![1; size * size]);
        for full in [random_solution(geometry, random), regular, clashing] {
            for percent in [0, 2, 6, 30, 100] {
                let mut puzzle = full.clone();
                let emptied = geometry.cells().iter().filter(|_| random.below(100) >= percent);
                emptied.for_each(|cell| puzzle.set(cell, None));
                let form = canonical(&puzzle);
                assert_eq!(canonical(&disguised(&puzzle, random)), form, "{puzzle}");
                assert_eq!(form.filled().len(), puzzle.filled().len());
                assert_eq!(form.clashes().len(), puzzle.clashes().len());
            }
        }
    }
}

#[test]
fn different_puzzles_keep_different_forms() {
    let forms =
        |grids: &[Grid]| BTreeSet::from_iter(grids.iter().map(|g| canonical(g).to_string()));
    // There are 2 essentially different full 4x4s, and 49 full 6x6s.
    let four = Geometry::new(4).unwrap();
    assert_eq!(forms(&solutions(&Grid::empty(four), 288)).len(), 2);
    let (six, random) = (Geometry::new(6).unwrap(), &mut Random::new(2, 0));
    let sample = Vec::from_iter((0..300).map(|_| random_solution(six, random)));
    assert!((30..=49).contains(&forms(&sample).len()));
    // Two givens: in a box and line, a box, a line, a chute or apart; with one digit or two.
    let pairs = (1..16).flat_map(|cell| [1, 2].map(|digit| (cell, digit))).map(|(cell, digit)| {
        let mut values = [0; 16];
        (values[0], values[cell]) = (1, digit);
        Grid::from_values(four, &values)
    });
    assert_eq!(forms(&Vec::from_iter(pairs)).len(), 10);
}

#[test]
fn stored_forms_stay_the_same() {
    let puzzle =
        "19....35.....4.8....7....2.........3..8.621..975.8..........4.8.1...95..5..82....";
    assert_eq!(
        canonical(&puzzle.parse().unwrap()).to_string(),
        "......1.2..3.42.56.6..5......1..7...5.81...4....5.....2.5...9..9....3..77..2....3"
    );
}
