//! An argument on twins in words: what the clues say, and then a sentence or two for each house.

use super::facts::{Argument, Fact, Sight};
use crate::catalogue::Role;
use crate::grid::{Cell, CellSet, Houses};
use crate::premises::{Marks, Unit};
use crate::prose::{Arg, IntoArg, Message, Prose, message, say};
use crate::rules::Model;
use crate::step::{Drawing, MOST_TRUTHS, Telling};

/// An argument with more houses or truths than these is told in frames, which state so many clues.
const MOST_HOUSES: usize = 2;
const AT_ONCE: usize = 3;

pub(super) fn tell(Argument(facts): &Argument, telling: &mut Telling<'_>) {
    let (model, marks) = (telling.position.model(), Marks::of(telling.position));
    let traced = Vec::from_iter(facts.iter().filter_map(|fact| match *fact {
        Fact::Traced { cell, unit, .. } => Some((cell, unit)),
        _ => None,
    }));
    let is_brief = traced.len() <= MOST_HOUSES && telling.deduction.truths.len() <= MOST_TRUTHS;
    let mut remarks: Vec<(Prose, Drawing)> = Vec::new();
    let stated = Vec::from_iter(facts.iter().filter(|fact| matches!(fact, Fact::Stated { .. })));
    for some in stated.chunks(if is_brief { usize::MAX } else { AT_ONCE }) {
        let mut remark = (telling.prose(), Drawing::default());
        state(&mut remark, some, model);
        remarks.push(remark);
    }
    for (at, fact) in facts.iter().enumerate() {
        if let Fact::Traced { cell, unit, places, sights } = fact {
            let mut remark = (telling.prose(), Drawing::default());
            let trail = Trail { houses: model.houses(), cell: *cell, unit: *unit, places: *places };
            trail.confine(&mut remark, sights, &marks);
            trail.conclude(&mut remark, &facts[at + 1..], &marks);
            remarks.push(remark);
        }
    }
    let (victims, &(cell, unit)) = (telling.deduction.victim_cells(), &traced[traced.len() - 1]);
    say!(telling.summary, twins_traced_summary, cell, unit);
    if is_brief {
        for (prose, Drawing { houses, cells, .. }) in remarks {
            telling.text.append(&prose);
            telling.drawing.houses.extend(houses);
            telling.drawing.cells.extend(cells);
        }
        return telling.conclude();
    }
    let cells: CellSet = traced.iter().map(|it| it.0).collect();
    telling.drawing.cells(Role::Base, cells).cells(Role::Alternate, victims - cells);
    say!(telling.text, twins_overview, cells as Base);
    telling.conclude();
    remarks.into_iter().for_each(|(prose, drawing)| telling.frame(0, prose, drawing));
    telling.add_conclusion();
}

fn state((prose, drawing): &mut (Prose, Drawing), facts: &[&Fact], model: &Model) {
    for wanted in [true, false] {
        let (mut clues, mut pairs) = (Vec::new(), Vec::new());
        for fact in facts {
            if let Fact::Stated { constraint, cells: [one, other], are_twins } = **fact
                && are_twins == wanted
            {
                clues.push(&model.constraints()[constraint]);
                pairs.push(message!(twins_pair, are_twins, one as Extra, other as Extra));
                drawing.cells(Role::Extra, [one, other]);
            }
        }
        if !pairs.is_empty() {
            say!(prose, twins_stated, clues = model.named(clues), are_twins = wanted, pairs);
        }
    }
}

struct Trail<'a> {
    houses: &'a Houses,
    cell: Cell,
    unit: Unit,
    places: CellSet,
}

impl Trail<'_> {
    fn is_seen(&self, Sight { through: [near, far], .. }: &Sight) -> bool {
        self.houses.sees(*near, *far)
    }

    /// "r3c8's twin r5c1 sees r1c2"
    fn sight(&self, sight: &Sight, cells: [Cell; 2], through: [Cell; 2]) -> Message {
        let [one, other] = [0, 1].map(|at| match (cells[at], through[at]) {
            (cell, twin) if cell == twin => cell.into_arg(),
            (cell, twin) => message!(twins_twin, cell, twin).into_arg(),
        });
        message!(twins_sight, is_seen = self.is_seen(sight), one, other)
    }

    /// Where the digit can be in the unit, and why nowhere else.
    fn confine(&self, (prose, drawing): &mut (Prose, Drawing), sights: &[Sight], marks: &Marks) {
        let Self { cell, unit, places, .. } = *self;
        let cells =
            sights.iter().fold(CellSet::of(cell), |cells, sight| cells.with(sight.through[0]));
        let (mut reasons, [mut seeing, mut shown]) = (Vec::new(), [CellSet::EMPTY; 2]);
        let mut unlike = (unit.cells - places) & marks.open;
        for sight @ &Sight { cells: [_, other], through: [near, far] } in sights {
            unlike.remove(other);
            match (other == far, self.is_seen(sight)) {
                (true, true) => seeing.insert(near),
                (true, false) => shown.insert(other),
                _ => reasons.push(self.sight(sight, [other, near], [far, near])),
            }
        }
        reasons.extend((!shown.is_empty()).then(|| message!(twins_shown, cells = shown)));
        reasons.extend((!unlike.is_empty()).then(|| message!(twins_unlike, cells = unlike)));
        reasons.extend((!seeing.is_empty()).then(|| message!(twins_seeing, cells = seeing)));
        say!(prose, twins_traced, unit as Cover, cells as Base, places as Alternate, reasons);
        unit.light(drawing, Role::Cover);
        drawing.cells(Role::Base, cells).cells(Role::Alternate, places);
    }

    /// What follows from that: a twin, fewer candidates, and the cells that the `later` facts set apart.
    fn conclude(&self, (prose, drawing): &mut (Prose, Drawing), later: &[Fact], marks: &Marks) {
        let Self { cell, places, .. } = *self;
        let digits = marks.digits_in(places);
        if let Some(twin) = places.single() {
            say!(
                prose,
                twins_found,
                twin as Alternate,
                cell as Base,
                shares = marks[cell] != digits
            );
        } else if !marks[cell].is_subset(digits) {
            say!(prose, twins_lacking, digits = marks[cell] - digits);
        }
        let mut seeing = CellSet::EMPTY;
        for fact in later {
            let Fact::Apart { cell: rival, sights, .. } = fact else { break };
            drawing.cells(Role::Off, [*rival]);
            let is_plain = |sight: &&Sight| sight.cells == sight.through && self.is_seen(sight);
            let (plain, others): (Vec<&Sight>, Vec<_>) = sights.iter().partition(is_plain);
            if others.is_empty() {
                seeing.insert(*rival);
            } else {
                let seen: CellSet = plain.iter().map(|sight| sight.cells[1]).collect();
                let plain = message!(twins_sight, is_seen = true, one = *rival, other = seen);
                let others = others.into_iter().map(|it| self.sight(it, it.cells, it.through));
                let sights =
                    Arg::from_iter((!seen.is_empty()).then_some(plain).into_iter().chain(others));
                say!(prose, twins_apart, sights, rival as Off = *rival, cell as Base);
            }
        }
        if !seeing.is_empty() {
            say!(prose, twins_see_all, rivals as Off = seeing, cell as Base);
        }
    }
}
