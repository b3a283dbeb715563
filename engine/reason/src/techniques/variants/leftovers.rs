//! The law of leftovers: some lines, and as many regions that nearly fill them, hold the same digits.
//! So the cells that only the lines have hold the same digits as those that only the regions have.

use crate::budget::{Flow, GO_ON};
use crate::catalogue::{Role, Technique};
use crate::grid::{Candidate, CellSet, Digit, DigitSet, House, HouseKind, Houses};
use crate::position::Position;
use crate::premises::Marks;
use crate::prose::{IntoArg, say};
use crate::step::{Deduction, Reason, Telling, Truth};
use crate::techniques::Findings;

/// A step has a truth for each of its houses and digits, and may have this many.
const MOST_TRUTHS: usize = 8;
const MOST_LINES: usize = 4;

/// Some houses, and the cells that the other side lacks.
#[derive(Clone)]
struct Side {
    houses: Vec<House>,
    leftovers: CellSet,
}

struct Leftovers {
    /// The side whose leftovers are known, and the side that must match them.
    known: Side,
    matching: Side,
    digits: DigitSet,
}

pub(super) fn find(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let (houses, marks) = (position.houses(), Marks::of(position));
    let mut pairs = Vec::new();
    for count in 1..=MOST_LINES.min(houses.size() / 2) {
        for kind in [HouseKind::Row, HouseKind::Column] {
            pairs.extend(
                houses.houses_of_kind(kind).windows(count).map(|lines| sides(houses, lines)),
            );
        }
    }
    // One line and one region are pointing or claiming.
    pairs.retain(|[lines, _]| lines.houses.len() > 1 && lines.leftovers.len() < houses.size());
    pairs.sort_by_key(|[lines, _]| lines.leftovers.len());
    for [lines, regions] in &pairs {
        compare(lines, regions, &marks, position, findings)?;
        compare(regions, lines, &marks, position, findings)?;
    }
    GO_ON
}

fn sides(houses: &Houses, lines: &[House]) -> [Side; 2] {
    let cells =
        |list: &[House]| list.iter().fold(CellSet::EMPTY, |all, &h| all | houses.cells_of(h));
    let (mut regions, area) = (houses.houses_of_kind(HouseKind::Box).to_vec(), cells(lines));
    regions.sort_by_key(|&region| (houses.cells_of(region) - area).len());
    regions.truncate(lines.len());
    regions.sort_unstable();
    let (innies, outies) = (area - cells(&regions), cells(&regions) - area);
    [
        Side { houses: lines.to_vec(), leftovers: innies },
        Side { houses: regions, leftovers: outies },
    ]
}

fn compare(
    known: &Side,
    matching: &Side,
    marks: &Marks,
    position: &Position,
    findings: &mut Findings<'_>,
) -> Flow {
    let placed = |side: &Side, digit| marks.places(side.leftovers - marks.open, digit).len();
    let open = |side: &Side, digit| position.places(digit) & side.leftovers;
    let deduction = |digits: DigitSet, side: &Side| {
        let truths =
            digits.iter().flat_map(|d| side.houses.iter().map(move |&h| Truth::house(h, d)));
        let reason = Leftovers { known: known.clone(), matching: matching.clone(), digits };
        Deduction::new(Technique::Leftovers, truths, reason)
    };
    let digits = position.geometry().digits().iter();
    for digit in digits.clone().filter(|&digit| placed(known, digit) > placed(matching, digit)) {
        if let Some(cell) = open(matching, digit).single() {
            findings.report(
                deduction(DigitSet::of(digit), matching).placing(Candidate::new(cell, digit)),
            )?;
        }
    }
    let is_spent = |&digit: &Digit| {
        open(known, digit).is_empty()
            && placed(known, digit) == placed(matching, digit)
            && !open(matching, digit).is_empty()
    };
    let spent: DigitSet = digits.filter(is_spent).take(MOST_TRUTHS / known.houses.len()).collect();
    if spent.is_empty() {
        return GO_ON;
    }
    let victims = spent.iter().flat_map(|digit| open(matching, digit).holding(digit));
    findings.report(deduction(spent, known).eliminating(victims))
}

impl Reason for Leftovers {
    fn tell(&self, telling: &mut Telling<'_>) {
        let Self { ref known, ref matching, digits } = *self;
        let [lines, regions] = if known.houses[0].kind == HouseKind::Box {
            [matching, known]
        } else {
            [known, matching]
        };
        telling.drawing.houses(Role::Cover, lines.houses.iter().copied());
        let (first, second) = (known.leftovers, matching.leftovers);
        telling.drawing.cells(Role::Base, first).cells(Role::Alternate, second);
        say!(telling.summary, leftovers_summary, lines = &lines.houses);
        let (lines, regions) = ((&lines.houses).role(Role::Cover), &regions.houses);
        say!(telling.text, leftovers_match, lines, regions, first as Base, second as Alternate);
        telling.text.paragraph();
        let has_any =
            |cell| telling.position.value(cell).is_some_and(|digit| digits.contains(digit));
        match (&telling.deduction.place[..], known.leftovers.iter().any(has_any)) {
            ([only], _) => say!(telling.text, leftovers_lacking, digits, cell = only.cell),
            (_, true) => say!(telling.text, leftovers_spent, digits),
            (_, false) => say!(telling.text, leftovers_no_place, digits),
        }
        telling.text.conclude(telling.deduction);
    }
}
