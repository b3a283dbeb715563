//! The records read so far. A grid that only adds to the puzzle before it joins that puzzle.

use super::cells::Expected;
use super::error::ReadCause;
use super::hearsay::Hearsay;
use super::puzzle::{Puzzle, Record};
use super::text;
use crate::grid::{Candidate, DigitSet, Geometry, Grid};
use crate::kernel::{DEFAULT_SOLVE_BUDGET, count_within};

/// The section of a long `.sdk` file that is being read.
#[derive(Clone, Default, PartialEq)]
pub(super) enum Section {
    #[default]
    None,
    Puzzle,
    State,
    /// The fields so far.
    PencilMarks(Vec<String>),
    /// One that only looks like a puzzle, with how many of its rows have been passed over.
    Other(usize),
}

/// How a board was drawn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Bare,
    /// With a border above it: its position or its candidates may follow.
    Framed,
    /// With the starred border of Simple Sudoku's clipboard, where they usually do.
    Clipboard,
    /// As pencil marks.
    Candidates,
}

/// A puzzle that the next grid may add to.
struct Held {
    puzzle: Puzzle,
    form: Form,
    has_position: bool,
}

#[derive(Default)]
pub(super) struct Records {
    pub ready: Vec<Record>,
    pub expected: Expected,
    pub section: Section,
    /// The last puzzle's givens, until its answer has come.
    pub unanswered: Option<Grid>,
    /// Binary data was reported, and no puzzle has come since: further errors would be noise.
    pub is_in_binary: bool,
    pub hearsay: Hearsay,
    held: Option<Held>,
    /// How many have been read, less those that joined another.
    count: u64,
}

impl Records {
    pub fn has_any(&self) -> bool {
        self.count > 0
    }

    /// The records that are ready. An only puzzle is kept back if its rules may yet follow: if
    /// `more_is_at_hand`, or words of rules have come that no other puzzle has claimed.
    pub fn take(&mut self, more_is_at_hand: bool) -> Vec<Record> {
        let is_only = self.count == 1 && matches!(self.ready[..], [Ok(_)]);
        let waits = is_only && (more_is_at_hand || self.hearsay.unclaimed().is_some());
        if waits { Vec::new() } else { std::mem::take(&mut self.ready) }
    }

