//! How much nearer a move brings the end.

use std::sync::Arc;

use super::moves::Move;
use super::pool::Pool;
use crate::grid::{Candidate, Grid};
use crate::implications::{Implications, Inference};
use crate::position::Position;

/// What follows from removing some candidates.
#[derive(Clone, Copy)]
pub(super) struct Gain {
    /// With the singles that follow.
    pub direct: u32,
    /// With the intersections, pairs and X-Wings as well, and the truths that those take.
    pub further: u32,
    pub further_effort: usize,
}

impl Gain {
    /// The gain for each truth, if the removal takes `effort`.
    pub fn rate(self, effort: usize) -> u32 {
        let rate = |gain: u32, effort: usize| 16 * gain / effort.max(1) as u32;
        rate(self.direct, effort).max(rate(self.further, effort + self.further_effort))
    }
}

pub(super) struct Gauge<'a> {
    position: &'a Position,
    solution: &'a Grid,
    board: Implications<'a>,
    /// How many eighths of a placement's gain the candidates in its way share.
    foresight: u32,
    /// By candidate, once known: the gain of placing it.
    prizes: Vec<Option<u32>>,
    worths: Vec<u16>,
}

impl<'a> Gauge<'a> {
    pub fn new(position: &'a Position, solution: &'a Grid, foresight: u32) -> Self {
        let (board, count) = (Implications::new(position), position.geometry().candidate_count());
        let worths = board.worths();
        Self { position, solution, board, foresight, prizes: vec![None; count], worths }
    }

    pub fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.board.work)
    }

    pub fn gain(&mut self, victims: impl Iterator<Item = Candidate> + Clone) -> Gain {
        let hope: u32 = victims.clone().map(|victim| self.hope(victim)).max().unwrap_or(0);
        for victim in victims {
            self.board.apply(Inference::Deny(self.board.cover.mark(victim)));
        }
        self.board.follow_singles();
        let direct = self.removed();
        self.board.follow_patterns(0);
        let patterns = self.board.trail().iter().filter_map(|line| match line {
            Inference::Pattern(pattern) => Some(pattern.size()),
            _ => None,
        });
        // About half of those that apply turn out to be needed.
        let further_effort = patterns.sum::<usize>().div_ceil(2);
        let further = self.removed();
        self.board.work += 8;
        self.board.reset();
        Gain { direct: direct + hope, further: further + hope, further_effort }
    }

    /// The gain of filling the board.
    fn whole(&self) -> u32 {
        let wrong = |cell| {
            let digits = self.position.candidates(cell).in_cell(cell);
            digits.filter(move |c| self.solution.get(cell) != Some(c.digit))
        };
        let all = self.position.empty_cells().iter().flat_map(wrong);
        all.map(|c| u32::from(self.worths[self.board.cover.mark(c).index()])).sum()
    }

    fn removed(&self) -> u32 {
        self.board.offs().iter().map(|off| u32::from(self.worths[off.index()])).sum()
    }

    /// A share of the best placement that removing `victim` brings nearer, but not about.
    fn hope(&mut self, victim: Candidate) -> u32 {
        let mut best = 0;
        for seat in *self.board.cover.seats(self.board.cover.mark(victim)) {
            let (cover, left) = (&self.board.cover, self.board.left(seat.truth));
            if self.foresight == 0 || !(3..=4).contains(&left.len()) {
                continue;
            }
            let mut members = cover.members(seat.truth, left).map(|mark| cover.candidate(mark));
            let right = members.find(|c| self.solution.get(c.cell) == Some(c.digit));
            drop(members);
            best = best.max(right.map_or(0, |right| self.prize(right)) / (left.len() as u32 - 1));
        }
        best * self.foresight / 8
    }

    fn prize(&mut self, right: Candidate) -> u32 {
        let mark = self.board.cover.mark(right);
        if self.prizes[mark.index()].is_none() {
            self.board.apply(Inference::Suppose(mark));
            self.board.follow_singles();
            self.prizes[mark.index()] = Some(self.removed());
            self.board.reset();
        }
        self.prizes[mark.index()].unwrap_or(0)
    }
}

/// A move that can be made, with its gain for each truth.
pub(super) struct Scored {
    pub made: Arc<Move>,
    pub rate: u32,
    /// Whether singles may finish the puzzle after it.
    pub may_finish: bool,
}

impl Pool {
    /// The moves known in `position`, the most gainful first.
    pub fn scored(&mut self, position: &Position, foresight: u32) -> Vec<Scored> {
        let options = self.options(position);
        if options.is_empty() {
            return Vec::new();
        }
        let mut gauge = Gauge::new(position, &self.solutions[0], foresight);
        let whole = gauge.whole();
        let score = |made: Arc<Move>| {
            let victims: Vec<_> = made.victims_in(position).collect();
            let gain = gauge.gain(victims.into_iter());
            Scored { rate: gain.rate(made.effort()), may_finish: gain.direct >= whole, made }
        };
        let mut scored: Vec<_> = options.into_iter().map(score).collect();
        self.work += gauge.take_work();
        scored.sort_by_key(|option| (std::cmp::Reverse(option.rate), option.made.strangeness()));
        scored
    }
}
