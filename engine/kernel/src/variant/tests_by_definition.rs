//! Rules against plain tests of a full grid, which are written from their sentences and share
//! nothing with their lowerings.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::tests::{sorted, walk};
use crate::grid::{Geometry, Grid};
use crate::position::Position;
use crate::random::Random;
use crate::rules::samples::model;
use crate::rules::{Clue, Spot};
use crate::solution::random_solution;
use crate::{solutions, solutions_within};

const KEYS: &str = "entropicline modularline parityline groupline zipperline nabner tenline \
    samedifferenceline sequenceline slowthermometer bulblessthermometer doublearrow lockout splitpea \
    antidiagonal pairtable equalsums inequality sumdot rowindexer columnindexer boxindexer xsum \
    skyscraper numberedroom countingcircles sumcage productcage remaindercage lookandsay weightedsum \
    givenpencilmarks magicsquare productarrow averagearrow nosum nodifference noratio neighbourgap \
    globalentropy flatmates neighbourremainders nomultiple oppositesum wrappedknight";
const LOOPING: &str = "entropicline modularline parityline tenline samedifferenceline nabner";

fn all_differ(items: impl Iterator<Item = i32> + Clone) -> bool {
    items.clone().count() == BTreeSet::from_iter(items).len()
}

fn all_alike(items: impl Iterator<Item = i32>) -> bool {
    BTreeSet::from_iter(items).len() < 2
}

fn cuts_into(digits: &[i32], total: i32) -> bool {
    let is_cut =
        |at: usize| digits[..at].iter().sum::<i32>() == total && cuts_into(&digits[at..], total);
    digits.is_empty() || (1..=digits.len()).any(is_cut)
}

/// `line` repeats its first digit if it is a loop.
fn holds_along(key: &str, clue: &Clue, line: &[i32], size: i32, value: i32) -> bool {
    let (last, is_loop) = (line.len() - 1, clue.lines[0].first() == clue.lines[0].last());
    let (once, inner, ends) =
        (&line[usize::from(is_loop)..], &line[1..last], [line[0], line[last]]);
    let unrolled = once.repeat(if is_loop { 3 } else { 1 });
    let cycles = |round: usize, class: &dyn Fn(i32) -> i32| {
        unrolled
            .windows(round.min(unrolled.len()))
            .all(|run| all_differ(run.iter().map(|&it| class(it))))
    };
    let third = (f64::from(size) / 3.0).round() as i32;
    let mut steps = line.windows(2).map(|pair| pair[1] - pair[0]);
    match key {
        "entropicline" => cycles(3, &|it| i32::from(it > third) + i32::from(it > size - third)),
        "modularline" => cycles(value as usize, &|it| it % value),
        "parityline" => steps.all(|step| step % 2 != 0),
        "groupline" => line.iter().all(|&it| it < 5) && cycles(2, &|it| i32::from(it > 1)),
        "zipperline" => all_alike(
            (0..=last / 2).map(|at| line[at] + if 2 * at == last { 0 } else { line[last - at] }),
        ),
        "nabner" => all_differ(once.iter().flat_map(|&it| [it, it + 1])),
        "tenline" if is_loop => unrolled.windows(once.len()).any(|it| cuts_into(it, value)),
        "tenline" => cuts_into(line, value),
        "samedifferenceline" => all_alike(steps.map(i32::abs)),
        "sequenceline" => all_alike(steps),
        "slowthermometer" => line.is_sorted(),
        "bulblessthermometer" => steps.clone().all(|step| step > 0) || steps.all(|step| step < 0),
        "doublearrow" => inner.iter().sum::<i32>() == ends[0] + ends[1],
        "lockout" => {
            (ends[0] - ends[1]).abs() >= value
                && inner.iter().all(|it| (it - ends[0]) * (it - ends[1]) > 0)
        }
        "splitpea" => {
            [10 * ends[0] + ends[1], 10 * ends[1] + ends[0]].contains(&inner.iter().sum())
        }
        "antidiagonal" => BTreeSet::from_iter(line).len() == value as usize,
        "pairtable" => line.windows(2).all(|it| clue.pairs.contains(&[it[0] as u8, it[1] as u8])),
        "productarrow" => line[0] == line[1..].iter().product::<i32>(),
        "averagearrow" => line[0] * last as i32 == line[1..].iter().sum::<i32>(),
        _ => unreachable!("{key}"),
    }
}

