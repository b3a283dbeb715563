//! Finds the puzzles among the values of any document.
//!
//! A text, a list of cells or a list of rows is read as the lines that it stands for. Around
//! those, names tell a puzzle from its solution, and neighbours show where one is missing.

use crate::as_lines::{cells_of, lines_of};
use crate::cells::Expected;
use crate::drawn::line;
use crate::flow::Flow;
use crate::hearsay::tells;
use crate::puzzle::{Puzzle, Record, record_at};
use crate::structured::{Branch, Node};
use crate::{programs, text};

/// Names of a value that is a puzzle, and then of one that may be.
pub const PUZZLES: [&str; 2] = [
    "puzzle puzzles quiz quizzes question givens clues mission problem unsolved initial initialboard initialgrid",
    "sudoku grid board value values data cells rows",
];
/// Names that are as sure at the top of a document.
pub const BOARDS: &str = "sudoku grid board";
pub const SOLUTIONS: &str = "solution solutions answer answers solved solvedboard solvedgrid";
/// Names of a value that may look like a grid, and is a player's work.
const PLAY: &str = "current currentboard currentgrid savedgames progress candidates notes pencilmarks history moves steps";
/// Names of a list or an object that says nothing of a puzzle's rules.
const ASIDE: &str = "meta info tags techniques stats statistics hints rating ratings difficulty time \
    timer date created user player author source links result results headers pagination";
pub const TITLES: &str = "title name label comment";
/// What a value may say of rules that are only the usual ones.
pub const NO_RULE: &str = "classic standard normal none false 0";
const LEVELS: &str = "easy medium hard expert extreme";
const MAX_DEPTH: usize = 32;
/// Past so many, an object's keys are the names of puzzles.
const MAX_KEYS: usize = 64;

/// The records in a value.
pub fn find(node: &Node, expected: Expected) -> Vec<Record> {
    Finder { expected, depth: 0, is_named: false }.find(node).records
}

/// As [`find`], but a short list on a line of its own is left to be a row of a grid.
pub fn find_in_json(node: &Node, expected: Expected) -> Vec<Record> {
    let is_short = node.json().is_some_and(|json| !json.contains('\n') && json.len() < 200);
    let is_row = |list| cells_of(&list).is_some_and(|cells| cells.len() < line::WHOLE);
    if is_short && node.open().is_ok_and(is_row) { Vec::new() } else { find(node, expected) }
}

/// The records in a text that lies on one `line`.
pub fn in_text(text: &str, line: u64, expected: Expected) -> Vec<Record> {
    let lines = text.lines().map(|text| (line, text.to_owned())).collect();
    Finder { expected, depth: 0, is_named: false }.read(lines)
}

#[derive(Clone, Copy)]
struct Finder {
    expected: Expected,
    depth: usize,
    /// The value's name says that it is a puzzle, so whatever is wrong with it is worth saying.
    is_named: bool,
}

struct Finds<'a> {
    node: &'a Node<'a>,
    records: Vec<Record>,
    /// The value is itself a grid, and not something that holds grids.
    is_grid: bool,
}

impl Finds<'_> {
    /// How likely a grid is to be the puzzle among its neighbours; the lowest is.
    fn rank(&self) -> (bool, bool, usize) {
        let rank = PUZZLES.iter().position(|names| self.node.is_named(names)).unwrap_or(2);
        (rank > 0, matches!(&self.records[..], [Ok(only)] if only.is_full()), rank)
    }
}

impl Finder {
    fn find<'a>(self, node: &'a Node<'a>) -> Finds<'a> {
        let is_named = node.is_named(PUZZLES[0])
            || self.depth == 1 && node.is_named(BOARDS)
            || self.is_named && node.name.is_empty();
        let finder = Self { is_named, depth: self.depth + 1, ..self };
        let finds = |records| Finds { node, records, is_grid: false };
        let branch = match node.open() {
            Ok(branch) if self.depth < MAX_DEPTH => branch,
            other => return finds(Vec::from_iter(other.err().map(Err))),
        };
        if let Some(found) = programs::in_branch(&branch, self.expected) {
            return finds(vec![record_at(found, node.line)]);
        }
        let grids = lines_of(&branch).map(|lines| finder.read(lines)).unwrap_or_default();
        let is_grid = !grids.is_empty();
        let mut records = if is_grid { grids } else { finder.among(&branch) };
        if let [Ok(puzzle @ Puzzle { title: None, .. })] = &mut records[..] {
            let level = node.is_named(LEVELS).then(|| node.name.as_str().into());
            puzzle.title = branch.text_of(TITLES).or(level).and_then(|title| text::title(&title));
        }
        Finds { node, records, is_grid }
    }

    /// Reads lines, each with the line of the file that it comes from.
    fn read(self, lines: Vec<(u64, String)>) -> Vec<Record> {
        if lines.iter().map(|(_, text)| text.len()).sum::<usize>() < line::SHORTEST_RUN {
            return Vec::new();
        }
        let mut flow = Flow::new(self.expected);
        (1..).zip(&lines).for_each(|(number, (_, text))| flow.push(number, text));
        let mut records = flow.finish();
        let source = |number: u64| lines[number as usize - 1].0;
        for record in &mut records {
            match record {
                Ok(puzzle) => puzzle.line = source(puzzle.line),
                Err(error) => error.line = source(error.line),
            }
        }
        // Ids, dates and scores are made of figures too.
        let is_telling = looks_like_puzzle(&lines);
        records.retain(|record| match record {
            _ if self.is_named => true,
            Ok(puzzle) if puzzle.rules().is_some() || puzzle.givens.geometry().size() >= 9 => true,
            Ok(Puzzle { givens, .. }) => givens.filled().len() > 2 && givens.clashes().is_empty(),
            Err(error) => is_telling || !error.cause.is_about_cells(),
        });
        records
    }

