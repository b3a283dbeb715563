//! What each line of plain text means, given the lines before it.

use super::cells::{Entry, Expected, marks, plain};
use super::drawn::line::{self, Layout, Scan};
use super::drawn::{LargeBoard, LongLines, Row, Rows, Suspects, boxes, columns, paste, scan};
use super::error::ReadCause;
use super::hearsay;
use super::programs::{self, sdk, simple_sudoku};
use super::puzzle::{Found, Puzzle, Record, record_at};
use super::records::{Form, Records, Section};
use super::structured::table;
use super::text::{self, Rank};

/// The last line held a whole puzzle, or should have: so text on the next is a broken record.
#[derive(Clone, Copy)]
struct List {
    /// Unless that puzzle had a heading of its own, as the next may too.
    has_headings: bool,
}

#[derive(Default)]
pub(super) struct Flow {
    pub records: Records,
    rows: Rows,
    long_lines: LongLines,
    suspects: Suspects,
    list: Option<List>,
    /// The best title since the last puzzle.
    title: Option<(Rank, String)>,
    /// The first character of the last line, if that was a border.
    corner: Option<char>,
    large_board: LargeBoard,
    number: u64,
}

impl Flow {
    pub fn new(expected: Expected) -> Self {
        let mut flow = Self::default();
        flow.records.expected = expected;
        flow
    }

    pub fn push(&mut self, number: u64, raw: &str) {
        let line = text::normalise(raw);
        if self.is_in_large_board(number, &line) || self.continues_long_lines(number, &line) {
            return;
        }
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
        let line = scan::legible(&line);
        if let Some((rank, words)) = text::comment(raw).or(text::comment(&line))
            && !scan::scan(&line).outweighs_comment(line.trim())
        {
            let words = text::raised(words);
            self.settle_suspects();
            self.records.hearsay.hear(number, &words);
            self.rows.gap(&mut self.records);
            return self.note_title(rank, &words);
        }
        if !text::is_total(line.trim()) && !text::is_solution_member(&line) {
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

    pub fn has_found_any(&self) -> bool {
        self.records.has_any()
    }

    /// Whether the latest lines wait for the next to say what they are.
    pub fn is_undecided(&self) -> bool {
        !self.long_lines.is_empty() || !self.suspects.is_empty()
    }

    pub fn is_in_section(&self) -> bool {
        matches!(self.records.section, Section::PencilMarks(_) | Section::Other(_))
    }

    /// Whether a plain line would now give its puzzle and change nothing else.
    pub fn is_in_9x9_list(&self) -> bool {
        let is_9x9 = self.records.expected.last.is_some_and(|board| board.size() == 9);
        let is_settled = self.rows.is_empty() && !self.is_undecided();
        self.list.is_some()
            && is_9x9
            && is_settled
            && !self.records.is_holding()
            && self.records.ready.is_empty()
            && self.records.hearsay.is_empty()
            && !self.records.is_in_binary
            && self.records.section == Section::None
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

    /// Refuses a board that is too large, once, and passes over the rest of its rows.
    fn is_in_large_board(&mut self, number: u64, line: &str) -> bool {
        if let Some(error) = self.large_board.begin(number, line) {
            if error.line < number {
                self.rows.forget_from(error.line);
            }
            self.put(Err(error));
            self.list = None;
            return true;
        }
        self.large_board.go_on(line)
    }

    fn continues_long_lines(&mut self, number: u64, line: &str) -> bool {
        let goes_on = self.long_lines.go_on(number, line, self.records.expected);
        if !goes_on || self.long_lines.is_whole() {
            self.settle_long_lines();
        }
        goes_on
    }

    fn settle_long_lines(&mut self) {
        self.long_lines.take().into_iter().for_each(|record| self.give(record));
    }

    fn drawn(&mut self, raw: &str, line: &str, corner: Option<char>) {
        let (scan, by_columns) = columns::second_look(scan::scan(line), line);
        let number = self.number;
        if let Some(fault) =
            self.long_lines.begin(number, line, &scan, self.list.is_some(), self.records.expected)
        {
            return fault.into_iter().for_each(|fault| self.give(Err(fault)));
        }
        match scan {
            Scan::Border => {
                self.corner = line.trim().chars().next().filter(|c| "*+.=".contains(*c))
            }
            Scan::Text if line::is_mostly_figures(line) => {
                self.whole(Err(ReadCause::not_a_puzzle(raw)), "")
            }
            Scan::Text => {
                if !self.suspects.goes_on_with(line) {
                    self.settle_suspects();
                }
                if !self.suspects.push(number, raw, line) {
                    self.text(raw, line.trim());
                }
            }
            Scan::Run(run, label) => self.run(run, &label),
            Scan::Cells(cells, _, label) if cells.len() >= line::WHOLE => {
                self.cells(&cells, &label)
            }
            Scan::Cells(cells, layout, label) => {
                self.settle_suspects();
                let row = Row {
                    stacks: boxes::stacks(raw, line),
                    by_columns,
                    corner,
                    ..Row::new(number, cells, layout)
                };
                self.row(Row { label: text::title(&label), ..row });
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
            None => suspects.lines().for_each(|(number, raw)| {
                self.number = number;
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

    /// Many separate cells: a whole puzzle, unless they are a table's header or its empty rows.
    fn cells(&mut self, cells: &[Entry], label: &str) {
        if line::is_content(cells) {
            self.whole(self.records.expected.decode(cells, None), label);
        }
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
                return self
                    .give(record_at(self.records.expected.decode(&row.cells, None), row.line));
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
        let tells_rules = hearsay::telling(line, &Default::default()).is_some();
        if is_stray && !is_heading && !is_remark && !tells_rules {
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
        let is_better = self
            .title
            .as_ref()
            .is_none_or(|best| rank > best.0 || rank == Rank::Heading && best.0 == rank);
        if let Some(title) = text::title(words).filter(|_| is_better && rank > Rank::Detail) {
            self.title = Some((rank, title));
        }
    }
}
