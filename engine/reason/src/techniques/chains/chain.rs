//! A chain, and what follows from it.

use crate::catalogue::{Rating, Technique};
use crate::grid::Candidate;
use crate::links::{Bond, Node, StrongLink, truths_of};
use crate::position::Position;
use crate::step::Deduction;

/// Strong links, each joined to the next by a weak one, so that one of the two ends is true.
pub(crate) struct Chain {
    pub links: Vec<StrongLink>,
    /// Whether a weak link joins the ends too, and removes more than the ends alone do. Then
    /// exactly one side of every link is true.
    pub is_loop: bool,
}

impl Chain {
    /// The step that a chain of at least two links makes.
    pub fn deduction(
        technique: Technique,
        position: &Position,
        links: Vec<StrongLink>,
    ) -> Deduction {
        let mut chain = Self { links, is_loop: false };
        let mut victims = chain.start().common_rivals(chain.end(), position);
        if chain.end().excludes(chain.start()) {
            let more = chain.loop_victims(position);
            chain.is_loop = more.iter().any(|victim| !victims.contains(victim));
            victims.extend(more);
        }
        let rating = chain.rating(technique);
        let deduction = Deduction::new(technique, truths_of(&chain.links), chain);
        Deduction { rating, ..deduction.eliminating(victims) }
    }

    pub fn start(&self) -> &Node {
        &self.links[0].off
    }

    pub fn end(&self) -> &Node {
        &self.links[self.links.len() - 1].on
    }

    /// The weak links between the strong ones, each from its true side to its false side.
    pub fn weak_links(&self) -> impl Iterator<Item = (&Node, &Node)> {
        self.links.windows(2).map(|pair| (&pair[0].on, &pair[1].off))
    }

    /// In a loop each set loses one of its two linked digits, so it holds all its others.
    pub fn locked_digits(&self, position: &Position) -> Vec<Node> {
        let mut locked = Vec::new();
        for link in &self.links {
            if let Bond::Set(set) = link.bond {
                let others = set.digits.without(link.off.digit).without(link.on.digit);
                locked.extend(others.iter().map(|digit| set.node(position, digit)));
            }
        }
        locked
    }

    fn loop_victims(&self, position: &Position) -> Vec<Candidate> {
        let mut victims = Vec::new();
        for (on, off) in self.weak_links() {
            victims.extend(on.common_rivals(off, position));
        }
        for node in self.locked_digits(position) {
            victims.extend(node.seen.holding(node.digit));
        }
        victims
    }

    /// Chains that may have any length are rated by it; the others have their usual rating.
    fn rating(&self, technique: Technique) -> Option<Rating> {
        let lowest = technique.rating()?;
        let base = match technique {
            Technique::XChain | Technique::XyChain => lowest.tenths() + u8::from(!self.is_loop),
            Technique::Aic | Technique::GroupedAic => lowest.tenths(),
            _ => return Some(lowest),
        };
        // An open chain also counts its victim, once true and once false.
        let complexity = 2 * self.links.len() + if self.is_loop { 0 } else { 2 };
        Some(Rating::from_tenths(base).with_length(complexity))
    }
}
