//! Variants in the terminal: their boards, their rules, and the refusal of what takes only classics.

use std::fmt::Display;

use whydoku_board::rules::Legend;
use whydoku_engine::{Format, Puzzle, Rules};

use crate::input::Answer;
use crate::language::{language, words};

/// Fails the record if its puzzle is a variant, and returns whether it was.
pub fn refuse(answer: &mut Answer, what: impl Display) -> bool {
    let is_variant = answer.puzzle.rules().is_some();
    if is_variant {
        let message = words!(only_classics, what = what.to_string());
        answer.output.unreadable(answer.about(message), answer.is_json());
    }
    is_variant
}

/// The board as `format` draws it, with a letter a region where those are not the usual boxes.
pub fn board(format: Format, puzzle: &Puzzle) -> String {
    let drawn = format.without_rules(puzzle);
    let Some(regions) = puzzle.rules().and_then(Rules::regions) else { return drawn };
    let mut rows = regions.chunks(puzzle.givens().geometry().size());
    let line = |line: &str| {
        if line.starts_with('#') {
            return format!("{line}\n");
        }
        let letters = rows.next().into_iter().flatten().map(|region| char::from(b'a' + region));
        let letters: String = letters.flat_map(|letter| [' ', letter]).collect();
        format!("{}   {letters}\n", line.replace("| ", "").trim_end_matches('|'))
    };
    drawn.lines().filter(|line| line.starts_with('#') || !line.contains("--")).map(line).collect()
}

/// The setter's words, and each rule that was read in a sentence, with its clues under it.
pub fn rules(puzzle: &Puzzle) -> String {
    let legend = Legend::of(&puzzle.model(), language());
    let mut text = String::new();
    if let Some(author) = &puzzle.preface().author {
        text += &(words!(set_by, author) + "\n");
    }
    let ruleset = puzzle.preface().ruleset.iter().flat_map(|words| words.lines());
    ruleset.for_each(|line| text += &format!("> {line}\n"));
    for rule in &legend.rules {
        text += &format!("{}\n", rule.text);
        let clues = legend.clues.iter().filter(|clue| clue.rule.key() == rule.key);
        clues.for_each(|clue| text += &format!("  {}\n", clue.text));
    }
    if text.is_empty() { text } else { format!("\n{text}") }
}
