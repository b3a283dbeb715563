#![doc = include_str!("tour.md")]
#![warn(missing_docs)]

mod picture;

pub use picture::{DrawError, DrawOptions, draw, draw_scene};
pub use whydoku_board::catalogue::{Language, Level, Rating, Role, Technique, UnknownName};
pub use whydoku_board::grid::{
    Alphabet, Candidate, Cell, Digit, Geometry, Grid, GridError, HouseKind,
};
pub use whydoku_board::position::Position;
pub use whydoku_board::rules::{Model, Preface, Rule, Rules};
pub use whydoku_check::{Claim, Flaw, verify};
pub use whydoku_draw::Theme;
pub use whydoku_formats::{Format, Puzzle, ReadCause, ReadError, Reader, Record, read_one};
pub use whydoku_kernel::{
    CandidateSearch, Candidates, DEFAULT_SOLVE_BUDGET, GaveUp, Solved, Start, Verdict, candidates,
    canonical, count, count_within, solutions_within, solve, solve_lines, solve_within,
};
pub use whydoku_reason::{
    Conclusion, Counts, DiagnoseOptions, Diagnoser, Diagnosis, DistinctPuzzles, ExplainOptions,
    Explainer, GenerateError, GenerateOptions, Generated, HintOptions, IdleSetting, JudgeOptions,
    Judgement, LogicOptions, Move, MoveError, MoveVerdict, Outline, RateError, Rated, Repair,
    Replay, Search, Slip, Spare, SuspectClue, Symmetry, TreeNode, Variant, diagnose, explain,
    find_step, generate, hints, judge, minutes, rate, why,
};
pub use whydoku_trace::prose::{Notation, Span, Voice};
pub use whydoku_trace::step::{
    CandidateMark, CellMark, Drawing, Frame, HouseMark, Link, LinkKind, Look, Step, Truth,
};
pub use whydoku_trace::trace::{Ending, Idea, Outcome, Path, Solver, Stop, Trace, Why};
pub use whydoku_words::Message;

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/api.md")]
struct Manual;
