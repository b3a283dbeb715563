//! The keys that SudokuPad and plain f-puzzles both know, and when they get their clues right.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use whydoku_board::grid::Geometry;
use whydoku_board::rules::{Clue, Figure, Hue, Kind, Model, Motif, Outline, Rule, Sense, Spot};

use super::items;
use super::receipt::{DIAGONALS, Receipt};
use crate::text;

/// They pass over any other.
const KNOWN: &[Rule] = {
    use Rule::*;
    &[
        DiagonalUp,
        DiagonalDown,
        AntiKnight,
        AntiKing,
        DisjointGroups,
        NonConsecutive,
        NegativeRatio,
        NegativeXv,
        ExtraRegion,
        Clone,
        Odd,
        Even,
        Minimum,
        Maximum,
        Thermometer,
        Palindrome,
        BetweenLine,
        Arrow,
        KillerCage,
        Difference,
        Ratio,
        Xv,
        Quadruple,
        LittleKiller,
        Sandwich,
    ]
};

/// The rules in force that they would draw and check as this puzzle has them.
pub fn drawn_there(model: &Model) -> Vec<Rule> {
    let (rules, preface) = (model.rules(), model.preface());
    let suits = |rule: Rule| {
        let figures = |motif: usize| {
            let all = preface.artwork.iter().flat_map(|artwork| &artwork.figures);
            Vec::from_iter(all.filter(|figure| usize::from(figure.motif) == motif))
        };
        let mut drawn = preface.motifs().iter().enumerate().filter(|it| it.1.rule() == Some(rule));
        KNOWN.contains(&rule)
            && are_usual(rule, rules.clues(rule), model.geometry().size())
            && drawn.all(|(at, motif)| looks_usual(motif, &figures(at)))
    };
    // Without its dots, a negative rule would have no exceptions.
    let has_company = |rule: Rule| rules.in_force().all(|it| !rule.reads(it) || suits(it));
    rules.in_force().filter(|&rule| suits(rule) && has_company(rule)).collect()
}

/// Whether these clues have all that SudokuPad asks for, and nothing that it would show wrongly.
fn are_usual(rule: Rule, clues: &[Clue], size: usize) -> bool {
    let is_usual = |clue: &Clue| {
        let is_zero = clue.value.as_deref().and_then(text::number) == Some(0);
        let is_branch = |line: &Vec<Spot>| clue.lines.iter().any(|it| it[1..].contains(&line[0]));
        clue.lines.iter().all(|line| line.len() > 1)
            && match rule {
                // It checks their total, as if they held the lowest digits.
                Rule::ExtraRegion => clue.cells.len() == size,
                // It puts a bulb at the start of each line.
                Rule::Thermometer => !clue.lines.iter().any(is_branch),
                Rule::Arrow => !clue.lines.is_empty(),
                Rule::Quadruple => !clue.values.is_empty(),
                Rule::KillerCage => !is_zero,
                Rule::LittleKiller => clue.value.is_some() && !is_zero,
                _ => true,
            }
    };
    // Palindromes that meet need lanes.
    let cells = Vec::from_iter(clues.iter().flat_map(|clue| &clue.lines).flatten());
    clues.iter().all(is_usual)
        && (rule != Rule::Palindrome || BTreeSet::from_iter(&cells).len() == cells.len())
}

/// Whether a setter drew these clues as those programs do, so that any prose stays true of them.
fn looks_usual(motif: &Motif, figures: &[&Figure]) -> bool {
    let Sense::Rule { rule, value: None } = motif.sense else { return false };
    let hue = motif.hue.map_or("", Hue::id);
    let plain = if rule.is_switch() { "blue" } else { "grey black white" };
    let is_its_look = |&(kind, name, _): &(Kind, &str, _)| {
        kind == motif.kind && (name == hue || name.is_empty() && text::is_among(hue, plain))
    };
    let is_plain = |figure: &&Figure| match &figure.outline {
        Outline::Cage { text, .. } => text.is_empty() || text::number(text).is_some(),
        Outline::Box { round, .. } => *round || !matches!(motif.kind, Kind::Dots | Kind::Links),
        _ => true,
    };
    rule.cues().usual.iter().any(is_its_look) && !figures.is_empty() && figures.iter().all(is_plain)
}

/// Moves to the receipt the rules that they know and would get wrong, and fills in what they need
/// of those that are `theirs`.
pub fn withhold(model: &Model, theirs: &[Rule], object: &mut Value, receipt: &mut Receipt) {
    let rules = model.rules();
    let mut listed = rules.clone();
    for rule in rules.in_force().filter(|rule| KNOWN.contains(rule) && !theirs.contains(rule)) {
        listed.remove(rule);
        receipt.rules.extend(rules.only(rule));
    }
    let listed = json!(listed);
    for key in receipt.rules.in_force().map(Rule::cited_key) {
        match listed.get(key) {
            Some(others) => object[key] = others.clone(),
            None => drop(object.as_object_mut().and_then(|it| it.remove(key))),
        }
    }
    let pointers = rules.clues(Rule::LittleKiller);
    if theirs.contains(&Rule::LittleKiller) && pointers.iter().all(|clue| clue.cells.is_empty()) {
        for (item, clue) in items(object, Rule::LittleKiller.key()).zip(pointers) {
            item["cells"] = json!(diagonal(clue, model.geometry()));
        }
        receipt.added.push(DIAGONALS.into());
    }
}

/// The cells that a little killer points along, which f-puzzles lists.
fn diagonal(clue: &Clue, geometry: Geometry) -> Vec<Spot> {
    let cell = |far: i8| {
        let (down, across) = clue.direction?.step();
        Some(Spot::of(geometry, clue.cell?.moved(geometry, (far * down, far * across))?))
    };
    (1..=geometry.size() as i8).filter_map(cell).collect()
}
