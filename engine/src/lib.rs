//! Solves, generates, rates and explains Sudoku puzzles, with a proof for every step.

#![warn(missing_docs)]

mod picture;

pub use picture::{DrawError, DrawOptions, draw, draw_scene};
pub use whydoku_board::catalogue::{Language, Level, Rating, Role, Technique, UnknownName};
pub use whydoku_board::grid::{
    Alphabet, Candidate, Cell, CellSet, Digit, DigitSet, Geometry, Grid, GridError, House,
    HouseKind, Members,
};
pub use whydoku_board::layout::{Layout, LayoutHouse};
pub use whydoku_board::position::Position;
pub use whydoku_board::rules::{
    Anchor, Clue, Direction, DrawnClue, FPuzzle, Ink, Legend, Model, Preface, Rule, RuleError,
    Rules, Shape, Spot, StatedRule,
};
pub use whydoku_check::{Claim, Flaw, verify};
pub use whydoku_draw::{Scene, Theme};
pub use whydoku_formats::{
    BadBoxes, CannotHold, Decoder, Format, Puzzle, ReadCause, ReadError, Reader, Record, read,
    read_one, text_of,
};
pub use whydoku_kernel::canonical;
pub use whydoku_kernel::prefaced;
pub use whydoku_kernel::{
    DEFAULT_SOLVE_BUDGET, GaveUp, Solved, Start, Verdict, count, count_within,
    default_count_budget, first, solutions, solutions_within, solve, solve_lines, solve_within,
};
pub use whydoku_reason::DistinctPuzzles;
pub use whydoku_reason::IdleSetting;
pub use whydoku_reason::hints;
pub use whydoku_reason::why;
pub use whydoku_reason::{Breach, breaches};
pub use whydoku_reason::{Conclusion, Outline, find_step};
pub use whydoku_reason::{Counts, Replay, Search, TreeNode};
pub use whydoku_reason::{
    DiagnoseOptions, Diagnoser, Diagnosis, Repair, Slip, SuspectClue, diagnose,
};
pub use whydoku_reason::{ExplainOptions, Explainer, explain};
pub use whydoku_reason::{GenerateError, GenerateOptions, Generated, Symmetry, Variant, generate};
pub use whydoku_reason::{HintOptions, LogicOptions};
pub use whydoku_reason::{Lesson, lesson, practice};
pub use whydoku_reason::{RateError, Rated, rate};
pub use whydoku_trace::prose::{Notation, Span, Voice};
pub use whydoku_trace::step::{
    CandidateMark, CellMark, Drawing, Frame, HouseMark, Link, LinkKind, Step, Truth,
};
pub use whydoku_trace::trace::{Ending, Outcome, Path, Solver, Stop, Trace, Why};
