//! The two text forms of a killer.

use whydoku_board::rules::Rules;

use super::variant::{self, nine};
use crate::cells::Entry;
use crate::error::ReadCause;
use crate::puzzle::Found;
use crate::text;

/// `3x3::k:`, or `3x3:d:k:` with diagonals, then each cell's total times 256 plus its cage.
pub fn long(line: &str) -> Option<Found> {
    let (flags, cells) = line.split_whitespace().next()?.strip_prefix("3x3:")?.split_once(":k:")?;
    if !matches!(flags, "" | "d") {
        return Some(Err(ReadCause::unknown_rule(flags)));
    }
    let number =
        |(cell, field)| text::number(field).ok_or_else(|| Entry::new(field).fault(cell, nine()));
    let numbers = text::words(cells, ":").into_iter().enumerate().map(number);
    Some(numbers.collect::<Result<Vec<_>, _>>().and_then(|numbers| {
        let totals: Vec<_> = numbers.iter().map(|number| number / 256).collect();
        caged(variant::diagonals(flags == "d"), &numbers, &totals)
    }))
}

/// A character a cell: a cage's total (0 if it has none), or an arrow to another cell of its cage.
pub fn short(line: &str) -> Option<Found> {
    const TOTALS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
    // By the place that they point to in a square of nine.
    const ARROWS: &str = "`^'< >,v.";
    let cells = line.split_whitespace().next().filter(|cells| (70..=90).contains(&cells.len()))?;
    let count = |marks: &str| cells.chars().filter(|&letter| marks.contains(letter)).count();
    if count("<>^`") < 12 || count(TOTALS) < 5 || count(TOTALS) + count(ARROWS) + 2 < cells.len() {
        return None;
    } else if cells.chars().count() != 81 {
        return Some(Err(ReadCause::Cells { found: cells.chars().count(), size: 9 }));
    }
    let (mut totals, mut joins) = (vec![0; 81], Vec::new());
    for (cell, letter) in cells.chars().enumerate() {
        let step = |at: usize, by: usize| (at + by).checked_sub(1).filter(|&to| to < 9);
        let target =
            |arrow: usize| Some(step(cell / 9, arrow / 3)? * 9 + step(cell % 9, arrow % 3)?);
        match (TOTALS.find(letter), ARROWS.find(letter).and_then(target)) {
            (Some(total), _) => totals[cell] = if total == 0 { variant::NO_TOTAL } else { total },
            (_, Some(other)) => joins.push((cell, other)),
            _ => return Some(Err(ReadCause::damaged("killer"))),
        }
    }
    Some(caged(Rules::default(), &variant::groups(nine(), joins), &totals))
}

fn caged(mut rules: Rules, cages: &[usize], totals: &[usize]) -> Found {
    if cages.len() != 81 {
        return Err(ReadCause::Cells { found: cages.len(), size: 9 });
    }
    variant::add_cages(&mut rules, cages, totals).ok_or(ReadCause::damaged("killer"))?;
    variant::givens(nine(), &[0; 81])?.ruled(rules)
}
