//! Sorts lines into documents, which go to their library, and all the rest, which go to the `flow`.

use std::collections::VecDeque;

use super::drawn::line::is_run;
use super::error::ReadCause;
use super::flow::Flow;
use super::puzzle::Record;
use super::structured::table::{self, Header};
use super::structured::{Node, json, xml};
use super::{programs, text, values};

/// The most lines of one CSV record. Past them, its quote is taken for a stray.
const MAX_QUOTED_LINES: usize = 100;

/// Text that has begun, and may run over many lines.
enum Document {
    Xml(xml::Document),
    Json(json::Document),
    Broken(json::Wreck),
    /// The lines of a CSV record, so far.
    Quoted(Vec<Line>),
}

struct Line {
    number: u64,
    text: String,
    /// Not if the line has already failed as a part of a document.
    may_run_on: bool,
}

#[derive(Default)]
pub(super) struct Parser {
    pub flow: Flow,
    document: Option<Document>,
    /// Lines that were taken for a part of a document, and must be read again.
    unread: VecDeque<Line>,
    header: Option<Header>,
    /// The last line that held a JSON object with a puzzle in it.
    last_object: Option<u64>,
    first_text: Option<u64>,
    is_in_long_json: bool,
}

impl Parser {
    pub fn push(&mut self, number: u64, raw: Result<&str, ReadCause>) {
        match raw {
            Ok(raw) => {
                if self.first_text.is_none() && !text::normalise(raw).trim().is_empty() {
                    self.first_text = Some(number);
                }
                self.take(number, raw, true);
                self.reread();
            }
            Err(cause) => {
                self.end_document();
                self.flow.put(Err(cause.at(number)));
            }
        }
    }

    pub fn finish(mut self) -> Vec<Record> {
        self.end_document();
        let is_barren = !self.flow.has_found_any();
        let mut records = self.flow.finish();
        if let Some(line) = self.first_text.filter(|_| records.is_empty() && is_barren) {
            records.push(Err(ReadCause::NoPuzzle.at(line)));
        }
        records
    }

    /// Whether a plain line would now give its puzzle and change nothing else.
    pub fn is_in_9x9_list(&self) -> bool {
        self.document.is_none() && self.flow.is_in_9x9_list()
    }

    fn reread(&mut self) {
        while let Some(Line { number, text, may_run_on }) = self.unread.pop_front() {
            self.take(number, &text, may_run_on);
        }
    }

    fn unread(&mut self, lines: impl DoubleEndedIterator<Item = Line>) {
        lines.rev().for_each(|line| self.unread.push_front(line));
    }

    fn take(&mut self, number: u64, raw: &str, may_run_on: bool) {
        let line = || Line { number, text: raw.to_owned(), may_run_on: true };
        match self.document.take() {
            Some(Document::Xml(document)) => self.xml(document, raw, number),
            Some(Document::Json(document)) => self.json(document, raw, true),
            Some(Document::Broken(mut wreck)) => match wreck.takes(raw) {
                true => self.document = Some(Document::Broken(wreck)),
                false => self.take(number, raw, may_run_on),
            },
            Some(Document::Quoted(mut lines)) => {
                lines.push(line());
                self.quoted(lines);
            }
            None if self.flow.is_in_section() => self.flow.push(number, raw),
            None if xml::starts(raw) => self.xml(xml::Document::default(), raw, number),
            None if json::starts(raw) => self.json(json::Document::at(number), raw, may_run_on),
            None if json::is_member(raw) && !self.is_in_long_json => self.refuse_json(number, raw),
            None if may_run_on && self.opens_record(raw) => self.quoted(vec![line()]),
            None => self.row(number, raw),
        }
    }

    /// No more lines of the document can come.
    fn end_document(&mut self) {
        while let Some(document) = self.document.take() {
            match document {
                Document::Xml(document) => self.elements(document.finish()),
                Document::Json(document) => self.end_json(&document),
                Document::Broken(_) => {}
                Document::Quoted(lines) => self.unquoted(lines),
            }
            self.reread();
        }
    }

    fn xml(&mut self, mut document: xml::Document, raw: &str, number: u64) {
        self.elements(document.push(raw, number));
        self.document = (!document.has_ended()).then_some(Document::Xml(document));
    }

    fn elements(&mut self, parts: Vec<xml::Part>) {
        self.flow.end_list();
        for part in parts {
            let records = match part {
                Ok(element) => values::find(&Node::xml(&element), self.flow.records.expected),
                Err(error) => vec![Err(error)],
            };
            records.into_iter().for_each(|record| self.flow.put(record));
            self.flow.end_list();
        }
    }

    fn json(&mut self, mut document: json::Document, raw: &str, may_run_on: bool) {
        match document.push(raw) && may_run_on {
            true => self.document = Some(Document::Json(document)),
            false => self.end_json(&document),
        }
    }

