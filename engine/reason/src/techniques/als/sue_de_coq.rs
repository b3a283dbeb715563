//! Sue de Coq: cells where a box meets a line, with a set in each of the two, have exactly as
//! many digits as cells.

use crate::catalogue::Technique;
use crate::grid::{CellSet, DigitSet, House, HouseKind, MAX_HOUSES};
use crate::links::{Limits, each_subset};
use crate::position::Position;
use crate::prose::{IntoArg, Prose, message, say};
use crate::step::{Deduction, Drawing, Eureka, Reason, Role, Telling, Truth};
use crate::techniques::{Budget, Findings, Flow, GO_ON};

const SIDE_LIMITS: Limits = Limits { spare_digits: 2, digits: 6 };
/// How many empty cells the box and the line share. Every part of them is tried as the core.
const CROSSING: std::ops::RangeInclusive<usize> = 2..=7;

/// Cells of the line or of the box, outside the core.
#[derive(Clone, Copy)]
struct Side {
    house: House,
    cells: CellSet,
    digits: DigitSet,
    /// How many more digits than cells it has.
    spare: usize,
}

pub(super) fn sue_de_coq(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let layout = position.houses();
    let mut sets: [Vec<Side>; MAX_HOUSES] = [const { Vec::new() }; MAX_HOUSES];
    for &house in layout.houses() {
        each_subset(position, house, SIDE_LIMITS, findings.budget, &mut |cells, digits, spare| {
            sets[house.id()].push(Side { house, cells, digits, spare });
        })?;
    }
    let mut steps = Vec::new();
    for &block in layout.houses_of_kind(HouseKind::Box) {
        let empty = layout.cells_of(block) & position.empty_cells();
        for &line in &layout.houses()[..2 * layout.size()] {
            let crossing = empty & layout.cells_of(line);
            // On a board of prime size, the usual boxes are the rows.
            if CROSSING.contains(&crossing.len()) && layout.cells_of(line) != layout.cells_of(block)
            {
                let sides = [&sets[line.id()][..], &sets[block.id()][..]];
                for core in cores(crossing) {
                    find_sides(position, core, sides, findings.budget, &mut steps)?;
                }
            }
        }
    }
    findings.report_easiest_first(steps)
}

/// Each choice of two or more of `cells`.
fn cores(cells: CellSet) -> impl Iterator<Item = CellSet> {
    (1..1_u32 << cells.len()).filter(|mask| !mask.is_power_of_two()).map(move |mask| {
        let chosen = cells.iter().enumerate().filter(|(at, _)| mask >> at & 1 == 1);
        chosen.map(|(_, cell)| cell).collect()
    })
}

fn find_sides(
    position: &Position,
    core: CellSet,
    sides: [&[Side]; 2],
    budget: &mut Budget,
    steps: &mut Vec<Deduction>,
) -> Flow {
    let digits = position.digits_in(core);
    let size = core.len();
    let surplus = digits.len().saturating_sub(size);
    if surplus < 2 {
        return GO_ON;
    }
    // The two sides together must take all the digits that the core has too many.
    let taken = |side: &Side| (side.digits & digits).len().saturating_sub(side.spare);
    let fits = |side: &&Side| {
        side.spare < size && !side.cells.meets(core) && (1..surplus).contains(&taken(side))
    };
    let blocks: Vec<&Side> = sides[1].iter().filter(fits).collect();
    for &line in sides[0].iter().take_while(|_| !blocks.is_empty()).filter(fits) {
        budget.spend(blocks.len() as u64 / 8 + 1)?;
        for &&block in blocks.iter().filter(|block| !(block.digits & line.digits).meets(digits)) {
            if taken(&line) + taken(&block) == surplus && !line.cells.meets(block.cells) {
                steps.extend(SueDeCoq { core, digits, sides: [line, block] }.deduction(position));
            }
        }
    }
    budget.spend((sides[0].len() + sides[1].len()) as u64 / 8)
}

struct SueDeCoq {
    core: CellSet,
    digits: DigitSet,
    /// The set in the line, and the set in the box.
    sides: [Side; 2],
}

const SIDE_ROLES: [Role; 2] = [Role::Cover, Role::Alternate];

