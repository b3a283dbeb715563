//! Gathers rows into grids, and finds its footing again after a broken one.

use whydoku_board::grid::Geometry;

use super::boxes;
use super::line::{Layout, packed};
use super::row::Row;
use super::sheet::Sheet;
use crate::cells::{self, Entry, Expected};
use crate::error::ReadCause;
use crate::puzzle::{Puzzle, Record, record_at};
use crate::records::{Form, Records};
use crate::text;

/// With this many rows waiting, grids are given out although no gap has come.
const MAX_WAITING: usize = 200;
/// The cells of a 4x4, and of a row of a 16x16.
const SIXTEEN: usize = 16;

/// The rows that have not made a grid yet.
#[derive(Default)]
pub struct Rows {
    waiting: Vec<Row>,
    /// Where the rows since the last gap begin.
    latest: usize,
}

impl Rows {
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Adds a row, and says whether it was a whole 4x4 after all. `follows_4x4` if one came last.
    pub fn push(&mut self, row: Row, follows_4x4: bool, records: &mut Records) -> bool {
        let large = self.waiting.iter().filter(|row| !is_small(row) && !row.is_blank());
        let is_4x4 = match records.asked_size() {
            Some(size) => size == 4 && row.cells.len() == SIXTEEN,
            None if row.layout != Layout::Run || row.cells.len() != SIXTEEN => false,
            None if follows_4x4 && self.is_empty() => strays(&row) <= 2,
            None => is_small(&row) && has_repeat(&row) && large.count() < 2,
        };
        if is_4x4 {
            match self.waiting.iter().all(|row| row.cells.len().abs_diff(SIXTEEN) <= 2) {
                true => self.take().iter().for_each(|row| give_line(row, records)),
                false => self.close(records),
            }
            give_line(&row, records);
            return true;
        }
        // Spreadsheets may save thousands of empty rows, and more than a grid's worth say nothing.
        let margin = self.waiting.iter().rev().take_while(|row| row.is_empty()).count();
        if !row.is_empty() || margin <= SIXTEEN {
            self.waiting.push(row);
        }
        if self.waiting.len() >= MAX_WAITING {
            self.give_early_grids(records);
        }
        false
    }

    /// A blank line or some text: the end of a grid, or only of a band.
    pub fn gap(&mut self, records: &mut Records) {
        let latest = std::mem::replace(&mut self.latest, self.waiting.len());
        if latest == self.waiting.len() {
            return;
        }
        let sheet = Sheet::new(&self.waiting);
        if sheet.is_complete() {
            if latest == 0 || !lacks_row_under_header(&sheet) {
                self.give(records);
            }
        } else if latest > 0 && starts_afresh(self.waiting.split_at(latest), &sheet) {
            let rest = self.waiting.split_off(latest);
            self.give(records);
            self.waiting = rest;
            self.gap(records);
        } else if sheet.rows.len() > sheet.size || sheet.rows.is_empty() {
            self.give(records);
        }
    }

    /// The cells of a line of text that comes in the middle of a grid, and is as long as a row.
    pub fn spoiled_row(&self, line: &str) -> Option<Vec<Entry>> {
        let (width, words) = (self.waiting.last()?.cells.len(), text::words(line, " \t|,;"));
        let apart: Vec<Entry> = words.iter().copied().map(Entry::new).collect();
        let is_cell = |cell: &&Entry| cell.is_blank() || cell.number().is_some();
        let fits = |cells: &Vec<_>| {
            cells.len() == width && cells.iter().filter(is_cell).count() * 3 > width
        };
        let row = [apart, packed(&words.concat())].into_iter().find(fits);
        row.filter(|_| self.waiting.len() > 1 || width > 6)
    }

    /// No more rows of this grid can come.
    pub fn close(&mut self, records: &mut Records) {
        self.gap(records);
        if !self.is_empty() {
            self.give(records);
        }
    }

