//! Remote pair: along cells that have the same two candidates, the two digits alternate.

use super::cluster::Cluster;
use super::frames::suppose_candidate;
use crate::catalogue::Technique;
use crate::grid::{Candidate, Cell, CellSet, Digit};
use crate::position::Position;
use crate::prose::{Prose, message, say};
use crate::step::{Deduction, Drawing, Eureka, LinkKind, Reason, Role, Telling, Truth};
use crate::techniques::{Findings, Flow};

/// Two such cells are a naked pair, and the ends of three hold the same digit.
const FEWEST_CELLS: usize = 4;

pub(super) fn remote_pairs(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let layout = position.houses();
    let bivalue = position.cells_with(2);
    let mut steps = Vec::new();
    for start in bivalue {
        let Some((a, b)) = position.candidates(start).pair() else { continue };
        let alike = bivalue & position.places(a) & position.places(b);
        if alike.len() < FEWEST_CELLS {
            continue;
        }
        findings.budget.spend(alike.len() as u64)?;
        let cluster = Cluster::grow(start, &|cell| layout.peers(cell) & alike);
        for end in cluster.colors[1].iter().filter(|&end| end > start && !layout.sees(start, end)) {
            let path = cluster.path_to(end);
            let seen = layout.peers(start) & layout.peers(end);
            let victims = [a, b].map(|digit| (seen & position.places(digit)).holding(digit));
            let cells: Vec<Cell> =
                [start].into_iter().chain(path.links.iter().map(|l| l.1)).collect();
            let truths: Vec<Truth> = cells.iter().copied().map(Truth::cell).collect();
            let step =
                Deduction::new(Technique::RemotePair, truths, RemotePair { cells, digits: [a, b] });
            steps.push(step.eliminating(victims.into_iter().flatten()));
        }
    }
    findings.report_easiest_first(steps)
}

struct RemotePair {
    /// An even number of cells, each seeing the next.
    cells: Vec<Cell>,
    digits: [Digit; 2],
}

impl Reason for RemotePair {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        let link = |at: usize, turn: usize| {
            let end = |turn: usize| (self.digits[(at + turn) % 2], CellSet::of(self.cells[at]));
            eureka.link(end(turn), end(turn + 1))
        };
        [0, 1].map(|turn| eureka.chain((0..self.cells.len()).map(|at| link(at, turn)))).join(", ")
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let [a, b] = self.digits;
        say!(telling.summary, remote_pair_summary, a, b);
        say!(telling.text, remote_pair, cells = &self.cells, a, b);
        self.say_ends(&mut telling.text);
        telling.text.conclude(telling.deduction);
        for (at, &cell) in self.cells.iter().enumerate() {
            telling.drawing.cells([Role::Base, Role::Alternate][at % 2], [cell]);
            self.draw_link(&mut telling.drawing, at);
        }
        self.add_frames(telling);
    }
}

impl RemotePair {
    fn ends(&self) -> [Cell; 2] {
        [self.cells[0], self.cells[self.cells.len() - 1]]
    }

    fn say_ends(&self, prose: &mut Prose) {
        let ([first, last], [a, b]) = (self.ends(), self.digits);
        say!(prose, remote_pair_ends, first as Base, last as Alternate, a, b);
    }

    /// The digit of the cell `at`, if the first cell holds the first digit; and its other digit.
    fn supposed(&self, at: usize) -> [Candidate; 2] {
        [at, at + 1].map(|turn| Candidate::new(self.cells[at], self.digits[turn % 2]))
    }

    fn draw_link(&self, drawing: &mut Drawing, at: usize) {
        let [on, off] = self.supposed(at);
        if at > 0 {
            drawing.arrow(LinkKind::Weak, &[self.supposed(at - 1)[0]], &[off]);
        }
        drawing.arrow(LinkKind::Strong, &[off], &[on]);
        drawing.candidates(Role::Off, [off]).candidates(Role::On, [on]);
    }

    fn add_frames(&self, telling: &mut Telling<'_>) {
        suppose_candidate(telling, 1, self.supposed(0)[0]);
        for at in 1..self.cells.len() {
            let [on, off] = self.supposed(at).map(|it| it.digit);
            let next = message!(remote_pair_next, cell as On = self.cells[at], off, on);
            self.draw_link(telling.frame_saying(1, next), at);
        }
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        let [first, last] = self.ends();
        say!(prose, remote_pair_swapped, first as Base, other = self.digits[1]);
        self.say_ends(&mut prose);
        drawing.cells(Role::Base, CellSet::of(first)).cells(Role::Alternate, CellSet::of(last));
        telling.frame(0, prose, drawing);
        telling.add_conclusion();
    }
}
