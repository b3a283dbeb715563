//! Bit sets of digits, of cells, and of places within a house.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::{Candidate, Cell, Digit};

/// The operations that every set derives from `insert`, `pop` and three binary operators.
macro_rules! set_operations {
    ($set:ident of $item:ty) => {
        impl $set {
            /// The set that holds only `item`.
            #[inline]
            pub fn of(item: $item) -> Self {
                Self::EMPTY.with(item)
            }

            /// This set and `item`.
            #[inline]
            #[must_use]
            pub fn with(mut self, item: $item) -> Self {
                self.insert(item);
                self
            }

            /// This set less `item`.
            #[inline]
            #[must_use]
            pub fn without(mut self, item: $item) -> Self {
                self.remove(item);
                self
            }

            /// The lowest member.
            #[inline]
            pub fn first(mut self) -> Option<$item> {
                self.pop()
            }

            /// The member, if there is exactly one.
            #[inline]
            pub fn single(mut self) -> Option<$item> {
                self.pop().filter(|_| self.is_empty())
            }

            /// The two members, if there are exactly two.
            #[inline]
            pub fn pair(mut self) -> Option<($item, $item)> {
                Some((self.pop()?, self.single()?))
            }

            /// Whether every member is also in `other`.
            #[inline]
            pub fn is_subset(self, other: Self) -> bool {
                (self - other).is_empty()
            }

            /// Whether the sets share a member.
            #[inline]
            pub fn meets(self, other: Self) -> bool {
                !(self & other).is_empty()
            }

            /// The members in rising order.
            #[inline]
            pub fn iter(self) -> Members<Self> {
                Members(self)
            }
        }

        impl Iterator for Members<$set> {
            type Item = $item;
            #[inline]
            fn next(&mut self) -> Option<$item> {
                self.0.pop()
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = Members<Self>;
            #[inline]
            fn into_iter(self) -> Members<Self> {
                Members(self)
            }
        }

        impl FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl BitAndAssign for $set {
            #[inline]
            fn bitand_assign(&mut self, other: Self) {
                *self = *self & other;
            }
        }

        impl BitOrAssign for $set {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl SubAssign for $set {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.debug_set().entries(self.iter()).finish()
            }
        }
    };
}

/// A set held in one `u16`, given how a member maps to a bit and back.
macro_rules! word_set {
    ($set:ident of $item:ty, $to_bit:expr, $from_bit:expr) => {
        impl $set {
            /// No members.
            pub const EMPTY: Self = Self(0);

            /// The set whose lowest possible member is bit 0.
            #[inline]
            pub const fn from_bits(bits: u16) -> Self {
                Self(bits)
            }

            /// The set as bits, the lowest possible member in bit 0.
            #[inline]
            pub const fn bits(self) -> u16 {
                self.0
            }

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there are no members.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `item` is a member.
            #[inline]
            pub fn contains(self, item: $item) -> bool {
                self.0 >> $to_bit(item) & 1 == 1
            }

            /// Adds `item`.
            #[inline]
            pub fn insert(&mut self, item: $item) {
                self.0 |= 1 << $to_bit(item);
            }

            /// Removes `item`, if present.
            #[inline]
            pub fn remove(&mut self, item: $item) {
                self.0 &= !(1 << $to_bit(item));
            }

            #[inline]
            fn pop(&mut self) -> Option<$item> {
                let bit = std::num::NonZeroU16::new(self.0)?.trailing_zeros();
                self.0 &= self.0 - 1;
                Some($from_bit(bit as usize))
            }
        }

        binary_operators!($set, |a, b, operator| $set(operator(a.0, b.0)), u16);
        set_operations!($set of $item);
    };
}

macro_rules! binary_operators {
    ($set:ident, |$a:ident, $b:ident, $operator:ident| $combine:expr, $word:ty) => {
        binary_operators!(@one $set, BitAnd, bitand, |x: $word, y: $word| x & y, $a, $b, $operator, $combine);
        binary_operators!(@one $set, BitOr, bitor, |x: $word, y: $word| x | y, $a, $b, $operator, $combine);
        binary_operators!(@one $set, Sub, sub, |x: $word, y: $word| x & !y, $a, $b, $operator, $combine);
    };
    (@one $set:ident, $trait:ident, $method:ident, $on_words:expr, $a:ident, $b:ident, $operator:ident, $combine:expr) => {
        impl $trait for $set {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b, $operator) = (self, other, $on_words);
                $combine
            }
        }
    };
}

/// An iterator over a set's members, in rising order.
#[derive(Clone)]
pub struct Members<S>(S);

/// A set of digits. `&`, `|` and `-` are intersection, union and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DigitSet(u16);

word_set!(DigitSet of Digit, Digit::index, Digit::from_index);

impl DigitSet {
    /// Each of these digits in `cell`.
    #[inline]
    pub fn in_cell(self, cell: Cell) -> impl Iterator<Item = Candidate> + Clone {
        self.iter().map(move |digit| Candidate::new(cell, digit))
    }
}

/// A set of places within a house: columns of a row, rows of a column, or a box's cells row by row.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slots(u16);

word_set!(Slots of usize, std::convert::identity, std::convert::identity);

/// A set of cells. `&`, `|` and `-` are intersection, union and difference.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet([u64; 4]);

impl CellSet {
    /// No members.
    pub const EMPTY: Self = Self([0; 4]);

    /// The number of members.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are no members.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// The set as bits, the first cell in bit 0 of the first word.
    #[inline]
    pub const fn words(self) -> [u64; 4] {
        self.0
    }

    /// Whether `cell` is a member.
    #[inline]
    pub const fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    /// Adds `cell`.
    #[inline]
    pub const fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    /// Removes `cell`, if present.
    #[inline]
    pub const fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    /// `digit` in each of these cells.
    #[inline]
    pub fn holding(self, digit: Digit) -> impl Iterator<Item = Candidate> + Clone {
        self.iter().map(move |cell| Candidate::new(cell, digit))
    }

    #[inline]
    fn pop(&mut self) -> Option<Cell> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(Cell::new(index * 64 + bit))
    }
}

binary_operators!(
    CellSet,
    |a, b, operator| CellSet(std::array::from_fn(|word| operator(a.0[word], b.0[word]))),
    u64
);
set_operations!(CellSet of Cell);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cell_sets_span_all_four_words() {
        let cells = [0, 63, 64, 200, 255].map(Cell::new);
        let set: CellSet = cells.into_iter().collect();
        assert_eq!(set.iter().collect::<Vec<_>>(), cells);
        assert_eq!(set.len(), 5);
        assert_eq!((set - cells[..3].iter().copied().collect()).pair(), Some((cells[3], cells[4])));
        assert_eq!(set.single(), None);
    }

    #[test]
    fn digit_sets_hold_sixteen() {
        let sixteen = Digit::new(16).unwrap();
        assert_eq!(DigitSet::of(sixteen).bits(), 0x8000);
        assert_eq!(DigitSet::from_bits(0x8000).single(), Some(sixteen));
    }
}