    fn take(&mut self) -> Vec<Row> {
        self.latest = 0;
        std::mem::take(&mut self.waiting)
    }

    fn give(&mut self, records: &mut Records) {
        give_sheet(&Sheet::new(&self.take()), records);
    }

    fn give_early_grids(&mut self, records: &mut Records) {
        let waiting = self.take();
        let mut sheet = Sheet::new(&waiting);
        let early = (sheet.rows.len() / sheet.size).saturating_sub(2) * sheet.size;
        if early > 0 {
            sheet.rows.truncate(early);
            let given = sheet.rows[early - 1].line;
            self.waiting = waiting.into_iter().filter(|row| row.line > given).collect();
        }
        give_sheet(&sheet, records);
    }
}

/// Whether a first row that counts up clashes with the rest, and so is no row of the grid.
fn lacks_row_under_header(sheet: &Sheet) -> bool {
    let clashes =
        |puzzle: Puzzle| puzzle.givens.clashes().iter().any(|[a, _]| a.index() < sheet.size);
    sheet.rows[0].is_header()
        && decode(&sheet.rows, sheet, Expected::default()).0.is_ok_and(clashes)
}

/// Whether the rows after the last gap begin another grid, rather than go on with this one.
fn starts_afresh((earlier, latest): (&[Row], &[Row]), all: &Sheet) -> bool {
    let (earlier, latest) = (Sheet::new(earlier), Sheet::new(latest));
    let is_other_size =
        earlier.size != latest.size && earlier.rows.len().min(latest.rows.len()) > 1;
    let excess = all.rows.len().saturating_sub(all.size);
    latest.is_complete()
        || is_other_size
        || excess > 0 && excess >= all.size.abs_diff(earlier.rows.len())
}

/// Whether the row could be a whole 4x4.
fn is_small(row: &Row) -> bool {
    row.cells.len() == SIXTEEN && strays(row) == 0
}

/// How many cells hold what no 4x4 could.
fn strays(row: &Row) -> usize {
    let outside = |symbols: &str| {
        let fits = |cell: &Entry| cell.letters().all(|c| symbols.contains(c.to_ascii_uppercase()));
        let is_lone = |cell: &Entry| matches!(cell, Entry::One(_));
        row.cells.iter().filter(|cell| !(cell.is_blank() || is_lone(cell) && fits(cell))).count()
    };
    outside("01234").min(outside("0ABCD"))
}

fn has_repeat(row: &Row) -> bool {
    let mut cells = row.cells.iter().enumerate();
    cells.any(|(at, cell)| !cell.is_blank_or_zero() && row.cells[..at].contains(cell))
}

/// Takes a row for a whole puzzle.
fn give_line(row: &Row, records: &mut Records) {
    let found = match row.layout {
        Layout::Places => records.expected.decode_run(&row.text(), None),
        _ => records.expected.decode(&row.cells, None),
    };
    let title = row.label.clone().or(row.title.clone());
    records.push(record_at(found.map(|puzzle| Puzzle { title, ..puzzle }), row.line), Form::Bare);
}

