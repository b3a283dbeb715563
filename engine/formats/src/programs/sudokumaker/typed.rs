//! SudokuMaker's own constraints, as clues.

use std::collections::BTreeMap;

use serde_json::Value;
use whydoku_board::rules::{Clue, Direction, Rule, Rules, Spot};

use super::frame::Frame;
use super::{digits, index, items};
use crate::programs::fields::{is_set, written};

type Clues = Vec<(Rule, Clue)>;

/// Adds a constraint to the rules, unless its type is unknown or it reaches off the board.
pub fn add(frame: Frame, constraint: &Value, rules: &mut Rules) -> Option<()> {
    // One that the solver ignores may only be a drawing of something else.
    let clues =
        clues(frame, constraint, rules).filter(|_| !is_set(&constraint["solverIgnored"]))?;
    for (rule, clue) in clues {
        if rule.is_switch() { rules.switch_on(rule) } else { rules.add(rule, clue) }
    }
    Some(())
}

fn valued(clue: Clue, value: &Value) -> Clue {
    Clue { value: Some(written(value)).filter(|it| !it.is_empty()), ..clue }
}

fn clues(frame: Frame, it: &Value, rules: &Rules) -> Option<Clues> {
    use Rule::*;
    let each = |key: &str, rule: Rule, clue: &dyn Fn(&Value) -> Option<Clue>| -> Option<Clues> {
        items(&it[key]).iter().map(|item| Some((rule, clue(item)?))).collect()
    };
    let switch = |rule| Some(vec![(rule, Clue::default())]);
    let marks = |rule| each("cells", rule, &|id| frame.spot(id).map(Clue::at));
    let paths = |key, rule, like: Clue| {
        let mut clues = each(key, rule, &|line| {
            Some(Clue { lines: vec![frame.spots(line)?], ..like.clone() })
        })?;
        clues.retain(|(_, clue)| clue.lines[0].len() > 1);
        Some(clues)
    };
    let lines = |rule| paths("lines", rule, Clue::default());
    let cages = |rule| {
        each("cages", rule, &|cage| {
            Some(valued(Clue::of_cells(frame.spots(&cage["cells"])?), &cage["value"]))
        })
    };
    let outside = |rule| {
        each("clues", rule, &|clue| {
            Some(valued(Clue::at(frame.outer(&clue["outerCell"])?), &clue["value"]))
        })
    };
    let indexers = |rule| each("cells", rule, &|id| Some(Clue::of_cells([frame.spot(id)?])));
    let groups = Vec::from_iter(items(&it["groups"]).iter().map(digits));
    match it["type"].as_u64()? {
        10 => switch(DiagonalDown),
        11 => switch(DiagonalUp),
        12 => switch(AntiKing),
        13 => switch(AntiKnight),
        14 => switch(DisjointGroups),
        15 => switch(NonConsecutive),
        16 if !groups.is_empty() => Some(vec![(GlobalEntropy, Clue { groups, ..Clue::default() })]),
        100 => marks(Even),
        101 => marks(Odd),
        102 => marks(Maximum),
        103 => marks(Minimum),
        200 => edges(frame, it, Difference, NoDifference),
        201 => edges(frame, it, Ratio, NoRatio),
        202 => edges(frame, it, SumDot, NoSum),
        300 if is_set(&it["slow"]) => paths("thermometers", SlowThermometer, Clue::default()),
        300 => paths("thermometers", Thermometer, Clue::default()),
        301 => cages(KillerCage),
        302 => clones(frame, it),
        303 => each("clues", Quadruple, &|clue| {
            let values = items(&clue["digits"]).iter().map(|it| index(it)?.try_into().ok());
            Some(Clue {
                values: values.collect::<Option<_>>()?,
                ..Clue::of_cells(frame.corner(&clue["corner"])?)
            })
        }),
        304 => cages(LookAndSay),
        305 => {
            let cells = frame.spots(&it["cells"])?;
            let shares = |line: fn(&Spot) -> u8| cells.iter().all(|it| line(it) == line(&cells[0]));
            let is_idle = shares(|it| it.row) || shares(|it| it.column);
            Some(Vec::from_iter((!is_idle).then(|| (ExtraRegion, Clue::of_cells(cells)))))
        }
        400 => lines(Renban),
        401 => paths("lines", Whispers, valued(Clue::default(), &it["minDifference"])),
        402 => lines(Palindrome),
        403 => lines(BetweenLine),
        404 if is_set(&it["singleRegionTotals"]) => {
            each("lines", EqualSums, &|line| by_region(frame, rules, frame.spots(line)?))
        }
        404 => lines(RegionSumLine),
        405 => lines(SequenceLine),
        406 => {
            let (rule, like) = cycle(frame.geometry.size() as u8, groups);
            paths("lines", rule, like)
        }
        407 => lines(LockoutLine),
        408 => each("bulbsWithArrows", Arrow, &|arrow| {
            let lines = items(&arrow["arrows"]).iter().map(|line| frame.spots(line));
            // A pill is read from the left, or from the top.
            let mut cells = frame.spots(&arrow["bulbCells"])?;
            cells.sort_unstable();
            Some(Clue { lines: lines.collect::<Option<_>>()?, ..Clue::of_cells(cells) })
        }),
        409 => lines(DoubleArrow),
        500 => each("clues", LittleKiller, &|clue| little_killer(frame, clue)),
        501 => outside(Sandwich),
        502 => outside(XSum),
        503 => outside(Skyscraper),
        504 => outside(NumberedRoom),
        600 => indexers(RowIndexer),
        601 => indexers(ColumnIndexer),
        _ => None,
    }
}

