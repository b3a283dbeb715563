//! Stored positions in which a technique is the next move.
//!
//! Each line of `examples.txt` has a technique's id, a 9x9 board and the candidates removed, with
//! spaces between. On the board `1`-`9` are givens and `a`-`i` placed digits. A removed candidate
//! is three digits: row, column and digit.

use crate::catalogue::Technique;
use crate::grid::{Candidate, Cell, Digit, Geometry, Grid};
use crate::logic::{Logic, LogicOptions};
use crate::position::Position;
use crate::random::Random;
use crate::rules::Model;
use crate::step::Deduction;

const SIZE: usize = 9;
const BAND: usize = 3;

/// The stored positions of a technique, the clearest first.
pub(super) fn examples(technique: Technique) -> Vec<Position> {
    let lines = include_str!("examples.txt").lines().filter_map(|line| line.split_once(' '));
    lines.filter(|(id, _)| *id == technique.id()).filter_map(|(_, rest)| read(rest)).collect()
}

fn read(stored: &str) -> Option<Position> {
    let (board, removed) = stored.split_once(' ').unwrap_or((stored, ""));
    let geometry = Geometry::new(SIZE).ok()?;
    let (mut givens, mut placed, mut eliminated) = (Grid::empty(geometry), Vec::new(), Vec::new());
    for (cell, symbol) in geometry.cells().iter().zip(board.bytes()) {
        match symbol {
            b'1'..=b'9' => givens.set(cell, Digit::new(symbol - b'0')),
            b'a'..=b'i' => placed.push(Candidate::new(cell, Digit::new(symbol - b'a' + 1)?)),
            _ => {}
        }
    }
    for triple in removed.as_bytes().chunks_exact(3) {
        let [row, column, digit] = [0, 1, 2].map(|at| usize::from(triple[at] - b'1'));
        eliminated.push(Candidate::new(geometry.cell_at(row, column), Digit::from_index(digit)));
    }
    Position::after(&givens, &placed, &eliminated).ok()
}

/// What `logic` does next in `position`, if that is `technique`; or the plainest step of an exotic
/// pattern, which `logic` never takes.
pub(super) fn next_move(position: &Position, technique: Technique) -> Option<Deduction> {
    let mut logic = Logic::new(position, &LogicOptions::default());
    if technique.is_exotic() {
        return logic.all_of(technique, Some(1)).pop();
    }
    logic.look().filter(|step| step.technique == technique)
}

/// The same position to a solver, but not to the eye: its digits are renamed, its lines reordered,
/// and it may be mirrored in the diagonal.
pub(crate) fn disguise(position: &Position, random: &mut Random) -> Option<Position> {
    let geometry = position.geometry();
    let [rows, columns] = [line_order(random), line_order(random)];
    let mut digits: [usize; SIZE] = std::array::from_fn(|digit| digit);
    random.shuffle(&mut digits);
    let is_mirrored = random.below(2) == 1;
    let place = |cell: Cell| {
        let (row, column) = (rows[geometry.row_of(cell)], columns[geometry.column_of(cell)]);
        if is_mirrored { geometry.cell_at(column, row) } else { geometry.cell_at(row, column) }
    };
    let digit = |digit: Digit| Digit::from_index(digits[digit.index()]);
    rearranged(position, position.model(), |it| Candidate::new(place(it.cell), digit(it.digit)))
}

/// The position under `model`, with each digit and each removed candidate `moved`.
pub(super) fn rearranged(
    position: &Position,
    model: &Model,
    moved: impl Fn(Candidate) -> Candidate + Copy,
) -> Option<Position> {
    let mut givens = Grid::empty(position.geometry());
    position
        .givens()
        .digits()
        .map(moved)
        .for_each(|given| givens.set(given.cell, Some(given.digit)));
    let placed: Vec<Candidate> = position.placed().map(moved).collect();
    let eliminated: Vec<Candidate> = position.eliminated().map(moved).collect();
    Position::under(model, &givens, &placed, &eliminated).ok()
}

/// An order of the lines that keeps each band together.
fn line_order(random: &mut Random) -> [usize; SIZE] {
    let mut bands: [[usize; BAND]; BAND] = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    random.shuffle(&mut bands);
    bands.iter_mut().for_each(|band| random.shuffle(band));
    std::array::from_fn(|line| bands[line / BAND][line % BAND])
}
