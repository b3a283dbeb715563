//! Rows cleared of what only surrounds a grid: rules, headers, row labels and empty margins.

use super::line::{Layout, is_size};
use crate::formats::cells::Entry;
use crate::grid::{Alphabet, Geometry};

/// A line that may be a row of a grid.
#[derive(Clone)]
pub struct Row {
    pub line: u64,
    pub cells: Vec<Entry>,
    pub layout: Layout,
    /// The title above it.
    pub title: Option<String>,
    /// The label after it.
    pub label: Option<String>,
    /// The corner of the border just above it.
    pub corner: Option<char>,
    /// How many boxes it seems to cross.
    pub stacks: usize,
    /// The ways to read it if its blanks are spaces.
    pub by_columns: Vec<Vec<Entry>>,
    /// Empty margins leave it open where its grid lies.
    pub is_adrift: bool,
}

impl Row {
    pub fn new(line: u64, cells: Vec<Entry>, layout: Layout) -> Self {
        Self {
            line,
            cells,
            layout,
            title: None,
            label: None,
            corner: None,
            stacks: 1,
            by_columns: Vec::new(),
            is_adrift: false,
        }
    }

    pub fn text(&self) -> String {
        self.cells.iter().map(Entry::text).collect()
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(Entry::is_blank)
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| *cell == Entry::EMPTY)
    }

    /// Whether it counts up, as a row of column names or an alphabet does.
    pub fn is_header(&self) -> bool {
        let cells = self.cells.iter().filter(|&cell| *cell != Entry::EMPTY);
        cells.clone().count() >= 4
            && self.cells.len() <= cells.clone().count() + 2
            && counts_up(cells)
    }
}

fn counts_up<'a>(entries: impl Iterator<Item = &'a Entry>) -> bool {
    let rank = |entry: &Entry| match entry {
        Entry::One(letter) => letter.to_digit(36),
        Entry::Many(_) => entry.number().map(u32::from),
    };
    let mut ranks = entries.map(rank);
    let first = ranks.next().flatten().filter(|first| matches!(first, 0 | 1 | 10));
    first.is_some_and(|first| ranks.zip(first + 1..).all(|(rank, next)| rank == Some(next)))
}

/// If grids lie evenly among the `empty` rows: how many rows come before the first, and how many
/// from one grid to the next.
fn spacing(empty: &[bool], size: usize) -> Option<(usize, usize)> {
    let layouts = [(0, 1), (1, 1), (0, 2), (1, 2), (2, 2), (0, 0)];
    let fits = |&(lead, gap): &(usize, usize)| {
        let mut grids = empty[lead..].chunks(size + gap);
        // A long sheet is looked at in parts, so its last grid may be cut anywhere.
        let is_whole = grids.len() > 6 || grids.clone().all(|grid| grid.len() >= size);
        let is_spaced = |grid: &[bool]| {
            !grid.iter().skip(size).any(|empty| !empty)
                && (grid.len() < size || grid.contains(&false))
        };
        !empty[..lead].contains(&false) && is_whole && grids.all(is_spaced)
    };
    layouts.into_iter().find(fits).map(|(lead, gap)| (lead, size + gap))
}

/// The rows of one or more grids of one size.
pub struct Sheet {
    pub rows: Vec<Row>,
    pub size: usize,
    /// The alphabet that a header row lists.
    pub listed: Option<Alphabet>,
}

impl Sheet {
    pub fn new(rows: &[Row]) -> Self {
        let mut sheet = Self { rows: rows.to_vec(), size: 0, listed: None };
        sheet.settle_columns();
        sheet.restore_trimmed_tabs();
        let width = sheet.usual_width();
        // Fields too many are usually labels or margins; other cells may as well be too few.
        let is_table = rows.iter().all(|row| matches!(row.layout, Layout::Fields(_)));
        let is_inside = |size: usize| {
            is_table
                && (size + 1..=size + 2).contains(&width)
                && size <= rows.len()
                && !is_size(width)
        };
        let distance = |size: &usize| (!is_inside(*size), size.abs_diff(width), *size > width);
        sheet.size = Geometry::SIZES.into_iter().min_by_key(distance).unwrap_or(9);
        sheet.size = sheet.size_within(width).unwrap_or(sheet.size);
        sheet.drop_rules();
        sheet.drop_captions();
        sheet.drop_header();
        sheet.drop_empty_rows();
        sheet.drop_side_columns(width);
        sheet
    }

    /// Whether the rows come to whole grids.
    pub fn is_complete(&self) -> bool {
        !self.rows.is_empty() && self.rows.len().is_multiple_of(self.size)
    }

