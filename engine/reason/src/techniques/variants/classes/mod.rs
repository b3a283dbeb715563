//! Classes of digits: low and high, odd and even, thirds, and remainders.
//!
//! No rule is asked which it uses. A [tie](super::ties) links two cells under any scheme whose
//! classes it always keeps or always changes.

mod counting;
mod parity;
mod teams;
mod words;

pub(super) use counting::find;
pub(super) use parity::find as find_in_totals;

use super::ties::Tie;
use crate::grid::{Cell, DigitSet};
use crate::premises::Marks;

#[derive(Clone, Copy, PartialEq)]
enum Scheme {
    /// The middle digit of an odd size is in neither class.
    Height,
    Parity,
    Thirds,
    Remainders,
}

#[derive(Clone, Copy, PartialEq)]
struct Class {
    /// What sentences select on.
    name: &'static str,
    digits: DigitSet,
}

/// Two cells that are always in the same class, or never.
#[derive(Clone, Copy)]
struct Link {
    clue: usize,
    cells: [Cell; 2],
    is_same: bool,
}

impl Scheme {
    const ALL: [Self; 4] = [Self::Height, Self::Parity, Self::Thirds, Self::Remainders];

    fn classes(self, all: DigitSet) -> Vec<Class> {
        let size = all.len();
        let class = |name, has: &dyn Fn(usize) -> bool| Class {
            name,
            digits: all.iter().filter(|digit| has(digit.value().into())).collect(),
        };
        match self {
            Self::Height => {
                vec![class("low", &|it| 2 * it <= size), class("high", &|it| 2 * it > size + 1)]
            }
            Self::Parity => vec![class("odd", &|it| it % 2 == 1), class("even", &|it| it % 2 == 0)],
            Self::Thirds => (["low", "middle", "high"].into_iter().enumerate())
                .map(|(third, name)| class(name, &|it| 3 * (it - 1) / size == third))
                .collect(),
            Self::Remainders => (1..=3).map(|rest| class("", &|it| it % 3 == rest % 3)).collect(),
        }
    }

    fn links<'t>(
        self,
        all: DigitSet,
        ties: impl Iterator<Item = &'t Tie>,
        marks: &Marks,
    ) -> Vec<Link> {
        let classes = self.classes(all);
        let classless = classes.iter().fold(all, |rest, class| rest - class.digits);
        let link = |tie: &Tie| {
            let [from, to] = tie.cells;
            let reach = |digit| tie.partners(from, digit) - (classless - marks[to]);
            let each = |holds: &dyn Fn(DigitSet, DigitSet) -> bool| {
                classes
                    .iter()
                    .all(|it| it.digits.iter().all(|digit| holds(it.digits, reach(digit))))
            };
            // Any wide gap changes a digit's third, and says next to nothing by that.
            let changes = |own, reached: DigitSet| match classes.len() {
                2 => !reached.meets(own | classless),
                _ => reached == all - own,
            };
            let is_same = each(&|own, reached| reached.is_subset(own));
            let is_classed = (marks[from] & classless).iter().all(|digit| reach(digit).is_empty());
            let link = Link { clue: tie.clue, cells: tie.cells, is_same };
            (is_classed && (is_same || each(&changes))).then_some(link)
        };
        ties.filter_map(link).collect()
    }
}
