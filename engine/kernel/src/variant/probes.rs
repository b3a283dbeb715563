//! Probes under any rules, which share one network, one settled root and one set of weights.
//!
//! A probe is a search under a candidate that no solution has shown, in the cell where a plain
//! search would guess. It goes on after a solution, past boards that have no new digit. If it gets
//! to the end, its candidate leaves the root, true or not: so with few solutions the probes are the
//! branches of one tree. With many, it is soon given up for the next.

use fearless_simd::Simd;

use super::board::Propagator;
use super::choice::{Guess, Weights};
use super::network::Network;
use super::open::OpenBoards;
use super::options::{Conflict, LANES, Options};
use super::search::QUICK;
use crate::candidates::Probes;
use crate::grid::{Cell, DigitSet, MAX_CELLS};
use crate::position::Position;
use crate::simd::{Instructions, Job};

/// So many boards in a row with no new digit show that there are too many solutions to list.
const MOST_STALE: u32 = 8;
/// Where there are, a probe that finds none with this much work waits for the others.
const FIRST_ALLOWANCE: u64 = 20_000;
const NO_DIGITS: Options = Options([0; MAX_CELLS]);

pub(crate) struct RuleProbes {
    position: Position,
    network: Network,
    progress: Progress,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Quick,
    /// A probe has stalled on the quick network.
    Stalled,
    Thorough,
    Over,
}

/// All that outlasts a slice.
struct Progress {
    stage: Stage,
    work: u64,
    weights: Weights,
    /// The settled board that holds every solution with a new digit, and its options.
    root: Vec<[u16; LANES]>,
    left: Options,
    seen: Options,
    postponed: Options,
    /// None until the solutions prove too many to list.
    allowance: Option<u64>,
    /// None while the root is being settled.
    probe: Option<Probe>,
    open: OpenBoards,
}

#[derive(Clone, Copy)]
struct Probe {
    target: Guess,
    /// The work done in all when it began, and at its latest solution.
    began_at: u64,
    solved_at: Option<u64>,
    stale: u32,
}

impl RuleProbes {
    pub fn new(position: &Position) -> Self {
        let network = Network::new(position.model(), false);
        // The last vector's spare cells are no news.
        let mut seen = Options([1; MAX_CELLS]);
        seen.0[..position.geometry().cell_count()].fill(0);
        let progress = Progress {
            stage: Stage::Quick,
            work: 0,
            weights: Weights::new(&network),
            root: Vec::new(),
            left: Propagator::new(&network, position).options,
            seen,
            postponed: NO_DIGITS,
            allowance: None,
            probe: None,
            open: OpenBoards::new(),
        };
        Self { position: position.clone(), network, progress }
    }

    fn become_thorough(&mut self) {
        self.progress.stage = Stage::Thorough;
        let thorough = Network::new(self.position.model(), true);
        if thorough.filters.len() > self.network.filters.len() {
            self.network = thorough;
            (self.progress.probe, self.progress.open) = (None, OpenBoards::new());
        }
    }
}

impl Probes for RuleProbes {
    fn advance(&mut self, pause: u64, _: u64) {
        while self.progress.stage != Stage::Over && self.progress.work < pause {
            let mut board = Propagator::new(&self.network, &self.position);
            (board.options, board.work) = (self.progress.left, self.progress.work);
            let (progress, cells) = (&mut self.progress, self.network.vectors * LANES);
            Instructions::Fastest.run(&mut Slice { board, progress, cells, pause });
            if self.progress.stage == Stage::Stalled {
                self.become_thorough();
            }
        }
    }

    fn work(&self) -> u64 {
        self.progress.work
    }

    fn seen(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.progress.seen.0[cell.index()])
    }

    fn undecided(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.progress.left.0[cell.index()]) - self.seen(cell)
    }
}

struct Slice<'a> {
    board: Propagator<'a>,
    progress: &'a mut Progress,
    cells: usize,
    pause: u64,
}

fn lowest(digits: u16) -> u16 {
    digits & digits.wrapping_neg()
}

