//! Rules that setters tell in words.

use serde_json::{Value, json};
use whydoku_board::rules::samples::{SIX, along, cells};
use whydoku_kernel::{Verdict, solve};

use super::drawing::*;

fn keys(rules: Value) -> String {
    Vec::from_iter(rules.as_object().unwrap().keys().cloned()).join(" ")
}

#[test]
fn a_line_has_the_rule_that_is_told_of_it_whatever_its_colour() {
    let told = [
        ("renban", "Brown lines hold a non-repeating set of consecutive digits, in any order."),
        ("renban", "𝐑𝐄𝐍𝐁𝐀𝐍 lines are brown."),
        ("nabner", "No two digits on a brown line may be equal or consecutive."),
        ("whispers", "Neighbours along the line are at least three apart."),
        ("regionsumline", "Box borders cut each line into sections of equal total."),
        ("palindrome", "Lines:\nThe digits read the same in both directions."),
        ("parityline", "Digits along a line alternate odd/even."),
        ("entropicline", "Any 3 cells in a line have a low, a middle and a high digit."),
        (
            "modularline",
            "Modular (brown) lines:\nAny three adjacent digits have different remainders.",
        ),
        ("zipperline", "Cells equidistant from a line's center sum to the digit in the center."),
        ("tenline", "The line splits into groups that each add up to ten."),
        ("samedifferenceline", "Adjacent digits on a line have the same difference."),
        ("extraregion", "Digits cannot repeat on the line."),
        ("pairtable", "Two adjacent digits on a line sum to either 5 or 7."),
        ("", "Adjacent digits on a line must NOT differ by at least 3."),
        ("", "The line is either a renban or a palindrome, but which is a prime secret."),
        ("", "The green line is a renban."),
        ("", "The line is a renban. A doubler counts twice."),
        ("", "The line is a renban. Exactly one clue is wrong."),
        ("", "Place the digits 0-5 in every row, column and box. The line is a renban."),
    ];
    for (key, prose) in told {
        assert_eq!(keys(rules(prose, &[stroke("#8b5a2b", "12 13 14")])), key, "{prose}");
    }
}

#[test]
fn colours_are_matched_to_the_nearest_drawn_and_numbers_are_kept() {
    let items = [
        stroke("#ffa600", "11 21"),
        stroke("#ffccaa", "12 22 32"),
        stroke(PURPLE, "13 14"),
        stroke("#cdb1ec", "41 42 43"),
    ];
    let mut expected = json!({
        "whispers": [{ "lines": [cells("11 21")], "value": "2" }],
        "entropicline": paths(&["12 22 32"]), "renban": paths(&["13 14"]), "zipperline": paths(&["41 42 43"]),
    });
    let prose = "Peach lines are entropic, and purple lines are renbans. Lavender lines are zippers.\n\
        Digits on orange lines differ from their neighbours by two or more (e.g. 1 and 3, not 1 and 2).";
    assert_eq!(rules(prose, &items), expected);
    expected["whispers"][0]["value"] = "4".into();
    assert_eq!(
        rules("Zipper lines, entropic lines, Dutch whispers and renban lines apply.", &items),
        expected
    );
}

#[test]
fn negative_rules_hold_only_where_all_are_said_to_be_given() {
    let items = [disc("#fff", 0.3, "11 12"), disc("#000", 0.3, "13 23"), label("V", "11 21")];
    let told = "White dots join consecutive digits, black dots a 1:2 ratio. A V joins digits that sum to 5.";
    let endings = [
        ("Not all dots are given.", ""),
        ("All dots are not necessarily given. There is no negative constraint.", ""),
        ("All possible dots are shown.", "negative nonconsecutive"),
        ("ALL white dots are given, but not all black ones.", "nonconsecutive"),
        ("All such pairs are marked.", "nosum"),
    ];
    for (ending, more) in endings {
        let found = keys(rules(&format!("{told} {ending}"), &items));
        assert_eq!(
            Vec::from_iter(found.split(' ').filter(|it| it.starts_with('n'))).join(" "),
            more,
            "{ending}"
        );
    }
}

