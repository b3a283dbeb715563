use super::MoveVerdict::*;
use super::*;
use crate::grid::{Alphabet, Geometry, Grid};
use crate::kernel::{first, prefaced, solutions};
use crate::rules::{Model, Preface, Rule};
use crate::testing::{assert_holds, assert_reads_well, puzzle, sample, stalled, under};
use crate::{HintOptions, hints, why};

fn checked(position: &Position, made: Move, options: &JudgeOptions) -> Judgement {
    let judged = judge(position, made, &JudgeOptions { trace: true, ..options.clone() }).unwrap();
    assert!(judged.text.ends_with('.') && !judged.text.contains(['{', '}']), "{}", judged.text);
    if let Some(trace) = &judged.trace {
        assert_holds(trace);
        trace.steps.iter().for_each(|step| assert_reads_well(&step.text, &step.spans));
    }
    judged
}

fn ask(position: &Position, text: &str) -> Result<Judgement, String> {
    let made = Move::read(text, position.geometry(), Alphabet::Standard);
    let judged = made.and_then(|made| judge(position, made, &JudgeOptions::default()));
    judged.map_err(|error| error.to_string())
}

fn line(text: &str) -> Position {
    text.parse::<Grid>().unwrap().into()
}

fn moves(position: &Position) -> impl Iterator<Item = Move> {
    let candidates = position.empty_cells().iter().flat_map(|c| position.candidates(c).in_cell(c));
    candidates.flat_map(|it| [Move::Place(it), Move::Remove(it)])
}

#[test]
fn verdicts_agree_with_the_solutions_and_come_with_their_proofs() {
    let mut several = puzzle(6, 2);
    several.set(several.filled().first().unwrap(), None);
    let hard = (0..).map(|seed| stalled(&puzzle(9, seed).into(), Technique::is_single));
    let positions = [
        (Position::new(&puzzle(9, 1)), 11),
        (hard.into_iter().find(|it| !it.is_solved()).unwrap(), 7),
        (several.into(), 3),
        (sample(6, 1, &[Rule::KillerCage]), 37),
        (sample(6, 2, &[Rule::Thermometer, Rule::Ratio]), 23),
    ];
    let mut seen = Vec::new();
    for (position, stride) in positions {
        let all = solutions(&position, usize::MAX);
        for (at, made) in moves(&position).step_by(stride).enumerate() {
            let options = JudgeOptions { easiest: at % 3 > 0, ..Default::default() };
            let Judgement { verdict, steps, trace, .. } = checked(&position, made, &options);
            match all.iter().filter(|solution| made.agrees_with(solution)).count() {
                0 => {
                    let dead_end = trace.unwrap().steps.pop().unwrap().text;
                    assert!(dead_end.ends_with(". So the move leaves no solution."), "{dead_end}");
                }
                kept if kept < all.len() => assert_eq!((verdict, steps), (Open, None)),
                _ => {
                    let (trace, mut after) = (trace.unwrap(), position.clone());
                    for step in &trace.steps {
                        assert!(after.has(made.candidate()), "a step after {made:?}");
                        step.eliminate.iter().for_each(|&gone| after.eliminate(gone));
                        step.place.iter().for_each(|&placed| after.place(placed));
                    }
                    assert!(!after.has(made.candidate()), "{made:?} is not made");
                    assert_eq!(steps, Some(trace.steps.len()));
                    assert_eq!(verdict, if steps == Some(1) { Next } else { Later });
                }
            }
            assert_eq!(verdict == Wrong, !all.iter().any(|it| made.agrees_with(it)));
            seen.push((verdict, made.places()));
        }
    }
    for verdict in [Wrong, Open, Next, Later] {
        assert!(seen.contains(&(verdict, true)) && seen.contains(&(verdict, false)), "{verdict}");
    }
}

#[test]
fn every_hint_is_next_by_its_own_technique() {
    let hard = (0..).map(|seed| stalled(&puzzle(9, seed).into(), Technique::is_single));
    let position = hard.into_iter().find(|it| it.empty_cells().len() > 30).unwrap();
    let listed =
        hints(&position, &HintOptions { most_per_technique: Some(2), ..Default::default() });
    assert!(listed.steps.len() > 10);
    for step in listed.steps {
        let made = Move::Remove(*step.eliminate.last().unwrap());
        let options = JudgeOptions { technique: Some(step.technique), ..Default::default() };
        let judged = checked(&position, made, &options);
        assert_eq!((judged.verdict, judged.technique), (Next, Some(step.technique)));
        let simplest = judge(&position, made, &JudgeOptions::default()).unwrap();
        assert!(simplest.verdict == Next && simplest.technique <= Some(step.technique));
    }
}