    /// The commonest width, counting blank rows only when there are no others.
    fn usual_width(&self) -> usize {
        let votes = |width: usize| {
            let rows = || self.rows.iter().filter(|row| row.cells.len() == width);
            (rows().filter(|row| !row.is_blank()).count(), is_size(width), rows().count(), width)
        };
        self.rows.iter().map(|row| votes(row.cells.len())).max().map_or(0, |votes| votes.3)
    }

    /// The size of a grid that has empty columns after it, in a spreadsheet `width` columns wide.
    fn size_within(&self, width: usize) -> Option<usize> {
        let size = self.rows.iter().rposition(|row| !row.is_empty())? + 1;
        let has_margin = |row: &Row| {
            row.cells.len() == width && row.cells[size..].iter().all(|cell| *cell == Entry::EMPTY)
        };
        let is_square = is_size(width) && self.rows.len() == width;
        (size >= 9
            && is_size(size)
            && size < width
            && !is_square
            && self.rows.iter().all(has_margin))
        .then_some(size)
    }

    /// If one row has spaces for blanks, all have. If none has, an empty framed row is only a gap.
    fn settle_columns(&mut self) {
        let is_telling = |row: &&Row| row.layout == Layout::Columns && !row.is_empty();
        let Some(telling) = self.rows.iter().find(is_telling) else {
            let is_gap: Vec<bool> =
                self.rows.iter().map(|row| row.layout == Layout::Columns).collect();
            return self.retain(|index| !is_gap[index]);
        };
        let reading = |row: &Row, width: usize| {
            row.by_columns.iter().find(|cells| cells.len() == width).cloned()
        };
        let votes = |width: usize| {
            (self.rows.iter().filter(|row| reading(row, width).is_some()).count(), width)
        };
        let (count, width) = telling
            .by_columns
            .iter()
            .rev()
            .map(|cells| votes(cells.len()))
            .max_by_key(|votes| votes.0)
            .unwrap_or_default();
        let has_marks = count * 2 < self.rows.len();
        for row in &mut self.rows {
            match reading(row, width) {
                _ if has_marks => row.cells.retain(|cell| *cell != Entry::EMPTY),
                Some(cells) => row.cells = cells,
                None => {}
            }
        }
    }

    /// Editors strip the tabs that end a line, and with them the last empty cells.
    fn restore_trimmed_tabs(&mut self) {
        let is_trimmed = |row: &Row| {
            row.layout == Layout::Fields('\t') && row.cells.last() != Some(&Entry::EMPTY)
        };
        let width = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let has_gaps = self.rows.iter().any(|row| row.cells.contains(&Entry::EMPTY));
        if has_gaps && is_size(width) && self.rows.iter().all(is_trimmed) {
            self.rows.iter_mut().for_each(|row| row.cells.resize(width, Entry::EMPTY));
        }
    }

    /// Drops blank lines that are drawn in another mark than the grid's blanks, or at another width.
    fn drop_rules(&mut self) {
        let filled: Vec<&Row> = self.rows.iter().filter(|row| !row.is_blank()).collect();
        let is_row = |row: &Row| {
            let is_used = |mark: &Entry| match filled.is_empty() {
                true => matches!(mark, Entry::One('.' | ' ')),
                false => filled.iter().any(|row| row.cells.contains(mark)),
            };
            let is_dotted = row.cells.first() == Some(&Entry::One('.'));
            let fits = row.cells.len().abs_diff(self.size) <= 1
                && (is_dotted || row.cells.iter().all(is_used));
            !row.is_blank() || row.is_empty() || fits
        };
        let keep: Vec<bool> = self.rows.iter().map(is_row).collect();
        self.retain(|index| keep[index]);

        // Rules in the very mark of the blanks show only by their places, between the bands.
        let band = Geometry::new(self.size).map_or(self.size, Geometry::box_height);
        let inner = self.size / band - 1;
        let Some(framed) =
            [0, 1].into_iter().find(|framed| self.rows.len() == self.size + inner + 2 * framed)
        else {
            return;
        };
        let is_rule = |index: usize| (index + 1 - framed).is_multiple_of(band + 1);
        if self.rows.iter().enumerate().all(|(index, row)| !is_rule(index) || row.is_blank()) {
            self.retain(|index| !is_rule(index));
        }
    }

    /// Keeps some rows, passing the title of a dropped one down to the next.
    fn retain(&mut self, keep: impl Fn(usize) -> bool) {
        let mut title = None;
        for (index, mut row) in std::mem::take(&mut self.rows).into_iter().enumerate() {
            title = row.title.take().or(title);
            if keep(index) {
                self.rows.push(Row { title: title.take(), ..row });
            }
        }
    }

