//! The techniques that take clues together: what each finds, and where it must find nothing.

use serde_json::{Value, json};

use crate::budget::Budget;
use crate::catalogue::Technique::{self, *};
use crate::grid::{Candidate, Digit, Grid};
use crate::kernel::first;
use crate::position::Position;
use crate::prose::Voice;
use crate::rules::Rule;
use crate::testing::clues::{arrows, cages, dots, lines};
use crate::testing::{assert_sound, sample, stalled, steps_of, under};

const TOGETHER: [Technique; 11] = [
    CrowdedPartners,
    DigitClasses,
    ParityOfTotals,
    ClueInSight,
    LinkedCells,
    DigitCount,
    CompetingClues,
    ClueAndCell,
    ClueAndHouse,
    CompanionDigit,
    TwoHouses,
];

/// Where each clue has said all that it can by itself.
fn settled(position: &Position) -> Position {
    stalled(position, |it| matches!(it, ClueLimit | CageCombination | LeastAndMost | RequiredDigit))
}

fn empty(rules: Value) -> Position {
    let model = crate::rules::samples::model(9, rules).unwrap();
    settled(&under(&model, &Grid::empty(model.geometry())))
}

/// The text of the step that takes a digit from a row and column under `rules`. Under the
/// `others`, the technique must find nothing at all.
#[track_caller]
fn told(
    technique: Technique,
    [row, column, digit]: [u8; 3],
    rules: Value,
    others: Value,
) -> String {
    assert!(steps_of(technique, &empty(others), 1).is_empty(), "{technique} fires");
    let position = empty(rules);
    let cell = position.geometry().cell_at(usize::from(row) - 1, usize::from(column) - 1);
    let victim = Candidate::new(cell, Digit::new(digit).unwrap());
    let steps = steps_of(technique, &position, 99);
    let step =
        steps.iter().find(|step| step.eliminate.contains(&victim)).expect("no step removes it");
    assert_sound(&position, step);
    step.to_step(&position, Voice::default()).text
}

#[test]
fn partners_crowd_only_if_they_see_each_other() {
    let [straight, slanting] =
        ["43 44 45", "33 44 55"].map(|it| json!({ "whispers": lines(&[it]) }));
    let text = told(CrowdedPartners, [4, 4, 4], straight, slanting);
    assert!(text.starts_with("In r4c4, a 4 leaves only 9 and a 6 leaves only 1 for"), "{text}");
}

#[test]
fn a_long_arrow_cannot_spare_its_1() {
    let [long, short] = ["41 31 32 33 44", "41 31 32"].map(|it| json!({ "arrow": arrows(&[it]) }));
    let text = told(ClueInSight, [3, 9, 1], long, short);
    assert!(text.contains("takes the 1 from r3c1, r3c2 and r3c3"), "{text}");
}

#[test]
fn dots_in_a_row_are_read_as_one() {
    let [joined, apart] = ["12 13", "55 56"].map(|it| json!({ "ratio": dots(&["11 12", it]) }));
    let text = told(LinkedCells, [1, 9, 2], joined, apart);
    assert!(text.contains("1-2-4 or 2-4-8"), "{text}");
}

#[test]
fn two_runs_of_four_leave_out_1_5_or_9() {
    let [beside, below] =
        ["16 17 18 19", "56 57 58 59"].map(|it| json!({ "renban": lines(&["12 13 14 15", it]) }));
    let text = told(CompetingClues, [1, 1, 7], beside, below);
    assert!(
        text.contains("Each is a run of four.") && text.ends_with("So r1c1 is 1, 5 or 9."),
        "{text}"
    );
}

#[test]
fn cages_use_up_the_digits_that_each_must_have_one_of() {
    let [low, high] =
        [6, 15].map(|total| json!({ "killercage": cages(&[("11 12", 5), ("14 15", total)]) }));
    let text = told(DigitCount, [1, 9, 2], low, high);
    assert!(text.contains("each has at least one"), "{text}");
}

#[test]
fn a_cage_leaves_a_digit_to_a_cell_that_sees_it() {
    let [seeing, away] = ["R1C9", "R5C5"].map(|cell| {
        json!({ "killercage": cages(&[("11 12", 5)]), "givenpencilmarks": [{ "cell": cell, "values": [1, 4] }] })
    });
    let text = told(ClueAndCell, [1, 1, 1], seeing, away);
    assert!(text.contains("But r1c9 is 1 or 4, and 1-4 would leave it nothing."), "{text}");
}

#[test]
fn a_run_takes_the_digit_that_its_row_has_nowhere_else() {
    let alone = json!({ "renban": lines(&["11 12 13"]) });
    let rules =
        json!({ "renban": alone["renban"], "thermometer": lines(&["24 14 15 16 17 18 19"]) });
    let text = told(ClueAndHouse, [1, 1, 7], rules, alone);
    assert!(text.contains("In row 1, a 1 fits only in r1c1, r1c2 or r1c3."), "{text}");
}

