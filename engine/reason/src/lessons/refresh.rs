//! Keeps `examples.txt` true. After changing a finder or the teaching order, run
//!
//! ```text
//! cargo test -p whydoku-reason --lib --profile quick refresh_examples -- --ignored --nocapture
//! ```
//!
//! It drops each example whose technique is no longer the next move there, and solves generated
//! puzzles until every technique has an example again. Then run the `write_manual` test.
//! The exotic patterns have a search of their own, in `rare.rs`.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::example::{examples, next_move};
use super::tough::{Breeder, any_of};
use crate::catalogue::Technique;
use crate::generate::Dig;
use crate::grid::{Candidate, CellSet, Geometry, Grid};
use crate::logic::{Logic, LogicOptions};
use crate::position::Position;
use crate::prose::Voice;
use crate::random::Random;
use crate::step::Deduction;
use crate::{GenerateOptions, generate};

const EXAMPLES_EACH: usize = 3;
/// How many puzzles are looked through between two saves, and how often before giving up.
const BATCH: u64 = 2_000;
const MOST_BATCHES: u64 = 500;
/// How many puzzles are bred with a batch while nested chains lack an example.
const CHILDREN: usize = 300_000;

/// For each technique, its best positions so far with their clutter.
struct Shelf(BTreeMap<Technique, Vec<(usize, Position)>>);

#[test]
#[ignore = "rewrites examples.txt"]
fn refresh_examples() {
    let mut shelf =
        Shelf(Technique::catalogue().map(|technique| (technique, Vec::new())).collect());
    for technique in Technique::catalogue() {
        for position in examples(technique) {
            next_move(&position, technique).inspect(|step| shelf.offer(&position, step));
        }
    }
    // A search that follows another should not look through the same puzzles.
    let seed = shelf.text().bytes().map(u64::from).sum();
    let mut breeder = Breeder::new(Geometry::new(9).unwrap(), Random::new(seed, u64::MAX));
    let mut random = Random::new(!seed, 0);
    for batch in 0..MOST_BATCHES {
        if shelf.with_fewer_than(1).contains(&Technique::NestedForcingChain) {
            let bred = (0..CHILDREN).filter_map(|_| breeder.breed());
            for Dig { puzzle, solution, .. } in bred.take(EXAMPLES_EACH) {
                shelf.search(&puzzle, &solution, &mut random);
            }
        }
        for index in batch * BATCH..(batch + 1) * BATCH {
            let options = GenerateOptions { seed, index, minimal: true, ..Default::default() };
            let generated = generate(&options).unwrap();
            shelf.search(&generated.puzzle, &generated.solution, &mut random);
        }
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/lessons/examples.txt");
        std::fs::write(path, shelf.text()).unwrap();
        match &shelf.with_fewer_than(1)[..] {
            [] => return,
            missing => println!("no example yet of {missing:?}"),
        }
    }
    panic!("no example of {:?} turned up", shelf.with_fewer_than(1));
}

impl Shelf {
    fn with_fewer_than(&self, count: usize) -> Vec<Technique> {
        self.0
            .iter()
            .filter(|(technique, kept)| kept.len() < count && !technique.is_exotic())
            .map(|(&technique, _)| technique)
            .collect()
    }

    /// Offers every position on the way through one puzzle. The hardest chains are slow, so
    /// once they have their examples a digit of the solution takes their place.
    fn search(&mut self, puzzle: &Grid, solution: &Grid, random: &mut Random) {
        let hardest = self.with_fewer_than(EXAMPLES_EACH).pop().max(Some(Technique::DeathBlossom));
        let options = LogicOptions::only(|technique| Some(technique) <= hardest);
        let mut position = Position::new(puzzle);
        while !position.is_solved() {
            let mut logic = Logic::new(&position, &options);
            while let Some(step) = logic.look() {
                self.offer(logic.now(), &step);
                logic.apply(&step);
            }
            position = logic.now().clone();
            if let Some(cell) = any_of(position.empty_cells(), random) {
                position.place(Candidate::new(cell, solution.get(cell).unwrap()));
            }
        }
    }

    /// Keeps the clearest positions, each from a different puzzle.
    fn offer(&mut self, position: &Position, step: &Deduction) {
        let kept = self.0.get_mut(&step.technique).unwrap();
        let worst = kept.get(EXAMPLES_EACH - 1).map_or(usize::MAX, |(clutter, _)| *clutter);
        let mut clutter = clutter(position, step);
        if clutter >= worst {
            return;
        }
        clutter += clutter_when_told(position, step);
        let givens = position.givens();
        if kept.iter().all(|(other, at)| at.givens() != givens || clutter < *other) {
            kept.retain(|(_, at)| at.givens() != givens);
            kept.push((clutter, position.clone()));
            kept.sort_by_key(|(clutter, _)| *clutter);
            kept.truncate(EXAMPLES_EACH);
        }
    }

    fn text(&self) -> String {
        let mut text = String::new();
        for (technique, kept) in &self.0 {
            for (_, position) in kept {
                writeln!(text, "{}", format!("{technique} {}", stored(position)).trim_end())
                    .unwrap();
            }
        }
        text
    }
}

/// A clear example is a small pattern on a half-filled board, with few marks unaccounted for.
fn clutter(position: &Position, step: &Deduction) -> usize {
    let oddity = position.empty_cells().len().abs_diff(36);
    8 * step.truths.len() + 2 * position.eliminated().count() + oddity
}

/// It is also told in few frames, and its parts do not overlap.
fn clutter_when_told(position: &Position, step: &Deduction) -> usize {
    let step = step.to_step(position, Voice::default());
    let lit: CellSet = step.drawing.cells.iter().map(|mark| mark.cell).collect();
    4 * step.frames.len() + 40 * (step.drawing.cells.len() - lit.len())
}

pub(super) fn stored(position: &Position) -> String {
    let geometry = position.geometry();
    let mut line = position.givens().to_string().into_bytes();
    position.placed().for_each(|c| line[c.cell.index()] = b'a' + c.digit.index() as u8);
    line.push(b' ');
    for Candidate { cell, digit } in position.eliminated() {
        let triple = [geometry.row_of(cell), geometry.column_of(cell), digit.index()];
        line.extend(triple.map(|index| b'1' + index as u8));
    }
    String::from_utf8(line).unwrap()
}
