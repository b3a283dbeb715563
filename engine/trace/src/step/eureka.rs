//! Eureka notation, in which forums write a step on one line.
//!
//! ```text
//! XY-Wing: (1=2)r1c2 - (2=3)r1c5 - (3=1)r4c5 => r4c2<>1
//! ```

use super::truth::Truth;
use crate::grid::{Alphabet, Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind, Slots};
use crate::position::Position;

/// One side of a link: a digit that is in one of some cells.
pub type End = (Digit, CellSet);

/// Writes the parts of a line.
#[derive(Clone, Copy)]
pub struct Eureka<'a> {
    /// The position before the step.
    pub position: &'a Position,
    pub alphabet: Alphabet,
}

impl Eureka<'_> {
    /// `127`
    pub fn digits(self, digits: impl IntoIterator<Item = Digit>) -> String {
        let is_wide = self.alphabet == Alphabet::Numbers && self.position.geometry().size() > 9;
        let symbols: Vec<_> = digits.into_iter().map(|digit| self.alphabet.symbol(digit)).collect();
        symbols.join(if is_wide { "," } else { "" })
    }

    /// `258`, or `{2,5,12}` on a board whose lines may have two figures.
    fn numbers(self, indices: Slots) -> String {
        let numbers: Vec<_> = indices.iter().map(|index| (index + 1).to_string()).collect();
        if self.position.geometry().size() > 9 && numbers.len() > 1 {
            return format!("{{{}}}", numbers.join(","));
        }
        numbers.concat()
    }

    /// `r25b3`
    pub fn houses(self, houses: impl IntoIterator<Item = House>) -> String {
        let houses: Vec<House> = houses.into_iter().collect();
        let kinds = [(HouseKind::Row, 'r'), (HouseKind::Column, 'c'), (HouseKind::Box, 'b')];
        let of_kind = |(kind, letter)| {
            let own = houses.iter().filter(|house| house.kind == kind);
            let indices: Slots = own.map(|house| usize::from(house.index)).collect();
            (!indices.is_empty()).then(|| format!("{letter}{}", self.numbers(indices)))
        };
        kinds.into_iter().filter_map(of_kind).collect()
    }

    /// `r12c34`, or `b5p159` for places in a box, or else rectangles with `joiner` between.
    pub fn cells_with(self, cells: CellSet, joiner: &str) -> String {
        let geometry = self.position.geometry();
        let mut rectangles: Vec<(Slots, Slots)> = Vec::new();
        for (row, &house) in geometry.houses_of_kind(HouseKind::Row).iter().enumerate() {
            let own = (cells & geometry.cells_of(house)).iter();
            let columns: Slots = own.map(|cell| geometry.column_of(cell)).collect();
            match rectangles.iter_mut().find(|(_, known)| *known == columns) {
                Some((rows, _)) => rows.insert(row),
                None if columns.is_empty() => {}
                None => rectangles.push((Slots::of(row), columns)),
            }
        }
        let houses = self.position.houses();
        let block = houses.houses_holding(cells).find(|house| house.kind == HouseKind::Box);
        if let Some(block) = block.filter(|_| rectangles.len() > 1) {
            let places = cells.iter().map(|cell| houses.slot_of(cell, HouseKind::Box)).collect();
            return format!("{}p{}", self.houses([block]), self.numbers(places));
        }
        let name =
            |&(rows, columns): &_| format!("r{}c{}", self.numbers(rows), self.numbers(columns));
        rectangles.iter().map(name).collect::<Vec<_>>().join(joiner)
    }

    pub fn cells(self, cells: CellSet) -> String {
        self.cells_with(cells, ",")
    }

    pub fn cell(self, cell: Cell) -> String {
        self.position.geometry().cell_name(cell)
    }

    /// `(127)r1c123`: digits that go with all these cells.
    pub fn set(self, digits: DigitSet, cells: CellSet) -> String {
        format!("({}){}", self.digits(digits), self.cells(cells))
    }

    /// `(5)r1c23`: a digit that is in one of these cells.
    pub fn end(self, (digit, cells): End) -> String {
        format!("({}){}", self.digits([digit]), self.cells_with(cells, "|"))
    }

    pub fn candidate(self, Candidate { cell, digit }: Candidate) -> String {
        self.end((digit, CellSet::of(cell)))
    }

    /// `(1=264)r5c789`: without the digits `off`, the cells hold the others, of which `on` comes last.
    pub fn within(self, cells: CellSet, off: DigitSet, on: DigitSet) -> String {
        let between = self.position.digits_in(cells) - off - on;
        let rest = self.digits(between.iter().chain(on));
        format!("({}={rest}){}", self.digits(off), self.cells(cells))
    }

    /// A strong link in a cell or a house.
    pub fn link(self, off: End, on: End) -> String {
        if off.0 == on.0 {
            return format!("{} = {}", self.end(off), self.end(on));
        }
        self.within(on.1, DigitSet::of(off.0), DigitSet::of(on.0))
    }

    /// Strong links, with a weak one from each to the next. One within a cell is written `(1-4)r5c4`.
    pub fn chain(self, links: impl IntoIterator<Item = String>) -> String {
        let parts = |node: &str| {
            let (digit, place) = node.strip_prefix('(')?.split_once(')')?;
            (!digit.contains(['=', '-'])).then(|| (digit.to_owned(), place.to_owned()))
        };
        links.into_iter().fold(String::new(), |chain, link| {
            if chain.is_empty() {
                return link;
            }
            let ends = chain.rsplit_once(" = ").zip(link.split_once(" = "));
            let merged = ends.and_then(|((before, last), (first, after))| {
                let ((on, place), (off, next)) = (parts(last)?, parts(first)?);
                (place == next && on != off)
                    .then(|| format!("{before} = ({on}-{off}){place} = {after}"))
            });
            merged.unwrap_or_else(|| format!("{chain} - {link}"))
        })
    }

    /// `(4)r1c23 = (56)r2c4`: candidates of which one is true.
    pub fn options(self, candidates: &[Candidate]) -> String {
        let sets = by_cells(candidates).into_iter();
        let node = |(digits, cells): (DigitSet, CellSet)| {
            let digits: Vec<_> = digits.iter().map(|digit| self.digits([digit])).collect();
            format!("({}){}", digits.join("|"), self.cells_with(cells, "|"))
        };
        sets.map(node).collect::<Vec<_>>().join(" = ")
    }

    /// The plainest form of any argument: its cells with their digits, and its houses' digits.
    pub fn truths(self, truths: &[Truth]) -> String {
        let (mut cells, mut parts) = (CellSet::EMPTY, Vec::new());
        for truth in truths {
            if let Truth::Cell { cell } = *truth {
                cells.insert(cell);
            } else if let Truth::House { house, index, digit } = *truth {
                let house = self.houses([House { kind: house, index }]);
                parts.push(format!("({}){house}", self.digits([digit])));
            } else if !matches!(truth, Truth::Deadly { .. }) {
                let (scope, digit) = truth.scope(self.position.model());
                parts.push(match (truth, digit) {
                    (Truth::Clue { clue, .. }, _) => {
                        format!("{}[{}]", clue.key(), self.cells(scope))
                    }
                    (Truth::Neighbours { clue, .. }, _) => format!("{clue}[{}]", self.cells(scope)),
                    (_, Some(digit)) => format!("({}){}", self.digits([digit]), self.cells(scope)),
                    (_, None) => self.set(self.position.geometry().digits(), scope),
                });
            }
        }
        match self.position.digits_in(cells) {
            _ if cells.is_empty() => {}
            digits if digits.is_empty() => parts.push(self.cells(cells)),
            digits => parts.push(self.set(digits, cells)),
        }
        parts.join(", ")
    }

    /// `r3c8=2, r4c56<>17`
    pub fn conclusions(self, place: &[Candidate], eliminate: &[Candidate]) -> String {
        let placed =
            place.iter().map(|c| format!("{}={}", self.cell(c.cell), self.digits([c.digit])));
        let lost = |(digits, cells)| format!("{}<>{}", self.cells(cells), self.digits(digits));
        placed.chain(by_cells(eliminate).into_iter().map(lost)).collect::<Vec<_>>().join(", ")
    }
}

/// Candidates by digit, with the digits that have the same cells together.
fn by_cells(candidates: &[Candidate]) -> Vec<(DigitSet, CellSet)> {
    let mut sets: Vec<(DigitSet, CellSet)> = Vec::new();
    for digit in candidates.iter().map(|candidate| candidate.digit).collect::<DigitSet>() {
        let cells = candidates.iter().filter(|c| c.digit == digit).map(|c| c.cell).collect();
        match sets.iter_mut().find(|(_, known)| *known == cells) {
            Some((digits, _)) => digits.insert(digit),
            None => sets.push((DigitSet::of(digit), cells)),
        }
    }
    sets
}
