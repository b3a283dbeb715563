//! Finders, arguments, paths, rating, generating and diagnosis.
//!
//! From the top: whole jobs (`explain`, `why`, `judge`, `hints`, `lessons`, `distinct`); jobs that others
//! build on (`path`, `generate`, `diagnose`); solvers (`logic`, `search`, `rating`); finders
//! (`techniques`, `dead_end`); and what they reason with (`implications`, `links`).

mod breach;
mod combinations;
mod dead_end;
mod diagnose;
mod distinct;
mod explain;
mod generate;
mod hints;
pub mod idle;
mod implications;
mod judge;
mod lessons;
mod links;
mod logic;
mod path;
mod premises;
mod rating;
mod search;
mod techniques;
#[cfg(test)]
mod testing;
mod why;

use whydoku_board::{budget, catalogue, grid, position, random, rules, solution};
use whydoku_check as proof;
use whydoku_kernel as kernel;
use whydoku_trace::{prose, step, trace};
#[cfg(test)]
use {
    catalogue::{Language, Level, Technique},
    grid::{Candidate, Cell, Digit, Grid},
    kernel::{canonical, count, first, solve},
    position::Position,
    proof::{Claim, verify},
    prose::Voice,
    rules::Rule,
    step::Step,
    trace::{Outcome, Path, Solver, Stop, Trace},
};

pub use breach::{Breach, breaches};
pub use combinations::{Combinations, combinations};
pub use diagnose::{
    DiagnoseOptions, Diagnoser, Diagnosis, Repair, Slip, Spare, SuspectClue, diagnose,
};
pub use distinct::DistinctPuzzles;
pub use explain::{ExplainOptions, Explainer, explain};
pub use generate::{GenerateError, GenerateOptions, Generated, Symmetry, Variant, generate};
pub use hints::{HintOptions, hints};
pub use idle::IdleSetting;
pub use judge::{JudgeOptions, Judgement, Move, MoveError, MoveVerdict, judge};
pub use lessons::{Exercise, Lesson, course, drill, lesson, practice, puzzle_needing};
pub use logic::LogicOptions;
pub use path::{Conclusion, Outline, find_step};
pub use rating::{RateError, Rated, minutes, rate, rate_briefly};
pub use search::{Counts, Replay, Search, TreeNode};
pub use why::why;
