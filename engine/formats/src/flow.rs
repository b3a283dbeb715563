//! What each line of plain text means, given the lines before it.

use crate::cells::{Entry, Expected, marks, plain};
use crate::drawn::line::{self, Layout, Scan};
use crate::drawn::{LongLines, Row, Rows, Suspects, Taken, boxes, columns, paste, scan};
use crate::error::ReadCause;
use crate::hearsay;
use crate::programs::{self, sdk, simple_sudoku};
use crate::puzzle::{Found, Puzzle, Record, record_at};
use crate::records::{Form, Records};
use crate::structured::table;
use crate::text::{self, Rank};

/// The last line held a whole puzzle, or should have: so text on the next is a broken record.
#[derive(Clone, Copy)]
struct List {
    /// Unless that puzzle had a heading of its own, as the next may too.
    has_headings: bool,
}

#[derive(Default)]
pub struct Flow {
    pub records: Records,
    rows: Rows,
    long_lines: LongLines,
    suspects: Suspects,
    list: Option<List>,
    /// The best title since the last puzzle.
    title: Option<(Rank, String)>,
    /// The first character of the last line, if that was a border.
    corner: Option<char>,
    number: u64,
}

impl Flow {
    pub fn new(expected: Expected) -> Self {
        let mut flow = Self::default();
        flow.records.expected = expected;
        flow
    }

    pub fn push(&mut self, number: u64, raw: &str) {
        if self.long_lines.is_idle() && plain::is_plain(raw) {
            return self.line(number, raw);
        }
        match self.long_lines.push(number, raw, self.list.is_some(), self.records.expected) {
            Taken::No if self.long_lines.waiting.is_empty() => self.line(number, raw),
            Taken::No => {
                self.settle_long_lines();
                self.push(number, raw);
            }
            Taken::Yes => {}
            Taken::Last(record) => self.give(*record),
        }
    }

    fn settle_long_lines(&mut self) {
        let lines = std::mem::take(&mut self.long_lines.waiting);
        lines.into_iter().for_each(|(number, raw)| self.line(number, &raw));
    }

    fn line(&mut self, number: u64, raw: &str) {
        let line = text::normalise(raw);
        self.number = number;
        let corner = self.corner.take();
        if self.section(line.trim()) || simple_sudoku::take_move(line.trim(), &mut self.records) {
            return;
        }
        if line.trim().is_empty() && line.matches('\t').count() < 3 {
            if !self.suspects.want_more_rows() {
                self.settle_suspects();
            }
            self.list = None;
            return self.rows.gap(&mut self.records);
        }
        if plain::is_plain(raw) {
            let (run, rest) = raw.split_at(plain::CELLS);
            return self.run(run, &scan::label_around("", rest, run.len()));
        }
        let found = programs::in_line(raw.trim(), line.trim(), self.records.expected);
        if !found.is_empty() {
            let heard = |found: Found| found.map(|puzzle| puzzle.heard_with(&line));
            let has_words = !line.trim_start().starts_with('{') && line.trim().contains(' ');
            let found = found.into_iter().map(|found| if has_words { heard(found) } else { found });
            return found.for_each(|found| self.whole(found, ""));
        }
        if let Some((rank, words)) = text::comment(raw).or(text::comment(&line))
            && !scan::scan(&line).outweighs_comment(line.trim())
        {
            let words = text::raised(words);
            self.settle_suspects();
            self.records.hearsay.hear(number, &words);
            self.rows.gap(&mut self.records);
            return self.note_title(rank, &words);
        }
        if !text::is_total(line.trim()) {
            paste::pieces(&line).iter().for_each(|piece| self.drawn(raw, piece, corner));
        }
    }

    /// Adds a record that was found by other means, in its place among the lines.
    pub fn put(&mut self, record: Record) {
        self.settle_long_lines();
        self.give(record);
    }

    /// Ends any grid, and lets words follow that are no broken record.
    pub fn end_list(&mut self) {
        self.settle_long_lines();
        self.settle_suspects();
        self.rows.close(&mut self.records);
        self.list = None;
    }

    /// A header row has come; if it `is_sure`, every line after it should hold a puzzle.
    pub fn begin_table(&mut self, is_sure: bool) {
        self.end_list();
        (self.list, self.title) = (is_sure.then_some(List { has_headings: false }), None);
    }

    pub fn finish(mut self) -> Vec<Record> {
        self.end_list();
        sdk::end(&mut self.records);
        self.records.finish()
    }

    /// Whether the latest lines wait for the next to say what they are.
    pub fn is_undecided(&self) -> bool {
        !self.long_lines.is_idle() || !self.suspects.lines.is_empty()
    }

    /// Whether a plain line would now give its puzzle and change nothing else, if none waits.
    pub fn is_in_9x9_list(&self) -> bool {
        self.list.is_some() && self.rows.is_empty() && self.records.follows_9x9()
    }

    /// Takes note of a plain line that was answered elsewhere.
    pub fn pass_plain_line(&mut self, cells: &[u8]) {
        self.records.unanswered = plain::givens(cells);
        (self.list, self.title, self.corner) = (Some(List { has_headings: false }), None, None);
    }

    /// Deals with the headers of a long `.sdk` file, and with the sections that are not grids.
    fn section(&mut self, line: &str) -> bool {
        let Some(name) = sdk::name(line) else {
            return sdk::take(line, &mut self.records);
        };
        self.end_list();
        sdk::begin(name, &mut self.records);
        true
    }

