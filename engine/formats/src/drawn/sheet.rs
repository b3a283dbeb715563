//! Rows cleared of what only surrounds a grid: rules, headers, row labels and empty margins.

use whydoku_board::grid::{Alphabet, Geometry};

use super::line::{Layout, is_size};
use super::row::{Row, counts_up};
use crate::cells::Entry;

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
        let width = usual_width(&sheet.rows);
        sheet.size = size_of(&sheet.rows, width);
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

    /// Keeps some rows, passing the title of a dropped one down to the next.
    fn retain(&mut self, keep: impl Fn(usize, &Row) -> bool) {
        let mut title = None;
        for (index, mut row) in std::mem::take(&mut self.rows).into_iter().enumerate() {
            title = row.title.take().or(title);
            if keep(index, &row) {
                self.rows.push(Row { title: title.take(), ..row });
            }
        }
    }

    /// If one row has spaces for blanks, all have. If none has, an empty framed row is only a gap.
    fn settle_columns(&mut self) {
        if !self.rows.iter().any(|row| row.layout == Layout::Columns && !row.is_empty()) {
            return self.retain(|_, row| row.layout != Layout::Columns);
        }
        let reading = |row: &Row, size| row.by_columns.iter().find(|it| it.len() == size).cloned();
        let votes = |size: &usize| self.rows.iter().filter_map(|row| reading(row, *size)).count();
        // Of equals, the last wins: the likeliest.
        let size = [12, 6, 16, 4, 9].into_iter().max_by_key(votes).unwrap_or(9);
        let has_marks = votes(&size) * 2 < self.rows.len();
        for row in &mut self.rows {
            match reading(row, size) {
                _ if has_marks => row.cells.retain(|cell| !cell.is_empty()),
                Some(cells) => row.cells = cells,
                None => {}
            }
        }
    }

    /// Editors strip the tabs that end a line, and with them the last empty cells.
    fn restore_trimmed_tabs(&mut self) {
        let is_trimmed = |row: &Row| {
            row.layout == Layout::Fields('\t') && !row.cells.last().is_some_and(Entry::is_empty)
        };
        let width = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let has_gaps = self.rows.iter().any(|row| row.cells.contains(&Entry::EMPTY));
        if has_gaps && is_size(width) && self.rows.iter().all(is_trimmed) {
            self.rows.iter_mut().for_each(|row| row.cells.resize(width, Entry::EMPTY));
        }
    }

    /// Drops blank lines that are drawn in another mark than the grid's blanks, or at another width.
    fn drop_rules(&mut self) {
        let filled = self.rows.iter().filter(|row| !row.is_blank()).flat_map(|row| &row.cells);
        let (used, size) = (filled.flat_map(Entry::letters).collect::<String>(), self.size);
        let used = if used.is_empty() { ". " } else { &used };
        self.retain(|_, row| {
            let marks = || row.cells.iter().flat_map(Entry::letters);
            let is_used = || marks().next() == Some('.') || marks().all(|it| used.contains(it));
            !row.is_blank() || row.is_empty() || row.cells.len().abs_diff(size) <= 1 && is_used()
        });

        // Rules in the very mark of the blanks show only by their places, between the bands.
        let band = Geometry::new(size).map_or(size, Geometry::box_height);
        let frame = self.rows.len().wrapping_sub(size + size / band - 1);
        let is_rule = |index: usize| (index + 1 - frame / 2).is_multiple_of(band + 1);
        let mut rows = self.rows.iter().enumerate();
        if matches!(frame, 0 | 2) && rows.all(|(index, row)| !is_rule(index) || row.is_blank()) {
            self.retain(|index, _| !is_rule(index));
        }
    }

    /// Drops a few figures above the grid or below it, such as `2024` or `9x9`.
    fn drop_captions(&mut self) {
        let size = self.size;
        let is_caption = |row: &Row| row.cells.len() + 2 < size && !row.is_fields();
        while let [first, _, _, ..] = &mut self.rows[..]
            && is_caption(first)
        {
            first.title = Some(first.text());
            self.retain(|index, _| index > 0);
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
        if self.rows.len() > self.size && is_spare && self.rows[first].is_header() {
            let listed = self.rows[first].text().to_ascii_uppercase();
            self.listed = listed.contains('A').then(|| match listed.trim().as_bytes()[0] {
                b'0' => Alphabet::Hexadecimal,
                b'A' => Alphabet::Letters,
                _ => Alphabet::Standard,
            });
            self.retain(|index, _| index > first);
        }
    }

    /// Drops rows of empty fields that lie between grids or around them.
    fn drop_empty_rows(&mut self) {
        let (size, count) = (self.size, self.rows.len());
        let empty: Vec<bool> = self.rows.iter().map(Row::is_empty).collect();
        let filled = empty.iter().filter(|&&empty| !empty).count();
        if count <= size || filled == count {
            return;
        } else if filled == size {
            return self.retain(|_, row| !row.is_empty());
        } else if let Some((lead, stride)) = spacing(&empty, size).filter(|_| filled > size) {
            return self.retain(|index, _| index >= lead && (index - lead) % stride < size);
        }
        let (mut keep, mut next) = (vec![false; count], 0);
        while let Some(first) = (next..count).find(|&index| !empty[index]) {
            let last = (first..count.min(first + size)).rfind(|&it| !empty[it]).unwrap_or(first);
            // A title or another grid is taken to have one empty row after it.
            let spacer = usize::from(first > next && (next > 0 || self.rows[0].title.is_some()));
            let earliest = (next + spacer).max((last + 1).saturating_sub(size));
            let start = first.min(count - size).max(next);
            self.rows[start].is_adrift = earliest < start;
            next = count.min(start + size);
            keep[start..next].fill(true);
        }
        self.retain(|index, _| keep[index]);
    }

    /// Drops row labels, bullets, and columns of empty fields beside the grid.
    fn drop_side_columns(&mut self, mut width: usize) {
        let (size, rows) = (self.size, &mut self.rows);
        let is_wide = width > size && rows.iter().all(|row| row.cells.len() == width);
        let is_labelled = |grid: &[Row]| counts_up(grid.iter().map(|row| &row.cells[0]));
        let is_marked = |at: usize| {
            let is_mark = |cell: &Entry| cell.is_blank() && !cell.is_empty();
            rows.iter().all(|row| is_mark(&row.cells[at]) && row.cells[at] == rows[0].cells[at])
        };
        let has_bullets = || {
            width == size + 1 && rows.len().is_multiple_of(size) && is_marked(0) && !is_marked(size)
        };
        if is_wide && (has_bullets() || rows.chunks(size).all(is_labelled)) {
            rows.iter_mut().for_each(|row| drop(row.cells.remove(0)));
            width -= 1;
        }
        if !rows.iter().any(|row| row.cells.iter().take(size).any(Entry::is_empty)) {
            // Blanks have a mark of their own, so an empty last field is only a spare separator.
            rows.iter_mut().for_each(|row| while row.cells.pop_if(|it| it.is_empty()).is_some() {});
        } else if is_wide {
            let is_used = |column: &usize| rows.iter().any(|row| !row.cells[*column].is_empty());
            let first = (0..width).find(is_used).unwrap_or(0).min(width - size);
            let earliest = (0..width).rfind(is_used).map_or(0, |it| (it + 1).saturating_sub(size));
            for row in rows.iter_mut().filter(|_| earliest <= first) {
                row.cells = row.cells[first..][..size].to_vec();
                row.is_adrift |= earliest < first;
            }
        }
    }
}

