use crate::testing::{assert_holds, assert_reads_well, effort, key_moves, puzzle, sample};
use crate::{
    Candidate, Cell, Conclusion, Digit, ExplainOptions, Explainer, GenerateOptions, Grid, Language,
    Level, Outcome, Path, Position, Rule, Stop, Technique, Trace, explain, find_step, first,
    generate, verify, why,
};

fn short() -> ExplainOptions {
    ExplainOptions { path: Path::Short, ..ExplainOptions::default() }
}

fn of_level(level: Level, seed: u64) -> Position {
    let options = GenerateOptions { seed, level: Some(level), ..GenerateOptions::default() };
    generate(&options).unwrap().puzzle.into()
}

/// The position after the steps.
fn end(start: &Position, trace: &Trace) -> Position {
    let mut position = start.clone();
    for step in &trace.steps {
        step.eliminate.iter().for_each(|&gone| position.eliminate(gone));
        step.place.iter().for_each(|&placed| position.place(placed));
    }
    position
}

/// Checks all that the short path promises, and returns it with the simplest.
#[track_caller]
fn checked(position: &Position, options: &ExplainOptions) -> [Trace; 2] {
    let simplest = explain(position, &ExplainOptions { path: Path::Simplest, ..options.clone() });
    let trace = explain(position, options);
    let line = position.grid().to_string();
    assert_holds(&trace);
    assert_eq!((trace.path, trace.result), (Some(Path::Short), simplest.result), "{line}");
    let hardest = |trace: &Trace| trace.steps.iter().map(|step| step.rating).max();
    assert!(hardest(&trace) <= hardest(&simplest), "{line}");
    for (at, step) in key_moves(&trace) {
        assert_reads_well(&step.text, &step.spans);
        step.frames.iter().for_each(|frame| assert_reads_well(&frame.text, &frame.spans));
        let mut without = trace.clone();
        without.steps.remove(at);
        let is_spare =
            verify(&(&without).into()).is_ok() && end(position, &without) == end(position, &trace);
        assert!(!is_spare, "step {at} is spare in {line}");
    }
    [trace, simplest]
}

#[test]
fn short_paths_keep_their_promises_and_take_less_effort() {
    let (mut ours, mut theirs) = (0, 0);
    for (level, seeds) in [(Level::Hard, 6), (Level::Expert, 6), (Level::Extreme, 8)] {
        for seed in 0..seeds {
            let mut options = short();
            if seed % 2 == 1 {
                options.voice.language = Language::BrazilianPortuguese;
            }
            let [trace, simplest] = checked(&of_level(level, seed), &options);
            assert!(effort(&trace) <= effort(&simplest));
            (ours, theirs) = (ours + effort(&trace), theirs + effort(&simplest));
        }
    }
    assert!(100 * ours < 55 * theirs, "{ours} of {theirs}");
}

#[test]
fn every_size_has_a_short_path() {
    for (size, seeds) in [(4, 2), (6, 30), (12, 2), (16, 1)] {
        for seed in 0..seeds {
            assert_eq!(checked(&puzzle(size, seed).into(), &short())[0].result, Outcome::Solved);
        }
    }
}

#[test]
fn it_starts_from_any_position() {
    let start = of_level(Level::Expert, 11);
    let (givens, solution) = (start.givens(), first(&start).unwrap());
    let mut verdicts = Vec::new();
    for cell in start.empty_cells().iter().take(5) {
        for chosen in start.candidates(cell).in_cell(cell) {
            let is_right = solution.get(cell) == Some(chosen.digit);
            let placed = Position::after(&givens, &[chosen], &[]).unwrap();
            let result = checked(&placed, &short())[0].result;
            assert_eq!(result == Outcome::Solved, is_right);
            verdicts.push(result);
        }
    }
    assert!(verdicts.contains(&Outcome::None));
    let mut open = givens.clone();
    open.set(givens.filled().first().unwrap(), None);
    assert_eq!(checked(&open.into(), &short())[0].stop, Some(Stop::Multiple));
    let empty: Grid = "................".parse().unwrap();
    assert!(checked(&empty.into(), &short())[0].steps.is_empty());
}

#[test]
fn it_keeps_to_the_switches_and_the_budget() {
    let position = of_level(Level::Extreme, 2);
    let mut options = short();
    options.logic.without = vec![Technique::NakedSingle, Technique::Pointing, Technique::Aic];
    let [trace, _] = checked(&position, &options);
    assert!(trace.steps.iter().all(|step| !options.logic.without.contains(&step.technique)));
    options.logic.budget = 100;
    let trace = explain(&position, &options);
    assert_eq!((trace.stop, verify(&(&trace).into())), (Some(Stop::Budget), Ok(())));
}

