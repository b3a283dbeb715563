//! Cutting a trail down to the inferences that its clash needs.

use super::board::Implications;
use super::cover::TruthId;
use super::inference::Inference;
use crate::grid::CandidateId;
use crate::position::Position;

/// Lines that end in a clash. An inner argument runs from its `Suppose` to its `Refuted`.
#[derive(Clone, Default)]
pub(crate) struct Argument {
    pub lines: Vec<Inference>,
    /// The marks that it takes to be off already.
    pub premises: Vec<CandidateId>,
}

impl Argument {
    /// The mark that a whole argument is against.
    pub fn supposed(&self) -> CandidateId {
        self.lines[0].placed().unwrap_or_default()
    }

    /// In a position with no solution the clash may not need the outermost supposition. The first
    /// inner argument then stands on its own.
    pub fn standalone(mut self) -> Self {
        let supposed = self.supposed();
        let closes = |line: &Inference| matches!(*line, Inference::Refuted(m, _) if m == supposed);
        self.lines.truncate(self.lines.iter().position(closes).unwrap_or(usize::MAX));
        self
    }
}

/// Builds arguments on a board under suppositions.
pub(crate) struct Prover {
    pub board: Implications,
    /// The inner arguments that [`Inference::Refuted`] numbers.
    inner: Vec<Argument>,
    /// By place in the trail, the last weighing that counted it.
    weighed: Vec<u32>,
    weighing: u32,
    stack: Vec<usize>,
}

impl Prover {
    pub fn new(position: &Position) -> Self {
        let board = Implications::new(position);
        let weighed = vec![0; 2 * board.cover.mark_count()];
        Self { board, inner: Vec::new(), weighed, weighing: 0, stack: Vec::new() }
    }

    /// Turns off the mark that `argument` supposes.
    pub fn refute(&mut self, mark: CandidateId, argument: Argument) {
        // Numbering by place in the trail lets a restored board reuse the entries.
        let number = self.board.trail().len();
        if self.inner.len() <= number {
            self.inner.resize(number + 1, Argument::default());
        }
        self.inner[number] = argument;
        self.board.apply(Inference::Refuted(mark, number as u32));
    }

    /// The argument that `truth` has run out, with its lines from `base` in the trail onwards.
    pub fn clash(&mut self, truth: TruthId, base: usize) -> Argument {
        let mut end = Argument { lines: vec![Inference::Clash(truth)], premises: Vec::new() };
        self.board.for_each_premise(&end.lines[0], |off| end.premises.push(off));
        self.lead_up_to(end, base)
    }

    /// Puts before `end` the lines that it needs from `base` in the trail onwards.
    ///
    /// Going backwards, a line is needed if it is the first to rule out a premise. It then stands
    /// for every premise that it rules out, which may spare earlier lines.
    pub fn lead_up_to(&mut self, end: Argument, base: usize) -> Argument {
        let (board, Argument { mut lines, mut premises }) = (&self.board, end);
        lines.reverse();
        while let Some(at) = premises.iter().map(|&off| board.cause(off)).max()
            && at >= base
        {
            let line = board.trail()[at];
            premises.retain(|&off| !line.rules_out(board.cover, off));
            lines.push(line);
            board.for_each_premise(&line, |off| premises.push(off));
            if let Inference::Refuted(_, number) = line {
                lines.extend(self.inner[number as usize].lines.iter().rev());
                premises.extend(&self.inner[number as usize].premises);
            }
        }
        lines.reverse();
        premises.sort();
        premises.dedup();
        self.board.work += lines.len() as u64;
        Argument { lines, premises }
    }

    /// The weight of the lines in the trail that lead to `end`; inner arguments are not entered.
    #[inline]
    pub fn weigh(&mut self, end: &Inference, weight: impl Fn(usize, &Inference) -> u32) -> u32 {
        self.board.for_each_premise(end, |off| self.stack.push(self.board.cause(off)));
        self.weigh_stack(weight)
    }

    /// The lines of an argument, and those in the trail that lead to its premises.
    pub fn full_length(&mut self, argument: &Argument) -> usize {
        self.stack.extend(argument.premises.iter().map(|&off| self.board.cause(off)));
        argument.lines.len() + self.weigh_stack(|_, _| 1) as usize
    }

    #[inline]
    fn weigh_stack(&mut self, weight: impl Fn(usize, &Inference) -> u32) -> u32 {
        self.weighing += 1;
        let mut total = 0;
        while let Some(at) = self.stack.pop() {
            if std::mem::replace(&mut self.weighed[at], self.weighing) != self.weighing {
                let line = &self.board.trail()[at];
                total += weight(at, line);
                self.board.for_each_premise(line, |off| self.stack.push(self.board.cause(off)));
            }
        }
        total
    }
}
