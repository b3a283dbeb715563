//! The parts that chains are made of.

use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::position::Position;
use crate::step::{Eureka, Truth};

/// The claim that one of some cells of a house holds a digit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Node {
    pub digit: Digit,
    pub cells: CellSet,
    /// The digit's other places that see all of `cells`.
    pub seen: CellSet,
}

impl Node {
    #[inline]
    pub fn new(position: &Position, digit: Digit, cells: CellSet) -> Self {
        Self { digit, cells, seen: position.houses().common_peers(cells) & position.places(digit) }
    }

    pub fn of(position: &Position, candidate: Candidate) -> Self {
        Self::new(position, candidate.digit, CellSet::of(candidate.cell))
    }

    pub fn candidates(&self) -> Vec<Candidate> {
        self.cells.holding(self.digit).collect()
    }

    /// Whether the two claims cannot both hold: a weak link.
    #[inline]
    pub fn excludes(&self, other: &Self) -> bool {
        if self.digit == other.digit {
            other.cells.is_subset(self.seen)
        } else {
            self.cells == other.cells && self.cells.single().is_some()
        }
    }

    /// Whether `candidate` cannot hold together with this claim.
    #[inline]
    pub fn rules_out(&self, candidate: Candidate) -> bool {
        if self.digit == candidate.digit {
            self.seen.contains(candidate.cell)
        } else {
            self.cells == CellSet::of(candidate.cell)
        }
    }

    /// The other candidates of this node's cell; none when it has several cells.
    pub fn cell_mates(&self, position: &Position) -> impl Iterator<Item = Candidate> {
        let others = |cell| position.candidates(cell).without(self.digit).in_cell(cell);
        self.cells.single().map(others).into_iter().flatten()
    }

    /// The candidates that both claims rule out.
    pub fn common_rivals(&self, other: &Self, position: &Position) -> Vec<Candidate> {
        let rivals = self.seen.holding(self.digit).chain(self.cell_mates(position));
        rivals.filter(|&rival| other.rules_out(rival)).collect()
    }
}

/// An almost locked set: cells of one house that have, between them, one digit more than there
/// are cells. If one digit goes, all the others are used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Als {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Als {
    #[inline]
    pub fn size(&self) -> usize {
        self.digits.len() - 1
    }

    /// The claim that this set holds `digit`.
    #[inline]
    pub fn node(&self, position: &Position, digit: Digit) -> Node {
        Node::new(position, digit, self.cells & position.places(digit))
    }
}

/// What makes a link strong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bond {
    /// A cell has two candidates.
    Cell(Cell),
    /// A house has two places, or groups of places, for a digit.
    House(House),
    /// An almost locked set of several cells cannot lose two digits.
    Set(Als),
    /// A set that loses a digit uses all its others, and those leave a cell outside it one candidate.
    Bent(Als, Cell),
}

impl Bond {
    pub fn set(self) -> Option<Als> {
        if let Self::Set(set) | Self::Bent(set, _) = self { Some(set) } else { None }
    }
}

impl From<Als> for Bond {
    fn from(set: Als) -> Self {
        set.cells.single().map_or(Self::Set(set), Self::Cell)
    }
}

/// If `off` is false, `on` is true.
#[derive(Clone, Copy)]
pub(crate) struct StrongLink<B = Bond> {
    pub off: Node,
    pub on: Node,
    pub bond: B,
}

impl StrongLink {
    /// If `set` loses the digit `off`, it holds the digit `on`.
    pub fn within(set: Als, position: &Position, off: Digit, on: Digit) -> Self {
        Self { off: set.node(position, off), on: set.node(position, on), bond: set.into() }
    }

    /// The link in Eureka notation. A bent one is two, since its set and its cell share no house.
    pub fn notate(&self, eureka: Eureka<'_>) -> String {
        let [off, on] = [self.off, self.on].map(|node| DigitSet::of(node.digit));
        match self.bond {
            Bond::Set(set) => eureka.within(set.cells, off, on),
            Bond::Bent(set, cell) => {
                let (own, cell) = (eureka.position.candidates(cell), CellSet::of(cell));
                eureka.chain(if self.on.cells == cell {
                    [eureka.within(set.cells, off, own - on), eureka.within(cell, own - on, on)]
                } else {
                    // The cell takes only one of its other digits, so the set is sure only of `on`.
                    let taken: Vec<_> =
                        (own - off).iter().map(|digit| eureka.digits([digit])).collect();
                    let (taken, [off, on]) = (taken.join("|"), [off, on].map(|d| eureka.digits(d)));
                    [
                        format!("({off}={taken}){}", eureka.cells(cell)),
                        format!("({taken}={on}){}", eureka.cells(set.cells)),
                    ]
                })
            }
            _ => eureka.link((self.off.digit, self.off.cells), (self.on.digit, self.on.cells)),
        }
    }

    pub fn truths(&self) -> Vec<Truth> {
        match self.bond {
            Bond::Cell(cell) => vec![Truth::cell(cell)],
            Bond::House(house) => vec![Truth::house(house, self.on.digit)],
            Bond::Set(set) => set.cells.iter().map(Truth::cell).collect(),
            Bond::Bent(set, cell) => set.cells.with(cell).iter().map(Truth::cell).collect(),
        }
    }
}

/// The truths behind some links, each once.
pub(crate) fn truths_of(links: &[StrongLink]) -> Vec<Truth> {
    let mut truths = Vec::new();
    for truth in links.iter().flat_map(StrongLink::truths) {
        if !truths.contains(&truth) {
            truths.push(truth);
        }
    }
    truths
}
