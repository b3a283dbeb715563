//! Fish: some parallel lines whose places for a digit lie in as many crossing lines.
//!
//! Fins are the places outside those crossing lines; they are sought a box at a time. A finned fish is
//! sashimi when one of its lines has only one place besides its fins.

use super::confine::{Confinement, parts};
use crate::catalogue::Technique::{self, *};
use crate::grid::{CellSet, Digit, Geometry, House, HouseKind, Houses, Slots};
use crate::position::Position;
use crate::prose::{IntoArg, say};
use crate::step::{Deduction, Eureka, Reason, Role, Telling, Truth};
use crate::techniques::{Findings, Flow, GO_ON};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Plain,
    Finned,
    Sashimi,
}

/// By shape, then by size from two.
const TECHNIQUES: [[Technique; 3]; 3] = [
    [XWing, Swordfish, Jellyfish],
    [FinnedXWing, FinnedSwordfish, FinnedJellyfish],
    [SashimiXWing, SashimiSwordfish, SashimiJellyfish],
];

/// The search doubles with each line through the box of the fins.
const WIDEST_CHUTE: usize = 7;

/// One digit, seen along the rows or along the columns.
#[derive(Clone, Copy)]
struct Lines {
    digit: Digit,
    along: HouseKind,
    across: HouseKind,
}

#[derive(Clone, Copy)]
struct Fish {
    lines: Lines,
    base: Slots,
    cover: Slots,
    fins: CellSet,
}

pub(super) fn find(
    shape: Shape,
    size: usize,
    position: &Position,
    findings: &mut Findings<'_>,
) -> Flow {
    use HouseKind::{Column, Row};
    let technique = TECHNIQUES[shape as usize][size - 2];
    for digit in findings.promising_digits(position) {
        for (along, across) in [(Row, Column), (Column, Row)] {
            for fish in (Lines { digit, along, across }).catch(shape, size, position) {
                let truths = houses(along, fish.base).map(|line| Truth::house(line, digit));
                let victims = fish.victims(position).holding(digit);
                findings.report(Deduction::new(technique, truths, fish).eliminating(victims))?;
            }
        }
    }
    GO_ON
}

fn houses(kind: HouseKind, indices: Slots) -> impl Iterator<Item = House> {
    indices.iter().map(move |index| House::new(kind, index))
}

fn cells(geometry: Geometry, kind: HouseKind, indices: Slots) -> CellSet {
    houses(kind, indices).fold(CellSet::EMPTY, |cells, line| cells | geometry.cells_of(line))
}

/// The lines that pass through some boxes: `across` through all, and one of `along` through each.
struct Chute {
    across: Slots,
    along: Vec<Slots>,
}

fn chutes(layout: &Houses, along: HouseKind, across: HouseKind) -> Vec<Chute> {
    let mut chutes: Vec<Chute> = Vec::new();
    for &block in layout.houses_of_kind(HouseKind::Box) {
        // A cell's place in its line is the number of the line that crosses there.
        let [across, along]: [Slots; 2] = [along, across].map(|kind| {
            layout.members(block).iter().map(|&cell| layout.slot_of(cell, kind)).collect()
        });
        match chutes.iter_mut().find(|chute| chute.across == across) {
            Some(chute) => chute.along.push(along),
            None if across.len() > WIDEST_CHUTE => {}
            None => chutes.push(Chute { across, along: vec![along] }),
        }
    }
    chutes
}

impl Lines {
    /// The fish of one shape and size that remove something.
    fn catch(self, shape: Shape, size: usize, position: &Position) -> Vec<Fish> {
        let (mut caught, mut others) = (Vec::new(), Vec::new());
        let mut sort = |fish: Fish| {
            if !fish.victims(position).is_empty() {
                match fish.shape(position) {
                    Some(found) if found == shape => caught.push(fish),
                    Some(Shape::Sashimi) => others.push(fish),
                    _ => {}
                }
            }
            GO_ON
        };
        let _ = match shape {
            Shape::Plain => self.each_plain(size, position, &mut sort),
            _ => self.each_finned(size, position, &mut sort),
        };
        // Siamese twins, on the same lines with other fins, count as finned if either is.
        others.retain(|other| caught.iter().any(|twin| twin.base == other.base));
        caught.append(&mut others);
        caught
    }

    fn slots(self, position: &Position, index: usize) -> Slots {
        position.slots(House::new(self.along, index), self.digit)
    }

    /// The crossing lines in which any of `indices` has a place.
    fn reach(self, position: &Position, indices: Slots) -> Slots {
        indices.iter().fold(Slots::EMPTY, |reach, index| reach | self.slots(position, index))
    }

