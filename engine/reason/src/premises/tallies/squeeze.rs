//! What follows when the least that a tally's cells can make comes close to its cap.

use std::ops::RangeInclusive;

use super::bounds::{Bounder, extreme};
use super::scale::Scale;
use crate::grid::{Candidate, CellSet, Digit, DigitSet};
use crate::premises::fitter::Fitter;
use crate::premises::marks::{Marks, value};
use crate::premises::sum::ANY_SUM;

/// Each is a sentence of its own.
const MOST_TOLLS: usize = 4;

/// Cells that see each other, on one side of a tally.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Part {
    pub cells: CellSet,
    pub sign: i32,
    /// How many times it counts.
    pub times: i32,
    /// The lowest that it can hold, or on the side that is taken away, the highest.
    pub digits: DigitSet,
}

/// A digit that, in any of these cells, would push several parts from their limits at once.
pub(crate) struct Toll {
    pub digit: Digit,
    pub cells: CellSet,
    /// Those parts as they would be, and how far they would move in all.
    pub parts: Vec<Part>,
    pub cost: i32,
}

pub(crate) struct Squeeze {
    pub parts: Vec<Part>,
    /// How far the parts may be from their limits, all together.
    pub slack: i32,
    /// Only where no part rules anything out by itself.
    pub tolls: Vec<Toll>,
    pub victims: Vec<Candidate>,
}

impl Part {
    /// The part on other marks, if it can be filled there.
    pub fn on(self, marks: &Marks) -> Option<Self> {
        let digits = extreme(self.cells, self.sign, marks);
        (digits.len() == self.cells.len()).then_some(Self { digits, ..self })
    }

    pub fn limit(&self) -> i32 {
        self.digits.iter().map(value).sum()
    }

    /// The least that it adds to the tally.
    pub fn share(&self) -> i32 {
        self.sign * self.times * self.limit()
    }
}

impl Squeeze {
    /// `None` if it rules nothing out, or if the cells cannot keep to the cap at all.
    pub fn of(
        scale: &Scale<'_>,
        bounder: &mut Bounder<'_>,
        fitter: &mut Fitter<'_>,
        marks: &Marks,
    ) -> Option<Self> {
        let (limit, mut parts) = (bounder.limit(scale), Vec::<Part>::new());
        if !limit.may_tell(scale.cap - limit.least) {
            return None;
        }
        Bounder::layers(fitter.model.houses(), scale, |layer, sign, times| {
            bounder.split(layer, sign, |cells| {
                match parts.iter_mut().find(|it| it.cells == cells) {
                    Some(part) => part.times += times,
                    None => parts.push(Part { cells, sign, times, digits: DigitSet::EMPTY }),
                }
            });
        });
        let parts: Vec<_> = parts.into_iter().map(|part| part.on(marks)).collect::<Option<_>>()?;
        let slack = scale.cap - parts.iter().map(Part::share).sum::<i32>();
        let mut squeeze = Self { parts, slack, tolls: Vec::new(), victims: Vec::new() };
        squeeze.victims =
            squeeze.parts.iter().flat_map(|it| squeeze.losses(it, fitter, marks)).collect();
        if squeeze.victims.is_empty() {
            squeeze.tolls = squeeze.find_tolls(fitter, marks);
            squeeze.victims =
                squeeze.tolls.iter().flat_map(|it| it.cells.holding(it.digit)).collect();
        }
        (slack >= 0 && !squeeze.victims.is_empty()).then_some(squeeze)
    }

    /// The totals that are left to a part.
    fn window(&self, part: &Part) -> RangeInclusive<i32> {
        let (limit, far) = (part.limit(), part.limit() + part.sign * (self.slack / part.times));
        limit.min(far)..=limit.max(far)
    }

    /// What keeping to those takes from its own cells, and from the cells that see a digit it needs.
    pub fn losses(&self, part: &Part, fitter: &mut Fitter<'_>, marks: &Marks) -> Vec<Candidate> {
        let cells = Vec::from_iter(part.cells);
        let [(free, always), (held, needed)] = [ANY_SUM, self.window(part)].map(|window| {
            let mut after = marks.clone();
            let needed = fitter.filler.narrow_clique(&cells, &mut after, window, |_| true);
            (after, needed.unwrap_or_default())
        });
        let seeing =
            |digit| (fitter.watchers(&held, part.cells, digit) - part.cells).holding(digit);
        free.lost(&held, part.cells).chain((needed - always).iter().flat_map(seeing)).collect()
    }

    /// The tolls that are more than the slack, those of the most cells first.
    fn find_tolls(&self, fitter: &mut Fitter<'_>, marks: &Marks) -> Vec<Toll> {
        let (houses, mut tolls) = (fitter.model.houses(), Vec::<Toll>::new());
        for Candidate { cell, digit } in marks.open.iter().flat_map(|it| marks[it].in_cell(it)) {
            let is_touched = |part: &&Part| {
                part.cells.contains(cell)
                    || part.digits.contains(digit) && part.cells.meets(houses.peers(cell))
            };
            let touched = self.parts.iter().filter(is_touched);
            fitter.filler.work += 1;
            if touched.clone().nth(1).is_none() {
                continue;
            }
            let mut supposed = marks.clone();
            supposed.place(houses, Candidate::new(cell, digit));
            fitter.filler.work += 16;
            let moved = touched
                .filter_map(|part| Some((part, part.on(&supposed).filter(|it| it != part)?)));
            let (costs, parts): (Vec<_>, Vec<_>) =
                moved.map(|(old, new)| (new.share() - old.share(), new)).unzip();
            let cost = costs.into_iter().sum();
            match tolls.iter_mut().find(|toll| toll.digit == digit && toll.parts == parts) {
                Some(toll) => toll.cells.insert(cell),
                None => tolls.extend((cost > self.slack).then(|| Toll {
                    digit,
                    cells: CellSet::of(cell),
                    parts,
                    cost,
                })),
            }
        }
        tolls.sort_by_key(|toll| std::cmp::Reverse(toll.cells.len()));
        tolls.truncate(MOST_TOLLS);
        tolls
    }
}
