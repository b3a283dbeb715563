use std::collections::BTreeSet;

use crate::catalogue::Technique::{self, *};
use crate::grid::{Candidate, Cell, Digit, Geometry, Grid, House};
use crate::kernel::solutions;
use crate::logic::{Logic, LogicOptions};
use crate::position::Position;
use crate::prose::{Language, Voice};
use crate::rules::{Model, Rule};
use crate::step::{Deduction, Frame, Role, Step, Truth};
use crate::techniques::{Budget, Findings};
use crate::testing::{assert_sound, puzzle, sample, walk};
use crate::trace::{Ending, Stop};

/// What a reader knows under one supposition, from the drawings alone.
#[derive(Clone, Default)]
struct Known {
    supposed: Option<Candidate>,
    off: Vec<Candidate>,
    /// Each entry is one or two lists of candidates, of each of which one holds.
    facts: Vec<Vec<Vec<Candidate>>>,
}

struct Reader<'a> {
    position: &'a Position,
    step: &'a Step,
    /// By depth.
    known: Vec<Known>,
    used: BTreeSet<&'a Truth>,
    has_clashed: bool,
}

fn marked(frame: &Frame, role: Role) -> Vec<Candidate> {
    let marks = frame.drawing.candidates.iter().filter(|mark| mark.role == role);
    marks.map(|mark| Candidate::new(mark.cell, mark.digit)).collect()
}

impl Reader<'_> {
    fn are_rivals(&self, a: Candidate, b: Candidate) -> bool {
        let sees = self.position.houses().sees(a.cell, b.cell);
        if a.digit == b.digit { sees } else { a.cell == b.cell }
    }

    /// Whether every way to meet a fact holds a rival of `off`.
    fn rules_out(&self, fact: &[Vec<Candidate>], off: Candidate) -> bool {
        let ways = fact[0].iter().flat_map(|&a| fact[fact.len() - 1].iter().map(move |&b| (a, b)));
        let mut ways = ways.filter(|&(a, b)| !self.are_rivals(a, b));
        ways.all(|(a, b)| self.are_rivals(a, off) || self.are_rivals(b, off))
    }

    /// The step's truths that the frame's offs leave with nothing but `kept`.
    fn narrowed_to(&mut self, kept: &[Candidate], off: &[Candidate]) -> Vec<Vec<Candidate>> {
        let mut narrowed = Vec::new();
        for truth in &self.step.truths {
            let mut left: Vec<_> = match *truth {
                Truth::Cell { cell } => self.position.candidates(cell).in_cell(cell).collect(),
                Truth::House { house, index, digit } => {
                    let house = House { kind: house, index };
                    self.position.places_in(house, digit).holding(digit).collect()
                }
                _ => panic!("a forcing chain rests on cells and houses alone"),
            };
            left.retain(|candidate| !off.contains(candidate));
            if left.iter().all(|c| kept.contains(c)) && left.is_empty() == kept.is_empty() {
                self.used.insert(truth);
                narrowed.push(left);
            }
        }
        narrowed
    }

    fn read(&mut self, frame: &Frame) {
        let (depth, off) = (usize::from(frame.depth), marked(frame, Role::Off));
        let closed = self.known.get(depth + 1).and_then(|known| known.supposed);
        self.known.truncate(depth + usize::from(!frame.supposes));
        let mut known =
            if frame.supposes { self.known[depth - 1].clone() } else { self.known.remove(depth) };
        if std::mem::take(&mut self.has_clashed) {
            let concluded = [off.clone(), marked(frame, Role::Eliminated)].concat();
            assert_eq!(concluded, [closed.unwrap()], "{}", frame.text);
            known.off.extend(concluded);
        }
        if frame.supposes {
            known.supposed = marked(frame, Role::Supposed).pop();
            known.facts.push(vec![vec![known.supposed.unwrap()]]);
        }
        let is_off = |known: &Known, reader: &Self, c: &Candidate| {
            known.off.contains(c) || known.facts.iter().any(|fact| reader.rules_out(fact, *c))
        };
        let premises: Vec<_> = off.iter().copied().filter(|c| is_off(&known, self, c)).collect();
        let kept = [marked(frame, Role::On), marked(frame, Role::Base)].concat();
        let roles = frame.drawing.cells.iter().map(|mark| mark.role);
        self.has_clashed =
            roles.chain(frame.drawing.houses.iter().map(|m| m.role)).any(|r| r == Role::Clash);
        if self.has_clashed || !kept.is_empty() {
            let narrowed = self.narrowed_to(&kept, &premises);
            assert!(!narrowed.is_empty(), "no truth is behind {:?}", frame.text);
            for first in narrowed.iter().filter(|_| !self.has_clashed) {
                known
                    .facts
                    .extend(narrowed.iter().map(|second| vec![first.clone(), second.clone()]));
            }
        }
        assert!(
            off.iter().all(|c| is_off(&known, self, c)),
            "an off is unfounded in {:?}",
            frame.text
        );
        self.known.push(known);
    }
}

