//! Some houses hold the same digits as any others that are as many. So the cells that only one side
//! has hold the same digits as those that only the other has.
//!
//! For neighbouring lines and the regions that nearly fill them, that is the law of leftovers. For
//! any other houses it is set equivalence, which also counts the digits that clues need.

use crate::budget::{Flow, GO_ON};
use crate::catalogue::{Role, Technique};
use crate::grid::{Candidate, CellSet, Digit, DigitSet, House, HouseKind, MAX_CELLS};
use crate::position::Position;
use crate::premises::{Fitter, Marks, Premise, Unit};
use crate::prose::say;
use crate::rules::Model;
use crate::step::{Deduction, MOST_TRUTHS, Reason, Telling, Truth};
use crate::techniques::Findings;

const MOST_LINES: usize = 4;

/// Some houses, and the cells that the other side lacks.
#[derive(Clone)]
struct Side {
    units: Vec<Unit>,
    leftovers: CellSet,
}

/// Digits that the open cells of a constraint must include.
#[derive(Clone, Copy)]
struct Need {
    constraint: usize,
    cells: CellSet,
    digits: DigitSet,
}

#[derive(Clone, Copy)]
enum Finding {
    /// The known side has more of a digit, which has one place left on the other.
    Lacking,
    /// It has no room for more of some digits than the other has already.
    Spent,
    /// It has so many more of some digits that they fill the other.
    Filling,
}

#[derive(Clone)]
struct Leftovers {
    technique: Technique,
    /// The side whose leftovers are known, and the side that must match them.
    known: Side,
    matching: Side,
    needs: Vec<Need>,
    finding: Finding,
    digits: DigitSet,
}

pub(super) fn find(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let (model, houses, marks) = (position.model(), position.houses(), Marks::of(position));
    let mut pairs = Vec::new();
    // One line and one region are pointing or claiming.
    for count in 2..=MOST_LINES.min(houses.size() / 2) {
        for kind in [HouseKind::Row, HouseKind::Column] {
            pairs.extend(
                houses.houses_of_kind(kind).windows(count).filter_map(|it| with_regions(model, it)),
            );
        }
    }
    pairs.retain(|[lines, _]| lines.leftovers.len() < houses.size());
    pairs.sort_by_key(|[lines, _]| lines.leftovers.len());
    pairs
        .iter()
        .try_for_each(|pair| compare(Technique::Leftovers, pair, &[], &marks, position, findings))
}

pub(super) fn find_equivalences(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let (model, marks, overlays) =
        (position.model(), Marks::of(position), findings.overlays(position));
    let mut fitter = Fitter::new(model);
    let need = |(constraint, premise): (usize, Premise)| {
        let digits = fitter.narrow(&premise, &mut marks.clone())?;
        let digits = digits - marks.digits_in(fitter.suppliers(&premise) - marks.open);
        (!digits.is_empty()).then_some(Need { constraint, cells: premise.cells, digits })
    };
    let needs = Vec::from_iter(Premise::clues(model, &marks).enumerate().filter_map(need));
    findings.budget.spend(fitter.filler.work + 40 * overlays.all.len() as u64)?;
    for overlay in &overlays.all {
        let units = [1, -1].map(|sign| {
            let picks = overlay.houses.iter().filter(|pick| pick.1 == sign);
            Vec::from_iter(picks.filter_map(|pick| overlays.addends[pick.0].unit()))
        });
        if let Some(pair) = (units[0].len() > 1).then(|| sides(units)).flatten() {
            compare(Technique::SetEquivalence, &pair, &needs, &marks, position, findings)?;
        }
    }
    GO_ON
}

/// Some lines, and the regions that most nearly fill them.
fn with_regions(model: &Model, lines: &[House]) -> Option<[Side; 2]> {
    let houses = model.houses();
    let area = lines.iter().fold(CellSet::EMPTY, |all, &line| all | houses.cells_of(line));
    let mut regions = houses.houses_of_kind(HouseKind::Box).to_vec();
    regions.sort_by_key(|&region| (houses.cells_of(region) - area).len());
    regions.truncate(lines.len());
    regions.sort_unstable();
    sides([lines, &regions].map(|it| it.iter().map(|&house| Unit::house(model, house)).collect()))
}

/// `None` unless they are as many, and no cell is left over twice.
fn sides([one, other]: [Vec<Unit>; 2]) -> Option<[Side; 2]> {
    let (mut counts, mut cells) = ([0_i8; MAX_CELLS], CellSet::EMPTY);
    for (unit, sign) in one.iter().map(|it| (it, 1)).chain(other.iter().map(|it| (it, -1))) {
        unit.cells.iter().for_each(|cell| counts[cell.index()] += sign);
        cells |= unit.cells;
    }
    let are_even = one.len() == other.len() && counts.iter().all(|count| count.abs() <= 1);
    let side = |units, sign| Side {
        units,
        leftovers: cells.iter().filter(|it| counts[it.index()] == sign).collect(),
    };
    are_even.then(|| [side(one, 1), side(other, -1)])
}

