//! What cells may hold, and what they lose, in the fewest words.

use super::{Arg, IntoArg, Message, message};
use crate::catalogue::Role;
use crate::grid::{Candidate, Cell, CellSet, DigitSet};

/// Whether the digits are enough in a row to be told by their ends.
fn is_range(digits: DigitSet) -> bool {
    let bits = u32::from(digits.bits()) >> digits.bits().trailing_zeros();
    digits.len() > 2 && (bits + 1).is_power_of_two()
}

/// "r1c1 is 3 or 9", "is at most 4", "is 3 to 7", or of `all` the digits, "is not 5".
pub fn options(cells: impl IntoArg, digits: DigitSet, all: DigitSet) -> Message {
    let (low, high) = (digits.first(), digits.iter().last());
    match is_range(digits) {
        true if digits != all && low == all.first() => message!(cells_at_most, cells, high),
        true if digits != all && high == all.iter().last() => message!(cells_at_least, cells, low),
        true => message!(cells_within, cells, low, high),
        false if digits != all && (all - digits).len() + 1 < digits.len() => {
            message!(cells_lack, cells, digits = all - digits)
        }
        false => message!(cells_are, cells, digits),
    }
}

/// Candidates that go, and those that their cells keep.
pub struct Change<'a> {
    pub gone: &'a [Candidate],
    /// What a cell may hold beforehand; without it, only what goes is said.
    pub before: Option<&'a dyn Fn(Cell) -> DigitSet>,
    /// Every digit of the board.
    pub all: DigitSet,
}

/// Some cells, and the digits that they keep if that is so, or else lose.
type Clause = (CellSet, (bool, DigitSet));

fn words(&(cells, (is_kept, digits)): &Clause) -> usize {
    let listed = |count: usize| count + usize::from(count > 1);
    let verb = if is_kept && digits.len() > 1 { 1 } else { 2 };
    listed(cells.len()) + verb + if is_kept && is_range(digits) { 3 } else { listed(digits.len()) }
}

fn gathered(clauses: impl Iterator<Item = Clause>) -> Vec<Clause> {
    let mut gathered: Vec<Clause> = Vec::new();
    for (cells, said) in clauses {
        match gathered.iter_mut().find(|known| known.1 == said) {
            Some(known) => known.0 |= cells,
            None => gathered.push((cells, said)),
        }
    }
    gathered
}

impl Change<'_> {
    /// Clauses that say exactly that, with the cells in the colour of `role`.
    pub fn facts(&self, role: Role) -> Vec<Message> {
        let fact = |(cells, (is_kept, digits)): Clause| {
            let cells: Arg = cells.role(role);
            match digits.len() {
                _ if !is_kept => message!(cell_cannot_be, cells, digits),
                1 => message!(cells_only, cells, digits),
                _ => options(cells, digits, if is_range(digits) { self.all } else { digits }),
            }
        };
        self.clauses().into_iter().map(fact).collect()
    }

    /// By the digits that each cell loses, or keeps, or by digit, whichever is shorter.
    fn clauses(&self) -> Vec<Clause> {
        let gone = || self.gone.iter();
        let cells: CellSet = gone().map(|it| it.cell).collect();
        let digits: DigitSet = gone().map(|it| it.digit).collect();
        let lost = |cell| gone().filter(|it| it.cell == cell).map(|it| it.digit).collect();
        let losing = |digit| gone().filter(|it| it.digit == digit).map(|it| it.cell).collect();
        let loses = |cell| (CellSet::of(cell), (false, lost(cell)));
        let mut by_loss = gathered(cells.iter().map(loses));
        if by_loss.len() > digits.len() {
            by_loss = digits.iter().map(|it| (losing(it), (false, DigitSet::of(it)))).collect();
        }
        let Some(before) = self.before else { return by_loss };
        let keeps = |cell| match before(cell) - lost(cell) {
            DigitSet::EMPTY => loses(cell),
            kept => (CellSet::of(cell), (true, kept)),
        };
        let either = |cell| std::cmp::min_by_key(keeps(cell), loses(cell), words);
        let ways = [gathered(cells.iter().map(keeps)), gathered(cells.iter().map(either)), by_loss];
        ways.into_iter().min_by_key(|it| it.iter().map(words).sum::<usize>()).unwrap_or_default()
    }
}
