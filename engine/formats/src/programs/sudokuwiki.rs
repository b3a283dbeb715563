//! SudokuWiki's links. The page's name, or the head of a packed `bd`, says which rules hold.

use whydoku_board::grid::{Cell, DigitSet};
use whydoku_board::rules::{Rule, Rules};

use super::variant::{self, nine};
use crate::cells::{Entry, Expected, candidate};
use crate::error::ReadCause;
use crate::puzzle::Found;
use crate::structured::Link;
use crate::text;

/// Pages whose puzzles have other rules.
const OTHER_PAGES: [&str; 5] = ["kenken", "kendoku", "str8ts", "kakuro", "colour"];

pub fn link(link: &Link, expected: Expected) -> Option<Found> {
    let board = link.parameter("bd")?;
    let head = board.get(..3).filter(|it| it.starts_with(char::is_uppercase) && it.ends_with("9B"));
    Some(head.map_or_else(|| unpacked(link, board, expected), |head| packed(head, &board[3..])))
}

fn damaged() -> ReadCause {
    ReadCause::damaged("SudokuWiki")
}

/// The numbers of 81 cells, each written with `width` figures.
fn numbers(text: &str, width: usize, radix: u32) -> Result<Vec<usize>, ReadCause> {
    let letters: Vec<char> = text.chars().collect();
    if letters.len() != 81 * width {
        return Err(ReadCause::Cells { found: letters.len() / width, size: 9 });
    }
    let number = |(cell, figures): (usize, &[char])| {
        let add = |number, figure: &char| Some(number * radix + figure.to_digit(radix)?);
        let number = figures.iter().try_fold(0, add).map(|number| number as usize);
        number.ok_or_else(|| Entry::Many(figures.iter().collect()).fault(cell, nine()))
    };
    letters.chunks(width).enumerate().map(number).collect()
}

fn unpacked(link: &Link, board: &str, expected: Expected) -> Found {
    let address = text::split(&link.decoded, "?#").next().unwrap_or_default().to_lowercase();
    let page = address.rsplit('/').next().unwrap_or_default();
    if let Some(other) = OTHER_PAGES.iter().find(|other| page.contains(**other)) {
        return Err(ReadCause::unknown_rule(other));
    }
    let mut rules =
        rules_of(page.contains("sudokux") || page.contains("sudoku_x"), page.contains("windoku"));
    if let Some(map) = link.parameter("jigmap") {
        variant::set_regions(&mut rules, &numbers(map, 1, 10)?);
    } else if page.contains("jigsaw") {
        let stock = |shape| ReadCause::StockShape { text: text::excerpt(shape) };
        return Err(link.parameter("shape").map_or_else(damaged, stock));
    }
    let (cells, second) = text::cut(board, ",;").unwrap_or((board, ""));
    if page.contains("killer") {
        // Cells are colours, and then totals; with a position, they are both, and then candidates.
        let ((colours, totals), contents): ((Vec<_>, Vec<_>), _) = match numbers(cells, 2, 32) {
            Ok(cages) => (cages.iter().map(|n| (n % 8, n / 8)).unzip(), flagged(second)?),
            Err(_) => ((numbers(cells, 1, 10)?, numbers(second, 2, 10)?), vec![0; 81]),
        };
        add_cages(&mut rules, &colours, &totals)?;
        return position(&contents, rules);
    } else if cells.len() == 162 {
        return position(&flagged(cells)?, rules);
    }
    let puzzle = expected.decode_run(cells, None)?;
    if rules.is_empty() { Ok(puzzle) } else { puzzle.ruled(rules) }
}

/// Contents from two base-32 figures a cell: the lowest bit marks a given, and the rest are digits.
fn flagged(cells: &str) -> Result<Vec<usize>, ReadCause> {
    let numbers = numbers(cells, 2, 32)?;
    let content = |(cell, &number): (usize, &usize)| {
        let digits = number >> 1;
        let mut peers = nine().peers(Cell::new(cell)).iter().map(|it| numbers[it.index()] >> 1);
        let is_listed = peers.any(|theirs| theirs.count_ones() > 1 && theirs & digits != 0);
        match (digits.count_ones(), number & 1) {
            (0, _) => Ok(0),
            (1, 1) => Ok(digits.ilog2() as usize + 1),
            (1, _) if !is_listed => Ok(digits.ilog2() as usize + 10),
            (_, 0) => Ok(digits + 18),
            _ => Err(damaged()),
        }
    };
    numbers.iter().enumerate().map(content).collect()
}

/// From the lowest bit of a cell: its content in 10, a killer's total in 6 and its colour in 3, and
/// then a jigsaw's region.
fn packed(head: &str, cells: &str) -> Found {
    let kind = &head[..1];
    let width = match kind {
        "S" | "X" | "W" => 2,
        "J" => 3,
        "L" => 4,
        "M" => 5,
        _ => return Err(ReadCause::unknown_rule(head)),
    };
    let numbers = numbers(text::split(cells, ",;").next().unwrap_or_default(), width, 36)?;
    let bits = |from: u32, count: u32| -> Vec<usize> {
        numbers.iter().map(|n| n >> from & ((1 << count) - 1)).collect()
    };
    let mut rules = rules_of(kind == "X", kind == "W");
    if matches!(kind, "J" | "M") {
        variant::set_regions(&mut rules, &bits(if kind == "J" { 10 } else { 19 }, 8));
    }
    if matches!(kind, "L" | "M") {
        add_cages(&mut rules, &bits(16, if kind == "M" { 3 } else { 5 }), &bits(10, 6))?;
    }
    position(&bits(0, if width == 2 { 11 } else { 10 }), rules)
}

fn rules_of(has_diagonals: bool, has_windows: bool) -> Rules {
    let mut rules = variant::diagonals(has_diagonals);
    for corner in [10, 14, 46, 50].into_iter().filter(|_| has_windows) {
        let cells = (0..9).map(|at| corner + at / 3 * 9 + at % 3);
        rules.add(Rule::ExtraRegion, variant::cage(nine(), cells, None));
    }
    rules
}

/// Cells of one colour that touch are a cage.
fn add_cages(rules: &mut Rules, colours: &[usize], totals: &[usize]) -> Result<(), ReadCause> {
    let cages =
        variant::groups(nine(), variant::edges(9).filter(|&(a, b)| colours[a] == colours[b]));
    variant::add_cages(rules, &cages, totals).ok_or_else(damaged)
}

/// A cell's content is a given, a placed digit plus 9, or a mask of candidates plus 18.
fn position(contents: &[usize], rules: Rules) -> Found {
    let (mut givens, mut placed, mut eliminated) = ([0; 81], Vec::new(), Vec::new());
    for (cell, &content) in contents.iter().enumerate() {
        let others = || nine().digits() - DigitSet::from_bits(content as u16 - 18);
        match content {
            ..=9 => givens[cell] = content,
            10..=18 => placed.extend(candidate(nine(), cell, content - 9)),
            19..=529 => eliminated.extend(others().in_cell(Cell::new(cell))),
            _ => return Err(damaged()),
        }
    }
    Ok(variant::givens(nine(), &givens)?.ruled(rules)?.with_moves(&placed, &eliminated))
}
