//! The lessons of the techniques that only variants have.
//!
//! Each line of `variants.jsonl` is a generated puzzle. Its `steps` give, for some techniques, the
//! numbers of steps of `logic` after which to look for that technique.
//! To add some where none needs a technique any more:
//! `cargo test -p whydoku-reason --lib refresh_variant_examples -- --ignored`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Moment;
use super::example::rearranged;
use crate::budget::Budget;
use crate::catalogue::Technique;
use crate::grid::{Candidate, Cell, Grid};
use crate::logic::{Logic, LogicOptions};
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Model, Rules, Spot};
use crate::step::Deduction;
use crate::techniques::Findings;

#[derive(Deserialize)]
struct Stored {
    puzzle: Grid,
    rules: Rules,
    steps: BTreeMap<Technique, Vec<usize>>,
}

/// One of a technique's positions, which are counted round and round, and its step there.
pub(super) fn example(technique: Technique, number: u64) -> Option<Moment> {
    let lines = include_str!("variants.jsonl").lines();
    let stored: Vec<Stored> = lines.filter_map(|line| serde_json::from_str(line).ok()).collect();
    let places = stored
        .iter()
        .flat_map(|it| it.steps.get(&technique).into_iter().flatten().map(move |&n| (it, n)));
    let places: Vec<_> = places.collect();
    let (stored, steps) = places[number.checked_rem(places.len() as u64)? as usize];
    let model = Model::new(stored.puzzle.geometry(), stored.rules.clone()).ok()?;
    let start = Position::under(&model, &stored.puzzle, &[], &[]).ok()?;
    let mut logic = Logic::new(&start, &LogicOptions::default());
    logic.by_ref().take(steps).for_each(drop);
    loop {
        if let Some(found) = step_of(technique, &logic) {
            return Some((logic.now().clone(), found));
        }
        logic.next()?;
    }
}

fn step_of(technique: Technique, logic: &Logic) -> Option<Deduction> {
    let budget = &mut Budget(LogicOptions::default().budget);
    Findings::new(1, budget).knowing(&logic.solutions).find([technique], logic.now()).pop()
}

/// The position turned or mirrored, unless one of its rules tells one side from another.
pub(super) fn turned((position, step): &Moment, random: &mut Random) -> Option<Moment> {
    let geometry = position.geometry();
    let [flips_rows, flips_columns, transposes] = [(); 3].map(|()| random.below(2) == 1);
    let flip = |line: u8, flips| if flips { geometry.size() as u8 + 1 - line } else { line };
    let turn = |Spot { row, column }| {
        let (row, column) = (flip(row, flips_rows), flip(column, flips_columns));
        if transposes { Spot { row: column, column: row } } else { Spot { row, column } }
    };
    let place = |cell: Cell| turn(Spot::of(geometry, cell)).cell(geometry).unwrap_or(cell);
    let (read, mut rules) = (position.model().rules(), position.model().rules().clone());
    for rule in read.in_force().filter(|rule| !rule.is_switch()) {
        for mut clue in rules.remove(rule) {
            let lists = clue.lines.iter_mut().chain([&mut clue.cells, &mut clue.clone_cells]);
            lists.flatten().chain(&mut clue.cell).for_each(|spot| *spot = turn(*spot));
            rules.add(rule, clue);
        }
    }
    if let Some(regions) = read.regions() {
        let mut moved = regions.to_vec();
        geometry.cells().iter().for_each(|cell| moved[place(cell).index()] = regions[cell.index()]);
        rules.set_regions(moved);
    }
    let model = Model::new(geometry, rules).ok()?;
    let position = rearranged(position, &model, |it| Candidate::new(place(it.cell), it.digit))?;
    let is_unique =
        |at: &Position| Logic::new(at, &LogicOptions::default()).solution_count() == Some(1);
    let start = Position::under(&model, &position.givens(), &[], &[]).ok()?;
    let logic = Logic::new(&position, &LogicOptions::default());
    let found = (logic.solution_count() == Some(1) && is_unique(&start))
        .then(|| step_of(step.technique, &logic));
    Some((position, found??))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lessons::drill::{generated, hunt, start_within};
    use crate::prose::Voice;
    use crate::testing::assert_sound;

    #[test]
    fn every_technique_of_variants_has_a_lesson_that_holds() {
        for technique in Technique::of_variants() {
            let lesson = crate::lesson(technique, Voice::default()).unwrap();
            assert_eq!((lesson.example.version, lesson.example.steps[0].technique), (2, technique));
            let (position, step) = example(technique, 1).unwrap();
            assert_sound(&position, &step);
        }
    }

    /// Adds generated puzzles for each technique that no stored one needs.
    #[test]
    #[ignore = "adds to variants.jsonl"]
    fn refresh_variant_examples() {
        const EXAMPLES: usize = 2;
        const WORK: u64 = 300_000_000;
        let mut file = include_str!("variants.jsonl").to_owned();
        for technique in Technique::of_variants() {
            let needs = |start: &Position| hunt(technique, 0).is_needed_by(start);
            if start_within(0, technique, 0).is_some_and(|(start, _)| needs(&start)) {
                continue;
            }
            for start in generated(technique, 0, WORK).filter(needs).take(EXAMPLES) {
                let mut logic = Logic::new(&start, &LogicOptions::default());
                let steps =
                    BTreeMap::from([(technique, [logic.position(|it| it.technique == technique)])]);
                let (puzzle, rules) = (start.givens(), start.model().rules());
                file += &format!(
                    "{}\n",
                    serde_json::json!({ "puzzle": puzzle, "rules": rules, "steps": steps })
                );
            }
        }
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/lessons/variants.jsonl"), file)
            .unwrap();
    }
}