/// Fails unless the step holds, each frame follows from earlier ones, and every truth is used.
fn assert_follows(position: &Position, deduction: &Deduction) {
    assert_sound(position, deduction);
    let step = &deduction.to_step(position, Voice::default());
    let (known, used) = (vec![Known::default()], BTreeSet::new());
    let mut reader = Reader { position, step, known, used, has_clashed: false };
    step.frames.iter().for_each(|frame| reader.read(frame));
    assert_eq!(reader.used.len(), step.truths.len(), "{}", step.text);
    assert_eq!(step.frames.last().map(|frame| frame.depth), Some(0));
}

fn steps_of(technique: Technique, position: &Position, limit: usize) -> Vec<Deduction> {
    let (mut budget, solutions) = (Budget(u64::MAX), solutions(position, 2));
    Findings::new(limit, &mut budget).knowing(&solutions).find([technique], position)
}

/// Logic with singles and the techniques from `first` up.
fn forcing_logic(position: &Position, first: Technique) -> Logic {
    Logic::new(position, &LogicOptions::only(|it| it <= NakedSingle || it >= first))
}

/// An empty board but that the first `count` cells of row 1 can hold only the first digits.
fn crowded_row(size: usize, count: usize) -> Position {
    crowded_row_under(&Model::classic(Geometry::new(size).unwrap()), count)
}

fn crowded_row_under(model: &Model, count: usize) -> Position {
    let (grid, size) = (Grid::empty(model.geometry()), model.geometry().size());
    let others =
        |cell| (count..size).map(move |d| Candidate::new(Cell::new(cell), Digit::from_index(d)));
    Position::under(model, &grid, &[], &(0..count).flat_map(others).collect::<Vec<_>>()).unwrap()
}

#[test]
fn every_frame_follows_from_the_earlier_ones() {
    let techniques = [Nishio, CellForcingChain, HouseForcingChain, DynamicForcingChain];
    let mut seen = BTreeSet::new();
    for (size, seeds) in [(4, 2), (6, 10), (9, 10), (12, 2), (16, 1)] {
        for seed in 0..seeds {
            let position = Position::new(&puzzle(size, seed));
            for deduction in techniques.into_iter().flat_map(|t| steps_of(t, &position, 12)) {
                assert_follows(&position, &deduction);
                seen.insert(deduction.technique);
            }
        }
    }
    assert_eq!(seen, techniques.into());
}

#[test]
fn a_jigsaw_and_puzzles_with_more_peers_get_every_forcing_chain() {
    let techniques = [Nishio, CellForcingChain, HouseForcingChain, DynamicForcingChain];
    let jigsaw: &[Rule] = &[];
    for rules in [jigsaw, &[Rule::DiagonalUp, Rule::DiagonalDown], &[Rule::AntiKnight]] {
        let mut seen = BTreeSet::new();
        for position in [sample(6, 0, rules), sample(6, 1, rules), sample(9, 1, rules)] {
            let on = Technique::under(position.model());
            assert!(techniques.iter().chain([&NestedForcingChain]).all(|it| on.contains(it)));
            for deduction in techniques.into_iter().flat_map(|t| steps_of(t, &position, 12)) {
                assert_follows(&position, &deduction);
                seen.insert(deduction.technique);
            }
        }
        assert_eq!(seen, techniques.into(), "{rules:?}");
    }
}

#[test]
fn a_chain_through_clues_holds_and_is_argued_again() {
    use Rule::*;
    let mixes: [&[Rule]; 4] =
        [&[KillerCage], &[DiagonalUp, Thermometer], &[Arrow, Renban], &[Sandwich, Difference]];
    let mut seen = BTreeSet::new();
    let small = (0..).zip(mixes).map(|(seed, rules)| sample(6, seed, rules));
    let crowded = crowded_row_under(sample(9, 0, &[DiagonalUp]).model(), 4);
    for position in small.chain([crowded, sample(9, 0, &[Ratio, Thermometer])]) {
        let found = [ClueChain, NestedClueChain].map(|it| steps_of(it, &position, 4));
        for deduction in found.concat() {
            assert_sound(&position, &deduction);
            // With simpler steps still open, a retelling may miss one that the search came upon.
            if let Some(again) = deduction.reason.again(&position, &mut Budget(u64::MAX)) {
                assert_eq!(again.eliminate, deduction.eliminate);
                assert_sound(&position, &again);
                seen.insert(again.technique);
            }
        }
    }
    assert_eq!(seen, [ClueChain, NestedClueChain].into());
}

