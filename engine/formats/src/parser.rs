//! Sorts lines into documents, which go to their library, and all the rest, which go to the `flow`.

use crate::drawn::line::has_run;
use crate::error::ReadCause;
use crate::flow::Flow;
use crate::header::Header;
use crate::programs::sudokupad;
use crate::puzzle::Record;
use crate::structured::{Literal, Node, json, markup, table};
use crate::{hearsay, limits, text, values};

/// The most lines of one CSV record. Past them, its quote is taken for a stray.
const MAX_QUOTED_LINES: usize = 100;

/// Text that has begun, and may run over many lines.
enum Document {
    Markup(markup::Document),
    Literal(Literal),
    /// The rest of a broken literal. Any part of it may hold rules, so none of it is read.
    Wreck(Literal),
    /// The first line's number and the text of a CSV record.
    Quoted(u64, String),
}

#[derive(Default)]
pub struct Parser {
    pub flow: Flow,
    document: Option<Document>,
    header: Option<Header>,
    /// The last line that held a JSON object with a puzzle in it.
    last_object: Option<u64>,
    first_text: Option<u64>,
    /// A literal was too long, and is being read member by member.
    is_in_long_literal: bool,
}

impl Parser {
    pub fn push(&mut self, number: u64, raw: Result<&str, ReadCause>) {
        match raw {
            Ok(raw) => {
                if self.first_text.is_none() && !text::normalise(raw).trim().is_empty() {
                    self.first_text = Some(number);
                }
                if raw.contains(char::REPLACEMENT_CHARACTER) {
                    self.flow.records.garbled.get_or_insert(number);
                }
                self.take(number, raw);
            }
            Err(cause) => {
                self.end_documents();
                self.flow.put(Err(cause.at(number)));
            }
        }
    }

    pub fn finish(mut self) -> Vec<Record> {
        self.end_documents();
        self.flow.end_list();
        if let Some(line) = self.first_text.filter(|_| !self.flow.records.has_any) {
            self.flow.put(Err(ReadCause::NoPuzzle.at(line)));
        }
        self.flow.finish()
    }

    /// Whether the latest lines wait for the next to say what they are.
    pub fn is_undecided(&self) -> bool {
        self.document.is_some() || self.flow.is_undecided()
    }

    fn take(&mut self, number: u64, raw: &str) {
        match self.document.take() {
            Some(Document::Markup(document)) => self.markup(document, number, raw),
            Some(Document::Literal(literal)) if literal.takes(raw) => self.literal(literal, raw),
            Some(Document::Wreck(mut wreck)) if wreck.takes(raw) => {
                wreck.pass_over(raw);
                self.document = Some(Document::Wreck(wreck));
            }
            Some(Document::Quoted(first, record)) => self.quoted(first, record + "\n" + raw),
            Some(ended) => {
                self.end(ended);
                self.take(number, raw);
            }
            None if self.flow.records.section.is_aside() => self.flow.push(number, raw),
            None if sudokupad::is_shorthand(raw) => self.flow.push(number, raw),
            None if markup::starts(raw) => self.markup(Default::default(), number, raw),
            None => match Literal::starting(number, raw, self.is_in_long_literal) {
                Some(literal) => self.literal(literal, raw),
                None if table::is_unfinished(raw) && (self.header.is_some() || has_run(raw)) => {
                    self.document = Some(Document::Quoted(number, raw.to_owned()));
                }
                None => self.row(number, raw),
            },
        }
    }

    fn end_documents(&mut self) {
        while let Some(document) = self.document.take() {
            self.end(document);
        }
    }

    /// No more lines of the document can come.
    fn end(&mut self, document: Document) {
        match document {
            Document::Markup(document) => self.elements(document.finish()),
            Document::Literal(literal) => self.end_literal(literal),
            Document::Wreck(_) => {}
            Document::Quoted(first, record) => self.reread(first, &record),
        }
    }

    /// Reads lines again, as the first of them began no document after all.
    fn reread(&mut self, first: u64, text: &str) {
        for (number, raw) in (first..).zip(text.split('\n')) {
            if number == first { self.row(number, raw) } else { self.take(number, raw) }
        }
    }

