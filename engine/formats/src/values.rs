//! Finds the puzzles among the values of any document: JSON, XML or a table.
//!
//! A text, a list of cells or a list of rows is read as the lines that it stands for. Around
//! those, names tell a puzzle from its solution, and neighbours show where one is missing.

use super::as_lines::{cells_of, lines_of};
use super::cells::Expected;
use super::drawn::line;
use super::flow::Flow;
use super::puzzle::{Puzzle, Record, record_at};
use super::structured::table::TableRow;
use super::structured::{Branch, Node};
use super::{hearsay, limits, programs, text};

/// Names of a value that is a puzzle, and then of one that may be.
const PUZZLES: [&str; 2] = [
    "puzzle puzzles quiz quizzes question givens clues mission problem unsolved initial initialboard initialgrid",
    "sudoku grid board value values data cells rows",
];
const SOLUTIONS: &str = "solution solutions answer answers solved solvedboard solvedgrid";
/// Names of a value that may look like a grid, and is a player's work.
const PLAY: &str = "current currentboard currentgrid savedgames progress candidates notes pencilmarks history moves steps";
/// Names of a list or an object that says nothing of a puzzle's rules.
const ASIDE: &str = "meta info tags techniques stats statistics hints rating ratings difficulty time \
    timer date created user player author source links result results headers pagination";
const TITLES: &str = "title name label comment";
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
    let is_row = node.json().is_some_and(|json| !json.contains('\n') && json.len() < 200)
        && node
            .open()
            .is_ok_and(|list| cells_of(&list).is_some_and(|cells| cells.len() < line::WHOLE));
    if is_row { Vec::new() } else { find(node, expected) }
}

/// The records in the puzzle column of a table.
pub fn in_field(row: &TableRow, line: u64, expected: Expected) -> Vec<Record> {
    let field = text::normalise(&row.puzzle);
    let finder = Finder { expected, depth: 0, is_named: false };
    let mut records = match line::is_run(&field) && !field.contains(' ') {
        true => vec![record_at(expected.decode_run(&field, None), line)],
        false if field.len() < line::SHORTEST_RUN => Vec::new(),
        false => finder.read(row.puzzle.lines().map(|text| (line, text.to_owned())).collect()),
    };
    records.iter_mut().flatten().for_each(|puzzle| puzzle.title.clone_from(&row.title));
    records.into_iter().map(|record| record.map(|puzzle| puzzle.heard_with(&row.others))).collect()
}

#[derive(Clone, Copy)]
struct Finder {
    expected: Expected,
    depth: usize,
    /// The value's name says that it is a puzzle, so whatever is wrong with it is worth saying.
    is_named: bool,
}

#[derive(Default)]
struct Finds {
    records: Vec<Record>,
    /// The value is itself a grid, and not something that holds grids.
    is_grid: bool,
}