impl SueDeCoq {
    /// The digits that only the core has.
    fn own_digits(&self) -> DigitSet {
        self.digits - self.sides[0].digits - self.sides[1].digits
    }

    fn deduction(self, position: &Position) -> Option<Deduction> {
        let mut victims = Vec::new();
        for side in self.sides {
            let rest = position.houses().cells_of(side.house) - self.core - side.cells;
            for digit in side.digits | self.own_digits() {
                victims.extend((rest & position.places(digit)).holding(digit));
            }
        }
        let cells = self.core | self.sides[0].cells | self.sides[1].cells;
        let truths = cells.iter().map(Truth::cell);
        (!victims.is_empty())
            .then(|| Deduction::new(Technique::SueDeCoq, truths, self).eliminating(victims))
    }

    /// The candidates among `digits` of a side and of the core.
    fn light_side(&self, at: usize, position: &Position, drawing: &mut Drawing) {
        let (side, role) = (self.sides[at], SIDE_ROLES[at]);
        drawing.cells(role, side.cells);
        for cell in side.cells | self.core {
            drawing.candidates(role, (side.digits & position.candidates(cell)).in_cell(cell));
        }
    }

    /// The paragraph counts all the cells against all the digits.
    fn say_overview(&self, text: &mut Prose) {
        let [line, block] = [0, 1].map(|at| self.sides[at].cells.role(SIDE_ROLES[at]));
        let count = self.sides.iter().fold(self.core.len(), |count, side| count + side.cells.len());
        let [line_digits, block_digits] =
            [0, 1].map(|at| self.sides[at].digits.role(SIDE_ROLES[at]));
        let [line_house, block_house] = self.sides.map(|side| side.house);
        let (core, own) = (self.core.role(Role::Base), self.own_digits().role(Role::Base));
        say!(text, sue_de_coq, core, line, block, line_house, block_house);
        text.paragraph();
        say!(
            text,
            sue_de_coq_count,
            count,
            line_digits,
            block_digits,
            own,
            line_house,
            block_house
        );
    }

    /// The frames fill the core: what each side leaves for it, and why it needs all of that.
    fn add_frames(&self, telling: &mut Telling<'_>) {
        let (&Self { core, digits, .. }, own) = (self, self.own_digits());
        let (position, deduction) = (telling.position, telling.deduction);
        let opening = message!(sue_de_coq_core, core as Base, count = core.len(), digits);
        telling.frame_saying(0, opening).cells(Role::Base, core);
        for (at, Side { house, cells, digits, spare }) in self.sides.into_iter().enumerate() {
            let role = SIDE_ROLES[at];
            let (cells, shared) = (cells.role(role), (digits & self.digits).role(role));
            let side = message!(sue_de_coq_side, house, cells, digits, spare, shared, core as Base);
            self.light_side(at, position, telling.frame_saying(0, side));
        }
        telling.frame_saying(0, message!(sue_de_coq_fills, core as Base, own as Base));
        for (side, role) in self.sides.iter().zip(SIDE_ROLES) {
            let (house, cells, used) = (side.house, core | side.cells, side.digits | own);
            let rest = position.houses().cells_of(house) - cells;
            let mut victims = deduction.eliminate.clone();
            victims.retain(|victim| rest.contains(victim.cell) && used.contains(victim.digit));
            if !victims.is_empty() {
                let used_up = message!(sue_de_coq_uses_up, cells, used = used.role(role), house);
                telling.frame_saying(0, used_up).candidates(Role::Eliminated, victims);
            }
        }
        telling.add_conclusion();
    }
}

impl Reason for SueDeCoq {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        let [line, block] = self.sides.map(|side| eureka.set(side.digits, side.cells));
        format!("{}, {line}, {block}", eureka.set(self.digits, self.core))
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let [line, block] = self.sides.map(|side| side.house);
        say!(telling.summary, sue_de_coq_summary, line, block);
        self.say_overview(&mut telling.text);
        telling.text.conclude(telling.deduction);
        telling.drawing.cells(Role::Base, self.core);
        (0..2).for_each(|at| self.light_side(at, telling.position, &mut telling.drawing));
        self.add_frames(telling);
    }
}
