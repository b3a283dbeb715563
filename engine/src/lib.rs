//! Solves, generates, rates and explains Sudoku puzzles, with a proof for every step.

#![warn(missing_docs)]

mod budget;
mod canonical;
mod catalogue;
mod dead_end;
mod diagnose;
mod distinct;
mod draw;
mod explain;
mod formats;
mod generate;
mod grid;
mod hints;
mod idle;
mod implications;
mod kernel;
mod layout;
mod lessons;
mod links;
mod logic;
mod path;
mod position;
mod proof;
mod prose;
mod random;
mod rating;
mod reading;
mod rules;
mod search;
mod slice;
mod step;
mod techniques;
#[cfg(test)]
mod testing;
mod trace;
mod why;

pub use canonical::canonical;
pub use catalogue::{Language, Level, Rating, Role, Technique, UnknownName};
pub use diagnose::{DiagnoseOptions, Diagnoser, Diagnosis, Repair, Slip, SuspectClue, diagnose};
pub use distinct::DistinctPuzzles;
pub use draw::{DrawError, DrawOptions, Scene, Theme, draw, draw_scene};
pub use explain::{ExplainOptions, Explainer, explain};
pub use formats::{
    BadBoxes, CannotHold, Decoder, Format, Puzzle, ReadCause, ReadError, Reader, Record, read,
    read_one, text_of,
};
pub use generate::{GenerateError, GenerateOptions, Generated, Symmetry, Variant, generate};
pub use grid::{
    Alphabet, Candidate, Cell, CellSet, Digit, DigitSet, Geometry, Grid, GridError, House,
    HouseKind, Members,
};
pub use hints::hints;
pub use idle::IdleSetting;
pub use kernel::{
    DEFAULT_SOLVE_BUDGET, GaveUp, Solved, Start, Verdict, count, count_within,
    default_count_budget, first, solutions, solutions_within, solve, solve_lines, solve_within,
};
pub use layout::{Layout, LayoutHouse};
pub use lessons::{Lesson, lesson, practice};
pub use logic::{HintOptions, LogicOptions};
pub use path::{Conclusion, Outline, find_step};
pub use position::Position;
pub use proof::{Claim, Flaw, verify};
pub use prose::{Notation, Span, Voice};
pub use rating::{RateError, Rated, rate};
pub use rules::{
    Anchor, Clue, Direction, DrawnClue, FPuzzle, Ink, Legend, Model, Preface, Rule, RuleError,
    Rules, Shape, Spot, StatedRule,
};
pub use search::{Counts, Replay, Search, TreeNode};
pub use step::{CandidateMark, CellMark, Drawing, Frame, HouseMark, Link, LinkKind, Step, Truth};
pub use techniques::variants::{Breach, breaches};
pub use trace::{Ending, Outcome, Path, Solver, Stop, Trace, Why};
pub use why::why;