#[test]
fn rules_of_the_whole_board_need_no_drawing() {
    let told = [
        ("antiknight", "Identical digits can't be a knight’s move apart."),
        ("antiking", "Cells that touch diagonally must not hold the same digit."),
        ("antiking", "Digits in cells that meet diagonally must be different."),
        ("diagonal+ diagonal-", "Digits do not repeat on either main diagonal."),
        ("disjointgroups", "Cells in the same position in two boxes hold different digits."),
        ("nonconsecutive", "Orthogonally adjacent cells may not hold consecutive digits."),
        ("nosum", "No domino sums to 7."),
        ("columnindexer", "A digit in column 1 indicates where the 1 is in that row."),
        ("", "No two 5s are a knight's move apart."),
        ("", "Cells a knight's move apart cannot hold consecutive digits."),
    ];
    for (key, prose) in told {
        assert_eq!(keys(rules(prose, &[])), key, "{prose}");
    }
}

#[test]
fn cages_repeat_digits_only_where_that_is_said() {
    let items = [cage("5", "13 14")];
    assert_eq!(keys(rules("Cages show their sums.", &items)), "killercage");
    assert_eq!(
        keys(rules("Cages show their sums. Digits may repeat if allowed by other rules.", &items)),
        "sumcage"
    );
    assert_eq!(keys(rules("Cages show the product of their digits.", &items)), "productcage");
    assert_eq!(keys(rules("A cage shows its sum, or less.", &items)), "");
}

#[test]
fn a_solution_tests_what_is_proposed_and_proposes_nothing() {
    let read = |prose, names| rules_of(&solved(object("", prose, &[stroke("#8b5a2b", names)])));
    assert_eq!(read("The line is a renban.", "11 12 13"), along("renban", "11 12 13"));
    assert_eq!(read("The line is a renban.", "11 21 31"), json!({}));
    assert_eq!(read("The line is a river.", "11 12 13"), json!({}));
    // What may be meant otherwise must be obeyed beyond chance.
    let doubted = "The line is a palindrome, unless it is hidden.";
    assert_eq!(read(doubted, "13 23 32"), json!({}));
    assert_eq!(keys(read(doubted, "24 25 26 35 45 44 33")), "palindrome");
}

#[test]
fn one_solution_is_no_verdict_while_a_sentence_is_unexplained() {
    // The line settles a rectangle of 1s and 4s.
    let givens = format!(".23.56.56.23{}", &SIX[12..]);
    let verdict = |object: Value| solve(&opened(&object).position()).verdict;
    let with_prose = |more| {
        object(&givens, &format!("Purple lines are renbans. {more}"), &[stroke(PURPLE, "11 12")])
    };
    assert_eq!(verdict(with_prose("Happy birthday to my aunt!")), Verdict::Unique);
    let twisted = with_prose("One cell of every line is asleep, and skipped.");
    assert_eq!(verdict(twisted.clone()), Verdict::Unknown);
    assert_eq!(verdict(solved(twisted)), Verdict::Unique);
    let guessed = object("", "", &[stroke(PURPLE, "11 12")]);
    assert_eq!((keys(rules_of(&guessed)), verdict(guessed)), ("renban".into(), Verdict::Unknown));
}

#[test]
fn one_rule_that_is_belied_makes_weak_evidence_for_another_too_little() {
    let prose = "Purple lines are renbans. Grey lines are palindromes. Some cells of a line are asleep, and skipped.";
    let read = |names| {
        keys(rules_of(&solved(object("", prose, &[stroke(PURPLE, "11 12"), stroke(GREY, names)]))))
    };
    assert_eq!((read("13 23 32"), read("13 23 33")), ("palindrome renban".into(), String::new()));
}

#[test]
fn a_named_rule_with_other_numbers_gives_no_verdict() {
    // The line settles a rectangle of 1s and 4s.
    let is_whole = |classes: &str| {
        let givens = format!(".23.56.56.23{}", &SIX[12..]);
        let prose = format!("Entropic lines: three cells in a line have digits from {classes}.");
        !opened(&object(&givens, &prose, &[stroke("#ffccaa", "12 21")])).is_partly_read()
    };
    assert!(is_whole("the low, the middle and the high ones"));
    assert!(!is_whole("{1}, {2, 3} and {4, 5, 6}"));
}