fn give_sheet(sheet: &Sheet, records: &mut Records) {
    let Sheet { rows, size, .. } = sheet;
    let is_filler = rows.iter().all(|row| row.is_blank() && row.is_fields());
    // A list may open with its alphabet, or with the number of its puzzles.
    let is_preamble = |row: &Row| match row.cells.len() {
        ..8 => row.layout == Layout::Run && text::number(&row.text()).is_some(),
        length => length > 9 && row.is_header(),
    };
    if matches!(&rows[..], [row] if is_preamble(row) && !records.has_any)
        || is_filler && (rows.len() != *size || records.has_any)
    {
        return;
    }
    let small = rows.iter().filter(|row| is_small(row)).count();
    let repeats = rows.iter().filter(|row| is_small(row) && has_repeat(row)).count();
    let is_open = records.asked_size().is_none();
    let is_boxed = rows.iter().all(|row| row.layout == Layout::Words);
    let is_one_grid = sheet.is_complete() && (is_boxed || repeats * 4 <= rows.len());
    let are_4x4s = small * 2 >= rows.len() && !is_one_grid;
    let are_9x9s = !sheet.is_complete() && rows.iter().all(|row| row.layout == Layout::Places);
    if rows.len() == 1 || are_9x9s || is_open && are_4x4s {
        return rows.iter().for_each(|row| give_line(row, records));
    }
    // Where grids share boxes, whole bands are wider than the rest, and no part is a puzzle.
    let wide = rows.iter().filter(|row| row.cells.len() >= size + 3).count();
    let has_boxes = *size == 9 && rows.iter().all(|row| row.cells.len() % 3 == 0);
    if wide >= 3 && rows.len() > *size && has_boxes {
        return records.push(Err(ReadCause::Overlapping.at(rows[0].line)), Form::Bare);
    }
    // A row or two over is one broken grid. More is several, trusted until one shows a clash.
    let step = if rows.len() > size + size / 2 { *size } else { rows.len() };
    for (index, grid) in rows.chunks(step).enumerate() {
        let (record, form) = decode(grid, sheet, records.expected);
        let has_clash = || record.as_ref().is_ok_and(|puzzle| puzzle.position().has_clash());
        if !sheet.is_complete() && grid.len() == *size && has_clash() {
            let cause = ReadCause::Rows { found: rows.len() - index * step, size: *size };
            return records.push(Err(cause.at(grid[0].line)), form);
        }
        if !is_open || !grid.iter().all(|row| is_small(row) && row.layout == Layout::Run) {
            records.push(record, form);
        } else if has_clash() {
            grid.iter().for_each(|row| give_line(row, records));
        } else {
            records.push(Err(ReadCause::AmbiguousSize.at(grid[0].line)), form);
        }
    }
}

fn decode(rows: &[Row], sheet: &Sheet, expected: Expected) -> (Record, Form) {
    let first = &rows[0];
    let is_square = rows.iter().all(|row| row.cells.len() == rows.len());
    let size = if is_square { rows.len() } else { sheet.size };
    let fail = |cause: ReadCause, line| (Err(cause.at(line)), Form::Bare);
    if let Some(row) = rows.iter().find(|row| row.cells.len() != size) {
        return fail(ReadCause::RowCells { found: row.cells.len(), size }, row.line);
    } else if rows.len() != size {
        return fail(ReadCause::Rows { found: rows.len(), size }, first.line);
    }
    let Some(geometry) = Geometry::new(size).ok().or(cells::rare_board(size * size)) else {
        return fail(ReadCause::UnsupportedSize { found: size }, first.line);
    };
    if first.is_adrift {
        return fail(ReadCause::AmbiguousEdges, first.line);
    }
    let entries: Vec<Entry> = rows.iter().flat_map(|row| row.cells.iter().cloned()).collect();
    let form = match first.corner {
        _ if cells::are_marks(&entries, geometry) => Form::Candidates,
        Some('*') => Form::Clipboard,
        Some(_) => Form::Framed,
        None => Form::Bare,
    };
    let title = first.title.clone().or_else(|| rows.iter().find_map(|row| row.label.clone()));
    let drawing: Vec<_> = rows.iter().map(|row| (row.line, row.stacks)).collect();
    let shown =
        boxes::height(geometry, &drawing).filter(|_| geometry.box_height() != geometry.box_width());
    let found = cells::decode(&entries, &expected.model(geometry, shown), sheet.listed);
    match found.map(|puzzle| if shown.is_some() { puzzle.with_stated_boxes() } else { puzzle }) {
        Ok(puzzle) => (Ok(Puzzle { line: first.line, title, ..puzzle }), form),
        Err(cause @ ReadCause::Symbol { cell, .. }) => fail(cause, rows[cell / size].line),
        Err(cause) => fail(cause, first.line),
    }
}