    /// Drops a few figures above the grid or below it, such as `2024` or `9x9`.
    fn drop_captions(&mut self) {
        let size = self.size;
        let is_caption =
            |row: &Row| row.cells.len() + 2 < size && !matches!(row.layout, Layout::Fields(_));
        while let [first, _, _, ..] = &mut self.rows[..]
            && is_caption(first)
        {
            first.title = Some(first.text());
            self.retain(|index| index > 0);
        }
        if self.rows.len() == size + 1 {
            self.rows.pop_if(|row| is_caption(row));
        }
    }

    fn drop_header(&mut self) {
        let Some(first) = self.rows.iter().position(|row| !row.is_empty()) else { return };
        let filled = self.rows.iter().filter(|row| !row.is_empty()).count();
        let is_spare =
            filled % self.size == 1 || (self.rows.len() - first) % self.size == 1 && filled > 1;
        let header = &self.rows[first];
        if self.rows.len() > self.size && is_spare && header.is_header() {
            let lists = |letter: char| {
                header
                    .cells
                    .iter()
                    .any(|cell| matches!(cell, Entry::One(c) if c.eq_ignore_ascii_case(&letter)))
            };
            self.listed = match (lists('0'), lists('9'), lists('A')) {
                (true, _, true) => Some(Alphabet::Hexadecimal),
                (_, true, true) => Some(Alphabet::Standard),
                (_, false, true) => Some(Alphabet::Letters),
                _ => None,
            };
            self.retain(|index| index > first);
        }
    }

    /// Drops rows of empty fields that lie between grids or around them.
    fn drop_empty_rows(&mut self) {
        let (size, count) = (self.size, self.rows.len());
        let empty: Vec<bool> = self.rows.iter().map(Row::is_empty).collect();
        let filled = empty.iter().filter(|&&empty| !empty).count();
        if filled == size && count > size {
            return self.retain(|index| !empty[index]);
        }
        if count <= size || filled == count {
            return;
        }
        if let Some((lead, stride)) = spacing(&empty, size).filter(|_| filled > size) {
            return self.retain(|index| index >= lead && (index - lead) % stride < size);
        }
        let mut keep = vec![false; count];
        let mut next = 0;
        while let Some(first) = (next..count).find(|&index| !empty[index]) {
            let last =
                (first..count.min(first + size)).rfind(|&index| !empty[index]).unwrap_or(first);
            // A title or another grid is taken to have one empty row after it.
            let spacer = usize::from(first > next && (next > 0 || self.rows[0].title.is_some()));
            let earliest = (next + spacer).max((last + 1).saturating_sub(size));
            let start = first.min(count.saturating_sub(size)).max(next);
            self.rows[start].is_adrift = earliest < start;
            next = count.min(start + size);
            keep[start..next].fill(true);
        }
        self.retain(|index| keep[index]);
    }

    /// Drops row labels, bullets, and columns of empty fields beside the grid.
    fn drop_side_columns(&mut self, mut width: usize) {
        let (size, rows) = (self.size, &mut self.rows);
        let is_even = rows.iter().all(|row| row.cells.len() == width);
        let is_labelled = |grid: &[Row]| counts_up(grid.iter().filter_map(|row| row.cells.first()));
        let is_marked = |at: usize| {
            rows.iter().all(|row| {
                row.cells.get(at).is_some_and(|cell| {
                    cell.is_blank() && *cell != Entry::EMPTY && *cell == rows[0].cells[at]
                })
            })
        };
        let has_bullets = width == size + 1
            && rows.len().is_multiple_of(size)
            && is_marked(0)
            && !is_marked(size);
        if is_even && width > size && (has_bullets || rows.chunks(size).all(is_labelled)) {
            rows.iter_mut().for_each(|row| drop(row.cells.remove(0)));
            width -= 1;
        }
        if !rows.iter().any(|row| row.cells.iter().take(size).any(|cell| *cell == Entry::EMPTY)) {
            // Blanks have a mark of their own, so an empty last field is only a spare separator.
            let spare = |cell: &mut Entry| *cell == Entry::EMPTY;
            return rows.iter_mut().for_each(|row| while row.cells.pop_if(spare).is_some() {});
        }
        if !is_even || width <= size {
            return;
        }
        let is_used = |column: &usize| rows.iter().any(|row| row.cells[*column] != Entry::EMPTY);
        let first = (0..width).find(is_used).unwrap_or(0).min(width - size);
        let earliest = (0..width).rfind(is_used).map_or(0, |last| (last + 1).saturating_sub(size));
        for row in rows.iter_mut().filter(|_| earliest <= first) {
            row.cells.truncate(first + size);
            row.cells.drain(..first);
            row.is_adrift |= earliest < first;
        }
    }
}