#[test]
fn three_digits_run_short_of_places_together() {
    // Two thermometers leave the 1, 2 and 3 of row 1 three cells, or one leaves them six.
    let [both, one] = [&["41 31 21 11 12 13", "44 34 24 14 15 16"][..], &["41 31 21 11 12 13"]]
        .map(|tips| json!({ "thermometer": lines(tips), "difference": dots(&["19 29"]) }));
    // The hidden triple is not yet made, and a 7 in r2c9 would put a 6 or an 8 in r1c9.
    let text = told(ClueAndHouse, [2, 9, 7], both, one);
    assert!(text.contains("1, 2 and 3 fit only in r1c7, r1c8 and r1c9"), "{text}");
}

#[test]
fn a_1_on_white_dots_brings_a_2_wherever_it_goes() {
    let all = ["14 24", "24 34", "15 25", "25 35", "16 26", "26 36"];
    let [full, spare] = [&all[..], &all[..1]].map(|it| {
        let no_1 = ["R2C4", "R2C5", "R2C6"]
            .map(|cell| json!({ "cell": cell, "values": [2, 3, 4, 5, 6, 7, 8] }));
        json!({ "difference": dots(it), "givenpencilmarks": no_1 })
    });
    let text = told(CompanionDigit, [2, 1, 2], full, spare);
    assert!(
        text.contains("Wherever the 1 goes, then, there is a 2 in r2c4, r2c5 or r2c6."),
        "{text}"
    );
}

#[test]
fn classes_are_counted_in_a_house() {
    let four = ["11 12", "13 14", "15 16", "17 18"];
    let [full, spare] = [&four[..], &four[..3]].map(|it| json!({ "difference": dots(it) }));
    let text = told(DigitClasses, [1, 9, 2], full, spare);
    assert!(text.contains("parity") && text.contains("uses up 2, 4, 6 and 8"), "{text}");
    let [full, spare] =
        ["11 12 13 14 15 16 17 18", "11 12 13"].map(|it| json!({ "whispers": lines(&[it]) }));
    let text = told(DigitClasses, [1, 9, 9], full, spare);
    assert!(text.contains("low digits") && text.contains("high digits"), "{text}");
}

#[test]
fn an_entropic_line_takes_its_share_of_each_third() {
    let line = json!({ "entropicline": lines(&["11 12 13 14 15 16"]) });
    let marks = json!([{ "cell": "R1C7", "values": [1, 2, 3] }]);
    let rules = json!({ "entropicline": line["entropicline"], "givenpencilmarks": marks });
    let text = told(DigitClasses, [1, 9, 1], rules, line);
    assert!(text.contains("r1c7 is low in any case"), "{text}");
}

#[test]
fn whole_arrows_are_even() {
    let both = ["92 93 94 95", "96 97 98"];
    let [two, one] = [&both[..], &both[..1]]
        .map(|it| json!({ "arrow": arrows(it), "even": [{ "cell": "R9C9" }] }));
    let text = told(ParityOfTotals, [9, 1, 2], two, one);
    assert!(text.contains("what is left is odd: r9c1"), "{text}");
}

#[test]
fn every_step_holds_and_keeps_the_solution_and_so_does_its_argument_made_again() {
    use Rule::*;
    let mixes: [&[Rule]; 8] = [
        &[Whispers, Thermometer],
        &[Difference, Ratio, Xv],
        &[Renban, KillerCage],
        &[Arrow, Quadruple],
        &[EntropicLine, ParityLine, ModularLine],
        &[BetweenLine, RegionSumLine, Palindrome],
        &[AntiKnight, Nabner],
        &[NonConsecutive, ZipperLine],
    ];
    let mut count = 0;
    for (seed, kinds) in (0..).zip(mixes) {
        let start = sample(if seed % 4 == 1 { 9 } else { 6 }, seed, kinds);
        let (solution, position) = (first(&start).unwrap(), settled(&start));
        let (mut later, is_right) =
            (position.clone(), |it: &Candidate| solution.get(it.cell) == Some(it.digit));
        solution.digits().step_by(5).filter(|&it| position.has(it)).for_each(|it| later.place(it));
        for step in TOGETHER.into_iter().flat_map(|it| steps_of(it, &position, 4)) {
            let again = step.reason.again(&later, &mut Budget(u64::MAX));
            let again = again.filter(|it| !it.eliminate.is_empty()).map(|it| (&later, it));
            for (position, step) in again.into_iter().chain([(&position, step)]) {
                assert!(!step.eliminate.iter().any(is_right), "{}", step.technique);
                assert_sound(position, &step);
                count += 1;
            }
        }
    }
    assert!(count > 50, "{count}");
}