    fn end_json(&mut self, document: &json::Document) {
        let lines = |after: u64, may_run_on: &dyn Fn(u64) -> bool| -> Vec<Line> {
            let later = document.lines().filter(|&(number, _)| number > after);
            let line = |(number, text): (u64, &str)| Line {
                number,
                text: text.to_owned(),
                may_run_on: may_run_on(number),
            };
            later.map(line).collect()
        };
        let last = match document.parse() {
            Ok(parsed) => {
                let expected = self.flow.records.expected;
                let find = |&(line, json): &(u64, &str)| {
                    values::find_in_json(&Node::of_json(String::new(), line, json), expected)
                };
                let is_read = self.put_json(parsed.values.iter().flat_map(find).collect(), &parsed);
                self.unread(lines(parsed.last, &|_| true).into_iter());
                if is_read {
                    return;
                }
                parsed.last
            }
            Err(fault) => {
                // Much that opens with a bracket is no JSON, and a broken list has sound members.
                let last = fault.line.saturating_sub(1).max(document.first);
                let opening = document.lines().next().map_or("", |(_, text)| text);
                // Past the limit, a document is read member by member.
                self.is_in_long_json |= fault.is_too_long;
                if document.is_only_json(last) && !fault.is_too_long {
                    // A line that is cut short shows its fault only on the next.
                    let is_one_line =
                        last == document.first && !opening.trim_end().ends_with(['{', '[', ',']);
                    self.refuse_json(if is_one_line { last } else { fault.line }, opening);
                    return self.unread(lines(document.first, &|_| true).into_iter());
                }
                if let Some(sound) = document.before_cut(&fault) {
                    self.flow.push(document.first, sound);
                    self.flow.put(Err(ReadCause::BadJson.at(document.first)));
                    return self.unread(lines(document.first, &|_| true).into_iter());
                }
                let rest = lines(document.first, &|number| number > last || fault.is_too_long);
                self.unread(rest.into_iter());
                document.first
            }
        };
        for (number, text) in document.lines().take_while(|&(number, _)| number <= last) {
            self.flow.push(number, text);
        }
    }

    /// Reports a fault on line `number`, and passes over the document that has this `opening`.
    fn refuse_json(&mut self, number: u64, opening: &str) {
        self.flow.put(Err(ReadCause::BadJson.at(number)));
        self.flow.end_list();
        self.document = Some(Document::Broken(json::Wreck::after(opening)));
    }

    /// Gives the records of a JSON text, unless it has none and may yet be rows of a grid.
    fn put_json(&mut self, mut records: Vec<Record>, parsed: &json::Parsed) -> bool {
        let (first, json) = parsed.values[0];
        let is_object = json.starts_with('{');
        if records.is_empty() && is_object && self.last_object == Some(first - 1) {
            records.push(Err(ReadCause::not_a_puzzle(json).at(first)));
        }
        if records.is_empty() {
            return is_object && parsed.last > first;
        }
        records.into_iter().for_each(|record| self.flow.put(record));
        if text::words(parsed.rest, " \t,;").into_iter().any(is_run) {
            self.flow.push(parsed.last, parsed.rest);
        }
        if parsed.last > first {
            self.flow.end_list();
        }
        self.last_object = is_object.then_some(parsed.last);
        true
    }

    /// Whether the line is a table's row, and ends inside quotes.
    fn opens_record(&self, raw: &str) -> bool {
        let has_run = || text::words(raw, ",;\t\"").into_iter().any(is_run);
        table::is_unfinished(raw) && (self.header.is_some() || has_run())
    }

    fn quoted(&mut self, lines: Vec<Line>) {
        let record = lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n");
        let is_unfinished = table::is_unfinished(&record);
        if is_unfinished && lines.len() < MAX_QUOTED_LINES && record.len() < 1 << 16 {
            self.document = Some(Document::Quoted(lines));
        } else if is_unfinished || !table::closes_quotes(&lines[lines.len() - 1].text) {
            self.unquoted(lines);
        } else {
            self.row(lines[0].number, &record);
        }
    }

    fn unquoted(&mut self, mut lines: Vec<Line>) {
        lines[0].may_run_on = false;
        self.unread(lines.into_iter());
    }

    /// A line or a record that may be a row of a table.
    fn row(&mut self, number: u64, raw: &str) {
        let expected = self.flow.records.expected;
        if let Some(header) =
            Header::new(raw).filter(|_| !text::words(raw, ",;\t\" ").into_iter().any(is_run))
        {
            self.flow.begin_table(header.is_sure());
            self.header = Some(header);
            return;
        }
        if let Some(row) = self.header.as_ref().and_then(|header| header.row(raw)) {
            let mut records = values::in_field(&row, number, expected);
            let has_only_solution = || {
                let mut runs =
                    text::words(raw, ",;\t\" ").into_iter().filter(|word| is_run(word)).peekable();
                row.has_solution
                    && runs.peek().is_some()
                    && runs.all(|run| !text::has_any(run, ".0"))
            };
            if records.is_empty()
                && has_only_solution()
                && programs::in_line(raw, raw, expected).is_empty()
            {
                records.push(Err(ReadCause::not_a_puzzle(raw).at(number)));
            }
            if !records.is_empty() {
                return records.into_iter().for_each(|record| self.flow.put(record));
            }
        }
        // A record of several lines is still one record.
        self.flow.push(number, &raw.replace('\n', " "));
    }
}