fn holds(key: &str, clue: &Clue, grid: &Grid) -> bool {
    let (geometry, size) = (grid.geometry(), grid.geometry().size() as i32);
    let at = |row: i32, column: i32| {
        let cell = Spot { row: row as u8, column: column as u8 }.cell(geometry);
        cell.map_or(0, |cell| i32::from(grid.get(cell).unwrap().value()))
    };
    let places = |spots: &[Spot]| {
        Vec::from_iter(spots.iter().map(|it| (i32::from(it.row), i32::from(it.column))))
    };
    let read = |spots: &[Spot]| Vec::from_iter(places(spots).into_iter().map(|(r, c)| at(r, c)));
    let (cells, value) =
        (read(&clue.cells), clue.value.as_ref().map_or(0, |it| it.parse().unwrap()));
    let count = |digit: i32| cells.iter().filter(|&&it| it == digit).count() as i32;
    let mut every = (1..=size).flat_map(|row| (1..=size).map(move |column| (row, column)));
    let mut sides = every
        .clone()
        .flat_map(|(r, c)| [[at(r, c), at(r + 1, c)], [at(r, c), at(r, c + 1)]])
        .filter(|it| it[1] > 0);
    let view = Vec::from_iter(places(clue.cell.as_slice()).into_iter().flat_map(|(r, c)| {
        (1..=size).map(move |far| if r == 0 { at(far, c) } else { at(r, c - far) })
    }));
    let mut marked = places(&clue.cells).into_iter();
    let (high, wide) = (geometry.box_height() as i32, geometry.box_width() as i32);
    match key {
        "equalsums" => all_alike(clue.lines.iter().map(|part| read(part).iter().sum())),
        "inequality" => cells[0] > cells[1],
        "sumdot" | "sumcage" => cells.iter().sum::<i32>() == value,
        "productcage" => cells.iter().product::<i32>() == value,
        "remaindercage" => cells.iter().sum::<i32>() % 5 == value,
        "lookandsay" => count(value % 10) == value / 10,
        "weightedsum" => {
            std::iter::zip(&cells, &clue.weights).map(|(it, &w)| it * i32::from(w)).sum::<i32>()
                == value
        }
        "countingcircles" => cells.iter().all(|&digit| count(digit) == digit),
        "magicsquare" => all_alike(
            [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)]
                .into_iter()
                .map(|(first, step)| cells[first] + cells[first + step] + cells[first + 2 * step]),
        ),
        "rowindexer" => marked.all(|(r, c)| at(at(r, c), c) == r),
        "columnindexer" => marked.all(|(r, c)| at(r, at(r, c)) == c),
        "boxindexer" => marked.all(|(r, c)| {
            let (down, across, to) = ((r - 1) % high, (c - 1) % wide, at(r, c) - 1);
            at(r - down + to / wide, c - across + to % wide) == down * wide + across + 1
        }),
        "xsum" => view[..view[0] as usize].iter().sum::<i32>() == value,
        "skyscraper" => {
            (0..view.len()).filter(|&far| view[..far].iter().all(|&it| it < view[far])).count()
                as i32
                == value
        }
        "numberedroom" => view[view[0] as usize - 1] == value,
        "givenpencilmarks" => clue.values.contains(&(read(clue.cell.as_slice())[0] as u8)),
        "nosum" => sides.all(|[a, b]| a + b != value),
        "nodifference" => sides.all(|[a, b]| (a - b).abs() != value),
        "noratio" => sides.all(|[a, b]| a != b * value && b != a * value),
        "neighbourgap" => sides.all(|[a, b]| (a - b).abs() >= value),
        "neighbourremainders" => sides.all(|[a, b]| a % value != b % value),
        "nomultiple" => every.all(|(r, c)| {
            [at(r % size + 1, c), at(r, c % size + 1)]
                .iter()
                .all(|next| (at(r, c) + next) % value != 0)
        }),
        "oppositesum" => every.all(|(r, c)| at(r, c) + at(size + 1 - r, size + 1 - c) == value),
        "wrappedknight" => every.all(|(r, c)| {
            let moves = [(1, 2), (2, 1), (1, size - 2), (2, size - 1)];
            moves.iter().all(|(down, across)| {
                at(r, c) != at((r + down - 1) % size + 1, (c + across - 1) % size + 1)
            })
        }),
        "flatmates" => every.all(|(r, c)| at(r, c) != 2 || at(r - 1, c) == 1 || at(r + 1, c) == 4),
        "globalentropy" => every.filter(|&(r, c)| r < size && c < size).all(|(r, c)| {
            !all_alike(
                [at(r, c), at(r + 1, c), at(r, c + 1), at(r + 1, c + 1)]
                    .into_iter()
                    .map(|it| it % 2),
            )
        }),
        _ => holds_along(key, clue, &read(&clue.lines[0]), size, value),
    }
}

