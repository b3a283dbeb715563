//! The game ids of Solo, in Simon Tatham's collection: `parameters:givens[,regions][,cages,totals]`.

use whydoku_board::grid::Geometry;
use whydoku_board::rules::Rules;

use super::variant;
use crate::cells::Expected;
use crate::error::ReadCause;
use crate::puzzle::Found;
use crate::structured::Link;
use crate::text;

pub fn link(link: &Link, expected: Expected) -> Option<Found> {
    let (page, id) = link.decoded.split_once('#')?;
    line(id, expected).filter(|_| page.contains("solo"))
}

pub fn line(line: &str, _: Expected) -> Option<Found> {
    let id =
        line.split_whitespace().next().filter(|id| id.starts_with(|c: char| c.is_ascii_digit()))?;
    let (parameters, body) = text::cut(id, ":#")?;
    let (height, rest) = leading_number(parameters)?;
    let (width, flags) = rest.strip_prefix('x').and_then(leading_number).unwrap_or((1, rest));
    let is_jigsaw = flags.contains('j');
    if width == 1 && !is_jigsaw || !flags.chars().all(|c| c.is_ascii_alphanumeric()) {
        return None;
    } else if id[parameters.len()..].starts_with('#') {
        return text::number(body.get(..1)?).map(|_| Err(ReadCause::OnlyAnId));
    }
    // `9x9:` may as well be a label before a line of cells.
    let is_id = text::has_any(body, "abcdefghijklmnopqrstuvwyz_") && !text::has_any(body, ".:");
    is_id.then(|| read(height, width, flags, body))
}

fn read(height: usize, width: usize, flags: &str, body: &str) -> Found {
    let geometry = variant::board(height.saturating_mul(width))?;
    let damaged = || ReadCause::damaged("Solo");
    let mut parts = body.split(',');
    let mut part = || parts.next().ok_or_else(damaged);
    let givens = variant::givens(geometry, &numbers(part()?).ok_or_else(damaged)?)?;
    let mut rules = variant::diagonals(flags.contains('x'));
    rules.extend(Rules::with_boxes(height, width));
    // From a symmetry or a difficulty on, the letters only say how the puzzle was made.
    let kinds = text::split(flags, "rmad").next().unwrap_or_default();
    if let Some(unknown) = kinds.chars().find(|kind| !"jxk".contains(*kind)) {
        return Err(ReadCause::unknown_rule(&unknown.to_string()));
    }
    if flags.contains('j') {
        variant::set_regions(&mut rules, &groups(geometry, part()?).ok_or_else(damaged)?);
    }
    if flags.contains('k') {
        let cages = groups(geometry, part()?).ok_or_else(damaged)?;
        let totals = numbers(part()?).ok_or_else(damaged)?;
        variant::add_cages(&mut rules, &cages, &totals).ok_or_else(damaged)?;
    }
    if part().is_ok_and(|extra| !extra.is_empty()) { Err(damaged()) } else { givens.ruled(rules) }
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text::number(&text[..text.len() - rest.len()])?, rest))
}

/// A number a cell, where `a` to `z` stand for 1 to 26 blanks.
fn numbers(mut text: &str) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    while let Some(first) = text.bytes().next().filter(|_| numbers.len() < 1 << 12) {
        text = match first {
            b'_' => &text[1..],
            b'a'..=b'z' => {
                numbers.resize(numbers.len() + usize::from(first - b'a') + 1, 0);
                &text[1..]
            }
            _ => leading_number(text).inspect(|&(number, _)| numbers.push(number))?.1,
        };
    }
    text.is_empty().then_some(numbers)
}

/// Groups from their walls: `_` is a wall, and a letter is so many open edges and then a wall.
fn groups(geometry: Geometry, walls: &str) -> Option<Vec<usize>> {
    let edges: Vec<_> = variant::edges(geometry.size()).collect();
    // `z` is followed by no wall. Solo writes it for 25 edges and reads it as 26.
    let is_open = |longest: usize| {
        let mut is_open = Vec::new();
        for letter in walls.bytes().take(edges.len() + 2) {
            match letter {
                b'_' => {}
                b'a'..=b'y' => is_open.resize(is_open.len() + usize::from(letter - b'a') + 1, true),
                b'z' => is_open.resize(is_open.len() + longest, true),
                _ => return None,
            }
            is_open.extend((letter != b'z').then_some(false));
        }
        (is_open.len() == edges.len() + 1).then_some(is_open)
    };
    let is_open = is_open(25).or_else(|| is_open(26))?;
    let joins = edges.iter().zip(is_open).filter_map(|(&edge, is_open)| is_open.then_some(edge));
    Some(variant::groups(geometry, joins))
}