impl Slice<'_> {
    /// Takes the settled board for the root, and returns the next candidate to probe, if any is left.
    #[inline(always)]
    fn begin_probe<S: Simd>(&mut self, simd: S) -> Option<Guess> {
        let Progress { left, seen, postponed, weights, root, probe, .. } = &mut *self.progress;
        *left = self.board.options;
        root.clear();
        self.board.save(root);
        let wanted = |cell: usize, but: &Options| left.0[cell] & !seen.0[cell] & !but.0[cell];
        if (0..self.cells).all(|cell| wanted(cell, postponed) == 0) {
            *postponed = NO_DIGITS;
        }
        let first = (0..self.cells).find(|&cell| wanted(cell, postponed) != 0)? as u8;
        let mut open = self.board.open;
        (0..self.cells).filter(|&it| wanted(it, postponed) == 0).for_each(|it| open.0[it] = 0);
        let cell = weights.choose(simd, &open).map_or(first, |guess| guess.cell);
        let target = Guess { cell, digits: lowest(wanted(cell.into(), postponed)) };
        *probe = Some(Probe { target, began_at: self.board.work, solved_at: None, stale: 0 });
        Some(target)
    }

    /// Acts on a board of a probe, and returns the guess to make on it, if it needs one.
    #[inline(always)]
    fn visit<S: Simd>(
        &mut self,
        simd: S,
        settled: Result<(), Conflict>,
        probe: &mut Probe,
    ) -> Option<Guess> {
        let Progress { seen, weights, open, .. } = &mut *self.progress;
        if let Err(failed) = settled {
            weights.add(failed, self.board.filled);
            open.note_conflict();
            return None;
        }
        let pairs = self.board.options.0[..self.cells].iter().zip(&mut seen.0);
        if probe.solved_at.is_some() && pairs.fold(0, |new, (own, seen)| new | own & !*seen) == 0 {
            probe.stale += 1;
        } else if let Some(Guess { cell, digits }) = weights.choose(simd, &self.board.open) {
            let unseen = self.board.options[cell] & !seen[cell];
            let digits = if unseen == 0 { digits } else { lowest(unseen) };
            open.push(&mut self.board, Guess { cell, digits: !digits });
            return Some(Guess { cell, digits });
        } else {
            seen.0.iter_mut().zip(&self.board.options.0).for_each(|(seen, own)| *seen |= own);
            (probe.solved_at, probe.stale) = (Some(self.board.work), 0);
        }
        open.note_solution();
        None
    }

    /// Goes back to the root, on which only these digits of the probe's cell are to be kept.
    #[inline(always)]
    fn end_probe(&mut self, cell: u8, digits: u16) -> Guess {
        (self.progress.probe, self.progress.open) = (None, OpenBoards::new());
        self.board.restore(&self.progress.root);
        Guess { cell, digits }
    }
}

impl Progress {
    /// Whether to leave a probe that has boards still open.
    #[inline(always)]
    fn gives_up(&mut self, Probe { target, began_at, solved_at, stale }: Probe) -> bool {
        let spent = self.work - began_at;
        if solved_at.is_none() && spent > QUICK && self.stage == Stage::Quick {
            self.stage = Stage::Stalled;
        }
        match (solved_at, self.allowance) {
            _ if stale >= MOST_STALE => {
                self.allowance.get_or_insert(FIRST_ALLOWANCE);
                true
            }
            (Some(solved_at), Some(_)) => spent > 2 * (solved_at - began_at),
            (None, Some(allowance)) if spent > allowance => {
                self.postponed[target.cell] |= target.digits;
                self.allowance = Some(allowance + allowance / 2);
                true
            }
            _ => false,
        }
    }
}

impl Job for Slice<'_> {
    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S) {
        if let Some(paused) = self.progress.open.pop(&mut self.board) {
            self.board.options[paused.cell] &= paused.digits;
        }
        loop {
            let settled = self.board.settle(simd);
            self.progress.work = self.board.work;
            let guess = if let Some(mut probe) = self.progress.probe {
                let next = self.visit(simd, settled, &mut probe);
                self.progress.probe = Some(probe);
                match next.or_else(|| self.progress.open.pop(&mut self.board)) {
                    None => self.end_probe(probe.target.cell, !probe.target.digits),
                    Some(_) if self.progress.gives_up(probe) => self.end_probe(0, u16::MAX),
                    Some(next) => next,
                }
            } else if let (Ok(()), Some(target)) = (settled, self.begin_probe(simd)) {
                target
            } else {
                (self.progress.stage, self.progress.left) = (Stage::Over, NO_DIGITS);
                return;
            };
            if self.board.work >= self.pause || self.progress.stage == Stage::Stalled {
                return self.progress.open.push(&mut self.board, guess);
            }
            self.board.options[guess.cell] &= guess.digits;
        }
    }
}
