//! Ways of lowering that several kinds of clue share.

use whydoku_words::{Arg, Message, message};

use super::clue::{Clue, Spot};
use super::error::{Checked, fault};
use super::lowering::{Lowering, impossible, missing};
use super::relation::Relation;
use super::statement::{Statement, lit};
use crate::grid::{Cell, CellSet, Digit, DigitSet, House, HouseKind};

/// Each of some equal totals is compared with this many that follow it.
const MOST_COMPARED: usize = 5;
/// More sets than this are slower to try than an automaton.
const MOST_SETS: usize = 256;

/// The digits up to `size` by their class, for each class from 0 that has any.
pub(super) fn classes_by(size: usize, class: impl Fn(usize) -> usize) -> Vec<DigitSet> {
    let members = |of| (0..size).filter(|at| class(at + 1) == of).map(Digit::from_index).collect();
    (0..size).map(members).filter(|digits: &DigitSet| !digits.is_empty()).collect()
}

/// Low, middle and high. Where they cannot be alike in number, the middle differs.
pub(super) fn thirds(size: usize) -> Vec<DigitSet> {
    let third = (size + 1) / 3;
    classes_by(size, |digit| usize::from(digit > third) + usize::from(digit > size - third))
}

/// The digits that these numbers stand for.
pub(super) fn digit_set(size: usize, numbers: &[u8]) -> Checked<DigitSet> {
    let digit = |&number: &u8| {
        let digit = Digit::new(number).filter(|_| usize::from(number) <= size);
        digit.ok_or_else(|| fault!(clue_bad_digit, number, size))
    };
    numbers.iter().map(digit).collect()
}

/// A clue's own classes of digits.
pub(super) fn groups_of(size: usize, clue: &Clue) -> Checked<Vec<DigitSet>> {
    if clue.groups.is_empty() {
        return Err(missing("groups"));
    } else if clue.groups.len() > size || clue.groups.iter().any(Vec::is_empty) {
        return Err(impossible());
    }
    clue.groups.iter().map(|group| digit_set(size, group)).collect()
}

/// "(1, 2, 3), (4, 5, 6) and (7, 8, 9)"
pub(super) fn listed(classes: &[DigitSet]) -> Arg {
    classes.iter().map(|&digits| message!(digit_class, digits)).collect()
}

pub(super) fn has(digits: DigitSet, number: usize) -> bool {
    digits.contains(Digit::from_index(number - 1))
}

