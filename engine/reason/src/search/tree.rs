//! The tree of guesses, kept small however long the search runs.

use serde::Serialize;

use super::machine::Event;
use crate::grid::{Cell, Digit};

/// A dead branch with more guesses than this shrinks to its first.
const LARGEST_DEAD_BRANCH: usize = 40;
/// Past this many nodes, every branch shrinks when it dies.
const CROWDED: usize = 400;

/// A guess in the search tree. Nodes are listed in the order made, each after its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TreeNode {
    /// The step that made the guess, from 1.
    pub step: u64,
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
    /// How many guesses were open before it.
    pub depth: u16,
    /// Whether it has been taken back.
    pub dead: bool,
    /// How many guesses under it are left out of the tree.
    pub hidden: u64,
}

#[derive(Clone, Default)]
pub(super) struct Tree {
    pub nodes: Vec<TreeNode>,
    /// Each open guess: its node, and how many guesses had been made with it.
    open: Vec<(usize, u64)>,
    steps: u64,
    guesses: u64,
}

impl Tree {
    #[inline]
    pub fn observe(&mut self, event: Event) {
        self.steps += 1;
        match event {
            Event::Guess(guess) => {
                self.guesses += 1;
                let (cell, digit, depth) = (guess.cell, guess.digit, self.open.len() as u16);
                self.open.push((self.nodes.len(), self.guesses));
                self.nodes.push(TreeNode {
                    step: self.steps,
                    cell,
                    digit,
                    depth,
                    dead: false,
                    hidden: 0,
                });
            }
            Event::Backtrack(_) => self.close_branch(),
            _ => {}
        }
    }

    fn close_branch(&mut self) {
        let Some((node, guesses_then)) = self.open.pop() else { return };
        self.nodes[node].dead = true;
        if self.nodes.len() - node > LARGEST_DEAD_BRANCH || self.nodes.len() > CROWDED {
            self.nodes[node].hidden = self.guesses - guesses_then;
            self.nodes.truncate(node + 1);
        }
    }
}