    /// The last records. Words of rules after an only puzzle are that puzzle's.
    pub fn finish(mut self) -> Vec<Record> {
        self.release();
        let Some((line, words)) = self.hearsay.unclaimed().filter(|_| self.count == 1) else {
            return self.ready;
        };
        match (self.ready.pop(), self.unanswered) {
            (Some(only), _) => vec![only.map(|puzzle| puzzle.heard_with(words))],
            (None, Some(givens)) if count_within(&givens, 2, DEFAULT_SOLVE_BUDGET) != Ok(1) => {
                vec![Err(ReadCause::LateRules { text: text::excerpt(words) }.at(line))]
            }
            (None, _) => Vec::new(),
        }
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    pub fn held_puzzle(&mut self) -> Option<&mut Puzzle> {
        self.held.as_mut().map(|held| &mut held.puzzle)
    }

    /// The size that settles whether 16 cells are a row or a puzzle.
    pub fn asked_size(&self) -> Option<usize> {
        let is_one_grid = matches!(self.section, Section::Puzzle | Section::State);
        self.expected.asked.map(Geometry::size).or(is_one_grid.then_some(16))
    }

    pub fn push(&mut self, record: Record, form: Form) {
        let section = std::mem::take(&mut self.section);
        let puzzle = match record.and_then(|puzzle| self.check_size(puzzle)) {
            Ok(puzzle) => puzzle,
            Err(_) if self.is_in_binary => return,
            Err(error) => {
                // A broken `[State]` spoils its puzzle, which is still one record.
                self.held.take_if(|_| section == Section::State);
                self.release();
                self.unanswered = None;
                self.is_in_binary = error.cause == ReadCause::Binary;
                self.count += 1;
                return self.ready.push(Err(error));
            }
        };
        self.is_in_binary = false;
        if section != Section::Puzzle
            && (self.join(&puzzle, form, section == Section::State) || self.is_answer(&puzzle))
        {
            return;
        }
        self.release();
        self.count += 1;
        let puzzle = self.hearsay.apply(puzzle);
        self.expected.last = Some(puzzle.givens.geometry());
        self.unanswered = Some(puzzle.givens.clone());
        if section == Section::Puzzle || matches!(form, Form::Framed | Form::Clipboard) {
            self.held = Some(Held { puzzle, form, has_position: false });
        } else {
            self.ready.push(Ok(puzzle));
        }
    }

    /// Nothing more can join the last puzzle.
    pub fn release(&mut self) {
        self.ready.extend(self.held.take().map(|held| Ok(held.puzzle)));
    }

    fn check_size(&self, puzzle: Puzzle) -> Record {
        let found = puzzle.givens.geometry().size();
        let puzzle =
            if self.expected.box_height.is_some() { puzzle.with_stated_boxes() } else { puzzle };
        match self.expected.asked.map(Geometry::size).filter(|&size| size != found) {
            Some(size) => Err(ReadCause::Size { found, size }.at(puzzle.line)),
            None => Ok(puzzle),
        }
    }

    /// Whether `next` is a full, valid grid that completes the last puzzle.
    fn is_answer(&mut self, next: &Puzzle) -> bool {
        let grid = &next.givens;
        let completes = |givens: &mut Grid| {
            !grid.values().contains(&0)
                && next.boxes().is_some()
                && givens != grid
                && is_puzzle_of(givens, grid)
                && !next.position().has_clash()
        };
        self.unanswered.take_if(completes).is_some()
    }

    /// Adds `next` to the held puzzle, if it shows that puzzle's position or candidates.
    fn join(&mut self, next: &Puzzle, form: Form, is_state: bool) -> bool {
        let Some(held) = &mut self.held else { return false };
        let (givens, geometry) = (&held.puzzle.givens, next.givens.geometry());
        if held.puzzle.model.rules() != next.model.rules() || givens.geometry() != geometry {
            return false;
        }
        let position = next.position();
        let digits = |cell| position.value(cell).map_or(position.candidates(cell), DigitSet::of);
        let known = || givens.digits().chain(held.puzzle.placed.iter().copied());
        let agrees = known().all(|known| digits(known.cell) == DigitSet::of(known.digit));
        let is_clipboard = held.form == Form::Clipboard;
        let is_telling = is_clipboard || held.form == Form::Framed && has_enough_givens(givens);
        let is_next_grid = match form {
            Form::Candidates => is_telling,
            Form::Clipboard => is_clipboard && !held.has_position,
            Form::Framed => {
                is_telling
                    && !held.has_position
                    && next.givens != *givens
                    && next.givens.values().contains(&0)
            }
            Form::Bare => false,
        };
        if !(is_state || agrees && is_next_grid) {
            return false;
        }
        let filled: Vec<Candidate> = position.grid().digits().collect();
        let placed = if held.has_position { &held.puzzle.placed } else { &filled };
        let gone = geometry
            .cells()
            .iter()
            .flat_map(|cell| (geometry.digits() - digits(cell)).in_cell(cell));
        let eliminated: Vec<Candidate> = gone.filter(|_| form == Form::Candidates).collect();
        held.puzzle = held.puzzle.clone().with_moves(placed, &eliminated);
        held.has_position = true;
        if form == Form::Candidates {
            self.release();
        }
        true
    }
}

/// Whether there are givens enough for one solution, so that a grid cannot match them by chance.
fn has_enough_givens(givens: &Grid) -> bool {
    let fewest = match givens.geometry().size() {
        4 => 4,
        6 => 8,
        _ => 17,
    };
    givens.filled().len() >= fewest
}

fn is_puzzle_of(givens: &Grid, solution: &Grid) -> bool {
    givens.geometry() == solution.geometry()
        && has_enough_givens(givens)
        && givens.digits().all(|given| solution.get(given.cell) == Some(given.digit))
}