    /// The records in the members of a value that is no grid itself.
    fn among(self, branch: &Branch) -> Vec<Record> {
        let is_wanted = |member: &&Node| !member.is_named(SOLUTIONS) && !member.is_named(PLAY);
        let members = || branch.members.iter().filter(is_wanted);
        let shelved = |record: Record| record.map(Puzzle::shelved);
        let find = |node| {
            let finds = self.find(node);
            Finds { records: finds.records.into_iter().map(shelved).collect(), ..finds }
        };
        let mut finds: Vec<Finds> = members().map(find).collect();
        // A map of cages or regions may itself pass for a grid.
        let is_rule = |it: &Finds| tells(&it.node.name) && !it.node.is_named(PUZZLES[0]);
        if finds.iter().any(|it| !it.records.is_empty() && !is_rule(it)) {
            finds.retain(|it| !(it.is_grid && is_rule(it)));
        }
        // Of an object's grids, the best named is its puzzle, and the others only describe it.
        // So it is in a short list, such as a pair of a solution and its puzzle.
        let best = finds.iter().filter(|it| it.is_grid).map(Finds::rank).min();
        let is_long = finds.len() > 4;
        finds.retain(|it| {
            !it.is_grid || it.node.name.is_empty() && is_long || Some(it.rank()) == best
        });

        let fruitful = finds.iter().filter(|it| !it.records.is_empty()).map(|it| it.node);
        let fruitful: Vec<&Node> = fruitful.collect();
        if fruitful.is_empty() {
            let is_spoiled = branch.members.iter().any(|node| {
                node.is_named("puzzle quiz givens")
                    || self.depth == 1 && node.is_named(BOARDS)
                    || node.is_named("solution") && node.json().is_some_and(|json| json.len() > 30)
            });
            return Vec::from_iter(is_spoiled.then(|| Err(branch.node.no_puzzle())));
        }
        let is_barren = |node: &Node| !fruitful.iter().any(|other| std::ptr::eq(*other, node));
        let mut named = members().filter(|node| !node.name.is_empty()).take(MAX_KEYS);
        let doubt = named.find(|node| is_barren(node) && may_be_rule(node, best.is_some()));
        let is_mostly_fruitful = fruitful.len() * 2 > finds.len();
        let is_missing = |node: &Node| {
            let mut alike = fruitful.iter().take(16).filter(|other| stem(other) == stem(node));
            alike.any(|other| is_mostly_fruitful || node.is_object() && other.is_object())
        };
        let records = finds.into_iter().flat_map(|Finds { node, records, .. }| match records[..] {
            [] if is_missing(node) => vec![self.excuse(node)],
            _ => records,
        });
        let Some(node) = doubt else { return records.collect() };
        let words = node.text().filter(|it| it.contains(char::is_alphabetic) && it != "true");
        let doubted = |puzzle: Puzzle| match &words {
            Some(words) => puzzle.heard_with(&format!("{}: {words}", node.name)),
            None => puzzle.doubted(&node.name, None),
        };
        records.map(|record| shelved(record.map(doubted))).collect()
    }

    /// The record of a value that should have held a puzzle.
    fn excuse(self, node: &Node) -> Record {
        let named = Self { is_named: true, ..self };
        let lines = node.open().ok().and_then(|branch| lines_of(&branch));
        let mut records = lines.map(|lines| named.read(lines)).unwrap_or_default();
        records.pop().unwrap_or_else(|| Err(node.no_puzzle()))
    }
}

/// Whether a member with no puzzle could be a rule of those beside it. Right beside a
/// grid, any list or object could.
fn may_be_rule(node: &Node, is_by_grid: bool) -> bool {
    let is_telling = match node.text() {
        Some(words) if text::is_among(words.trim(), NO_RULE) => false,
        Some(_) if node.is_named(TITLES) && is_by_grid => false,
        Some(words) => tells(&node.name) || tells(&words),
        None => {
            tells(&node.name) || is_by_grid && !node.is_named(ASIDE) && !node.is_named(PUZZLES[1])
        }
    };
    is_telling && node.is_set()
}

/// A name less its number, as in `puzzle12`.
fn stem<'a>(node: &'a Node) -> &'a str {
    node.name.trim_end_matches(|c: char| c.is_ascii_digit())
}

/// Whether lines have about a board's worth of figures and blanks, and little else.
fn looks_like_puzzle(lines: &[(u64, String)]) -> bool {
    let texts = || lines.iter().map(|(_, text)| text);
    let empty = texts().flat_map(|text| text.split(',')).filter(|field| field.is_empty()).count();
    let count = |test: fn(char) -> bool| texts().flat_map(|text| text.matches(test)).count();
    let figures = empty + count(|letter| letter.is_ascii_digit() || letter == '.');
    let blanks = empty + count(|letter| matches!(letter, '0' | '.'));
    figures >= 30 && blanks * 4 >= figures && figures >= count(char::is_alphabetic) * 2
}