fn compare(
    technique: Technique,
    [one, other]: &[Side; 2],
    needs: &[Need],
    marks: &Marks,
    position: &Position,
    findings: &mut Findings<'_>,
) -> Flow {
    let (model, digits) = (position.model(), position.geometry().digits().iter());
    let placed = |side: &Side, digit| marks.places(side.leftovers - marks.open, digit).len();
    let open = |side: &Side, digit| position.places(digit) & side.leftovers;
    for (known, matching) in [(one, other), (other, one)] {
        let mut free = known.leftovers;
        let is_apart =
            |need: &&Need| need.cells.is_subset(free).then(|| free -= need.cells).is_some();
        let needs =
            Vec::from_iter(needs.iter().filter(is_apart).take(MOST_TRUTHS - known.units.len()));
        let step = |finding, digits: DigitSet| {
            let counts =
                |need: &Need| need.digits.meets(digits) && !matches!(finding, Finding::Spent);
            let needs = needs.iter().map(|&&need| need).filter(counts).collect();
            let (known, matching) = (known.clone(), matching.clone());
            Leftovers { technique, known, matching, needs, finding, digits }.deduction(model)
        };
        let owed = |digit| {
            let needed = needs.iter().filter(|need| need.digits.contains(digit)).count();
            (placed(known, digit) + needed).saturating_sub(placed(matching, digit))
        };
        let lacking: DigitSet = digits.clone().filter(|&digit| owed(digit) > 0).collect();
        for digit in lacking {
            if let Some(cell) = open(matching, digit).single() {
                findings.report(
                    step(Finding::Lacking, DigitSet::of(digit))
                        .placing(Candidate::new(cell, digit)),
                )?;
            }
        }
        let is_spent = |&digit: &Digit| {
            open(known, digit).is_empty()
                && placed(known, digit) == placed(matching, digit)
                && !open(matching, digit).is_empty()
        };
        let most = if technique == Technique::Leftovers {
            MOST_TRUTHS / known.units.len()
        } else {
            usize::MAX
        };
        let spent: DigitSet = digits.clone().filter(is_spent).take(most).collect();
        let holding =
            |digits: DigitSet| digits.iter().flat_map(|it| open(matching, it).holding(it));
        if !spent.is_empty() {
            findings.report(step(Finding::Spent, spent).eliminating(holding(spent)))?;
        }
        let room = (matching.leftovers & marks.open).len();
        if technique == Technique::SetEquivalence
            && room > 0
            && lacking.iter().map(owed).sum::<usize>() == room
        {
            let others = position.geometry().digits() - lacking;
            findings.report(step(Finding::Filling, lacking).eliminating(holding(others)))?;
        }
    }
    GO_ON
}

impl Leftovers {
    /// One side's houses have the digits, and those of the other cannot repeat them.
    fn deduction(self, model: &Model) -> Deduction {
        let units = if let Finding::Spent = self.finding {
            &self.known.units
        } else {
            &self.matching.units
        };
        let digits = match self.technique {
            Technique::Leftovers => self.digits.iter().map(Some).collect(),
            _ => vec![None],
        };
        let houses =
            digits.into_iter().flat_map(|digit| units.iter().map(move |it| it.truth(digit)));
        let clues =
            self.needs.iter().map(|it| Truth::citing(model.constraints()[it.constraint].citation));
        Deduction::new(self.technique, Vec::from_iter(houses.chain(clues)), self)
    }
}

impl Reason for Leftovers {
    fn tell(&self, telling: &mut Telling<'_>) {
        let (Self { known, matching, needs, digits, .. }, position) = (self, telling.position);
        let is_line =
            |unit: &Unit| unit.as_house().is_some_and(|house| house.kind != HouseKind::Box);
        let [lines, others] = match known.units.iter().all(is_line) {
            true => [&known.units, &matching.units],
            false => [&matching.units, &known.units],
        };
        lines.iter().for_each(|line| line.light(&mut telling.drawing, Role::Cover));
        let (first, second) = (known.leftovers, matching.leftovers);
        telling.drawing.cells(Role::Base, first).cells(Role::Alternate, second);
        match self.technique {
            Technique::Leftovers => say!(telling.summary, leftovers_summary, lines),
            _ => say!(telling.summary, equivalence_summary, lines, others),
        }
        say!(
            telling.text,
            leftovers_match,
            lines as Cover,
            regions = others,
            first as Base,
            second as Alternate
        );
        telling.text.paragraph();
        for need in needs {
            telling.text.say(&position.model().constraints()[need.constraint].statement.words);
            say!(
                telling.text,
                equivalence_need,
                cells as Base = need.cells,
                digits = need.digits & *digits
            );
        }
        let has_any = |cell| position.value(cell).is_some_and(|digit| digits.contains(digit));
        match (self.finding, telling.deduction.place.first()) {
            (Finding::Filling, _) => {
                let room = (second & position.empty_cells()).len();
                say!(telling.text, equivalence_filling, digits, room)
            }
            (_, Some(only)) => say!(telling.text, leftovers_lacking, digits, cell = only.cell),
            _ if first.iter().any(has_any) => say!(telling.text, leftovers_spent, digits),
            _ => say!(telling.text, leftovers_no_place, digits),
        }
        telling.conclude();
    }
}