impl Finder {
    fn find(self, node: &Node) -> Finds {
        let is_named = node.is_named(PUZZLES[0]) || self.is_named && node.name.is_empty();
        let finder = Self { is_named, depth: self.depth + 1, ..self };
        let branch = match node.open() {
            Ok(branch) if self.depth < MAX_DEPTH => branch,
            Ok(_) => return Finds::default(),
            Err(error) => return Finds { records: vec![Err(error)], is_grid: false },
        };
        if let Some(found) = programs::in_branch(&branch, self.expected) {
            return Finds { records: vec![record_at(found, node.line)], is_grid: false };
        }
        let mut records = lines_of(&branch).map(|lines| finder.read(lines)).unwrap_or_default();
        let is_grid = !records.is_empty();
        if !is_grid {
            records = finder.among(&branch);
        }
        if let [Ok(puzzle @ Puzzle { title: None, .. })] = &mut records[..] {
            let level = node.is_named(LEVELS).then(|| node.name.clone());
            puzzle.title = branch
                .text_of(TITLES)
                .map(String::from)
                .or(level)
                .and_then(|title| text::title(&title));
        }
        Finds { records, is_grid }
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
            Ok(Puzzle { givens, model, .. })
                if model.is_classic() && givens.geometry().size() < 9 =>
            {
                givens.filled().len() > 2 && givens.clashes().is_empty()
            }
            Ok(_) => true,
            Err(error) => is_telling || !error.cause.is_about_cells(),
        });
        records
    }

    /// The records in the members of a value that is no grid itself.
    fn among(self, branch: &Branch) -> Vec<Record> {
        let is_wanted = |member: &&Node| !member.is_named(SOLUTIONS) && !member.is_named(PLAY);
        let members = branch.members.iter().filter(is_wanted);
        let find = |(place, node)| {
            let mut finds = self.find(node);
            if place >= limits::COMPILED || finds.records.len() > 1 {
                finds.records.iter_mut().flatten().for_each(|puzzle| puzzle.model.shelve());
            }
            (node, finds)
        };
        let mut finds: Vec<(&Node, Finds)> = members.enumerate().map(find).collect();
        // A map of cages or regions may itself pass for a grid.
        let is_rule = |node: &Node| hearsay::telling(&node.name, &Default::default()).is_some();
        if finds.iter().any(|(node, finds)| !is_rule(node) && !finds.records.is_empty()) {
            finds.retain(|(node, finds)| {
                !is_rule(node) || !finds.is_grid || node.is_named(PUZZLES[0])
            });
        }

        // Of an object's grids, the best named is its puzzle, and the others only describe it.
        // So it is in a short list, such as a pair of a solution and its puzzle.
        let rank = |(node, finds): &(&Node, Finds)| {
            let is_full = matches!(&finds.records[..], [Ok(p)] if !p.givens.values().contains(&0));
            let rank =
                PUZZLES.iter().position(|names| node.is_named(names)).unwrap_or(PUZZLES.len());
            (rank > 0, is_full, rank)
        };
        let best = finds.iter().filter(|(_, finds)| finds.is_grid).map(rank).min();
        let count = finds.len();
        finds.retain(|member| {
            !member.1.is_grid || member.0.name.is_empty() && count > 4 || Some(rank(member)) == best
        });

        let is_barren = |node: &Node| {
            let holds = |(other, finds): &(&Node, Finds)| {
                std::ptr::eq(*other, node) && !finds.records.is_empty()
            };
            !finds.iter().any(holds)
        };
        let named = branch.members.iter().filter(|node| !node.name.is_empty() && is_wanted(node));
        let doubt =
            named.take(MAX_KEYS).find(|node| may_be_rule(node, best.is_some(), || is_barren(node)));
        let fruitful: Vec<&Node> = finds
            .iter()
            .filter(|(_, finds)| !finds.records.is_empty())
            .map(|(node, _)| *node)
            .collect();
        if fruitful.is_empty() {
            let has_figures = |node: &Node| node.json().is_some_and(|json| json.len() > 30);
            let is_spoiled = |node: &Node| {
                node.is_named("puzzle quiz givens")
                    || self.depth == 1 && node.is_named("sudoku grid board")
                    || node.is_named("solution") && has_figures(node)
            };
            return Vec::from_iter(
                branch.members.iter().any(is_spoiled).then(|| Err(branch.node.no_puzzle())),
            );
        }
        let is_mostly_fruitful = fruitful.len() * 2 > finds.len();
        let is_missing = |node: &Node| {
            let mut alike = fruitful.iter().take(16).filter(|other| stem(other) == stem(node));
            alike.any(|other| is_mostly_fruitful || node.is_object() && other.is_object())
        };
        let records = finds.into_iter().flat_map(|(node, finds)| match finds.records {
            none if none.is_empty() && is_missing(node) => vec![self.excuse(node)],
            records => records,
        });
        let doubted = |puzzle: Puzzle| match doubt {
            Some(node) => match node
                .text()
                .filter(|words| words.contains(char::is_alphabetic) && words != "true")
            {
                Some(words) => puzzle.heard_with(&format!("{}: {words}", node.name)),
                None => puzzle.doubted(&node.name, None),
            },
            None => puzzle,
        };
        let shelved = |mut puzzle: Puzzle| {
            if doubt.is_some() {
                puzzle.model.shelve();
            }
            puzzle
        };
        records.map(|record| record.map(doubted).map(shelved)).collect()
    }

    /// The record of a value that should have held a puzzle.
    fn excuse(self, node: &Node) -> Record {
        let named = Self { is_named: true, ..self };
        let lines = node.open().ok().and_then(|branch| lines_of(&branch));
        let mut records = lines.map(|lines| named.read(lines)).unwrap_or_default();
        records.pop().unwrap_or_else(|| Err(node.no_puzzle()))
    }
}

/// Whether a member that `is_barren` of puzzles could be a rule of those beside it. Right beside a
/// grid, any list or object could.
fn may_be_rule(node: &Node, is_by_grid: bool, is_barren: impl Fn() -> bool) -> bool {
    let tells = |words: &str| hearsay::telling(words, &Default::default()).is_some();
    let is_telling = match node.text() {
        Some(words) if text::is_among(words.trim(), "classic standard normal none") => false,
        Some(_) if node.is_named(TITLES) && is_by_grid => false,
        Some(words) => tells(&node.name) || tells(&words),
        None => {
            tells(&node.name) || is_by_grid && !node.is_named(ASIDE) && !node.is_named(PUZZLES[1])
        }
    };
    is_telling && node.is_set() && is_barren()
}

/// A name less its number, as in `puzzle12`.
fn stem<'a>(node: &'a Node) -> &'a str {
    node.name.trim_end_matches(|c: char| c.is_ascii_digit())
}

/// Whether lines have about a board's worth of figures and blanks, and little else.
fn looks_like_puzzle(lines: &[(u64, String)]) -> bool {
    let count = |test: fn(char) -> bool| {
        lines.iter().flat_map(|(_, text)| text.chars()).filter(|&c| test(c)).count()
    };
    let (figures, blanks) =
        (count(|c| c.is_ascii_digit() || c == '.'), count(|c| matches!(c, '0' | '.')));
    let empty =
        lines.iter().flat_map(|(_, text)| text.split(',')).filter(|field| field.is_empty()).count();
    let (figures, blanks) = (figures + empty, blanks + empty);
    figures >= 30 && blanks * 4 >= figures && figures >= count(char::is_alphabetic) * 2
}
