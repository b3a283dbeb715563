//! Lines of fields, as in CSV and in cells copied from a spreadsheet.

use std::cell::RefCell;
use std::collections::BTreeMap;

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::formats::{hearsay, text};

/// Names of the column that holds the puzzles, the likeliest first.
const PUZZLE_COLUMNS: [&str; 2] =
    ["puzzle puzzles quiz quizzes question givens", "sudoku grid board problem"];
/// What makes a spreadsheet run a cell as a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// The commonest of tab, `;` and `,` outside quotes.
pub fn separator(line: &str) -> Option<char> {
    let unquoted = || line.split('"').step_by(2).flat_map(str::chars);
    let counts = [',', ';', '\t'].map(|mark| (unquoted().filter(|&c| c == mark).count(), mark));
    counts.into_iter().max_by_key(|&(count, _)| count).filter(|&(count, _)| count > 0).map(|c| c.1)
}

thread_local! {
    /// A parser for each separator met, since building one takes far longer than a line does.
    static PARSERS: RefCell<BTreeMap<char, csv_core::Reader>> = const { RefCell::new(BTreeMap::new()) };
}

/// The fields of a line, trimmed and unquoted.
pub fn fields(line: &str, separator: char) -> Vec<String> {
    // People leave a space before a quote.
    let line =
        line.trim_start_matches(' ').replace(&format!("{separator} \""), &format!("{separator}\""));
    PARSERS.with_borrow_mut(|parsers| {
        let build = || ReaderBuilder::new().delimiter(separator as u8).build();
        let parser = parsers.entry(separator).or_insert_with(build);
        parser.reset();
        let (mut rest, mut field) = (line.as_bytes(), vec![0; line.len() + 1]);
        let (mut fields, mut length) = (Vec::new(), 0);
        loop {
            let (result, read, written) = parser.read_field(rest, &mut field[length..]);
            (rest, length) = (&rest[read..], length + written);
            if result == ReadFieldResult::InputEmpty {
                continue;
            }
            fields.push(String::from_utf8_lossy(&field[..length]).trim().to_owned());
            length = 0;
            if result != (ReadFieldResult::Field { record_end: false }) {
                return fields;
            }
        }
    })
}

/// The text that a field stands for, less the guard that [`quote`] adds.
fn unguarded(field: &str) -> &str {
    field.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(field)
}

/// `text` as a field that a spreadsheet shows and never runs.
pub fn quote(text: &str) -> String {
    let guard = if needs_guard(text) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(FORMULA_STARTS)
}

/// A title that may have been saved as a table's row.
pub fn lone_field(line: &str) -> String {
    let separator = separator(line).unwrap_or(',');
    let words = line.trim().trim_matches(separator);
    match &fields(words, separator)[..] {
        [field] if words.ends_with('"') => unguarded(field).to_owned(),
        _ => unguarded(words).to_owned(),
    }
}

/// Whether a record ends inside a quoted field.
pub fn is_unfinished(record: &str) -> bool {
    let opens = || {
        record.starts_with('"') || [",\"", ";\"", "\t\""].iter().any(|mark| record.contains(mark))
    };
    record.bytes().filter(|&byte| byte == b'"').count() % 2 == 1 && opens()
}

/// Whether a line's first lone quote ends a field, rather than starts one.
pub fn closes_quotes(line: &str) -> bool {
    let line = line.replace("\"\"", "");
    line.split_once('"')
        .is_some_and(|(_, rest)| rest.trim_end().is_empty() || rest.starts_with([',', ';', '\t']))
}

fn tells(words: &str) -> bool {
    hearsay::telling(words, &Default::default()).is_some()
}

/// The header row of a table with a puzzle a row.
pub struct Header {
    separator: char,
    columns: usize,
    puzzle: usize,
    title: Option<usize>,
    has_solutions: bool,
    /// The columns whose names tell of rules.
    of_rules: Vec<(usize, String)>,
}

pub struct TableRow {
    pub puzzle: String,
    pub title: Option<String>,
    pub has_solution: bool,
    /// The other fields that tell of rules, or stand under a name that does.
    pub others: String,
}

impl Header {
    pub fn new(line: &str) -> Option<Self> {
        // Every name of a puzzle's column has one of these letters, and a row of figures has none.
        if !line.contains(['u', 'U', 'i', 'I', 'o', 'O'])
            || text::comment(line).is_some() && line.contains("# ")
        {
            return None;
        }
        let separator = separator(line)?;
        let names = fields(&text::normalise(line), separator);
        let column = |known: &str| names.iter().position(|name| text::is_among(name, known));
        Some(Self {
            separator,
            columns: names.len(),
            puzzle: PUZZLE_COLUMNS.into_iter().find_map(column)?,
            title: column("title name label comment"),
            has_solutions: column("solution solutions answer answers").is_some(),
            of_rules: names.iter().cloned().enumerate().filter(|(_, name)| tells(name)).collect(),
        })
    }

    /// Whether it names a second known column, and so is no title that has a comma in it.
    pub fn is_sure(&self) -> bool {
        self.has_solutions || self.title.is_some()
    }

    /// The record as a row of this table, if it has as many fields.
    pub fn row(&self, record: &str) -> Option<TableRow> {
        let mut fields =
            Some(fields(record, self.separator)).filter(|fields| fields.len() == self.columns)?;
        let title = self.title.and_then(|column| text::title(unguarded(&fields[column])));
        let telling = |(column, field): (usize, &String)| {
            let is_plain =
                field.is_empty() || text::is_among(field, "classic standard normal none false 0");
            match self.of_rules.iter().find(|(other, _)| *other == column) {
                _ if is_plain || column == self.puzzle || Some(column) == self.title => None,
                Some((_, name)) => Some(format!("{name}: {field}")),
                None => tells(field).then(|| field.clone()),
            }
        };
        let others = fields.iter().enumerate().filter_map(telling).collect::<Vec<_>>().join("\n");
        Some(TableRow {
            others,
            puzzle: fields.swap_remove(self.puzzle),
            title,
            has_solution: self.has_solutions,
        })
    }
}