#[test]
fn a_later_digit_needs_the_steps_of_why() {
    let position = Position::new(&puzzle(9, 1));
    let answers = first(&position).unwrap();
    let count = |cell| why(&position, cell, &Default::default()).steps.len();
    let answer = answers.digits().find(|it| count(it.cell) > 3).unwrap();
    let judged = checked(&position, Move::Place(answer), &JudgeOptions::default());
    assert_eq!((judged.verdict, judged.steps), (Later, Some(count(answer.cell))));

    let logic = LogicOptions::only(|technique| technique == Technique::FullHouse);
    let judged =
        checked(&position, Move::Place(answer), &JudgeOptions { logic, ..Default::default() });
    assert_eq!((judged.verdict, judged.steps), (Later, None));
}

#[test]
fn a_move_that_cannot_be_made_is_refused_with_the_cause() {
    let position = line("123.3.1221.34.21");
    for (text, cause) in [
        ("r1c4", "\"r1c4\" is not a move; write r4c5=7"),
        ("", "\"\" is not a move"),
        ("r5c1=1", "\"r5c1\" is not a cell of a 4x4 board"),
        ("r1c4=5", "\"5\" is not a digit of a 4x4 board"),
        ("r1c4=44", "\"44\" is not a digit"),
        ("r1c4!=4", "\"r1c4!\" is not a cell"),
        ("r1c1=1", "r1c1 is filled already"),
        ("r1c4-1", "1 is ruled out of r1c4 already"),
    ] {
        assert!(ask(&position, text).unwrap_err().starts_with(cause), "{text}");
    }
    assert_eq!(
        ask(&position, " R1C4 = 4 ").unwrap().text,
        "r1c4 is 4, and one step shows why: Full house."
    );
    assert_eq!(ask(&position, "r1c4<>4").unwrap().verdict, Wrong);
    let large = Geometry::new(16).unwrap();
    let [hexadecimal, numbers] =
        [("r16c1=f", Alphabet::Hexadecimal), ("r16c1=16", Alphabet::Numbers)]
            .map(|(text, alphabet)| Move::read(text, large, alphabet).unwrap());
    assert_eq!(hexadecimal, numbers);
    assert!(judge(&position, numbers, &JudgeOptions::default()).is_err());
}

#[test]
fn a_position_is_judged_as_it_stands() {
    let mut position = line("..343412..43432.");
    assert_eq!(ask(&position, "r1c1=1").unwrap().verdict, Open);
    assert_eq!(ask(&position, "r1c1=3").unwrap().text, "No solution has a 3 in r1c1.");
    position.eliminate(
        Move::read("r1c1-1", position.geometry(), Alphabet::Standard).unwrap().candidate(),
    );
    assert_eq!(ask(&position, "r1c1=2").unwrap().verdict, Next);
    assert_eq!(ask(&position, "r1c1=1").unwrap().text, "1 was ruled out of r1c1 before this move.");
    let judged = ask(&line("11.............."), "r4c4=2").unwrap();
    assert_eq!(
        (judged.verdict, &*judged.text),
        (Wrong, "This position has no solution, with or without the move.")
    );
}

#[test]
fn a_partly_read_puzzle_gets_only_the_verdicts_that_are_sure() {
    let givens: Grid = "..343412..43432.".parse().unwrap();
    let read = |solution: Option<&str>| {
        let ruleset = Some("A rule that nobody reads.".to_owned());
        let solution = solution.map(|it| it.parse().unwrap());
        let preface = Preface { ruleset, solution, ..Preface::default() };
        let position =
            under(&prefaced(Model::classic(givens.geometry()), &givens, preface), &givens);
        ["r4c4=1", "r1c1=1", "r1c1=2"].map(|text| {
            let made = Move::read(text, givens.geometry(), Alphabet::Standard).unwrap();
            checked(&position, made, &JudgeOptions::default()).verdict
        })
    };
    assert_eq!(read(None), [Unknown; 3]);
    assert_eq!(read(Some("1234341221434321")), [Next, Unknown, Wrong]);
}