#[test]
fn where_it_cannot_finish_it_ends_just_where_the_simplest_does() {
    let kinds: [&[Rule]; 3] = [&[Rule::KillerCage], &[Rule::Arrow, Rule::Xv], &[Rule::Renban]];
    let variants = (0..6).map(|seed| sample(6, seed, kinds[seed as usize % 3]));
    let mut stops = Vec::new();
    for whole in (0..3).map(|seed| of_level(Level::Extreme, seed)).chain(variants) {
        let mut givens = whole.givens();
        givens.filled().iter().take(1).for_each(|cell| givens.set(cell, None));
        let open = Position::under(whole.model(), &givens, &[], &[]).unwrap();
        let (mut few, mut brief) = (short(), short());
        few.logic.without = Technique::under(whole.model());
        few.logic.without.retain(|it| it.rating() > Technique::Pointing.rating());
        few.logic.without.push(Technique::HiddenSingle);
        few.logic.without.extend((!whole.model().is_classic()).then_some(Technique::NakedSingle));
        brief.logic.budget = 20_000;
        for (position, options) in [(&open, short()), (&whole, few), (&whole, brief)] {
            let trace = explain(position, &options);
            let simplest = explain(position, &ExplainOptions { path: Path::Simplest, ..options });
            assert_holds(&trace);
            if trace.result != Outcome::Solved {
                assert_eq!(trace.stop, simplest.stop);
                assert_eq!(end(position, &trace), end(position, &simplest), "{:?}", trace.stop);
                assert!(effort(&trace) <= effort(&simplest));
                stops.push((trace.version, trace.stop.unwrap()));
            }
        }
    }
    for stop in [Stop::Multiple, Stop::Stuck, Stop::Budget] {
        assert!(stops.contains(&(1, stop)) && stops.contains(&(2, stop)), "{stops:?}");
    }
}

#[test]
fn slices_of_work_give_the_same_path_and_an_outline() {
    let position = of_level(Level::Extreme, 1);
    let whole = explain(&position, &short());
    let mut explainer = Explainer::new(&position, &short());
    let (mut steps, mut slices, mut drafts) = (Vec::new(), 0, 0);
    loop {
        while !explainer.prepare(10_000) {
            slices += 1;
            drafts += usize::from(explainer.draft().is_some());
            assert!(explainer.outline().is_none());
        }
        let Some(step) = explainer.next() else { break };
        steps.push(step);
    }
    assert!(slices > 5 && drafts > 5);
    assert_eq!(steps, whole.steps);
    let outline = explainer.outline().unwrap();
    assert_eq!(outline.key_moves, key_moves(&whole).map(|(at, _)| at).collect::<Vec<_>>());
    assert_eq!((outline.steps, outline.effort), (steps.len(), effort(&whole)));
}

#[test]
fn a_step_is_found_again_from_its_conclusion() {
    let options = short();
    let find = |position: &Position, conclusion: &Conclusion| {
        find_step(position, conclusion, &options.logic, options.voice)
    };
    for seed in 0..4 {
        let mut position = of_level(Level::Extreme, seed);
        for step in explain(&position, &options).steps {
            let found = find(&position, &(&step).into()).unwrap();
            assert_eq!(found.place, step.place);
            assert!(
                found.eliminate.iter().any(|c| step.eliminate.contains(c)) == step.place.is_empty()
            );
            let wrong = Conclusion { eliminate: step.place.clone(), ..Conclusion::default() };
            assert_eq!(find(&position, &wrong), None);
            step.eliminate.iter().for_each(|&gone| position.eliminate(gone));
            step.place.iter().for_each(|&placed| position.place(placed));
        }
    }
    let place = vec![Candidate::new(Cell::new(200), Digit::new(16).unwrap())];
    assert_eq!(find(&puzzle(9, 0).into(), &Conclusion { place, ..Conclusion::default() }), None);
}

#[test]
fn why_can_follow_the_short_path() {
    let (mut ours, mut theirs) = (0, 0);
    for seed in 0..4 {
        let position = of_level(Level::Extreme, seed);
        for cell in position.empty_cells().iter().step_by(16) {
            let trace = why(&position, cell, &short());
            assert_holds(&trace);
            assert_eq!(trace.steps.last().unwrap().place[0].cell, cell);
            ours += effort(&trace);
            theirs += effort(&why(&position, cell, &ExplainOptions::default()));
        }
    }
    assert!(ours < theirs, "{ours} of {theirs}");
}

#[test]
fn a_partly_read_puzzle_keeps_its_steps_and_stops_unread() {
    for whole in [of_level(Level::Extreme, 0), sample(6, 1, &[Rule::KillerCage, Rule::Odd])] {
        let mut preface = crate::rules::Preface::default();
        (preface.solution, preface.unread) = (first(&whole), vec!["ruleset".to_owned()]);
        let (mut givens, mut rules) = (whole.givens(), whole.model().rules().clone());
        givens.filled().iter().take(1).for_each(|cell| givens.set(cell, None));
        rules.remove(Rule::Odd);
        let model = crate::rules::Model::new(givens.geometry(), rules).unwrap();
        let position = Position::under(&model.with_preface(preface), &givens, &[], &[]).unwrap();
        let trace = explain(&position, &short());
        let simplest = explain(&position, &ExplainOptions::default());
        assert_eq!((trace.stop, verify(&(&trace).into())), (Some(Stop::Unread), Ok(())));
        assert_eq!(end(&position, &trace), end(&position, &simplest));
        assert!(effort(&trace) > 0);
    }
}
