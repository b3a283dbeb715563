//! Lines of fields, by `csv-core`: CSV, and cells copied from a spreadsheet.

use std::cell::RefCell;
use std::collections::BTreeMap;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

/// What makes a spreadsheet run a cell as a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

thread_local! {
    /// A parser for each separator met, since building one takes far longer than a line does.
    static PARSERS: RefCell<BTreeMap<char, Reader>> = const { RefCell::new(BTreeMap::new()) };
}

/// The commonest of tab, `;` and `,` outside quotes.
pub fn separator(line: &str) -> Option<char> {
    let unquoted = || line.split('"').step_by(2).flat_map(str::chars);
    let counts = [',', ';', '\t'].map(|mark| (unquoted().filter(|&c| c == mark).count(), mark));
    counts.into_iter().max_by_key(|&(count, _)| count).filter(|&(count, _)| count > 0).map(|c| c.1)
}

/// The fields of a record, trimmed and unquoted.
pub fn fields(record: &str, separator: char) -> Vec<String> {
    parse(record, separator).0
}

/// Whether a record ends inside a quoted field.
pub fn is_unfinished(record: &str) -> bool {
    record.contains('"') && !parse(record, separator(record).unwrap_or(',')).1
}

/// The fields, and whether the last of them has ended.
fn parse(record: &str, separator: char) -> (Vec<String>, bool) {
    // People leave a space before a quote.
    let (spaced, close) = (format!("{separator} \""), format!("{separator}\""));
    let input = record.trim_start_matches(' ').replace(&spaced, &close) + "\n";
    let (mut text, mut ends) = (vec![0; input.len()], vec![0; input.len() + 1]);
    let (result, _, length, count) = PARSERS.with_borrow_mut(|parsers| {
        let build = || ReaderBuilder::new().delimiter(separator as u8).build();
        let parser = parsers.entry(separator).or_insert_with(build);
        parser.reset();
        parser.read_record(input.as_bytes(), &mut text, &mut ends[1..])
    });
    let has_ended = result == ReadRecordResult::Record;
    ends.truncate(count + 1);
    ends.extend((!has_ended).then_some(length));
    let field = |ends: &[usize]| String::from_utf8_lossy(&text[ends[0]..ends[1]]).trim().into();
    (ends.windows(2).map(field).collect(), has_ended)
}

/// Whether a line's first lone quote ends a field, rather than starts one.
pub fn closes_quotes(line: &str) -> bool {
    let ends_field = |rest: &str| rest.trim_end().is_empty() || rest.starts_with([',', ';', '\t']);
    line.replace("\"\"", "").split_once('"').is_some_and(|(_, rest)| ends_field(rest))
}

/// `text` as a field that a spreadsheet shows and never runs.
pub fn quote(text: &str) -> String {
    let mut escaped = vec![0; 2 * text.len()];
    let (.., length) = csv_core::quote(text.as_bytes(), &mut escaped, b'"', b'"', true);
    let guard = if needs_guard(text) { "'" } else { "" };
    format!("\"{guard}{}\"", String::from_utf8_lossy(&escaped[..length]))
}

/// The text that a field stands for, less the guard that [`quote`] adds.
pub fn unguarded(field: &str) -> &str {
    field.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(field)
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
