//! The few steps that carry a path: its break-in, and the hard ones from which the most follows.

use std::cmp::Reverse;

use super::brisk::distance;
use crate::catalogue::Technique;
use crate::position::Position;
use crate::prose::{Prose, Voice, say};
use crate::step::{Deduction, Truth};
use crate::techniques::forcing::is_refutation;
use crate::trace::Idea;

const MOST_IDEAS: usize = 5;
/// In tenths: a step rated no higher than the first is routine, and none counts for more than the
/// second, since a long chain is less of an idea than its rating says.
const HARDNESS: [u8; 2] = [20, 45];
/// A step that is worth less than this part of the best is not among them.
const LEAST_SHARE: usize = 6;
/// A longer conclusion is left for the step itself to give.
const MOST_WORDS: usize = 9;

struct KeyMove<'a> {
    at: usize,
    step: &'a Deduction,
    before: Position,
}

impl KeyMove<'_> {
    fn hardness(&self) -> usize {
        let [least, most] = HARDNESS;
        let rating = self.step.rating.filter(|_| !self.step.reason.is_bookkeeping());
        usize::from(rating.unwrap_or_default().tenths().clamp(least + 1, most) - least)
    }

    /// Whether a solver of variants makes it in passing: a pair, an intersection, or what one clue
    /// or group says by itself.
    fn is_routine(&self) -> bool {
        use Technique::*;
        let technique = self.step.technique;
        matches!(technique, ClueLimit | CageCombination | RequiredDigit | LeastAndMost)
            || matches!(technique, GroupSingle | GroupPointing | Pointing | Claiming)
            || matches!(technique, NakedPair | HiddenPair)
    }

    /// Whether it is the same technique on the same kind of clue.
    fn is_like(&self, other: &Self) -> bool {
        let rule = |step: &Deduction| {
            step.truths.iter().find_map(|truth| match truth {
                Truth::Clue { clue, .. } => Some(*clue),
                _ => None,
            })
        };
        self.step.technique == other.step.technique && rule(self.step) == rule(other.step)
    }

    fn idea(&self, voice: Voice) -> Idea {
        let blank = Prose::under(self.before.model(), voice);
        let is_short = |fact: &_| {
            let mut prose = blank.blank();
            prose.say(fact);
            prose.as_str().split(' ').count() <= MOST_WORDS
        };
        // A chain's summary has named its victims, so only what is left of their cell can be news.
        let (gone, cell) = (self.step.eliminate.len(), self.step.victim_cells().single());
        let is_news = !is_refutation(self.step)
            || cell.is_some_and(|cell| self.before.candidates(cell).len() <= 2 * gone);
        let fact =
            self.step.facts(Some(&self.before)).into_iter().find(is_short).filter(|_| is_news);
        let (summary, mut prose) = (self.step.to_step(&self.before, voice).summary, blank.blank());
        say!(prose, idea, summary, fact);
        Idea { step: self.at, text: prose.into_text() }
    }
}

/// In the order of the `steps`, which begin at `start`.
pub(super) fn ideas(start: &Position, steps: &[Deduction], voice: Voice) -> Vec<Idea> {
    let (mut end, mut moves) = (start.clone(), Vec::new());
    for (at, step) in steps.iter().enumerate() {
        if step.rating.is_some() && !step.technique.is_single() {
            moves.push(KeyMove { at, step, before: end.clone() });
        }
        step.apply(&mut end);
    }
    let is_variant = !start.model().is_classic();
    if moves.len() > MOST_IDEAS || is_variant && !moves.is_empty() {
        let chosen = choose(&moves, &end, is_variant);
        moves.retain(|it| chosen.contains(&it.at));
    }
    moves.iter().map(|it| it.idea(voice)).collect()
}

fn choose(moves: &[KeyMove<'_>], end: &Position, is_variant: bool) -> Vec<usize> {
    let worth = |at: usize| {
        // Bookkeeping counts towards the move that led to it.
        let is_routine = |at: usize| {
            moves[at].step.reason.is_bookkeeping() || is_variant && moves[at].is_routine()
        };
        let next = (at + 1..moves.len()).find(|&next| is_routine(at) || !is_routine(next));
        let after = next.map_or(end, |next| &moves[next].before);
        moves[at].hardness() * (4 + (distance(&moves[at].before) - distance(after)).isqrt())
    };
    // The break-in is the hardest move before a digit comes of any.
    let is_opening = |&at: &usize| moves[at].before.grid() == moves[0].before.grid();
    let opening = (0..moves.len()).take_while(is_opening);
    let is_idea = |&at: &usize| !is_variant || !moves[at].is_routine();
    let hardest = opening.min_by_key(|at| Reverse((is_idea(at), moves[*at].hardness())));
    // Where that is routine, it is the first idea, if most of the board is still empty by then.
    let empty = |at: usize| moves[at].before.empty_cells().len();
    let early = (0..moves.len()).find(is_idea).filter(|&at| 4 * empty(at) >= 3 * empty(0));
    let mut chosen = Vec::from_iter(hardest.filter(is_idea).or(early).or(hardest));
    // Routine moves stand in only where there is nothing else, and each kind of them once.
    let has_ideas = (0..moves.len()).any(|at| is_idea(&at));
    let entrants = Vec::from_iter((0..moves.len()).filter(|at| is_idea(at) || !has_ideas));
    let best = entrants.iter().map(|&at| worth(at)).max().unwrap_or(0);
    while chosen.len() < MOST_IDEAS {
        // An idea is worth less each time that it comes again.
        let repeats =
            |at: usize| chosen.iter().filter(|&&it| moves[it].is_like(&moves[at])).count();
        let rest = entrants.iter().copied().filter(|at| !chosen.contains(at));
        let rest = rest.filter(|&at| has_ideas || repeats(at) == 0);
        let next = rest.map(|at| (worth(at) >> repeats(at), Reverse(at))).max();
        let Some((_, Reverse(at))) = next.filter(|next| LEAST_SHARE * next.0 >= best) else {
            break;
        };
        chosen.push(at);
    }
    chosen.into_iter().map(|at| moves[at].at).collect()
}
