//! Tables with a puzzle a row, whose header says what each column holds.

use crate::cells::Expected;
use crate::drawn::line::{has_run, is_run};
use crate::error::ReadCause;
use crate::puzzle::{Puzzle, Record, record_at};
use crate::structured::table;
use crate::values::{self, BOARDS, NO_RULE, PUZZLES, SOLUTIONS, TITLES};
use crate::{hearsay, programs, text};

pub struct Header {
    separator: char,
    names: Vec<String>,
    puzzle: usize,
    title: Option<usize>,
    has_solutions: bool,
    /// The columns whose names tell of rules.
    of_rules: Vec<usize>,
}

impl Header {
    pub fn new(line: &str) -> Option<Self> {
        // Every name of a puzzle's column has a letter that no row of figures has.
        let is_comment = || text::comment(line).is_some() && line.contains("# ");
        let line = Some(line).filter(|it| hearsay::may_tell(it.as_bytes()) && !is_comment())?;
        let separator = table::separator(Some(line).filter(|it| !has_run(it))?)?;
        let names = table::fields(&text::normalise(line), separator);
        let column = |known: &str| names.iter().position(|name| text::is_among(name, known));
        Some(Self {
            separator,
            puzzle: column(PUZZLES[0]).or(column(BOARDS))?,
            title: column(TITLES),
            has_solutions: column(SOLUTIONS).is_some(),
            of_rules: (0..names.len()).filter(|&at| hearsay::tells(&names[at])).collect(),
            names,
        })
    }

    /// Whether it names a second known column, and so is no title that has a comma in it.
    pub fn is_sure(&self) -> bool {
        self.has_solutions || self.title.is_some()
    }

    /// The records of a row, if it has a field for each column.
    pub fn records(&self, line: u64, row: &str, expected: Expected) -> Option<Vec<Record>> {
        let fields = table::fields(row, self.separator);
        let field = fields.get(self.puzzle).filter(|_| fields.len() == self.names.len())?;
        let mut records = match text::normalise(field) {
            run if is_run(&run) && !run.contains(' ') => {
                vec![record_at(expected.decode_run(&run, None), line)]
            }
            _ => values::in_text(field, line, expected),
        };
        let is_puzzle = |field: &String| has_run(field) && text::has_any(field, ".0");
        let has_only_solution = || has_run(row) && !fields.iter().any(is_puzzle);
        if records.is_empty() && self.has_solutions && has_only_solution() {
            let is_lost = programs::in_line(row, row, expected).is_empty();
            records.extend(is_lost.then(|| Err(ReadCause::not_a_puzzle(row).at(line))));
        }
        let telling = |(column, field): (usize, &String)| match column {
            _ if column == self.puzzle || Some(column) == self.title => None,
            _ if field.is_empty() || text::is_among(field, NO_RULE) => None,
            _ if self.of_rules.contains(&column) => {
                Some(format!("{}: {field}", self.names[column]))
            }
            _ => hearsay::tells(field).then(|| field.clone()),
        };
        let others = fields.iter().enumerate().filter_map(telling).collect::<Vec<_>>().join("\n");
        let title = self.title.map_or("", |column| table::unguarded(&fields[column]));
        let described = |puzzle: Puzzle| puzzle.with_title(title).heard_with(&others);
        Some(records.into_iter().map(|record| record.map(described)).collect())
    }
}