/// A well-formed clue, which may be impossible.
fn random_clue(key: &str, size: usize, random: &mut Random) -> Value {
    let mut any_path = |most: usize| loop {
        let path = walk(size, 3 + random.below(most - 2), random);
        if path.len() > 2 && BTreeSet::from_iter(&path).len() == path.len() {
            break path;
        }
    };
    let (mut path, other) = (any_path(6), any_path(3));
    if LOOPING.contains(key) && random.below(3) == 0 {
        path.push(path[0].clone());
    }
    let [digit, line] = [(); 2].map(|()| 1 + random.below(size));
    let (small, total) = (2 + random.below(3), 1 + random.below(3 * size));
    let outside = [format!("R0C{line}"), format!("R{line}C{}", size + 1)];
    let (outside, corner) =
        (&outside[random.below(2)], [(); 2].map(|()| 1 + random.below(size - 2)));
    let parity = |rest| Vec::from_iter((1..=size).filter(|it| it % 2 == rest));
    match key {
        "modularline" | "lockout" | "antidiagonal" => json!({ "lines": [path], "value": small }),
        "tenline" => json!({ "lines": [path], "value": 8 + small.min(2 + random.below(2)) }),
        "groupline" => json!({ "lines": [path], "groups": [[1], [2, 3, 4]] }),
        "pairtable" => {
            json!({ "lines": [path], "pairs": [[1, 2], [2, 4], [4, 1], [digit, line], [3, 1]] })
        }
        "equalsums" => json!({ "lines": [path, other] }),
        "productarrow" | "averagearrow" => json!({ "cells": other[..1], "lines": [other] }),
        "inequality" | "sumdot" => json!({ "cells": path[..2], "value": digit + 2 }),
        "sumcage" => json!({ "cells": path, "value": total }),
        "productcage" => json!({ "cells": other, "value": digit * line * small }),
        "remaindercage" => json!({ "cells": path, "value": small, "modulus": 5 }),
        "lookandsay" => json!({ "cells": path, "value": format!("{}{small}", digit % 3) }),
        "weightedsum" => {
            json!({ "cells": other, "weights": [small, -2, 1], "value": digit as i32 - 3 })
        }
        "magicsquare" => {
            let [row, column] = if size == 9 && small == 2 { [4, 4] } else { corner };
            json!({ "cells": Vec::from_iter((0..9).map(|at| format!("R{}C{}", row + at / 3, column + at % 3))) })
        }
        "xsum" => json!({ "cell": outside, "value": total }),
        "skyscraper" | "numberedroom" => json!({ "cell": outside, "value": digit }),
        "givenpencilmarks" => json!({ "cell": path[0], "values": [digit, line] }),
        "nosum" | "nodifference" | "noratio" | "neighbourgap" => json!({ "value": small }),
        "globalentropy" => json!({ "groups": [parity(0), parity(1)] }),
        "neighbourremainders" => json!({ "value": small + 1 }),
        "nomultiple" => json!({ "value": small + 4, "wraps": true }),
        "oppositesum" => json!({ "value": size + 1 }),
        "flatmates" => json!({ "values": [2, 1, 4] }),
        _ if key.ends_with("indexer") || key == "countingcircles" => json!({ "cells": path }),
        _ => json!({ "lines": [path] }),
    }
}

/// A grid is found under the clue, some of its digits are taken out wherever they are, and each
/// classic way to put them back is judged by both.
#[test]
fn each_rule_has_the_solutions_that_its_sentence_allows() {
    const MOST: usize = 20_000;
    let random = &mut Random::new(21, 0);
    for key in KEYS.split(' ') {
        let (mut kept, mut refused) = (0, 0);
        for (size, blanked, tries) in [(4, 4, 10), (6, 3, 16), (9, 3, 6), (16, 2, 2)] {
            let geometry = Geometry::new(size).unwrap();
            for _ in 0..tries {
                let (clue, mut grid) =
                    (random_clue(key, size, random), random_solution(geometry, random));
                let compiled = model(size, json!({ key: if key == "wrappedknight" { json!(true) } else { json!([clue]) } })).ok();
                let under = |grid: &Grid| Position::under(compiled.as_ref()?, grid, &[], &[]).ok();
                let found = under(&Grid::empty(geometry))
                    .and_then(|it| solutions_within(&it, 1, 30_000).ok()?.pop());
                grid = found.unwrap_or(grid);
                let mut digits = Vec::from_iter(geometry.digits());
                random.shuffle(&mut digits);
                let gone = Vec::from_iter(
                    grid.digits().filter(|it| digits[..blanked].contains(&it.digit)),
                );
                gone.into_iter().for_each(|it| grid.set(it.cell, None));
                let read: Clue = serde_json::from_value(clue.clone()).unwrap();
                let (allowed, others): (Vec<_>, Vec<_>) =
                    solutions(&grid, MOST).into_iter().partition(|it| holds(key, &read, it));
                let solved = under(&grid).map_or(Vec::new(), |it| solutions(&it, MOST));
                assert_eq!(sorted(&solved), sorted(&allowed), "{key} {clue} {grid}");
                (kept, refused) = (kept + allowed.len(), refused + others.len());
            }
        }
        assert!(kept > 0 && refused > 0, "{key}: {kept}, {refused}");
    }
}