/// Marks between cells, and the values of which all are given.
fn edges(frame: Frame, constraint: &Value, rule: Rule, negative: Rule) -> Option<Clues> {
    let mark = |item: &Value| {
        let clue = Clue::of_cells(frame.edge(&item["edge"])?);
        Some(match (rule, index(&item["value"])) {
            (Rule::SumDot, Some(5)) => (Rule::Xv, clue.with_value('V')),
            (Rule::SumDot, Some(10)) => (Rule::Xv, clue.with_value('X')),
            _ => (rule, valued(clue, &item["value"])),
        })
    };
    let barred = |value| Some((negative, valued(Clue::default(), value)));
    let barred = items(&constraint["negative"]).iter().map(barred);
    items(&constraint["clues"]).iter().map(mark).chain(barred).collect()
}

/// The cells of each group hold one digit.
fn clones(frame: Frame, constraint: &Value) -> Option<Clues> {
    let mut clues = Vec::new();
    for group in items(&constraint["groups"]) {
        let twins =
            |pair: &[Spot]| Clue { clone_cells: vec![pair[1]], ..Clue::of_cells([pair[0]]) };
        clues.extend(frame.spots(group)?.windows(2).map(|pair| (Rule::Clone, twins(pair))));
    }
    Some(clues)
}

/// A line whose visits to one region all count as one.
fn by_region(frame: Frame, rules: &Rules, line: Vec<Spot>) -> Option<Clue> {
    let mut parts: BTreeMap<u8, Vec<Spot>> = BTreeMap::new();
    for spot in line {
        parts.entry(rules.regions()?[spot.cell(frame.geometry)?.index()]).or_default().push(spot);
    }
    Some(Clue { lines: parts.into_values().collect(), ..Clue::default() })
}

/// The rule of a line with these groups of digits, by its name if it has one.
fn cycle(size: u8, mut groups: Vec<Vec<u8>>) -> (Rule, Clue) {
    groups.sort_unstable();
    let count = groups.len();
    let are = |of: &dyn Fn(usize) -> usize| {
        let members =
            |class| Vec::from_iter((1..=size).filter(|&it| of(usize::from(it) - 1) == class));
        count > 1 && (0..count).map(members).eq(groups.iter().cloned())
    };
    match count {
        2 if are(&|it| it % 2) => (Rule::ParityLine, Clue::default()),
        3 if size.is_multiple_of(3) && are(&|it| 3 * it / usize::from(size)) => {
            (Rule::EntropicLine, Clue::default())
        }
        _ if are(&|it| it % count) => (Rule::ModularLine, Clue::default().with_value(count)),
        _ => (Rule::GroupLine, Clue { groups, ..Clue::default() }),
    }
}

/// It gives only the slope, and points whichever way leads onto the board.
fn little_killer(frame: Frame, clue: &Value) -> Option<Clue> {
    let (spot, last) = (frame.outer(&clue["outerCell"])?, frame.geometry.size() as u8);
    let direction = match clue["diagonal"].as_i64()? > 0 {
        true if spot.row == 0 || spot.column > last => Direction::DownLeft,
        true => Direction::UpRight,
        false if spot.row == 0 || spot.column == 0 => Direction::DownRight,
        false => Direction::UpLeft,
    };
    Some(valued(Clue { direction: Some(direction), ..Clue::at(spot) }, &clue["value"]))
}