#[test]
fn singles_and_forcing_chains_finish_a_puzzle() {
    for (size, seed) in (0..12).map(|seed| (9, seed)).chain([(12, 0), (12, 1)]) {
        for first in [DynamicForcingChain, NestedForcingChain] {
            let mut logic = forcing_logic(&Position::new(&puzzle(size, seed)), first);
            for (position, step) in walk(&mut logic).filter(|(_, it)| it.technique >= first) {
                assert_follows(&position, &step);
            }
            assert_eq!(logic.ending(), Some(Ending::SOLVED));
        }
    }
}

#[test]
fn suppositions_nest_as_deep_as_needed() {
    // One supposition crowds the cells by a digit, and each further one takes a cell away,
    // until a pair and a third cell are left.
    for (size, count, depth) in [(6, 4, 2), (6, 5, 3), (9, 4, 2)] {
        let position = crowded_row(size, count);
        let deduction = steps_of(NestedForcingChain, &position, 1).remove(0);
        assert_follows(&position, &deduction);
        let frames = deduction.to_step(&position, Voice::default()).frames;
        let deepest = frames.iter().map(|frame| frame.depth).max().unwrap();
        assert!((1..=depth).contains(&deepest), "{size} {count}: {deepest}");
    }
}

#[test]
fn with_several_solutions_just_the_wrong_candidates_go() {
    let mut logic = forcing_logic(&crowded_row(6, 4), DynamicForcingChain);
    logic.by_ref().for_each(drop);
    assert_eq!(logic.ending(), Some(Ending::partial(Stop::Multiple)));
    for candidate in
        Geometry::new(6).unwrap().cells().iter().flat_map(|c| logic.now().candidates(c).in_cell(c))
    {
        let mut supposed = logic.now().clone();
        supposed.place(candidate);
        assert!(!solutions(&supposed, 1).is_empty(), "{candidate:?} is wrong but stays");
    }
}

#[test]
fn with_no_solution_nested_chains_reach_a_dead_end() {
    let (classic, jigsaw) = (Model::classic(Geometry::new(9).unwrap()), sample(9, 1, &[]));
    [&classic, jigsaw.model()].into_iter().for_each(assert_nests_to_a_dead_end);
}

fn assert_nests_to_a_dead_end(model: &Model) {
    let mut position = crowded_row_under(model, 5);
    (0..5)
        .for_each(|cell| position.eliminate(Candidate::new(Cell::new(cell), Digit::from_index(4))));
    let mut logic = forcing_logic(&position, DynamicForcingChain);
    let mut has_nested = false;
    for (position, deduction) in walk(&mut logic) {
        if matches!(deduction.technique, DynamicForcingChain | NestedForcingChain) {
            assert_follows(&position, &deduction);
            let frames = deduction.to_step(&position, Voice::default()).frames;
            has_nested |= frames.iter().any(|frame| frame.depth > 1);
        }
    }
    assert!(has_nested);
    assert_eq!(logic.ending(), Some(Ending::NONE));
}

#[test]
fn a_spent_budget_ends_the_search() {
    let mut budget = Budget(1);
    let mut findings = Findings::new(1, &mut budget);
    let mut position = crowded_row(16, 12);
    (0..12).for_each(|cell| {
        position.eliminate(Candidate::new(Cell::new(cell), Digit::from_index(11)))
    });
    assert!(findings.find([NestedForcingChain], &position).is_empty() && budget.is_spent());
}

#[test]
fn frames_read_as_sentences() {
    let position = crowded_row(4, 2);
    let deduction = steps_of(DynamicForcingChain, &position, 1).remove(0);
    let told = |language| {
        let step = deduction.to_step(&position, Voice { language, ..Voice::default() });
        step.frames.into_iter().map(|frame| frame.text).collect::<Vec<_>>()
    };
    assert_eq!(
        told(Language::English),
        [
            "Suppose r2c3 is 3.",
            "But now, with 3 in r2c3, box 1 has no place for a 3: the 3 cannot go in r2c1 or r2c2.",
            "So r2c3 cannot be 3.",
        ]
    );
    assert_eq!(
        told(Language::BrazilianPortuguese)[1],
        "Mas agora, com 3 em r2c3, o bloco 1 fica sem lugar para o 3: o 3 não cabe em r2c1 nem r2c2."
    );
}

#[test]
fn a_nested_chain_does_not_search_for_what_only_a_clue_can_refute() {
    let options = crate::GenerateOptions {
        size: 6,
        variant: Some(crate::Variant::Killer),
        ..Default::default()
    };
    let killer = crate::generate(&options).unwrap();
    let model = Model::new(killer.puzzle.geometry(), killer.rules).unwrap();
    let position = Position::under(&model, &killer.puzzle, &[], &[]).unwrap();
    let mut logic = Logic::new(&position, &LogicOptions::only(|it| it == NestedForcingChain));
    assert_eq!(logic.by_ref().count(), 0);
    assert_eq!(logic.ending(), Some(Ending::partial(Stop::Stuck)));
}