/// The commonest width, counting blank rows only when there are no others.
fn usual_width(rows: &[Row]) -> usize {
    let votes = |width: usize| {
        let alike = || rows.iter().filter(|row| row.cells.len() == width);
        (alike().filter(|row| !row.is_blank()).count(), is_size(width), alike().count(), width)
    };
    rows.iter().map(|row| votes(row.cells.len())).max().map_or(0, |votes| votes.3)
}

/// The size of a grid whose rows are mostly `width` wide.
fn size_of(rows: &[Row], width: usize) -> usize {
    // On a wide sheet, it has empty columns after it.
    let height = rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1);
    let has_margin =
        |row: &Row| row.cells.len() == width && row.cells[height..].iter().all(Entry::is_empty);
    let is_square = is_size(width) && rows.len() == width;
    if (9..width).contains(&height) && is_size(height) && !is_square && rows.iter().all(has_margin)
    {
        return height;
    }
    // Fields too many are usually labels or margins; other cells may as well be too few.
    let has_spare = rows.iter().all(Row::is_fields) && !is_size(width);
    let is_inside =
        |size| has_spare && (size + 1..=size + 2).contains(&width) && size <= rows.len();
    let distance = |&size: &usize| (!is_inside(size), size.abs_diff(width), size > width);
    Geometry::SIZES.into_iter().min_by_key(distance).unwrap_or(9)
}

/// If grids lie evenly among the `empty` rows: how many rows come before the first, and how many
/// from one grid to the next.
fn spacing(empty: &[bool], size: usize) -> Option<(usize, usize)> {
    let layouts = [(0, 1), (1, 1), (0, 2), (1, 2), (2, 2), (0, 0)];
    layouts.into_iter().map(|(lead, gap)| (lead, size + gap)).find(|&(lead, stride)| {
        let mut grids = empty[lead..].chunks(stride);
        // A long sheet is looked at in parts, so its last grid may be cut anywhere.
        let is_whole = grids.len() > 6 || grids.clone().all(|grid| grid.len() >= size);
        let is_spaced = |grid: &[bool]| {
            grid.len() < size || grid[..size].contains(&false) && !grid[size..].contains(&false)
        };
        !empty[..lead].contains(&false) && is_whole && grids.all(is_spaced)
    })
}
