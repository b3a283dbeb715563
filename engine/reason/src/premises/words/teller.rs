//! What the sentences about premises are written with.

use crate::catalogue::Role;
use crate::grid::{CellSet, DigitSet};
use crate::position::Position;
use crate::premises::fitter::Fitter;
use crate::premises::marks::Marks;
use crate::prose::{Arg, Message, Prose, options};
use crate::step::Drawing;

pub(crate) struct PremiseTeller<'a> {
    pub fitter: Fitter<'a>,
    /// The position before the step.
    pub start: Marks,
    pub(super) blank: Prose,
}

/// A sentence or two, which may become a frame of its own.
pub(crate) struct Remark {
    pub prose: Prose,
    pub drawing: Drawing,
}

impl<'a> PremiseTeller<'a> {
    pub fn new(position: &'a Position, blank: Prose) -> Self {
        Self { fitter: Fitter::new(position.model()), start: Marks::of(position), blank }
    }

    /// A blank remark that lights `cells`.
    pub fn remark(&self, cells: CellSet) -> Remark {
        let mut drawing = Drawing::default();
        drawing.cells(Role::Base, cells);
        Remark { prose: self.blank.blank(), drawing }
    }

    /// "r1c1 and r1c2 are 3 or 9", "r1c3 is at most 4".
    pub fn options(&self, cells: CellSet, marks: &Marks) -> Arg {
        let alike = classes::<_, _, CellSet>(cells, |cell| marks[cell]);
        alike.into_iter().map(|(digits, cells)| options(cells, digits, self.all())).collect()
    }

    /// Every digit of the board.
    pub(super) fn all(&self) -> DigitSet {
        self.fitter.model.geometry().digits()
    }

    /// A remark of one sentence that lights nothing.
    pub(super) fn note(&self, sentence: Message) -> Remark {
        self.saying(CellSet::EMPTY, sentence)
    }

    /// A remark of one sentence that lights `cells`.
    pub fn saying(&self, cells: CellSet, sentence: Message) -> Remark {
        let mut remark = self.remark(cells);
        remark.prose.say(&sentence);
        remark
    }
}

/// The items of each key, in the order in which the keys first come.
pub(crate) fn classes<T: Copy, K: PartialEq, Set: FromIterator<T>>(
    items: impl IntoIterator<Item = T>,
    key_of: impl Fn(T) -> K,
) -> Vec<(K, Set)> {
    let (mut left, mut classes) = (Vec::from_iter(items), Vec::new());
    while let Some(key) = left.first().map(|&first| key_of(first)) {
        let alike = left.extract_if(.., |item| key_of(*item) == key).collect();
        classes.push((key, alike));
    }
    classes
}

/// "12 + 17 − 9 = 20", or a lone number as it is. Zeros are left out.
pub(super) fn add_up(numbers: impl IntoIterator<Item = i32>) -> String {
    let mut numbers: Vec<i32> = numbers.into_iter().filter(|&number| number != 0).collect();
    numbers.sort_by_key(|&number| number < 0);
    let total: i32 = numbers.iter().sum();
    let terms = Vec::from_iter(numbers.iter().map(i32::to_string)).join(" + ").replace("+ -", "− ");
    if numbers.len() > 1 { format!("{terms} = {total}") } else { total.to_string() }
        .replace('-', "−")
}