    /// The lines that still have a choice, with their places outside `ignored`.
    fn confinement(self, position: &Position, ignored: Slots, most: usize) -> Confinement {
        let lines = (0..position.geometry().size()).map(|at| (at, self.slots(position, at)));
        let open = lines.filter(|(_, slots)| slots.len() >= 2);
        Confinement::new(open.map(|(at, slots)| (at, (slots - ignored).bits())), most)
    }

    fn each_plain(
        self,
        size: usize,
        position: &Position,
        visit: &mut dyn FnMut(Fish) -> Flow,
    ) -> Flow {
        let confinement = self.confinement(position, Slots::EMPTY, size);
        confinement.each(size, &mut |base, cover| {
            visit(Fish { lines: self, base, cover: Slots::from_bits(cover), fins: CellSet::EMPTY })
        })
    }

    /// A fish removes something only if a cover line passes through the box of its fins. So
    /// outside that box's chute, its places lie in fewer lines than its size.
    fn each_finned(
        self,
        size: usize,
        position: &Position,
        visit: &mut dyn FnMut(Fish) -> Flow,
    ) -> Flow {
        let geometry = position.geometry();
        for Chute { across: chute, along } in chutes(position.houses(), self.along, self.across) {
            self.confinement(position, chute, size - 1).each(size, &mut |base, outside| {
                let inside = self.reach(position, base) & chute;
                let covers = parts(inside).map(|part| part | Slots::from_bits(outside));
                for cover in covers.filter(|cover| cover.len() == size) {
                    let is_finned = |&at: &usize| !self.slots(position, at).is_subset(cover);
                    let finned: Slots = base.iter().filter(is_finned).collect();
                    let in_one_box = along.iter().any(|&lines| finned.is_subset(lines));
                    if in_one_box && !finned.is_empty() {
                        let fins = position.places(self.digit)
                            & cells(geometry, self.along, finned)
                            & cells(geometry, self.across, chute - cover);
                        visit(Fish { lines: self, base, cover, fins })?;
                    }
                }
                GO_ON
            })?;
        }
        GO_ON
    }
}

impl Fish {
    fn base_cells(self, geometry: Geometry) -> CellSet {
        cells(geometry, self.lines.along, self.base)
    }

    fn victims(self, position: &Position) -> CellSet {
        let geometry = position.geometry();
        let covered = cells(geometry, self.lines.across, self.cover) - self.base_cells(geometry);
        covered & position.places(self.lines.digit) & position.houses().common_peers(self.fins)
    }

    /// `None` if a line has nothing but fins.
    fn shape(self, position: &Position) -> Option<Shape> {
        if self.fins.is_empty() {
            return Some(Shape::Plain);
        }
        match self.base.iter().map(|at| (self.lines.slots(position, at) & self.cover).len()).min() {
            None | Some(0) => None,
            Some(1) => Some(Shape::Sashimi),
            Some(_) => Some(Shape::Finned),
        }
    }
}

impl Reason for Fish {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        let Lines { digit, along, across } = self.lines;
        let base = eureka.houses(houses(along, self.base));
        let cover = eureka.houses(houses(across, self.cover));
        let fish = format!("({}){base}\\{cover}", eureka.digits([digit]));
        match self.fins {
            CellSet::EMPTY => fish,
            fins => format!("{fish} = {}", eureka.end((digit, fins))),
        }
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let Self { lines: Lines { digit, along, across }, fins, .. } = *self;
        let geometry = telling.position.geometry();
        let base: Vec<House> = houses(along, self.base).collect();
        let cover: Vec<House> = houses(across, self.cover).collect();
        let body = telling.position.places(digit) & self.base_cells(geometry);
        say!(telling.summary, summary_on_digit, name = telling.name(), digit);
        let text = &mut telling.text;
        let in_rows = along == HouseKind::Row;
        let (lines, covers) = ((&base).role(Role::Base), (&cover).role(Role::Cover));
        if fins.is_empty() {
            say!(text, fish, lines, covers, digit, in_rows);
            text.conclude(telling.deduction);
        } else {
            let victims = telling.deduction.victim_cells();
            let (fins, victims) = (fins.role(Role::Extra), victims.role(Role::Eliminated));
            say!(text, fish_finned, lines, covers, digit, in_rows, fins, victims);
        }
        telling.drawing.houses(Role::Cover, cover).houses(Role::Base, base);
        telling.drawing.candidates(Role::Base, (body - fins).holding(digit));
        telling.drawing.candidates(Role::Extra, fins.holding(digit));
    }
}
