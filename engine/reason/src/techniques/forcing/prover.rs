//! Following a supposition to a clash, and cutting the trail down to the inferences that it needs.

use crate::grid::{CandidateId, Slots};
use crate::implications::{CELL, Cite, Derivation, Implications, Inference};
use crate::position::Position;
use crate::premises::Net;

/// Builds arguments on a position. Its two propagators write on one trail: the board follows houses
/// and peers, and the net, if there is one, everything else.
pub(crate) struct Prover<'a> {
    pub(super) position: &'a Position,
    pub(super) board: Implications<'a>,
    pub(super) net: Option<Net<'a>>,
    /// The inner arguments that [`Inference::Refuted`] numbers.
    inner: Vec<Derivation>,
    /// By place in the trail, the last weighing that counted it.
    weighed: Vec<u32>,
    weighing: u32,
    stack: Vec<usize>,
}

impl<'a> Prover<'a> {
    /// One that knows only houses and peers.
    pub fn new(position: &'a Position) -> Self {
        Self::with(position, None)
    }

    pub(super) fn with(position: &'a Position, net: Option<Net<'a>>) -> Self {
        let board = Implications::new(position);
        let weighed = vec![0; 2 * board.cover.mark_count()];
        Self { position, board, net, inner: Vec::new(), weighed, weighing: 0, stack: Vec::new() }
    }

    /// The work done since this was last asked.
    pub fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.board.work) + self.net.as_mut().map_or(0, Net::take_work)
    }

    /// Makes every inference that follows from the offs at `since` onwards, up to a clash.
    #[inline]
    pub(super) fn follow(&mut self, mut since: usize) -> Option<Inference> {
        self.net.iter_mut().for_each(Net::rest);
        loop {
            if let Some(truth) = self.board.follow_patterns(since) {
                return Some(Inference::Clash(truth));
            }
            let net = self.net.as_mut()?;
            net.stir(&self.board, since);
            since = self.board.offs().len();
            let cite = net.next(&self.board)?.cite()?;
            if let broken @ Some(_) = net.carry_out(&mut self.board, cite) {
                return broken;
            }
        }
    }

    /// Turns off the mark that `argument` supposes.
    pub(super) fn refute(&mut self, mark: CandidateId, argument: Derivation) {
        // Numbering by place in the trail lets a restored board reuse the entries.
        let number = self.board.trail().len();
        if self.inner.len() <= number {
            self.inner.resize(number + 1, Derivation::default());
        }
        self.inner[number] = argument;
        self.board.apply(Inference::Refuted(mark, number as u32));
    }

    /// The argument for a clash, with its lines from `base` in the trail onwards.
    pub(super) fn clash(&mut self, clash: Inference, base: usize) -> Derivation {
        let mut end = Derivation { lines: vec![clash], premises: Vec::new() };
        self.add_premises(&end.lines, &mut end.premises);
        self.lead_up_to(end, base)
    }

    /// The lines of the trail that turn these marks off.
    pub(super) fn ruling_out(&mut self, marks: &[CandidateId]) -> Vec<Inference> {
        self.lead_up_to(Derivation { lines: Vec::new(), premises: marks.to_vec() }, 0).lines
    }

    /// Puts before `end` the lines that it needs from `base` in the trail onwards.
    ///
    /// Going backwards, a line is needed if it is the first to rule out a premise. It then stands
    /// for every premise that it rules out, which may spare earlier lines.
    pub(super) fn lead_up_to(&mut self, end: Derivation, base: usize) -> Derivation {
        let (cover, Derivation { mut lines, mut premises }) = (self.board.cover, end);
        lines.reverse();
        while let Some(at) = premises.iter().map(|&off| self.board.cause(off)).max()
            && at >= base
        {
            let mut line = self.board.trail()[at];
            if let Inference::Struck(cite, cell, _) = line {
                let needed = premises.iter().filter(|&&off| line.rules_out(cover, off));
                let lost = needed.fold(Slots::EMPTY, |all, &off| all | cover.seats(off)[CELL].slot);
                line = Inference::Struck(cite, cell, lost);
            }
            premises.retain(|&off| !line.rules_out(cover, off));
            lines.push(line);
            self.add_premises(&lines, &mut premises);
            if let Inference::Refuted(_, number) = line {
                lines.extend(self.inner[number as usize].lines.iter().rev());
                premises.extend(&self.inner[number as usize].premises);
            }
        }
        lines.reverse();
        premises.sort();
        premises.dedup();
        self.board.work += lines.len() as u64;
        Derivation { lines, premises }
    }

    /// Adds the premises of the last of `lines`, which run backwards.
    #[inline]
    fn add_premises(&mut self, lines: &[Inference], premises: &mut Vec<CandidateId>) {
        let (board, line) = (&self.board, &lines[lines.len() - 1]);
        let Some((cite, net)) = line.cite().zip(self.net.as_mut()) else {
            return board.for_each_premise(line, |off| premises.push(off));
        };
        // The lines of one look are told as one, so none may stand for another's premises.
        if premises.iter().all(|&off| board.cause(off) < cite.seen.into()) {
            let count = lines.iter().rev().take_while(|line| line.cite() == Some(cite)).count();
            net.add_needs(board, cite, &lines[lines.len() - count..], premises);
        }
    }

    /// The weight of the lines in the trail that lead to `end`; inner arguments are not entered.
    #[inline]
    pub(super) fn weigh(
        &mut self,
        end: &Inference,
        weight: impl Fn(usize, &Inference) -> u32,
    ) -> u32 {
        self.stack_causes(end);
        self.weigh_stack(weight)
    }

    /// The lines of an argument, and those in the trail that lead to its premises.
    pub(super) fn full_length(&mut self, argument: &Derivation) -> usize {
        self.stack.extend(argument.premises.iter().map(|&off| self.board.cause(off)));
        argument.lines.len() + self.weigh_stack(|_, _| 1) as usize
    }

    #[inline]
    fn weigh_stack(&mut self, weight: impl Fn(usize, &Inference) -> u32) -> u32 {
        self.weighing += 1;
        let mut total = 0;
        while let Some(at) = self.stack.pop() {
            if std::mem::replace(&mut self.weighed[at], self.weighing) != self.weighing {
                let line = self.board.trail()[at];
                total += weight(at, &line);
                self.stack_causes(&line);
            }
        }
        total
    }

    /// The innermost loop of shortening, where a call costs as much as the work.
    #[inline(always)]
    fn stack_causes(&mut self, line: &Inference) {
        if let Some(cite) = line.cite() {
            return self.stack_losses(cite);
        }
        self.board.for_each_premise(line, |off| self.stack.push(self.board.cause(off)));
    }

    /// For a source this takes all that it had lost, which is quicker than finding what it needs.
    #[inline(never)]
    fn stack_losses(&mut self, cite: Cite) {
        let losses = self.net.iter().flat_map(|net| net.losses(&self.board, cite));
        self.stack.extend(losses.map(|off| self.board.cause(off)));
    }
}
