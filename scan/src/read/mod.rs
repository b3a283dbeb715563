//! Reading a grid that has been found: its symbols, whose they are, and how sure that is.

mod authors;
mod board;
mod cells;
mod clear;
mod groups;
mod hands;
mod network;
mod patch;
mod settle;
mod sights;
mod style;
mod symbols;

use whydoku_board::grid::{Alphabet, Geometry};

use crate::find::{Lines, Mesh};
use crate::picture::Picture;
pub use board::{Rules, Seen};
use cells::Cells;
use sights::Sights;
use style::Style;

/// A grid's cells, read the right way up.
pub struct Reading {
    /// Upright.
    pub mesh: Mesh,
    pub turns: usize,
    pub rules: Rules,
    pub alphabet: Alphabet,
    pub board: Vec<Seen>,
    /// Whether the givens have exactly one solution.
    pub is_puzzle: bool,
    /// How often the network was run.
    pub looks: usize,
    /// Whether heavier lines or outlines divide it into boxes, regions or cages.
    is_divided: bool,
    /// How many cells hold something that is no digit of this board.
    strangers: usize,
}

impl Reading {
    pub fn of(picture: &Picture, mesh: &Mesh) -> Option<Self> {
        let geometry = Geometry::new(mesh.rows()).ok()?;
        let cells = Cells::new(picture, mesh);
        let read = |turns| Self::turned(picture, mesh, &cells, geometry, turns);
        let voted = read(cells.turns());
        // Rows of pencil marks look like digits on their side.
        let upright = (voted.turns > 0 && !voted.is_plain()).then(|| read(0));
        // So do the bends of a line, where there are too few digits to outvote them.
        let is_as_full = |it: &Self| it.has_digits() || it.sure_digits() >= voted.sure_digits();
        let is_better = |it: &Self| it.outdoes(&voted) || !voted.has_digits() && is_as_full(it);
        Some(Self { looks: cells.looks.get(), ..upright.filter(is_better).unwrap_or(voted) })
    }

    fn turned(
        picture: &Picture,
        mesh: &Mesh,
        cells: &Cells,
        geometry: Geometry,
        turns: usize,
    ) -> Self {
        let (size, mesh) = (geometry.size(), mesh.turned(turns));
        let Sights { opinions, hidden, drawings } = Sights::of(picture, &mesh, cells, geometry);
        let alphabet = symbols::alphabet(&opinions, size);
        let rules = |has_tall_boxes| Rules {
            geometry,
            has_tall_boxes,
            has_drawings: drawings.any,
            is_irregular: drawings.is_irregular,
        };
        // A total's ink is not to be taken for the digit's.
        let zoom = if drawings.has_outlines { cells.zoom.max(1.6) } else { cells.zoom };
        let mut strangers = 0;
        let seen = mesh.cells().zip(&opinions).zip(hidden).map(|((cell, opinion), is_hidden)| {
            let (chances, strangeness) = symbols::chances(opinion.as_ref(), alphabet, size);
            strangers += usize::from(strangeness > 0.9);
            let is_cut_off = [0.3, 0.7].iter().any(|&it| !picture.contains(cell.at(it, it)));
            Seen {
                value: board::likeliest(&chances),
                chances,
                written: opinion.map_or(0.0, |opinion| opinion.written),
                style: Style::of(picture, &cell, zoom),
                is_given: false,
                is_doubtful: is_cut_off || is_hidden || strangeness > 0.9,
            }
        });
        let mut board: Vec<Seen> = seen.collect();

        let [wide, tall] = Lines::of(picture, &mesh).boxes(0, 0, size);
        let values: Vec<usize> = board.iter().map(|seen| seen.value).collect();
        let fit = |has_tall_boxes, lines: f32| {
            10.0 * lines - rules(has_tall_boxes).clashes(&values).len() as f32
        };
        let has_tall_boxes =
            matches!(size, 6 | 12) && !drawings.is_irregular && fit(true, tall) > fit(false, wide);
        let rules = rules(has_tall_boxes);
        authors::tell_apart(&mut board, rules);
        let is_puzzle = settle::settle(&mut board, rules);
        let is_divided = wide.max(tall) > 0.25 || drawings.has_outlines;
        Self { mesh, turns, rules, alphabet, board, is_puzzle, is_divided, strangers, looks: 0 }
    }

    pub fn size(&self) -> usize {
        self.mesh.rows()
    }

    fn sure_digits(&self) -> usize {
        self.board.iter().filter(|seen| seen.value > 0 && !seen.is_doubtful).count()
    }

    /// Whether it holds digits as a puzzle does, which a calendar, a table or a crossword does not.
    pub fn has_digits(&self) -> bool {
        let values: Vec<usize> = self.board.iter().map(|seen| seen.value).collect();
        let filled = values.iter().filter(|&&value| value > 0).count();
        let doubts = self.board.iter().filter(|seen| seen.is_doubtful).count();
        let faults = self.rules.clashes(&values).len() + self.strangers;
        let is_tidy = 2 * faults < filled && 2 * doubts < values.len();
        is_tidy && (self.is_plain() || filled >= self.rules.fewest_givens().max(8))
    }

    /// Whether it is a puzzle as it was first seen, or nearly.
    pub fn is_plain(&self) -> bool {
        let count = |holds: fn(&Seen) -> bool| self.board.iter().filter(|it| holds(it)).count();
        self.is_puzzle && 4 * count(|it| it.is_given && it.is_doubtful) < count(|it| it.is_given)
    }

    /// Whether it is to be taken in place of a reading of the same place whose lines were better.
    pub fn outdoes(&self, rival: &Self) -> bool {
        self.has_digits() && (self.is_plain() || self.is_puzzle && !rival.is_puzzle)
    }

    /// Whether it is at least ruled as a puzzle is, like a killer that has no givens, or is a
    /// large grid of digits that break the rules.
    pub fn could_be_a_puzzle(&self) -> bool {
        let filled = self.board.iter().filter(|seen| seen.value > 0).count();
        let is_part_filled = self.mesh.rows() >= 9 && filled >= self.rules.fewest_givens();
        (self.is_divided || is_part_filled && filled < self.board.len())
            && 8 * self.strangers < self.board.len()
    }
}
