//! The lessons of the techniques that only variants have.
//!
//! Each line of `variants.jsonl` is a generated puzzle. Its `steps` give, for some techniques, the
//! numbers of steps of `logic` after which to look for that technique.
//! To make new ones: `cargo test -p whydoku-reason --lib refresh_variant_examples -- --ignored`.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::budget::Budget;
use crate::catalogue::Technique;
use crate::grid::Grid;
use crate::logic::{Logic, LogicOptions};
use crate::position::Position;
use crate::rules::{Model, Rules};
use crate::step::Deduction;
use crate::techniques::Findings;

#[derive(Deserialize)]
struct Stored {
    puzzle: Grid,
    rules: Rules,
    steps: BTreeMap<Technique, Vec<usize>>,
}

/// One of a technique's positions, which are counted round and round, and its step there.
pub(super) fn example(technique: Technique, number: u64) -> Option<(Position, Deduction)> {
    let lines = include_str!("variants.jsonl").lines();
    let stored: Vec<Stored> = lines.filter_map(|line| serde_json::from_str(line).ok()).collect();
    let places = stored
        .iter()
        .flat_map(|it| it.steps.get(&technique).into_iter().flatten().map(move |&n| (it, n)));
    let places: Vec<_> = places.collect();
    let (stored, steps) = places[number.checked_rem(places.len() as u64)? as usize];
    let model = Model::new(stored.puzzle.geometry(), stored.rules.clone()).ok()?;
    let options = LogicOptions::default();
    let mut logic = Logic::new(&Position::under(&model, &stored.puzzle, &[], &[]).ok()?, &options);
    logic.by_ref().take(steps).for_each(drop);
    loop {
        let budget = &mut Budget(options.budget);
        let mut findings = Findings::new(1, budget).knowing(&logic.solutions);
        if let Some(found) = findings.find([technique], logic.now()).pop() {
            return Some((logic.now().clone(), found));
        }
        logic.next()?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prose::Voice;
    use crate::rules::Rule;
    use crate::testing::assert_sound;
    use crate::testing::sample;

    #[test]
    fn every_technique_of_variants_has_a_lesson_that_holds() {
        for technique in Technique::of_variants() {
            let lesson = crate::lesson(technique, Voice::default()).unwrap();
            assert_eq!((lesson.example.version, lesson.example.steps[0].technique), (2, technique));
            let (position, step) = example(technique, 1).unwrap();
            assert_sound(&position, &step);
        }
    }

    /// Keeps each sample that has a technique with too few examples, before its first chain.
    #[test]
    #[ignore = "rewrites variants.jsonl"]
    fn refresh_variant_examples() {
        use Rule::*;
        const EXAMPLES: usize = 3;
        let mixes: [&[Rule]; 5] = [
            &[KillerCage],
            &[DiagonalUp, DiagonalDown],
            &[],
            &[Difference, Ratio],
            &[Arrow, Thermometer],
        ];
        let (mut counts, mut file) = (BTreeMap::<Technique, usize>::new(), String::new());
        for (seed, kinds) in (0..12).flat_map(|seed| mixes.map(|kinds| (seed, kinds))) {
            let (position, mut steps) = (sample(9, seed, kinds), BTreeMap::<_, Vec<_>>::new());
            let mut note = |technique: Technique, number: usize| {
                let count = counts.entry(technique).or_default();
                if technique.is_for_variants() && *count < EXAMPLES {
                    *count += 1;
                    steps.entry(technique).or_default().push(number);
                }
            };
            let mut logic = Logic::new(&position, &LogicOptions::default());
            for number in 0.. {
                let Some(step) = logic.look() else { break };
                note(step.technique, number);
                if step.technique >= Technique::ClueChain {
                    let nested = logic.all_of(Technique::NestedClueChain, Some(1));
                    nested.iter().for_each(|step| note(step.technique, number));
                    break;
                }
                logic.apply(&step);
            }
            if !steps.is_empty() {
                let (puzzle, rules) = (position.givens(), position.model().rules());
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
