//! Cutting an argument down to the lines that its clash needs.

use super::line::{Clash, Line, length, supposed};
use super::net::Net;
use crate::grid::{Candidate, CellSet, DigitSet, MAX_CELLS};
use crate::techniques::variants::marks::Marks;

/// Trying to do without each line takes time that grows with the square of their number.
const MOST_LINES_POLISHED: usize = 600;

/// By cell, the digits whose absence matters.
pub(super) struct Needs([DigitSet; MAX_CELLS]);

impl Needs {
    pub const NONE: Self = Self([DigitSet::EMPTY; MAX_CELLS]);

    fn add(&mut self, cells: CellSet, digits: DigitSet) {
        cells.iter().for_each(|cell| self.0[cell.index()] |= digits);
    }

    pub fn has(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.0[cell.index()].contains(digit)
    }
}

impl Net<'_> {
    /// Adds what a line looks at.
    pub fn note_needs(&self, line: &Line, needs: &mut Needs) {
        let all = self.fitter.model.geometry().digits();
        match *line {
            Line::Suppose(_) => {}
            Line::Naked(Candidate { cell, .. }) | Line::Clash(Clash::Cell(cell)) => {
                needs.add(CellSet::of(cell), all)
            }
            Line::Hidden(unit, Candidate { digit, .. })
            | Line::Pointing(unit, digit)
            | Line::Clash(Clash::Unit(unit, digit)) => {
                needs.add(self.units[unit].cells, DigitSet::of(digit))
            }
            Line::Narrow(premise, _)
            | Line::Required(premise, _)
            | Line::Clash(Clash::Premise(premise)) => {
                needs.add(self.premises[premise].cells, all);
            }
            Line::Refuted(ref inner) => inner.iter().for_each(|line| self.note_needs(line, needs)),
        }
    }

    /// Keeps the lines that remove something which a later line looks at.
    pub fn slice(&mut self, lines: Vec<Line>, start: &Marks) -> Vec<Line> {
        let (mut marks, mut losses) = (start.clone(), Vec::new());
        for line in &lines {
            let before = marks.clone();
            let changed = self.apply(line, &mut marks).unwrap_or_default();
            losses.push(before.lost(&marks, changed).collect::<Vec<_>>());
        }
        let (mut needs, mut kept) = (Needs::NONE, Vec::new());
        for (line, lost) in lines.iter().zip(losses).rev() {
            if matches!(line, Line::Suppose(_) | Line::Clash(_))
                || lost.iter().any(|&c| needs.has(c))
            {
                self.note_needs(line, &mut needs);
                kept.push(line.clone());
            }
        }
        kept.reverse();
        if self.holds(&kept, start) { kept } else { lines }
    }

    /// Drops every line, and every cell of a narrowing, that the argument holds without.
    pub fn polish(&mut self, lines: &mut Vec<Line>, start: &Marks) {
        let is_short = length(lines) <= MOST_LINES_POLISHED;
        let mut states = self.states(lines, start);
        for at in (1..lines.len() - 1).rev() {
            let is_worth_trying = is_short || matches!(lines[at], Line::Refuted(_));
            if is_worth_trying && self.holds(&lines[at + 1..], &states[at]) {
                lines.remove(at);
            } else if let (&Line::Narrow(premise, mut cells), true) = (&lines[at], is_short) {
                for cell in cells {
                    lines[at] = Line::Narrow(premise, cells.without(cell));
                    if self.holds(&lines[at..], &states[at]) {
                        cells.remove(cell);
                    }
                }
                lines[at] = Line::Narrow(premise, cells);
            }
        }
        states = self.states(lines, start);
        for (line, before) in lines.iter_mut().zip(&states) {
            if let Line::Refuted(inner) = line {
                self.polish(inner, before);
            }
        }
    }

    /// The argument of `old`, made from other marks with the same suppositions.
    pub fn argue_again(&mut self, old: &[Line], start: &Marks) -> Option<Vec<Line>> {
        let is_open = |marks: &Marks, c: Candidate| {
            marks.open.contains(c.cell) && marks[c.cell].contains(c.digit)
        };
        let victim = Some(supposed(old)).filter(|&victim| is_open(start, victim))?;
        if self.holds(old, start) {
            return Some(self.slice(old.to_vec(), start));
        }
        let (mut marks, mut lines) = (start.clone(), Vec::new());
        let mut has_failed = self.suppose(victim, &mut marks, &mut lines);
        for line in old {
            if let (Line::Refuted(inner), false) = (line, has_failed)
                && let Some(inner) = self.argue_again(inner, &marks)
            {
                has_failed = self.deny(inner, &mut marks, &mut lines);
            }
        }
        let mut lines = has_failed.then(|| self.slice(lines, start))?;
        self.polish(&mut lines, start);
        Some(lines)
    }

    /// The marks before each line.
    fn states(&mut self, lines: &[Line], start: &Marks) -> Vec<Marks> {
        let mut marks = start.clone();
        let before = |line| {
            let before = marks.clone();
            self.apply(line, &mut marks);
            before
        };
        lines.iter().map(before).collect()
    }
}
