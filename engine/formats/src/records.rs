//! The records read so far. A grid that only adds to the puzzle before it joins that puzzle.

use whydoku_board::grid::{Candidate, DigitSet, Geometry, Grid};
use whydoku_kernel::{DEFAULT_SOLVE_BUDGET, count_within};

use crate::cells::Expected;
use crate::error::ReadCause;
use crate::hearsay::Hearsay;
use crate::puzzle::{Puzzle, Record};
use crate::text;

/// The most errors that wait behind an only puzzle.
const MAX_WAITING: usize = 100;

/// The section of a long `.sdk` file that is being read.
#[derive(Clone, Default, PartialEq)]
pub enum Section {
    #[default]
    None,
    Puzzle,
    State,
    /// The fields so far.
    PencilMarks(Vec<String>),
    /// One that only looks like a puzzle, with how many of its rows have been passed over.
    Other(usize),
}

impl Section {
    /// Whether its lines are no grid.
    pub fn is_aside(&self) -> bool {
        matches!(self, Self::PencilMarks(_) | Self::Other(_))
    }
}

/// How a board was drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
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
pub struct Records {
    pub ready: Vec<Record>,
    pub expected: Expected,
    pub section: Section,
    /// The last puzzle's givens, until its answer has come.
    pub unanswered: Option<Grid>,
    /// The first line since the last puzzle whose bytes were not all text.
    pub garbled: Option<u64>,
    /// That was reported, and further errors would be noise.
    is_muted: bool,
    pub hearsay: Hearsay,
    pub has_any: bool,
    held: Option<Held>,
    /// How many have been read, less those that joined another.
    puzzles: u64,
}

impl Records {
    /// Whether a 9x9 came last, and all that bears on it has been given out.
    pub fn follows_9x9(&self) -> bool {
        self.expected.last.is_some_and(|board| board.size() == 9)
            && (self.held.is_none() && self.ready.is_empty() && self.hearsay.is_empty())
            && (self.garbled.is_none() && self.section == Section::None)
    }

    /// The records that are ready. An only puzzle is kept back if its rules may yet follow: if
    /// `more_is_at_hand`, or words of rules have come that no other puzzle has claimed.
    pub fn take(&mut self, more_is_at_hand: bool) -> Vec<Record> {
        let is_only = self.puzzles == 1 && self.ready.len() < MAX_WAITING;
        let may_follow = more_is_at_hand || self.hearsay.unclaimed().is_some();
        let waits = is_only && may_follow && self.ready.iter().any(Result::is_ok);
        if waits { Vec::new() } else { std::mem::take(&mut self.ready) }
    }

    /// The last records. Words of rules after an only puzzle are that puzzle's.
    pub fn finish(mut self) -> Vec<Record> {
        self.release();
        if let Some((line, words)) = self.hearsay.unclaimed().filter(|_| self.puzzles == 1) {
            let is_open = |givens| count_within(&givens, 2, DEFAULT_SOLVE_BUDGET) != Ok(1);
            if let Some(only) = self.ready.iter_mut().flatten().next() {
                *only = only.clone().heard_with(words);
            } else if self.unanswered.is_some_and(is_open) {
                self.ready.push(Err(ReadCause::LateRules { text: text::excerpt(words) }.at(line)));
            }
        }
        self.ready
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
        self.has_any = true;
        let puzzle = match record.and_then(|puzzle| self.check_size(puzzle)) {
            Ok(puzzle) => puzzle,
            Err(_) if self.is_muted => return,
            Err(error) => {
                // A broken `[State]` spoils its puzzle, which is still one record.
                self.held.take_if(|_| section == Section::State);
                self.release();
                (self.unanswered, self.is_muted) = (None, self.garbled.is_some());
                return self
                    .ready
                    .push(Err(self.garbled.map_or(error, |it| ReadCause::NotText.at(it))));
            }
        };
        (self.garbled, self.is_muted) = (None, false);
        if section != Section::Puzzle
            && (self.join(&puzzle, form, section == Section::State) || self.is_answer(&puzzle))
        {
            return;
        }
        self.release();
        self.puzzles += 1;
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
            let is_answer = next.is_full() && givens != grid && is_puzzle_of(givens, grid);
            is_answer && next.boxes().is_some() && !next.position().has_clash()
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
        let known = || givens.digits().chain(held.puzzle.placed.iter().copied());
        let agrees = known().all(|known| position.options(known.cell) == DigitSet::of(known.digit));
        let is_clipboard = held.form == Form::Clipboard;
        let is_telling = is_clipboard || held.form == Form::Framed && has_enough_givens(givens);
        let is_next_grid = match form {
            Form::Candidates => is_telling,
            Form::Clipboard => is_clipboard && !held.has_position,
            Form::Framed => {
                is_telling && !held.has_position && next.givens != *givens && !next.is_full()
            }
            Form::Bare => false,
        };
        if !(is_state || agrees && is_next_grid) {
            return false;
        }
        let filled: Vec<Candidate> = position.grid().digits().collect();
        let placed = if held.has_position { &held.puzzle.placed } else { &filled };
        let gone = |cell| (geometry.digits() - position.options(cell)).in_cell(cell);
        let gone = geometry.cells().iter().flat_map(gone);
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
