use super::*;
use crate::catalogue::Technique;
use crate::explain;
use crate::grid::{Alphabet, Grid};
use crate::kernel::{count, solve};
use crate::prose::{Language, Voice};
use crate::step::Truth;
use crate::testing::{assert_holds, assert_reads_well, puzzle};

fn checked(position: &Position, cell: Cell, options: &ExplainOptions) -> Trace {
    let trace = why(position, cell, options);
    assert_holds(&trace);
    trace.steps.iter().for_each(|step| assert_reads_well(&step.text, &step.spans));
    trace
}

fn ask(line: &str, name: &str) -> Trace {
    let grid: Grid = line.parse().unwrap();
    let cell = grid.geometry().cell_named(name).unwrap();
    checked(&grid.into(), cell, &ExplainOptions::default())
}

#[test]
fn slices_hold_on_their_own_and_are_short() {
    let voice = Voice::new(Language::BrazilianPortuguese, Alphabet::Standard);
    let options = ExplainOptions { voice, ..ExplainOptions::default() };
    let mut percents = Vec::new();
    for (size, seeds) in [(4, 4), (6, 6), (9, 30), (12, 2), (16, 1)] {
        for seed in 0..seeds {
            let start = Position::new(&puzzle(size, seed));
            let whole = explain(&start, &options).steps;
            let placements = whole.iter().enumerate().filter(|(_, step)| !step.place.is_empty());
            for (before, step) in placements.skip(seed as usize % size).step_by(size * size / 4) {
                let target = step.place[0];
                let trace = checked(&start, target.cell, &options);
                assert!(trace.steps.last().unwrap().place.contains(&target));
                assert_eq!((trace.result, trace.stop), (Outcome::Partial, Some(Stop::Slice)));
                assert_eq!(trace.why.unwrap().digit, Some(target.digit));
                let hardest = |steps: &[Step]| {
                    steps.iter().map(|step| step.technique).fold(Technique::NakedSingle, Ord::max)
                };
                assert!(hardest(&trace.steps) <= hardest(&whole[..=before]));
                percents.push(100 * trace.steps.len() / (before + 1));
            }
        }
    }
    percents.sort_unstable();
    assert!(percents[percents.len() / 2] <= 50 && percents.last() <= Some(&100), "{percents:?}");
}

#[test]
fn each_elimination_is_used_by_a_later_step() {
    let mut eliminations = 0;
    for seed in 0..12 {
        let start = Position::new(&puzzle(9, seed));
        let cell = start.empty_cells().first().unwrap();
        let trace = checked(&start, cell, &ExplainOptions::default());
        for (at, step) in trace.steps.iter().enumerate().rev().skip(1) {
            if step.technique <= Technique::NakedSingle {
                continue;
            }
            for gone in &step.eliminate {
                let geometry = start.geometry();
                let mut later = trace.steps[at + 1..].iter().flat_map(|step| &step.truths);
                assert!(later.any(|truth| match truth {
                    Truth::Deadly { deadly } => deadly.iter().any(|c| c.cell == gone.cell),
                    _ => {
                        let houses = geometry.houses_of(gone.cell);
                        *truth == Truth::cell(gone.cell)
                            || houses.iter().any(|&house| *truth == Truth::house(house, gone.digit))
                    }
                }));
                eliminations += 1;
            }
        }
    }
    assert!(eliminations > 5);
}

#[test]
fn it_starts_from_a_position_and_leaves_out_what_is_switched_off() {
    let mut start = Position::new(&puzzle(6, 1));
    let mut answers: Vec<_> = solve(&start).solution.unwrap().digits().collect();
    answers.retain(|&answer| start.has(answer));
    start.place(answers[0]);
    let mut options = ExplainOptions::default();
    options.logic.without = vec![Technique::HiddenSingle];
    for answer in &answers[1..] {
        let trace = checked(&start, answer.cell, &options);
        assert_eq!(
            (trace.placed, trace.why.unwrap().digit),
            (vec![answers[0]], Some(answer.digit))
        );
        assert!(trace.steps.iter().all(|step| step.technique != Technique::HiddenSingle));
    }
    let placed = checked(&start, answers[0].cell, &options);
    assert!(placed.why.unwrap().text.ends_with("before this position."));
}

#[test]
fn givens_and_open_cells_need_no_steps() {
    let given = ask("1.3..4.22.4..3.1", "r1c3");
    assert_eq!((given.steps.len(), given.stop), (0, Some(Stop::Slice)));
    assert_eq!(given.why.unwrap().text, "r1c3 is 3 because that is a given.");

    let open = ask("..343412..43432.", "r1c1");
    assert_eq!((open.steps.len(), open.stop), (0, Some(Stop::Multiple)));
    assert_eq!(
        open.why.unwrap().text,
        "Nothing fixes r1c1: one solution has a 1 there, and another has a 2."
    );
    assert_eq!(ask("..343412..43432.", "r4c4").steps[0].technique, Technique::FullHouse);
}

#[test]
fn with_no_solution_the_steps_lead_to_a_dead_end() {
    let mut slices = 0;
    for seed in 0..10 {
        let mut start = Position::new(&puzzle(6, seed));
        let solution = solve(&start).solution.unwrap();
        let mut candidates =
            start.empty_cells().iter().flat_map(|c| start.candidates(c).in_cell(c));
        let wrong = candidates.find(|c| solution.get(c.cell) != Some(c.digit)).unwrap();
        start.place(wrong);
        assert_eq!(count(&start, 1).unwrap(), 0);
        let trace = checked(&start, start.empty_cells().first().unwrap(), &Default::default());
        assert_eq!((trace.result, trace.why.unwrap().digit), (Outcome::None, None));
        slices += usize::from(trace.steps.len() < explain(&start, &Default::default()).steps.len());
    }
    assert!(slices > 3);
    assert_eq!(ask("11..............", "r4c4").steps.len(), 1);
}

#[test]
fn a_limit_on_steps_is_kept() {
    let options = ExplainOptions { max_steps: 0, ..ExplainOptions::default() };
    let start = Position::new(&puzzle(4, 0));
    let trace = checked(&start, start.empty_cells().first().unwrap(), &options);
    assert_eq!((trace.steps.len(), trace.stop), (0, Some(Stop::Budget)));
}
