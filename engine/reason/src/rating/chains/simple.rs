//! Cycles and forcing chains that never branch.
//!
//! From each mark, supposed off, strong and weak links are followed in turn. Where that turns a
//! mark on, their common rivals go: by a cycle if the two are rivals, or else by a forcing chain,
//! which has two more nodes.

use super::lowest::Lowest;
use crate::catalogue::Technique;
use crate::grid::CandidateId;
use crate::implications::{CELL, Implications, Seat, is_two};

/// The links that one kind of chain may use, as ranges of a mark's seats, and where it starts.
struct Kind {
    technique: Technique,
    strong: std::ops::Range<usize>,
    weak: std::ops::Range<usize>,
    cycle: u8,
    forcing: u8,
}

const KINDS: [Kind; 3] = [
    Kind { technique: Technique::XChain, strong: 1..4, weak: 1..4, cycle: 65, forcing: 66 },
    Kind { technique: Technique::XyChain, strong: 0..1, weak: 1..4, cycle: 65, forcing: 70 },
    Kind { technique: Technique::Aic, strong: 0..4, weak: 0..4, cycle: 70, forcing: 70 },
];

pub(super) fn find(board: &mut Implications<'_>, lowest: &mut Lowest) {
    let marks = board.open_marks();
    let count = board.cover.mark_count();
    for kind in &KINDS {
        let strong = Links::new(board, &marks, &kind.strong, true);
        let weak = Links::new(board, &marks, &kind.weak, false);
        let mut walk =
            Walk { board, kind, strong, weak, seen: vec![Seen::default(); count], work: 0 };
        let mut ons = Vec::new();
        marks.iter().for_each(|&start| walk.from(start, &mut ons, lowest));
        board.work += walk.work;
    }
}

/// The marks that each mark is linked to.
struct Links {
    ranges: Vec<(u32, u32)>,
    targets: Vec<CandidateId>,
}

impl Links {
    fn new(
        board: &Implications<'_>,
        marks: &[CandidateId],
        seats: &std::ops::Range<usize>,
        strong: bool,
    ) -> Self {
        let mut ranges = vec![(0, 0); board.cover.mark_count()];
        let mut targets = Vec::with_capacity(8 * marks.len());
        for &mark in marks {
            let first = targets.len() as u32;
            for &Seat { truth, slot } in &board.cover.seats(mark)[seats.clone()] {
                if !strong || is_two(board.left(truth)) {
                    targets.extend(board.cover.members(truth, board.left(truth) - slot));
                }
            }
            ranges[mark.index()] = (first, targets.len() as u32);
        }
        Self { ranges, targets }
    }

    fn of(&self, mark: CandidateId) -> &[CandidateId] {
        let (first, end) = self.ranges[mark.index()];
        &self.targets[first as usize..end as usize]
    }
}

/// The last start from which a mark was turned on, was turned off, and was a rival.
#[derive(Clone, Copy, Default)]
struct Seen {
    on: u16,
    off: u16,
    rival: u16,
}

struct Walk<'a> {
    board: &'a Implications<'a>,
    kind: &'a Kind,
    strong: Links,
    weak: Links,
    seen: Vec<Seen>,
    work: u64,
}

impl Walk<'_> {
    fn from(&mut self, start: CandidateId, ons: &mut Vec<CandidateId>, lowest: &mut Lowest) {
        let stamp = start.index() as u16 + 1;
        self.weak.of(start).iter().for_each(|rival| self.seen[rival.index()].rival = stamp);
        self.seen[start.index()].on = stamp;
        self.seen[start.index()].off = stamp;
        ons.clear();
        ons.extend(self.strong.of(start));
        let (mut done, mut nodes) = (0, 2);
        while done < ons.len() && nodes <= lowest.limit(self.kind.cycle) {
            for at in std::mem::replace(&mut done, ons.len())..ons.len() {
                self.extend(ons[at], stamp, nodes, ons, lowest);
            }
            nodes += 2;
        }
        self.work += 2 * done as u64;
    }

    /// Follows the weak links of a mark that is on after a path of so many nodes.
    fn extend(
        &mut self,
        on: CandidateId,
        stamp: u16,
        nodes: u32,
        ons: &mut Vec<CandidateId>,
        lowest: &mut Lowest,
    ) {
        let closes = self.seen[on.index()].rival == stamp;
        for &off in self.weak.of(on) {
            let seen = &mut self.seen[off.index()];
            if seen.rival == stamp {
                let Kind { technique, cycle, forcing, .. } = *self.kind;
                let cell = |mark| self.board.cover.seats(mark)[CELL].truth;
                if closes && cell(on) != cell(off) {
                    lowest.add(technique, cycle, nodes, off);
                } else {
                    lowest.add(technique, forcing, nodes + 2, off);
                }
            }
            if std::mem::replace(&mut seen.off, stamp) != stamp {
                for &next in self.strong.of(off) {
                    if next != on
                        && std::mem::replace(&mut self.seen[next.index()].on, stamp) != stamp
                    {
                        ons.push(next);
                    }
                }
            }
        }
    }
}