    fn markup(&mut self, mut document: markup::Document, number: u64, raw: &str) {
        self.elements(document.push(number, raw));
        self.document = (!document.has_ended()).then_some(Document::Markup(document));
    }

    fn elements(&mut self, parts: Vec<markup::Part>) {
        self.flow.end_list();
        for part in parts {
            let records = match part {
                Ok(element) => values::find(&Node::of_markup(&element), self.flow.records.expected),
                Err(error) => vec![Err(error)],
            };
            records.into_iter().for_each(|record| self.flow.put(record));
            self.flow.end_list();
        }
    }

    fn literal(&mut self, mut literal: Literal, raw: &str) {
        literal.push(raw);
        if literal.has_ended() {
            self.end_literal(literal);
        } else if literal.text().len() > limits::INPUT {
            self.is_in_long_literal = true;
            self.reread(literal.first, literal.text());
        } else {
            self.document = Some(Document::Literal(literal));
        }
    }

    fn end_literal(&mut self, literal: Literal) {
        let (first, json) = (literal.first, literal.json().into_owned());
        let last = first + json::line_ends(literal.text());
        let (values, rest) = match json::values(&json, first) {
            Ok(parsed) => parsed,
            Err(line) if literal.is_only_json() => {
                self.flow.put(Err(ReadCause::BadJson.at(line)));
                self.flow.end_list();
                return self.document = Some(Document::Wreck(literal));
            }
            Err(_) => match literal.before_cut() {
                Some(sound) => {
                    self.flow.push(first, sound);
                    return self.flow.put(Err(ReadCause::BadJson.at(first)));
                }
                None => Default::default(),
            },
        };
        let expected = self.flow.records.expected;
        let find = |(line, json)| values::find_in_json(&Node::of_json(line, json), expected);
        let mut records: Vec<Record> = values.into_iter().flat_map(find).collect();
        let is_object = literal.has_keys() && json.starts_with('{');
        // A variable such as `cages` holds rules, even if they pass for a full grid.
        let is_rule = !is_object && hearsay::tells(literal.name());
        records.retain(|record| !is_rule || record.as_ref().is_ok_and(|it| !it.is_full()));
        if records.is_empty() && is_object && self.last_object == Some(first - 1) {
            records.push(Err(ReadCause::not_a_puzzle(literal.text()).at(first)));
        }
        if records.is_empty() && !is_rule && !(is_object && last > first) {
            // Much that opens with a bracket is no document, such as the rows of a grid.
            let lines = (first..).zip(literal.text().split('\n'));
            return lines.for_each(|(number, raw)| self.row(number, raw));
        }
        self.flow.records.hearsay.hear(first, &[literal.name(), rest].join(" "));
        self.last_object = (is_object && !records.is_empty()).then_some(last);
        records.into_iter().for_each(|record| self.flow.put(record));
        if has_run(rest) {
            self.flow.push(last, rest);
        }
        if last > first {
            self.flow.end_list();
        }
    }

    fn quoted(&mut self, first: u64, record: String) {
        let is_unfinished = table::is_unfinished(&record);
        if is_unfinished && record.lines().count() < MAX_QUOTED_LINES && record.len() < 1 << 16 {
            self.document = Some(Document::Quoted(first, record));
        } else if is_unfinished || !record.lines().next_back().is_some_and(table::closes_quotes) {
            self.reread(first, &record);
        } else {
            self.row(first, &record);
        }
    }

    /// A line or a record that may be a row of a table.
    fn row(&mut self, number: u64, raw: &str) {
        if let Some(header) = Header::new(raw) {
            self.flow.begin_table(header.is_sure());
            return self.header = Some(header);
        }
        let expected = self.flow.records.expected;
        let records = self.header.as_ref().and_then(|it| it.records(number, raw, expected));
        match records.filter(|records| !records.is_empty()) {
            Some(records) => records.into_iter().for_each(|record| self.flow.put(record)),
            // A record of several lines is still one record.
            None => self.flow.push(number, &raw.replace('\n', " ")),
        }
    }
}
