use super::*;
use crate::grid::{Candidate, Geometry};
use crate::hints::{HintOptions, hints};
use crate::rules::{Clue, Model, Rule, Rules, Spot};
use crate::testing::{assert_holds, assert_sound, puzzle, sample, walk};
use crate::{ExplainOptions, GenerateOptions, Outcome, Trace, explain, generate, solve, verify};

fn checked(position: &Position, options: &ExplainOptions) -> Trace {
    let trace = explain(position, options);
    assert_holds(&trace);
    trace
}

/// The start, and the first positions where singles have run out.
fn telling_positions(size: usize, seed: u64) -> Vec<Position> {
    let options = GenerateOptions { size, seed, minimal: true, ..Default::default() };
    let start = Position::new(&generate(&options).unwrap().puzzle);
    let mut logic = Logic::new(&start, &LogicOptions::default());
    let stalls = walk(&mut logic).filter(|(_, step)| step.technique > Technique::NakedSingle);
    [start].into_iter().chain(stalls.map(|(position, _)| position).take(2)).collect()
}

#[test]
fn every_available_step_holds_and_its_forgeries_do_not() {
    let mut options = HintOptions { most_per_technique: Some(20), ..Default::default() };
    options.logic.budget = 20_000_000;
    for (size, seeds) in [(4, 3), (6, 6), (9, 6), (12, 2), (16, 1)] {
        for position in (0..seeds).flat_map(|seed| telling_positions(size, seed)) {
            let trace = hints(&position, &options);
            assert_holds(&trace);

            let heading =
                Trace::new(&position, trace.solver, Vec::new(), Ending::partial(Stop::Hints));
            let solution = solve(&position).solution.unwrap();
            let is_true = |c: &Candidate| solution.get(c.cell) == Some(c.digit);
            for step in trace.steps.iter().step_by(5) {
                let cell = step.place.iter().chain(&step.eliminate).next().unwrap().cell;
                let mut forged = step.clone();
                forged.eliminate.extend(position.candidates(cell).in_cell(cell).filter(is_true));
                let forged = Trace { steps: vec![forged], ..heading.clone() };
                assert!(verify(&(&forged).into()).is_err(), "{}", step.text);
            }
        }
    }
}

#[test]
fn generated_puzzles_of_every_size_are_solved() {
    for (size, seed) in Geometry::SIZES.into_iter().flat_map(|size| (0..5).map(move |s| (size, s)))
    {
        let trace = checked(&puzzle(size, seed).into(), &ExplainOptions::default());
        assert_eq!(trace.result, Outcome::Solved, "{}", trace.puzzle);
    }
}

#[test]
fn a_lost_given_stops_logic_and_a_wrong_one_ends_at_a_dead_end() {
    for (size, seed) in [4, 6, 9].into_iter().flat_map(|size| (0..8).map(move |s| (size, s))) {
        let mut grid = puzzle(size, seed);
        let given = grid.digits().next().unwrap();
        grid.set(given.cell, None);
        let trace = checked(&Position::new(&grid), &ExplainOptions::default());
        assert_eq!(trace.stop, Some(Stop::Multiple));
        assert!(trace.steps.iter().all(|step| !step.technique.needs_uniqueness()));

        for digit in grid.geometry().digits() {
            grid.set(given.cell, Some(digit));
            if solve(&grid).solution.is_none() {
                let trace = checked(&Position::new(&grid), &ExplainOptions::default());
                assert_eq!(trace.result, Outcome::None, "{grid}");
            }
        }
    }
}

#[test]
fn limits_end_a_trace_as_partial_and_say_why() {
    let needs_more_than_singles = |grid: &Grid| {
        let mut logic = Logic::new(&Position::new(grid), &LogicOptions::default());
        logic.any(|deduction| deduction.technique > Technique::NakedSingle)
    };
    let start = (0..).map(|seed| puzzle(9, seed)).find(needs_more_than_singles).unwrap().into();
    let short = ExplainOptions { max_steps: 3, ..Default::default() };
    assert_eq!(checked(&start, &short).stop, Some(Stop::Budget));

    let logic = LogicOptions::only(|technique| technique <= Technique::NakedSingle);
    let singles = ExplainOptions { logic, ..Default::default() };
    assert_eq!(checked(&start, &singles).stop, Some(Stop::Stuck));
}

#[test]
fn the_steps_of_a_trace_fit_in_its_room() {
    let position = Position::new(&crate::testing::puzzle(9, 5));
    let mut logic = super::Logic::new(&position, &super::LogicOptions::default());
    logic.room = crate::budget::Budget(20);
    let size: u64 = logic.by_ref().map(|step| step.size()).sum();
    assert!((10..20).contains(&size), "{size}");
    assert_eq!(logic.ending().and_then(|ending| ending.stop), Some(crate::Stop::Budget));
}

/// The first steps of a technique, once each has agreed with the solution and passed the checker.
fn sound_steps(logic: &Logic, technique: Technique) -> Vec<Deduction> {
    let is_true = |c: &Candidate| logic.solutions[0].get(c.cell) == Some(c.digit);
    let steps = logic.all_of(technique, Some(3));
    for step in &steps {
        assert!(step.place.iter().all(is_true) && !step.eliminate.iter().any(is_true));
        assert_sound(logic.now(), step);
    }
    steps
}

#[test]
fn patterns_hold_in_regions_and_with_more_peers() {
    use Technique::*;
    let mixes: [&[Rule]; 2] = [&[], &[Rule::AntiKing]];
    for kinds in mixes {
        let mut unmet = vec![FinnedXWing, SashimiXWing, FinnedSwordfish, SueDeCoq];
        let wanted =
            [&unmet[..], &[SashimiSwordfish, FinnedJellyfish, SkLoop, Msls, Exocet, Tridagon]]
                .concat();
        for (size, seed) in [(6, 0), (8, 0), (9, 0), (9, 1), (9, 2), (9, 3), (10, 0)] {
            let mut logic = Logic::new(&sample(size, seed, kinds), &LogicOptions::default());
            for _ in 0..4 {
                for &technique in logic.techniques.iter().filter(|it| wanted.contains(it)) {
                    if !sound_steps(&logic, technique).is_empty() {
                        unmet.retain(|&other| other != technique);
                    }
                }
                logic.by_ref().take(size / 2).for_each(drop);
            }
        }
        assert_eq!(unmet, [], "{kinds:?}");
    }
}

#[test]
fn a_clue_switches_off_only_what_assumes_one_solution() {
    for technique in Technique::catalogue() {
        let trace = crate::practice(technique, 0, Default::default()).unwrap();
        let Trace { puzzle, placed, eliminated, .. } = &trace;
        let (geometry, given) = (puzzle.geometry(), puzzle.digits().next().unwrap());
        let (mut rules, parity) = (Rules::default(), usize::from(given.digit.value() % 2));
        rules.add([Rule::Even, Rule::Odd][parity], Clue::at(Spot::of(geometry, given.cell)));
        let model = Model::new(geometry, rules).unwrap();
        let position = Position::under(&model, puzzle, placed, eliminated).unwrap();
        let logic = Logic::new(&position, &LogicOptions::default());
        let is_on = logic.techniques.contains(&technique);
        assert!(!is_on || !sound_steps(&logic, technique).is_empty(), "{technique}");
        assert_eq!(is_on, !technique.needs_uniqueness(), "{technique}");
    }
}
