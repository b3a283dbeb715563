//! Seeded variants for tests, with clues of any kind.

use super::under;
use crate::grid::{Candidate, Cell, Geometry, Grid};
use crate::kernel::{first, solutions};
use crate::position::Position;
use crate::random::Random;
use crate::rules::samples::{template, template_of_size};
use crate::rules::{Clue, Direction, Form, Meaning, Model, Rule, Rules, Spot};
use crate::{GenerateOptions, generate};

/// A random walk that never crosses itself, or `avoided`.
fn walk(
    geometry: Geometry,
    start: Spot,
    length: usize,
    avoided: &[Spot],
    random: &mut Random,
) -> Vec<Spot> {
    let mut path = vec![start];
    for _ in 1..length {
        let Spot { row, column } = path[path.len() - 1];
        let mut next = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
            .map(|(row, column)| Spot { row, column });
        random.shuffle(&mut next);
        let is_free =
            |s: &Spot| s.cell(geometry).is_some() && !path.contains(s) && !avoided.contains(s);
        path.extend(next.into_iter().find(is_free));
    }
    path
}

/// A clue that may or may not be true of the solution.
fn guess_clue(rule: Rule, rules: &Rules, solution: &Grid, random: &mut Random) -> Clue {
    let (geometry, size) = (solution.geometry(), solution.geometry().size());
    let anywhere = |random: &mut Random| Spot::of(geometry, Cell::new(random.below(size * size)));
    let digit = |spot: &Spot| solution.get(spot.cell(geometry).unwrap()).unwrap().value();
    let (start, length) = (anywhere(random), 2 + random.below(3));
    let path = walk(geometry, start, length + 1, &[], random);
    let outside = Spot { row: 0, column: start.column };
    let like = template(rule);
    match (rule.form(), rule.value()) {
        (Form::Cells, Meaning::Total { .. }) => {
            let caged: Vec<_> =
                rules.clues(rule).iter().flat_map(|cage| cage.cells.clone()).collect();
            let cells = walk(geometry, start, length, &caged, random);
            let total = if caged.contains(&start) {
                999
            } else {
                cells.iter().map(|s| usize::from(digit(s))).sum()
            };
            Clue::of_cells(cells).with_value(total)
        }
        (Form::Cells, _) if like.value.is_some() => {
            Clue { cells: path[..3].to_vec(), ..like }.with_value(random.below(16))
        }
        // Cells that count themselves.
        (Form::Cells, _) if random.below(2) == 0 => {
            let places = |wanted: u8| {
                let spots = geometry.cells().iter().map(|cell| Spot::of(geometry, cell));
                spots.filter(move |spot| digit(spot) == wanted).take(wanted.into())
            };
            Clue::of_cells(places(digit(&start)).chain(places(digit(&path[1]))))
        }
        (Form::Cells, _) => Clue::of_cells(path),
        (Form::Edge, Meaning::Total { .. }) => {
            Clue::of_cells(path[..2].to_vec()).with_value(digit(&path[0]) + digit(&path[1]))
        }
        (Form::Edge, Meaning::Letter(all)) => {
            Clue::of_cells(path[..2].to_vec()).with_value(all[random.below(all.len())])
        }
        (Form::Edge, _) => Clue::of_cells(path[..2].to_vec()),
        (Form::Cell, _) => Clue { cell: Some(start), ..like },
        (Form::Branches, _) => Clue { cells: vec![start], ..Clue::of_line(path) },
        (Form::Twins, _) => Clue { clone_cells: vec![anywhere(random)], ..Clue::of_cells([start]) },
        (Form::Corner, _) => {
            let cells = walk(geometry, start, 4, &[], random);
            Clue { values: cells[1..].iter().map(digit).collect(), ..Clue::of_cells(cells) }
        }
        (Form::Diagonal, _) => Clue {
            direction: Some(Direction::DownLeft),
            ..Clue::at(outside).with_value(1 + random.below(30))
        },
        (Form::Outside, _) => Clue::at(outside).with_value(random.below(15)),
        (Form::Lines, _) if like.lines.len() > 1 => Clue {
            lines: vec![path, walk(geometry, anywhere(random), length, &[], random)],
            ..like
        },
        (Form::Lines | Form::Board | Form::Switch, _) => Clue { lines: vec![path], ..like },
    }
}

/// Trades cells that hold one digit between regions, which keeps the solution one.
fn jigsaw(solution: &Grid, random: &mut Random) -> Rules {
    let (geometry, size) = (solution.geometry(), solution.geometry().size());
    let mut rules = Rules::with_boxes(geometry.box_height(), geometry.box_width());
    let mut regions = rules.regions().unwrap().to_vec();
    let is_connected = |regions: &[u8], start: usize| {
        let touches =
            |a: usize, b: usize| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1;
        let mut reached = vec![start];
        while let Some(next) = (0..regions.len()).find(|&cell| {
            regions[cell] == regions[start]
                && !reached.contains(&cell)
                && reached.iter().any(|&old| touches(old, cell))
        }) {
            reached.push(next);
        }
        reached.len() == size
    };
    for _ in 0..500 * size {
        let [a, b] = [(); 2].map(|()| random.below(regions.len()));
        if solution.get(Cell::new(a)) == solution.get(Cell::new(b)) {
            regions.swap(a, b);
            if !is_connected(&regions, a) || !is_connected(&regions, b) {
                regions.swap(a, b);
            }
        }
    }
    rules.set_regions(regions);
    rules
}

/// A puzzle with one solution under these rules, or with regions if there are none.
pub(crate) fn sample(size: usize, seed: u64, kinds: &[Rule]) -> Position {
    let (geometry, random) = (Geometry::any(size).unwrap(), &mut Random::new(seed, 0));
    let model = |rules: &Rules| Model::new(geometry, rules.clone());
    let (mut rules, mut givens) = (Rules::default(), Grid::empty(geometry));
    kinds.iter().filter(|rule| rule.is_switch()).for_each(|&rule| rules.switch_on(rule));
    let settings = kinds.iter().filter(|rule| rule.form() == Form::Board);
    settings.for_each(|&rule| rules.add(rule, template_of_size(rule, size)));
    let solution = if rules.is_empty() && Geometry::new(size).is_ok() {
        generate(&GenerateOptions { size, seed, ..GenerateOptions::default() }).unwrap().solution
    } else {
        first(&under(&model(&rules).unwrap(), &givens)).unwrap()
    };
    if kinds.is_empty() {
        rules = jigsaw(&solution, random);
    }
    for &rule in kinds.iter().filter(|rule| !rule.is_everywhere()) {
        let most = if rule == Rule::KillerCage { size * size } else { size };
        for _ in 0..30 * size {
            let mut more = rules.clone();
            more.add(rule, guess_clue(rule, &rules, &solution, random));
            let holds = || model(&more).is_ok_and(|m| m.is_solved_by(&solution));
            if rules.clues(rule).len() < most && holds() {
                rules = more;
            }
        }
    }
    loop {
        let position = under(&model(&rules).unwrap(), &givens);
        let Some(other) = solutions(&position, 2).into_iter().find(|other| *other != solution)
        else {
            return position;
        };
        let differing: Vec<_> =
            solution.digits().filter(|c| other.get(c.cell) != Some(c.digit)).collect();
        let Candidate { cell, digit } = differing[random.below(differing.len())];
        givens.set(cell, Some(digit));
    }
}
