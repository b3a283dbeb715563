//! The search of a puzzle with millions of dead ends and few solutions, as a hard Sukaku has.
//!
//! It affords a rule that short searches cannot, and near the root it tries every way to split a
//! position in two before it picks one.

use std::ops::ControlFlow::{self, Continue};

use fearless_simd::Simd;

use super::brood::{next_children, settle};
use super::choice::{Choice, choose};
use super::layout::{Cells, Triads};
use super::vector::{Vector, VectorJob, Words, three};

/// Looking ahead costs some hundreds of positions, so it is done only at depths where the latest
/// branch took more than this.
const WORTH_LOOKING_AHEAD: u64 = 2048;
/// The deepest that it is done.
const DEEPEST_LOOK: usize = 32;
/// The positions between two reports of work.
pub(super) const ROUND: u64 = 1 << 14;

/// What a siege has to say. Its listener may end it.
pub(super) enum Report<'a> {
    Solution(&'a Triads<Words>),
    /// Another [`ROUND`] of positions was examined.
    Round,
}

pub(super) struct Siege<'a> {
    puzzle: Triads<Words>,
    allowed: &'a Cells<Words>,
    listener: &'a mut dyn FnMut(Report) -> ControlFlow<()>,
    positions: u64,
    /// For each depth, how many positions the latest branch there took.
    sizes: [u64; DEEPEST_LOOK],
    /// Whether every branch was searched.
    pub is_finished: bool,
}

impl VectorJob for Siege<'_> {
    #[inline(always)]
    fn run_on<const N: usize, V: Vector<N>>(&mut self, simd: V::S) {
        let allowed =
            three!(row => three!(column => V::join(simd, [self.allowed[row][column]; N])));
        self.is_finished =
            self.visit(&Triads::splat(simd, &self.puzzle), 1, 0, &allowed).is_continue();
    }
}

impl<'a> Siege<'a> {
    pub fn new(
        puzzle: Triads<Words>,
        allowed: &'a Cells<Words>,
        listener: &'a mut dyn FnMut(Report) -> ControlFlow<()>,
    ) -> Self {
        let sizes = [u64::MAX; DEEPEST_LOOK];
        Self { puzzle, allowed, listener, positions: 0, sizes, is_finished: false }
    }

    fn visit<const N: usize, V: Vector<N>>(
        &mut self,
        children: &Triads<V>,
        len: usize,
        depth: usize,
        allowed: &Cells<V>,
    ) -> ControlFlow<()> {
        allowed[0][0].token().vectorize(
            #[inline(always)]
            || {
                let settled = settle::<N, V, true>(*children, allowed);
                let is_wanted = std::array::from_fn(|lane| lane < len && !settled.dead[lane]);
                let choices = choose(&settled.triads, &settled.cells, is_wanted);
                for (lane, choice) in choices.into_iter().enumerate().take(len) {
                    self.count_position()?;
                    let parent = settled.triads.lane(lane);
                    match choice {
                        Choice::DeadEnd => {}
                        Choice::Solved => (self.listener)(Report::Solution(&parent))?,
                        Choice::Guess { cell, digits } => {
                            self.branch(&parent, cell, digits, depth, allowed)?;
                        }
                    }
                }
                Continue(())
            },
        )
    }

    #[inline(always)]
    fn count_position(&mut self) -> ControlFlow<()> {
        self.positions += 1;
        if self.positions.is_multiple_of(ROUND) {
            (self.listener)(Report::Round)?;
        }
        Continue(())
    }

    /// Searches the halves of the best split, or each of `digits` in `cell`.
    #[inline(always)]
    fn branch<const N: usize, V: Vector<N>>(
        &mut self,
        parent: &Triads<Words>,
        cell: usize,
        mut digits: u32,
        depth: usize,
        allowed: &Cells<V>,
    ) -> ControlFlow<()> {
        let simd = allowed[0][0].token();
        let is_large = self.sizes.get(depth).is_some_and(|&size| size > WORTH_LOOKING_AHEAD);
        let halves = if is_large { self.best_split(parent, allowed)? } else { None };
        let before = self.positions;
        if let Some(halves) = halves {
            for children in halves.as_chunks::<N>().0 {
                self.visit(&Triads::join(simd, children), N, depth + 1, allowed)?;
            }
        } else {
            while digits != 0 {
                let (children, len) =
                    next_children(&Triads::splat(simd, parent), cell, &mut digits);
                self.visit(&children, len, depth + 1, allowed)?;
            }
        }
        if let Some(size) = self.sizes.get_mut(depth) {
            *size = self.positions - before;
        }
        Continue(())
    }

    /// The split whose halves lose the most, by the product of their losses; settled.
    fn best_split<const N: usize, V: Vector<N>>(
        &mut self,
        parent: &Triads<Words>,
        allowed: &Cells<V>,
    ) -> ControlFlow<(), Option<[Triads<Words>; 2]>> {
        allowed[0][0].token().vectorize(
            #[inline(always)]
            || {
                let whole = size(parent);
                let (mut most, mut best) = (0, None);
                for mut halves in splits(parent) {
                    let mut product = 1;
                    for children in halves.as_chunks_mut::<N>().0 {
                        let triads = Triads::join(allowed[0][0].token(), children);
                        let settled = settle::<N, V, true>(triads, allowed);
                        for (lane, child) in children.iter_mut().enumerate() {
                            self.count_position()?;
                            if settled.dead[lane] {
                                product *= 2 * whole;
                                *child = Triads::default();
                            } else {
                                *child = settled.triads.lane(lane);
                                product *= whole - size(child);
                            }
                        }
                    }
                    if product > most {
                        (most, best) = (product, Some(halves));
                    }
                }
                Continue(best)
            },
        )
    }
}

/// How many digits the triads have between them.
#[inline(always)]
fn size(triads: &Triads<Words>) -> u32 {
    let all = triads.rows.iter().chain(&triads.columns);
    all.flat_map(|words| &words.0[..3]).map(|word| word.count_ones()).sum()
}

/// For each digit that a triad may or may not hold, the position where it does and the one where
/// it does not.
fn splits(parent: &Triads<Words>) -> impl Iterator<Item = [Triads<Words>; 2]> {
    let open = parent.without(&parent.certain());
    let words = (0..3)
        .flat_map(|line| (0..3).flat_map(move |band| [(true, line, band), (false, line, band)]));
    words.flat_map(move |(is_row, line, band)| {
        let word = if is_row { open.rows } else { open.columns }[line].0[band];
        (0..u32::BITS).filter(move |bit| word >> bit & 1 == 1).map(move |bit| {
            let mut claim = Triads::default();
            let claimed = Words::of_bands(three!(each => u32::from(each == band) << bit));
            (if is_row { &mut claim.rows } else { &mut claim.columns })[line] = claimed;
            [parent.yielding_to(&claim), parent.without(&claim)]
        })
    })
}