    fn drawn(&mut self, raw: &str, line: &str, corner: Option<char>) {
        let (scan, by_columns) = columns::second_look(scan::scan(line), line);
        let number = self.number;
        // Cells in a program's call, beside arguments that may be its rules.
        if text::has_any(raw, "=(") && !matches!(scan, Scan::Text | Scan::Border) {
            self.records.hearsay.hear(number, raw);
        }
        match scan {
            Scan::Border => {
                self.corner = line.trim().chars().next().filter(|c| "*+.=".contains(*c))
            }
            Scan::Text if line::is_mostly_figures(line) => {
                self.whole(Err(ReadCause::not_a_puzzle(raw)), "")
            }
            Scan::Text => {
                if !self.suspects.goes_on_with(raw) {
                    self.settle_suspects();
                }
                if !self.suspects.push(number, raw, line) {
                    self.text(raw, line.trim());
                }
            }
            Scan::Run(run, label) => self.run(run, &label),
            Scan::Cells(cells, _, label) if cells.len() >= line::WHOLE => {
                if line::is_content(&cells) {
                    self.whole(self.records.expected.decode(&cells, None), &label);
                }
            }
            Scan::Cells(cells, layout, label) => {
                self.settle_suspects();
                let (stacks, label) = (boxes::stacks(raw, line), text::title(&label));
                let row = Row::new(number, cells, layout);
                self.row(Row { stacks, by_columns, corner, label, ..row });
            }
        }
    }

    /// Reads the lines that might have been a grid as what they turned out to be.
    fn settle_suspects(&mut self) {
        let (suspects, number) = (std::mem::take(&mut self.suspects), self.number);
        match suspects.grid() {
            Some(Ok(rows)) => {
                self.rows.close(&mut self.records);
                rows.into_iter().for_each(|row| self.row(row));
                self.rows.gap(&mut self.records);
            }
            Some(Err(error)) => {
                self.give(Err(error));
                self.list = None;
            }
            None => suspects.lines.iter().for_each(|(number, raw)| {
                self.number = *number;
                self.text(raw, text::normalise(raw).trim());
            }),
        }
        self.number = number;
    }

    /// A long run of symbols: a whole puzzle, or one of the nine rows of a Sukaku.
    fn run(&mut self, run: &str, label: &str) {
        self.settle_suspects();
        if self.list.is_some() || !marks::is_sukaku_row(run) {
            return self.whole(self.records.expected.decode_run(run, None), label);
        }
        let cells = (0..9).map(|cell| Entry::new(&run[cell * 9..][..9])).collect();
        self.row(Row::new(self.number, cells, Layout::Places));
    }

    fn whole(&mut self, found: Found, label: &str) {
        let titled =
            |puzzle: Puzzle| Puzzle { title: text::title(label).or(puzzle.title), ..puzzle };
        self.put(record_at(found.map(titled), self.number));
    }

    fn give(&mut self, record: Record) {
        self.settle_suspects();
        self.rows.close(&mut self.records);
        let (above, list) = self.take_title();
        self.list = Some(list);
        let titled = |puzzle: Puzzle| Puzzle { title: puzzle.title.or(above), ..puzzle };
        self.records.push(record.map(titled), Form::Bare);
    }

    fn row(&mut self, row: Row) {
        let is_filler = row.is_blank() && !row.cells.contains(&Entry::One('.'));
        let is_short = !line::is_size(row.cells.len()) && row.cells.len() < 8;
        let last = self.records.expected.last;
        let follows_4x4 = self.list.is_some() && last.is_some_and(|board| board.size() == 4);
        let is_slip = follows_4x4 && row.cells.len() > 12 && row.cells.len() != 16;
        if let Some(list) = self.list.filter(|_| is_short || is_slip || is_filler) {
            let is_number = row.cells.iter().all(|cell| cell.number().is_some());
            if list.has_headings && is_number && row.cells.len() < 7 {
                return self.note_title(Rank::Heading, &row.text());
            } else if !is_filler {
                let found = self.records.expected.decode(&row.cells, None);
                return self.give(record_at(found, row.line));
            }
        }
        let (title, list) = self.take_title();
        let was_whole = self.rows.push(Row { title, ..row }, follows_4x4, &mut self.records);
        self.list = was_whole.then_some(list);
    }

    fn text(&mut self, raw: &str, line: &str) {
        let (is_heading, is_remark) = (text::is_heading(line), text::is_remark(line));
        let is_stray = self.list.is_some_and(|list| !list.has_headings);
        self.records.hearsay.hear(self.number, line);
        if is_stray && !is_heading && !is_remark && !hearsay::tells(line) {
            return self.give(Err(ReadCause::not_a_puzzle(raw).at(self.number)));
        }
        match is_heading && !is_remark {
            true => self.rows.close(&mut self.records),
            false => self.rows.gap(&mut self.records),
        }
        if let Some(cells) = self.rows.spoiled_row(line).filter(|_| !is_remark) {
            self.row(Row::new(self.number, cells, Layout::Words));
        } else if matches!(line.trim_matches('"'), "puzzle" | "puzzles" | "quizzes") {
            (self.list, self.title) = (Some(List { has_headings: false }), None);
        } else if !is_remark {
            self.note_title(Rank::Heading, &table::lone_field(raw));
        }
    }

    /// The title above a record, and the list that the record would begin.
    fn take_title(&mut self) -> (Option<String>, List) {
        let (rank, title) = self.title.take().unzip();
        (title, List { has_headings: rank == Some(Rank::Heading) })
    }

    fn note_title(&mut self, rank: Rank, words: &str) {
        let best = self.title.as_ref().map_or(Rank::Detail, |best| best.0);
        let is_better = rank > best || rank == Rank::Heading && best == rank;
        if let Some(title) = text::title(words).filter(|_| is_better) {
            self.title = Some((rank, title));
        }
    }
}