impl Lowering<'_> {
    /// Whether two cells differ whatever other rules there are.
    pub fn share_a_house(&self, a: Cell, b: Cell) -> bool {
        self.houses.housemates(a).contains(b)
    }

    /// The row or column that a clue stands outside, and its cells from that side.
    pub fn beside(&self, clue: &Clue) -> Checked<(House, Vec<Cell>)> {
        let Spot { row, column } = clue.cell.ok_or_else(|| missing("cell"))?;
        let (size, [row, column]) = (self.size(), [row, column].map(usize::from));
        let is_beside = |along, out| (1..=size).contains(&along) && (out == 0 || out == size + 1);
        let house = match (is_beside(row, column), is_beside(column, row)) {
            (true, _) => House::new(HouseKind::Row, row - 1),
            (_, true) => House::new(HouseKind::Column, column - 1),
            _ => return Err(fault!(not_beside_a_line)),
        };
        let mut cells = self.houses.members(house).to_vec();
        if row.max(column) > size {
            cells.reverse();
        }
        Ok((house, cells))
    }

    /// The two ends of a line, which must be two cells, and those in between.
    pub fn ends<'l>(&self, line: &'l [Cell]) -> Checked<([Cell; 2], &'l [Cell])> {
        let [first, inner @ .., last] = line else { return Err(fault!(line_too_short)) };
        self.check_once(&[*first, *last]).map(|()| ([*first, *last], inner))
    }

    /// Two lists of cells have the same total.
    pub fn balance(&self, one: &[Cell], other: &[Cell]) -> Checked<Relation> {
        self.sum(one.iter().map(|&c| (c, 1)).chain(other.iter().map(|&c| (c, -1))), 0)
    }

    /// All the parts have the same total, which `words` say of two.
    pub fn require_equal_totals(
        &mut self,
        parts: &[impl AsRef<[Cell]>],
        words: fn(Arg, Arg) -> Message,
    ) -> Checked {
        for (at, one) in parts.iter().map(AsRef::as_ref).enumerate() {
            for other in parts[at + 1..].iter().map(AsRef::as_ref).take(MOST_COMPARED) {
                let statement = Statement::at(one[0], words(lit(one), lit(other)));
                self.require(statement, [self.balance(one, other)])?;
            }
        }
        Ok(())
    }

    /// The digit of `line[at]` is the place of `digit` in a line that holds every digit.
    pub fn pointers(&self, line: &[Cell], at: usize, digit: usize) -> Vec<Checked<Relation>> {
        let pair = |place: usize| {
            let agree = |own, other| (own == place + 1) == (other == digit);
            let may_be = |own| own != at + 1 || own == digit;
            self.pair([line[at], line[place]], |own, other| may_be(own) && agree(own, other))
        };
        (0..line.len()).filter(|&place| place != at).map(pair).collect()
    }

    /// The digit `wanted` is in just `count` of the cells, or if it `may_lack`, in none.
    pub fn tally(
        &self,
        cells: &[Cell],
        wanted: usize,
        count: usize,
        may_lack: bool,
    ) -> Checked<Relation> {
        // They are read house by house, by the kind of which they take the fewest.
        let house = |cell, kind| self.houses.house_of(cell, kind).index;
        let taken = |&kind: &HouseKind| {
            cells.iter().fold(0_u32, |all, &cell| all | 1 << house(cell, kind)).count_ones()
        };
        let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box];
        let (kind, mut cells) =
            (kinds.into_iter().min_by_key(taken).unwrap_or(HouseKind::Row), cells.to_vec());
        cells.sort_by_key(|&cell| (house(cell, kind), cell));
        let houses: Vec<_> = cells.iter().map(|&cell| house(cell, kind)).collect();
        // The state is the place, how many hold the digit, and whether this house has it.
        let step = |(at, so_far, is_held): (usize, usize, bool), digit: usize| {
            let (is_it, goes_on) = (digit == wanted, houses.get(at + 1) == Some(&houses[at]));
            let next = (at + 1, so_far + usize::from(is_it), goes_on && (is_held || is_it));
            (!(is_it && is_held) && next.1 <= count).then_some(next)
        };
        self.automaton(cells, (0, 0, false), step, |end| end.1 == count || may_lack && end.1 == 0)
    }

    /// [`Self::automaton`], where order is of no account: so cells that differ have a list of sets.
    pub fn in_any_order<S: Ord + Copy>(
        &self,
        cells: Vec<Cell>,
        start: S,
        step: impl Fn(S, usize) -> Option<S>,
        accepts: impl Fn(S) -> bool,
    ) -> Checked<Relation> {
        let all: CellSet = cells.iter().copied().collect();
        if all.iter().all(|cell| all.without(cell).is_subset(self.houses.peers(cell))) {
            let sets = self.sets_where(cells.len(), |set| {
                set.iter()
                    .try_fold(start, |state, it| step(state, it.value().into()))
                    .is_some_and(&accepts)
            })?;
            match sets[..] {
                [] => return Err(impossible()),
                _ if cells.len() == 1 => {
                    return self.digits(cells[0], |digit| sets.iter().any(|&set| has(set, digit)));
                }
                _ if sets.len() <= MOST_SETS => return Ok(Relation::Combination { cells, sets }),
                _ => {}
            }
        }
        self.automaton(cells, start, step, accepts)
    }

    /// The sets of so many digits that pass a test.
    pub fn sets_where(
        &self,
        count: usize,
        allows: impl Fn(DigitSet) -> bool,
    ) -> Checked<Vec<DigitSet>> {
        let every = self.geometry.digits().bits();
        self.allowance.spend(usize::from(every) / 8)?;
        let sets = (0..=every).map(DigitSet::from_bits);
        Ok(sets.filter(|&set| set.len() == count && allows(set)).collect())
    }
}
