//! What the sentences about premises are written with.

use crate::catalogue::Role;
use crate::grid::CellSet;
use crate::position::Position;
use crate::prose::{Arg, IntoArg, Prose, say};
use crate::rules::Statement;
use crate::step::Drawing;
use crate::techniques::variants::fitter::Fitter;
use crate::techniques::variants::marks::Marks;

pub(in crate::techniques::variants) struct Narrator<'a> {
    pub fitter: Fitter<'a>,
    /// The position before the step.
    pub start: Marks,
    blank: Prose,
}

/// A sentence or two, which may become a frame of its own.
pub(in crate::techniques::variants) struct Remark {
    pub prose: Prose,
    pub drawing: Drawing,
}

impl<'a> Narrator<'a> {
    pub fn new(position: &'a Position, blank: Prose) -> Self {
        Self { fitter: Fitter::new(position.model()), start: Marks::of(position), blank }
    }

    /// A blank remark that lights `cells`.
    pub fn remark(&self, cells: CellSet) -> Remark {
        let mut drawing = Drawing::default();
        drawing.cells(Role::Base, cells);
        Remark { prose: self.blank.blank(), drawing }
    }
}

/// Writes what one clue says.
pub fn state(prose: &mut Prose, statement: &Statement) {
    let Statement { template, these, those, numbers, .. } = statement;
    let terms =
        [these.role(Role::Base), those.role(Role::Base), Arg::from_iter(numbers.iter().copied())];
    prose.fill(template, &["these", "those", "n"], &terms);
}

/// Writes "12 + 17 − 9".
pub(super) fn spell(prose: &mut Prose, numbers: impl IntoIterator<Item = i32>) {
    for (at, number) in numbers.into_iter().enumerate() {
        let n = number.unsigned_abs() as usize;
        match (at, number < 0) {
            (0, false) => say!(prose, en: "{n}", pt_br: "{n}", n),
            (0, true) => say!(prose, en: "−{n}", pt_br: "−{n}", n),
            (_, false) => say!(prose, en: "+ {n}", pt_br: "+ {n}", n),
            (_, true) => say!(prose, en: "− {n}", pt_br: "− {n}", n),
        }
    }
}

/// Writes "12 + 17 − 9 = 20", or a lone number as it is. Zeros are left out.
pub(super) fn add_up(prose: &mut Prose, numbers: impl IntoIterator<Item = i32>) {
    let mut numbers: Vec<i32> = numbers.into_iter().filter(|&number| number != 0).collect();
    numbers.sort_by_key(|&number| number < 0);
    if numbers.len() > 1 {
        spell(prose, numbers.iter().copied());
        say!(prose, en: "=", pt_br: "=");
    }
    spell(prose, [numbers.iter().sum()]);
}

/// Writes what comes before the item at `at` in a list of `count` alternatives.
pub(super) fn or(prose: &mut Prose, at: usize, count: usize) {
    match at {
        0 => {}
        _ if at + 1 == count => say!(prose, en: "or", pt_br: "ou"),
        _ => say!(prose, en: ",", pt_br: ","),
    }
}

pub(super) fn full_stop(prose: &mut Prose) {
    say!(prose, en: ".", pt_br: ".");
}
